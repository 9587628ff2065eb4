# `madang test` replays these. They give the solution away.
playthroughs:
  # The whole game: every witness, the shop, the reserve and the proof. Its battles are settled without being fought.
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

  # A first defeat by the Bishop costs nothing. A wrong name costs the case.
  blames_the_harbourmaster:
    encounters: false
    moves:
      - choose: board
      - choose: shop
      - choose: Leave
      - choose: shed
      - choose: sexton
      - choose: tally
      - choose: tides
      - choose: larter
      - choose: oars
      - choose: account
      - choose: hatch
      - choose: go_down
      - choose: verger
      - outcome: win
      - choose: wheel
      - choose: sluice
      - choose: bishop
      - outcome: lose
      - expect: not bishop_gone and thrale.hp == thrale.max_hp
      - choose: bishop
      - outcome: win
      - choose: stair
      - choose: name_crake
      - see: since Easter
    ending: misadventure

  # The right name, and three clues that prove nothing.
  loses_the_room:
    encounters: false
    moves:
      - choose: board
      - choose: shop
      - choose: Leave
      - choose: shed
      - choose: sexton
      - choose: tally
      - choose: tides
      - choose: larter
      - choose: oars
      - choose: account
      - choose: hatch
      - choose: go_down
      - choose: verger
      - outcome: win
      - choose: wheel
      - choose: sluice
      - choose: bishop
      - outcome: win
      - choose: stair
      - choose: name_pye
      - choose: policy
      - choose: tally
      - choose: tides
    ending: misadventure

  signs_the_form:
    moves: [choose: board, choose: shed, choose: shop, choose: Leave, choose: causeway, choose: sign]
    ending: presumed
