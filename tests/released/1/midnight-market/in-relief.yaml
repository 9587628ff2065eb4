format: 1
story: midnight-market
summary:
  place: Afterwards
  line: Your first act is to look into 1974. The umbrella seller's name goes back to him by internal post.
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418552
now:
  at: relief#13
  frames: []
  world:
    vars:
      alley_done: false
      appointed: true
      called_him: dragon
      excuse: work
      forgave: false
      gate_losses: 0
      has_shadow: false
      jar_chipped: false
      knows_age: false
      name: Jun
      name_on: true
      pearl_done: false
      sky_fell: false
      tipped_off: true
      took_message: false
      true_name: Jun
    gold: 121
    score: 1
    cheated: false
    visits:
      arrival: 1
      backroom: 1
      backroom.sandals: 1
      bouncer: 1
      bouncer.afraid: 1
      bouncer.fight: 1
      bouncer.introduce: 1
      called: 1
      called.by_chorong: 1
      companions: 21
      constable: 1
      constable.fine: 1
      counter: 1
      counter.dead: 1
      counter.demand: 1
      counter.tin: 1
      counter.which_clerk: 1
      den_door: 1
      drawers: 1
      drawers.follow: 1
      drawers.memo: 1
      drawers.third: 1
      drawers.top: 1
      fine: 1
      fox: 1
      fox.business: 1
      fox.for_coins: 1
      fox_beaten: 1
      fox_pays: 1
      hoard: 1
      hoard.which_foot: 1
      lantern: 1
      last_gate: 1
      last_gate.desk: 1
      last_gate.serve: 1
      last_hand: 1
      last_hand.deal: 1
      last_hand.no_game: 1
      last_light: 1
      last_star: 1
      last_star.enough: 1
      leap: 1
      loose_ends: 1
      lunch_hour: 1
      lunch_hour.sure: 1
      lunch_hour.take_desk: 1
      mending: 1
      mending.carry: 1
      missed_bus: 1
      name_game: 1
      nursery: 1
      nursery.scold: 1
      nursery.warm: 1
      own_file: 1
      own_file.earliest: 1
      own_file.latest: 1
      own_file.recent: 1
      own_file.refile: 1
      own_file.stand: 1
      passers_by: 1
      queue: 1
      queue.door: 1
      queue.front: 1
      queue.neighbour: 1
      queue.not_sure: 1
      queue.plant: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.refuse: 1
      relief: 1
      report: 1
      ring: 1
      ring.left_leg: 1
      ring.withhold: 1
      serpent: 1
      serpent.swim: 1
      square: 5
      square.four_oclock: 1
      square.signpost: 5
      square.to_den: 1
      square.to_gate: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_stall: 1
      square.to_stalls: 1
      square.two_oclock: 1
      stacks: 1
      statement: 1
      statement.appoint: 1
      supper: 1
      toad: 1
      toad.back: 1
      toad.order: 1
      toad.rest: 2
      toad.shop: 1
      toad.supper: 1
      umbrella_seller: 1
      voice_message: 1
      wax: 1
      windward: 1
    items:
      belt: 1
      card: 1
      persimmon: 1
      phone: 1
      radish_water: 1
      red_beans: 1
      sikhye: 3
      slipper: 1
      soup: 1
      star: 2
    quests:
      candle: failed
      runaway_jar: failed
      sellers_name: failed
      your_name: done
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 32
        max_mp: 18
        attack: 14
        defense: 6
        speed: 11
        hp: 32
        mp: 18
        xp: 252
        level: 5
        worn: []
      haetae:
        max_hp: 52
        max_mp: 10
        attack: 15
        defense: 8
        speed: 3
        hp: 52
        mp: 10
        xp: 252
        level: 5
        worn: []
      hero:
        max_hp: 46
        max_mp: 14
        attack: 16
        defense: 6
        speed: 9
        hp: 46
        mp: 14
        xp: 252
        level: 5
        worn:
        - belt
    cheats: []
    achieved:
    - stargazer
    - best_foot
    - outfoxed
    - dried_fruit
    - right_drawer
    - sworn_in
    - champion
  dice:
    state: 13434296243145354431
    increment: 12496553309261721735
  background: epilogue
  portraits:
  - null
  - null
  - null
waiting: choice
line:
  name: []
  pieces:
  - - relief#12
    - []
