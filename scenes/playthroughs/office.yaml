# The records office, the stacks, and the boards at the last gate.

playthroughs:
  # Talks to everyone, searches three drawers, and gets the Clerk to say who made the doll. The games are played, so it hangs on the dice.
  the_bulgasari_is_asked_what_the_matter_is:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The office
      choose: to_office, choose: go_on, choose: door, choose: plant, choose: soldier, choose: board,
      choose: window, choose: taped, choose: wait_turn,
      choose: duplicate, choose: booth, choose: under_bench, choose: ko, choose: center, choose: top,
      choose: bottom_left, choose: family, choose: for_signing, choose: ref_chorong, choose: ref_haetae,
      choose: which_clerk, choose: tin, choose: dead, choose: demand, choose: center, choose: top_right, choose: left,
      choose: top, choose: bottom_right, choose: from_below, choose: bottom, choose: center, outcome: win,
      choose: rest_case, choose: 1, choose: ko_again, choose: soldier, choose: board_moved, choose: window,
      choose: no_queues, outcome: lose,
      choose: expiry, outcome: draw,
      choose: rest_case, choose: window, choose: hatch, choose: ladder, choose: reader, choose: reader,
      choose: tray, choose: perch,
      choose: stove, choose: wars, choose: misfiled, choose: heap, choose: card, choose: recent, choose: earliest,
      choose: latest, choose: refile, choose: forms, choose: skill, choose: flare, outcome: win, outcome: win, see: go limp,
      choose: cabinet, choose: reread, choose: third, choose: top, choose: search, choose: second, choose: search,
      choose: bottom, choose: search, choose: follow, expect: wick == 3 and knows_age and has(card) and has(old_name),
      choose: stamps, choose: show_pass, choose: reader,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: drawing, choose: tube, choose: cot, choose: eater, choose: disturb, choose: 1, choose: 1,
      choose: bring_up, choose: tooth_marks, choose: bring_up, choose: rust_drawing, choose: bring_up,
      choose: notice, choose: bring_up, choose: docket, choose: notebook, choose: bring_up, choose: tooth_marks,
      outcome: win, choose: come_down, choose: who_made, see: I made you,
      choose: ko_again, choose: soldier, choose: duplicate, choose: booth, choose: window, choose: taped,
      choose: way_out
    ]

  # Loses every board and every fight, and still leaves with the name.
  the_stacks_go_badly:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 2, choose: 1, choose: 2, outcome: win,
      # The square
      cheat: open sesame oil,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: lose,
      choose: not_sure, choose: ref_chorong, choose: ref_haetae, choose: demand, outcome: lose,
      choose: rest_case, choose: 2, choose: hatch, choose: forms, outcome: lose,
      choose: cabinet, choose: top, choose: shut, choose: step_back, choose: stamps, choose: stand, outcome: lose,
      choose: cabinet, choose: third, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: eater, choose: not_yet, choose: eater, choose: disturb, choose: 2, choose: 2,
      choose: ask_for_fire, outcome: lose, expect: wick == 3,
      choose: scold, choose: soldier, choose: way_out
    ]

  # Plays no game upstairs, and fills in the form afterwards.
  the_queue_is_jumped:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The office
      choose: to_office, choose: go_on, choose: taped, choose: burn_tape, talk: haetae, see: left things lying about,
      choose: cabinet, choose: third, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win, choose: hand_over, see: matter of the tape,
      choose: not_sure, choose: ref_chorong, choose: ref_haetae, see: locked for restapling,
      choose: ko_again, see: through the floor, choose: way_out, expect: pieces == 1 and visits(counter) == 0
    ]

  # Comes to the office last, wins by fire, and plays the second board at the gate to a draw.
  the_bulgasari_is_melted_and_the_gate_is_drawn:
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
      choose: to_office, choose: go_on, choose: ko, outcome: win,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: from_below, choose: bottom_left, outcome: draw,
      choose: rest_case, choose: 1, choose: hatch, choose: reader, choose: forms, outcome: flee,
      choose: cabinet, choose: third, choose: top, choose: search, choose: second, choose: search, choose: bottom,
      choose: shut, choose: follow, choose: stamps, choose: stand, outcome: win,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: eater, choose: disturb, choose: 1, choose: warm, choose: item, choose: coal, choose: item,
      choose: coal, choose: notebook, outcome: win,
      choose: hand_over, choose: way_out,
      # The square
      choose: 1,
      # The red gate, and on to the ring
      choose: to_gate, choose: go_through, choose: 1, choose: 1, choose: 1, choose: left_leg, outcome: win,
      choose: carry, choose: challenge, choose: propose, choose: chair, choose: point_up, choose: point_left, outcome: lose,
      choose: appeal, choose: mark, outcome: draw, see: A draw.
    ]
