# Walking the umbrella seller home.

playthroughs:
  # Office, den, pond. His name and the fox's card are both found before anyone has asked for them.
  walks_him_home:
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
      - choose: second
      - choose: top
      - choose: third
      - choose: follow
      - choose: '"Who''s a big boy, then?"'
      - choose: Jingle your keys at it
      - outcome: win
      - choose: hand_over
      # Two o'clock
      - see: Blue gate
      - choose: '"I will tell her you were held up."'
      - choose: '"BAE MAN-BOK! What time do you call this?"'
      - expect: quest(sellers_name) == "done" and has(umbrella)
      - choose: '"How long does that candle last?"'
      - choose: '"And you''re spending your one night on this?"'
      - choose: to_stalls
      - choose: to_umbrellas
      - see: stocktaking
      - choose: how_met
      - choose: changed
      - choose: '"There''s still a station."'
      - choose: back
      - choose: to_stalls
      - choose: to_tent
      - choose: money
      - see: fifteen coins
      - choose: kim
      - choose: Walk straight out
      # The den
      - choose: to_den
      - choose: Keep staring
      - outcome: flee
      - choose: his_day
      - choose: brother
      - choose: toll
      - choose: fight
      - outcome: win
      - choose: '"It suits you."'
      - choose: practise
      - outcome: leave
      - choose: for_coins
      - outcome: leave
      - choose: sandals
      - choose: '"Why did you give up cheating?"'
      - choose: show_card
      - see: That cheat
      - expect: has(candle)
      - choose: deal
      - outcome: lose
        score: -4
      - see: Nothing at all
      # Four o'clock
      - choose: '"No one. No one would notice."'
      - see: False statement
      - choose: '"And who do we inform about you?"'
      - choose: appoint
      - expect: appointed
      - choose: to_stalls
      - choose: to_burrow
      - choose: unwell
      - see: lettuce leaf
      - choose: back
      - choose: to_stalls
      - choose: to_posts
      - choose: describe
      - choose: Leave them as they are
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
      # Before dawn
      - expect: count(name_piece) == 3
      - choose: Walk on ahead, and leave them to it
      - choose: to_stalls
      - choose: to_griddle
      - choose: with_tiger
      - choose: pancake
      # The ring
      - choose: to_gate
      - choose: '"Put that I had help."'
      - choose: '"Why me? Why my name?"'
      - choose: left_leg
      - outcome: win
      - choose: held_up
      - choose: wear
      - choose: by_mum
      # The gate
      - choose: challenge
      - outcome: draw
      - see: cannot be entered
      - choose: Count to ten, and keep your hands steady
      - choose: return_belt
      - choose: '"Goodbye, Haetae. Goodbye, Chorong."'
      - see: entered as luggage
      - choose: on_foot
      - choose: '"We can still turn back."'
      - see: wouldn't match
      - choose: '"Ten minutes, you said."'
      - see: The rice is cold
      - choose: Tell her
      - see: Come in, Jun
    ending: blue_gate
