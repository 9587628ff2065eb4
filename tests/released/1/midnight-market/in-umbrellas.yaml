format: 1
story: midnight-market
summary:
  place: The umbrella seller
  line: 'Umbrella Seller: I''m just doing the stocktaking. I''ll be at the gate. I''ve been practising "Sorry I''m late".'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418800
now:
  at: umbrellas#11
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
    gold: 24
    score: 1
    cheated: false
    visits:
      arrival: 1
      companions: 8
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
      name_returned: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 2
      square.signpost: 2
      square.to_office: 1
      square.to_stalls: 1
      square.to_umbrellas: 1
      square.two_oclock: 1
      stacks: 1
      umbrella_seller: 1
      umbrellas: 1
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
    state: 7070637644177206253
    increment: 12496553309261721735
  background: umbrellas
  portraits:
  - - chorong
    - null
  - - seller
    - null
  - - haetae
    - null
waiting: choice
line:
  name: []
  pieces:
  - - umbrellas#7
    - []
entries:
- at: umbrellas#0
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
    gold: 24
    score: 1
    cheated: false
    visits:
      arrival: 1
      companions: 7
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
      name_returned: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 2
      square.signpost: 2
      square.to_office: 1
      square.to_stalls: 1
      square.to_umbrellas: 1
      square.two_oclock: 1
      stacks: 1
      umbrella_seller: 1
      umbrellas: 1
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
    state: 7070637644177206253
    increment: 12496553309261721735
  background: umbrellas
  portraits:
  - null
  - null
  - null
checkpoint:
  at: square#8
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
    gold: 24
    score: 1
    cheated: false
    visits:
      arrival: 1
      companions: 7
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
      name_returned: 1
      nursery: 1
      nursery.hand_over: 1
      own_file: 1
      own_file.pending: 1
      own_file.refile: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 2
      square.signpost: 1
      square.to_office: 1
      stacks: 1
      umbrella_seller: 1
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
    state: 7070637644177206253
    increment: 12496553309261721735
  background: market
  portraits:
  - - chorong
    - null
  - null
  - - haetae
    - null
outlines:
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
  umbrellas: B4fd0bfc1+28 K29f46c4b O4faa6851 Ia4a7a7fa+7 B2aa212d8+1 K87d65ab9 Bf31197cd+1 L268a06db B16c81010+2 Le058c8a7 L5777ae31 C11cde7e2+15 Bcbea1f5c+3 L6e69ab40 L5be96de1 L24e155f8 B45c5c01c+7 Lb367e32d C11cde7e2+5 B551e5b1b+1 L18613dc5 B15b0de83+2 L67206c07 L41517a6c B708c0c73+1 L9332908b B6ef8ad65 O45ab98d3 Zd7757f5f
checksum: xdb1de13fdc5a5507
