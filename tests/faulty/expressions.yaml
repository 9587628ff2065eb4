story: {title: Expressions, start: first}
vars: {n: 1, s: text, b: no}
quests: {q: Quest}
events:
  first:
    - set: n = "one" #~ type: is text, but a number
    - set: s += 1 #~ type
    - set: b += 1 #~ type: cannot change it
    - set: n == 1 #~ expression
    - set: score = 1 #~ expression: cannot be set
    - set: n = 1.5 #~ expression: not a whole number
    - set: n = (1 + 2 #~ expression: never closed
    - set: n = mim(1, 2) #~ unknown-name: `min`
    - ask: b #~ type
    - {if: n, then: a} #~ type: `n > 0`
    - {if: n = 1, then: a} #~ expression: `==`
    - {if: b && b, then: a} #~ expression: `and`
    - {if: 1 < n < 3, then: a} #~ expression: chained
    - {if: "random(1, 2) == 1", then: a} #~ expression: `set` only
    - {if: foe.hp > 1, then: a} #~ expression: no `foe`
    - {if: quest(q) == "dnoe", then: a} #~ unknown-name: `done`
    - Hello ${s #~ markup: never closed
    - <red>Hello #~ markup: `</red>`
    - <rde>Hello</rde> #~ markup: `<red>`
    - <b><i>Hello</b></i> #~ markup: `</i>` has to come here first
    - One<join> two #~ markup: very end
