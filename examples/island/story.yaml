# A map drawn in Tiled, with a cutscene, a patrol, encounters and a dark cellar.
story:
  id: gull-island
  title: Gull Island
  start: crossing
  party: [you, dami]
  items: {biscuit: 2}

characters:
  you:
    name: You
    sprite: {file: art/folk.png, cell: [16, 24], columns: 3, walks: [down, left, right, up]}
    stats: {hp: 30, attack: 7, defense: 2, speed: 5}
  dami:
    name: Dami
    color: red
    sprite: {file: art/folk.png, cell: [16, 24], at: [3, 0], columns: 3, walks: [down, left, right, up]}
    glow: 2
  keeper: {name: The keeper, color: cyan}

items:
  key: {name: Cellar key}
  oil: {name: Lamp oil}
  biscuit: {name: Ship's biscuit, heal: 15}

enemies:
  crab: {name: Land Crab, art: art/crab.png, stats: {hp: 12, attack: 4, speed: 3}, gold: 1}

maps:
  island:
    title: Gull Island
    tiled: maps/island.tmx
    above: [Roofs]
    light: if(has(oil), 45, 100)
    spots: [quay, lane, porch, green]
    tiles:
      lamp: {glow: 2}
      long_grass:
        encounters:
          every: [3, 5]
          if: not has(key)
          then:
            - {play: battle, with: {enemies: crab}, lose: [heal: all]}
    enter:
      - if: visits(island) == 1
        then:
          - {move: player, to: quay, wait: false}
          - {move: keeper, to: lane, facing: left}
          - keeper: You'll be the oil.
          - dami: We're the post.
          - keeper: Then there's no light tonight, unless somebody fetches the last can from my cellar.
          - {move: view, to: chest}
          - keeper: The key is in that chest. I keep it there to annoy burglars. So do the crabs.
          - {move: view, to: player}
          - {move: keeper, to: porch}
    things:
      keeper:
        text: The keeper
        art: {file: art/folk.png, cell: [16, 24], at: [6, 0], walks: [down, left, right, up]}
        roams: [porch, green, lane]
        then:
          - if: has(oil)
            then:
              - keeper: That's the one. Stand back, and think of ships.
              - end: lit
          - keeper: The chest is through the long grass. I'd go myself, but they know me.
      chest: {text: A chest, once: true, then: [give: key]}
      door:
        text: The cellar door
        if: has(key)
        locked: It needs a key
        then: [{walk: cellar, at: stairs}]
      well: {text: The well, then: It is mostly sea.}
      sign: {text: A sign, then: "GULL ISLAND. Population: tired."}
      coin: {text: Something in the grass, hidden: true, underfoot: true, once: true, then: [set: gold += 5]}
      boat: {text: The post boat, leave: true}

  cellar:
    title: The Cellar
    light: 8
    grid: |
      ###<###########
      #......#....bb#
      #.bb...#..#...#
      #.b..........o#
      #....#..bb#...#
      ###############
    tiles:
      ".": {art: {file: art/tiles.png, cell: 16, at: [5, 2]}}
      "#": {art: {file: art/tiles.png, cell: 16, at: [6, 2]}}
      b: {wall: true, art: {file: art/tiles.png, cell: 16, at: [4, 3]}}
    things:
      stairs:
        at: "<"
        text: The stairs
        art: {file: art/tiles.png, cell: 16, at: [7, 2]}
        glow: 0
        then: [{walk: island, at: door}]
      can:
        at: o
        text: A box of oil
        art: {file: art/tiles.png, cell: 16, at: [5, 1]}
        once: true
        then: [give: oil]

events:
  crossing:
    - walk: island
    - end: home

endings:
  lit: A Light on the Water
  home: Home Before Dark

playthroughs:
  brings_the_oil:
    encounters: false
    moves:
      - encounter: long_grass
      - outcome: win
      - choose: chest
      - choose: door
      - choose: can
      - choose: stairs
      - choose: keeper
    ending: lit
  goes_home:
    moves: [choose: boat]
    ending: home
