# A story in which every name is long. Each event is one kind of screen.
story:
  title: The Remarkably Long Voyage of the Paper Heron
  id: long-names
  start: talk
  gold: 5000
  party: [ann, bo, cy, di]
  items: {small: 2, large: 2, c: 1, d: 1, e: 1, f: 1, g: 1, last: 1}
vars: {name: Robin, trust: 3}
meters:
  trust: {title: Trust of the harbour folk, value: trust, max: 5}
backgrounds:
  quay: {title: The Old Customs Quay at Low Water}
  letter: {layout: page}
  camp: {layout: panels}
characters:
  ann: {name: Annabelle of the Northern Marshes, stats: {hp: 400, mp: 90, attack: 11, defense: 3, speed: 1}, skills: [flame, frost]}
  bo: {name: Bartholomew, stats: {hp: 400, attack: 5}}
  cy: {name: Cyrus, stats: {hp: 400, mp: 4, attack: 5}}
  di: {name: Dinah, stats: {hp: 400, attack: 5}}
  keeper: {name: Madam Wintergreen the Elder}
items:
  small: {name: Healing Potion (small), heal: 5, price: 2}
  large: {name: Healing Potion (large), heal: 50, price: 20, about: Brewed from marsh mallow and left to settle for a twelvemonth.}
  c: {name: Cake, heal: 1}
  d: {name: Dates, heal: 1}
  e: {name: Eel, heal: 1}
  f: {name: Figs, heal: 1}
  g: {name: Gruel, heal: 1}
  last: {name: Zucchini, heal: 9}
  mail: {name: Shirt of Overlapping Silver Scales, slot: armor, attack: 1, defense: 7, speed: 2, price: 30}
statuses:
  weak: {name: Weakened, attack: 50}
skills:
  flame: {name: Chant of the Ancient Flame, power: 150, cost: 2, about: Burns one foe and lights the way for everybody else.}
  frost: {name: Chant of the Ancient Frost, power: 150, cost: 2}
  sap: {status: weak, target: enemies}
  spit: {status: poison, target: enemies}
enemies:
  imp: {name: Lesser Imp of the Lamplighters, stats: {hp: 400, speed: 9}, tactics: [{if: true, skill: sap}]}
  asp: {name: Asp, stats: {hp: 400, speed: 8}, tactics: [{if: true, skill: spit}]}
quests:
  clues:
    title: Everything that is known about the heron
    about: |
      [x] Rope
      [ ] Ledger
maps:
  yard:
    title: The Old Customs Quay at Low Water
    grid: |
      #####
      #@k.#
      #####
    things:
      keeper: {at: k, text: Ask her whether the ferry has ever come back, leave: true}
endings:
  home: {title: Home by the Longest Possible Road}
  lost: Lost
events:
  talk:
    background: quay
    steps:
      - chapter: In Which Nobody Catches the Ferry
      - quest: clues
      - keeper: Which way will you go now that the tide has turned?
      - choice:
          - {text: Follow the towpath northward until the lamps give out, goto: ask}
          - {text: Wait here, if: trust > 4, locked: nobody trusts you enough for that}
          - {text: Swim, then: {end: lost}}
  ask:
    - {ask: name, prompt: What name shall be written in the ledger of passengers?}
    - end: home
  page:
    - background: letter
    - keeper: Which way will you go now that the tide has turned?
    - choice: [Follow the towpath northward until the lamps give out, Swim]
    - end: home
  panels:
    - background: camp
    - keeper: Which way will you go now that the tide has turned?
    - choice: [Follow the towpath northward until the lamps give out, Swim]
    - end: home
  walk: [walk: yard, end: home]
  battle: [{play: battle, with: {enemies: [imp, asp]}}, end: home]
  shop: [{play: shop, with: {sells: [mail, small, large], keeper: keeper}}, end: home]
  snake: [{play: snake, with: {opponent: keeper}}, end: home]
  tictactoe: [{play: tictactoe, with: {opponent: keeper}}, end: home]
  blackjack: [{play: blackjack, with: {opponent: keeper}}, end: home]
