# Words of power. Spoilers! Using any of them sets `cheated`, which gate.yaml asks about.

cheats:
  # Taught by Chorong in the prologue. Works anywhere, once.
  sesame_oil:
    code: open sesame oil
    once: true
    then:
      - set: gold += 50
      - Somewhere a cork pops. Fifty coins slide into your pocket, slightly greasy.

  # Let slip by the imugi. Works only in snake, and wins it. None of its letters steers.
  meteor:
    code: meteor
    only: snake
    then:
      - set: sky_fell = true
      - effect: flash
      - Every star in the pond rushes at you at once.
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
