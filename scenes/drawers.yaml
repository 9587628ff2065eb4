# The cabinet in the stacks: a puzzle with no variable of its own, and three favours.

events:
  # Looking in a drawer costs a fine at most. Searching one is a favour, and costs candle; the player's own is free.
  drawers:
    - goto: pull
      if: visits(drawers.third) > 0
    - |
      The cabinet you want has four drawers. The labels were in iron holders, and have been eaten. A memo is pasted on the side.
    - label: memo
    - |
      <i>"Herein: SPOUSES, SERPENTS, 1974 and TONIGHT. A fine is charged for each drawer opened before the one applied for."</i>
      <i>"SERPENTS drip, and are not kept above anything. 1974 is kept directly under SPOUSES. TONIGHT is not kept on top."</i>
    - haetae: The subject wants Tonight. This officer has solved it, and is merely sitting down.
      if: visits(memo) == 1
    - label: pull
    - choice:
        - id: top
          text: Open the top drawer<if visits(top) + visits(third) > 0> (SPOUSES)</if>
          if: not has(card)
          then:
            - call: fine
              if: visits(top) == 1
            - call: spouses
        - id: second
          text: Open the second drawer<if visits(second) + visits(third) > 0> (1974)</if>
          if: not has(old_name)
          then:
            - call: fine
              if: visits(second) == 1
            - call: that_year
        - id: third
          text: Open the third drawer
          once: true
          then:
            - if: visits(top) + visits(second) + visits(bottom) == 0
              then:
                - achieve: right_drawer
                - |
                  haetae: Correct. That is the one this officer was thinking of.
                  He butts the cabinet.
            - |
              TONIGHT. The drawer has no back. It has been bitten off, and a trail of rivets leads away into the dark.
            - sound: sound/thud.ogg
            - |
              At the end of the aisle, a heap of chewed drawers slides away from a hole.
              chorong: There's no fine for the others now, is there? I'm only saying. They might be somebody's.
        - id: bottom
          text: Open the bottom drawer<if visits(bottom) + visits(third) > 0> (SERPENTS)</if>
          if: not knows_age
          then:
            - call: fine
              if: visits(bottom) == 1
            - call: serpents
        - id: reread
          text: Read the memo again
          if: visits(third) == 0
          goto: memo
        - id: follow
          text: Follow the rivets
          if: visits(third) > 0
          leave: true
        - id: step_back
          text: Step away
          if: visits(third) == 0
          leave: true
      repeat: true
    - goto: browse

  spouses:
    - SPOUSES, packed in pairs. One divider says FOXES, MARRIED TO, and is grey with being thumbed.
    - if: visits(backroom) > 0
      then:
        - |
          chorong: Her woodcutter will be in there! Whatever he really thought of her, he'll have told them. She'd give anything.
      else:
        - |
          haetae: The fox at the card den was married once. She has never dared ask for his statement. She would part with a good deal for it.
    - choice:
        - id: search
          text: Find the fox's husband (costs candle)
          if: has_time
          locked: No candle to spare
          then:
            - call: burn
            - |
              It takes a long while. One card stands proud of the rest, as though someone had often meant to deliver it.
              A woodcutter, four centuries dead. "Spouse, one (fox)." The back is marked PERSONAL, so you leave it for her.
            - give: card
            - if: visits(backroom) > 0
              then:
                - |
                  chorong: That's him! That's the sandals! She'll be at the wrestling, everyone goes. Oh, I hope it's nice.
        - {id: shut, text: Shut the drawer}

  that_year:
    - 1974, all of it, in no order. Somewhere near the back, something smells of rain.
    - if: visits(umbrella_seller) > 0
      then:
        - |
          chorong: That's the umbrella man's year! If his name's in there, he could go home.
      else:
        - |
          haetae: A man in the market lost his name that year, and has sold umbrellas ever since. With it, he could go home. There is a wife.
    - choice:
        - id: search
          text: Find the umbrella seller's name (costs candle)
          if: has_time
          locked: No candle to spare
          then:
            - call: burn
            - |
              It is under December, gone soft at the corners. "Bae Man-bok. Lost while watching cards. Has umbrellas."
            - if: visits(umbrella_seller) > 0
              then:
                - |
                  chorong (glad): It's him! It's Mr Ten Minutes! It was just lying here, all that time.
              else:
                - |
                  haetae: Lost property. The owner is known to this officer. It will be on the way back.
            - give: old_name
        - {id: shut, text: Shut the drawer}

  serpents:
    - SERPENTS. The hatching certificates have stuck together, and will have to be dried one at a time.
    - if: visits(serpent) > 0
      then:
        - |
          chorong: He did say to check. If he's counted wrong, and his pearl's finished, he mightn't have to wait a year at all.
      else:
        - |
          haetae: The serpent at the pond becomes a dragon at one thousand, given a pearl. He has done his own counting. It has never been audited.
    - choice:
        - id: search
          text: Find the imugi's age (costs candle)
          if: has_time
          locked: No candle to spare
          then:
            - call: burn
            - set: knows_age = true
            - |
              Chorong dries forty adders, and a worm with ambitions.
              "Imugi, of the pond. Hatched 999 years ago. Age at hatching, by the old reckoning: one."
              chorong: Everyone used to be born one. So he's nine hundred and ninety-nine, and one, which is...<wait> oh. Does he <i>know</i>?
        - {id: shut, text: Shut the drawer}

  fine:
    - if: visits(drawers.third) == 0
      then:
        - set: gold -= 2
        - A bell rings, and a little brass hand comes out for two coins.
