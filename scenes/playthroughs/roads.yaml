# The selfish road, the risky one, and the kindness that fails.

playthroughs:
  # Keeps the pearl to the end, and pays for everything with it.
  the_pearl_is_kept:
    ending: top_floor
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win, choose: onward,
      choose: punt, choose: hire,
      choose: 1, outcome: win, choose: 1, outcome: win, choose: 1, choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: enough, choose: 1, choose: pocket_it,
      # The square
      choose: 1, choose: 1, choose: 1, talk: chorong, choose: jetty, choose: walk_on,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: crocks, choose: pay, choose: crocks, choose: tiger,
      choose: entrance_fee,
      choose: debtor_playing, choose: screen_4, choose: pull,
      choose: table, choose: 1, choose: business, choose: for_coins, outcome: win,
      choose: back_room, choose: sandals, choose: 1, choose: 1, choose: decline, choose: gumiho, choose: sign,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch, choose: cabinet, choose: third, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: cot, choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win, choose: hand_over, choose: way_out,
      # The square
      choose: 1,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: 1, choose: left_leg, outcome: win,
      choose: carry, choose: show, choose: docket, choose: challenge, outcome: draw, choose: by_chorong,
      choose: keep_belt, choose: 2,
      choose: wish, see: One pearl., choose: 1
    ]

  # Owns up at the last moment. Answers the voice in the stacks, which rings home first.
  the_pearl_is_given_back_at_dawn:
    ending: first_bus
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win, choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win, choose: 1, outcome: win, choose: 1, choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: enough, choose: 1, choose: pocket_it,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, outcome: win,
      choose: screen_4, choose: pull,
      choose: table, choose: 1, choose: business, choose: for_coins, outcome: win,
      choose: back_room, choose: sandals, choose: 1, choose: 1, choose: decline, choose: gumiho, choose: sign,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch, choose: cabinet, choose: third, choose: follow,
      choose: hole, choose: chalk, choose: north, choose: east, choose: way_on, choose: answer,
      choose: cot, choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win, choose: hand_over, choose: way_out,
      # The square
      choose: 1,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: 1, choose: left_leg, outcome: win,
      choose: carry, choose: show, choose: back_here, choose: challenge, outcome: lose, talk: chorong,
      talk: haetae, choose: rule_four,
      choose: by_chorong, choose: keep_belt, choose: 2, choose: give_back, choose: by_bus, choose: ring_now, see: poor thing
    ]

  # Owns up at once, and loses a mark to the dokkaebi.
  the_pearl_is_given_back_at_the_jetty:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win, choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win, choose: 1, outcome: win, choose: 1, choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: enough, choose: 1, choose: pocket_it,
      # The square
      choose: 1, choose: 1, choose: 1, choose: jetty, choose: own_up, expect: not has(wishing_pearl),
      choose: to_tent, choose: money, choose: kim, roll: 2, choose: stake, expect: wick == 5, choose: 1
    ]

  # Wins a mark, and loses two.
  one_throw_too_many:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win, choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win, choose: 1, outcome: win, choose: 1, choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: enough, choose: 1, choose: roll_it_in,
      # The square
      choose: 1, choose: 1, choose: 1,
      choose: to_tent, choose: money, choose: kim, roll: 1, choose: stake, roll: 2, choose: let_it_ride,
      expect: wick == 5, choose: 1
    ]

  # Wins a mark, and stops.
  one_throw_is_enough:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win, choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win, choose: 1, outcome: win, choose: 1, choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: enough, choose: 1, choose: roll_it_in,
      # The square
      choose: 1, choose: 1, choose: 1,
      choose: to_tent, choose: money, choose: kim, roll: 1, choose: stake, choose: walk_away, expect: wick == 7, choose: 1
    ]

  # Two lucky throws, and nobody is left on the list.
  time_for_everyone:
    ending: dragon
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win, choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win, choose: 1, outcome: win, choose: 1, choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: dive, outcome: win, choose: 1, choose: roll_it_in,
      # The square
      choose: 1, choose: 1, choose: 1,
      choose: to_tent, choose: money, choose: kim, roll: 1, choose: stake, roll: 1, choose: let_it_ride,
      expect: wick == 8, choose: 1,
      choose: to_alley, choose: gang, outcome: win, choose: jar, choose: sit, choose: way_out, choose: to_stall,
      choose: back,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch, choose: cabinet, choose: third, choose: top, choose: search,
      choose: second, choose: search,
      choose: bottom, choose: search, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: cot, choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win, choose: hand_over, choose: way_out,
      # The square
      choose: 1, choose: 1, choose: 1, choose: to_umbrellas, choose: 1, choose: back, choose: to_posts,
      choose: leaning, choose: shove,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, outcome: win,
      choose: screen_4, choose: pull,
      choose: table, choose: 1, choose: business, choose: for_coins, outcome: win,
      choose: back_room, choose: lettuce, choose: catch_liver, choose: sandals, choose: 1, choose: show_card,
      choose: decline, choose: gumiho, choose: sign,
      # The square
      choose: 1, choose: to_burrow, choose: return_liver, choose: candle_end, choose: back,
      choose: to_stall, choose: rest, choose: pay, choose: order, choose: wait_for_rice, choose: back,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: 1, choose: left_leg, outcome: win,
      choose: not_coming, choose: carry, choose: serve, choose: eat_here, choose: by_chorong, choose: 1,
      choose: return_belt, choose: 1,
      choose: by_air, choose: 1, choose: 1, choose: 1, see: Nobody. This officer has checked twice.
    ]
