format: 1
story: midnight-market
summary:
  place: The last bus
  line: You would have caught it, too, except that...
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418380
now:
  at: missed_bus#3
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
      name: Traveller
      name_on: false
      pearl_done: false
      sky_fell: false
      tipped_off: false
      took_message: false
      true_name: ''
    gold: 12
    score: 0
    cheated: false
    visits:
      missed_bus: 1
    items:
      phone: 1
    quests: {}
    party:
    - hero
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 18178507722946115774
    increment: 12496553309261721735
  background: bus_stop
  portraits:
  - null
  - null
  - null
waiting: choice
line:
  name: []
  pieces:
  - - missed_bus#2
    - []
entries:
- at: missed_bus#0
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
      name: Traveller
      name_on: false
      pearl_done: false
      sky_fell: false
      tipped_off: false
      took_message: false
      true_name: ''
    gold: 12
    score: 0
    cheated: false
    visits:
      missed_bus: 1
    items:
      phone: 1
    quests: {}
    party:
    - hero
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 18178507722946115774
    increment: 12496553309261721735
  background: bus_stop
  portraits:
  - null
  - null
  - null
outlines:
  missed_bus: B4fd0bfc1+15 L29970509 L64327aca C11cde7e2+6 Bfbbbd59e+1 E81359b26 Bff8ddb9b+1 E97e3e4a7 Ba93ec955+1 E33ae6e0a L733e98f8 L4218c848 L37211f90 L441df989 O834cacce Zd7757f5f
checksum: x52a5b160b09296ca
