story: {title: 씨앗, start: a, gold: 9, party: mira, items: {tea: 1}, cover: b}
vars: {n: 0, who: "", seen: no}
characters:
  mira: &stock {color: "#fa0", stats: {hp: 9, attack: 3}, skills: jab, faces: {sad: (;_;)}}
  jun: {<<: *stock, name: '${who}'}
backgrounds:
  b:
    layout: panels
    art: {frames: ["<o>", "<->"], fps: 2, palette: {o: red}}
items:
  tea: {price: 2, heal: 3}
  map: {use: It is blank.}
skills: {jab: {cost: 0, power: 150, status: stun}}
enemies: {rat: {stats: {hp: 2}, drops: {map: 50}}}
quests: {q: Quest}
achievements: {x: {title: X, about: Y}}
cheats: {c: {code: 열려라, only: [snake], then: {set: gold += 1}, outcome: win}}
events:
  a:
    background: b
    was: old
    steps:
      - |
        mira (sad): <b>${n + 1}</b>은(는) "odd".<join>
        Then: more.
      - set: ["n = random(1, 3)", seen = yes]
      - label: top
      - choice:
          - {text: Fight, once: true, then: {play: battle, with: {enemies: rat}, lose: Ouch.}}
          - text: Swim
            if: n > 1 or has(tea)
            locked: "No"
            then:
              - play: snake
                with:
                  map: |2
                    #.....
                    ......
          - {text: Bet, then: {play: blackjack, with: {bet: [2, 4], hands: 1}}}
          - {text: On, id: on, leave: true}
        repeat: true
      - random: [{weight: 2, then: {call: side}}, {then: {quest: q}}]
      - when: [{if: visits(top) < 2, then: {goto: top}}]
      - end: e
  side:
    - show: jun
    - achieve: x
    - return
endings: {e: End}
playthroughs:
  p: {moves: [choose: on, see: End], ending: e}
