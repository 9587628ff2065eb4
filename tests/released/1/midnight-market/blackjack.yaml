format: 1
story: midnight-market
summary:
  place: The gumiho
  line: Blackjack
  seconds: 0
  date: 2026-12-25 09:35
  written: 1798191304822
now:
  at: fox#25
  frames: []
  world:
    vars:
      alley_done: true
      called_him: dragon
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: true
      jar_chipped: true
      name: Nobody
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Mina
    gold: 6
    score: 1
    cheated: false
    visits:
      ambush: 1
      arrival: 1
      fox: 1
      fox.for_chips: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      serpent: 1
      serpent.swim: 1
      square: 3
      square.to_alley: 1
      square.to_den: 1
      square.to_pond: 1
      umbrella_seller: 1
    items:
      cracked_jar: 1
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
    state: 16684430250342896765
    increment: 12636121265600298061
  background: den
  portraits:
  - null
  - - gumiho
    - null
  - null
waiting: move
game:
  at: fox#25
  numbers:
    bet:
    - 2
    - 10
    chips:
    - 10
    goal:
    - 6
    hands:
    - 5
  state: '{"chips":8,"last_bet":2,"net":0,"played":0,"round":{"active":0,"dealer":"9s Ks","hands":[{"bet":2,"cards":"6d Kh"}],"insurance":0,"phase":"playing","surrendered":false},"shoe":{"cards":"6d 9s Kh Ks 5s 6s 7s 8s 9s 10s Js Qs Ks Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ad 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd Ac 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc As 2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh 3s Ad 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd Ac 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc As 2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs 4s Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ad 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd Ac 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc As 2s 3s 4s 5s 6s 7s 8s 2s 10s Js Qs Ks Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ad 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd Ac 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc As 2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ad 2d 3d 4d 5d As 7d 8d 9d 10d Jd Qd Kd Ac 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc As 2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ad 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd Ac 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc","dealt":4,"discarded":0,"shuffled":4}}'
  fired: []
  before:
    at: fox#25
    frames: []
    world:
      vars:
        alley_done: true
        called_him: dragon
        excuse: friend
        forgave: true
        gate_losses: 0
        has_shadow: true
        jar_chipped: true
        name: Nobody
        sky_fell: false
        tipped_off: false
        took_message: true
        true_name: Mina
      gold: 6
      score: 1
      cheated: false
      visits:
        ambush: 1
        arrival: 1
        fox: 1
        fox.for_chips: 1
        lantern: 1
        missed_bus: 1
        name_game: 1
        serpent: 1
        serpent.swim: 1
        square: 3
        square.to_alley: 1
        square.to_den: 1
        square.to_pond: 1
        umbrella_seller: 1
      items:
        cracked_jar: 1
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
      state: 11335514582329526225
      increment: 12636121265600298061
    background: den
    portraits:
    - null
    - - gumiho
      - null
    - null
  verdict: null
entries:
- at: fox#0
  frames: []
  world:
    vars:
      alley_done: true
      called_him: dragon
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: true
      jar_chipped: true
      name: Nobody
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Mina
    gold: 6
    score: 1
    cheated: false
    visits:
      ambush: 1
      arrival: 1
      fox: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      serpent: 1
      serpent.swim: 1
      square: 3
      square.to_alley: 1
      square.to_den: 1
      square.to_pond: 1
      umbrella_seller: 1
    items:
      cracked_jar: 1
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
    state: 11335514582329526225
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
      has_shadow: true
      jar_chipped: true
      name: Nobody
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Mina
    gold: 6
    score: 1
    cheated: false
    visits:
      ambush: 1
      arrival: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      serpent: 1
      serpent.swim: 1
      square: 3
      square.to_alley: 1
      square.to_pond: 1
      umbrella_seller: 1
    items:
      cracked_jar: 1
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
    state: 11335514582329526225
    increment: 12636121265600298061
  background: market
  portraits:
  - null
  - - chorong
    - null
  - null
outlines:
  fox: B4fd0bfc1+36 O6d57c996 L9920c196 O19740770 L9cfb2b74 Ia4a7a7fa+6 B973d5499+1 Ld991ae9a Bd99e1a68+1 Ld3919188 B16c81010+1 L9133a3 Lc7d7a8a Lbb0c2963 C11cde7e2+21 Bfc0fa47c+7 P9bf0126c+6 Bf341e084+1 Ob4ab9c27 Bf3506d72+1 O6dfd2aef Ba632c2f7+1 Oad3e1cbb Bf25499b9+8 L7df17192 P8d5581da+6 Bf341e084+1 Ob4ab9c27 Bf3506d72+1 O6dfd2aef Ba632c2f7+1 Oad3e1cbb B1d4a6547+3 Eb2b9f003 L7cbed3d7 Obbb00e05 Zd7757f5f
  square: B4fd0bfc1+22 O95edc8a0 Kd236f3da S4ffee73c Ia4a7a7fa+6 B91c24538+1 Ldeba5b58 B91cc1187+1 L8734dfc4 B16c81010+1 L8f3e106f C11cde7e2+10 B9dcbcf9+1 O6e2563f9 B755d349b+1 O6d50dd45 B51e0761c+1 Oa456daee Bf3315e63+1 O58ff57b0 Be4fa261e+1 O59b039ff Zd7757f5f
checksum: x3b6a1d721fcf55d1
