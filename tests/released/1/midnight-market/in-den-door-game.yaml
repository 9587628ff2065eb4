format: 1
story: midnight-market
summary:
  place: The den door
  line: Battle
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418084
now:
  at: den_door#15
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
        hp: 10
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
    state: 10299808054458639751
    increment: 12496553309261721735
  background: den_door
  portraits:
  - - chorong
    - null
  - null
  - - haetae
    - null
waiting: move
game:
  at: den_door#15
  numbers: {}
  state: '{"conditions":[[0,{"turns":[0,0,0],"wary":false}],[2,{"turns":[0,0,0],"wary":false}],["chorong",{"turns":[0,0,0],"wary":false}]],"fallen":[],"foes":[{"hp":16,"mp":2},{"hp":28,"mp":3},{"hp":16,"mp":0}],"picked":[],"queue":["chorong","hero","haetae",1],"round":1}'
  fired: []
  before:
    at: den_door#15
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
  verdict: null
entries:
- at: den_door#0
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
  background: market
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
  den_door: B4fd0bfc1+26 O51e92d0 L8be7ef50 L9ee60f1 K29f46c4b L661242e4 C11cde7e2+8 B4647b5b8+1 L8cb71e26 B1260ec43+2 E4f5277c3 L96691988 B16c81010+2 E4f5277c3 L63657fdd Pa1ff3c49+9 Bf341e084+3 Le88d4f0e Lff521de4 Ed47bb6a6 Bf3506d72+2 E4f7518c9 L56c54e74 B831a65b3+1 L6e91c278 Oda00a437 Zd7757f5f
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
checksum: x005518f0f98d51ef
