format: 1
story: midnight-market
summary:
  place: Afterwards
  line: They give you the pitch next to the umbrellas, and ask what you would like to sell.
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418699
now:
  at: stallkeeper#12
  frames: []
  world:
    vars:
      alley_done: true
      appointed: false
      called_him: dragon
      excuse: none
      forgave: false
      gate_losses: 0
      has_shadow: true
      jar_chipped: true
      knows_age: false
      name: Nobody
      name_on: true
      pearl_done: false
      sky_fell: false
      tipped_off: true
      took_message: true
      true_name: 민수
    gold: 0
    score: 1
    cheated: false
    visits:
      ambush: 2
      arrival: 1
      backroom: 1
      backroom.sandals: 1
      bouncer: 1
      bouncer.fight: 1
      called: 1
      called.by_chorong: 1
      companions: 23
      constable: 1
      constable.fine: 1
      counter: 1
      counter.demand: 1
      den_door: 1
      drawers: 1
      drawers.follow: 1
      drawers.memo: 1
      drawers.third: 1
      fox: 1
      fox.business: 1
      fox.for_chips: 1
      fox_amused: 1
      fox_pays: 1
      hoard: 1
      jar_comes_home: 1
      lantern: 1
      last_gate: 1
      last_gate.desk: 1
      last_gate.stay: 1
      last_hand: 1
      last_hand.decline: 1
      last_hand.no_game: 1
      last_light: 1
      last_star: 1
      last_star.enough: 1
      leap: 1
      loose_ends: 1
      mending: 1
      mending.wear: 1
      missed_bus: 1
      name_game: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.refile: 1
      own_file.stand: 1
      passers_by: 3
      queue: 1
      queue.for_logging_in: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.wade: 1
      report: 1
      ring: 1
      ring.left_leg: 1
      serpent: 1
      serpent#30: 1
      serpent.by_hand: 1
      serpent.swim: 2
      square: 7
      square.four_oclock: 1
      square.signpost: 7
      square.to_alley: 2
      square.to_den: 1
      square.to_gate: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_stall: 1
      square.to_stalls: 1
      square.two_oclock: 1
      stacks: 1
      stallkeeper: 1
      statement: 1
      toad: 1
      toad.back: 1
      toad.shop: 1
      umbrella_seller: 1
      voice_message: 1
      wax: 1
      windward: 1
    items:
      belt: 1
      ladle: 1
      phone: 1
      rice_cake: 1
    quests:
      candle: failed
      runaway_jar: done
      sellers_name: failed
      your_name: failed
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 20
        max_mp: 10
        attack: 10
        defense: 2
        speed: 7
        hp: 20
        mp: 10
        xp: 0
        level: 1
        worn: []
      haetae:
        max_hp: 32
        max_mp: 6
        attack: 11
        defense: 4
        speed: 3
        hp: 32
        mp: 6
        xp: 0
        level: 1
        worn: []
      hero:
        max_hp: 30
        max_mp: 6
        attack: 12
        defense: 2
        speed: 5
        hp: 30
        mp: 6
        xp: 0
        level: 1
        worn:
        - belt
    cheats: []
    achieved:
    - right_drawer
    - watertight
  dice:
    state: 14233933908465127448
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
  - - stallkeeper#11
    - []
