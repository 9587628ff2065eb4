story:
  id: fishing
  title: Six Bowls by Sundown
  start: ferry
  cover: ferry

characters:
  bak:
    name: Old Bak
    color: "#f0c868"
    art: art/bak.png
    faces: {glad: art/bak_glad.png, amazed: art/bak_amazed.png}

backgrounds:
  ferry: {title: Willow Ferry, art: art/ferry.png}
  night: {title: Willow Ferry by Night, art: art/night.png}
  prince: {title: The Deep Pool, art: art/prince.png}

games:
  fishing:
    title: Fishing
    script: fishing.rhai
    rules: >-
      Fill the pot before the sun sets. Cast, let the float nibble, and strike when it dives.
      Then tap to reel in, but mind the line: each tap tightens it.
      When the fish turns away, stop until its run is over.
    pace: 6
    size: [52, 22]
    picture_rows: 20
    settings: {goal: 6, daylight: 480}  # daylight is in ticks: 80 seconds at this pace
    outcomes: [win, lose, legend]
    moves:
      cast: {text: Cast, key: [space, enter]}
      strike: {text: Strike, key: [space, enter]}
      reel: {text: Reel in, key: [space, enter]}
    texts:
      # Phases
      ready: A fresh worm. Cast when you like.
      still: The float sits still. Wait for it to dive.
      nibble: Only a nibble. Not yet…
      bite: It dives! Strike!
      tired: It rests. Reel it in!
      turn: It turns away. A run is coming…
      run: It runs! Hands off!
      caught: ${fish}! ${bowls} <if bowls == 1>bowl<else>bowls</if> of soup.
      # Slips
      early: Too soon. It bolts.
      late: Too late. It has had your worm.
      snapped: Snap! The line goes slack.
      tangled: It reaches the reeds, and is gone.
      # Fish
      crucian: A crucian
      perch: A spotted perch
      catfish: A catfish
      carp: The golden carp
      # Gauges
      line: Line
      pot: Bowls ${bowls} of ${goal}
      tally: Bowls ${bowls} of ${goal}. <if light > 0>Sunset in ${light}.<else>The sun has set.</if>
      fight: Distance ${distance}. Tension ${tension}; reeling adds ${cost}, and the line snaps at ${snap}.
      # Outcomes
      win: The pot is full
      lose: The sun has set
      legend: The golden carp!
    pictures:
      sky_day: art/sky_day.png
      sky_gold: art/sky_gold.png
      sky_dusk: art/sky_dusk.png
      sun: art/sun.png
      river_day: art/river_day.png
      river_gold: art/river_gold.png
      river_dusk: art/river_dusk.png
      angler: art/angler.png
      angler_bent: art/angler_bent.png
      float: art/float.png
      float_dip: art/float_dip.png
      splash: art/splash.png
      shadow: art/shadow.png
      crucian: art/crucian.png
      crucian_away: art/crucian_away.png
      perch: art/perch.png
      perch_away: art/perch_away.png
      catfish: art/catfish.png
      catfish_away: art/catfish_away.png
      carp: art/carp.png
      carp_away: art/carp_away.png

