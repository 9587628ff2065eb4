# The two endings in which the player stays: at the Clerk's desk, or behind a stall.

playthroughs:
  # The Clerk is sent to lunch. The imugi has his pearl, and no one has checked his sums.
  the_desk_is_minded:
    ending: lunch
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win,
      choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win,
      choose: 1, outcome: win,
      choose: 1,
      choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: give_phone, choose: 1, choose: roll_it_in,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch,
      choose: cabinet, choose: third, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win,
      choose: hand_over, choose: way_out,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, outcome: win,
      choose: screen_4, choose: pull, choose: table, choose: 1, choose: business, choose: for_coins, outcome: win,
      choose: back_room, choose: sandals, choose: 1, choose: 1, choose: decline, choose: gumiho, choose: sign,
      # The square
      choose: 1,
      choose: to_stall, choose: order, choose: wait_for_rice, choose: back,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: 1, choose: left_leg, outcome: win,
      choose: carry, choose: serve, choose: take_desk, choose: sure, choose: by_chorong, choose: 1, choose: 1
    ]

  # The Clerk is sent to lunch, and there is a husband to pass through the gate.
  the_desk_is_minded_for_mr_bae:
    ending: lunch
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch,
      choose: cabinet, choose: third, choose: second, choose: search, choose: bottom, choose: search, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win,
      choose: hand_over, choose: way_out,
      # The square
      choose: 1, choose: 1, choose: 1, choose: 1,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win,
      choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win,
      choose: 1, outcome: win,
      choose: 1,
      choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: give_phone, choose: 1, choose: roll_it_in,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, outcome: win,
      choose: screen_4, choose: pull, choose: table, choose: 1, choose: business, choose: for_coins, outcome: win,
      choose: back_room, choose: sandals, choose: 1, choose: 1, choose: decline, choose: gumiho, choose: sign,
      # The square
      choose: 1,
      choose: to_stall, choose: order, choose: wait_for_rice, choose: back,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: 1, choose: left_leg, outcome: win,
      choose: wear, choose: by_haetae, choose: serve, choose: take_desk, choose: sure,
      see: You were the only one who knew,
      choose: 2, choose: 1
    ]

  # Everything is fetched and nothing is delivered.
  a_stall_and_full_pockets:
    ending: new_stall
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win,
      choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win,
      choose: 1, outcome: win,
      choose: 1,
      choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: enough, choose: 1, choose: roll_it_in,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, outcome: win,
      choose: screen_4, choose: pull, choose: table, choose: 1, choose: business, choose: for_coins, outcome: win,
      choose: back_room, choose: lettuce, choose: catch_liver, choose: sandals, choose: 1, choose: 1, choose: decline,
      choose: gumiho, choose: sign,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch,
      choose: cabinet, choose: third, choose: top, choose: search, choose: second, choose: search, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win,
      choose: hand_over, choose: way_out,
      # The square
      choose: 1,
      choose: to_stall, choose: order, choose: wait_for_rice, choose: back,
      choose: to_alley, choose: gang, outcome: win,
      choose: jar, choose: sit, choose: way_out,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: withhold, choose: 1, choose: left_leg, outcome: win,
      choose: wear, choose: by_chorong, choose: stay, see: The jar is still under your arm,
      choose: 1, see: name in your coat
    ]

  # Two boards are lost, and the dawn is let come.
  a_stall_and_no_promises:
    ending: new_stall
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win,
      choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win,
      choose: 1, outcome: win,
      choose: 1,
      choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: enough, choose: 1, choose: roll_it_in,
      # The square
      choose: 2, choose: 1, choose: 1,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, outcome: win,
      choose: screen_4, choose: pull, choose: table, choose: 1, choose: business, choose: for_coins, outcome: win,
      choose: back_room, choose: sandals, choose: 1, choose: 1, choose: decline, choose: gumiho, choose: sign,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch,
      choose: cabinet, choose: third, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win,
      choose: hand_over, choose: way_out,
      # The square
      choose: 1,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: 1, choose: left_leg, outcome: win,
      choose: carry, choose: challenge, choose: propose, choose: refunds, outcome: lose,
      choose: appeal, outcome: lose,
      choose: stay, choose: 2
    ]

  # The blue gate is never mentioned.
  a_stall_with_a_message_owing:
    ending: new_stall
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win,
      choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win,
      choose: 1, outcome: win,
      choose: 1,
      choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: enough, choose: 1, choose: roll_it_in,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, outcome: win,
      choose: screen_4, choose: pull, choose: table, choose: 1, choose: business, choose: for_coins, outcome: win,
      choose: back_room, choose: sandals, choose: 1, choose: 1, choose: decline, choose: gumiho, choose: sign,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch,
      choose: cabinet, choose: third, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win,
      choose: hand_over, choose: way_out,
      # The square
      choose: 1,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: 1, choose: left_leg, outcome: win,
      choose: carry, choose: stay, choose: 2
    ]

  # Mr Bae goes home alone.
  a_stall_next_to_an_empty_one:
    ending: new_stall
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch,
      choose: cabinet, choose: third, choose: second, choose: search, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win,
      choose: hand_over, choose: way_out,
      # The square
      choose: 1, choose: 1, choose: 1, choose: 1,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win,
      choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win,
      choose: 1, outcome: win,
      choose: 1,
      choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: enough, choose: 1, choose: roll_it_in,
      # The square
      choose: 1, choose: 1, choose: 1,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, outcome: win,
      choose: screen_4, choose: pull, choose: table, choose: 1, choose: business, choose: for_coins, outcome: win,
      choose: back_room, choose: sandals, choose: 1, choose: 1, choose: decline, choose: gumiho, choose: sign,
      # The square
      choose: 1,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: 1, choose: left_leg, outcome: win,
      choose: carry, choose: stay, choose: 3
    ]
