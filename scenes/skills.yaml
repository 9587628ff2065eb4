# What fighters can do besides attack. A skill with a `level` is learnt on reaching it.

skills:
  # The player's.
  elbow:
    name: Rush-Hour Elbow
    about: Years of practice. Hits one foe hard.
    cost: 3
    target: enemy
    power: 180
  look_busy:
    name: Look Busy
    about: Trouble passes you by. Take half damage for a while.
    cost: 1
    status: guard
    level: 2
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
  flare:
    name: Flare
    about: Singes every foe.
    cost: 4
    target: enemies
    power: 90
    level: 2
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
    about: A stone head to the shin. The foe loses a turn.
    cost: 4
    power: 110
    status: stun
  cordon:
    name: Cordon
    about: Everyone takes half damage for a while.
    cost: 4
    target: allies
    status: guard
    level: 3
  move_along:
    name: Move Along
    about: Disperses every foe, firmly.
    cost: 3
    target: enemies
    power: 130
    level: 4

  # The foes'.
  sweep: {name: Clean Sweep, cost: 2, target: enemies, power: 70}
  ankle: {name: Cold Hand, cost: 3, power: 60, status: stun}
  sidle: {name: Sidle, cost: 2, status: guard}
  peck: {name: Light Beak, cost: 2, power: 140}
  blank_look: {name: Blank Look, cost: 3, status: stun}
  paper_cut: {name: Paper Cut, cost: 3, power: 50, status: poison}
  rejected: {name: REJECTED, cost: 3, power: 90, status: stun}
  venom: {name: Cutting Remark, cost: 3, power: 70, status: poison}
  stampede: {name: Fifty Left Feet, cost: 3, target: enemies, power: 75}
  pipe_smoke: {name: Pipe Smoke, cost: 4, target: enemies, power: 70}
  anecdote: {name: Long Anecdote, cost: 3, power: 80, status: stun}
  chomp: {name: Chomp, cost: 3, power: 150}
  tantrum: {name: Tantrum, cost: 3, target: enemies, power: 75}
  hip_throw: {name: Hip Throw, cost: 3, power: 140, status: stun}
  belly_laugh: {name: Belly Laugh, cost: 3, target: enemies, power: 80}
