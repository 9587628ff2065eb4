# Background scenes: a few places, shared by many events.
# The layout is `novel` (a picture over a dialogue box) unless it says otherwise.

backgrounds:
  cover:
    art: art/cover.png

  bus_stop:
    title: The end of the 109 line
    art: art/bus_stop.png

  hill_path:
    title: The hill path
    art: art/hill_path.png

  market:
    title: The market square
    art:
      frames: [art/market_1.png, art/market_2.png, art/market_3.png]
      fps: 2

  stall:
    title: Granny Toad's stall
    art: art/stall.png

  # `panels` puts the party beside the picture, which warns the player of a fight.
  alley:
    title: Broom Alley
    layout: panels
    art: art/alley.png

  pond:
    title: The imugi's pond
    art:
      frames: [art/pond_1.png, art/pond_2.png]
      fps: 1

  den:
    title: The Nine Tails
    art: art/den.png

  gate:
    title: The last gate
    art: art/gate.png

  dawn:
    title: Dawn
    art: art/dawn.png

  # `page` fills the screen with text, and needs no art.
  notice:
    title: The notice board
    layout: page

  epilogue:
    title: Afterwards
    layout: page
