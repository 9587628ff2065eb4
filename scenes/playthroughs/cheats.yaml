# The words of power. Spoilers!

playthroughs:
  # Each code, in the game where it works. `meteor` is in pond.yaml, and `stop the bus` in endings.yaml.
  every_word_of_power:
    moves: [
      # The prologue
      choose: 1, choose: boulder, answer: Jun, choose: 1, choose: 1, choose: 1, choose: 1, cheat: lunch time,
      see: a little bell,
      cheat: open sesame oil, cheat: gold come out, expect: gold >= 142,
      cheat: dokkaebi_dance, see: You feel enormous,
      cheat: mother's hand, see: no medical basis,
      # The den
      choose: to_den, choose: go_on, choose: 1, choose: tiger, choose: fight, cheat: persimmon, see: THE PERSIMMON IS HERE,
      choose: screen_4, choose: pull, choose: table, choose: 1, choose: business, choose: for_coins,
      cheat: fox rain, see: It rains indoors,
      expect: cheated
    ]
