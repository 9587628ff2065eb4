# Enemies. A hit does about attack - defense / 2.
# The chapters come in any order, so their foes are all of a size, and the party grows slowly.

enemies:
  # Broom Alley. Together they are worth just over the 20 xp of level 2.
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

  # The pond.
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

  # The den.
  magpie:
    name: Magpie
    art: art/foe_magpie.png
    stats: {hp: 16, mp: 2, attack: 6, defense: 1, speed: 9}
    skills: [peck]
    xp: 6
    gold: 4
  egg:
    name: Egg Ghost
    art: art/foe_egg.png
    stats: {hp: 28, mp: 3, attack: 7, defense: 2, speed: 3}
    skills: [blank_look]
    xp: 10
    gold: 4
    drops: {red_beans: 50}
  tiger:
    name: Old Tiger
    art: art/foe_tiger.png
    stats: {hp: 180, mp: 21, attack: 17, defense: 2, speed: 4}
    skills: [pipe_smoke, anecdote]
    xp: 36
    gold: 16

  # The records office.
  form:
    name: Loose Form
    art: art/foe_form.png
    stats: {hp: 16, mp: 3, attack: 6, speed: 7}
    skills: [paper_cut]
    xp: 5
    gold: 3
  stamp:
    name: Rubber Stamp
    art: art/foe_stamp.png
    stats: {hp: 26, mp: 3, attack: 8, defense: 4, speed: 2}
    skills: [rejected]
    xp: 10
    gold: 5
    drops: {sikhye: 50}
  bulgasari:
    name: Bulgasari
    art: art/foe_bulgasari.png
    stats: {hp: 160, mp: 21, attack: 16, defense: 6, speed: 1}
    skills: [chomp, tantrum]
    xp: 36
    gold: 16

  # The ring.
  champion:
    name: Dokkaebi, Champion
    art: art/foe_champion.png
    stats: {hp: 240, mp: 30, attack: 20, defense: 6, speed: 7}
    skills: [hip_throw, belly_laugh]
    xp: 60