entries:
- at: relief#0
  frames: []
  world:
    vars:
      alley_done: false
      appointed: true
      called_him: dragon
      excuse: work
      forgave: false
      gate_losses: 0
      has_shadow: false
      jar_chipped: false
      knows_age: false
      name: Nobody
      name_on: false
      pearl_done: false
      sky_fell: false
      tipped_off: true
      took_message: false
      true_name: Jun
    gold: 121
    score: 1
    cheated: false
    visits:
      arrival: 1
      backroom: 1
      backroom.sandals: 1
      bouncer: 1
      bouncer.afraid: 1
      bouncer.fight: 1
      bouncer.introduce: 1
      companions: 21
      constable: 1
      constable.fine: 1
      counter: 1
      counter.dead: 1
      counter.demand: 1
      counter.tin: 1
      counter.which_clerk: 1
      den_door: 1
      drawers: 1
      drawers.follow: 1
      drawers.memo: 1
      drawers.third: 1
      drawers.top: 1
      fine: 1
      fox: 1
      fox.business: 1
      fox.for_coins: 1
      fox_beaten: 1
      fox_pays: 1
      hoard: 1
      hoard.which_foot: 1
      lantern: 1
      last_gate: 1
      last_gate.desk: 1
      last_gate.serve: 1
      last_hand: 1
      last_hand.deal: 1
      last_hand.no_game: 1
      last_star: 1
      last_star.enough: 1
      leap: 1
      lunch_hour: 1
      lunch_hour.sure: 1
      lunch_hour.take_desk: 1
      mending: 1
      mending.carry: 1
      missed_bus: 1
      name_game: 1
      nursery: 1
      nursery.scold: 1
      nursery.warm: 1
      own_file: 1
      own_file.earliest: 1
      own_file.latest: 1
      own_file.recent: 1
      own_file.refile: 1
      own_file.stand: 1
      passers_by: 1
      queue: 1
      queue.door: 1
      queue.front: 1
      queue.neighbour: 1
      queue.not_sure: 1
      queue.plant: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.refuse: 1
      relief: 1
      report: 1
      ring: 1
      ring.left_leg: 1
      ring.withhold: 1
      serpent: 1
      serpent.swim: 1
      square: 5
      square.four_oclock: 1
      square.signpost: 5
      square.to_den: 1
      square.to_gate: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_stall: 1
      square.to_stalls: 1
      square.two_oclock: 1
      stacks: 1
      statement: 1
      statement.appoint: 1
      supper: 1
      toad: 1
      toad.back: 1
      toad.order: 1
      toad.rest: 2
      toad.shop: 1
      toad.supper: 1
      umbrella_seller: 1
      voice_message: 1
      wax: 1
      windward: 1
    items:
      belt: 1
      card: 1
      persimmon: 1
      phone: 1
      radish_water: 1
      red_beans: 1
      sikhye: 3
      slipper: 1
      soup: 1
      star: 2
      whole_name: 1
    quests:
      candle: active
      runaway_jar: failed
      sellers_name: failed
      your_name: active
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 32
        max_mp: 18
        attack: 14
        defense: 6
        speed: 11
        hp: 32
        mp: 18
        xp: 252
        level: 5
        worn: []
      haetae:
        max_hp: 52
        max_mp: 10
        attack: 15
        defense: 8
        speed: 3
        hp: 52
        mp: 10
        xp: 252
        level: 5
        worn: []
      hero:
        max_hp: 46
        max_mp: 14
        attack: 16
        defense: 6
        speed: 9
        hp: 46
        mp: 14
        xp: 252
        level: 5
        worn:
        - belt
    cheats: []
    achieved:
    - stargazer
    - best_foot
    - outfoxed
    - dried_fruit
    - right_drawer
    - sworn_in
    - champion
  dice:
    state: 13434296243145354431
    increment: 12496553309261721735
  background: gate
  portraits:
  - - chorong
    - null
  - - clerk
    - null
  - - haetae
    - null
