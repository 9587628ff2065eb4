# The den. Each route stops on coming back to the square.

playthroughs:
  # Listens to everyone: hushes the tiger, lets the ghost win, reads the fox, and does both favours. The cards are real, so it needs its seed.
  the_tiger_hushed_and_the_fox_read:
    seed: 56
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: youngest, choose: youngest, choose: sign, choose: persimmons,
      choose: persimmons, choose: crocks, choose: lid_on, choose: crocks, choose: lid_on, choose: tree,
      choose: gate, choose: kettle, choose: perch, choose: kettle, choose: perch,
      choose: tiger, choose: his_day, choose: afraid, choose: brother, choose: toll, choose: later, choose: tiger,
      choose: fight, choose: bring_up, choose: tiger_tale, choose: bring_up, choose: notice, choose: bring_up,
      choose: persimmon, outcome: win, choose: bring_up, choose: tiger_tale, choose: bring_up, choose: persimmon,
      see: Chorong stops,
      choose: way_out, choose: tiger_off_duty, choose: door, choose: squirrel, choose: squirrel, choose: curtain,
      choose: gambler, choose: who_wins, choose: gambler, choose: fetch, choose: kettle, choose: perch, choose: loser,
      choose: only_a_game, choose: defend, choose: defend, choose: defend, choose: defend, choose: defend, choose: dive,
      expect: has(pouch),
      choose: screen_4, choose: pull, choose: gumiho, choose: 1, choose: business, choose: look_round,
      choose: table, choose: for_coins, answer: 2, choose: Tell her, choose: low, choose: stand, answer: 2,
      choose: Tell her, choose: high, choose: stand, answer: 2, choose: Tell her, choose: low,
      expect: has(teapot) ,
      choose: squirrel, choose: empty_table,
      choose: back_room, choose: gumiho, choose: shadows, choose: board, choose: shadows, choose: jars, choose: mirror,
      choose: ticket, choose: lettuce, choose: catch_liver, choose: sandals, choose: 2, choose: who_came,
      choose: decline, choose: wedding_candle, choose: sandals, choose: gumiho, choose: play_now, choose: deal,
      choose: his_game, outcome: win, expect: has(candle) and has(liver) and wick == 4,
      choose: gumiho, choose: sign, expect: quest(nine_tails) == "done"
    ]

  # Butts the egg ghost in time, fights the tiger to his second wind, and wins the candle by the tell. Real fights and cards, so it needs its seed.
  the_fox_read_in_the_back_room:
    seed: 79
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The den
      choose: to_den, choose: go_on, choose: 2, choose: egg, choose: defend, choose: defend, choose: defend, choose: defend,
      choose: defend, choose: skill, choose: headbutt, choose: foe_2, outcome: win, see: forgets what,
      outcome: win,
      choose: tree, choose: tree, choose: tiger, choose: fight, outcome: win,
      choose: screen_4, choose: pull, choose: table, choose: 2, choose: practise, outcome: win,
      choose: for_coins, outcome: win,
      choose: back_room, choose: sandals, choose: 1, choose: 2, choose: deal, answer: 2, choose: Tell her,
      choose: middling, choose: stand, answer: 2, choose: Tell her, choose: high, choose: stand, answer: 2,
      choose: Tell her, choose: low, expect: has(candle),
      choose: lettuce, choose: leave_liver, choose: gumiho, choose: sign, choose: stay, choose: gumiho,
      choose: sign, choose: go_anyway
    ]

  # Loses everything that can be lost, and still leaves with the name.
  the_den_lost_at_every_turn:
    moves: [
      # The prologue
      choose: 2, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The den
      choose: to_den, choose: go_on, choose: timeout, choose: magpies, outcome: lose,
      choose: tiger, choose: fight, choose: nowadays, outcome: lose,
      choose: loser, outcome: flee,
      choose: loser, outcome: lose,
      choose: screen_4, choose: pull, choose: table, choose: 3, choose: practise, outcome: lose,
      choose: for_chips, outcome: lose, expect: not has_shadow,
      choose: empty_table,
      choose: back_room, choose: sandals, choose: 1, choose: 2, choose: deal, outcome: lose, expect: wick == 1,
      choose: gumiho, choose: sign
    ]

  # Asks the tiger nothing and fights it out, so he tells the story anyway. The fights are real, so it hangs on the dice.
  the_tiger_in_his_day:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: egg, outcome: flee,
      choose: fight, choose: notebook, choose: notebook, choose: attack, outcome: win, choose: attack,
      choose: attack, choose: attack, choose: attack, choose: attack, choose: attack, choose: attack,
      choose: attack, choose: attack, outcome: win, choose: attack, see: what it was like,
      outcome: win,
      choose: kettle, choose: perch, choose: loser, choose: attack, choose: attack, choose: attack,
      choose: attack, choose: attack, choose: attack, choose: attack, see: DOUBLE OR NOTHING,
      outcome: win,
      choose: screen_4, choose: pull, choose: table, choose: 1, choose: practise, outcome: leave,
      choose: for_coins, outcome: leave,
      choose: back_room, choose: sandals, choose: 1, choose: 2, choose: deal, outcome: leave,
      choose: gumiho, choose: sign
    ]

  # Pays for the earring, and loses a shadow over the candle.
  the_earring_bought:
    moves: [
      # The prologue
      choose: 3, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, outcome: win,
      cheat: open sesame oil,
      choose: screen_4, choose: pull, choose: table, choose: 1, choose: practise, outcome: win,
      choose: buy,
      choose: back_room, choose: lettuce, choose: leave_liver, choose: sandals, choose: 1, choose: 2, choose: deal,
      outcome: lose, expect: not has_shadow,
      choose: gumiho, choose: sign, choose: go_anyway
    ]

  # Brings the woodcutter's card from the office, and has both candle and shadow back for it. Real cards, so it needs its seed.
  the_card_traded_for_the_candle:
    seed: 28
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, outcome: win,
      # The office
      choose: to_office, choose: go_on, choose: ko, outcome: draw,
      choose: for_signing, choose: ref_haetae, choose: ref_chorong, choose: demand, outcome: win,
      choose: rest_case, choose: 1, choose: hatch,
      choose: cabinet, choose: third, choose: top, choose: search, choose: second, choose: search, choose: follow,
      choose: hole, choose: north, choose: east, choose: way_on, choose: keep_still,
      choose: eater, choose: disturb, choose: 1, choose: 1, outcome: win,
      choose: hand_over, choose: way_out,
      # The square
      choose: 1, choose: 1, choose: 1, choose: 1,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, outcome: win,
      choose: screen_4, choose: pull, choose: table, choose: 1, choose: business, choose: for_coins, answer: 2,
      choose: Tell her, choose: high,
      choose: stand, answer: 2, choose: stand, see: Mine,
      answer: 2, choose: stand, see: Yours,
      outcome: lose,
      choose: back_room, choose: sandals, choose: 1, choose: show_card, expect: has(candle) and has_shadow,
      choose: deal, answer: 2, choose: stand, answer: 2, choose: stand, outcome: lose,
      choose: gumiho, choose: sign
    ]
