# Background scenes: a few places, shared by many events.
# The layout is `novel` (a picture over a dialogue box) unless it says otherwise.

backgrounds:
  cover:
    music: sound/night.ogg
    art: art/cover.png

  bus_stop:
    title: The end of the 109 line
    music: sound/night.ogg
    art: art/bus_stop.png

  hill_path:
    title: The hill path
    music: sound/night.ogg
    art: art/hill_path.png

  market:
    title: The market square
    music: sound/market.ogg
    gallery: true
    art:
      frames: [art/market_1.png, art/market_2.png, art/market_3.png]
      fps: 2

  stall:
    title: Granny Toad's stall
    music: sound/market.ogg
    art: art/stall.png

  burrow:
    title: The rabbit's burrow
    music: sound/market.ogg
    art: art/burrow.png

  umbrellas:
    title: The umbrella stall
    music: sound/market.ogg
    art:
      frames: [art/umbrellas_1.png, art/umbrellas_2.png, art/umbrellas_3.png]
      fps: 4

  # `panels` puts the party beside the picture, which warns the player of a fight.
  alley:
    title: Broom Alley
    music: sound/market.ogg
    layout: panels
    art: art/alley.png

  reeds:
    title: The reeds
    music: sound/pond.ogg
    art:
      frames: [art/reeds_1.png, art/reeds_2.png]
      fps: 1

  pond:
    title: The imugi's pond
    music: sound/pond.ogg
    gallery: true
    art:
      frames: [art/pond_1.png, art/pond_2.png]
      fps: 1

  sky:
    title: The sky
    music: sound/pond.ogg
    gallery: true
    art:
      frames: [art/sky_1.png, art/sky_2.png]
      fps: 1

  den_door:
    title: Outside the Nine Tails
    music: sound/den.ogg
    art: art/den_door.png

  den:
    title: The Nine Tails
    music: sound/den.ogg
    gallery: true
    art: art/den.png

  backroom:
    title: The back room
    music: sound/den.ogg
    art: art/backroom.png

  office:
    title: The records office
    music: sound/office.ogg
    art: art/office.png

  stacks:
    title: The stacks
    music: sound/office.ogg
    gallery: true
    art: art/stacks.png

  ring:
    title: The wrestling ring
    music: sound/market.ogg
    art: art/ring.png

  gate:
    title: The last gate
    music: sound/night.ogg
    gallery: true
    art: art/gate.png

  hilltop:
    title: Dawn
    music: sound/dawn.ogg
    art: art/hilltop.png

  dawn:
    title: Dawn
    music: sound/dawn.ogg
    gallery: true
    art: art/dawn.png

  blue_gate:
    title: Behind the bathhouse
    music: sound/dawn.ogg
    art: art/blue_gate.png

  # `page` fills the screen with text, and needs no art.
  notice:
    title: The notice board
    layout: page
