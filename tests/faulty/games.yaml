story: {title: Games, start: first, party: ann}
characters:
  ann: {stats: {hp: 9}, immune: [slep]} #~ unknown-name: did you mean `sleep`?
  mute: {takes: {fire: 50}} #~ missing: needs `stats`
statuses:
  sleep: {turns: 0} #~ type: the least is 1
  burn: {hp: lots} #~ type: a share such as "-10%"
  rot: {hp: -200%} #~ type: the least is -100
skills:
  flare: {chance: 50} #~ missing: needs `status`
  quake: {warn: "${user} rears."} #~ unknown-name: only in a skill's `says`
items:
  hat: {slot: armor, element: fire, price: 1} #~ type: only a missile or a weapon
enemies:
  golem:
    stats: {hp: 9}
    tactics:
      - {if: game.trun > 1, skill: quake} #~ unknown-name: did you mean `game.turn`?
      - {if: foe.hp < 3} #~ missing: needs `skill`
events:
  first:
    - ${game.turn} #~ expression: there is no `game` here
    - become: golem #~ type: only in a battle's
    - play: snake
      actions:
        - {id: up, text: Up} #~ duplicate: a move in snake
        - {text: Yield, outcome: peace} #~ unknown-name: `peace`
        - {text: Go, leave: yes} #~ unknown-key: an action has no key `leave`
      during:
        - after: stra #~ unknown-name: did you mean `star`?
        - then: {summon: golem} #~ type: only in a battle's
        - then: {set: game.length = 3} #~ expression: cannot be set
        - if: foe.hp > 0 #~ expression: there is no `foe` here
        - aside: yes
          then:
            - wait: 1 #~ type: an aside cannot hold
            - call: chat
    - play: shop
      with: {sells: hat}
      actions: {id: hat, text: Doff} #~ duplicate: a move in shop
    - play: battle
      with: {enemies: golem}
      win:
        - set: foe.hp = 1 #~ expression: cannot be set
  chat:
    - {if: gold > 0, then: {choice: [Hi]}} #~ type: an aside cannot hold
