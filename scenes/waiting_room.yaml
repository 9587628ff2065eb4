# The map of the records office. It is walked up to three times: to Mr Ko, to the stacks, and out.

define:
  been_served: visits(counter) + visits(nursery) > 0
  been_below: visits(nursery) > 0

characters:
  duplicate:
    name: An Applicant (Copy)
    color: "#e8eefc"

maps:
  waiting_room:
    title: The records office
    music: sound/office.ogg
    art: art/maps/waiting_room.png
    grid: |
      #############
      #H#W####N##D#
      #.........@.#
      #.#K#..#o#..#
      #.....c....P#
      #B.###..##l.#
      #############
    things:
      ko:
        at: K
        text: An old gentleman holding ticket 445
        art: art/sprites/ko.png
        if: not been_served
        leave: true
      ko_again:
        at: K
        text: Mr Ko
        art: art/sprites/ko.png
        if: been_served
        then:
          - if: been_below
            then:
              - ko: You're the one who came up through the floor. I had the board all ruled. Well, I've a daughter who's always running, too.
                if: trespassed
              - |
                ko: I've taken a fresh ticket. From the back, so there's time for a few games.
                ko: If you pass a house with the telephone ringing, tell her to walk.
            else:
              - |
                ko: That crying, under the floor? Mine did that. We tried toys, we tried shouting.
                ko: It was never what she said it was about.
      hatch:
        at: H
        text: Down to the stacks
        art: art/sprites/hatch_open.png
        if: been_served and not been_below
        leave: true
      taped:
        at: H
        text: A door, sealed with red tape
        art: art/sprites/hatch_shut.png
        if: not been_served or been_below
        then:
          - <if been_below>CLOSED FOR RESTAPLING. It is quiet down there.<else>STACKS. NO ADMITTANCE. NO CUTLERY. Something below is crunching.</if>
          - if: not been_below
            then:
              - haetae: Breaking a seal is ten coins, payable on return. It is also unfair to several thousand people. It is much quicker.
              - choice:
                  - {id: wait_turn, text: Wait your turn}
                  - {id: burn_tape, text: Have Chorong lean on the tape, goto: trespass}
      way_out:
        at: D
        text: Out to the square
        art: art/sprites/glass_door.png
        if: been_below
        leave: true
      door:
        at: D
        text: The glass door
        art: art/sprites/glass_door.png
        if: not been_below
        then:
          - |
            Outside, it is pasted over with notices. From in here you can see old gold letters under them, backwards: <yellow>EMIT HCNUL</yellow>.
            haetae: Right way round, those words would stop any game of three in a row. One would file them under <yellow>Cheat code</yellow>, in the menu. This officer saw nothing.
      window:
        at: W
        text: The Clerk's window
        art: art/sprites/clerk.png
        then:
          - when:
              - if: not been_served
                then:
                  - |
                    clerk: Number 444 is being served. He left some time ago, but the file is open. Only 445 may approach.
              - if: been_below
                then:
                  - |
                    A very small voice is going "one, two, eleventeen", and the brush is going back to make corrections.
                    clerk: The window is closed. A person is being shown how stamps work.
              - if: visits(appeals.expiry) == 0
                then: [call: appeals]
            else:
              - |
                clerk: The bylaws have been exhausted. So has the staff. The stacks are on the left.
      board:
        at: N
        text: The NOW SERVING board
        art: art/sprites/serving_4.png
        if: not been_served
        then: A spider has built on the last 4, and has since added a wing.
      board_moved:
        at: N
        text: The NOW SERVING board
        art: art/sprites/serving_5.png
        if: been_served
        then: It says 445. Several thousand people are trying not to get excited.
      soldier:
        at: o
        text: A soldier in a leather helmet
        art: art/sprites/soldier.png
        if: visits(barley) == 0
        then:
          - when:
              - if: visits(aisles.wars) > 0
                then: [call: barley]
              - if: been_below
                then: He looks up. You did not come across it, you say. He says that no news is good news, probably, by now.
              - if: been_served
                then: He hears that you are going downstairs. If you should happen to pass the wars, he says. Only if it is on your way.
            else:
              - |
                A soldier in a leather helmet says that it seems to be moving. He asks if you have heard how the war came out.
                You ask which. He says never mind, it was only to know if he should be pleased.
      plant:
        at: P
        text: The pot plant
        art: art/sprites/pot_plant.png
        then: It is holding ticket 580.
      duplicate:
        at: c
        text: Someone with COPY on her forehead
        facing: right
        art: {file: art/figures/copy.png, cell: [12, 16], walks: [down, right, up]}
        then:
          - if: been_below
            then:
              - |
                duplicate: They've found my original! We're going to have a cup of tea, and see how we get on.
            else:
              - |
                duplicate: I went down to fetch my own file. The stamps got me. I've a paper cut that goes all the way through.
                duplicate: There were two of us. He went on, past the lamps. If you hear me down there, it isn't me.
      booth:
        at: B
        text: A photograph booth
        art: art/sprites/booth.png
        then:
          - if: been_below
            then: You try again. It is mostly curtain, but in the fourth picture somebody has an ear.
            else: LIKENESSES TAKEN, it says. Underneath, smaller, <i>and not returned.</i>
      under_bench:
        at: l
        text: Something under a bench
        art: art/sprites/glint.png
        once: true
        then:
          - Three coins, sent with somebody for the ferry. There has been a bridge for some time.
          - set: gold += 3

events:
  barley:
    - |
      You tell him about the barley.
      "All of it?" he says. "Before the rain?" He takes the helmet off. He has decided to be pleased.
      By and by there is only the helmet, and then only the bench, with his rations on it.
    - give: sikhye
