# The pond.

enemies:
  drowner:
    name: Water Ghost
    art: art/foe_drowner.png
    stats: {hp: 28, mp: 3, attack: 8, defense: 1, speed: 4}
    skills: [ankle]
    xp: 10
    gold: 6
    drops: {radish_water: 100}
  crab:
    name: Pond Crab
    art: art/foe_crab.png
    stats: {hp: 15, mp: 2, attack: 6, defense: 4, speed: 2}
    skills: [sidle]
    xp: 6
    gold: 3
  centipede:
    name: Madam Centipede
    art: art/foe_centipede.png
    stats: {hp: 190, mp: 24, attack: 16, defense: 3, speed: 6}
    skills: [venom, stampede]
    xp: 36
    gold: 16
    drops: {slipper: 100}

skills:
  ankle: {name: Cold Hand, cost: 3, power: 60, status: stun}
  sidle: {name: Sidle, cost: 2, status: guard}
  venom: {name: Cutting Remark, cost: 3, power: 70, status: poison}
  stampede: {name: Fifty Left Feet, cost: 3, target: enemies, power: 75}
