# The pond's puzzle: nine stones, of which four are turtles. A menu offers only the stones next to the one underfoot.

maps:
  shallows:
    title: The stepping stones
    art: art/maps/shallows.png
    music: sound/pond.ogg
    grid: |
      #############
      ###~~~~~~~###
      #n.aabbcc...#
      #@.ddeeff...>
      #.,gghhii...#
      ##P~~~~~~~###
      #############
    tiles:
      "~": {wall: true, color: blue}
    spots: {bank: ","}
    enter:
      - say: Three rows of stones lead east across the shallows. They are all very round. One of them is snoring, but you cannot tell which.
        if: visits(shallows) == 1
    things:
      punt:
        at: P
        text: A punt, for hire
        art: art/sprites/punt.png
        leave: true
        then:
          - choice:
              - id: hire
                text: Hire it for 10 coins
                if: gold >= 10
                locked: You have ${gold}
                then:
                  - set: gold -= 10
                  - It is about nine feet. The punt makes the most of them.
              - id: bail
                text: Bail it out, in place of the fare (costs candle)
                then:
                  - By the time that you have finished, most of the shallows have been through it twice.
                  - call: burn
              - id: stay_dry
                text: Try the stones
                then: [{walk: shallows, at: bank}]
      directions:
        at: n
        text: A board, with directions
        art: art/sprites/sign.png
        then:
          - |
            SAFE WAY OVER. Start on the north stone. Go west one, south two, and then west all the way.
            Underneath it says, "Not put up by the green frog. Do not wipe your feet."
          - {give: frogs_way, if: not has(frogs_way)}
      # `<<` copies the keys of the one marked `&stone`.
      south_1: &stone
        at: g
        text: South row, first stone
        art: art/sprites/painted.png
        underfoot: true
      north_1:
        <<: *stone
        at: a
        text: North row, first stone
        then: &ducking [call: ducked, {move: player, to: bank}]
      north_2: {<<: *stone, at: b, text: "North row, second stone"}
      north_3: {<<: *stone, at: c, text: "North row, third stone"}
      middle_1: {<<: *stone, at: d, text: "Middle row, first stone", then: *ducking}
      middle_2: {<<: *stone, at: e, text: "Middle row, second stone"}
      middle_3: {<<: *stone, at: f, text: "Middle row, third stone", then: *ducking}
      south_2: {<<: *stone, at: h, text: "South row, second stone"}
      south_3: {<<: *stone, at: i, text: "South row, third stone", then: *ducking}
      onward: {at: ">", text: On to the pond, art: art/sprites/onward.png, underfoot: true, leave: true}

events:
  ducked:
    - sound: sound/splash.ogg
    - effect: shake
    - set: party.hp -= 3
    - say: >-
        <cycle>The stone puts out a head, looks at you, and submerges. You wade back.|That one is a turtle too.|It says that it had just
        dropped off.</cycle>
    - call: slip
    - chorong: <if has(frogs_way)>How can it be west? We've just come from west.<else>There's a board. Should we read the board?</if>
      face: worried
      if: visits(ducked) == 1
