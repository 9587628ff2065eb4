format: 1
story: midnight-market
summary:
  place: The hill path
  line: 'Dokkaebi: Not Kim? You all look like Kim. What do they call you, then?'
  seconds: 0
  date: 2026-12-25 09:35
  written: 1798191304795
now:
  at: name_game#6
  frames: []
  world:
    vars:
      alley_done: false
      called_him: nothing
      excuse: friend
      forgave: false
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      name: Traveller
      sky_fell: false
      tipped_off: false
      took_message: false
      true_name: ''
    gold: 12
    score: 0
    cheated: false
    visits:
      missed_bus: 1
      name_game: 1
    items:
      phone: 1
    quests: {}
    party:
    - hero
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 7639039299810886098
    increment: 12636121265600298061
  background: hill_path
  portraits:
  - null
  - - dokkaebi
    - null
  - null
waiting: answer
line:
  name: []
  pieces:
  - - name_game#5
    - []
entries:
- at: name_game#0
  frames: []
  world:
    vars:
      alley_done: false
      called_him: nothing
      excuse: friend
      forgave: false
      gate_losses: 0
      has_shadow: true
      jar_chipped: false
      name: Traveller
      sky_fell: false
      tipped_off: false
      took_message: false
      true_name: ''
    gold: 12
    score: 0
    cheated: false
    visits:
      missed_bus: 1
      name_game: 1
    items:
      phone: 1
    quests: {}
    party:
    - hero
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 7639039299810886098
    increment: 12636121265600298061
  background: bus_stop
  portraits:
  - null
  - null
  - null
outlines:
  name_game: B4fd0bfc1+19 Od3eefe39 L14862103 Oba4e3131 L889258ad L716fd945 A7880444a L575358c4 L5bf194f7 O5418c110 E96bc327f L384a7d32 Lcd993e14 Lf7d0004a L8abdd887 Ocfbebc79 O2b3d950b Lab5a260c Of31a7559 Zd7757f5f
checksum: xae429aec25487a01
