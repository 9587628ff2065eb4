format: 1
story: midnight-market
summary:
  place: The imugi's pond
  line: 'Imugi: Or there is that small square star in your pocket. But I expect you are attached to it.'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418277
now:
  at: last_star#5
  frames:
  - at: serpent#40
  world:
    vars:
      alley_done: false
      appointed: true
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
    gold: 62
    score: 1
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
      burrow: 1
      burrow.back: 1
      burrow.unwell: 1
      companions: 24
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
      hoard: 1
      lantern: 1
      last_hand: 1
      last_hand.deal: 1
      last_hand.no_game: 1
      last_star: 1
      leap: 1
      missed_bus: 1
      name_game: 1
      name_returned: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      passers_by: 4
      posts: 1
      posts.describe: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.wade: 1
      serpent: 1
      serpent.by_hand: 1
      serpent.swim: 1
      square: 7
      square.four_oclock: 1
      square.signpost: 7
      square.to_burrow: 1
      square.to_den: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_posts: 1
      square.to_stalls: 4
      square.to_tent: 1
      square.to_umbrellas: 1
      square.two_oclock: 1
      stacks: 1
      statement: 1
      statement.appoint: 1
      tent: 1
      tent.kim: 1
      tent.money: 1
      umbrella_seller: 1
      umbrellas: 1
      umbrellas.back: 1
      umbrellas.changed: 1
      umbrellas.how_met: 1
      voice_message: 1
      wax: 1
    items:
      belt: 1
      candle: 1
      name_piece: 2
      phone: 1
      slipper: 1
      star: 2
      umbrella: 1
    quests:
      candle: active
      liver: active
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
        xp: 108
        level: 3
        worn: []
      haetae:
        max_hp: 44
        max_mp: 8
        attack: 9
        defense: 6
        speed: 3
        hp: 44
        mp: 8
        xp: 108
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
        xp: 108
        level: 3
        worn:
        - belt
    cheats: []
    achieved:
    - sunshower
    - sworn_in
  dice:
    state: 13733330760652001050
    increment: 12496553309261721735
  background: pond
  portraits:
  - - chorong
    - null
  - - imugi
    - null
  - - haetae
    - null
waiting: choice
line:
  name: []
  pieces:
  - - last_star#4
    - []
entries:
- at: serpent#0
  frames: []
  world:
    vars:
      alley_done: false
      appointed: true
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
    score: 1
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
      burrow: 1
      burrow.back: 1
      burrow.unwell: 1
      companions: 20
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
      last_hand.deal: 1
      last_hand.no_game: 1
      missed_bus: 1
      name_game: 1
      name_returned: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      passers_by: 4
      posts: 1
      posts.describe: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.wade: 1
      serpent: 1
      square: 7
      square.four_oclock: 1
      square.signpost: 7
      square.to_burrow: 1
      square.to_den: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_posts: 1
      square.to_stalls: 4
      square.to_tent: 1
      square.to_umbrellas: 1
      square.two_oclock: 1
      stacks: 1
      statement: 1
      statement.appoint: 1
      tent: 1
      tent.kim: 1
      tent.money: 1
      umbrella_seller: 1
      umbrellas: 1
      umbrellas.back: 1
      umbrellas.changed: 1
      umbrellas.how_met: 1
      voice_message: 1
      wax: 1
    items:
      belt: 1
      candle: 1
      name_piece: 2
      phone: 1
      umbrella: 1
    quests:
      candle: active
      liver: active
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
        max_hp: 44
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
        hp: 33
        mp: 10
        xp: 72
        level: 3
        worn:
        - belt
    cheats: []
    achieved:
    - sunshower
    - sworn_in
  dice:
    state: 10756835375603220597
    increment: 12496553309261721735
  background: reeds
  portraits:
  - - chorong
    - null
  - null
  - - haetae
    - null
- at: last_star#0
  frames:
  - at: serpent#40
  world:
    vars:
      alley_done: false
      appointed: true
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
    gold: 62
    score: 1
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
      burrow: 1
      burrow.back: 1
      burrow.unwell: 1
      companions: 24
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
      hoard: 1
      lantern: 1
      last_hand: 1
      last_hand.deal: 1
      last_hand.no_game: 1
      last_star: 1
      leap: 1
      missed_bus: 1
      name_game: 1
      name_returned: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      passers_by: 4
      posts: 1
      posts.describe: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.wade: 1
      serpent: 1
      serpent.by_hand: 1
      serpent.swim: 1
      square: 7
      square.four_oclock: 1
      square.signpost: 7
      square.to_burrow: 1
      square.to_den: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_posts: 1
      square.to_stalls: 4
      square.to_tent: 1
      square.to_umbrellas: 1
      square.two_oclock: 1
      stacks: 1
      statement: 1
      statement.appoint: 1
      tent: 1
      tent.kim: 1
      tent.money: 1
      umbrella_seller: 1
      umbrellas: 1
      umbrellas.back: 1
      umbrellas.changed: 1
      umbrellas.how_met: 1
      voice_message: 1
      wax: 1
    items:
      belt: 1
      candle: 1
      name_piece: 2
      phone: 1
      slipper: 1
      star: 2
      umbrella: 1
    quests:
      candle: active
      liver: active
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
        xp: 108
        level: 3
        worn: []
      haetae:
        max_hp: 44
        max_mp: 8
        attack: 9
        defense: 6
        speed: 3
        hp: 44
        mp: 8
        xp: 108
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
        xp: 108
        level: 3
        worn:
        - belt
    cheats: []
    achieved:
    - sunshower
    - sworn_in
  dice:
    state: 13733330760652001050
    increment: 12496553309261721735
  background: pond
  portraits:
  - - chorong
    - null
  - - imugi
    - null
  - - haetae
    - null
