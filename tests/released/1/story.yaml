story: {id: old, title: Old, start: first, gold: 40, party: hero}
vars: {name: Nobody, brave: no}
characters:
  hero: {name: "${name}", stats: {hp: 30, mp: 5, attack: 4, speed: 3}, skills: zap, faces: {glad: ":)"}}
items:
  axe: {name: Axe, price: 8, slot: weapon, attack: 2}
skills: {zap: {name: Zap, cost: 1, status: poison}}
enemies: {ogre: {name: Ogre, stats: {hp: 50, attack: 3}}}
quests: {errand: Errand}
achievements: {met: Met}
endings: {done: Done}
backgrounds: {camp: {title: Camp}}
cheats: {rich: {code: rich, then: {set: gold += 10}}}
events:
  first:
    background: camp
    steps:
      - Night falls.
      - ask: name
      - equip: axe
      - quest: errand
      - achieve: met
      - {show: hero, face: glad}
      - checkpoint
      - call: talk
      - {play: snake, with: {size: [9, 5]}}
      - play: blackjack
      - play: tictactoe
      - {play: battle, with: {enemies: ogre}, lose: Ouch.}
      - {play: shop, with: {sells: axe}}
      - end: done
  talk:
    - choice:
        - text: Boast
          once: yes
          then: [{set: brave = yes}, {hero: "Brave: ${brave}."}]
        - {text: Go, leave: yes}
      repeat: yes
