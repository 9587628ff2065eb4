format: 1
story: midnight-market
summary:
  place: The last gate
  line: He has not taken his eyes off it. The rice doll is looking out of his sleeve.
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418352
now:
  at: lunch_hour#6
  frames: []
  world:
    vars:
      alley_done: false
      appointed: false
      called_him: snake
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      knows_age: true
      name: Mina
      name_on: true
      pearl_done: true
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Mina
    gold: 84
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
      called.by_haetae: 1
      companions: 27
      constable: 1
      counter: 1
      counter.demand: 1
      den_door: 1
      drawers: 1
      drawers.bottom: 1
      drawers.follow: 1
      drawers.memo: 1
      drawers.third: 1
      drawers.top: 1
      fine: 2
      fox: 1
      fox.business: 1
      fox.for_coins: 1
      fox_collects: 1
      fox_pays: 1
      fox_reads: 1
      hoard: 1
      hoard.which_foot: 1
      lantern: 1
      last_gate: 1
      last_gate.desk: 1
      last_gate.serve: 1
      last_hand: 1
      last_hand.deal: 1
      last_hand.news: 1
      last_hand.no_game: 1
      last_star: 1
      last_star.dive: 1
      leap: 1
      lunch_hour: 1
      mending: 1
      mending.wear: 1
      missed_bus: 1
      name_game: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      passers_by: 3
      posts: 1
      posts.flatter: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.refuse: 1
      report: 1
      ring: 1
      ring.left_leg: 1
      second_hand: 1
      second_hand.dung: 1
      serpent: 1
      serpent.swim: 1
      shadow_back: 1
      square: 8
      square.four_oclock: 1
      square.signpost: 8
      square.to_den: 1
      square.to_gate: 1
      square.to_office: 1
      square.to_pedlar: 1
      square.to_pond: 1
      square.to_posts: 1
      square.to_stall: 1
      square.to_stalls: 4
      square.to_tent: 1
      square.two_oclock: 1
      stacks: 1
      statement: 1
      tent: 1
      tent.scared_of_him: 1
      toad: 1
      toad.back: 1
      toad.order: 1
      umbrella_seller: 1
      voice_message: 1
      wax: 1
      windward: 1
    items:
      belt: 1
      candle: 1
      persimmon: 1
      phone: 1
      radish_water: 1
      scarf: 1
      slipper: 1
      star: 2
    quests:
      candle: active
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
        xp: 212
        level: 5
        worn: []
      haetae:
        max_hp: 48
        max_mp: 10
        attack: 15
        defense: 8
        speed: 3
        hp: 48
        mp: 10
        xp: 212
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
        xp: 212
        level: 5
        worn:
        - belt
    cheats: []
    achieved:
    - stargazer
    - deep_end
    - best_foot
    - dried_fruit
    - sunshower
    - right_drawer
    - champion
  dice:
    state: 11473969327405727257
    increment: 12496553309261721735
  background: gate
  portraits:
  - - chorong
    - null
  - - clerk
    - null
  - - haetae
    - null
waiting: choice
line:
  name: []
  pieces:
  - - lunch_hour#5
    - []
