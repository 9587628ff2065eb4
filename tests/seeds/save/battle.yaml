format: 1
story: 던전
summary:
  place: 광
  line: Battle
  seconds: 0
  date: 2026-12-25 09:36
  written: 1798191404338
now:
  at: hall#4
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
    members:
      thief:
        max_hp: 22
        max_mp: 4
        attack: 7
        defense: 0
        speed: 9
        hp: 14
        mp: 4
        xp: 0
        level: 1
        worn: []
      witch:
        max_hp: 18
        max_mp: 0
        attack: 4
        defense: 0
        speed: 2
        hp: 0
        mp: 0
        xp: 0
        level: 1
        worn: []
    cheats: []
    achieved: []
  dice:
    state: 5334282035578060850
    increment: 3348653109977783433
  background: cellar
  portraits:
  - null
  - null
  - null
waiting: move
game:
  at: hall#4
  numbers: {}
  state: '{"conditions":[[2,{"turns":[0,0,0],"wary":false}],[3,{"turns":[0,0,0],"wary":false}],["thief",{"turns":[0,0,0],"wary":true}],[0,{"turns":[0,0,0],"wary":false}],["witch",{"turns":[0,0,0],"wary":false}],[1,{"turns":[0,0,0],"wary":false}],["hero",{"turns":[0,0,0],"wary":false}],["monk",{"turns":[0,0,0],"wary":false}]],"fallen":[],"foes":[{"hp":0,"mp":2},{"hp":9,"mp":3},{"hp":25,"mp":6},{"hp":25,"mp":6}],"picked":[],"queue":["monk"],"round":1}'
  fired:
  - hall#5
  before:
    at: hall#4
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
checksum: xdbeb604892857d38
