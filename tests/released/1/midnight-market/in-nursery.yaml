format: 1
story: midnight-market
summary:
  place: The stacks
  line: The end of your name is stuck to its chin.
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418423
now:
  at: nursery#6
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
waiting: choice
line:
  name: []
  pieces:
  - - nursery#5
    - []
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
      took_message: false
      true_name: Jun
    gold: 12
    score: 0
    cheated: false
    visits:
      arrival: 1
      companions: 2
      constable: 1
      constable.fine: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      square: 1
    items:
      belt: 1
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
    state: 18178507722946115774
    increment: 12496553309261721735
  background: market
  portraits:
  - - chorong
    - null
  - null
  - - haetae
    - null
outlines:
  nursery: B4fd0bfc1+71 O2b3d950b O6cb794f8 Lda384519 Le33258b3 Lc3864f34 C11cde7e2+4 Baaaa1a6b+1 L5058fcc0 B6679a6c6+1 Ld09a5637 L2d9e39a4 Lb3353b4f L851a5bc4 La2b0bc11 Ld4cc118b L2f134288 L780b04a4 L465a4654 E35782eba S4ffee73c Pb665a3e0+27 Ba102aa2c+12 L25c67b3d Lea05eec C11cde7e2+8 B54946ca7+1 Lfd18f187 B9518fc9d+1 L3ff7051 B98f463c9+3 L214040 Ld25dac0 E1dca6f48 Zd7757f5f B6b0c14eb+3 Lb64fe8ff Lf544b54d Zd7757f5f B8bfafe54+2 Le9e56ce7 Zd7757f5f Bf341e084+1 Lcba6ea52 Bf3506d72+4 E4f5b5e2d L41d4de38 L31088de7 E35782eba Ef511dbc8 O2b3d950b O91248ab4 L6c8c973e L30ff6166 Ef429c1e8 L704b766d Of2ee8a1f K29f46c4b O9429e595 L830f5c52 C11cde7e2+8 Bdcb60644+3 L727de3f0 Lb2e89c9f L55c87d90 Be273b56a+3 L8288cf4d Lc2ed287c L4b991fe5 L71aeef82 O45ab98d3 Zd7757f5f
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
checksum: x8497a1bf20da3582
