# The pond. Each ordinary fight teaches one thing, at which the heron or the bubbles have hinted.

enemies:
  # The right words, at the right moment, call off a blow. It is a rehearsal for the boss.
  drowner:
    name: Water Ghost
    art: art/foe_drowner.png
    enters: The water ghost rolls up her hair.
    stats: {hp: 72, attack: 8, defense: 1, speed: 12}
    tactics:
      - {if: game.turn % 4 == 2, skill: pull_under}
    xp: 10
    gold: 3
    drops: {radish_water: 100}
  put_out:
    name: Deflated Ghost
    art: art/foe_drowner.png
    enters: All that breath goes out of her, in bubbles.
    stats: {hp: 30, mp: 3, attack: 7, defense: 1, speed: 4}
    skills: [ankle]
    xp: 10
    gold: 3
    drops: {radish_water: 100}
  crab:
    name: Pond Crab
    art: art/foe_crab.png
    enters: A crab arrives, from the side.
    stats: {hp: 15, mp: 2, attack: 5, defense: 4, speed: 2}
    skills: [sidle]
    xp: 6
    gold: 2

  # Some foes must be changed before they can be hurt.
  mitten:
    name: Mitten Crab
    art: art/foe_mitten.png
    enters: The mitten crab is raw, and proud of it.
    stats: {hp: 60, attack: 14, defense: 60, speed: 4}
    takes: {fire: 200}
    xp: 10
    gold: 3
  cooked:
    name: Cooked Crab
    art: art/foe_crab.png
    enters: He turns bright red, and his shell comes loose.
    stats: {hp: 30, attack: 7, speed: 2}
    xp: 10
    gold: 3

  # Fight to the foe's rhythm: guard while it is up, and spend everything while it is stuck.
  footmen:
    name: Pair of Footmen
    art: art/foe_boots.png
    enters: The Footmen look you down and further down.
    stats: {hp: 76, attack: 18, defense: 2, speed: 20}
    immune: [stun]
    tactics:
      - {if: game.turn % 3 == 1, skill: heel_click}
      - {if: game.turn % 3 == 0, skill: unstick}
    xp: 14
    gold: 4
    drops: {sikhye: 100}

  # The boss, her second half, and what she throws.
  centipede:
    name: Madam Centipede
    art: art/foe_centipede.png
    enters: Madam Centipede gets down from the willow, in instalments.
    stats: {hp: 190, mp: 24, attack: 10, defense: 3, speed: 20}
    immune: [stun]
    tactics:
      - {if: game.turn == 1, skill: first_steps}
      - {if: game.turn % 3 == 0, skill: stampede}
      - {if: game.turn % 3 == 2, skill: venom}
    xp: 36
    gold: 8
    drops: {slipper: 100}
  plaited:
    name: Madam, Plaited
    art: art/foe_plaited.png
    enters: She cannot tell which end is furious.
    stats: {hp: 85, attack: 11, defense: 3, speed: 20}
    immune: [stun]
    tactics:
      - {if: game.turn % 3 == 2, skill: wardrobe}
    xp: 36
    gold: 8
    drops: {slipper: 100}
  shoe:
    name: Number Nine
    art: art/foe_shoe.png
    enters: Number nine lands on its heel, and takes it personally.
    stats: {hp: 14, attack: 7, speed: 4}

statuses:
  on_shift: {name: Covering, turns: 2, skips: true, hp: "-20%"}

skills:
  pull_under:
    name: Just for a Minute
    target: enemies
    status: on_shift
    warn: The water ghost takes a very deep breath.
    says: '"Just for a minute," she says, and everyone is under.'
  ankle: {name: Cold Hand, cost: 3, power: 60, status: stun, says: "A cold hand finds an ankle."}
  sidle: {name: Sidle, cost: 2, status: guard, says: "A crab gets behind its own elbows."}
  heel_click:
    name: Stamp of Disapproval
    target: enemies
    power: 100
    warn: The Footmen click their heels, and rise out of sight.
    says: The Footmen come down on everybody.
  unstick: {name: Squelch, target: self, heal: 1, says: "The Footmen are stuck in the mud, and pretend to be waiting for someone."}
  venom: {name: Cutting Remark, cost: 3, power: 50, status: poison, says: "She says something about a hem. It goes on stinging."}
  first_steps: &walk
    name: Fifty Left Feet
    target: enemies
    power: 110
    play: feet
    strength: {win: 0, lose: 110 - score * 25}
    says: Fifty left feet go over you, and then the right ones.
  stampede:
    <<: *walk
    power: 190
    warn: She draws herself up. She is about to start walking.
  wardrobe:
    name: The Autumn Collection
    target: enemies
    power: 100
    warn: She takes a shoe in every hand that she can find.
    says: It rains heels.
