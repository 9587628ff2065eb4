# Staying on.

playthroughs:
  # Pond, den, office, with an empty purse.
  goes_broke_and_stays:
    moves:
      # Prologue
      - choose: You saw it coming and did not run.
      - answer: 민수
      - choose: Stand very still and see if it hurts
      - choose: '"You owe me a name, lamp."'
      - choose: Grab him by the belt
      - choose: fine
      - outcome: lose
      - see: Upheld
      - choose: to_alley
      - outcome: flee
      - choose: to_alley
      - see: practising its scowl
      - outcome: lose
      - choose: to_stalls
      - choose: to_stall
      - see: shape of your foot
      - choose: shop
      - choose: buy
      - choose: ladle
      - answer: 1
      - choose: rice_cake
      - answer: 1
      - choose: Back
      - choose: leave
      - choose: back
      - expect: gold == 0
      # The pond
      - choose: to_pond
      - choose: wade
      - outcome: lose
      - choose: '"You have something of mine."'
      - outcome: lose
        score: 0
      - choose: Wring out your socks and try again
      - outcome: lose
        score: 1
      - choose: by_hand
      - choose: Hold on to Haetae
      - choose: '"Is that why you left it so late?"'
      - outcome: lose
        score: 0
      - choose: '"Those stars belong in the sky."'
      - choose: '"Your lace is undone."'
      - outcome: lose
      - see: flounces
      - choose: enough
      - choose: '"A dragon."'
      # Two o'clock
      - see: Blue gate
      - choose: '"I will tell her you were held up."'
      - choose: '"How long does that candle last?"'
      - choose: '"And you''re spending your one night on this?"'
      # The den
      - choose: to_den
      - choose: timeout
      - outcome: lose
      - choose: fight
      - outcome: lose
      - see: good listener
      - choose: Count her tails
      - choose: business
      - choose: for_chips
      - see: acorns
      - outcome: leave
      - choose: sandals
      - choose: Say nothing, and put them back straight
      - choose: '"I''m sorry."'
      - choose: decline
      # Four o'clock
      - choose: '"Work, I suppose. There''s no one else."'
      - choose: '"How did you come to be constable?"'
      - choose: '"You came when I was in trouble. That''ll do."'
      # The records office
      - choose: to_office
      - choose: front
      - outcome: lose
      - choose: for_logging_in
      - choose: ref_haetae
      - choose: ref_chorong
      - choose: demand
      - outcome: lose
      - choose: '"Why not?"'
      - outcome: lose
      - choose: refile
      - choose: stand
      - outcome: lose
      - choose: third
      - choose: follow
      - choose: '"Who''s a big boy, then?"'
      - choose: Count to three, sternly
      - outcome: lose
      - see: stationery cupboard
      - choose: hand_over
      # Before dawn
      - expect: count(name_piece) == 3
      - choose: Walk on ahead, and leave them to it
      # The ring
      - choose: to_gate
      - choose: '"Put that I had help."'
      - choose: '"Why me? Why my name?"'
      - choose: left_leg
      - outcome: lose
      - choose: wear
      - choose: by_chorong
      # The gate
      - choose: stay
      - expect: name == "Nobody"
      - choose: Things that people have just missed
      - see: Nobody does it better
      - expect: quest(your_name) == "failed"
    ending: new_stall

  # Office, pond, den. The neighbour has gone home, and the name was never put on.
  stays_on_alone:
    moves:
      # Prologue
      - choose: A friend needed walking home.
      - answer: Mina
      - see: hardly worn
      - expect: name == "Nobody" and true_name == "Mina"
      - choose: Check your bank card
      - choose: '"You did light the path nicely."'
      - see: open sesame oil
      - choose: Say "Excuse me"
      - choose: '"Yes, actually. Quite a lot."'
      - outcome: win
      - see: It was a short book
      - expect: in_party(chorong) and in_party(haetae)
      # The records office
      - choose: to_office
      - choose: front
      - outcome: draw
      - choose: for_signing
      - choose: ref_haetae
      - choose: ref_chorong
      - choose: demand
      - outcome: win
      - choose: '"What is that crunching noise?"'
      - outcome: flee
      - choose: refile
      - choose: pending
      - choose: third
      - choose: second
      - choose: follow
      - choose: '"Who''s a big boy, then?"'
      - choose: Jingle your keys at it
      - outcome: win
      - choose: hand_over
      # Two o'clock
      - see: Blue gate
      - choose: '"I will tell her you were held up."'
      - choose: '"Mr Bae Man-bok?"'
      - choose: '"How long does that candle last?"'
      - choose: '"And you''re spending your one night on this?"'
      # The pond
      - choose: to_pond
      - choose: wade
      - outcome: flee
      - choose: '"What did you do with the other 998 years?"'
      - outcome: lose
        score: 2
      - choose: by_hand
      - choose: Hold on to Haetae
      - choose: '"Couldn''t you just call yourself a dragon?"'
      - outcome: win
        score: 8
      - choose: '"Those are wonderful shoes."'
      - choose: '"Granny Toad sends her love."'
      - outcome: win
      - choose: enough
      - choose: '"A dragon."'
      # Four o'clock
      - choose: '"No one. No one would notice."'
      - see: False statement
      - choose: '"And who do we inform about you?"'
      - choose: appoint
      - expect: appointed
      # The den
      - choose: to_den
      - choose: Clap a hand on your pocket
      - outcome: win
      - choose: afraid
      - see: dried persimmon
      - choose: fight
      - choose: introduce
      - see: less harm
      - outcome: win
      - choose: Count her tails
      - choose: business
      - choose: for_coins
      - outcome: win
        score: 6
      - choose: sandals
      - choose: Say nothing, and put them back straight
      - choose: '"I''m sorry."'
      - choose: decline
      # Before dawn
      - expect: count(name_piece) == 3
      - choose: '"He hasn''t had so much as a lick, Chorong."'
      # The ring
      - choose: to_gate
      - choose: '"Put that I had help."'
      - choose: '"Why me? Why my name?"'
      - choose: left_leg
      - outcome: win
      - choose: carry
      # The gate
      - choose: stay
      - choose: Five more minutes
      - see: postcard
      - expect: name == "Nobody"
    ending: new_stall
