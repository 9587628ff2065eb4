format: 1
story: midnight-market
summary:
  place: Broom Alley
  line: Battle
  seconds: 0
  date: 2026-12-25 09:35
  written: 1798191304816
now:
  at: ambush#8
  frames: []
  world:
    vars:
      alley_done: false
      called_him: dragon
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      name: Nobody
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Mina
    gold: 12
    score: 0
    cheated: false
    visits:
      ambush: 1
      arrival: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      serpent: 1
      serpent.swim: 1
      square: 2
      square.to_alley: 1
      square.to_pond: 1
      umbrella_seller: 1
    items:
      name_piece: 1
    quests:
      your_name: active
    party:
    - hero
    - chorong
    members:
      chorong:
        max_hp: 20
        max_mp: 10
        attack: 6
        defense: 2
        speed: 7
        hp: 17
        mp: 10
        xp: 0
        level: 1
        worn: []
    cheats: []
    achieved: []
  dice:
    state: 11335514582329526225
    increment: 12636121265600298061
  background: alley
  portraits:
  - null
  - null
  - null
waiting: move
game:
  at: ambush#8
  numbers: {}
  state: '{"conditions":[[0,{"turns":[0,0,0],"wary":false}],["chorong",{"turns":[0,0,0],"wary":false}]],"fallen":[],"foes":[{"hp":5,"mp":0},{"hp":10,"mp":2},{"hp":14,"mp":0}],"picked":[],"queue":["chorong","hero",1,2],"round":1}'
  fired:
  - ambush#9
  before:
    at: ambush#8
    frames: []
    world:
      vars:
        alley_done: false
        called_him: dragon
        excuse: friend
        forgave: true
        gate_losses: 0
        has_shadow: true
        jar_chipped: false
        name: Nobody
        sky_fell: false
        tipped_off: false
        took_message: true
        true_name: Mina
      gold: 12
      score: 0
      cheated: false
      visits:
        ambush: 1
        arrival: 1
        lantern: 1
        missed_bus: 1
        name_game: 1
        serpent: 1
        serpent.swim: 1
        square: 2
        square.to_alley: 1
        square.to_pond: 1
        umbrella_seller: 1
      items:
        name_piece: 1
      quests:
        your_name: active
      party:
      - hero
      - chorong
      members: {}
      cheats: []
      achieved: []
    dice:
      state: 6724750132391246903
      increment: 12636121265600298061
    background: alley
    portraits:
    - null
    - null
    - null
  verdict: null
entries:
- at: ambush#0
  frames: []
  world:
    vars:
      alley_done: false
      called_him: dragon
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      name: Nobody
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Mina
    gold: 12
    score: 0
    cheated: false
    visits:
      ambush: 1
      arrival: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      serpent: 1
      serpent.swim: 1
      square: 2
      square.to_alley: 1
      square.to_pond: 1
      umbrella_seller: 1
    items:
      name_piece: 1
    quests:
      your_name: active
    party:
    - hero
    - chorong
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 6724750132391246903
    increment: 12636121265600298061
  background: alley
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
      called_him: dragon
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      name: Nobody
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Mina
    gold: 12
    score: 0
    cheated: false
    visits:
      arrival: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      serpent: 1
      serpent.swim: 1
      square: 2
      square.to_pond: 1
      umbrella_seller: 1
    items:
      name_piece: 1
    quests:
      your_name: active
    party:
    - hero
    - chorong
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 6724750132391246903
    increment: 12636121265600298061
  background: market
  portraits:
  - null
  - - chorong
    - null
  - null
outlines:
  ambush: B4fd0bfc1+34 I3bbca2+6 Bd3f23d7f+3 Lbce2f8d2 Lbd265040 Le4291d1d B16c81010+1 Lb9b49aa9 P60fd5893+17 B31504299+2 Ldb95a01e Zd7757f5f Bdacce07e+2 L758df932 Zd7757f5f Bf341e084+1 L2986911a Bf3506d72+5 O2b3d950b L4326a72e L25eccab7 Ec00e6f7b E35782eba B831a65b3+2 Lcd122648 O45ab98d3 E6c3244df Ea3b7cb05 I3bbca2+4 B1d5d7ef0+1 L5e22ed6c B16c81010+1 L110867fe O45ab98d3 Zd7757f5f
  square: B4fd0bfc1+22 O95edc8a0 Kd236f3da S4ffee73c Ia4a7a7fa+6 B91c24538+1 Ldeba5b58 B91cc1187+1 L8734dfc4 B16c81010+1 L8f3e106f C11cde7e2+10 B9dcbcf9+1 O6e2563f9 B755d349b+1 O6d50dd45 B51e0761c+1 Oa456daee Bf3315e63+1 O58ff57b0 Be4fa261e+1 O59b039ff Zd7757f5f
checksum: xdd8dd18a734a556f
