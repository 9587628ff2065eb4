story: {title: Screens, start: first}
endings: {done: Done}
vars: {days: 0, wax: 6}
meters:
  bare: {value: wax / days} #~ division: may be 0
  full: {value: wax, max: 6 % days} #~ division: may be 0
  other: {value: wax / days, if: wax > 0} #~ division: may be 0
  hidden: {value: wax / days, if: days > 0}
  forked: {value: "if(days > 0, wax / days, 0)"}
  floored: {value: "wax / max(days, 1) / 2"}
screens:
  items: {key: i, rows: [Nell]} #~ unused: the engine has that key
  early: {key: b, if: days > 0, rows: [{text: Nell, value: wax / days}]}
  bonds: {key: b, rows: [{text: Nell, if: wax / days > 1}]} #~ division: may be 0
  late: {key: b, rows: [Nell]} #~ unused: the screen `bonds` has that key
events:
  first:
    - end: done
