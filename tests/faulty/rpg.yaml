story:
  title: Bad data
  start: first
  party: [a, b, c, d, e]
characters:
  a: &fighter {stats: {hp: 1}}
  b: *fighter
  c: *fighter
  d: *fighter
  e: {stats: {hp: 0}} #~ type: the least is 1
items:
  debt: {price: -1} #~ type: the least is 0
  key: {name: Key}
  odd: {heal: 5, slot: weapon} #~ duplicate: cannot go together
  blade: {attack: 2} #~ missing: `slot`
skills:
  zap: {target: everyone} #~ unknown-name
enemies:
  rat: {stats: {hp: 3}, drops: {key: 101}} #~ type: the most is 100
  ghost: {stats: {attack: 1}, skills: zpa} #~ missing: `hp` #~ unknown-name: `zap`
events:
  first:
    - play: battle #~ missing: `enemies`
    - play: battle
      with: {enemies: [rta]} #~ unknown-name: `rat`
    - play: battle
      with: {enemies: [rat, rat, rat, rat, rat]} #~ limit: more than 4
      during:
        - then: {play: snake} #~ type: inside a game
    - play: shop
      with: {sells: key} #~ missing: `price`
    - equip: key #~ type: cannot be worn
    - play: blackjack
      with: {bet: [5, 5]} #~ type: no even bet
    - play: snake
      with: {map: "#..#..#"} #~ type: no room to start
