# The imugi's jump and his dive. ../pearl.yaml plays them.

games:
  descent:
    title: Slow to Come Down
    script: games/descent.rhai
    rules: Steer a falling serpent through ten stars. The third cloud that he hits brings him down.
    pace: 4
    size: [52, 15]
    picture_rows: 14
    moves:
      up: {text: Up, key: up}
      down: {text: Down, key: down}
    texts:
      tally: Stars ${stars}/10. Bumps ${bumps}/3.
      level: The next star is level with you, ${beats} away.
      above: The next star is ${rows} up, ${beats} away.
      below: The next star is ${rows} down, ${beats} away.
      cloud_ahead: There is a cloud in your way.
      win: A whole sky
      lose: Down, rather quickly
    pictures:
      head: art/games/head.png
      star: art/games/star.png
      cloud: art/games/cloud.png

  roof_tiles:
    title: Under the Roof Tiles
    script: games/roof_tiles.rhai
    rules: >-
      Find the star under one of eighteen sunken tiles. Each tile that you lift costs a breath, and the glow under it tells how many
      moves away the star is.
    settings: {breaths: 3}
    size: [54, 14]
    picture_rows: 13
    moves:
      lift: {text: Lift, key: [enter, space]}
      left: {text: Left, key: left}
      right: {text: Right, key: right}
      up: {text: Up, key: up}
      down: {text: Down, key: down}
    texts:
      place: You are at column ${x} of 6, row ${y} of 3.
      glow: From column ${x}, row ${y}, the star is ${moves} away.
      breaths: Breaths left, ${breaths}.
      win: There it is
      lose: Out of breath
    pictures:
      tile: art/games/tile.png
      star: art/games/star.png
