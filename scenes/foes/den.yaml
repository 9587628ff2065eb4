# The den.

enemies:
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

skills:
  peck: {name: Light Beak, cost: 2, power: 140}
  blank_look: {name: Blank Look, cost: 3, status: stun}
  pipe_smoke: {name: Pipe Smoke, cost: 4, target: enemies, power: 70}
  anecdote: {name: Long Anecdote, cost: 3, power: 80, status: stun}
