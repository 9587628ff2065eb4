statuses:
  # It outlasts the battle, until tea, ginger wine or the spring ends it.
  chilled: {name: Chilled, persists: true, attack: 70, speed: 50}

skills:
  flask:
    name: Flask of Tea
    about: Restores 18 Health and ends a chill. It works between battles too.
    says: ${user} pours ${target} a cup of tea.
    cost: 2
    heal: 18
    cure: [chilled]
    field: true
  oyster:
    name: Oyster Shell
    about: Thrown flat and hard. It may stun.
    says: ${user} skims an oyster shell.
    cost: 2
    power: 140
    status: stun
    chance: 40
  gut:
    name: Gutting Knife
    about: Forty herring a minute, in a good year.
    says: ${user} goes in low, with the knife.
    cost: 2
    power: 190
  peal:
    name: Handbell
    about: Hurts every foe. Rung in time, it hurts twice as much.
    says: ${user} swings the handbell.
    cost: 3
    power: 110
    target: enemies
    element: sound
    play: peal
    strength: {win: 100 + score, lose: 80}

  drench: {name: Drench, says: "${user} throws up a sheet of black water.", cost: 2, power: 70, status: chilled}
  # The Bishop's two games. Each blow that the player avoids takes its share off the damage.
  # They are weaker after a first defeat, so that slow hands cannot bar the way to the mystery.
  lunge:
    name: Visitation
    says: ${user} slides away behind the arches.
    power: 150
    play: lunge
    with: {lunges: 5, beats: "if(foe.hp * 2 < foe.max_hp, 5, 6)"}
    strength: {win: 0, lose: "if(visits(bishop_fight) > 1, 35 - score * 5, 100 - score * 15)"}
  stones:
    name: Dilapidation
    says: ${user} lashes a pillar, and the roof begins to come in.
    power: 100
    target: enemies
    play: stones
    with: {falls: "if(foe.hp * 2 < foe.max_hp, 5, 4)"}
    strength: {win: 0, lose: "if(visits(bishop_fight) > 1, 35 - score * 5, 100 - score * 15)"}

enemies:
  crab:
    name: Shore Crab
    art: art/foes/crab.webp
    enters: The weed gets up and comes sideways.
    stats: {hp: 14, attack: 7, defense: 3, speed: 4}
    xp: 5
  curate:
    name: Curate
    art: art/foes/curate.webp
    enters: A young conger looks out of a drain.
    stats: {hp: 24, mp: 2, attack: 8, defense: 2, speed: 10}
    tactics: [{if: game.turn == 1, skill: drench}]
    takes: {sound: 130}
    xp: 10
  verger:
    name: The Verger
    art: art/foes/verger.webp
    enters: The Verger would like you to leave.
    stats: {hp: 42, mp: 2, attack: 10, defense: 6, speed: 4}
    skills: [drench]
    xp: 15
    drops: {salts: 100}
  bishop:
    name: The Bishop
    art: art/foes/bishop.webp
    enters: The Bishop rises.
    stats: {hp: 190, mp: 4, attack: 18, defense: 4, speed: 4}
    takes: {sound: 130}
    immune: [stun]
    tactics:
      - {if: game.turn % 3 == 1, skill: lunge}
      - {if: game.turn % 3 == 2, skill: stones}
      - {if: game.turn % 3 == 0, skill: drench}
    xp: 40

# Each game lasts about five seconds, and says in `texts` all that its picture shows.
games:
  peal:
    title: Handbell
    script: games/peal.rhai
    rules: Ring each time the bell is at the top of its swing, left or right. One beat off counts for half.
    settings: {strokes: 4}
    pace: 5
    size: [36, 10]
    picture_rows: 9
    moves:
      ring: {text: Ring, key: [space, enter]}
    pictures:
      wall: art/games/wall.webp
      swing_0: {file: art/games/swing.webp, cell: [450, 270], at: [0, 0]}
      swing_1: {file: art/games/swing.webp, cell: [450, 270], at: [1, 0]}
      swing_2: {file: art/games/swing.webp, cell: [450, 270], at: [2, 0]}
      swing_3: {file: art/games/swing.webp, cell: [450, 270], at: [3, 0]}
      swing_4: {file: art/games/swing.webp, cell: [450, 270], at: [4, 0]}
    sounds: {stroke: sound/handbell.wav}
    texts:
      rising: The bell is ${beats} from the top.
      top: The bell is at the top!
      falling: The bell is just past the top.
      clean: True!
      near: Near enough.
      early: Too early.
      late: Too late.

  lunge:
    title: Visitation
    script: games/lunge.rhai
    rules: Watch the three arches. When his eyes show in one, put the umbrella into it before he strikes.
    settings: {lunges: 8, beats: 5}
    pace: 5
    size: [72, 15]
    picture_rows: 15
    moves:
      left: {text: Left, key: left}
      middle: {text: Middle, key: [up, down]}
      right: {text: Right, key: right}
    pictures:
      arches: art/games/arches.webp
      eyes: art/games/eyes.webp
      jaws: art/games/jaws.webp
      rapped: art/games/rapped.webp
    texts:
      left: Eyes in the left arch. He strikes in ${beats}.
      middle: Eyes in the middle arch. He strikes in ${beats}.
      right: Eyes in the right arch. He strikes in ${beats}.
      rapped: Right on the nose!
      bitten: Teeth!

  stones:
    title: Dilapidation
    script: games/stones.rhai
    rules: The roof is coming down. Step left and right, to be under the gap in each fall of stones.
    settings: {falls: 10}
    pace: 4
    size: [40, 10]
    picture_rows: 10
    moves:
      left: {text: Left, key: left}
      right: {text: Right, key: right}
    pictures:
      wall: art/games/wall.webp
      stone: art/games/stone.webp
      umbrella: art/games/umbrella.webp
    texts:
      go_left: Stones land in ${beats}. The gap is ${steps} to your left.
      go_right: Stones land in ${beats}. The gap is ${steps} to your right.
      safe: Stones land in ${beats}. You are under the gap.
      hit: A stone hits!
