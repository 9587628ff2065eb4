# The den.

enemies:
  magpie:
    name: Magpie
    art: art/foe_magpie.png
    enters: A magpie lands, and looks you up and down for pockets.
    stats: {hp: 14, mp: 2, attack: 5, defense: 1, speed: 9}
    skills: [peck]
    xp: 6
    gold: 2
  # He has the breath for one look. Stun him while he is turning, and it is wasted.
  egg:
    name: Egg Ghost
    art: art/foe_egg.png
    enters: The egg ghost has his back to you. Probably.
    stats: {hp: 44, mp: 3, attack: 7, defense: 2, speed: 2}
    takes: {beans: 200}
    tactics:
      - {if: game.turn >= 1, skill: blank_look}
    xp: 10
    gold: 2
    drops: {red_beans: 50}

  # Each time that he falls, he becomes the next. `<<` copies the keys of the one marked `&loser`.
  loser: &loser
    name: Sore Loser
    art: art/foe_loser.png
    enters: He spits on his hands. It goes through.
    stats: {hp: 16, attack: 6, defense: 1, speed: 4}
    xp: 10
  loser_doubled:
    <<: *loser
    name: Sorer Loser
    enters: He gets up twice the size.
    stats: {hp: 32, attack: 12, defense: 2, speed: 4}
  loser_redoubled:
    <<: *loser
    name: Sorest Loser
    enters: His headband is touching the rafters.
    stats: {hp: 64, attack: 34, defense: 4, speed: 4}
    gold: 10

  tiger:
    name: Old Tiger
    art: art/foe_tiger.png
    enters: The tiger gets up, one end at a time.
    stats: {hp: 64, mp: 21, attack: 10, defense: 2, speed: 8}
    tactics:
      - {if: game.turn % 3 == 1, skill: old_pounce}
      - {if: game.turn % 6 == 3, skill: pipe_smoke}
    xp: 36
    gold: 8
  # The battle in den.yaml makes him stronger for each of your levels, since this chapter may come first or last.
  tiger_in_his_day:
    name: Tiger, in His Day
    art: art/foe_tiger_prime.png
    enters: For a moment it is four hundred years ago, and the hills are full of him.
    stats: {hp: 30, mp: 9, attack: 7, defense: 2, speed: 8}
    tactics:
      - {if: game.turn % 3 == 1, skill: young_pounce}
      - {if: game.turn % 3 == 0, skill: anecdote}
    xp: 36
    gold: 8

skills:
  peck: {name: Light Beak, cost: 2, power: 140, says: "${user} has a look in the pockets of ${target}, beak first."}
  blank_look:
    name: Blank Look
    cost: 3
    target: enemies
    status: staring
    warn: The egg ghost begins, slowly, to turn round.
    says: He has finished turning. There is nothing there, and you cannot stop looking at it.
  old_pounce: &pounce
    name: Pounce
    target: enemies
    power: 170
    warn: '"Now THIS is a pounce," he says, and starts arranging his back legs.'
    play: pounce
    strength: {win: 0, lose: 100}
    says: He clears his throat, and starts counting.
  young_pounce: {<<: *pounce, with: {prime: true}}
  pipe_smoke: {name: Pipe Smoke, cost: 4, target: enemies, power: 70, says: He breathes out most of the eighteenth century.}
  anecdote: {name: Long Anecdote, cost: 3, power: 80, status: stun, says: "He takes ${target} aside, and begins at the beginning."}

statuses:
  staring: {name: Staring, turns: 2, skips: true, hp: "-30%"}