checkpoint:
  at: hoard#18
  frames:
  - at: serpent#36
  world:
    vars:
      alley_done: false
      appointed: true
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
    gold: 46
    score: 8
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
      burrow: 1
      burrow.back: 1
      burrow.unwell: 1
      companions: 23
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
      hoard: 1
      lantern: 1
      last_hand: 1
      last_hand.deal: 1
      last_hand.no_game: 1
      leap: 1
      missed_bus: 1
      name_game: 1
      name_returned: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      passers_by: 4
      posts: 1
      posts.describe: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.wade: 1
      serpent: 1
      serpent.by_hand: 1
      serpent.swim: 1
      square: 7
      square.four_oclock: 1
      square.signpost: 7
      square.to_burrow: 1
      square.to_den: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_posts: 1
      square.to_stalls: 4
      square.to_tent: 1
      square.to_umbrellas: 1
      square.two_oclock: 1
      stacks: 1
      statement: 1
      statement.appoint: 1
      tent: 1
      tent.kim: 1
      tent.money: 1
      umbrella_seller: 1
      umbrellas: 1
      umbrellas.back: 1
      umbrellas.changed: 1
      umbrellas.how_met: 1
      voice_message: 1
      wax: 1
    items:
      belt: 1
      candle: 1
      name_piece: 2
      phone: 1
      star: 2
      umbrella: 1
    quests:
      candle: active
      liver: active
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
        max_hp: 44
        max_mp: 8
        attack: 9
        defense: 6
        speed: 3
        hp: 44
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
    - sworn_in
  dice:
    state: 13434296243145354431
    increment: 12496553309261721735
  background: reeds
  portraits:
  - - chorong
    - null
  - - centipede
    - null
  - - haetae
    - null
outlines:
  hoard: B4fd0bfc1+52 Oc96c5b77 K29f46c4b Obd9d4c55 L7b80ec66 Lf319e4d8 C11cde7e2+4 B5ee6e0f9+1 L19835564 B3ce39309+1 Lb69a05e7 L595293ed L4efea0a2 Lcd932c88 L86aba236 Ld6c57fc1 Lebca929d E35782eba S4ffee73c P60bea89e+30 Ba102aa2c+13 Lc5fe3513 C11cde7e2+10 Ba66dbf46+1 Le2b459d2 Bc00a33d7+5 L8936f30f O2b3d950b E2c10ee66 L74f12d8f O2ee26d81 B9b5607cf+1 L2a0f366e Zd7757f5f B6b0c14eb+2 Lb038ad34 Zd7757f5f B8bfafe54+2 Lacd6ea55 Zd7757f5f Bf341e084+3 Lced3fc8a L901be98f L64e6b79d Bf3506d72+5 E4f5b5e2d Lad3715f2 Ldeecb011 Le84628a3 E35782eba Eaa137ff5 L521db1a2 Zd7757f5f
  last_star: B4fd0bfc1+30 Ld9959519 L39f5bf27 L94a60c03 L7ac2b5d1 C11cde7e2+24 Ba683fec1+11 Pa5ac08aa+10 Bf341e084+6 E710a46c3 Oc5322c9a O5418c110 Lcdc7b00b L90cebf8d Oc7d6df17 Bf3506d72+2 Ed67e4294 L68d1682c Bf9a905bb+9 E304a2478 E710a46c3 Lf4a30b6c La101774a I3bbca2+4 B6a2fd00d+3 Lff7a0b9e K66f407d9 Lead03db6 Be85820ec+1 Lffa7d196 Zd7757f5f
  serpent: B4fd0bfc1+62 O94236d76 Lbf0b490e K29f46c4b Od53c23bf L239c1a4 L8cb46e35 C11cde7e2+4 B36d3048d+1 Lc209476d Bb20629ee+1 L557ab89a L6dbf3cfa L2e0bd168 L9306ad84 Oc22a7a51 Pa8263840+18 Bf341e084+8 I3bbca2+5 B33267011+1 L135c6bad B16c81010+2 L3b67ce0f Oe8b5a1f L947ae757 Ee2376f25 Bf3506d72+8 O2b3d950b Lb76e8a8b C11cde7e2+5 Bf7a0b60c+1 O313da3cd Ba7d506f2+2 E4f5258ba L2fff1963 Kd6790757 K9105eadb O94236d76 K29f46c4b Od53c23bf Kb0054e4f Ef429c1e8 Lea3b7d07 Lfa8fb217 L75ac2ed2 C11cde7e2+10 Bfbbe9a6+3 Eeed06ec3 Lb54757d5 Labe9b1b4 Be151342d+3 E3276dac4 O2b3d950b Le1b0759b B16c81010+1 L9819b535 I3bbca2+4 Bf749df4b+1 L6baa16e7 B16c81010+1 L3d2f06f3 O45ab98d3 Zd7757f5f
checksum: xb31ed8c6f83cd332
