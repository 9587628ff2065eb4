story:
  title: Own game
  start: first
  opening: warning
  arcade: [snake, shop] #~ type: by itself
  party_size: 5 #~ type: out of range
  fallen: lie #~ unknown-name: fallen
vars: {left: 2, name: Nell}
groups:
  clues: Clues
  pin: Pins #~ duplicate: both a group and an item
items:
  pin: {price: 1}
  cancel: {group: clues}
  rope: {group: clue} #~ unknown-name: clues
  ether: {price: 4}
meters:
  mood:
    value: name
    max: 3 #~ type: fills no gauge
screens:
  bare: {title: Bare} #~ missing: rows
  odd:
    key: ctrl #~ unknown-name: no key
    rows:
      - {text: Nell, max: 3} #~ missing: value
      - {text: Tom, value: found(pins)} #~ unknown-name: no group
statuses:
  stone: {skips: true, persists: true} #~ type: cannot have `skips`
skills:
  bolt: {power: 100, field: true} #~ type: do nothing
  both: {heal: 1, field: true, play: snake, strength: {win: 1, lose: 0}} #~ type: cannot be `field`
  vague: {play: snake} #~ missing: strength
  idle: {strength: {win: 1}} #~ missing: play
  partial: {play: tictactoe, strength: {win: 1, lose: 0}} #~ missing: draw
  nested: {play: battle, strength: {win: 1}} #~ type: inside a battle
  wager: {play: blackjack, strength: {win: 1, lose: 0, leave: 0}} #~ type: for gold
events:
  warning:
    - Mind the water.
    - set: left = 1 #~ type: the `opening` cannot hold
  first:
    - pick: clues
      cases:
        pin: No. #~ unknown-name: not on offer
      cancel: Later. #~ duplicate: called `cancel`
    - pick: [] #~ missing: no items
    - play: shop
      with:
        sells: [pin]
        stock:
          pin: 3 #~ type: kept in a variable
          ether: left #~ unknown-name: not for sale
        prices:
          pin: -1 #~ type: out of range
    - end: done
endings: {done: Done}
playthroughs:
  wrong:
    moves:
      - skill: vague #~ type: only in battles
      - screen: none #~ unknown-name: no screen
