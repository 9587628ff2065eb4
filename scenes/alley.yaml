# Broom Alley: two fights, each with one idea, and a jar who wants fetching home.

characters:
  lookout: {name: Lookout, color: "#8fd8ff"}

maps:
  alleyway:
    title: Broom Alley
    music: sound/night.ogg
    art: art/maps/alley.png
    grid: |
      #############
      #############
      ###w###k#####
      <.@....s.#.d#
      #..x.o...B.j#
      #........#..>
      #############
    things:
      way_out: {at: "<", text: Back to the square, art: art/sprites/painted.png, underfoot: true, leave: true}
      gang:
        at: B
        text: A broom, and its gang (fight)
        art: {file: art/figures/broom.png, cell: [12, 16], walks: [down, right, up]}
        if: not alley_done
        goto: ambush
      jar:
        at: j
        text: The jar, facing the wall
        art: art/sprites/jar.png
        if: not has(cracked_jar) and quest(runaway_jar) != "done"
        then: [call: jar_sulks]
      shoes:
        at: s
        text: A pair of straw shoes, looking for trouble (fight)
        art: {file: art/figures/shoes.png, cell: [12, 16], walks: [down, right, up]}
        roams: wander
        if: visits(scuffle.settled) == 0
        then: [call: scuffle]
      lookout:
        at: w
        text: A wisp on a windowsill
        art: art/sprites/wisp.png
        then:
          - if: alley_done
            then: |
              lookout: I'm a pilot light now. It's steady work.
            else: |
              lookout: I'm the lookout. Look out! There. I don't know what else they want.
              lookout: I'm not to say who gives the orders, or he'll sweep me up. And I'm not to mention 1931 in front of the shoes.
              lookout: Was that the wrong way round? Who do I tell things to?
      chalk:
        at: x
        text: Chalk marks
        art: art/sprites/painted.png
        underfoot: true
        once: true
        then: |
          Dance steps are chalked on the ground, in very large feet: <yellow>up, up, down, down, left, right, left, right, b, a</yellow>.
          chorong: That's a word of power too, only for keys.
      barrel:
        at: o
        text: A water butt
        art: art/sprites/painted.png
        then: It is only a water butt. It would like that to be remembered, if there is a trial.
      crock:
        at: k
        text: A crock with its lid on crooked
        art: art/sprites/painted.png
        then:
          - if: visits(alleyway.crock) == 1
            then:
              - Under the lid is a paper of red beans, labelled EVIDENCE, DO NOT FIND.
              - give: red_beans
            else: The lid is straight now. It looks like a crock with nothing to hide, and is miserable.
      sweepings:
        at: d
        text: The gang's sweepings
        art: art/sprites/glint.png
        once: true
        then:
          - Forty years of loot. It is mostly hair, but there are five coins in it, and a bottle.
          - set: gold += 5
          - give: sikhye
      back_way: {at: ">", text: A gap in the fence, art: art/sprites/painted.png, underfoot: true, leave: true}

events:
  broom_alley:
    - walk: alleyway
    - goto: square

  scuffle:
    - background: alley
    - |
      Two straw shoes, with no one in them, are arguing about which is in front. They agree that it is not you.
      haetae: Known offenders. They are dangerous only in step.
      haetae: They may be hit, or one may <yellow>Talk</yellow> to them. It takes a turn either way.
    - play: battle
      music: sound/battle.ogg
      with: {enemies: shoes}
      # An action is a move of the story's own.
      actions:
        - id: stir
          text: Ask which of them is in front
          once: true
          then:
            - set: swayed += 1
            - The left says that it always goes first. The right says that going first is not the same as leading.
        - id: pair
          text: '"What a well-matched pair."'
          once: true
          then:
            - set: foe.attack += 3
            - They look at each other. It is true. They fall into step. <dim>(They hit harder.)</dim>
        - id: favourite
          text: Admire the left one
          once: true
          then:
            - set: swayed += 1
            - The left says that it is nothing, really. The right agrees.
        - id: go_home
          text: Tell them both to go home
          once: true
          then: '"Make us," they say, together. It is the closest that they have been in years.'
        - id: old_wound
          text: Ask <if visits(alleyway.lookout) > 0>about 1931<else>what that is, on the left one's heel</if>
          once: true
          then:
            - set: swayed += 1
            - The right would like it known that it went <i>round</i>.
      during:
        - then: [set: [swayed = 0, to_sway = 3]]
        - after: round
          if: game.turn == 2 and chorong.hp > 0
          then: |
            chorong (worried): They're getting in step! If only they didn't get on!
        - if: swayed >= 3
          outcome: peace
      peace:
        - set: to_sway = 0
        - They take their run-up in opposite directions, and are still going. Four coins fall out of a toe. You sit on a step and enjoy the quiet.
        - set: gold += 4
      win:
        - set: to_sway = 0
        - They limp off, each saying that the other started it. You sit on a step until you feel better.
      lose:
        - set: to_sway = 0
        - set: gold -= 3
        - They walk all over you, twice, to see who does it better. When you come round, it is later, and three coins have been kicked down a drain.
        - call: burn
      flee:
        - set: to_sway = 0
        - You step aside. They cannot agree which way you went.
        - return
    - label: settled
    - set: to_sway = 0
    - call: breather

  ambush:
    title: Broom Alley
    background: alley
    steps:
      - if: visits(ambush) == 1
        then:
          - |
            A broom, a wisp and a water jar block the way. The jar is new to crime, and has been put in front.
            The other two keep glancing over their shoulders, to see if they are doing it right.
        else:
          - The gang is still here. The jar has been practising its scowl.
      - play: battle
        music: sound/battle.ogg
        with: {enemies: [jar, wisp, broom]}
        # Each of these interrupts the fight once.
        during:
          - then: |
              chorong: Pick <yellow>Attack</yellow>, then pick who! Or a <yellow>Skill</yellow>. You've an elbow, and I can do a healing glow!
          - after: round
            if: game.turn == 3 and chorong.hp > 0
            then: |
              chorong (worried): It's working itself up! The broom! Never mind the others!
          - after: fall
            if: game.fallen == "broom"
            outcome: win
        win:
          - The broom remembers some dust elsewhere. The wisp goes out for a moment, and does not come back.
        # Without `lose` steps, losing a battle is a game over.
        lose:
          - effect: shake
          - |
            You are swept up, shaken for loose change and put out with the leaves.
            By the time you have got your foot out of the jar, the others have gone off to spend it without him.
          - set:
              - gold -= 6
              - jar_chipped = true
          - call: breather
          - call: burn
        flee:
          - |
            chorong: Good idea! They'll keep!
          - goto: broom_alley
      - set: alley_done = true
      - |
        The jar, left without leadership, rolls into the corner and turns to face the wall.
        haetae: First offence. Led astray by a broom. Recommend release to a responsible adult.
      - goto: broom_alley

  jar_sulks:
    - |
      He has a hole in the bottom, the shape of a toad. He is trying to stand so that it does not show.
      chorong: He's Granny Toad's. He thinks she only kept him out of pity, because he leaks. I don't think it'll be a short talk.
    - quest: runaway_jar
    - choice:
        - id: sit
          text: Sit with him until he is ready to go home (costs candle)
          if: has_time
          locked: No candle to spare
          then:
            - |
              You tell him about a job that anyone could do, and how you go in early in case they notice. He drips.
              You mention that she is cooking out of a bucket. A <i>bucket</i>. He turns round by degrees, and climbs into your arms.
            - give: cracked_jar
            - call: burn
        - id: leave_him
          text: Leave him for now
          then: He goes on looking at the wall. It has no holes in it at all.
