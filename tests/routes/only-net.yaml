story: {title: The only net, start: reeds, party: ida, items: {net: 1}}
characters: {ida: {stats: {hp: 40, attack: 9, speed: 5}}}
items: {net: {damage: 1}}
enemies: {frog: {stats: {hp: 30, attack: 1}}, eel: {stats: {hp: 30, attack: 1}}}
events:
  reeds:
    - play: battle #~ soft-lock: after using `net` in this game
      with: {enemies: frog}
    - goto: pool
  pool:
    - play: battle
      with: {enemies: eel}
      during: [{after: item, if: game.item == "net", then: [end: caught]}]
      lose: []
    - choice: [{text: Again, goto: pool}]
endings: {caught: Caught}
