# `madang test` replays these. They give the solution away.
playthroughs:
  # The whole game: every witness, the shop, the reserve, the field skill, all three games and the proof.
  settles_the_account:
    encounters: false
    moves:
      - choose: cottage
      - choose: policy
      - choose: cancel
      - choose: board
      - choose: shop
      - choose: Leave
      - choose: shed
      - choose: hagstone
      - choose: crake
      - choose: oars
      - choose: cancel
      - choose: cottage
      - choose: oars
      - choose: cancel
      - expect: found(clues) == 7
      - screen: suspects
      - see: not with his leg
      - choose: sexton
      - choose: tally
      - choose: tides
      - choose: larter
      - choose: oars
      - choose: account
      - choose: shop
      - choose: buy
      - choose: buy
      - choose: gansey
      - answer: 1
      - choose: Back
      - choose: leave
      - expect: gold == 23 and ganseys_left == 0
      - choose: Leave
      - choose: hatch
      - choose: go_down
      - choose: candle
      - encounter: weed
      - outcome: win
      - choose: verger
      - outcome: win
      - choose: wheel
      - choose: sluice
      - {swap: hester, for: tib}
      - choose: bishop
      - outcome: win
      - choose: stair
      - choose: name_pye
      - choose: account
      - choose: splint
      - choose: policy
    ending: settled

  signs_the_form:
    moves: [choose: board, choose: shed, choose: shop, choose: Leave, choose: causeway, choose: sign]
    ending: presumed
