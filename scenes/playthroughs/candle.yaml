# A night with no time to spare.

playthroughs:
  # Six defeats burn every mark. Each of the nine favours is then out of reach, and the main road is not.
  every_favour_comes_too_late:
    ending: first_bus
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The square
      choose: to_alley, choose: shoes, outcome: lose,
      choose: gang, outcome: lose,
      choose: way_out, expect: wick == 4,
      # The pond
      choose: to_pond, choose: go_on, choose: mitten, outcome: lose,
      choose: ghost, choose: wade, outcome: lose,
      choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win,
      choose: 1, outcome: win,
      choose: 1, choose: footmen, outcome: lose,
      choose: willow, choose: 1, outcome: lose, expect: wick == 0,
      choose: imugi_after, see: no night to spare,
      choose: 1, choose: roll_it_in,
      # The square
      choose: 1, choose: 1, choose: 1,
      choose: to_alley, choose: jar, see: No candle to spare,
      choose: leave_him, choose: way_out,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch,
      choose: cabinet, choose: third, choose: top, see: No candle to spare,
      choose: shut, choose: second, see: No candle to spare,
      choose: shut, choose: bottom, see: No candle to spare,
      choose: shut, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: eater, choose: disturb, choose: 1, choose: 1, outcome: lose, see: no mark left,
      choose: hand_over, choose: way_out,
      # The square
      choose: 1, choose: 1, choose: 1,
      choose: to_posts, choose: leaning, see: No candle to spare,
      choose: Leave them,
      choose: to_stall, choose: order, see: No candle to spare,
      choose: no_lunch, choose: back,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, outcome: win,
      choose: screen_4, choose: pull, choose: table, choose: 1, choose: business, choose: for_coins, outcome: win,
      choose: back_room, choose: lettuce, see: No candle to spare,
      choose: leave_liver, choose: sandals, choose: 1, choose: 1, see: No candle to spare,
      choose: decline, choose: gumiho, choose: sign,
      # The square
      choose: 1,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: 1, choose: left_leg, outcome: win,
      choose: carry, choose: challenge, outcome: draw,
      choose: by_chorong, choose: return_belt, choose: 1,
      choose: by_bus,
      see: One jar. Two posts. One lunch. One star. One birthday. One shopkeeper. One letter. One husband. One lantern.,
      choose: ring_now
    ]
