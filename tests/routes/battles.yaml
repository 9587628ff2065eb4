story: {title: Battles, start: camp, party: ida, items: {net: 1}}
vars: {never_read: no} #~ unused: nothing reads it
characters: {ida: {stats: {hp: 40, mp: 3, attack: 9, speed: 5}, skills: [roar]}}
skills: {roar: {power: 120, level: 50}}
items: {key: {}, crown: {}, net: {damage: 1}}
enemies:
  guard: {stats: {hp: 5, attack: 1}}
  grub: {stats: {hp: 5, attack: 1}}
  moth: {stats: {hp: 5, attack: 1}, drops: {crown: 100}}
events:
  camp:
    - set: never_read = yes
    # Every real win fires the entry, so nobody is without the key.
    - play: battle
      with: {enemies: guard, can_flee: false}
      during: [{after: fall, then: [give: key]}]
    - play: battle
      with: {enemies: grub, can_flee: false}
      during:
        - {after: fall, then: [become: moth]}
        - after: skill
          then: [give: key] #~ unreachable: never comes
    - repeat: true
      choice: [Rest, {text: Go on, if: has(key) and has(crown), then: [end: out]}]
endings: {out: Out}
