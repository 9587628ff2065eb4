format: 2
story: old
summary:
  place: Camp
  line: Shop
  seconds: 0
  steps: 3
  date: 2026-12-25 18:00
  written: 1798221622048
now:
  at: first#15
  frames:
  - kind: game
    at: first#15
    numbers: {}
    state: '{"item":"axe","spent":0,"trade":"buy"}'
    fired: []
    before:
      at: first#15
      frames: []
      world:
        vars:
          brave: true
          name: 민수
        gold: 40
        score: 2
        cheated: true
        visits:
          first: 1
          talk: 1
          talk#2: 1
        items:
          axe: 1
        quests:
          errand: active
        party:
        - hero
        members:
          hero:
            max_hp: 30
            max_mp: 5
            attack: 4
            defense: 0
            speed: 3
            hp: 27
            mp: 4
            xp: 0
            level: 1
            worn:
            - axe
        cheats:
        - rich
        achieved:
        - met
      dice:
        state: 1172669548662555773
        increment: 3348653109977783433
      background: camp
      portraits:
      - null
      - who: hero
        face: glad
      - null
    result: null
  world:
    vars:
      brave: true
      name: 민수
    gold: 40
    score: 2
    cheated: true
    visits:
      first: 1
      talk: 1
      talk#2: 1
    items:
      axe: 1
    quests:
      errand: active
    party:
    - hero
    members:
      hero:
        max_hp: 30
        max_mp: 5
        attack: 4
        defense: 0
        speed: 3
        hp: 27
        mp: 4
        xp: 0
        level: 1
        worn:
        - axe
    cheats:
    - rich
    achieved:
    - met
  dice:
    state: 1172669548662555773
    increment: 3348653109977783433
  background: camp
  portraits:
  - null
  - who: hero
    face: glad
  - null
waiting: move
entries:
- at: first#0
  frames: []
  world:
    vars:
      brave: false
      name: Nobody
    gold: 40
    score: 0
    cheated: false
    visits:
      first: 1
    items: {}
    quests: {}
    party:
    - hero
    members: {}
    cheats: []
    achieved: []
  dice:
    state: 12386615718981422784
    increment: 3348653109977783433
  background: camp
  portraits:
  - null
  - null
  - null
checkpoint:
  at: first#7
  frames: []
  world:
    vars:
      brave: false
      name: 민수
    gold: 40
    score: 0
    cheated: false
    visits:
      first: 1
    items:
      axe: 1
    quests:
      errand: active
    party:
    - hero
    members:
      hero:
        max_hp: 30
        max_mp: 5
        attack: 4
        defense: 0
        speed: 3
        hp: 30
        mp: 5
        xp: 0
        level: 1
        worn:
        - axe
    cheats: []
    achieved:
    - met
  dice:
    state: 12386615718981422784
    increment: 3348653109977783433
  background: camp
  portraits:
  - null
  - who: hero
    face: glad
  - null
outlines:
  first: B4fd0bfc1+17 L44b1a319 A7880444a Eaa9882a4 Ea4b2edf0 Od0ca4d27 Ofeed0c1c S4ffee73c Ka384a80 Pe88e114e Pad27531c P3fea042c P4c193399+2 Bf3506d72+1 L4196fc74 Pc99e1b4 Of01854d6 Zd7757f5f
  talk: B4fd0bfc1+6 C11cde7e2+4 B81adff68+2 E92d42bfd/52191600 Lbb619867 B728db5e5 Zd7757f5f
effects:
  first:
  - 2862121636
  - 2763189744
  talk:
  - 2463378429
  - 1377375744
checksum: x23a57eaa0138719c
