# Losing costs something and opens another way. Neither of these players wins a single game.

playthroughs:
  # Office, pond, den. The name goes on too soon, and Granny Toad has to be sent for.
  loses_everything:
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
      - outcome: lose
      - see: taken a prisoner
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
      - choose: reread
      - choose: bottom
      - choose: third
      - choose: follow
      - choose: '"Who''s a big boy, then?"'
      - choose: Count to three, sternly
      - outcome: lose
      - see: stationery cupboard
      - choose: hand_over
      # Two o'clock
      - see: Blue gate
      - choose: '"I may not get out myself."'
      - choose: Wait for Chorong to say it
      - choose: '"You have to stop apologising."'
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
      - choose: dive
      - outcome: lose
        score: 3
      - choose: give_phone
      - see: Nineteen seconds
      - choose: '"A very large snake."'
      # Four o'clock
      - choose: '"Work, I suppose. There''s no one else."'
      - choose: '"How did you come to be constable?"'
      - choose: '"You came when I was in trouble. That''ll do."'
      # The den
      - choose: to_den
      - choose: timeout
      - outcome: lose
      - choose: fight
      - outcome: lose
      - see: good listener
      - choose: '"It suits you."'
      - choose: practise
      - outcome: lose
        score: -20
      - choose: for_chips
      - outcome: lose
        score: -10
      - expect: not has_shadow
      - choose: lettuce
      - choose: sandals
      - choose: Say nothing, and put them back straight
      - choose: '"I''m sorry."'
      - choose: deal
      - outcome: lose
        score: -20
      - see: both eyes shut
      # Before dawn
      - expect: count(name_piece) == 3
      - choose: Walk on ahead, and leave them to it
      # The ring
      - choose: to_gate
      - choose: '"Put that I''m scared of going back."'
      - choose: '"What happens if I lose?"'
      - choose: lift
      - outcome: lose
      - choose: wear
      - choose: by_haetae
      # The gate
      - see: a different queue
      - choose: challenge
      - outcome: lose
      - choose: rule_four
      - see: In ink
      - choose: appeal
      - outcome: lose
      - choose: shout
      - see: BRING CANDLE
      - expect: gold == 0 and quest(candle) == "failed"
      - choose: keep_belt
      - choose: '"I won''t miss you at all."'
      - choose: by_bus
      - see: still under your arm
      - see: less accurate
      - see: inside a serpent
      - choose: too_early
      - expect: name == "민수"
    ending: first_bus

  # Den, office, pond. Two losses at the gate leave rule four.
  loses_as_nobody:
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
      # The den
      - choose: to_den
      - choose: timeout
      - outcome: lose
      - choose: fight
      - outcome: lose
      - see: good listener
      - choose: '"It suits you."'
      - choose: business
      - choose: for_chips
      - outcome: lose
        score: -10
      - choose: sandals
      - choose: Say nothing, and put them back straight
      - choose: '"I''m sorry."'
      - choose: deal
      - outcome: leave
      # Two o'clock
      - see: Blue gate
      - choose: '"I will tell her you were held up."'
      - choose: '"How long does that candle last?"'
      - choose: '"And you''re spending your one night on this?"'
      - choose: to_stalls
      - choose: to_stall
      - see: where's your shadow
      - choose: back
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
      # Four o'clock
      - choose: '"Work, I suppose. There''s no one else."'
      - choose: '"How did you come to be constable?"'
      - choose: '"You came when I was in trouble. That''ll do."'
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
      - choose: timeout
      - see: Speechless
      # Before dawn
      - expect: count(name_piece) == 3
      - choose: Walk on ahead, and leave them to it
      # The ring
      - choose: to_gate
      - choose: '"Put that I had help."'
      - choose: '"Why me? Why my name?"'
      - choose: right_leg
      - outcome: lose
      - choose: carry
      # The gate
      - choose: challenge
      - outcome: lose
      - choose: appeal
      - outcome: lose
      - see: Make him say it
      - choose: rule_four
      - choose: by_mum
      - choose: return_belt
      - choose: '"Goodbye, Haetae. Goodbye, Chorong."'
      - choose: by_bus
      - see: able to reassure her
      - see: It will keep for a year
      - choose: ring_now
    ending: first_bus
