# Items, skills and enemies.

items:
  # Without a price, an item cannot be sold.
  phone:
    name: Phone
    about: No signal. Three per cent.
  name_piece:
    name: Piece of your name
    about: Warm, and on the tip of your tongue.
  cracked_jar:
    name: Cracked jar
    about: The hole in the bottom is the shape of a toad.

  rice_cake:
    name: Rice cake
    about: Restores 15 HP. Chew properly.
    price: 4
    heal: 15
  sikhye:
    name: Sikhye
    about: Cold, sweet rice punch. Restores 6 MP.
    price: 4
    restore: 6
  jelly:
    name: Buckwheat jelly
    about: Restores 5 HP. A dokkaebi would cry for it.
    price: 2
    heal: 5
  ladle:
    name: Brass ladle
    about: Has settled arguments before.
    price: 10
    slot: weapon
    attack: 3

skills:
  elbow:
    name: Rush-Hour Elbow
    about: Years of practice. Hits one foe hard.
    cost: 3
    target: enemy
    power: 180
  warm_glow:
    name: Warm Glow
    about: Restores 12 HP to one friend.
    cost: 3
    target: ally
    heal: 12
  flare:
    name: Flare
    about: Singes every foe.
    cost: 4
    target: enemies
    power: 90
    level: 2
  sweep:
    name: Clean Sweep
    cost: 2
    target: enemies
    power: 70

# A hit does about attack - defense / 2. These three fall to six or seven plain attacks,
# and together are worth just over the 20 xp of level 2.
enemies:
  broom:
    name: Old Broom
    art: art/foe_broom.png
    stats: {hp: 10, mp: 2, attack: 5, defense: 2, speed: 4}
    skills: [sweep]
    xp: 8
    gold: 4
  wisp:
    name: Wisp
    art: art/foe_wisp.png
    stats: {hp: 5, attack: 4, speed: 8}
    xp: 5
    gold: 2
  jar:
    name: Runaway Jar
    art: art/foe_jar.png
    stats: {hp: 14, attack: 5, defense: 4, speed: 1}
    xp: 9
    gold: 4
    drops: {rice_cake: 50}
