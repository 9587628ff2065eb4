format: 2
story: mill
summary:
  place: The Mill
  line: ''
  seconds: 0
  steps: 0
  date: 2026-12-31 04:40
  written: 1798692038840
now:
  at: mill#1
  frames:
  - kind: walk
    at: yard#1
    map: mill
    stand:
      column: 5
      row: 0
      last: null
    roamers: []
    dice:
      state: 6430110429749958134
      increment: 18365535463631954119
  world:
    vars: {}
    stood:
      mill:
        column: 5
        row: 0
        last: null
    gold: 0
    score: 0
    cheated: false
    visits:
      mill: 1
      yard: 1
    items: {}
    quests: {}
    party: []
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 12386615718981422784
    increment: 3348653109977783433
  background: null
  portraits:
  - null
  - null
  - null
  shows_map: true
waiting: choice
entries:
- at: yard#0
  frames: []
  world:
    vars: {}
    gold: 0
    score: 0
    cheated: false
    visits:
      yard: 1
    items: {}
    quests: {}
    party: []
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 12386615718981422784
    increment: 3348653109977783433
  background: null
  portraits:
  - null
  - null
  - null
- at: mill#0
  frames:
  - kind: walk
    at: yard#1
    map: mill
    stand:
      column: 5
      row: 0
      last: null
    roamers: []
    dice:
      state: 6430110429749958134
      increment: 18365535463631954119
  world:
    vars: {}
    stood:
      mill:
        column: 5
        row: 0
        last: null
    gold: 0
    score: 0
    cheated: false
    visits:
      mill: 1
      yard: 1
    items: {}
    quests: {}
    party: []
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 12386615718981422784
    increment: 3348653109977783433
  background: null
  portraits:
  - null
  - null
  - null
  shows_map: true
outlines:
  mill: B4fd0bfc1+11 C5c1fed41+9 B5128d6b2 B3d28fdaa B7a028b9c+1 Ea2cd7f71 Be743268+2 L34d771f9 Eba7128bf/eb1d2ed1 B23e89605+1 K8c5b4f57 Zd7757f5f
  yard: B4fd0bfc1+3 K727b1c7 Oef1c61e4 Zd7757f5f
effects:
  mill:
  - 2731376497
  - 3127978175
  - 3944558289
checksum: xfa3e2a08cb5bcde0
