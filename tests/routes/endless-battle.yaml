story: {title: The hydra, start: marsh, party: ida}
characters: {ida: {stats: {hp: 40, attack: 9, speed: 5}}}
enemies: {hydra: {stats: {hp: 5, attack: 1}}}
events:
  marsh:
    - play: battle #~ unwon: needs a `win` here
      with: {enemies: hydra, can_flee: false}
      during: [{after: fall, repeat: true, then: [become: hydra]}]
    - end: slain
endings: {slain: Slain}
