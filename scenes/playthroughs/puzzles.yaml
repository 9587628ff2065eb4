# Each puzzle is got wrong until Haetae gives the answer.

playthroughs:
  # The stepping stones.
  in_with_the_turtles:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      choose: to_pond, choose: turn_back, choose: to_pond, choose: go_on, choose: ghost, choose: refuse,
      outcome: win, choose: onward,
      talk: haetae, choose: punt, choose: stay_dry, choose: directions, choose: north_1, see: just come from west,
      talk: haetae, see: right way round,
      choose: south_1, choose: middle_1, talk: haetae, see: Straight up,
      choose: south_1, choose: south_2, choose: south_3, choose: south_1, choose: south_2, choose: middle_2,
      choose: middle_3,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      see: opens an eye
    ]

  # The screens.
  every_tail_in_turn:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, outcome: win, talk: chorong, talk: haetae,
      choose: table, choose: get_up, choose: screen_1, choose: listen_on, choose: screen_2, choose: listen_on,
      choose: screen_3, choose: pull, talk: haetae,
      choose: screen_5, choose: pull, talk: haetae, see: all but the fourth, choose: screen_4, choose: pull,
      see: By elimination
    ]

  # The crossing.
  round_and_round_in_the_dark:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch, choose: cabinet, choose: third, choose: follow,
      choose: hole, talk: chorong, talk: haetae, choose: corner, choose: keep_going, choose: south, choose: north,
      talk: haetae, choose: west,
      talk: haetae, see: Walk at it, choose: north, choose: east, choose: way_on, choose: timeout,
      choose: cot, choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win, choose: hand_over, choose: way_out
    ]

  # The crab is cooked by accident, the Footmen are talked round, and Madam is read up on.
  the_footmen_are_cleaned:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      choose: to_pond, choose: go_on, choose: mitten, choose: defend, choose: defend, choose: defend,
      choose: defend, choose: defend, choose: defend, outcome: win,
      choose: lamp, choose: pay, choose: ghost, choose: refuse, outcome: win, choose: onward, choose: punt, choose: hire,
      choose: 1, outcome: win, choose: 1, outcome: win, choose: 1,
      choose: footmen, choose: defend, choose: defend, choose: defend, choose: scrape, choose: shine, see: tiptoe,
      choose: pavilion, choose: pay, choose: willow, choose: 1, choose: left, outcome: win,
      choose: notebook, choose: bring_up, choose: notice, choose: notebook, expect: has(seventh_century),
      choose: bring_up, choose: cancel
    ]

  # Spends the candle to get round every puzzle, and meets the tiger again after the persimmon.
  old_enemies_and_easy_ways_out:
    ending: first_bus
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      choose: to_burrow, choose: shop, choose: buy, choose: gold_scroll, answer: 1, choose: card_scroll,
      answer: 1, choose: Back, choose: leave,
      use: gold_scroll, use: card_scroll, choose: back, choose: red_lanterns,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: persimmons, choose: tiger, choose: fight,
      choose: bring_up, choose: persimmon, outcome: win,
      choose: table, choose: wait_for_her,
      choose: 1, choose: business, choose: for_chips, outcome: win,
      choose: back_room, choose: sandals, choose: 1, choose: 1, choose: deal, outcome: win, choose: gumiho, choose: sign,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win, choose: onward,
      choose: punt, choose: bail,
      choose: 1, outcome: win, choose: 1, outcome: win, choose: 1, choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: enough, choose: 1, choose: roll_it_in,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch, choose: cabinet, choose: third, choose: follow,
      choose: hole, choose: corner, choose: hide, choose: keep_still,
      choose: cot, choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win, choose: hand_over, choose: way_out,
      # The square
      choose: 1, choose: low_out, choose: to_griddle, choose: with_tiger, choose: pancake,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: 1, choose: left_leg, outcome: win,
      choose: carry, choose: challenge, outcome: draw, talk: chorong, talk: haetae, choose: by_chorong, choose: 1,
      talk: chorong, talk: haetae, choose: keep_belt, choose: 2,
      choose: by_bus, see: a little yellower, choose: ring_now
    ]
