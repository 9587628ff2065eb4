format: 1
story: midnight-market
summary:
  place: The market
  line: A thousand lanterns. Smoke, hot sugar, haggling. And there is the dokkaebi, with his back to you, counting money.
  seconds: 0
  date: 2026-12-29 13:53
  written: 1798552417866
now:
  at: arrival#11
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
      lantern: 1
      missed_bus: 1
      name_game: 1
    items:
      phone: 1
    quests: {}
    party:
    - hero
    - chorong
    members: {}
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
waiting: choice
line:
  name: []
  pieces:
  - - arrival#10
    - []
entries:
- at: arrival#0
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
      lantern: 1
      missed_bus: 1
      name_game: 1
    items:
      phone: 1
    quests: {}
    party:
    - hero
    - chorong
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
outlines:
  arrival: B4fd0bfc1+26 O1762e4b3 L206cfede L787fb7be L733e947b L9002ebd9 Le2f04922 L5a1fabf2 L162f695e O1cb2a0ea Lfe3c73a3 C11cde7e2+4 B6bb2a204+1 Lde623575 B22dd3120+1 L8a8dc9ac Oba4e3131 L717560fe L2fa4a365 Lfca5d7b5 Lcff2232 Ocfbebc79 Lc60e5270 E75b5dfc9 E9ca85728 O45ab98d3 Zd7757f5f
checksum: xe0cc2e6ef290bc05
