format: 1
story: midnight-market
summary:
  place: The market square
  line: 'Chorong: It''s ages until dawn. Well, hours. Where to?'
  seconds: 0
  date: 2026-12-25 09:35
  written: 1798191304805
now:
  at: square#11
  frames: []
  world:
    vars:
      alley_done: false
      called_him: nothing
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      name: Nobody
      sky_fell: false
      tipped_off: false
      took_message: false
      true_name: Mina
    gold: 12
    score: 0
    cheated: false
    visits:
      arrival: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      square: 1
    items:
      phone: 1
    quests:
      your_name: active
    party:
    - hero
    - chorong
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 7639039299810886098
    increment: 12636121265600298061
  background: market
  portraits:
  - null
  - - chorong
    - null
  - null
waiting: choice
line:
  name: []
  pieces:
  - - square#10
    - []
entries:
- at: square#0
  frames: []
  world:
    vars:
      alley_done: false
      called_him: nothing
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      name: Nobody
      sky_fell: false
      tipped_off: false
      took_message: false
      true_name: Mina
    gold: 12
    score: 0
    cheated: false
    visits:
      arrival: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      square: 1
    items:
      phone: 1
    quests:
      your_name: active
    party:
    - hero
    - chorong
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 7639039299810886098
    increment: 12636121265600298061
  background: market
  portraits:
  - null
  - null
  - null
checkpoint:
  at: square#3
  frames: []
  world:
    vars:
      alley_done: false
      called_him: nothing
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      name: Nobody
      sky_fell: false
      tipped_off: false
      took_message: false
      true_name: Mina
    gold: 12
    score: 0
    cheated: false
    visits:
      arrival: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      square: 1
    items:
      phone: 1
    quests:
      your_name: active
    party:
    - hero
    - chorong
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 7639039299810886098
    increment: 12636121265600298061
  background: market
  portraits:
  - null
  - - chorong
    - null
  - null
outlines:
  square: B4fd0bfc1+22 O95edc8a0 Kd236f3da S4ffee73c Ia4a7a7fa+6 B91c24538+1 Ldeba5b58 B91cc1187+1 L8734dfc4 B16c81010+1 L8f3e106f C11cde7e2+10 B9dcbcf9+1 O6e2563f9 B755d349b+1 O6d50dd45 B51e0761c+1 Oa456daee Bf3315e63+1 O58ff57b0 Be4fa261e+1 O59b039ff Zd7757f5f
checksum: x85c2aff9304ef9e9
