story: {title: Rare cases, start: first}
vars: {roll: 0, code: 0}
events:
  first:
    - set: roll = random(1, 500)
    - set: gold = 1000 / (roll - 337) #~ runtime: division by zero
    - label: again
    - set: roll = random(1, 6)
    - {goto: again, if: roll != 6}
    - choice: [{text: Left, then: {set: code = 1}}, Right]
    - random: [{weight: 999, then: {end: usual}}, {then: Lucky.}]
    - {end: usual, if: code == 0}
    - end: rare
endings: {usual: Usual, rare: Rare}
