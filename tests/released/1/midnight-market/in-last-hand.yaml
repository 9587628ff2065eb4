format: 1
story: midnight-market
summary:
  place: The back room
  line: 'Gumiho: Fifty-two cards, and I draw on a soft seventeen. Twenty acorns, five hands. Finish ahead.'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418232
now:
  at: last_hand#18
  frames: []
  world:
    vars:
      alley_done: false
      appointed: false
      called_him: nothing
      excuse: work
      forgave: false
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      knows_age: false
      name: Nobody
      name_on: false
      pearl_done: false
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Jun
    gold: 49
    score: 0
    cheated: false
    visits:
      arrival: 1
      backroom: 1
      backroom.sandals: 1
      backroom.show_card: 1
      bouncer: 1
      bouncer.brother: 1
      bouncer.fight: 1
      bouncer.his_day: 1
      bouncer.toll: 1
      companions: 14
      constable: 1
      constable.fine: 1
      counter: 1
      counter.demand: 1
      den_door: 1
      drawers: 1
      drawers.follow: 1
      drawers.memo: 1
      drawers.second: 1
      drawers.third: 1
      drawers.top: 1
      fine: 2
      fox: 1
      fox.for_coins: 1
      fox.practise: 1
      fox_amused: 1
      fox_pays: 1
      fox_reads: 1
      lantern: 1
      last_hand: 1
      missed_bus: 1
      name_game: 1
      name_returned: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      passers_by: 2
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 4
      square.signpost: 4
      square.to_den: 1
      square.to_office: 1
      square.to_stalls: 2
      square.to_tent: 1
      square.to_umbrellas: 1
      square.two_oclock: 1
      stacks: 1
      tent: 1
      tent.kim: 1
      tent.money: 1
      umbrella_seller: 1
      umbrellas: 1
      umbrellas.back: 1
      umbrellas.changed: 1
      umbrellas.how_met: 1
      wax: 1
    items:
      belt: 1
      candle: 1
      name_piece: 2
      phone: 1
      umbrella: 1
    quests:
      candle: active
      sellers_name: done
      your_name: active
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 26
        max_mp: 14
        attack: 8
        defense: 4
        speed: 9
        hp: 26
        mp: 14
        xp: 72
        level: 3
        worn: []
      haetae:
        max_hp: 40
        max_mp: 8
        attack: 9
        defense: 6
        speed: 3
        hp: 40
        mp: 8
        xp: 72
        level: 3
        worn: []
      hero:
        max_hp: 38
        max_mp: 10
        attack: 10
        defense: 4
        speed: 7
        hp: 38
        mp: 10
        xp: 72
        level: 3
        worn:
        - belt
    cheats: []
    achieved:
    - sunshower
  dice:
    state: 11980307007958233361
    increment: 12496553309261721735
  background: backroom
  portraits:
  - - chorong
    - null
  - - gumiho
    - null
  - - haetae
    - null
waiting: choice
line:
  name: []
  pieces:
  - - last_hand#17
    - []
entries:
- at: last_hand#0
  frames: []
  world:
    vars:
      alley_done: false
      appointed: false
      called_him: nothing
      excuse: work
      forgave: false
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      knows_age: false
      name: Nobody
      name_on: false
      pearl_done: false
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Jun
    gold: 49
    score: 0
    cheated: false
    visits:
      arrival: 1
      backroom: 1
      backroom.sandals: 1
      backroom.show_card: 1
      bouncer: 1
      bouncer.brother: 1
      bouncer.fight: 1
      bouncer.his_day: 1
      bouncer.toll: 1
      companions: 14
      constable: 1
      constable.fine: 1
      counter: 1
      counter.demand: 1
      den_door: 1
      drawers: 1
      drawers.follow: 1
      drawers.memo: 1
      drawers.second: 1
      drawers.third: 1
      drawers.top: 1
      fine: 2
      fox: 1
      fox.for_coins: 1
      fox.practise: 1
      fox_amused: 1
      fox_pays: 1
      fox_reads: 1
      lantern: 1
      last_hand: 1
      missed_bus: 1
      name_game: 1
      name_returned: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      passers_by: 2
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 4
      square.signpost: 4
      square.to_den: 1
      square.to_office: 1
      square.to_stalls: 2
      square.to_tent: 1
      square.to_umbrellas: 1
      square.two_oclock: 1
      stacks: 1
      tent: 1
      tent.kim: 1
      tent.money: 1
      umbrella_seller: 1
      umbrellas: 1
      umbrellas.back: 1
      umbrellas.changed: 1
      umbrellas.how_met: 1
      wax: 1
    items:
      belt: 1
      candle: 1
      name_piece: 2
      phone: 1
      umbrella: 1
    quests:
      candle: active
      sellers_name: done
      your_name: active
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 26
        max_mp: 14
        attack: 8
        defense: 4
        speed: 9
        hp: 26
        mp: 14
        xp: 72
        level: 3
        worn: []
      haetae:
        max_hp: 40
        max_mp: 8
        attack: 9
        defense: 6
        speed: 3
        hp: 40
        mp: 8
        xp: 72
        level: 3
        worn: []
      hero:
        max_hp: 38
        max_mp: 10
        attack: 10
        defense: 4
        speed: 7
        hp: 38
        mp: 10
        xp: 72
        level: 3
        worn:
        - belt
    cheats: []
    achieved:
    - sunshower
  dice:
    state: 11980307007958233361
    increment: 12496553309261721735
  background: backroom
  portraits:
  - - chorong
    - null
  - - gumiho
    - null
  - - haetae
    - null
