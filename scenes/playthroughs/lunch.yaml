# Taking the Clerk's desk. His lunch has to be fetched from Granny Toad.

playthroughs:
  # Den, office, pond.
  minds_the_desk:
    moves:
      # Prologue
      - choose: There was one more thing to do at work.
      - answer: Jun
      - choose: Go through the alphabet
      - choose: '"You owe me a name, lamp."'
      - choose: Grab him by the belt
      - choose: fine
      - see: False statement
      - outcome: draw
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
      - choose: deal
      - outcome: lose
        score: -6
      - expect: not has_shadow
      # Two o'clock
      - see: Blue gate
      - choose: '"I may not get out myself."'
      - choose: Wait for Chorong to say it
      - choose: '"You have to stop apologising."'
      # The records office
      - choose: to_office
      - choose: door
      - see: EMIT HCNUL
      - choose: plant
      - choose: neighbour
      - choose: front
      - outcome: win
      - choose: not_sure
      - choose: ref_chorong
      - choose: ref_haetae
      - choose: which_clerk
      - choose: tin
      - choose: dead
      - choose: demand
      - outcome: draw
      - see: does not arise
      - choose: '"Why not?"'
      - outcome: win
      - choose: recent
      - choose: earliest
      - see: Carried well
      - choose: latest
      - choose: refile
      - choose: stand
      - outcome: win
      - choose: third
      - choose: top
      - choose: follow
      - choose: '"Can I have that, please? Ta?"'
      - choose: warm
      - expect: count(coal) == 2
      - outcome: win
      - choose: scold
      - see: I did not know that
      # Four o'clock
      - choose: '"No one. No one would notice."'
      - see: False statement
      - choose: '"And who do we inform about you?"'
      - choose: appoint
      - expect: appointed
      - choose: to_stalls
      - choose: to_stall
      - choose: order
      - expect: has(lunchbox)
      - choose: supper
      - choose: Keep eating, and let her talk
      - choose: '"That must have been some fight."'
      - choose: rest
      - choose: rest
      - choose: shop
      - choose: leave
      - see: not filling
      - choose: back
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
      - choose: enough
      - choose: '"A dragon."'
      # Before dawn
      - expect: count(name_piece) == 3
      - choose: '"He hasn''t had so much as a lick, Chorong."'
      # The ring
      - choose: to_gate
      - choose: '"Put that I had help."'
      - choose: withhold
      - choose: '"Why me? Why my name?"'
      - choose: left_leg
      - outcome: win
      - choose: carry
      # The gate
      - choose: serve
      - choose: take_desk
      - choose: sure
      - see: thirty-seven years
      - choose: by_chorong
      - see: look into 1974
      - choose: Next, rule a third column in the ledger
      - see: civil service
      - choose: Unplug the board
      - see: that's me
      - expect: name == "Jun"
    ending: lunch
