# What fighters can do besides attack. A skill with a `level` is learnt on reaching it.

skills:
  # The player's.
  elbow:
    name: Rush-Hour Elbow
    about: Years of practice. Hits one foe hard.
    cost: 3
    target: enemy
    power: 180
    # The player plays this game, and `strength` says how much of the blow comes, in percent.
    play: train
    strength: {win: 70 + score * 35, lose: 60}
  look_busy:
    name: Look Busy
    about: Trouble passes you by. Take half damage for a while.
    cost: 1
    status: guard
  overtime:
    name: Unpaid Overtime
    about: All of it, at once, on one foe.
    cost: 5
    power: 270
    level: 4

  # Chorong's.
  warm_glow:
    name: Warm Glow
    about: Restores 16 HP to one friend.
    cost: 3
    target: ally
    heal: 16
    field: true
  flare:
    name: Flare
    about: Fire. Singes every foe.
    cost: 4
    target: enemies
    power: 90
    element: fire
    play: flame
    strength: {win: 80 + score * 8, lose: 70}
  porch_light:
    name: Porch Light
    about: Restores 12 HP to everyone.
    cost: 5
    target: allies
    heal: 12
    level: 3

  # Haetae's.
  headbutt:
    name: Reasonable Force
    about: Tell a lie, and step aside. The foe loses a turn.
    cost: 4
    power: 110
    status: stun
    play: statements
    strength: {win: 140, lose: 0}
  cordon:
    name: Cordon
    about: Everyone takes half damage for a while.
    cost: 4
    target: allies
    status: guard
  move_along:
    name: Move Along
    about: Disperses every foe, firmly.
    cost: 3
    target: enemies
    power: 130
    level: 4