checkpoint:
  at: bouncer#26
  frames: []
  world:
    vars:
      alley_done: false
      appointed: false
      called_him: nothing
      excuse: work
      forgave: false
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      knows_age: false
      name: Nobody
      name_on: false
      pearl_done: false
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Jun
    gold: 37
    score: 1
    cheated: false
    visits:
      arrival: 1
      bouncer: 1
      bouncer.brother: 1
      bouncer.fight: 1
      bouncer.his_day: 1
      bouncer.toll: 1
      companions: 12
      constable: 1
      constable.fine: 1
      counter: 1
      counter.demand: 1
      den_door: 1
      drawers: 1
      drawers.follow: 1
      drawers.memo: 1
      drawers.second: 1
      drawers.third: 1
      drawers.top: 1
      fine: 2
      lantern: 1
      missed_bus: 1
      name_game: 1
      name_returned: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      passers_by: 2
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 4
      square.signpost: 4
      square.to_den: 1
      square.to_office: 1
      square.to_stalls: 2
      square.to_tent: 1
      square.to_umbrellas: 1
      square.two_oclock: 1
      stacks: 1
      tent: 1
      tent.kim: 1
      tent.money: 1
      umbrella_seller: 1
      umbrellas: 1
      umbrellas.back: 1
      umbrellas.changed: 1
      umbrellas.how_met: 1
      wax: 1
    items:
      belt: 1
      card: 1
      name_piece: 1
      phone: 1
      umbrella: 1
    quests:
      candle: active
      sellers_name: done
      your_name: active
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 23
        max_mp: 12
        attack: 7
        defense: 3
        speed: 8
        hp: 23
        mp: 12
        xp: 36
        level: 2
        worn: []
      haetae:
        max_hp: 36
        max_mp: 7
        attack: 8
        defense: 5
        speed: 3
        hp: 36
        mp: 7
        xp: 36
        level: 2
        worn: []
      hero:
        max_hp: 34
        max_mp: 8
        attack: 9
        defense: 3
        speed: 6
        hp: 34
        mp: 8
        xp: 36
        level: 2
        worn:
        - belt
    cheats: []
    achieved: []
  dice:
    state: 11980307007958233361
    increment: 12496553309261721735
  background: den_door
  portraits:
  - - chorong
    - null
  - - tiger
    - null
  - - haetae
    - null
outlines:
  bouncer: B4fd0bfc1+58 Oa3740896 Lb8bc4a55 L1440d397 Lbb310b91 Lb20d219d L2989f15c L6a932da7 C11cde7e2+15 Bdfc635be+1 Lb4eee018 B4b8e3b53+3 L90c0984c L15b515fd L6073c26c B19ae545+5 O2b3d950b L28a0fa5f Lf2faf4ad L7ddfcd40 L19e2c6ac Bc4ef2a04+1 Lb06446b5 Bc16919d L4027a411 E35782eba S4ffee73c P3f59a104+27 Ba102aa2c+2 Laa48f593 Zd7757f5f Bf1376d93+9 C11cde7e2+7 Bea464d13+5 O2b3d950b Ec8467ca9 Lf3dd8547 Ld2b6ca28 O67e23af9 B308e76dd Zd7757f5f B6b0c14eb+2 L4851421e Zd7757f5f B8bfafe54+2 L329d9d43 Zd7757f5f Bf341e084+2 Le5295f7e Lb9bd9573 Bf3506d72+4 E4f5b5e2d L1b88014 L3592de8b E35782eba Eb53c335b Lfaa1aefd O6d50dd45 Zd7757f5f
  last_hand: B4fd0bfc1+56 I3bbca2+15 B2cf619c6+1 Lf35ce118 B16c81010+12 I3bbca2+5 B63276566+1 Ld6c9f89d B16c81010+2 Lf6b70209 L31521cc5 L96a1451f I3bbca2+4 B18dec614+1 L96ae8e94 B16c81010+1 L3f879333 L5216179d C11cde7e2+3 B436713e5 B3ae753b6+1 Of2277a63 P1b82efeb+21 Bf341e084+6 Lb6c12245 I3bbca2+3 B5a4f835+2 L36d062d8 Eac19fc4 Kd35ad443 Bf3506d72+11 Ia4a7a7fa+10 B2cf619c6+1 Ld134e0a B18dec614+4 O5418c110 Ef785afcc Lacacee9a L18bde560 B16c81010+2 L45881cba La72f61be Ba632c2f7+1 L5064ce O8d7e4826 I3bbca2+8 B5a4f835+7 L378bcff5 I3bbca2+5 Bf95ea8d7+4 C11cde7e2+3 B9537b8a5+1 K70217df Bb78cfc4d L1fdafd98 O45ab98d3 Zd7757f5f
checksum: xe5314c6a250da74d
