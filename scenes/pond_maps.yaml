# The pond on foot: the reed bed, and the bank beyond it. Each is one painted screen, so its grid only says where the walls are.

maps:
  reed_bed:
    title: The reed bed
    art: art/maps/reed_bed.png
    music: sound/pond.ogg
    grid: |
      #############
      ##L.s##~i.g~~
      #.....#~~f~~~
      @..p...w....>
      #......~~~~~~
      ##t.#mc~~~~~~
      #############
    tiles:
      "~": {wall: true, color: blue}
    things:
      lamp:
        at: L
        text: Sit under the lamp
        # `&twinkle` names this picture, and `*twinkle` uses it again.
        art: &twinkle {frames: [art/sprites/twinkle.png, art/sprites/glint.png], fps: 2}
        then:
          - chorong: <sequence>Hello! Are you on all night too?<wait> He's electric. He's nice, but he's on a meter.|He says it's still four.</sequence>
          - call: paid_rest
      heron:
        at: s
        text: A heron, waiting to be served
        art: art/sprites/heron.png
        then: [call: heron_advises]
      prints:
        at: p
        text: Footprints
        art: art/sprites/prints.png
        then:
          - |
            Haetae goes along the prints with his nose down, counting, and then goes along them again.
            haetae: Correction. One suspect. A riding boot, a clog, something embroidered, and so on, to a total of ninety-nine.
            chorong: That's an odd number of feet.
          - {give: lost_step, if: not has(lost_step)}
      tail:
        at: t
        text: A mooring post, with scales
        art: art/sprites/tail.png
        then:
          - if: visits(tickling.tickle) == 0
            then: [call: tickling]
            else: The post is still thinking about it.
      mitten:
        at: m
        text: A mitten crab, squaring up (fight)
        art: {file: art/figures/mitten.png, cell: [12, 16], walks: [down, right, up]}
        roams: wander
        if: visits(mitten_fight.over) == 0
        then: [call: mitten_fight]
      crab_hole:
        at: c
        text: The crab's hole
        art: art/sprites/glint.png
        once: true
        then:
          - It is full of coins that other people wished on. Haetae returns them to circulation.
          - sound: sound/coins.ogg
          - set: gold += 4
      ghost:
        at: w
        text: Someone in the water, by the planks
        art: art/sprites/drowner.png
        once: true
        leave: true
      # A door with a puzzle for a key.
      frog:
        at: f
        text: A green frog, in the way
        art: art/sprites/frog.png
        if: visits(green_frog.stay) == 0
        then: [call: green_frog]
      frog_home:
        at: i
        text: The green frog
        art: art/sprites/frog.png
        if: visits(green_frog.stay) > 0
        then: |
          <sequence>"Don't thank me," you say. He thanks you.|"Don't look after yourself," says Chorong. He puts on a leaf.</sequence>
      grave:
        at: g
        text: A very small grave
        art: *twinkle
        once: true
        then: [call: frogs_mother]
      onward:
        at: ">"
        text: On to the pond
        art: art/sprites/onward.png
        underfoot: true
        leave: true

  pond_bank:
    title: The bank
    art: art/maps/pond_bank.png
    music: sound/pond.ogg
    grid: |
      #############
      ###~~~~~~~#C#
      #P.~~I~~~~h.#
      v..~~@~~~...#
      #..r......B.#
      ##.....d#..o#
      #############
    tiles:
      "~": {wall: true, color: blue}
    things:
      imugi:
        at: I
        text: The imugi
        art: art/sprites/imugi.png
        if: visits(hoard) == 0
        then: [call: imugi_advises]
      imugi_after:
        at: I
        text: The imugi, and a pond full of stars
        art: art/sprites/imugi.png
        leave: true
      pavilion:
        at: P
        text: Rest in the pavilion
        art: *twinkle
        then:
          - say: >-
              <sequence>Generations of scholars have come here to write about the moon. The beams say that it is round.
              A box says MATS, 4 COINS.|It is still round.</sequence>
          - call: paid_rest
      verse:
        at: v
        text: A board, with a poem on it
        art: art/sprites/sign.png
        then:
          - |
            <i>"Tomorrow," said the far bank, when I was a boy. / I am eighty. I have brought my grandson to hear it.</i>
            Underneath, in wet letters a yard high, someone has started a reply. It says "Dear".
      ripple:
        at: r
        text: Something in the shallows
        art: art/sprites/ripple.png
        once: true
        then:
          - An old man's hand comes up out of the pond, holding a gold axe, and waits.
          - choice:
              - id: my_axe
                text: '"Yes, that''s mine."'
                then:
                  - effect: shake
                  - Haetae gets you in the shin. The hand wags a finger, and goes down.
              - id: not_my_axe
                text: '"That''s not mine. I only lost a name."'
                then:
                  - The hand rummages, for some time. It has no names. It is so embarrassed that it gives you its supper.
                  - give: soup
      off_duty:
        at: d
        text: Bubbles
        art: art/sprites/bubbles.png
        then:
          - if: visits(hoard) == 0
            then: |
              "No hard feelings," say the bubbles. "Mind her Footmen. It's no use butting them, there's no shin in them."
              "Three hundred years of stamping in mud, and she has never once had them cleaned. I hear them at night, looking at the shop windows."
            else: |
              "All those stars, on my shift," say the bubbles. "Who's going to dust them?" And then, after a while: "They are pretty."
      footmen:
        at: B
        text: Two boots, on patrol (fight)
        art: {file: art/figures/boots.png, cell: [12, 16], walks: [down, right, up]}
        roams: wander
        if: visits(footmen_fight.over) == 0 and visits(hoard) == 0
        then: [call: footmen_fight]
      lost_property:
        at: o
        text: Something under a dock leaf
        art: art/sprites/glint.png
        once: true
        then:
          - It is a parcel from Granny Toad, addressed "To whoever is next". The note says "She bites."
          - give: radish_water
          - give: rice_cake
      cast_offs:
        at: h
        text: A heap of shoes
        art: art/sprites/shoe_heap.png
        then:
          - if: visits(hoard) == 0
            then:
              - Last season's. Every one has been cut at the side, to let a foot out, and stitched up again so that it would not show.
              - {give: cut_shoes, if: not has(cut_shoes)}
            else: A family of newts is being shown round a riding boot.
      willow:
        at: C
        text: The willow, and what is wearing it (fight)
        art: {file: art/figures/centipede.png, cell: [12, 16], walks: [down, right, up]}
        once: true
        leave: true
