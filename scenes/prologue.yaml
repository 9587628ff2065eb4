# The prologue: a bus, a lantern and a name.
#
# Prose goes in `|` blocks, where each line is one step, exactly as typed.
# A line that starts with a character's id and a colon is dialogue; any other is narration.

maps:
  # The smallest kind of map: a grid, a picture to lie under it, and things to walk into.
  hillside:
    title: The hill path
    music: sound/night.ogg
    art: art/maps/hillside.png
    grid: |
      #############
      #############
      #########.LB#
      ######c.....#
      ####..p.#####
      #t......#####
      #.@.#########
    things:
      # `painted` is a clear sprite, for what is part of the picture.
      boulder: {at: B, text: A boulder to sit on, art: art/sprites/painted.png, leave: true}
      lantern:
        at: L
        text: The lantern, waiting
        art: {file: art/figures/chorong.png, cell: [12, 16], walks: [down, right, up]}
        underfoot: true
        once: true
        then: The lantern bobs at a boulder, as if to say that you look tired, and then goes and hides behind a tree.
      timetable:
        at: t
        text: The timetable
        art: art/sprites/sign.png
        then: First bus, 5:40. Underneath, very faint, somebody in 1974 has pencilled "Back in ten minutes".
      puddle:
        at: p
        text: A puddle
        art: art/sprites/painted.png
        underfoot: true
        once: true
        then: The light doubles back and hangs over a puddle until you have stepped round it.
      cairn:
        at: c
        text: A heap of wishing stones
        art: art/sprites/painted.png
        once: true
        then: Everyone who passes adds a stone and makes a wish. You add one. Nothing comes to mind, so you wish it a good weekend.

events:
  missed_bus:
    title: The last bus
    background: bus_gone
    steps:
      # A chapter is a checkpoint that can be started again from the title screen.
      - chapter: The Last Bus
      - sound: sound/bus.ogg
      - |
        The last bus leaves at 11:52. You have an excellent view of it doing so.
        You would have caught it, too, except that...
      # The gumiho brings this up, and so does the dawn.
      - choice:
          - text: There was one more thing to do at work.
            then:
              - set: excuse = "work"
          - text: A friend needed walking home.
            then:
              - set: excuse = "friend"
          - text: You saw it coming and did not run.
            then:
              - set: excuse = "none"
      - background: bus_stop
      - |
        So far today you have been called "Next, please", "Order 47" and "Hi all".
        Your phone has no signal, three per cent, and a voice message from Sunday that you are going to play when things calm down.
        Across the road a paper lantern clears its throat and sets off uphill. No one is carrying it.
        It is the only light for miles. You follow.
      # The story goes on below once a thing with `leave` has been used.
      - walk: hillside
      - goto: name_game

  name_game:
    title: The hill path
    steps:
      - background: hill_path
        transition: fade
      - The boulder stands and dusts off its knees.
      - show: dokkaebi
        at: center
      - |
        dokkaebi (grin): KIM! There you are! Lovely night! Bet you can't keep it to yourself!
      # Beside another step, `if` is a guard: the step is skipped unless it holds.
      # reached() knows the endings of earlier playthroughs.
      - dokkaebi: Haven't I had you before? No! No one would fall for it TWICE!
        if: >-
          reached(first_bus) or reached(sesame) or reached(blue_gate) or reached(dragon)
          or reached(lunch) or reached(new_stall) or reached(last_bus) or reached(top_floor)
      - |
        dokkaebi: Not Kim? You all look like Kim. What do they call you, then?
      - ask: name
        prompt: What is your name?
        max: 12
      - |
        hero: ${name}. Sorry, keep what to myself?
        dokkaebi (grin): THAT! Ha! One round! I win!
      - sound: sound/gong.ogg
      - effect: flash
      - set:
          - true_name = name
          - name = "Nobody"
      - |
        Something small and familiar is pulled out from behind your teeth.
        dokkaebi: <b>${true_name}</b>. Ooh, hardly worn. They generally put up more of a fight.
        hero: Give that back. I'm...<wait> I'm...
        dokkaebi (grin): Nobody! Pleased to meet you!
      - hide: dokkaebi
      - effect: shake
      - He takes the rest of the hill in two steps.
      - choice:
          - text: Check your bank card
            then: The number is there, and the expiry date. Between them is a smooth place, like a gum where a tooth was.
          - text: Go through the alphabet
            then: You get to the end without a flicker. You can remember the name of a boy who was sick on a school trip.
          - text: Stand very still and see if it hurts
            then: It doesn't. It feels much like the rest of the week, and that is what sets you walking uphill.
      - The lantern has stayed behind, trying to look like a street lamp.
      - goto: lantern

  lantern:
    - show: chorong
      at: center
    - |
      chorong (worried): Sorry. Sorry! He said just fetch one, he said it was for a surprise, and I suppose it was.
      chorong (worried): I'm Chorong. Oh, that's tactless. Sorry.
    - choice:
        - text: '"You did light the path nicely."'
          then:
            - set: forgave = true
            - |
              chorong (glad): I did the puddles specially! No one ever mentions the puddles.
        - text: '"You owe me a name, lamp."'
          then:
            - |
              chorong (worried): I do. One name. I'd write it down, only I'm the paper.
    - chorong: Have I fetched you before? The paper seems to think so. It's pleased, whatever happened.
      if: reached(first_bus) or reached(sesame) or reached(blue_gate) or reached(dragon) or reached(lunch)
    - join: chorong
    - |
      chorong: I'm coming with you. And here, have a word of power, it's the only thing I own: <yellow>open sesame oil</yellow>.
      chorong: Just type it, any time, you needn't be asked. Or pick <yellow>Cheat code</yellow> in the menu, and type it there. Money comes out!
      chorong (worried): It's cheating, a bit. The market won't stop you. It just notices.
    - goto: arrival

  arrival:
    title: The market
    steps:
      - chapter: The Midnight Market
      - background: notice
        transition: fade
      - |
        At the top of the hill, where there has always been a car park, there is a notice board.
        <b>THE MIDNIGHT MARKET. TONIGHT ONLY.</b>
        <yellow>1.</yellow> Every quarrel is settled by a game.
        <yellow>2.</yellow> No refunds.
        <yellow>3.</yellow> Whoever is nameless at dawn keeps a stall here for ever.
        <yellow>4.</yellow> Nobody may pass the last gate without beating the Clerk.
        <dim>By order. Do not eat the notice.</dim>
      - You copy it on to the back of your hand. <dim>(Clues are kept with your Items.)</dim>
      - give: notice
      - background: market
        transition: wipe
      - A thousand lanterns. Smoke, hot sugar, haggling. And there is the dokkaebi, with his back to you, counting money.
      - choice:
          - text: Say "Excuse me"
            then: It works as well as it does anywhere. You take hold of his belt.
          - text: Grab him by the belt
            then: You have not grabbed anything in years. It comes back to you.
      - show: dokkaebi
        at: center
      - |
        dokkaebi (shock): Kim! You RAN? You didn't run for the bus!
        dokkaebi: Haven't got it. Snapped it in three. Names go better by the slice.
        dokkaebi: Front to the serpent, middle to the fox, and the Clerk took the end for his files.
        dokkaebi (grin): Get all three and I'll stick them together myself! Good luck! I mean that!
      - hide: dokkaebi
      - You are left holding a belt.
      - equip: belt
      - quest: your_name
      - goto: square
