format: 1
story: midnight-market
summary:
  place: Second-hand names
  line: 'Name Pedlar: Lost one, have we? Why traipse? Pre-owned, cleaned and pressed, walk out in it tonight. Try, try, no obligation.'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418627
now:
  at: second_hand#4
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
      companions: 3
      constable: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      second_hand: 1
      square: 1
      square.signpost: 1
      square.to_pedlar: 1
      square.to_stalls: 1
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
waiting: choice
line:
  name: []
  pieces:
  - - second_hand#3
    - []
entries:
- at: second_hand#0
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
      second_hand: 1
      square: 1
      square.signpost: 1
      square.to_pedlar: 1
      square.to_stalls: 1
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
  second_hand: B4fd0bfc1+30 K29f46c4b L9ab76e7e Ld8e9b9b7 C11cde7e2+12 Bc758016f+4 O2b3d950b L9e8bce9f L970e0742 Ld65c476b Bb4dd8637+2 Le5e3c459 Lb88fcff4 B87d8e10e+2 L8a89991 L1a10e1cc B67d5a8d0 L15de55e2 L94208d60 La1e489bd C11cde7e2+8 B100c310f+4 L5c8bfba9 O2b3d950b L4a0510ad L9e763893 B3e52b384+2 Le76bffa1 L2f8c2e43 O45ab98d3 Zd7757f5f
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
checksum: x0d0d2fe4150afd1d
