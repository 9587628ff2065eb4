# The snail's stall, and a game of the story's own. Its rules are in dalgona.rhai.

characters:
  snail:
    name: Snail Bride
    color: "#c8e8a0"
    art: art/snail.png
    faces: {hiding: art/snail_in.png}

items:
  sugar_star:
    name: Sugar star
    about: All five points. Too good to eat, so wear it.
    slot: charm
    attack: 1
    defense: 1

games:
  dalgona:
    title: Dalgona
    script: dalgona.rhai
    size: [54, 22]
    picture_rows: 16
    rules: >-
      Free all five points of the star before the sugar sets. The needle is safe, and slow. A snap frees the point at once if it has been
      scratched thin enough, and otherwise cracks the star. Two cracks break it. Watch, and listen. Licking is not allowed.
    moves:
      needle: {text: Needle, key: left}
      snap: {text: Snap, key: right}
      lick: {text: Lick, key: down}
    # Each of these has one row of the canvas.
    texts:
      begin: A star, pressed in burnt sugar. It is still warm.
      scratched: You scratch along the line.
      worn: The needle goes right through. A point is free.
      snapped: Tk. The point comes away clean.
      cracked: Too thick. A crack runs across the star.
      licked: You lick the back. The point melts free.
      caught: You lick the back. She is looking right at you.
      thick: You tap the sugar. It says tock.
      thin: You tap the sugar. It says ting.
      hiding: The snail has gone into her shell.
      watching: The snail is leaning out to see.
      tally: ${freed} of 5 points free. Moves left, ${warmth}. Cracks, ${cracks}.
      points: Points
      warmth: Warmth
      cracks: Cracks
      needle_key: ← Needle
      snap_key: → Snap
      lick_key: ↓ Lick
      win: A whole star!
      lose: Crumbs
    pictures:
      star: art/dalgona/star.png
      crack: art/dalgona/crack.png
      rim_1: art/dalgona/rim_1.png
      rim_2: art/dalgona/rim_2.png
      rim_3: art/dalgona/rim_3.png
      rim_4: art/dalgona/rim_4.png
      rim_5: art/dalgona/rim_5.png
      lit_1: art/dalgona/lit_1.png
      lit_2: art/dalgona/lit_2.png
      lit_3: art/dalgona/lit_3.png
      lit_4: art/dalgona/lit_4.png
      lit_5: art/dalgona/lit_5.png

events:
  sugar_stall:
    title: Sugar stars
    background: market
    steps:
      - show: snail
        at: center
      - goto: snail_after
        if: visits(freed) > 0
      - if: visits(sugar_stall) == 1
        then: |
          A snail in a wedding jacket is pressing stars into burnt sugar. On her shell, under a cloth, is a full dinner.
          snail (hiding): Oh! Don't look. I'm better when no one's looking.
          snail: It's for a farmer. I live in his water crock, and cook while he's out. Eleven years. He thinks it makes itself.
          snail: All my sisters do it. There's one down by the pond who has been on her way since lunch.
          snail: I keep saying, the night a grown-up gets a star out whole, I'll stay in the kitchen and let him see me. It's quite safe. They never do.
        else: |
          snail: I've pressed another. You don't have to. I'd almost rather you didn't.
      - choice:
          - id: try
            text: Take the needle
          - id: pass
            text: Not just now
            goto: square
      - play: dalgona
        with: {opponent: snail}
        # The top of the script's state can be read here, as `game.hiding` and so on.
        during:
          - after: move
            if: game.bold and game.freed < 5 and game.cracks < 2 and game.warmth > 0
            then: |
              snail: You keep looking at <i>me</i>. Before every go. No one's ever... It isn't so bad, is it, being looked at?
              snail: I'm going to stay out for the rest, whatever happens. You'll have to go by the <yellow>ting</yellow>.
          - aside: true
            then:
              - snail (hiding): It's ever so thick there. I can't watch.
          - after: move
            repeat: true
            aside: true
            then:
              - call: snail_frets
                with: {hiding: game.hiding, bold: game.bold, last: "${game.last}"}
        win:
          - if: game.licks > 0
            then:
              - label: wet_star
              - |
                snail: It's whole! It's...<wait> wet.
                Haetae looks at you. You say nothing at all, very carefully.
                snail (hiding): That doesn't count, then. Oh, what a relief. I think it's relief. I'd better keep that one.
              - goto: square
        lose:
          - set: gold -= 2
          - |
            snail: There. That's two coins, if you have them, and you eat the bits. And I needn't do anything. So that's nice for both of us.
            She straightens the cloth on the dinner. The bits are very good.
          - set: party.mp += 3
          - goto: square
      - label: freed
      - sound: sound/chime.ogg
      - give: sugar_star
      - |
        snail: All five. Oh, no. Oh, I <i>said</i>, didn't I?
        haetae: It was said in front of an officer.
        snail: Then I'll go at four, when he gets up for the ox. What does one say? "It was me"? I'll start with the soup, and work up to it.
      - goto: square

  snail_frets:
    inputs: {hiding: false, bold: false, last: ""}
    steps:
      - when:
          - if: last == "cracked"
            then:
              - snail (hiding): Oh! I felt that in my shell.
          - if: hiding
            then:
              - snail (hiding): <cycle>Tell me when it's over.|Not yet. Oh, not yet.|I'm just checking something in here.</cycle>
          - if: bold
            then:
              - snail: <cycle>Still out. Look at me, still out.|He hums when he eats. I hear it through the crock.|He left a flower by the pot once.</cycle>
        else:
          - snail: <cycle>Ooh. That looks about ready.|Now that I could watch.|Go on, then. Go on.</cycle>

  snail_after:
    - when:
        - if: pieces < 2
          then: |
            snail: "Good morning, I am your dinner." No. "You don't know me, but you like my radish." Is it four yet?
        - if: visits(seen) == 0
          then:
            - label: seen
            - |
              snail: I've been! I stood by the stove with my horns out. He dropped the ox's bucket.
              snail: He said he'd been leaving the big half of the egg for eleven years, and did I not like egg? I thought he didn't!
              snail: Have this. We made too much. <i>We</i> did.
            - give: soup
      else: |
        snail: He's washing up. He's doing it all wrong. I watched the whole thing, and he watched me watching.
    - goto: square
