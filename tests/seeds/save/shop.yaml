format: 1
story: 던전
summary:
  place: 광
  line: Shop
  seconds: 0
  date: 2026-12-25 09:36
  written: 1798191404346
now:
  at: hall#11
  frames: []
  world:
    vars: {}
    gold: 60
    score: 0
    cheated: false
    visits:
      hall: 1
    items:
      antidote: 1
      bomb: 1
      feather: 1
      potion: 2
      seal: 1
    quests:
      rats: active
    party:
    - hero
    - monk
    - thief
    - witch
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 12386615718981422784
    increment: 3348653109977783433
  background: cellar
  portraits:
  - null
  - null
  - null
waiting: move
game:
  at: hall#11
  numbers: {}
  state: '{"item":null,"spent":0,"trade":"buy"}'
  fired: []
  before:
    at: hall#11
    frames: []
    world:
      vars: {}
      gold: 60
      score: 0
      cheated: false
      visits:
        hall: 1
      items:
        antidote: 1
        bomb: 1
        feather: 1
        potion: 2
        seal: 1
      quests:
        rats: active
      party:
      - hero
      - monk
      - thief
      - witch
      members: {}
      cheats: []
      achieved: []
    dice:
      state: 12386615718981422784
      increment: 3348653109977783433
    background: cellar
    portraits:
    - null
    - null
    - null
  verdict: null
entries:
- at: hall#0
  frames: []
  world:
    vars: {}
    gold: 60
    score: 0
    cheated: false
    visits:
      hall: 1
    items:
      antidote: 1
      bomb: 1
      feather: 1
      potion: 2
      seal: 1
    quests: {}
    party:
    - hero
    - monk
    - thief
    - witch
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 12386615718981422784
    increment: 3348653109977783433
  background: cellar
  portraits:
  - null
  - null
  - null
outlines:
  hall: B4fd0bfc1+14 E8553ef59 C11cde7e2+10 B5d76adff+6 P3812a9b3+5 B3bb4be9d+2 L85a3fb1d Zd7757f5f Bf341e084+1 E32aae6f1 Bdfcc7bcd+1 P25836447 Bb476e856 Oef1c61e4 Zd7757f5f
checksum: xaa719331377e2bcb
