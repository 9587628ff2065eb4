# Broom Alley. Together they are worth just over the 20 xp of level 2.

enemies:
  broom:
    name: Old Broom
    art: art/foe_broom.png
    stats: {hp: 18, mp: 2, attack: 5, defense: 2, speed: 4}
    skills: [sweep]
    xp: 8
    gold: 4
  wisp:
    name: Wisp
    art: art/foe_wisp.png
    stats: {hp: 9, attack: 4, speed: 8}
    xp: 5
    gold: 2
  jar:
    name: Runaway Jar
    art: art/foe_jar.png
    stats: {hp: 22, attack: 5, defense: 4, speed: 1}
    xp: 9
    gold: 4
    drops: {rice_cake: 50}

skills:
  sweep: {name: Clean Sweep, cost: 2, target: enemies, power: 70}
