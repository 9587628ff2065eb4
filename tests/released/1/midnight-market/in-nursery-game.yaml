format: 1
story: midnight-market
summary:
  place: The stacks
  line: Battle
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418437
now:
  at: nursery#21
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
      took_message: false
      true_name: Jun
    gold: 8
    score: 1
    cheated: false
    visits:
      arrival: 1
      companions: 4
      constable: 1
      constable.fine: 1
      counter: 1
      counter.demand: 1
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
      nursery: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 1
      square.signpost: 1
      square.to_office: 1
      stacks: 1
    items:
      belt: 1
      card: 1
      old_name: 1
      phone: 1
    quests:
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
    achieved: []
  dice:
    state: 7070637644177206253
    increment: 12496553309261721735
  background: stacks
  portraits:
  - - chorong
    - null
  - - bulgasari
    - null
  - - haetae
    - null
waiting: move
game:
  at: nursery#21
  numbers: {}
  state: '{"conditions":[["chorong",{"turns":[0,0,0],"wary":false}]],"fallen":[],"foes":[{"hp":160,"mp":21}],"picked":[],"queue":["chorong","hero","haetae",0],"round":1}'
  fired:
  - nursery#22
  before:
    at: nursery#21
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
        took_message: false
        true_name: Jun
      gold: 8
      score: 1
      cheated: false
      visits:
        arrival: 1
        companions: 4
        constable: 1
        constable.fine: 1
        counter: 1
        counter.demand: 1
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
        nursery: 1
        own_file: 1
        own_file.pending: 1
        own_file.refile: 1
        queue: 1
        queue.for_signing: 1
        queue.front: 1
        queue.ref_chorong: 1
        queue.ref_haetae: 1
        square: 1
        square.signpost: 1
        square.to_office: 1
        stacks: 1
      items:
        belt: 1
        card: 1
        old_name: 1
        phone: 1
      quests:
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
      achieved: []
    dice:
      state: 7070637644177206253
      increment: 12496553309261721735
    background: stacks
    portraits:
    - - chorong
      - null
    - - bulgasari
      - null
    - - haetae
      - null
  verdict: null
entries:
- at: nursery#0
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
      took_message: false
      true_name: Jun
    gold: 8
    score: 1
    cheated: false
    visits:
      arrival: 1
      companions: 4
      constable: 1
      constable.fine: 1
      counter: 1
      counter.demand: 1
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
      nursery: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 1
      square.signpost: 1
      square.to_office: 1
      stacks: 1
    items:
      belt: 1
      card: 1
      old_name: 1
      phone: 1
    quests:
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
    achieved: []
  dice:
    state: 7070637644177206253
    increment: 12496553309261721735
  background: stacks
  portraits:
  - - chorong
    - null
  - null
  - - haetae
    - null
checkpoint:
  at: nursery#20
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
      took_message: false
      true_name: Jun
    gold: 8
    score: 1
    cheated: false
    visits:
      arrival: 1
      companions: 4
      constable: 1
      constable.fine: 1
      counter: 1
      counter.demand: 1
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
      nursery: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 1
      square.signpost: 1
      square.to_office: 1
      stacks: 1
    items:
      belt: 1
      card: 1
      old_name: 1
      phone: 1
    quests:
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
    achieved: []
  dice:
    state: 7070637644177206253
    increment: 12496553309261721735
  background: stacks
  portraits:
  - - chorong
    - null
  - - bulgasari
    - null
  - - haetae
    - null
outlines:
  nursery: B4fd0bfc1+71 O2b3d950b O6cb794f8 Lda384519 Le33258b3 Lc3864f34 C11cde7e2+4 Baaaa1a6b+1 L5058fcc0 B6679a6c6+1 Ld09a5637 L2d9e39a4 Lb3353b4f L851a5bc4 La2b0bc11 Ld4cc118b L2f134288 L780b04a4 L465a4654 E35782eba S4ffee73c Pb665a3e0+27 Ba102aa2c+12 L25c67b3d Lea05eec C11cde7e2+8 B54946ca7+1 Lfd18f187 B9518fc9d+1 L3ff7051 B98f463c9+3 L214040 Ld25dac0 E1dca6f48 Zd7757f5f B6b0c14eb+3 Lb64fe8ff Lf544b54d Zd7757f5f B8bfafe54+2 Le9e56ce7 Zd7757f5f Bf341e084+1 Lcba6ea52 Bf3506d72+4 E4f5b5e2d L41d4de38 L31088de7 E35782eba Ef511dbc8 O2b3d950b O91248ab4 L6c8c973e L30ff6166 Ef429c1e8 L704b766d Of2ee8a1f K29f46c4b O9429e595 L830f5c52 C11cde7e2+8 Bdcb60644+3 L727de3f0 Lb2e89c9f L55c87d90 Be273b56a+3 L8288cf4d Lc2ed287c L4b991fe5 L71aeef82 O45ab98d3 Zd7757f5f
checksum: xd946ddb7a897ceaa
