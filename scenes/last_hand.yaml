# One more game in the back room, for the wedding candle, and the news that she would sooner have.

events:
  last_hand:
    inputs: {may_call: false}
    steps:
      - if: visits(last_hand) > 1
        then:
          - background: backroom
          - call: companions
          - show: gumiho
            at: center
      - if: has(candle)
        then:
          - |
            gumiho: Now sit down and play me a hand for nothing at all. I need something to do with my face.
        else:
          - if: quest(candle) == "active" or visits(last_hand) > 1
            then:
              - Chorong is looking hard at everything in the room except the candle.
            else:
              - |
                Chorong has drifted up to the candle, and is measuring it, in a small voice, in years.
                chorong (worried): It's nothing! Sorry. Professional interest.
          - |
            gumiho: Your lantern needs that, and is too polite to say. But I can't just give it away. I should feel it.
          - if: has_shadow
            then:
              - |
                gumiho (sharp): One more game, with my own deck. The candle against your shadow.
            else:
              - |
                gumiho (sharp): One more game, with my own deck. The candle, and your shadow back, against your ability to wink.
      - |
        gumiho: Fifty-two cards, and I draw on a soft seventeen. Twenty acorns, five hands. Finish ahead.
        gumiho: Or tell me what I'm holding, three hands running. That goes for any table of mine.
      - choice:
          - id: deal
            text: '"Deal."<if not has(candle)> (costs candle)</if>'
            if: has_time or has(candle)
            locked: No candle to spare
            then:
              - if: not has(candle)
                then:
                  - She shuffles for a very long time. It is the first thing all night that she has minded about.
                  - call: burn
          - id: decline
            text: '"I''ve played enough."'
            goto: no_game
      - set: reads = 0
      - play: blackjack
        with: {opponent: gumiho, coach: gumiho, chips: 20, hands: 5, bet: [2, 10], decks: 1, hit_soft_17: true}
        actions:
          - id: call_hand
            text: Tell her what she is holding
            if: may_call
            locked: Once a hand, with the cards out
            then:
              - set: may_call = false
              - call: call_her
                with: {holds: game.up + game.hole}
          - id: his_game
            text: '"Did he play?"'
            once: true
            then:
              - |
                gumiho: Dreadfully. He used to hold his cards the wrong way out, to save me the trouble of peeping.
                gumiho (sharp): I always took it for stupidity.
        during:
          - if: visits(fox_seen_through) > 0
            then:
              - |
                gumiho: I could stop mentioning the tea, you know. But it seems to be something I really do, and I have so few.
          - after: deal
            repeat: true
            aside: true
            then:
              - set: may_call = true
              - call: small_talk
                with: {holds: game.up + game.hole}
          - {after: [won, lost, push], repeat: true, aside: true, then: [set: may_call = false]}
          - if: reads == 3
            then:
              - She lays her cards down, face up. She does not seem to mind being looked at.
            outcome: win
          - after: won
            repeat: true
            aside: true
            then:
              - gumiho: <cycle>Good. I mean, bother.|We had this deck for a wedding present.|Go on. Don't be kind.</cycle>
          - after: lost
            repeat: true
            aside: true
            then:
              - gumiho: <cycle>Mine. I can't play badly. It would be a fib.|Your lantern has shut its eyes.|Oh, do <i>try</i>, darling.</cycle>
        win:
          - |
            gumiho (smile): There. I tried as hard as I could, and lost, and it was really me. You've no idea how refreshing that is.
          - if: not has(candle)
            then:
              - She wraps the candle in a scarf, and takes rather long over the corners.
              - give: candle
          - call: shadow_back
            if: not has_shadow
        lose:
          - when:
              - if: has(candle)
                then:
                  - |
                    gumiho (smile): I win. Nothing at all, and fairly. I shall put it with the sandals.
              - if: has_shadow
                then:
                  - effect: flash
                  - set: has_shadow = false
                  - |
                    gumiho: I did hope you'd win. Lift your feet.
                    Your shadow goes under the short leg of the card table.
            else:
              - |
                gumiho: I did hope you'd win. Hold still.
                It goes into a very small jar. You try, and both eyes shut.
        leave:
          - |
            gumiho: No score, then, and no forfeit. You do know how to leave a table.
      - label: no_game
      - if: not has(candle)
        then:
          - |
            gumiho: I might still part with it for news. Everyone who dies gives a statement at that office. I have never dared to ask for his.
          - haetae (soft): It will have been under SPOUSES. The stacks are locked for the night. This officer is sorry.
            if: been_below and not has(card)
          - if: has(card)
            then:
              - choice:
                  - id: news
                    text: Give her the woodcutter's card
                    then:
                      - call: fox_reads
                  - text: Not yet
      - goto: among_the_shelves

  # Called from the back room or from the ringside, whichever the card reaches first.
  fox_reads:
    - take: card
    - |
      She reads the front of the woodcutter's card. "Spouse, one (fox)." She reads it again. Then she turns it over.
      <i>"Remarks of the deceased. Knew from the first winter. The tails come out when she is asleep. Never had cold feet once."</i>
      <i>"Did not like to say, as she had gone to so much trouble."</i>
      gumiho: Forty-one years.<wait> He let me think I was getting away with it.
      gumiho (smile): That <i>cheat</i>.
      Her face does not change at all. But somewhere the sun is shining, because it has begun, very lightly, to rain.
    - achieve: sunshower
    - if: not has(candle)
      then:
        - |
          gumiho: Have the candle. It seems I could have left it burning.
        - give: candle
    - call: shadow_back
      if: not has_shadow

  shadow_back:
    - set: has_shadow = true
    - She gives you back your shadow. It has a crease across the middle, and a dent the shape of a table leg.
