format: 1
story: midnight-market
summary:
  place: The market square
  line: 'Chorong: Two pieces! Only the gate''s left. Do any shopping first, there''s no coming back.'
  seconds: 0
  date: 2026-12-25 09:35
  written: 1798191304827
now:
  at: square#11
  frames: []
  world:
    vars:
      alley_done: true
      called_him: dragon
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: false
      jar_chipped: true
      name: Nobody
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Mina
    gold: 6
    score: -2
    cheated: false
    visits:
      ambush: 1
      arrival: 1
      fox: 1
      fox.for_chips: 1
      fox_collects: 1
      fox_pays: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      serpent: 1
      serpent.swim: 1
      square: 4
      square.to_alley: 1
      square.to_den: 1
      square.to_pond: 1
      umbrella_seller: 1
    items:
      cracked_jar: 1
      name_piece: 2
    quests:
      your_name: active
    party:
    - hero
    - chorong
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 16684430250342896765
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
  - - square#6
    - []
entries:
- at: square#0
  frames: []
  world:
    vars:
      alley_done: true
      called_him: dragon
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: false
      jar_chipped: true
      name: Nobody
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Mina
    gold: 6
    score: -2
    cheated: false
    visits:
      ambush: 1
      arrival: 1
      fox: 1
      fox.for_chips: 1
      fox_collects: 1
      fox_pays: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      serpent: 1
      serpent.swim: 1
      square: 4
      square.to_alley: 1
      square.to_den: 1
      square.to_pond: 1
      umbrella_seller: 1
    items:
      cracked_jar: 1
      name_piece: 2
    quests:
      your_name: active
    party:
    - hero
    - chorong
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 16684430250342896765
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
      alley_done: true
      called_him: dragon
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: false
      jar_chipped: true
      name: Nobody
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Mina
    gold: 6
    score: -2
    cheated: false
    visits:
      ambush: 1
      arrival: 1
      fox: 1
      fox.for_chips: 1
      fox_collects: 1
      fox_pays: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      serpent: 1
      serpent.swim: 1
      square: 4
      square.to_alley: 1
      square.to_den: 1
      square.to_pond: 1
      umbrella_seller: 1
    items:
      cracked_jar: 1
      name_piece: 2
    quests:
      your_name: active
    party:
    - hero
    - chorong
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 16684430250342896765
    increment: 12636121265600298061
  background: market
  portraits:
  - null
  - - chorong
    - null
  - null
outlines:
  square: B4fd0bfc1+22 O95edc8a0 Kd236f3da S4ffee73c Ia4a7a7fa+6 B91c24538+1 Ldeba5b58 B91cc1187+1 L8734dfc4 B16c81010+1 L8f3e106f C11cde7e2+10 B9dcbcf9+1 O6e2563f9 B755d349b+1 O6d50dd45 B51e0761c+1 Oa456daee Bf3315e63+1 O58ff57b0 Be4fa261e+1 O59b039ff Zd7757f5f
checksum: xf40a813538b1e555
