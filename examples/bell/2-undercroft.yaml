maps:
  undercroft:
    title: The Monks' Stair
    tiled: maps/undercroft.tmx
    above: [Vaults]
    light: 14
    tiles:
      pool: {wall: true, glow: 1}
      window: {glow: 3}
      weed:
        # Two fights at most. They are there to teach the skills, and the Bishop can be beaten without them.
        encounters:
          every: [9, 13]
          if: visits(in_the_weed) < 2
          then: [call: in_the_weed]
    spots: [foot, west, east]

    enter:
      - if: visits(undercroft) == 1
        then:
          - {move: player, to: foot}
          - |
            thrale: You are to wait at the top, Tib.
            tib: Yes, miss.
            She said it from beside my elbow.
            mobbs: We've an hour. After that, this is all sea again.
            There was room for three in front, and Hester came behind with the rope. <i>(The Party page changes who fights.)</i>

    things:
      ladder: {text: The ladder, glow: 1, then: "The ninth rung had snapped. The break was about a fortnight old."}
      candle:
        text: A candle end
        glow: 1
        once: true
        then: |
          It had been stuck to a stone, very low down. Beyond it, at the same height, a line of handprints went away along the wall.
          hester (grief): He's crawling.
      prior: {text: A tomb, then: A stone prior lay with his hands together and a whelk in each eye.}
      alms:
        text: The poor box
        once: true
        then:
          - Smugglers had been here since the monks, and had been more generous.
          - {give: ginger, count: 2}
      spring:
        text: St Olave's spring
        glow: 2
        then:
          - <sequence>The water was sweet, and so cold that it felt like being told the truth.|We drank again.</sequence>
          - heal: all
      verger:
        text: A very large crab
        art: {file: maps/beasts.png, cell: [32, 16], at: [[0, 2], [1, 2]], fps: 3}
        roams: [west, east]
        once: true
        then:
          - It went up and down, up and down, keeping order.
          - call: verger_fight
      wheel:
        text: An iron wheel
        glow: 1
        once: true
        then:
          - It took all four of us, and a word from Mobbs that he could not have known was so loud.
          - {move: view, to: sluice}
          - effect: shake
          - Somewhere a great deal of water left the room.
      sluice:
        text: A tide gate
        glow: 1
        if: visits(undercroft.wheel) > 0
        locked: The tide has shut it, and there must be a wheel somewhere
        once: true
        then:
          - sound: sound/bell.wav
          - |
            The gate swung. Beyond it the bell was so near that I felt it in my teeth. Three strokes, and a rest. Two strokes, and a longer one.
            mobbs (grim): I can feel that. He's tiring.
      bishop:
        text: Something in the doorway
        art: {file: maps/beasts.png, cell: 32, at: [[0, 0], [1, 0]], fps: 2}
        glow: 2
        if: not bishop_gone
        then: [call: bishop_fight]
      stair: {text: The tower stair, glow: 1, goto: belfry}

events:
  descent:
    background: dusk
    steps:
      - |
        If I was right, it would be twenty to seven. We stood among the graves while the light went, and I held my watch to the lantern.
        Twenty to seven came, and nothing with it. I have never so disliked a watch.
      - sound: sound/bell.wav
      - |
        Then, out under the flat water, it began.
        tib (scared): All that time I was writing it down. I thought I was being clever.
        thrale: You were the only one who listened, Tib. Hold the lantern.
        The brambles had been cut, and piled there. Mobbs forked them aside, and uncovered an iron hatch.
        It had no lock. Somebody had lashed the hasp down with twine: twenty turns, very neat, and a little loop on top.
      - {show: hester, face: hard}
      - |
        hester: He never tied that from underneath.
        thrale (stern): No.
        I worked it off whole, and put it in my bag.
      - {show: hester, face: shut}
      - give: twine
      - chapter: II. Low Water
      - walk: undercroft

  in_the_weed:
    background: crypt
    steps:
      - if: visits(in_the_weed) == 1
        then: [{play: battle, with: {enemies: [crab, crab]}}]
        else: [{play: battle, with: {enemies: [curate, crab]}}]

  verger_fight:
    background: crypt
    steps:
      - play: battle
        with: {enemies: verger, can_flee: false}

  bishop_fight:
    background: nave
    steps:
      - if: visits(bishop_fight) == 1
        then:
          - wait: 1.5
          - |
            St Olave's had gone down the cliff in one piece, and kept its air like a cup in a basin. The window still had its glass. The sea stood behind it.
            What I had taken for a fallen pillar lifted its head.
            tib (scared): That's the Bishop. He had my uncle's dog. He had some of my uncle.
            hester (hard): He's between me and them stairs.
        else: The Bishop would see us again. He had not had so much exercise in years, and it showed.
      - background: crypt   # the same nave with no eel in it, to fight in front of
      - play: battle
        with: {enemies: bishop, can_flee: false}
        during:
          - if: game.turn == 2
            aside: true
            then: [tib: He don't like a noise. Ring at him!]
          - if: foe.hp * 2 < foe.max_hp
            then:
              - sound: sound/bell.wav
              - Overhead the bell gave one stroke, and did not give another.
        # Losing costs only the fight, so the player can change the party and try again.
        lose:
          - |
            We lay on the flags, in no particular order, until we could count ourselves. The Bishop went back to his doorway. It seemed that he had dined.
            mobbs (grim): He can't abide the handbell. Put me in front, and Hester and her knife.
          - heal: all
          - return
      - set: bishop_gone = yes
      - The Bishop poured himself out through the vestry, yard after yard, and was some time going.

  belfry:
    background: belfry
    steps:
      - wait: 2
      - |
        He was sitting under the bell. He had tied the clapper to his wrist, because his hand would no longer close. There were fourteen scratches on the wall.
        will: Is that the relief?
        hester (grief): You great fool. You great wet fool. I never meant it.
        will: I know you didn't, Hess. That was good arithmetic, though.
        I gave them a minute by my watch.
        thrale: Mr Larter, I am from the Provident. I am afraid that your claim is refused.
        will (wry): That's all right, miss.
        thrale: What have you lived on?
        will: Limpets. There's a drip that's nearly fresh. And I had six candles, and only burned two.
        tib: What about the other four?
        will (wry): Don't ask, Tib. Up on the beam when the tide come in, down to ring when that go out. I could hear the boats go over.
        thrale: Who shut the hatch?
        will: Never saw. A rung went, and I come down twenty foot. First bone I ever broke.
        will: Then there's a lantern up top, and I thought, thank God. I sung out, "My leg's gone! Fetch help!"
        will: That lantern stopped there ever so long. Then that shut the lid. Quite gentle.
        Hester bound the leg properly, with her apron. I kept what he had been using.
      - give: splint
      - {quest: ringer, status: done}
      - |
        mobbs (grim): Water's on the stairs.
        We carried him out on the vestry door, with the sea walking behind us like a mourner.
      - goto: reckoning
