# Words of power. Spoilers! Using any of them sets `cheated`, which the market asks about.

cheats:
  # Taught by Chorong in the prologue. Works anywhere, once.
  sesame_oil:
    code: open sesame oil
    once: true
    then:
      - set: gold += 50
      - Somewhere a cork pops. Fifty coins slide into your pocket, slightly greasy.

  # Let slip by the imugi. Works only in his three games, and wins them. None of its letters steers.
  meteor:
    code: meteor
    only: [snake, descent, roof_tiles]
    then:
      - set: sky_fell = true
      - effect: flash
      - Every star in sight rushes at you at once.
    outcome: win

  # Chalked on the ground in Broom Alley. Keys instead of a word.
  dokkaebi_dance:
    keys: [up, up, down, down, left, right, left, right, b, a]
    once: true
    then:
      - set: party.attack += 5
      - heal: all
      - effect: shake
      - You do the dokkaebi's dance. You feel enormous, and hope that no one saw.

  # Granny Toad's reward. It leaves the story for an ending that nothing else reaches.
  stop_the_bus:
    code: stop the bus
    then:
      - goto: bus_returns

  # Sung by Granny Toad to anyone who lies down at her stall.
  mothers_hand:
    code: mother's hand
    then:
      - heal: all
      - A warm hand goes round and round on your stomach. There is no medical basis for how much better you feel.

  # Denied by the rabbit's two scrolls.
  gold_come_out:
    code: gold come out
    once: true
    then:
      - effect: shake
      - set: gold += 80
      - Thump. Eighty coins fall out of the air, most of them on your head.
  fox_rain:
    code: fox rain
    only: blackjack
    then:
      - It rains indoors, in sunshine. The gumiho looks up for a long moment. When she looks down, the cards have run in your favour.
    outcome: win

  # Given away by the tiger.
  persimmon:
    code: persimmon
    only: battle
    then:
      - effect: shake
      - '"THE PERSIMMON IS HERE!" No one knows quite what that means, and no one stays to find out.'
    outcome: win

  # Backwards, on the glass door of the records office.
  lunch_time:
    code: lunch time
    only: [tictactoe, bylaws]
    then:
      - Far off, a little bell rings. Your opponent turns towards it with terrible longing, and you take three turns.
    outcome: win
