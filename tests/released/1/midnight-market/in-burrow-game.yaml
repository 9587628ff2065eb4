format: 1
story: midnight-market
summary:
  place: The rabbit
  line: Shop
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552417957
now:
  at: burrow#16
  frames: []
  world:
    vars:
      alley_done: true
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
      tipped_off: true
      took_message: false
      true_name: Jun
    gold: 82
    score: 1
    cheated: true
    visits:
      ambush: 1
      arrival: 1
      burrow: 1
      burrow.shop: 1
      caution: 1
      companions: 5
      constable: 1
      constable.fine: 1
      jar_comes_home: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      passers_by: 2
      square: 3
      square.signpost: 3
      square.to_alley: 1
      square.to_burrow: 1
      square.to_stall: 1
      square.to_stalls: 2
      toad: 1
      toad.back: 1
      toad.rest: 1
    items:
      belt: 1
      phone: 1
      rice_cake: 1
    quests:
      runaway_jar: done
      your_name: active
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 23
        max_mp: 12
        attack: 12
        defense: 3
        speed: 8
        hp: 23
        mp: 12
        xp: 22
        level: 2
        worn: []
      haetae:
        max_hp: 36
        max_mp: 7
        attack: 13
        defense: 5
        speed: 3
        hp: 36
        mp: 7
        xp: 22
        level: 2
        worn: []
      hero:
        max_hp: 34
        max_mp: 8
        attack: 14
        defense: 3
        speed: 6
        hp: 34
        mp: 8
        xp: 22
        level: 2
        worn:
        - belt
    cheats:
    - sesame_oil
    - dokkaebi_dance
    - mothers_hand
    achieved:
    - watertight
  dice:
    state: 13434296243145354431
    increment: 12496553309261721735
  background: burrow
  portraits:
  - - chorong
    - null
  - - rabbit
    - null
  - - haetae
    - null
waiting: move
game:
  at: burrow#16
  numbers: {}
  state: '{"item":null,"spent":0,"trade":null}'
  fired: []
  before:
    at: burrow#16
    frames: []
    world:
      vars:
        alley_done: true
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
        tipped_off: true
        took_message: false
        true_name: Jun
      gold: 82
      score: 1
      cheated: true
      visits:
        ambush: 1
        arrival: 1
        burrow: 1
        burrow.shop: 1
        caution: 1
        companions: 5
        constable: 1
        constable.fine: 1
        jar_comes_home: 1
        lantern: 1
        missed_bus: 1
        name_game: 1
        passers_by: 2
        square: 3
        square.signpost: 3
        square.to_alley: 1
        square.to_burrow: 1
        square.to_stall: 1
        square.to_stalls: 2
        toad: 1
        toad.back: 1
        toad.rest: 1
      items:
        belt: 1
        phone: 1
        rice_cake: 1
      quests:
        runaway_jar: done
        your_name: active
      party:
      - hero
      - chorong
      - haetae
      members:
        chorong:
          max_hp: 23
          max_mp: 12
          attack: 12
          defense: 3
          speed: 8
          hp: 23
          mp: 12
          xp: 22
          level: 2
          worn: []
        haetae:
          max_hp: 36
          max_mp: 7
          attack: 13
          defense: 5
          speed: 3
          hp: 36
          mp: 7
          xp: 22
          level: 2
          worn: []
        hero:
          max_hp: 34
          max_mp: 8
          attack: 14
          defense: 3
          speed: 6
          hp: 34
          mp: 8
          xp: 22
          level: 2
          worn:
          - belt
      cheats:
      - sesame_oil
      - dokkaebi_dance
      - mothers_hand
      achieved:
      - watertight
    dice:
      state: 13434296243145354431
      increment: 12496553309261721735
    background: burrow
    portraits:
    - - chorong
      - null
    - - rabbit
      - null
    - - haetae
      - null
  verdict: null
entries:
- at: burrow#0
  frames: []
  world:
    vars:
      alley_done: true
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
      tipped_off: true
      took_message: false
      true_name: Jun
    gold: 82
    score: 1
    cheated: true
    visits:
      ambush: 1
      arrival: 1
      burrow: 1
      caution: 1
      companions: 4
      constable: 1
      constable.fine: 1
      jar_comes_home: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      passers_by: 2
      square: 3
      square.signpost: 3
      square.to_alley: 1
      square.to_burrow: 1
      square.to_stall: 1
      square.to_stalls: 2
      toad: 1
      toad.back: 1
      toad.rest: 1
    items:
      belt: 1
      phone: 1
      rice_cake: 1
    quests:
      runaway_jar: done
      your_name: active
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 23
        max_mp: 12
        attack: 12
        defense: 3
        speed: 8
        hp: 23
        mp: 12
        xp: 22
        level: 2
        worn: []
      haetae:
        max_hp: 36
        max_mp: 7
        attack: 13
        defense: 5
        speed: 3
        hp: 36
        mp: 7
        xp: 22
        level: 2
        worn: []
      hero:
        max_hp: 34
        max_mp: 8
        attack: 14
        defense: 3
        speed: 6
        hp: 34
        mp: 8
        xp: 22
        level: 2
        worn:
        - belt
    cheats:
    - sesame_oil
    - dokkaebi_dance
    - mothers_hand
    achieved:
    - watertight
  dice:
    state: 13434296243145354431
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
      alley_done: true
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
      tipped_off: true
      took_message: false
      true_name: Jun
    gold: 82
    score: 1
    cheated: true
    visits:
      ambush: 1
      arrival: 1
      caution: 1
      companions: 4
      constable: 1
      constable.fine: 1
      jar_comes_home: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      passers_by: 1
      square: 3
      square.signpost: 2
      square.to_alley: 1
      square.to_stall: 1
      square.to_stalls: 1
      toad: 1
      toad.back: 1
      toad.rest: 1
    items:
      belt: 1
      phone: 1
      rice_cake: 1
    quests:
      runaway_jar: done
      your_name: active
    party:
    - hero
    - chorong
    - haetae
    members:
      chorong:
        max_hp: 23
        max_mp: 12
        attack: 12
        defense: 3
        speed: 8
        hp: 23
        mp: 12
        xp: 22
        level: 2
        worn: []
      haetae:
        max_hp: 36
        max_mp: 7
        attack: 13
        defense: 5
        speed: 3
        hp: 36
        mp: 7
        xp: 22
        level: 2
        worn: []
      hero:
        max_hp: 34
        max_mp: 8
        attack: 14
        defense: 3
        speed: 6
        hp: 34
        mp: 8
        xp: 22
        level: 2
        worn:
        - belt
    cheats:
    - sesame_oil
    - dokkaebi_dance
    - mothers_hand
    achieved:
    - watertight
  dice:
    state: 10756835375603220597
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
checksum: x9be5b449b196b56b
