format: 1
story: midnight-market
summary:
  place: The last gate
  line: Tic-tac-toe
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418218
now:
  at: last_gate#52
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
      name: Jun
      name_on: true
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
      called: 1
      called.by_mum: 1
      closing_time: 1
      closing_time.pancake: 1
      closing_time.with_tiger: 1
      companions: 30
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
      last_gate: 1
      last_gate.challenge: 1
      last_gate.desk: 1
      last_gate.match: 1
      last_hand: 1
      last_hand.deal: 1
      last_hand.no_game: 1
      last_star: 1
      last_star.enough: 1
      leap: 1
      mending: 1
      mending.wear: 1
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
      report: 1
      ring: 1
      ring.held_up: 1
      ring.left_leg: 1
      serpent: 1
      serpent.by_hand: 1
      serpent.swim: 1
      square: 9
      square.four_oclock: 1
      square.signpost: 9
      square.to_burrow: 1
      square.to_den: 1
      square.to_gate: 1
      square.to_griddle: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_posts: 1
      square.to_stalls: 5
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
      phone: 1
      slipper: 1
      star: 2
      umbrella: 1
    quests:
      candle: active
      liver: failed
      sellers_name: done
      your_name: done
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 29
        max_mp: 16
        attack: 13
        defense: 5
        speed: 10
        hp: 29
        mp: 16
        xp: 168
        level: 4
        worn: []
      haetae:
        max_hp: 48
        max_mp: 9
        attack: 14
        defense: 7
        speed: 3
        hp: 48
        mp: 9
        xp: 168
        level: 4
        worn: []
      hero:
        max_hp: 42
        max_mp: 12
        attack: 15
        defense: 5
        speed: 8
        hp: 42
        mp: 12
        xp: 168
        level: 4
        worn:
        - belt
    cheats: []
    achieved:
    - sunshower
    - sworn_in
    - champion
  dice:
    state: 13733330760652001050
    increment: 12496553309261721735
  background: gate
  portraits:
  - - chorong
    - null
  - - clerk
    - null
  - - haetae
    - null
waiting: move
game:
  at: last_gate#52
  numbers: {}
  state: '[null,null,null,null,null,null,null,null,null]'
  fired: []
  before:
    at: last_gate#52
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
        name: Jun
        name_on: true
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
        called: 1
        called.by_mum: 1
        closing_time: 1
        closing_time.pancake: 1
        closing_time.with_tiger: 1
        companions: 30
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
        last_gate: 1
        last_gate.challenge: 1
        last_gate.desk: 1
        last_gate.match: 1
        last_hand: 1
        last_hand.deal: 1
        last_hand.no_game: 1
        last_star: 1
        last_star.enough: 1
        leap: 1
        mending: 1
        mending.wear: 1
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
        report: 1
        ring: 1
        ring.held_up: 1
        ring.left_leg: 1
        serpent: 1
        serpent.by_hand: 1
        serpent.swim: 1
        square: 9
        square.four_oclock: 1
        square.signpost: 9
        square.to_burrow: 1
        square.to_den: 1
        square.to_gate: 1
        square.to_griddle: 1
        square.to_office: 1
        square.to_pond: 1
        square.to_posts: 1
        square.to_stalls: 5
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
        phone: 1
        slipper: 1
        star: 2
        umbrella: 1
      quests:
        candle: active
        liver: failed
        sellers_name: done
        your_name: done
      party:
      - hero
      - chorong
      - haetae
      members:
        chorong:
          max_hp: 29
          max_mp: 16
          attack: 13
          defense: 5
          speed: 10
          hp: 29
          mp: 16
          xp: 168
          level: 4
          worn: []
        haetae:
          max_hp: 48
          max_mp: 9
          attack: 14
          defense: 7
          speed: 3
          hp: 48
          mp: 9
          xp: 168
          level: 4
          worn: []
        hero:
          max_hp: 42
          max_mp: 12
          attack: 15
          defense: 5
          speed: 8
          hp: 42
          mp: 12
          xp: 168
          level: 4
          worn:
          - belt
      cheats: []
      achieved:
      - sunshower
      - sworn_in
      - champion
    dice:
      state: 13733330760652001050
      increment: 12496553309261721735
    background: gate
    portraits:
    - - chorong
      - null
    - - clerk
      - null
    - - haetae
      - null
  verdict: null
