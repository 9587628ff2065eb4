# The ways home, with different people left behind.

playthroughs:
  # A draw cannot be entered. The imugi is a thousand, and one star short.
  a_draw_and_a_smell_of_sesame:
    ending: sesame
    moves: [
      # The prologue
      choose: 2, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The square
      cheat: open sesame oil,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win,
      choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win,
      choose: 1, outcome: win,
      choose: 1,
      choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: enough, choose: 2, choose: roll_it_in,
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
      choose: cabinet, choose: third, choose: second, choose: search, choose: bottom, choose: search, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win,
      choose: hand_over, choose: way_out,
      # The square
      choose: 1,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: 1, choose: left_leg, outcome: win,
      choose: carry, choose: challenge, choose: propose, choose: draws, outcome: draw,
      choose: by_haetae, choose: keep_belt, choose: 2,
      choose: by_bus, see: care of the car park,
      choose: too_early
    ]

  # The phone is in the pearl, and Mr Bae is left at the corner.
  the_clerk_is_beaten_and_mr_bae_waits:
    ending: first_bus
    moves: [
      # The prologue
      choose: 3, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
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
      choose: imugi_after, choose: give_phone, choose: 1, choose: roll_it_in,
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
      choose: carry, choose: challenge, outcome: win,
      choose: by_chorong, choose: return_belt, choose: 1,
      choose: by_bus, see: a reason to knock,
      choose: ring_now
    ]

  # Rule four, after the other three, and a message delivered on Saturday.
  a_message_for_the_blue_gate:
    ending: first_bus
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
      choose: carry, choose: show, choose: sawdust, choose: show, choose: notice, choose: 1, choose: show,
      choose: notice, choose: 2, choose: show, choose: notice, choose: 3, choose: show, choose: cancel,
      choose: show, choose: notice, choose: fourth, choose: by_chorong, choose: return_belt, choose: 1,
      choose: by_bus, see: Did he at least have an umbrella,
      choose: ring_now
    ]

  # A word of power ends the night early.
  the_bus_is_stopped_in_the_square:
    ending: last_bus
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The square
      cheat: stop the bus, see: a serpent is a star short
    ]

  # She notices a word of power. A bylaw is proposed on appeal.
  the_blue_gate_and_sesame_oil:
    ending: blue_gate
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The square
      cheat: open sesame oil,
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
      choose: carry, choose: challenge, outcome: lose,
      choose: appeal, choose: propose, choose: chair, outcome: draw,
      choose: by_chorong, choose: return_belt, choose: 1,
      choose: on_foot, choose: 2, choose: 2, choose: 1
    ]

  # Before the lantern has said a word.
  the_bus_is_stopped_at_once:
    ending: last_bus
    moves: [
      # The prologue
      cheat: stop the bus, see: a whole evening planned
    ]

  # The message from Sunday is remembered.
  the_bus_is_stopped_after_the_message:
    ending: last_bus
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
      cheat: stop the bus, see: you play it anyway
    ]
