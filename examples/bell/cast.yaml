# A portrait is a dress with a face drawn over it. The first of each is the usual one.
characters:
  thrale:
    name: Miss Thrale
    color: "#8cd0b4"
    layers:
      dress:
        coat: art/people/thrale/coat.webp
      face:
        level: art/people/thrale/level.webp
        dry: art/people/thrale/dry.webp
        stern: art/people/thrale/stern.webp
    sprite: &figure {file: maps/folk.png, cell: [16, 24], columns: 3, walks: [down, left, right, up]}
    glow: 2   # she carries the lantern
    stats: {hp: 36, mp: 8, attack: 9, defense: 4, speed: 5}
    growth: {hp: 4, mp: 1, attack: 1}
    skills: [flask]

  tib:
    name: Tib
    color: "#f09858"
    layers:
      dress:
        jersey: art/people/tib/jersey.webp
      face:
        sharp: art/people/tib/sharp.webp
        grin: art/people/tib/grin.webp
        scared: art/people/tib/scared.webp
    sprite: {<<: *figure, at: [3, 0]}
    stats: {hp: 26, mp: 6, attack: 8, defense: 2, speed: 9}
    growth: {hp: 3, mp: 1, attack: 1}
    skills: [oyster]
    # Tib is the hint line. She says where to go, and never what to think.
    talk:
      - when:
          - if: has(splint)
            then: [tib: "You wrote down what they all said, miss. And you kept what they give you."]
          - if: has(twine)
            then: [tib (scared): "I'm not frit. I'm only walking close to save the lantern."]
          - if: going_down
            then: [tib: "Shop first, then the brambles. And I lost a lucky stone on the beach, past the black boat."]
          - if: not has(tides)
            then: [tib: "There's a board by the shop. Nobody read it but Mr Crake, and he's given up."]
          - if: not has(oars)
            then: [tib: "Will's shed is the black one, on the beach. Nobody's liked to look."]
          - if: not has(account)
            then: [tib: "Mrs Pye know what everybody's bought. And she give you a bun."]
        else: [tib: "Try Mobbs, up the churchyard. He's the only one who don't know what to think yet."]

  mobbs:
    name: Mobbs
    color: "#c8b088"
    layers:
      dress:
        coat: art/people/mobbs/coat.webp
      face:
        mild: art/people/mobbs/mild.webp
        keen: art/people/mobbs/keen.webp
        grim: art/people/mobbs/grim.webp
    sprite: {<<: *figure, at: [6, 0]}
    stats: {hp: 34, mp: 9, attack: 9, defense: 4, speed: 3}
    growth: {hp: 4, mp: 1, attack: 1}
    skills: [peal]
    talk:
      - mobbs: <cycle>If that's a question, miss, the answer's mind your head.|I taught that boy to ring. He always did rush his backstroke.</cycle>

  hester:
    name: Hester
    color: "#88b8f0"
    layers:
      dress:
        black: art/people/hester/black.webp
        oilskin: art/people/hester/oilskin.webp
        blue: art/people/hester/blue.webp
      face:
        shut: art/people/hester/shut.webp
        hard: art/people/hester/hard.webp
        grief: art/people/hester/grief.webp
        glad: art/people/hester/glad.webp
    sprite: {<<: *figure, at: [9, 0]}
    stats: {hp: 38, mp: 6, attack: 11, defense: 4, speed: 6}
    growth: {hp: 4, mp: 1, attack: 1}
    skills: [gut]
    talk:
      - hester: <if has(splint)>I only want to know who to stop saying good morning to.<else>Talk after.</if>

  crake:
    name: Mr Crake
    color: "#b0b0e8"
    layers:
      dress:
        uniform: art/people/crake/uniform.webp
      face:
        stiff: art/people/crake/stiff.webp
        angry: art/people/crake/angry.webp
        small: art/people/crake/small.webp

  pye:
    name: Mrs Pye
    color: "#f0a0b0"
    layers:
      dress:
        apron: art/people/pye/apron.webp
        shawl: art/people/pye/shawl.webp
      face:
        kind: art/people/pye/kind.webp
        sorry: art/people/pye/sorry.webp
        still: art/people/pye/still.webp
        spent: art/people/pye/spent.webp

  will:
    name: Will
    color: "#80d0d8"
    layers:
      dress:
        gansey: art/people/will/gansey.webp
      face:
        faint: art/people/will/faint.webp
        wry: art/people/will/wry.webp

backgrounds:
  cover: {art: art/places/cover.jpg, layout: full, fit: cover}

  # Rooms to talk in. `fit: cover` fills the wide strip above the dialogue box.
  kitchen: {title: The Larters' Kitchen, art: art/places/kitchen.jpg, fit: cover}
  quay: {title: The Quay, art: art/places/quay.jpg, fit: cover}
  shop: {title: Pye's Stores, art: art/places/shop.jpg, fit: cover}
  churchyard: {title: The Churchyard, art: art/places/churchyard.jpg, fit: cover}
  dusk: {title: The Churchyard, art: art/places/dusk.jpg, fit: cover}
  crypt: {title: St Olave's, art: art/places/crypt.jpg, fit: cover}

  # The big moments take the whole screen, and go into the gallery.
  causeway: {title: The Causeway, art: art/places/causeway.jpg, layout: full, gallery: true}
  nave: {title: The Nave, art: art/places/nave.jpg, layout: full, gallery: true}
  belfry: {title: The Belfry, art: art/places/belfry.jpg, layout: full, gallery: true}
  night: {title: The Evening Ebb, art: art/places/night.jpg, layout: full, gallery: true}
  dawn: {title: The Morning Ebb, art: art/places/dawn.jpg, layout: full, gallery: true}
