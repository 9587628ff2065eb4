format: 1
story: midnight-market
summary:
  place: The hill path
  line: 'Chorong: I''m Chorong. Oh, that''s tactless. Sorry.'
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552418189
now:
  at: lantern#4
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
      lantern: 1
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
  - - chorong
    - null
  - null
waiting: choice
line:
  name: []
  pieces:
  - - lantern#3
    - []
entries:
- at: lantern#0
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
      lantern: 1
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
  - null
  - null
outlines:
  lantern: B4fd0bfc1+16 O95edc8a0 L649d4d31 Lb6b553b5 C11cde7e2+5 B8b3c8b33+2 Ef8eb9e51 Lae63bc28 B933defdb+1 Lda9bbba3 L2f002a7c E1eb4faaf Lbc43029 Ld4c6d873 Leb9b7a03 O376932fc Zd7757f5f
checksum: x5c3f794e37bc834d
