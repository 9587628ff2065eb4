format: 1
story: midnight-market
summary:
  place: The last gate
  line: Tic-tac-toe
  seconds: 0
  date: 2026-12-25 09:35
  written: 1798191304834
now:
  at: last_gate#20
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
      last_gate: 1
      last_gate.challenge: 1
      last_gate.desk: 1
      last_gate.match: 1
      missed_bus: 1
      name_game: 1
      serpent: 1
      serpent.swim: 1
      square: 4
      square.to_alley: 1
      square.to_den: 1
      square.to_gate: 1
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
  background: gate
  portraits:
  - - chorong
    - null
  - null
  - - clerk
    - null
waiting: move
game:
  at: last_gate#20
  numbers: {}
  state: '[null,null,null,null,null,null,null,null,null]'
  fired: []
  before:
    at: last_gate#20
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
        last_gate: 1
        last_gate.challenge: 1
        last_gate.desk: 1
        last_gate.match: 1
        missed_bus: 1
        name_game: 1
        serpent: 1
        serpent.swim: 1
        square: 4
        square.to_alley: 1
        square.to_den: 1
        square.to_gate: 1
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
    background: gate
    portraits:
    - - chorong
      - null
    - null
    - - clerk
      - null
  verdict: null
entries:
- at: last_gate#0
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
      last_gate: 1
      missed_bus: 1
      name_game: 1
      serpent: 1
      serpent.swim: 1
      square: 4
      square.to_alley: 1
      square.to_den: 1
      square.to_gate: 1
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
  last_gate: B4fd0bfc1+39 O5c7dca6f Eb600f026 L1c42aa06 O72d30013 Ocea3a628 Ld57f84b Lbb310b91 L6185ac39 L7e41c696 L41b075f0 Oaec6af46 C11cde7e2+6 Baa7f7e8b+1 O3cb51791 Be3d8d34a+1 Ob4ce73d8 Babbcab00+1 O9c224750 O94e180e1 Pe7c10e8b+18 Bf341e084+2 L817be204 Oef011cc9 Bf3506d72+9 Ef31e802f I3bbca2+6 Bb8c92cb9+2 L1653307d L66e972af B16c81010+2 L854d70ae L4ca15669 O4df61c43 B1b620c4d+4 Laacc5f85 L90b0e36d L48d040e0 Oef011cc9 Zd7757f5f
  square: B4fd0bfc1+22 O95edc8a0 Kd236f3da S4ffee73c Ia4a7a7fa+6 B91c24538+1 Ldeba5b58 B91cc1187+1 L8734dfc4 B16c81010+1 L8f3e106f C11cde7e2+10 B9dcbcf9+1 O6e2563f9 B755d349b+1 O6d50dd45 B51e0761c+1 Oa456daee Bf3315e63+1 O58ff57b0 Be4fa261e+1 O59b039ff Zd7757f5f
checksum: xbc2866ff7e0a068a
