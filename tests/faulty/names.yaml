story:
  title: Names
  start: dock
  covr: river #~ unknown-key: did you mean `cover`?
  party: [mira, nobody] #~ unknown-name: no character `nobody`
vars:
  trust: 0
  gold: 3 #~ duplicate: built in
  2nd: 1 #~ type: write `_2nd`
  empty: #~ missing
characters:
  mira: {faces: {angry: ":("}, color: purpel} #~ unknown-name: `purple`
backgrounds:
  river: {art: ../secret.txt} #~ file: leads out
  lake: {art: lake.png, layout: pages} #~ file: no file #~ unknown-name: `page`
  sea: {art: sea.gif} #~ file: .webp, .txt or .ans
events:
  dock:
    - goto: crosing #~ unknown-name: did you mean `crossing`?
    - goto: across #~ unknown-name: write `end: across`
    - goto: deck #~ unknown-name: `dock`
    - goto: halfway #~ unknown-name: write `crossing.halfway`
    - mria: Hello. #~ unknown-name: did you mean `mira`?
    - gto: dock #~ unknown-key: did you mean `goto`?
    - mira: Grr.
      face: angyr #~ unknown-name: `angry`
    - set: trsut += 1 #~ unknown-name: `trust`
    - set: mira.hp = 1 #~ unknown-name: has no stats
    - label: here
    - label: here #~ duplicate
    - goto: here
      end: across #~ duplicate: step of its own
    - goto: here
      if: trust > 1
      else: No. #~ unknown-key: only a guard
    - if: trust > 1 #~ missing: `then`
    - then: Lost. #~ unknown-key: belongs to another step
    - choice:
        - goto: here #~ missing: `text`
        - text: Fine
          once: maybe #~ type: true or false
    - play: snek #~ unknown-name: `snake`
    - play: snake
      with: {goal: 0, sped: 3} #~ type: the least is 1 #~ unknown-key: `speed`
      draw: No. #~ unknown-key
  crossing:
    - label: halfway
endings: {across: Across}
cheats:
  one: {code: money}
  two: {code: More  MONEY now} #~ duplicate: inside the other
  three: {keys: [up, dwon], only: nowhere} #~ unknown-name: `down` #~ unknown-name: `nowhere`
  snakes: {code: win, only: snake}
  cards: {code: win, only: blackjack}
playthroughs:
  test:
    moves:
      - chose: 1 #~ unknown-key: `choose`
    ending: acros #~ unknown-name: `across`