entries:
- at: lunch_hour#0
  frames: []
  world:
    vars:
      alley_done: false
      appointed: false
      called_him: snake
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      knows_age: true
      name: Mina
      name_on: true
      pearl_done: true
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Mina
    gold: 84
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
      called.by_haetae: 1
      companions: 27
      constable: 1
      counter: 1
      counter.demand: 1
      den_door: 1
      drawers: 1
      drawers.bottom: 1
      drawers.follow: 1
      drawers.memo: 1
      drawers.third: 1
      drawers.top: 1
      fine: 2
      fox: 1
      fox.business: 1
      fox.for_coins: 1
      fox_collects: 1
      fox_pays: 1
      fox_reads: 1
      hoard: 1
      hoard.which_foot: 1
      lantern: 1
      last_gate: 1
      last_gate.desk: 1
      last_gate.serve: 1
      last_hand: 1
      last_hand.deal: 1
      last_hand.news: 1
      last_hand.no_game: 1
      last_star: 1
      last_star.dive: 1
      leap: 1
      lunch_hour: 1
      mending: 1
      mending.wear: 1
      missed_bus: 1
      name_game: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      passers_by: 3
      posts: 1
      posts.flatter: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.refuse: 1
      report: 1
      ring: 1
      ring.left_leg: 1
      second_hand: 1
      second_hand.dung: 1
      serpent: 1
      serpent.swim: 1
      shadow_back: 1
      square: 8
      square.four_oclock: 1
      square.signpost: 8
      square.to_den: 1
      square.to_gate: 1
      square.to_office: 1
      square.to_pedlar: 1
      square.to_pond: 1
      square.to_posts: 1
      square.to_stall: 1
      square.to_stalls: 4
      square.to_tent: 1
      square.two_oclock: 1
      stacks: 1
      statement: 1
      tent: 1
      tent.scared_of_him: 1
      toad: 1
      toad.back: 1
      toad.order: 1
      umbrella_seller: 1
      voice_message: 1
      wax: 1
      windward: 1
    items:
      belt: 1
      candle: 1
      lunchbox: 1
      persimmon: 1
      phone: 1
      radish_water: 1
      scarf: 1
      slipper: 1
      star: 2
    quests:
      candle: active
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
        xp: 212
        level: 5
        worn: []
      haetae:
        max_hp: 48
        max_mp: 10
        attack: 15
        defense: 8
        speed: 3
        hp: 48
        mp: 10
        xp: 212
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
        xp: 212
        level: 5
        worn:
        - belt
    cheats: []
    achieved:
    - stargazer
    - deep_end
    - best_foot
    - dried_fruit
    - sunshower
    - right_drawer
    - champion
  dice:
    state: 11473969327405727257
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
      appointed: false
      called_him: snake
      excuse: friend
      forgave: true
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      knows_age: true
      name: Nobody
      name_on: false
      pearl_done: true
      sky_fell: false
      tipped_off: false
      took_message: true
      true_name: Mina
    gold: 84
    score: -6
    cheated: false
    visits:
      arrival: 1
      backroom: 1
      backroom.sandals: 1
      bouncer: 1
      bouncer.afraid: 1
      bouncer.fight: 1
      bouncer.introduce: 1
      companions: 26
      constable: 1
      counter: 1
      counter.demand: 1
      den_door: 1
      drawers: 1
      drawers.bottom: 1
      drawers.follow: 1
      drawers.memo: 1
      drawers.third: 1
      drawers.top: 1
      fine: 2
      fox: 1
      fox.business: 1
      fox.for_coins: 1
      fox_collects: 1
      fox_pays: 1
      fox_reads: 1
      hoard: 1
      hoard.which_foot: 1
      lantern: 1
      last_hand: 1
      last_hand.deal: 1
      last_hand.news: 1
      last_hand.no_game: 1
      last_star: 1
      last_star.dive: 1
      leap: 1
      missed_bus: 1
      name_game: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      passers_by: 3
      posts: 1
      posts.flatter: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.refuse: 1
      report: 1
      ring: 1
      second_hand: 1
      second_hand.dung: 1
      serpent: 1
      serpent.swim: 1
      shadow_back: 1
      square: 8
      square.four_oclock: 1
      square.signpost: 8
      square.to_den: 1
      square.to_gate: 1
      square.to_office: 1
      square.to_pedlar: 1
      square.to_pond: 1
      square.to_posts: 1
      square.to_stall: 1
      square.to_stalls: 4
      square.to_tent: 1
      square.two_oclock: 1
      stacks: 1
      statement: 1
      tent: 1
      tent.scared_of_him: 1
      toad: 1
      toad.back: 1
      toad.order: 1
      umbrella_seller: 1
      voice_message: 1
      wax: 1
      windward: 1
    items:
      belt: 1
      candle: 1
      lunchbox: 1
      name_piece: 3
      persimmon: 1
      phone: 1
      radish_water: 1
      scarf: 1
      slipper: 1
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
        xp: 152
        level: 4
        worn: []
      haetae:
        max_hp: 44
        max_mp: 9
        attack: 10
        defense: 7
        speed: 3
        hp: 44
        mp: 9
        xp: 152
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
        xp: 152
        level: 4
        worn:
        - belt
    cheats: []
    achieved:
    - stargazer
    - deep_end
    - best_foot
    - dried_fruit
    - sunshower
    - right_drawer
  dice:
    state: 11473969327405727257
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
  lunch_hour: B4fd0bfc1+16 Ef16ed8db Ld9586e8e L2606c458 L2dec3c81 L14caf42e C11cde7e2+9 B1c027f90+1 O9bc5d225 B56a997a+6 L6ecd8d1c C11cde7e2+4 Bfa4bbf19+1 Oe6f9de81 Ba040bb7e+1 O9bc5d225 Zd7757f5f
  ring: B4fd0bfc1+80 Of2d28b12 L921641b8 Ld9b645fa K29f46c4b I3bbca2+8 Bf95ea8d7+7 O19740770 L2e1deb13 C11cde7e2+4 Bb79cbd49+1 K70217df B699f33ea+1 L4fbda50f L1753555b O2b3d950b Oba4e3131 L4b7522ac L76fc8773 Ia4a7a7fa+4 B7c964c2+1 L3da02f38 B58a59ed+1 Lf0ae1f83 C11cde7e2+6 B265af289+2 L31a6dbef L3155cd6f B8fe82129+2 L954daeb9 L290189b4 Lf5db9174 La6bd3b66 E35782eba S4ffee73c P59548d16+31 Ba102aa2c+13 Lf83a418b Ld1138ba8 C11cde7e2+9 Bc515b406+1 L2d16f84 B979e3845+4 O2b3d950b E2c13168d Lc6c01ec8 Lc3a06bbe Bdd0bb3f0+1 L43b68d0b Zd7757f5f B53e50a08+2 L7e3b2bf2 Zd7757f5f B9af7bbbe+2 L8189de90 Zd7757f5f Bf341e084+4 O2b3d950b O4b0c0a56 Lefbc9ba4 Lf3b3d193 Bf3506d72+5 O2b3d950b Ecd043168 L4213e9c5 La68322eb E35782eba I3bbca2+11 Bebbf6316+10 L72b491fa L6a0e8bc5 C11cde7e2+6 B45fb02af+2 L1a35a294 Lcf70b1f1 B5b8d9f02+2 L4cf35d84 L5939f3f6 Lcbaaad9a O24b153b4 Zd7757f5f
checksum: x4794caeba91bcf14
