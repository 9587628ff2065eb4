story: {title: Blame, start: porch, party: ida, gold: 4}
vars: {has_seal: no}
characters: {ida: {stats: {hp: 20, attack: 9, speed: 5}}}
enemies: {goose: {stats: {hp: 5, attack: 1}}}
events:
  porch:
    - choice: [{text: House, goto: house}, {text: Yard, goto: yard}]
  house:
    - repeat: true
      choice:
        - id: study
          text: The study
          once: true
          then:
            - choice:
                - {text: Take the seal, then: [set: has_seal = yes]}
                - Go out again #~ soft-lock: `study` cannot be used again, since it is `once`
        - text: The hall
          then:
            - {if: has_seal, say: You look pleased.}
            - {if: has_seal, end: out}
  yard:
    - play: battle
      with: {enemies: goose}
      actions:
        - {text: Throw a coin, if: gold > 0, then: [set: gold -= 1]} #~ soft-lock: after this action `gold` can never reach 4
    - repeat: true
      choice: [Sit, {text: Pay the toll, if: gold >= 4, then: [end: out]}]
endings: {out: Out}
