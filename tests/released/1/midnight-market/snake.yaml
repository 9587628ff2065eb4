format: 1
story: midnight-market
summary:
  place: The imugi
  line: Snake
  seconds: 0
  date: 2026-12-25 09:35
  written: 1798191304807
now:
  at: serpent#10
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
      serpent: 1
      serpent.swim: 1
      square: 1
      square.to_pond: 1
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
    state: 6724750132391246903
    increment: 12636121265600298061
  background: pond
  portraits:
  - null
  - - imugi
    - null
  - null
waiting: move
game:
  at: serpent#10
  numbers:
    goal:
    - 5
  state: '{"body":[[5,5],[4,5],[3,5]],"crash":null,"heading":"right","star":[10,1]}'
  fired: []
  before:
    at: serpent#10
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
        serpent: 1
        serpent.swim: 1
        square: 1
        square.to_pond: 1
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
    background: pond
    portraits:
    - null
    - - imugi
      - null
    - null
  verdict: null
entries:
- at: serpent#0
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
      serpent: 1
      square: 1
      square.to_pond: 1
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
  serpent: B4fd0bfc1+46 O94236d76 Lcead5b43 Od53c23bf L239c1a4 L8cb46e35 Lf393cb7 L258f12d3 L9306ad84 Oc22a7a51 Pc5764f02+20 Bf341e084+8 I3bbca2+5 B33267011+1 L135c6bad B16c81010+2 L3b67ce0f Oe8b5a1f L947ae757 Ee2376f25 Bf3506d72+10 O2b3d950b Lb76e8a8b L9b7eb3bf C11cde7e2+6 Bf7a0b60c+1 O313da3cd B9bdf08cf+3 E304a2478 L7e8cb270 L409095cf Ef429c1e8 Lea3b7d07 Lfa8fb217 L75ac2ed2 C11cde7e2+9 Bfbbe9a6+2 Eeed06ec3 Labe9b1b4 Be151342d+3 E3276dac4 O2b3d950b Le1b0759b B16c81010+1 L9819b535 O45ab98d3 Zd7757f5f
  square: B4fd0bfc1+22 O95edc8a0 Kd236f3da S4ffee73c Ia4a7a7fa+6 B91c24538+1 Ldeba5b58 B91cc1187+1 L8734dfc4 B16c81010+1 L8f3e106f C11cde7e2+10 B9dcbcf9+1 O6e2563f9 B755d349b+1 O6d50dd45 B51e0761c+1 Oa456daee Bf3315e63+1 O58ff57b0 Be4fa261e+1 O59b039ff Zd7757f5f
checksum: x165f36522e3b454b
