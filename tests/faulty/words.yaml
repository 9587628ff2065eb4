story:
  title: <cycle>One|Two</cycle> #~ markup: only in narration, dialogue and options
  start: first
  terms: {glod: Shells} #~ unknown-key: did you mean `gold`?
vars: {nerve: 1}
define:
  nerve: 2 #~ duplicate: `nerve` is defined twice
  gold: 2 #~ duplicate: built in
  hen: egg + 1 #~ expression: `hen` uses `egg` uses `hen`
  egg: hen + 1
  luck: random(1, 6) #~ expression: allowed in `set` only
  brave: nerve > 2
  key: has(key)
items: {key: {}}
meters:
  candle: {max: 6} #~ missing: needs `value`
  mood: {value: brave} #~ type: a number or a text
quests:
  find: {title: Find, hint: Look} #~ unknown-key: no key `hint`
characters: {mute: {}}
events:
  first:
    - ${hen} and ${luck} are reported once.
    - set: brave = yes #~ expression: `brave` cannot be set
    - ask: brave #~ unknown-name: move it to `vars`
    - ${brav} #~ unknown-name: did you mean `brave`?
    - ${price} #~ unknown-name: no variable `price`
    - ${inn.price} #~ unknown-name: no character `inn`
    - {call: inn, with: {prize: 2}} #~ unknown-key: did you mean `price`?
    - {call: inn, with: {price: brave}} #~ type: a number is needed
    - {call: first, with: {label: 2}} #~ unknown-key: `first` has no input `label`
    - <if nerve>a</if> #~ type: compare it
    - <if brave >a</if> #~ markup: no space before
    - <if brave>a<else>b #~ markup: never closed
    - a<else>b #~ markup: belongs to no `<if>`
    - <if brave>a<else>b<else>c</if> #~ markup: has one `<else>`
    - <cycle><b>a|b</b></cycle> #~ markup: `</b>` has to come first
    - <cycle>a|b #~ markup: never closed
    - <cylce>a|b</cycle> #~ markup: did you mean `<cycle>`?
    - wait: 1.5s #~ type: a number of seconds
    - wait: brave #~ type: a number is needed
  inn:
    inputs:
      price: 10
      nerve: 1 #~ duplicate: `nerve` is defined twice
      brave: no #~ duplicate: `brave` is defined twice
    steps:
      - ${pricee} #~ unknown-name: did you mean `price`?
playthroughs:
  p:
    moves:
      - talk: mute #~ missing: nothing to say
