format: 2
story: old
summary:
  place: Camp
  line: Blackjack
  seconds: 0
  steps: 3
  date: 2026-12-25 18:00
  written: 1798221622022
now:
  at: first#10
  frames:
  - kind: game
    at: first#10
    numbers: {}
    state: '{"chips":null,"last_bet":10,"net":0,"played":0,"round":{"active":0,"dealer":"Ac 5c","hands":[{"bet":10,"cards":"Jc Jh"}],"insurance":0,"phase":"insurance","surrendered":false},"shoe":{"cards":"Jc Ac Jh 5c 5s 6s 7s 8s 9s 10s Js Qs Ks Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h 3s Qh Kh Ad 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd Ac 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc As 2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ad 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd Ac 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc As 2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ad 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd Ac 2c 3c 4c 5c 6c 7c 8c 9c 10c As Qc Kc As 2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ad 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd Ac 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc As 2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ad 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd 2s 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc As 2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ad 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd Ac 2c 3c 4c 4s 6c 7c 8c 9c 10c Jc Qc Kc","dealt":4,"discarded":0,"shuffled":4}}'
    fired: []
    before:
      at: first#10
      frames: []
      world:
        vars:
          brave: true
          name: 민수
        gold: 50
        score: 0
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
            hp: 30
            mp: 5
            xp: 0
            level: 1
            worn:
            - axe
        cheats:
        - rich
        achieved:
        - met
      dice:
        state: 3295782261389177929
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
    score: 0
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
        hp: 30
        mp: 5
        xp: 0
        level: 1
        worn:
        - axe
    cheats:
    - rich
    achieved:
    - met
  dice:
    state: 8529199516553413445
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
checksum: x015d787bf4e802b9
