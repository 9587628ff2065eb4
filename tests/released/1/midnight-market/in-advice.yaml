format: 1
story: midnight-market
summary:
  place: Granny Toad's stall
  line: 'Granny Toad: Fetch him home. Tell him I''m not angry. I''ll do that part myself.'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552417834
now:
  at: advice#1
  frames:
  - at: toad#38
  world:
    vars:
      alley_done: false
      appointed: false
      called_him: nothing
      excuse: friend
      forgave: true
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
      true_name: Mina
    gold: 12
    score: 0
    cheated: false
    visits:
      advice: 1
      arrival: 1
      companions: 2
      constable: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      square: 1
      square.signpost: 1
      square.to_stall: 1
      square.to_stalls: 1
      toad: 1
      toad.gossip: 1
    items:
      belt: 1
      phone: 1
    quests:
      runaway_jar: active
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
  - - toad#9
    - []
entries:
- at: toad#0
  frames: []
  world:
    vars:
      alley_done: false
      appointed: false
      called_him: nothing
      excuse: friend
      forgave: true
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
      true_name: Mina
    gold: 12
    score: 0
    cheated: false
    visits:
      arrival: 1
      companions: 2
      constable: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      square: 1
      square.signpost: 1
      square.to_stall: 1
      square.to_stalls: 1
      toad: 1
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
  background: stall
  portraits:
  - null
  - null
  - null
- at: advice#0
  frames:
  - at: toad#38
  world:
    vars:
      alley_done: false
      appointed: false
      called_him: nothing
      excuse: friend
      forgave: true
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
      true_name: Mina
    gold: 12
    score: 0
    cheated: false
    visits:
      advice: 1
      arrival: 1
      companions: 2
      constable: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      square: 1
      square.signpost: 1
      square.to_stall: 1
      square.to_stalls: 1
      toad: 1
      toad.gossip: 1
    items:
      belt: 1
      phone: 1
    quests:
      runaway_jar: active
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
  background: stall
  portraits:
  - null
  - - granny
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
      excuse: friend
      forgave: true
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
      true_name: Mina
    gold: 12
    score: 0
    cheated: false
    visits:
      arrival: 1
      companions: 2
      constable: 1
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
  advice: B4fd0bfc1+16 C11cde7e2+14 B4c2f5dce+2 L35eb78a5 Ld0538760 B873b9a17+2 Ld92733f6 L79b1c3e9 Bd1be77da+2 L405d891 L48d6bf44 B8811f418+3 La0530f39 L8e8e0897 Lce1e6419 B7d10cbad Zd7757f5f
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
  toad: B4fd0bfc1+51 L7d583a6e O4fd009c0 I3bbca2+9 B41e4197+6 L1034a63 Ld85d0ec2 I3bbca2+3 B20e538af+2 L6a98d210 Ea0b2eb17 B16c81010+1 L97a0626f Ia4a7a7fa+6 Bf5beee76+3 L6e0ce5ff Lf7d4332d E3fbedd77 B2dc3aa3a+1 L9b471e8f K52ddce9a C11cde7e2+28 B110144a+6 Pfc6ab872 I3bbca2+4 Be4726f2f+1 Ld1724130 B16c81010+1 L8e1faeaa Bce856c0a+7 E35782eba I3bbca2+5 Bd50cb64a+2 Lbcee96df Lf7b26537 B16c81010+1 L56d55110 B7cd3106f+1 K1f4ee21a B2e5a1f2+1 K22914678 B9537b8a5+2 L2cbbc591 E4f8ef125 B50ac590a+4 L4a1a756b Le1583785 L83566a06 Eb393ce77 B6ef8ad65 O45ab98d3 Zd7757f5f
checksum: xb9d81d8e36228687
