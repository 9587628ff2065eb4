format: 1
story: midnight-market
summary:
  place: The hill path
  line: 'Dokkaebi: Not Kim? You all look like Kim. What do they call you, then?'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418394
now:
  at: name_game#7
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
    state: 18178507722946115774
    increment: 12496553309261721735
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
  - - name_game#6
    - []
entries:
- at: name_game#0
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
    state: 18178507722946115774
    increment: 12496553309261721735
  background: bus_stop
  portraits:
  - null
  - null
  - null
outlines:
  name_game: B4fd0bfc1+28 Od3eefe39 L14862103 Oba4e3131 L889258ad Le2bbb9f3 L716fd945 A7880444a L575358c4 L5bf194f7 O5418c110 E96bc327f L384a7d32 Lfe440087 Lf7d0004a L8abdd887 Ocfbebc79 O2b3d950b Ladae6a20 C11cde7e2+6 Be9d21910+1 Lf08235b1 B316375ab+1 Lf4f8cf7e B5bfdee60+1 L18a5b86c L34aeaf89 Of31a7559 Zd7757f5f
checksum: xb2f1f035455ec866
