# The records office. It can be the first chapter or the last, so these foes have heavier moves for a party of higher level.

enemies:
  # Too much paper to punch through one at a time, but one skill burns the lot.
  form:
    name: Loose Form
    art: art/foe_form.png
    enters: A form unfolds, and goes on unfolding.
    stats: {hp: 52, mp: 6, attack: 9, speed: 4}
    takes: {fire: 600}
    tactics:
      - {if: game.turn >= 2 and hero.level >= 3, skill: appendix}
      - {if: game.turn >= 3, skill: overleaf}
      - {if: game.turn == 2, skill: paper_cut}
      - {if: game.turn == 1, skill: previous_address}
    xp: 7
    gold: 2
  # It has the MP for one warned blow, and is feeble after that.
  stamp:
    name: Rubber Stamp
    art: art/foe_stamp.png
    enters: A stamp looks you over for a blank space.
    stats: {hp: 48, mp: 3, attack: 36, defense: 4, speed: 12}
    tactics:
      - {if: foe.mp >= 3 and hero.level >= 3, skill: rejected_in_full}
      - {if: foe.mp >= 3, skill: rejected}
      - {if: game.turn == 3, skill: run_dry}
      - {if: foe.mp < 3, skill: faint_impression}
    xp: 10
    gold: 3
    drops: {sikhye: 50}
  bulgasari:
    name: Bulgasari
    art: art/foe_bulgasari.png
    enters: The Bulgasari stands up. It takes two tries.
    stats: {hp: 120, attack: 8, defense: 8, speed: 1}
    takes: {fire: 200}
    tactics:
      - {if: game.turn % 3 == 1, skill: tantrum}
      - {if: game.turn % 3 != 1, skill: chomp}
    xp: 36
    gold: 8
  bulgasari_soft:
    name: Soft Bulgasari
    art: art/foe_bulgasari_soft.png
    enters: Underneath, it is all rice, and overtired.
    stats: {hp: 70, attack: 8, speed: 1}
    takes: {fire: 200}
    tactics:
      - {if: game.turn % 3 == 1, skill: tantrum}
      - {if: game.turn % 3 != 1, skill: sticky_hug}
    xp: 36
    gold: 8

statuses:
  dry: {name: Dry, turns: 9, damage: 300}

skills:
  previous_address: {name: Previous Address, power: 60, says: "${user} asks ${target} for a previous address."}
  paper_cut: {name: Paper Cut, cost: 3, power: 50, status: poison, says: "${user} runs an edge along ${target}. It is tiny, and unbearable."}
  overleaf: {name: Continued Overleaf, power: 160, says: "${user} continues overleaf, all over ${target}."}
  appendix: {name: Appendix, target: enemies, power: 340, says: "${user} turns out to have an appendix. It falls on everyone."}
  rejected: &rejected
    name: REJECTED
    cost: 3
    target: enemies
    power: 52
    warn: A stamp goes up, and up.
    says: REJECTED, says the stamp, to everyone.
  rejected_in_full: {<<: *rejected, power: 78}
  run_dry: {name: Run Dry, target: self, status: dry, says: "${user} tries itself on the carpet. Nothing. It sags."}
  faint_impression: {name: Faint Impression, power: 8, says: "${user} dabs drily at ${target}."}
  chomp: {name: Chomp, power: 110, says: "${user} tries ${target}, in case of iron."}
  sticky_hug: {name: Sticky Hug, power: 90, says: "${user} wants to be picked up, by ${target}."}
  tantrum:
    name: Tantrum
    target: enemies
    power: 150
    warn: Its lip goes. It has seen your pockets.
    play: grabbing
    strength: {win: 0, lose: 120 - score * 22}
    says: It drums its heels on the seventeenth century, and wants EVERYTHING.
