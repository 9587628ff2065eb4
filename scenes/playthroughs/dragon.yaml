# Going home on the dragon takes a finished pearl, and the bottom drawer in the stacks.

playthroughs:
  # Pond, office, den. He is called a snake in rehearsal, and a dragon on the day.
  first_witness:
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
      - choose: to_stalls
      - choose: to_pedlar
      - choose: dung
      - choose: '"Would one of these get me out of here?"'
      # The pond
      - choose: to_pond
      - choose: refuse
      - outcome: win
      - choose: '"You have something of mine."'
      - outcome: win
        score: 5
      - see: did not meet myself
      - choose: Look for your own window
      - choose: '"Is that why you left it so late?"'
      - outcome: win
        score: 8
      - choose: '"Those stars belong in the sky."'
      - choose: which_foot
      - see: dropped tray
      - outcome: win
      - choose: dive
      - outcome: win
        score: 10
      - expect: pearl_done
      - choose: '"A very large snake."'
      # Two o'clock
      - see: Blue gate
      - choose: '"I will tell her you were held up."'
      - choose: '"How long does that candle last?"'
      - choose: '"And you''re spending your one night on this?"'
      - choose: to_stalls
      - choose: to_tent
      - choose: scared_of_him
      - choose: '"What did you do with the money for my name?"'
      - choose: Walk straight out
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
      - choose: bottom
      - expect: knows_age
      - choose: top
      - choose: follow
      - choose: '"Who''s a big boy, then?"'
      - choose: Jingle your keys at it
      - outcome: win
      - choose: hand_over
      # Four o'clock
      - choose: '"Work, I suppose. There''s no one else."'
      - choose: '"How did you come to be constable?"'
      - choose: '"You came when I was in trouble. That''ll do."'
      - choose: to_stalls
      - choose: to_posts
      - choose: flatter
      - choose: Leave them as they are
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
      - outcome: lose
        score: -10
      - choose: sandals
      - choose: Say nothing, and put them back straight
      - choose: '"I''m sorry."'
      - choose: deal
      - outcome: lose
        score: -6
      - choose: news
      - expect: has(candle) and has_shadow
      # Before dawn
      - expect: count(name_piece) == 3
      - choose: '"He hasn''t had so much as a lick, Chorong."'
      - choose: to_stalls
      - choose: to_stall
      - choose: order
      - choose: back
      # The ring
      - choose: to_gate
      - choose: '"Put that I had help."'
      - choose: '"Why me? Why my name?"'
      - choose: left_leg
      - outcome: win
      - choose: wear
      - choose: by_haetae
      # The gate
      - choose: serve
      - choose: take_desk
      - choose: '"Ah. Then perhaps eat it here."'
      - see: egg last
      - choose: Count to ten, and work fast
      - choose: return_belt
      - choose: '"Goodbye, Haetae. Goodbye, Chorong."'
      - choose: by_air
      - choose: '"You can do it badly. It still counts."'
      - see: what you said last time
      - choose: say_dragon
      - choose: '"At my mother''s. It''s four hours by bus."'
      - see: It carries very well
    ending: dragon
