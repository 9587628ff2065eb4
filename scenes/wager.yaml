# The risky road: Chorong's wax, staked on a throw. It is the only way to a night in which there is time for everyone.

define:
  wagered: visits(wager.stake) > 0

events:
  wager:
    - |
      He turns out his pocket, looking for a toothpick. It is full of candle ends.
      dokkaebi: Won them off lanterns! Want one? One of mine against one of your lamp's, on a throw of the sticks!
      haetae: The sticks are honest. The subject would win three throws in five. It is not the subject's wax.
      chorong (worried): It'd be one more person we could stop for. Or one less. I don't mind. I'll shut my eyes.
    - choice:
        - id: keep_wax
          text: '"It isn''t mine to bet."'
          then:
            - dokkaebi (shock): That's never stopped ANYBODY!
            - return
        - id: stake
          text: Stake a mark of the candle
    # There is no rolling back past a checkpoint.
    - checkpoint
    - The sticks go up into the smoke.
    - sound: sound/thud.ogg
    - random:
        - weight: 3
          then:
            - set: wick += 1
            - |
              Three flat, and one round. He presses a ring of green wax on to Chorong's candle with his thumb.
              dokkaebi (grin): I LOST! Again! Two against two, and even chances! Go on, Kim, you're HOT!
        - weight: 2
          then:
            - set: wick -= 1
            - |
              One flat, and three round. He reaches into the paper and pinches off a ring, as one takes a crumb off a child.
              chorong (worried): It didn't hurt. It was only going to be about four o'clock.
            - return
    - choice:
        - id: walk_away
          text: Stop while you are ahead
          then:
            - chorong: Is it over? I taste of limes.
            - return
        - id: let_it_ride
          text: Stake two
    - checkpoint
    - sound: sound/thud.ogg
    - random:
        - then:
            - set: wick += 2
            - sound: sound/flame.ogg
            - |
              All four flat. The tent stands on its chairs. Chorong's candle is poking out at the top, in three colours.
              chorong (glad): I'm TALL! Please never do that again!
        - then:
            - set: wick -= 2
            - sound: sound/snuff.ogg
            - |
              One stick stands on its end, thinks, and falls his way. He takes back the green ring, and the one under it.
              chorong (worried): We were ahead, weren't we? Just for a bit. It was nice.