checkpoint:
  at: ring#34
  frames: []
  world:
    vars:
      alley_done: false
      appointed: true
      called_him: dragon
      excuse: work
      forgave: false
      gate_losses: 0
      has_shadow: false
      jar_chipped: false
      knows_age: false
      name: Nobody
      name_on: false
      pearl_done: false
      sky_fell: false
      tipped_off: true
      took_message: false
      true_name: Jun
    gold: 121
    score: 1
    cheated: false
    visits:
      arrival: 1
      backroom: 1
      backroom.sandals: 1
      bouncer: 1
      bouncer.afraid: 1
      bouncer.fight: 1
      bouncer.introduce: 1
      companions: 20
      constable: 1
      constable.fine: 1
      counter: 1
      counter.dead: 1
      counter.demand: 1
      counter.tin: 1
      counter.which_clerk: 1
      den_door: 1
      drawers: 1
      drawers.follow: 1
      drawers.memo: 1
      drawers.third: 1
      drawers.top: 1
      fine: 1
      fox: 1
      fox.business: 1
      fox.for_coins: 1
      fox_beaten: 1
      fox_pays: 1
      hoard: 1
      hoard.which_foot: 1
      lantern: 1
      last_hand: 1
      last_hand.deal: 1
      last_hand.no_game: 1
      last_star: 1
      last_star.enough: 1
      leap: 1
      missed_bus: 1
      name_game: 1
      nursery: 1
      nursery.scold: 1
      nursery.warm: 1
      own_file: 1
      own_file.earliest: 1
      own_file.latest: 1
      own_file.recent: 1
      own_file.refile: 1
      own_file.stand: 1
      passers_by: 1
      queue: 1
      queue.door: 1
      queue.front: 1
      queue.neighbour: 1
      queue.not_sure: 1
      queue.plant: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.refuse: 1
      report: 1
      ring: 1
      ring.withhold: 1
      serpent: 1
      serpent.swim: 1
      square: 5
      square.four_oclock: 1
      square.signpost: 5
      square.to_den: 1
      square.to_gate: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_stall: 1
      square.to_stalls: 1
      square.two_oclock: 1
      stacks: 1
      statement: 1
      statement.appoint: 1
      supper: 1
      toad: 1
      toad.back: 1
      toad.order: 1
      toad.rest: 2
      toad.shop: 1
      toad.supper: 1
      umbrella_seller: 1
      voice_message: 1
      wax: 1
      windward: 1
    items:
      belt: 1
      card: 1
      lunchbox: 1
      name_piece: 3
      persimmon: 1
      phone: 1
      radish_water: 1
      red_beans: 1
      sikhye: 3
      slipper: 1
      soup: 1
      star: 2
    quests:
      candle: active
      runaway_jar: active
      sellers_name: active
      your_name: active
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 29
        max_mp: 16
        attack: 9
        defense: 5
        speed: 10
        hp: 29
        mp: 16
        xp: 192
        level: 4
        worn: []
      haetae:
        max_hp: 48
        max_mp: 9
        attack: 10
        defense: 7
        speed: 3
        hp: 48
        mp: 9
        xp: 192
        level: 4
        worn: []
      hero:
        max_hp: 42
        max_mp: 12
        attack: 11
        defense: 5
        speed: 8
        hp: 42
        mp: 12
        xp: 192
        level: 4
        worn:
        - belt
    cheats: []
    achieved:
    - stargazer
    - best_foot
    - outfoxed
    - dried_fruit
    - right_drawer
    - sworn_in
  dice:
    state: 13434296243145354431
    increment: 12496553309261721735
  background: ring
  portraits:
  - - chorong
    - null
  - - dokkaebi
    - null
  - - haetae
    - null
outlines:
  relief: B4fd0bfc1+30 Leffbb7e8 Lb5131709 K1e9983a2 Lf17ec6e9 O53818612 K662a79f7 Kbc8c5632 I3bbca2+4 Bf31197cd+1 L4ec3bcac B16c81010+1 Ld535ed5e C11cde7e2+4 B48002de3+1 L60dc0e09 Bbbd48a16+1 L60da2751 Lda09a407 L576d0e23 Of2ee8a1f Lb79259bd L69c993da C11cde7e2+1 B27d211 Ld42b0f50 Lde23c807 L8bb43980 Lbfc66bc4 Ofa513533 Zd7757f5f
  ring: B4fd0bfc1+80 Of2d28b12 L921641b8 Ld9b645fa K29f46c4b I3bbca2+8 Bf95ea8d7+7 O19740770 L2e1deb13 C11cde7e2+4 Bb79cbd49+1 K70217df B699f33ea+1 L4fbda50f L1753555b O2b3d950b Oba4e3131 L4b7522ac L76fc8773 Ia4a7a7fa+4 B7c964c2+1 L3da02f38 B58a59ed+1 Lf0ae1f83 C11cde7e2+6 B265af289+2 L31a6dbef L3155cd6f B8fe82129+2 L954daeb9 L290189b4 Lf5db9174 La6bd3b66 E35782eba S4ffee73c P59548d16+31 Ba102aa2c+13 Lf83a418b Ld1138ba8 C11cde7e2+9 Bc515b406+1 L2d16f84 B979e3845+4 O2b3d950b E2c13168d Lc6c01ec8 Lc3a06bbe Bdd0bb3f0+1 L43b68d0b Zd7757f5f B53e50a08+2 L7e3b2bf2 Zd7757f5f B9af7bbbe+2 L8189de90 Zd7757f5f Bf341e084+4 O2b3d950b O4b0c0a56 Lefbc9ba4 Lf3b3d193 Bf3506d72+5 O2b3d950b Ecd043168 L4213e9c5 La68322eb E35782eba I3bbca2+11 Bebbf6316+10 L72b491fa L6a0e8bc5 C11cde7e2+6 B45fb02af+2 L1a35a294 Lcf70b1f1 B5b8d9f02+2 L4cf35d84 L5939f3f6 Lcbaaad9a O24b153b4 Zd7757f5f
checksum: x4d8cb3a0d13ff88a
