format: 1
story: midnight-market
summary:
  place: Broom Alley
  line: Battle
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552417851
now:
  at: ambush#8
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
      advice: 1
      ambush: 1
      arrival: 1
      companions: 3
      constable: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      passers_by: 1
      square: 2
      square.signpost: 2
      square.to_alley: 1
      square.to_stall: 1
      square.to_stalls: 1
      supper: 1
      toad: 1
      toad.back: 1
      toad.gossip: 1
      toad.supper: 1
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
      chorong:
        max_hp: 20
        max_mp: 10
        attack: 6
        defense: 2
        speed: 7
        hp: 17
        mp: 10
        xp: 0
        level: 1
        worn: []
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
    state: 16718317537741632614
    increment: 12496553309261721735
  background: alley
  portraits:
  - null
  - null
  - null
waiting: move
game:
  at: ambush#8
  numbers: {}
  state: '{"conditions":[[0,{"turns":[0,0,0],"wary":false}],["chorong",{"turns":[0,0,0],"wary":false}]],"fallen":[],"foes":[{"hp":9,"mp":0},{"hp":18,"mp":2},{"hp":22,"mp":0}],"picked":[],"queue":["chorong","hero",1,"haetae",2],"round":1}'
  fired:
  - ambush#9
  before:
    at: ambush#8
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
        advice: 1
        ambush: 1
        arrival: 1
        companions: 3
        constable: 1
        lantern: 1
        missed_bus: 1
        name_game: 1
        passers_by: 1
        square: 2
        square.signpost: 2
        square.to_alley: 1
        square.to_stall: 1
        square.to_stalls: 1
        supper: 1
        toad: 1
        toad.back: 1
        toad.gossip: 1
        toad.supper: 1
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
      state: 10843057253753224240
      increment: 12496553309261721735
    background: alley
    portraits:
    - null
    - null
    - null
  verdict: null
entries:
- at: ambush#0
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
      advice: 1
      ambush: 1
      arrival: 1
      companions: 3
      constable: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      passers_by: 1
      square: 2
      square.signpost: 2
      square.to_alley: 1
      square.to_stall: 1
      square.to_stalls: 1
      supper: 1
      toad: 1
      toad.back: 1
      toad.gossip: 1
      toad.supper: 1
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
    state: 10843057253753224240
    increment: 12496553309261721735
  background: alley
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
      advice: 1
      arrival: 1
      companions: 3
      constable: 1
      lantern: 1
      missed_bus: 1
      name_game: 1
      square: 2
      square.signpost: 1
      square.to_stall: 1
      square.to_stalls: 1
      supper: 1
      toad: 1
      toad.back: 1
      toad.gossip: 1
      toad.supper: 1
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
  background: market
  portraits:
  - - chorong
    - null
  - null
  - - haetae
    - null
outlines:
  ambush: B4fd0bfc1+35 I3bbca2+6 Bd3f23d7f+3 Lbce2f8d2 Lbd265040 Le4291d1d B16c81010+1 Lb9b49aa9 P60fd5893+17 Ba102aa2c+2 Ldb95a01e Zd7757f5f Bdacce07e+2 L758df932 Zd7757f5f Bf341e084+1 L2986911a Bf3506d72+5 O2b3d950b L4326a72e L25eccab7 Ec00e6f7b E35782eba B831a65b3+2 Lcd122648 O45ab98d3 E6c3244df Ea3b7cb05 L58bb1e4c I3bbca2+4 B1d5d7ef0+1 L5e22ed6c B16c81010+1 L110867fe O45ab98d3 Zd7757f5f
  square: B4fd0bfc1+55 K748d6fac Kd236f3da K1e1a61ee Kc7b336da Ka6a49b95 K29f46c4b K359fb408 S4ffee73c Ia4a7a7fa+14 B91c3bdd1+1 Lccec57c6 B9b127029+3 Ofcb2d9d4 L49685775 L37c51c26 Bf300cb6f+3 O5df8f1b8 L441cb5c3 L741cb065 Bfe427d34+1 L8f3e106f B16c81010+1 K2b97ef7b Ob71aa97f C11cde7e2+29 B9dcbcf9+1 O71a5f744 B755d349b+1 O824dd8db Bca9c505a+1 Oe1b8c6d4 B51e0761c+1 Oa456daee Bf2379668+17 C11cde7e2+16 Be4fa261e+1 O59b039ff Bb3713798+1 Ofce6d8ab Bbe120c3b+1 O8d6e5e47 B92b7d7b2+1 O9bb48f44 Bed2c8d88+1 Oa2efe226 B8a9fe575+1 O360f7f2 Be115af76+1 Oc82808e8 B19c9d5b8+1 O941ca0e6 Bf3315e63+2 Kfc94adaa O5d65b5ab Zd7757f5f
checksum: x099a30a836ac1804
