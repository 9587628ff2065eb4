# What only a cheat in mid-line, a dropped item or a boss's speech reaches counts as reached.
story: {title: Interrupted, start: first, party: hero}
vars: {lit: no}
characters: {hero: {stats: {hp: 50, attack: 5, speed: 9}}}
items: {fang: {}}
enemies: {wolf: {stats: {hp: 20}, drops: {fang: 10}}}
cheats: {light: {code: light, only: first, then: {set: lit = yes}}}
events:
  first:
    - It is dark.
    - {say: It is light., if: lit}
    - play: battle
      with: {enemies: wolf}
      during: {if: foe.hp < 10, then: {set: gold = 1 / gold}} #~ runtime
    - {say: A fang!, if: has(fang)}
    - end: done
endings: {done: Done}
