# The pond. Each route stops on coming back to the square.

playthroughs:
  # Takes all the advice: cooks the crab, says no at the right moment, and helps Madam Centipede out of her shoe.
  pond_listened_to_everyone:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: lamp, choose: perch, choose: heron, choose: prints, see: ninety-nine,
      choose: tail, choose: tickle, choose: tail, choose: mitten, choose: skill, choose: flare, outcome: win,
      see: bright red,
      outcome: win,
      choose: heron, choose: crab_hole, choose: ghost, choose: refuse, choose: too_soon, choose: defend, choose: defend,
      choose: say_no, see: in bubbles,
      outcome: win,
      choose: frog, choose: 1, choose: frog, choose: 2, choose: frog, choose: stay, choose: frog_home, choose: grave,
      choose: 1,
      choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, outcome: win,
      choose: 1, outcome: win,
      choose: 1, expect: fine_pearl,
      choose: imugi, see: tickled my tail,
      choose: verse, choose: ripple, choose: not_my_axe, choose: off_duty, choose: footmen, outcome: win,
      choose: lost_property, choose: cast_offs, choose: pavilion, choose: perch,
      choose: willow, choose: 2, choose: left, outcome: win, choose: bring_up, choose: seventh_century,
      see: I am standing, choose: lace, choose: toad, choose: bring_up, choose: cut_shoes, choose: bring_up,
      choose: lost_step, choose: pearl_light,
      choose: bring_up, choose: seventh_century, see: Talked round 3/6, choose: search, choose: 1,
      choose: notebook, choose: search, choose: sixty_one, choose: pull, choose: notebook, choose: last_pull,
      choose: 2, choose: cast_offs, choose: off_duty,
      choose: imugi_after, choose: dive, outcome: lose,
      choose: dive, outcome: win,
      choose: 1, choose: roll_it_in, expect: pearl_done and has(pearl_bead) and wick == 5 and called_him == "dragon"
    ]

  # Loses every fight and every swim, and gives up the phone for the last star.
  pond_lost_at_everything:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: mitten, outcome: lose,
      choose: ghost, choose: wade, outcome: lose,
      choose: frog, choose: stay, choose: grave, choose: 2,
      choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 2, outcome: lose,
      choose: again, outcome: lose,
      choose: third_try, outcome: lose,
      choose: by_hand, choose: 2, outcome: lose, see: People walk their dogs,
      choose: 2, expect: pearl == 0,
      choose: ripple, choose: my_axe, choose: footmen, outcome: lose,
      choose: willow, choose: 1, outcome: lose,
      choose: imugi_after, choose: give_phone, choose: 2, choose: roll_it_in,
      expect: pearl_done and has(pearl_dust) and wick == 1 and called_him == "snake"
    ]

  # Runs from the ghost, uses the word of power, and leaves the pearl one short.
  pond_in_a_hurry:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: flee,
      choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, cheat: meteor, choose: 1, outcome: lose,
      choose: 1,
      choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: enough, choose: timeout, choose: roll_it_in,
      expect: not pearl_done and has(pearl_dust) and wick == 6 and count(name_piece) == 1
    ]

  # Steers the swim, the jump and the dive, a move at a time. Any change to the moves before one of them moves its stars.
  pond_told_star_by_star:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The pond
      choose: to_pond, choose: go_on, choose: ghost, choose: refuse, outcome: win,
      choose: onward,
      choose: south_1, choose: south_2, choose: middle_2, choose: north_2, choose: north_3, choose: onward,
      choose: 1, choose: right, choose: right, choose: right, choose: right, choose: right,
      choose: right, choose: right, choose: right, choose: right, choose: right, choose: right, choose: right,
      choose: right, choose: right, choose: down, choose: down, choose: down, choose: down, choose: left, choose: left,
      choose: left, choose: left, choose: left, choose: left, choose: left, choose: left, choose: left, choose: left,
      choose: left, choose: left, choose: left, choose: left, choose: left, choose: up, choose: up, choose: up,
      choose: up, choose: up, choose: up, choose: up, choose: up, choose: right, choose: right, choose: right,
      choose: right, choose: down, choose: left, choose: down, choose: left, choose: down, choose: left, choose: left,
      choose: left, choose: left, choose: down, choose: down, choose: down, choose: down, choose: down, choose: down,
      choose: 1, choose: up, choose: wait, choose: wait, choose: wait, choose: wait, choose: wait, choose: wait,
      choose: down, choose: wait, choose: wait, choose: wait, choose: wait, choose: down, choose: down,
      choose: wait, choose: wait, choose: wait, choose: up, choose: up, choose: wait, choose: wait, choose: wait,
      choose: down, choose: down, choose: wait, choose: wait, choose: wait, choose: up, choose: wait,
      choose: wait, choose: wait, choose: wait, choose: up, choose: wait, choose: wait, choose: wait,
      choose: wait, choose: down, choose: wait, choose: wait, choose: wait, choose: wait, choose: up,
      choose: wait, choose: wait, choose: wait, choose: wait, choose: down, choose: down, choose: wait,
      choose: wait, choose: wait,
      choose: 1, expect: pearl == 15 and visits(sky_tale) == 5,
      choose: willow, choose: 1, outcome: win,
      choose: imugi_after, choose: dive, choose: lift, choose: down, choose: down, choose: lift, choose: right,
      choose: right, choose: right, choose: right, choose: lift, choose: 1, expect: pearl_done
    ]
