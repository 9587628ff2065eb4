story: {title: The Spoon King, id: spoon-king, start: kitchen, party: pim}

characters:
  pim:
    name: Pim
    color: yellow
    stats: {hp: 34, mp: 9, attack: 9, defense: 4, speed: 6}
    skills: [ladle]
  king: {name: The Spoon King, color: cyan}

skills:
  ladle:
    name: Ladle Swing
    about: Time it well, and it hits more than twice as hard.
    cost: 3
    power: 120
    play: strike
    strength: {win: 100 + score, lose: 50}
  spoons:
    name: Rain of Spoons
    says: ${user} shakes out the cutlery drawer!
    power: 150
    play: dodge
    with: {drops: "min(4 + game.turn, 8)"}
    strength: {win: 0, lose: 100 - score * 10}

enemies:
  king:
    name: The Spoon King
    art: |
      \^^^/
      (o.o)
       \_/
        |
       /|\
    stats: {hp: 55, attack: 11, defense: 4, speed: 4}
    tactics:
      - {if: game.turn % 2 == 1, skill: spoons}

events:
  kitchen:
    - |
      Something is rattling in the cutlery drawer.
      king: Who has been putting me away with the forks?
      pim: That would be me.
    - play: battle
      with: {enemies: king, can_flee: false}
      lose: [end: dishes]
    - king: Very well. The forks it is.
    - end: tidy

endings:
  tidy: A Place for Everything
  dishes: Doing the Dishes

playthroughs:
  times_and_dodges:
    moves:
      - choose: skill
      - choose: ladle
      - {outcome: win, score: 100}
      - see: shakes out the cutlery drawer
      - outcome: win
      - see: Rain of Spoons misses
      - expect: pim.hp == 34
      - outcome: win
    ending: tidy
