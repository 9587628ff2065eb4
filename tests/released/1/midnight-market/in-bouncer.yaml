format: 1
story: midnight-market
summary:
  place: Outside the Nine Tails
  line: 'Old Tiger: Been up the records office, by the ink. They''ve got me down as extinct. I''ve written in twice.'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552417913
now:
  at: bouncer#8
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
    gold: 37
    score: 1
    cheated: false
    visits:
      arrival: 1
      bouncer: 1
      companions: 12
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
      lantern: 1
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
      square: 4
      square.signpost: 4
      square.to_den: 1
      square.to_office: 1
      square.to_stalls: 2
      square.to_tent: 1
      square.to_umbrellas: 1
      square.two_oclock: 1
      stacks: 1
      tent: 1
      tent.kim: 1
      tent.money: 1
      umbrella_seller: 1
      umbrellas: 1
      umbrellas.back: 1
      umbrellas.changed: 1
      umbrellas.how_met: 1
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
    state: 11980307007958233361
    increment: 12496553309261721735
  background: den_door
  portraits:
  - - chorong
    - null
  - - tiger
    - null
  - - haetae
    - null
waiting: choice
line:
  name: []
  pieces:
  - - bouncer#7
    - []
entries:
- at: bouncer#0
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
    gold: 37
    score: 1
    cheated: false
    visits:
      arrival: 1
      bouncer: 1
      companions: 12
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
      lantern: 1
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
      square: 4
      square.signpost: 4
      square.to_den: 1
      square.to_office: 1
      square.to_stalls: 2
      square.to_tent: 1
      square.to_umbrellas: 1
      square.two_oclock: 1
      stacks: 1
      tent: 1
      tent.kim: 1
      tent.money: 1
      umbrella_seller: 1
      umbrellas: 1
      umbrellas.back: 1
      umbrellas.changed: 1
      umbrellas.how_met: 1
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
    state: 11980307007958233361
    increment: 12496553309261721735
  background: den_door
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
      took_message: true
      true_name: Jun
    gold: 39
    score: 1
    cheated: false
    visits:
      arrival: 1
      companions: 11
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
      passers_by: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 4
      square.signpost: 3
      square.to_office: 1
      square.to_stalls: 2
      square.to_tent: 1
      square.to_umbrellas: 1
      square.two_oclock: 1
      stacks: 1
      tent: 1
      tent.kim: 1
      tent.money: 1
      umbrella_seller: 1
      umbrellas: 1
      umbrellas.back: 1
      umbrellas.changed: 1
      umbrellas.how_met: 1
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
    state: 2845534169874109687
    increment: 12496553309261721735
  background: market
  portraits:
  - - chorong
    - null
  - null
  - - haetae
    - null
outlines:
  bouncer: B4fd0bfc1+58 Oa3740896 Lb8bc4a55 L1440d397 Lbb310b91 Lb20d219d L2989f15c L6a932da7 C11cde7e2+15 Bdfc635be+1 Lb4eee018 B4b8e3b53+3 L90c0984c L15b515fd L6073c26c B19ae545+5 O2b3d950b L28a0fa5f Lf2faf4ad L7ddfcd40 L19e2c6ac Bc4ef2a04+1 Lb06446b5 Bc16919d L4027a411 E35782eba S4ffee73c P3f59a104+27 Ba102aa2c+2 Laa48f593 Zd7757f5f Bf1376d93+9 C11cde7e2+7 Bea464d13+5 O2b3d950b Ec8467ca9 Lf3dd8547 Ld2b6ca28 O67e23af9 B308e76dd Zd7757f5f B6b0c14eb+2 L4851421e Zd7757f5f B8bfafe54+2 L329d9d43 Zd7757f5f Bf341e084+2 Le5295f7e Lb9bd9573 Bf3506d72+4 E4f5b5e2d L1b88014 L3592de8b E35782eba Eb53c335b Lfaa1aefd O6d50dd45 Zd7757f5f
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
checksum: x99930dc4f95abdda
