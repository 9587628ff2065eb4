# The pictures of the story's big moments. They are shown with no portraits in front, and go into the gallery once seen.

backgrounds:
  bus_gone: {title: "11:52", art: art/bus_gone.png, music: sound/night.ogg, gallery: true}
  candle_low: {title: One night's wax, art: art/candle_low.png, gallery: true}
  candle_out: {title: Off duty, art: art/candle_out.png, gallery: true}
  candle_lit: {title: The wedding candle, art: art/candle_lit.png, music: sound/dawn.ogg, gallery: true}
  first_bus: {title: The first bus, art: art/first_bus.png, music: sound/dawn.ogg, gallery: true}
  bus_let_go: {title: There will be another, art: art/bus_let_go.png, music: sound/dawn.ogg, gallery: true}
  grey_hair: {title: Four lamp posts, art: art/grey_hair.png, music: sound/dawn.ogg, gallery: true}
  gate_open: {title: Ten minutes later, art: art/gate_open.png, music: sound/dawn.ogg, gallery: true}
  dragon_flight: {title: A lift home, art: art/dragon_flight.png, music: sound/dawn.ogg, gallery: true}
  new_stall: {title: Open all night, art: art/new_stall.png, music: sound/market.ogg, gallery: true}
  message: {title: Nineteen seconds, art: art/message.png, gallery: true}
  message_pond: {title: A hum in the pond, art: art/message_pond.png, gallery: true}
  top_floor: {title: The top floor, art: art/top_floor.png, music: sound/office.ogg, gallery: true}
