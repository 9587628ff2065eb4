format: 1
story: midnight-market
summary:
  place: The rabbit
  line: 'Rabbit: They''re rubbish. And whatever you do, don''t put them on afterwards, with Esc and then Inventory.'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552417942
now:
  at: burrow#14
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
    score: -4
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
      companions: 16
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
      passers_by: 2
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 5
      square.four_oclock: 1
      square.signpost: 5
      square.to_burrow: 1
      square.to_den: 1
      square.to_office: 1
      square.to_stalls: 3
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
    state: 11980307007958233361
    increment: 12496553309261721735
  background: burrow
  portraits:
  - - chorong
    - null
  - - rabbit
    - null
  - - haetae
    - null
waiting: choice
line:
  name: []
  pieces:
  - - burrow#11
    - []
entries:
- at: burrow#0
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
    score: -4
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
      companions: 15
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
      passers_by: 2
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 5
      square.four_oclock: 1
      square.signpost: 5
      square.to_burrow: 1
      square.to_den: 1
      square.to_office: 1
      square.to_stalls: 3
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
    state: 11980307007958233361
    increment: 12496553309261721735
  background: burrow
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
    score: -4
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
      companions: 15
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
      passers_by: 2
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 5
      square.signpost: 4
      square.to_den: 1
      square.to_office: 1
      square.to_stalls: 2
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
    state: 11980307007958233361
    increment: 12496553309261721735
  background: market
  portraits:
  - - chorong
    - null
  - null
  - - haetae
    - null
outlines:
  burrow: B4fd0bfc1+46 Lfbebd9a K29f46c4b O1e8f73da I3bbca2+9 Bc9c21de6+6 Lf0875878 O2b3d950b L948880b1 L8b7b9a38 La3074bb4 L1e137a26 B16c81010+1 L30e387e3 C11cde7e2+30 B110144a+2 P487ec74b L8f128817 B9518c51b+8 L14b19658 L376b41d7 L68edb9f4 Lb64e552a L20e44ccd L4902b071 E43d7f053 L2f9d6355 Bbb6a8642+8 E7d6cbc60 L7e091a48 L2817eae8 L2af87ef4 L7a7491b1 E32c7664e E5464d5b7 O75dcf3c0 Bfef368f1+4 Le558d3d0 Lfe9cb20f L43b9eb7f L4b91ff1b B30d35820+2 L4a7cf355 Lfef7132e B6ef8ad65 O45ab98d3 Zd7757f5f
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
checksum: x43279b45884b4ab0
