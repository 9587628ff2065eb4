# Going home after using words of power. Each is used only after the story has given it away.

playthroughs:
  # Den, pond, office, with every code but the one that stops the bus.
  uses_the_words:
    moves:
      # Prologue
      - choose: There was one more thing to do at work.
      - answer: Jun
      - choose: Go through the alphabet
      - choose: '"You owe me a name, lamp."'
      - see: open sesame oil
      - cheat: open sesame oil
      - expect: gold == 62 and cheated
      - choose: Grab him by the belt
      - choose: fine
      - outcome: draw
      - see: going in the notebook
      # The alley and the stalls
      - choose: to_alley
      - see: up, up, down, down
      - cheat: dokkaebi_dance
      - see: You feel enormous
      - outcome: win
      - choose: to_stalls
      - choose: to_stall
      - choose: rest
      - see: Mother's hand
      - cheat: mother's hand
      - see: no medical basis
      - choose: back
      - choose: to_stalls
      - choose: to_burrow
      - choose: shop
      - choose: buy
      - choose: gold_scroll
      - answer: 1
      - choose: card_scroll
      - answer: 1
      - choose: Back
      - choose: leave
      - use: gold_scroll
      - see: gold come out
      - cheat: gold come out
      - see: Eighty coins
      - use: card_scroll
      - see: fox rain
      - choose: back
      # The den
      - choose: to_den
      - choose: Keep staring
      - outcome: flee
      - choose: his_day
      - choose: brother
      - choose: toll
      - choose: fight
      - outcome: win
      - see: p-e-r-s-i-m-m-o-n
      - see: bathe in it
      - choose: Count her tails
      - choose: business
      - choose: buy
      - choose: sandals
      - choose: Say nothing, and put them back straight
      - choose: who_came
      - choose: deal
      - cheat: fox rain
      - expect: has(candle)
      # Two o'clock
      - see: Blue gate
      - choose: '"I may not get out myself."'
      - choose: Wait for Chorong to say it
      - choose: '"You have to stop apologising."'
      # The pond
      - choose: to_pond
      - choose: refuse
      - cheat: persimmon
      - see: THE PERSIMMON IS HERE
      - choose: '"You have something of mine."'
      - see: meteor
      - cheat: meteor
      - see: they are still stars
      - choose: Hold on to Haetae
      - choose: '"Is that why you left it so late?"'
      - cheat: meteor
      - choose: '"Those stars belong in the sky."'
      - choose: which_foot
      - outcome: win
      - choose: enough
      - choose: '"A dragon."'
      # Four o'clock
      - choose: '"Work, I suppose. There''s no one else."'
      - choose: '"How did you come to be constable?"'
      - choose: '"You came when I was in trouble. That''ll do."'
      # The records office
      - choose: to_office
      - choose: door
      - see: EMIT HCNUL
      - choose: front
      - cheat: lunch time
      - see: well played
      - choose: for_signing
      - choose: ref_chorong
      - choose: ref_haetae
      - choose: demand
      - cheat: lunch time
      - see: Demonstrations are not entered
      - choose: '"Why not?"'
      - outcome: win
      - choose: refile
      - choose: stand
      - outcome: flee
      - choose: third
      - choose: follow
      - choose: '"Can I have that, please? Ta?"'
      - choose: Jingle your keys at it
      - outcome: win
      - choose: hand_over
      # Before dawn
      - expect: count(name_piece) == 3
      - choose: '"He hasn''t had so much as a lick, Chorong."'
      # The ring
      - choose: to_gate
      - choose: '"Put that I enjoyed it."'
      - choose: '"Why me? Why my name?"'
      - choose: left_leg
      - outcome: win
      - choose: wear
      - choose: by_chorong
      # The gate
      - choose: challenge
      - cheat: lunch time
      - see: no form for this
      - choose: Count to ten, and keep your hands steady
      - choose: return_belt
      - see: using WORDS
      - choose: '"Goodbye, Haetae. Goodbye, Chorong."'
      - choose: by_bus
      - see: let it breed
      - choose: ring_now
      - see: came over peckish
    ending: sesame
