# What is worn can be taken off and sold: that pays the first toll, and leaves nothing to cut the rope with.
story: {title: Worn, start: camp, party: scout}
characters: {scout: {stats: {hp: 9, attack: 2}}}
items: {knife: {price: 12, slot: weapon, attack: 1}, cloak: {price: 20, slot: armor, defense: 1}}
events:
  camp:
    - equip: knife
    - equip: cloak
    - repeat: yes
      choice:
        - {text: Trade, then: {play: shop, with: {sells: cloak}}}
        - {text: Pay, if: gold >= 10, goto: bridge}
        - {text: Go home, then: {end: home}}
  bridge:
    - choice: {text: Cut the rope, if: has(knife)} #~ empty-choice
    - end: over
endings: {home: Home, over: Over}
