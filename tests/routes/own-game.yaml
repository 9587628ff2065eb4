story: {title: Own game, start: stall, gold: 9, party: ann}
vars: {left: 2, favour: 1}
characters:
  ann: {stats: {hp: 10, mp: 2}, skills: [mend]}
skills:
  mend: {heal: 9, cost: 2, field: true}
groups: {clues: Clues}
items:
  oil: {price: 6}
  button: {group: clues}
  ticket: {group: clues}
  glove: {group: clues}
events:
  stall:
    - play: shop
      with: {sells: oil, buys: [], stock: {oil: left}, prices: {oil: 4 - favour}}
    - if: count(oil) == 3 #~ never-true: never holds
      then: More than there were.
    - if: count(oil) == 2 and gold == 3
      then: All of it, at a friend's price.
    - set: ann.hp = 1
    - give: button
    - give: ticket
    - pick: clues
      cases:
        button: Cracked.
        glove: Whose? #~ never-true: can never be picked
      else: She shrugs.
    - choice:
        - {text: Climb, if: ann.hp == 10, then: [end: roof]}
        - {text: Leave, then: [end: home]}
endings: {roof: Roof, home: Home}
