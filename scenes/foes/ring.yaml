# The ring.

enemies:
  champion:
    name: Dokkaebi, Champion
    art: art/foe_champion.png
    stats: {hp: 240, mp: 30, attack: 20, defense: 6, speed: 7}
    skills: [hip_throw, belly_laugh]
    xp: 60

skills:
  hip_throw: {name: Hip Throw, cost: 3, power: 140, status: stun}
  belly_laugh: {name: Belly Laugh, cost: 3, target: enemies, power: 80}
