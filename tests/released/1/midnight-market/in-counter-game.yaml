format: 1
story: midnight-market
summary:
  place: The Clerk
  line: Tic-tac-toe
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418041
now:
  at: counter#16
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
      companions: 3
      constable: 1
      constable.fine: 1
      counter: 1
      counter.demand: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 1
      square.signpost: 1
      square.to_office: 1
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
  background: office
  portraits:
  - - chorong
    - null
  - - clerk
    - null
  - - haetae
    - null
waiting: move
game:
  at: counter#16
  numbers: {}
  state: '[null,null,null,null,null,null,null,null,null]'
  fired: []
  before:
    at: counter#16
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
        companions: 3
        constable: 1
        constable.fine: 1
        counter: 1
        counter.demand: 1
        lantern: 1
        missed_bus: 1
        name_game: 1
        queue: 1
        queue.for_signing: 1
        queue.front: 1
        queue.ref_chorong: 1
        queue.ref_haetae: 1
        square: 1
        square.signpost: 1
        square.to_office: 1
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
    background: office
    portraits:
    - - chorong
      - null
    - - clerk
      - null
    - - haetae
      - null
  verdict: null
entries:
- at: counter#0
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
      companions: 3
      constable: 1
      constable.fine: 1
      counter: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      queue: 1
      queue.for_signing: 1
      queue.front: 1
      queue.ref_chorong: 1
      queue.ref_haetae: 1
      square: 1
      square.signpost: 1
      square.to_office: 1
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
  background: office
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
  counter: B4fd0bfc1+38 O9429e595 L6d42cc2 Lfc2d8e4b Lebf7a197 L5c287adf C11cde7e2+8 B2fbc81a8+1 L8c40e797 B30ddcc92+1 L9d63d9a8 B4363943d+2 L39d458cd Lbe688d2b B438c81d4 L158241a2 Pee2ae67+8 Bf341e084+1 L2bdac6a9 Bf3506d72+2 E4f5277c3 L9be303e8 B1b620c4d+2 L7f7095ca Lb671ba20 L604b4133 L7834534c L7f42b323 Lc3122603 C11cde7e2+4 B503307c8+1 L83b6121f Bf5146431+1 Lf6f2954c Ld2136936 L6ddb8ca2 La13eda13 O740008ee Zd7757f5f
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
checksum: x6ba4eb85906df426