entries:
- at: stallkeeper#0
  frames: []
  world:
    vars:
      alley_done: true
      appointed: false
      called_him: dragon
      excuse: none
      forgave: false
      gate_losses: 0
      has_shadow: true
      jar_chipped: true
      knows_age: false
      name: 민수
      name_on: true
      pearl_done: false
      sky_fell: false
      tipped_off: true
      took_message: true
      true_name: 민수
    gold: 0
    score: 1
    cheated: false
    visits:
      ambush: 2
      arrival: 1
      backroom: 1
      backroom.sandals: 1
      bouncer: 1
      bouncer.fight: 1
      called: 1
      called.by_chorong: 1
      companions: 23
      constable: 1
      constable.fine: 1
      counter: 1
      counter.demand: 1
      den_door: 1
      drawers: 1
      drawers.follow: 1
      drawers.memo: 1
      drawers.third: 1
      fox: 1
      fox.business: 1
      fox.for_chips: 1
      fox_amused: 1
      fox_pays: 1
      hoard: 1
      jar_comes_home: 1
      lantern: 1
      last_gate: 1
      last_gate.desk: 1
      last_gate.stay: 1
      last_hand: 1
      last_hand.decline: 1
      last_hand.no_game: 1
      last_star: 1
      last_star.enough: 1
      leap: 1
      mending: 1
      mending.wear: 1
      missed_bus: 1
      name_game: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.refile: 1
      own_file.stand: 1
      passers_by: 3
      queue: 1
      queue.for_logging_in: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.wade: 1
      report: 1
      ring: 1
      ring.left_leg: 1
      serpent: 1
      serpent#30: 1
      serpent.by_hand: 1
      serpent.swim: 2
      square: 7
      square.four_oclock: 1
      square.signpost: 7
      square.to_alley: 2
      square.to_den: 1
      square.to_gate: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_stall: 1
      square.to_stalls: 1
      square.two_oclock: 1
      stacks: 1
      stallkeeper: 1
      statement: 1
      toad: 1
      toad.back: 1
      toad.shop: 1
      umbrella_seller: 1
      voice_message: 1
      wax: 1
      windward: 1
    items:
      belt: 1
      ladle: 1
      phone: 1
      rice_cake: 1
    quests:
      candle: active
      runaway_jar: done
      sellers_name: failed
      your_name: done
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 20
        max_mp: 10
        attack: 10
        defense: 2
        speed: 7
        hp: 20
        mp: 10
        xp: 0
        level: 1
        worn: []
      haetae:
        max_hp: 32
        max_mp: 6
        attack: 11
        defense: 4
        speed: 3
        hp: 32
        mp: 6
        xp: 0
        level: 1
        worn: []
      hero:
        max_hp: 30
        max_mp: 6
        attack: 12
        defense: 2
        speed: 5
        hp: 30
        mp: 6
        xp: 0
        level: 1
        worn:
        - belt
    cheats: []
    achieved:
    - right_drawer
    - watertight
  dice:
    state: 14233933908465127448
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
      alley_done: true
      appointed: false
      called_him: dragon
      excuse: none
      forgave: false
      gate_losses: 0
      has_shadow: true
      jar_chipped: true
      knows_age: false
      name: Nobody
      name_on: false
      pearl_done: false
      sky_fell: false
      tipped_off: true
      took_message: true
      true_name: 민수
    gold: 0
    score: 1
    cheated: false
    visits:
      ambush: 2
      arrival: 1
      backroom: 1
      backroom.sandals: 1
      bouncer: 1
      bouncer.fight: 1
      companions: 22
      constable: 1
      constable.fine: 1
      counter: 1
      counter.demand: 1
      den_door: 1
      drawers: 1
      drawers.follow: 1
      drawers.memo: 1
      drawers.third: 1
      fox: 1
      fox.business: 1
      fox.for_chips: 1
      fox_amused: 1
      fox_pays: 1
      hoard: 1
      jar_comes_home: 1
      lantern: 1
      last_hand: 1
      last_hand.decline: 1
      last_hand.no_game: 1
      last_star: 1
      last_star.enough: 1
      leap: 1
      missed_bus: 1
      name_game: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.refile: 1
      own_file.stand: 1
      passers_by: 3
      queue: 1
      queue.for_logging_in: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      reeds: 1
      reeds.wade: 1
      report: 1
      ring: 1
      serpent: 1
      serpent#30: 1
      serpent.by_hand: 1
      serpent.swim: 2
      square: 7
      square.four_oclock: 1
      square.signpost: 7
      square.to_alley: 2
      square.to_den: 1
      square.to_gate: 1
      square.to_office: 1
      square.to_pond: 1
      square.to_stall: 1
      square.to_stalls: 1
      square.two_oclock: 1
      stacks: 1
      statement: 1
      toad: 1
      toad.back: 1
      toad.shop: 1
      umbrella_seller: 1
      voice_message: 1
      wax: 1
      windward: 1
    items:
      belt: 1
      ladle: 1
      name_piece: 3
      phone: 1
      rice_cake: 1
    quests:
      candle: active
      runaway_jar: done
      sellers_name: active
      your_name: active
    party:
    - hero
    - chorong
    - haetae
    members:
      hero:
        max_hp: 30
        max_mp: 6
        attack: 8
        defense: 2
        speed: 5
        hp: 30
        mp: 6
        xp: 0
        level: 1
        worn:
        - belt
    cheats: []
    achieved:
    - right_drawer
    - watertight
  dice:
    state: 14233933908465127448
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
  ring: B4fd0bfc1+80 Of2d28b12 L921641b8 Ld9b645fa K29f46c4b I3bbca2+8 Bf95ea8d7+7 O19740770 L2e1deb13 C11cde7e2+4 Bb79cbd49+1 K70217df B699f33ea+1 L4fbda50f L1753555b O2b3d950b Oba4e3131 L4b7522ac L76fc8773 Ia4a7a7fa+4 B7c964c2+1 L3da02f38 B58a59ed+1 Lf0ae1f83 C11cde7e2+6 B265af289+2 L31a6dbef L3155cd6f B8fe82129+2 L954daeb9 L290189b4 Lf5db9174 La6bd3b66 E35782eba S4ffee73c P59548d16+31 Ba102aa2c+13 Lf83a418b Ld1138ba8 C11cde7e2+9 Bc515b406+1 L2d16f84 B979e3845+4 O2b3d950b E2c13168d Lc6c01ec8 Lc3a06bbe Bdd0bb3f0+1 L43b68d0b Zd7757f5f B53e50a08+2 L7e3b2bf2 Zd7757f5f B9af7bbbe+2 L8189de90 Zd7757f5f Bf341e084+4 O2b3d950b O4b0c0a56 Lefbc9ba4 Lf3b3d193 Bf3506d72+5 O2b3d950b Ecd043168 L4213e9c5 La68322eb E35782eba I3bbca2+11 Bebbf6316+10 L72b491fa L6a0e8bc5 C11cde7e2+6 B45fb02af+2 L1a35a294 Lcf70b1f1 B5b8d9f02+2 L4cf35d84 L5939f3f6 Lcbaaad9a O24b153b4 Zd7757f5f
  serpent: B4fd0bfc1+62 O94236d76 Lbf0b490e K29f46c4b Od53c23bf L239c1a4 L8cb46e35 C11cde7e2+4 B36d3048d+1 Lc209476d Bb20629ee+1 L557ab89a L6dbf3cfa L2e0bd168 L9306ad84 Oc22a7a51 Pa8263840+18 Bf341e084+8 I3bbca2+5 B33267011+1 L135c6bad B16c81010+2 L3b67ce0f Oe8b5a1f L947ae757 Ee2376f25 Bf3506d72+8 O2b3d950b Lb76e8a8b C11cde7e2+5 Bf7a0b60c+1 O313da3cd Ba7d506f2+2 E4f5258ba L2fff1963 Kd6790757 K9105eadb O94236d76 K29f46c4b Od53c23bf Kb0054e4f Ef429c1e8 Lea3b7d07 Lfa8fb217 L75ac2ed2 C11cde7e2+10 Bfbbe9a6+3 Eeed06ec3 Lb54757d5 Labe9b1b4 Be151342d+3 E3276dac4 O2b3d950b Le1b0759b B16c81010+1 L9819b535 I3bbca2+4 Bf749df4b+1 L6baa16e7 B16c81010+1 L3d2f06f3 O45ab98d3 Zd7757f5f
  stallkeeper: B4fd0bfc1+32 L9cfc11c I3bbca2+3 B8964edf2+2 L1c8d9859 E446af142 Eb8840c6f L1d1fa6ee Ef10a7a16 K662a79f7 Kbc8c5632 Lcb07cd87 C11cde7e2+6 Bd2cdb91a+1 L1d600aa4 B973d5e46+1 Lc357ebdf Bf262c742+1 La75ece3b Ia4a7a7fa+6 Bf31197cd+1 L375435e9 B285bd751+1 Lafffc4c0 B16c81010+1 Lbae6b605 Lbf177c16 Lff08b5de Lac9dbe1c L6ac7619d O824f89ad Oa1f0536b Zd7757f5f
checksum: x0433ba583dd221f9
