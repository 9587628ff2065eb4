story: {title: Games, start: first, party: ann, gold: 4}
vars: {calm: 0, told: no}
characters: {ann: {stats: {hp: 30, attack: 3}, skills: [flare]}}
statuses:
  sleep: {skips: yes} #~ unused: no skill gives
skills:
  flare: {element: fier} #~ unused: did you mean `fire`?
items: {pie: {price: 2, heal: 1}}
enemies:
  golem: {stats: {hp: 900, attack: 9}, takes: {fire: 200}} #~ unused: nothing deals
  core: {stats: {hp: 9, attack: 20}}
endings: {friends: Friends, home: Home, rich: Rich}
events:
  first:
    - play: shop
      with: {sells: pie}
      during:
        - {after: buy, if: game.turn == 2, then: A regular.}
        - {after: sell, if: game.item == "hat", then: No hats.} #~ never-true: never fires
    - play: blackjack
      with: {chips: 10, hands: 2}
      during:
        - {after: deal, repeat: yes, aside: yes, if: game.hole == 11 and game.up == 2, then: A tell.}
        - {after: won, if: game.turn == 3, then: A third hand.} #~ never-true: never fires
      win: {end: rich, if: game.bet == 8}
    - play: battle
      with: {enemies: golem}
      actions:
        - {id: hum, text: Hum, if: told, then: {set: calm += 1}}
        - {text: Spare, if: calm >= 2, outcome: peace}
        - {text: Wait it out, if: game.turn > 50, outcome: flee}
      during:
        - {after: round, then: {set: told = yes}}
        - {after: fall, if: game.fallen == "golem", then: [become: core, set: foe.attack += 3, "<if foe.attack == 23>Yes<else>No</if>"]} #~ never-true: its `<else>`
        - {after: fall, if: game.fallen == "golme", then: A slip.} #~ never-true: never fires
        - {after: skill, repeat: yes, if: game.skill == "flare", then: "<if game.turn == 7>Seven.</if>"}
      peace: {end: friends}
      win:
        - {say: Quick., if: game.turn < 3}
        - {say: Untold., if: not told} #~ never-true: always skipped
    - end: home