entries:
- at: last_gate#0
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
      name: Jun
      name_on: true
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
      called: 1
      called.by_mum: 1
      closing_time: 1
      closing_time.pancake: 1
      closing_time.with_tiger: 1
      companions: 29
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
      last_gate: 1
      last_hand: 1
      last_hand.deal: 1
      last_hand.no_game: 1
      last_star: 1
      last_star.enough: 1
      leap: 1
      mending: 1
      mending.wear: 1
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
      report: 1
      ring: 1
      ring.held_up: 1
      ring.left_leg: 1
      serpent: 1
      serpent.by_hand: 1
      serpent.swim: 1
      square: 9
      square.four_oclock: 1
      square.signpost: 9
      square.to_burrow: 1
      square.to_den: 1
      square.to_gate: 1
      square.to_griddle: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_posts: 1
      square.to_stalls: 5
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
      phone: 1
      slipper: 1
      star: 2
      umbrella: 1
    quests:
      candle: active
      liver: active
      sellers_name: done
      your_name: done
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 29
        max_mp: 16
        attack: 13
        defense: 5
        speed: 10
        hp: 29
        mp: 16
        xp: 168
        level: 4
        worn: []
      haetae:
        max_hp: 48
        max_mp: 9
        attack: 14
        defense: 7
        speed: 3
        hp: 48
        mp: 9
        xp: 168
        level: 4
        worn: []
      hero:
        max_hp: 42
        max_mp: 12
        attack: 15
        defense: 5
        speed: 8
        hp: 42
        mp: 12
        xp: 168
        level: 4
        worn:
        - belt
    cheats: []
    achieved:
    - sunshower
    - sworn_in
    - champion
  dice:
    state: 13733330760652001050
    increment: 12496553309261721735
  background: ring
  portraits:
  - - chorong
    - null
  - - dokkaebi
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
      closing_time: 1
      closing_time.pancake: 1
      closing_time.with_tiger: 1
      companions: 29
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
      report: 1
      ring: 1
      serpent: 1
      serpent.by_hand: 1
      serpent.swim: 1
      square: 9
      square.four_oclock: 1
      square.signpost: 9
      square.to_burrow: 1
      square.to_den: 1
      square.to_gate: 1
      square.to_griddle: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_posts: 1
      square.to_stalls: 5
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
  background: ring
  portraits:
  - - chorong
    - null
  - - dokkaebi
    - null
  - - haetae
    - null
outlines:
  last_gate: B4fd0bfc1+75 O5c7dca6f Eb600f026 Ef3a1dba4 E34eb1753 L1c42aa06 K29f46c4b O9429e595 Ld57f84b La98a1b77 I3bbca2+4 B8964edf2+1 Lea785c27 B16c81010+1 L12e9a0d L7e41c696 Ia4a7a7fa+6 B545a694f+1 Lce511ae2 B63b3ba14+1 L6345a517 B16c81010+1 Lf101b5e7 L59dfb26c Oaec6af46 C11cde7e2+25 Baa7f7e8b+1 O3cb51791 B7ffaf5a1+1 O3cb51791 Be3d8d34a+6 L91e4de09 Leeaeeb06 Ob4ce73d8 Lb214f38e Lff5ec022 O4df61c43 B3d9a7d02+3 La33801a2 Lbb32b9be O4df61c43 Bd576ef44+3 Lf57cac5 Le22cd99b O4df61c43 Bc31551ac+1 Of78f75ff Bc087f7b+1 O6acabb3f Babbcab00+1 O9c224750 O94e180e1 Pe7c10e8b+22 Bf341e084+2 L817be204 Oef011cc9 Bf3506d72+13 Ef31e802f I3bbca2+10 Bb8c92cb9+2 L1653307d L66e972af B16c81010+6 L854d70ae I3bbca2+4 B8964edf2+1 L1e25b966 B16c81010+1 L4ca15669 O4df61c43 B1b620c4d+4 Laacc5f85 L90b0e36d L48d040e0 Oef011cc9 Zd7757f5f
  ring: B4fd0bfc1+80 Of2d28b12 L921641b8 Ld9b645fa K29f46c4b I3bbca2+8 Bf95ea8d7+7 O19740770 L2e1deb13 C11cde7e2+4 Bb79cbd49+1 K70217df B699f33ea+1 L4fbda50f L1753555b O2b3d950b Oba4e3131 L4b7522ac L76fc8773 Ia4a7a7fa+4 B7c964c2+1 L3da02f38 B58a59ed+1 Lf0ae1f83 C11cde7e2+6 B265af289+2 L31a6dbef L3155cd6f B8fe82129+2 L954daeb9 L290189b4 Lf5db9174 La6bd3b66 E35782eba S4ffee73c P59548d16+31 Ba102aa2c+13 Lf83a418b Ld1138ba8 C11cde7e2+9 Bc515b406+1 L2d16f84 B979e3845+4 O2b3d950b E2c13168d Lc6c01ec8 Lc3a06bbe Bdd0bb3f0+1 L43b68d0b Zd7757f5f B53e50a08+2 L7e3b2bf2 Zd7757f5f B9af7bbbe+2 L8189de90 Zd7757f5f Bf341e084+4 O2b3d950b O4b0c0a56 Lefbc9ba4 Lf3b3d193 Bf3506d72+5 O2b3d950b Ecd043168 L4213e9c5 La68322eb E35782eba I3bbca2+11 Bebbf6316+10 L72b491fa L6a0e8bc5 C11cde7e2+6 B45fb02af+2 L1a35a294 Lcf70b1f1 B5b8d9f02+2 L4cf35d84 L5939f3f6 Lcbaaad9a O24b153b4 Zd7757f5f
checksum: x1cf05feca39fa2c4
