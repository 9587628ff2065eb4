format: 1
story: midnight-market
summary:
  place: The stacks
  line: 'Haetae: The subject applied for Tonight. This officer has solved it, and is merely sitting down.'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418098
now:
  at: drawers#6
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
      drawers.memo: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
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
waiting: choice
line:
  name: []
  pieces:
  - - drawers#5
    - []
entries:
- at: drawers#0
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
      lantern: 1
      missed_bus: 1
      name_game: 1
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
  drawers: B4fd0bfc1+41 L3f67f66f O8fa7f82e Lcf0bd8ac Lfb5dab09 L47e18604 C11cde7e2+33 B8bea2b6+7 Kf80ed1fc L642f5a83 L4066edb5 E6c415a8a I3bbca2+2 Bf4886996+1 L9048d05c B265e07b9+8 Kf80ed1fc Lea857e39 I3bbca2+4 Bca464ce6+1 L50410844 B16c81010+1 L3450fe96 E2a24fbbb Bc1e177ab+7 I3bbca2+4 B53daa56b+3 Od5297ad7 L1e87ca2b L4c0c7531 Lba733829 La89ae790 Bbdb617d+4 Kf80ed1fc E6a72258c L8c250506 Ld54f03ce B7fabd61+1 Ob575b7fe Bc87c0af4 Oee538e85 Zd7757f5f
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
checksum: x0a9d186600bfc14a
