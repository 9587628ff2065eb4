# Broom Alley. The gang is worth just over the 20 xp of level 2.

enemies:
  # The idea: a fight can be talked out of, under Talk.
  shoes:
    name: Pair of Shoes
    art: art/foe_shoes.png
    enters: The shoes square up, one slightly ahead of the other.
    stats: {hp: 68, attack: 16, speed: 1}
    takes: {fire: 150}
    # A foe takes the first of its tactics that holds.
    tactics:
      - {if: game.turn % 5 == 1, skill: both_feet}
      - {if: game.turn % 5 == 3, skill: bicker}
      - {if: game.turn > 0, skill: shin_kick}
    xp: 8
    gold: 2

  # The idea: choose a target. The fight ends when the broom falls.
  broom:
    name: Old Broom
    art: art/foe_broom.png
    enters: The broom bristles, from the back.
    stats: {hp: 44, attack: 10, defense: 2, speed: 4}
    tactics:
      - {if: game.turn >= 4, skill: spring_cleaning}
      - {if: game.turn > 0, skill: sweep}
    xp: 8
    gold: 2
  wisp:
    name: Wisp
    art: art/foe_wisp.png
    enters: The wisp says that it has burnt down bigger people than you.
    stats: {hp: 14, attack: 4, speed: 8}
    takes: {beans: 200}
    xp: 5
    gold: 1
  jar:
    name: Runaway Jar
    art: art/foe_jar.png
    enters: The jar glances at the others, to see how it is done.
    stats: {hp: 44, attack: 4, defense: 6, speed: 1}
    xp: 9
    gold: 2
    drops: {rice_cake: 50}

skills:
  both_feet:
    name: Both Feet
    target: enemies
    power: 150
    warn: The shoes back up the whole length of the alley. They are taking a run-up.
    says: For once in their lives, the shoes arrive together.
  bicker: {name: Bicker, target: self, status: knotted, says: "The shoes argue about whose fault that was, and get their laces crossed."}
  shin_kick: {name: Shin Kick, power: 30, says: "The left shoe kicks ${target}. The right says that it would have done it better."}
  sweep: {name: Clean Sweep, target: enemies, power: 35, says: The broom sweeps everyone's ankles.}
  spring_cleaning: {name: Spring Cleaning, target: enemies, power: 110, says: The broom has warmed up. It does the corners.}

statuses:
  knotted: {name: Knotted, turns: 2, damage: 125}
