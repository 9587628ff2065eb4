format: 1
story: midnight-market
summary:
  place: The market square
  line: 'Haetae: Some details, for the report. If the subject is not home by morning, who should be informed?'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418713
now:
  at: statement#5
  frames:
  - at: square#4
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
      companions: 14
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
        max_hp: 40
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
  dice:
    state: 11980307007958233361
    increment: 12496553309261721735
  background: market
  portraits:
  - null
  - null
  - - haetae
    - null
waiting: choice
line:
  name: []
  pieces:
  - - statement#4
    - []
entries:
- at: square#0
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
      companions: 14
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
        max_hp: 40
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
  dice:
    state: 11980307007958233361
    increment: 12496553309261721735
  background: market
  portraits:
  - null
  - null
  - null
- at: statement#0
  frames:
  - at: square#4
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
      companions: 14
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
        max_hp: 40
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
  dice:
    state: 11980307007958233361
    increment: 12496553309261721735
  background: market
  portraits:
  - null
  - null
  - null
checkpoint:
  at: bouncer#26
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
      bouncer.brother: 1
      bouncer.fight: 1
      bouncer.his_day: 1
      bouncer.toll: 1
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
outlines:
  bouncer: B4fd0bfc1+58 Oa3740896 Lb8bc4a55 L1440d397 Lbb310b91 Lb20d219d L2989f15c L6a932da7 C11cde7e2+15 Bdfc635be+1 Lb4eee018 B4b8e3b53+3 L90c0984c L15b515fd L6073c26c B19ae545+5 O2b3d950b L28a0fa5f Lf2faf4ad L7ddfcd40 L19e2c6ac Bc4ef2a04+1 Lb06446b5 Bc16919d L4027a411 E35782eba S4ffee73c P3f59a104+27 Ba102aa2c+2 Laa48f593 Zd7757f5f Bf1376d93+9 C11cde7e2+7 Bea464d13+5 O2b3d950b Ec8467ca9 Lf3dd8547 Ld2b6ca28 O67e23af9 B308e76dd Zd7757f5f B6b0c14eb+2 L4851421e Zd7757f5f B8bfafe54+2 L329d9d43 Zd7757f5f Bf341e084+2 Le5295f7e Lb9bd9573 Bf3506d72+4 E4f5b5e2d L1b88014 L3592de8b E35782eba Eb53c335b Lfaa1aefd O6d50dd45 Zd7757f5f
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
  statement: B4fd0bfc1+36 Oe7ec68ed O11cd473 L96c02ef2 L9a0f7e67 C11cde7e2+6 Bf30db4cd+2 L91602206 Lecaca81f Bbcab7cb+2 L4f340587 L4e103d6d I3bbca2+5 B6a2fd00d+2 Lc3ee2bd5 K66f407d9 B16c81010+1 Lf346b345 C11cde7e2+2 Be9f39ee0 B3b0e499c Ld948430b Le1ea8685 Lf1cdad0a Lca3dc7a0 C11cde7e2+10 B85f83aa4+6 E626333d9 Le3d531ae L17653d91 L4e84682a L5f806625 Oc0da50f2 B6ba05bf4+2 Lb31efb7 Ledfc1674 Zd7757f5f
checksum: x3eecd902785d86ff
