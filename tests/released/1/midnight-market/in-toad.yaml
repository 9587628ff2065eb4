format: 1
story: midnight-market
summary:
  place: Granny Toad
  line: 'Granny Toad: It''s not for you. I happened to be knitting, and you happen to be where it ended.'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418757
now:
  at: toad#21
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
      companions: 24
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
      second_hand: 1
      second_hand.dung: 1
      serpent: 1
      serpent.swim: 1
      shadow_back: 1
      square: 7
      square.four_oclock: 1
      square.signpost: 7
      square.to_den: 1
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
      umbrella_seller: 1
      voice_message: 1
      wax: 1
      windward: 1
    items:
      belt: 1
      candle: 1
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
  background: stall
  portraits:
  - null
  - - granny
    - null
  - null
waiting: choice
line:
  name: []
  pieces:
  - - toad#16
    - []
entries:
- at: toad#0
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
      companions: 24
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
      second_hand: 1
      second_hand.dung: 1
      serpent: 1
      serpent.swim: 1
      shadow_back: 1
      square: 7
      square.four_oclock: 1
      square.signpost: 7
      square.to_den: 1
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
      umbrella_seller: 1
      voice_message: 1
      wax: 1
      windward: 1
    items:
      belt: 1
      candle: 1
      name_piece: 3
      persimmon: 1
      phone: 1
      radish_water: 1
      slipper: 1
      star: 2
    quests:
      candle: active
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
  background: stall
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
      companions: 24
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
      second_hand: 1
      second_hand.dung: 1
      serpent: 1
      serpent.swim: 1
      shadow_back: 1
      square: 7
      square.four_oclock: 1
      square.signpost: 6
      square.to_den: 1
      square.to_office: 1
      square.to_pedlar: 1
      square.to_pond: 1
      square.to_posts: 1
      square.to_stalls: 3
      square.to_tent: 1
      square.two_oclock: 1
      stacks: 1
      statement: 1
      tent: 1
      tent.scared_of_him: 1
      umbrella_seller: 1
      voice_message: 1
      wax: 1
      windward: 1
    items:
      belt: 1
      candle: 1
      name_piece: 3
      persimmon: 1
      phone: 1
      radish_water: 1
      slipper: 1
      star: 2
    quests:
      candle: active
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
  background: market
  portraits:
  - - chorong
    - null
  - null
  - - haetae
    - null
outlines:
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
  toad: B4fd0bfc1+51 L7d583a6e O4fd009c0 I3bbca2+9 B41e4197+6 L1034a63 Ld85d0ec2 I3bbca2+3 B20e538af+2 L6a98d210 Ea0b2eb17 B16c81010+1 L97a0626f Ia4a7a7fa+6 Bf5beee76+3 L6e0ce5ff Lf7d4332d E3fbedd77 B2dc3aa3a+1 L9b471e8f K52ddce9a C11cde7e2+28 B110144a+6 Pfc6ab872 I3bbca2+4 Be4726f2f+1 Ld1724130 B16c81010+1 L8e1faeaa Bce856c0a+7 E35782eba I3bbca2+5 Bd50cb64a+2 Lbcee96df Lf7b26537 B16c81010+1 L56d55110 B7cd3106f+1 K1f4ee21a B2e5a1f2+1 K22914678 B9537b8a5+2 L2cbbc591 E4f8ef125 B50ac590a+4 L4a1a756b Le1583785 L83566a06 Eb393ce77 B6ef8ad65 O45ab98d3 Zd7757f5f
checksum: x0af876378549877f
