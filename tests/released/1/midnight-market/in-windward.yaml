format: 1
story: midnight-market
summary:
  place: The market square
  line: 'Haetae: Like toast. It has been a very long shift.'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418830
now:
  at: windward#11
  frames:
  - at: square#5
  world:
    vars:
      alley_done: false
      appointed: true
      called_him: dragon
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
      companions: 25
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
      last_star.enough: 1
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
      square: 8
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
      windward: 1
    items:
      belt: 1
      candle: 1
      name_piece: 3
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
  background: market
  portraits:
  - - chorong
    - null
  - null
  - - haetae
    - null
waiting: choice
line:
  name: []
  pieces:
  - - windward#10
    - []
entries:
- at: square#0
  frames: []
  world:
    vars:
      alley_done: false
      appointed: true
      called_him: dragon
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
      last_star.enough: 1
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
      square: 8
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
      name_piece: 3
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
  background: market
  portraits:
  - null
  - null
  - null
- at: windward#0
  frames:
  - at: square#5
  world:
    vars:
      alley_done: false
      appointed: true
      called_him: dragon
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
      last_star.enough: 1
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
      square: 8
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
      windward: 1
    items:
      belt: 1
      candle: 1
      name_piece: 3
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
  background: market
  portraits:
  - null
  - null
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
  serpent: B4fd0bfc1+62 O94236d76 Lbf0b490e K29f46c4b Od53c23bf L239c1a4 L8cb46e35 C11cde7e2+4 B36d3048d+1 Lc209476d Bb20629ee+1 L557ab89a L6dbf3cfa L2e0bd168 L9306ad84 Oc22a7a51 Pa8263840+18 Bf341e084+8 I3bbca2+5 B33267011+1 L135c6bad B16c81010+2 L3b67ce0f Oe8b5a1f L947ae757 Ee2376f25 Bf3506d72+8 O2b3d950b Lb76e8a8b C11cde7e2+5 Bf7a0b60c+1 O313da3cd Ba7d506f2+2 E4f5258ba L2fff1963 Kd6790757 K9105eadb O94236d76 K29f46c4b Od53c23bf Kb0054e4f Ef429c1e8 Lea3b7d07 Lfa8fb217 L75ac2ed2 C11cde7e2+10 Bfbbe9a6+3 Eeed06ec3 Lb54757d5 Labe9b1b4 Be151342d+3 E3276dac4 O2b3d950b Le1b0759b B16c81010+1 L9819b535 I3bbca2+4 Bf749df4b+1 L6baa16e7 B16c81010+1 L3d2f06f3 O45ab98d3 Zd7757f5f
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
  windward: B4fd0bfc1+17 Oe7ec68ed K29f46c4b L9e4aec68 Lfb9a2bfe La365da89 L7d88c25f O2b3d950b L5e63fa21 L9d777e6c L533f723a C11cde7e2+4 B42e5156e+1 L6697675c B4268705b+1 Le2336b83 L8dccc8fa Zd7757f5f
checksum: x60a8775f77b1fd26