events:
  ferry:
    background: ferry
    steps:
      - Your sister's baby came at noon. A straw rope hangs over the gate, and you have been sent away to be useful.
      - show: bak
        at: right
      - |
        bak: Charcoal and pine in the rope? A girl, then! Your sister will want fish soup, and so will your five aunts.
        bak (glad): Take my rod. Six bowls by sundown. And if you see gold down there, mind your manners.
      - goto: river

  river:
    background: ferry
    steps:
      - play: fishing
        with: {opponent: bak}
        during:
          - aside: true
            then:
              - bak: A nibble is only a question. Wait for the dive.
          - if: game.phase == "lost" and game.timer == 5 and game.fish != "carp"  # one tick into each loss
            after: tick
            repeat: true
            aside: true
            then:
              - when:
                  - if: game.slip == "early"
                    then:
                      - bak: <cycle>Let him sit down before you clear the table.|That was only a sniff.</cycle>
                  - if: game.slip == "snapped"
                    then:
                      - bak (amazed): <cycle>My good silk line! Let him run.|Gently! It isn't an ox.</cycle>
                else:
                  - bak: <cycle>Kind of you to feed them.|Were you admiring the hills?</cycle>
          - if: game.phase == "caught" and game.bowls < game.goal
            after: move
            repeat: true
            aside: true
            then:
              - bak (glad): <sequence>That one is for your sister.|Now for the aunts.|I can smell the radish.</sequence>
          - if: game.fish == "catfish" and game.phase == "tired"
            after: move
            aside: true
            then:
              - bak: Those whiskers! He looks just like the magistrate.
          - if: game.light == 90 and game.bowls < game.goal
            after: tick
            aside: true
            then:
              - bak: The herons are going home. Not long now.
          - if: game.bowls >= game.goal
            after: move
            aside: true
            then:
              - bak (amazed): That's supper. But what is that gleam? One more cast!
          - if: game.fish == "carp" and game.phase == "tired"
            after: move
            aside: true
            then:
              - bak (amazed): Fifty years I've waited to see him. Slowly, child!
        win: [goto: supper]
        legend: [goto: prince]
      - background: night
        transition: fade
      - show: bak
        at: right
      - |
        The light goes, and the basket is much too easy to lift. Old Bak rummages under his seat.
        bak (glad): Dried seaweed. It's what a new mother needs most anyway. Say it put up a fight.
      - end: seaweed

  supper:
    background: night
    steps:
      - |
        You pass the basket under the straw rope. Soon the whole lane smells of radish and sesame oil.
        Your sister drinks her bowl to the bottom, and holds the baby up to the window to see who caught it.
      - end: soup

  prince:
    background: prince
    steps:
      - |
        The carp lies in your arms, as warm as a floor in winter. It is crying.
        "I am the Dragon King's youngest," it says. "I was told to be home before dark."
      - choice:
          - text: Lower him into the river
          - text: Think of the size of the soup
            then:
              - bak: He is somebody's baby too.
              - You think of the straw rope, and sigh, and lower him into the river.
      - background: night
        transition: fade
      - |
        That night there are wet footprints at the gate, and in the baby's fist a pearl as big as a chestnut.
        She will grow up to swim like an otter. Nobody will ever have taught her.
      - end: pearl

endings:
  soup: Six Bowls
  seaweed: It Put Up a Fight
  pearl: The Dragon King's Thanks

playthroughs:
  empty_basket:
    moves: [choose: cast, choose: strike, see: Too soon, choose: give_up]
    ending: seaweed
  lets_the_prince_go:
    moves: [outcome: legend, choose: Think, see: somebody's baby]
    ending: pearl
  # Real moves, one to a tick: a full pot, and then too hasty a strike at the carp. The seed fixes each bite and run.
  fills_the_pot:
    seed: 8
    moves: [
      choose: cast, choose: wait, choose: wait, choose: wait, choose: wait, choose: wait, choose: wait,
      choose: strike, choose: reel, choose: reel, choose: reel, choose: reel, choose: reel, choose: reel,
      choose: reel, choose: reel, choose: reel, choose: wait, choose: wait, choose: wait, choose: wait, choose: wait,
      choose: wait, choose: wait, choose: cast, choose: wait, choose: wait, choose: wait, choose: wait, choose: wait,
      choose: wait, choose: wait, choose: strike, choose: reel, choose: reel, choose: reel, choose: reel,
      choose: reel, choose: reel, choose: reel, choose: reel, choose: reel, choose: reel, choose: reel, choose: reel,
      choose: wait, choose: wait, choose: wait, choose: reel, choose: reel, choose: reel, choose: reel, choose: reel,
      choose: reel, choose: reel, choose: reel, choose: reel, choose: wait, choose: wait, choose: wait, choose: wait,
      choose: wait, choose: wait, choose: wait, choose: cast, choose: wait, choose: wait, choose: wait, choose: wait,
      choose: wait, choose: strike, choose: reel, choose: reel, choose: reel, choose: reel, choose: reel,
      choose: reel, choose: reel, choose: reel, choose: reel, choose: wait, choose: wait, choose: wait, choose: wait,
      choose: wait, choose: wait, choose: wait, choose: cast, choose: strike, choose: wait, choose: wait,
      choose: wait, choose: wait, choose: wait,
      see: The pot is full
      ]
    ending: soup
