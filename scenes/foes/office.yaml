# The records office.

enemies:
  form:
    name: Loose Form
    art: art/foe_form.png
    stats: {hp: 16, mp: 3, attack: 6, speed: 7}
    skills: [paper_cut]
    xp: 5
    gold: 3
  stamp:
    name: Rubber Stamp
    art: art/foe_stamp.png
    stats: {hp: 26, mp: 3, attack: 8, defense: 4, speed: 2}
    skills: [rejected]
    xp: 10
    gold: 5
    drops: {sikhye: 50}
  bulgasari:
    name: Bulgasari
    art: art/foe_bulgasari.png
    stats: {hp: 160, mp: 21, attack: 16, defense: 6, speed: 1}
    skills: [chomp, tantrum]
    xp: 36
    gold: 16

skills:
  paper_cut: {name: Paper Cut, cost: 3, power: 50, status: poison}
  rejected: {name: REJECTED, cost: 3, power: 90, status: stun}
  chomp: {name: Chomp, cost: 3, power: 150}
  tantrum: {name: Tantrum, cost: 3, target: enemies, power: 75}
