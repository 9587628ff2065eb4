# The story's own tests, a file for each ending or theme. Spoilers!
# Lines advance by themselves. `choose` takes an option's id, its number or the start of its text.
# `outcome` settles a game without playing it. `see` and `expect` fail the test unless they hold.

playthroughs:
  # Pond, den, office, with every side quest done.
  wins_fairly:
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
      # The jar and the rabbit
      - choose: to_stalls
      - choose: to_stall
      - choose: gossip
      - choose: About the pond
      - see: which foot
      - choose: About the card den
      - choose: About the Clerk
      - choose: About the dokkaebi
      - see: left leg
      - choose: That's plenty of advice
      - choose: supper
      - choose: '"Why do you feed everyone?"'
      - choose: '"What happened to her?"'
      - choose: back
      - choose: to_alley
      - outcome: win
      - choose: to_stalls
      - choose: to_stall
      - see: stop the bus
      - expect: quest(runaway_jar) == "done"
      - choose: shop
      - choose: buy
      - choose: jelly
      - answer: 1
      - choose: ladle
      - answer: 1
      - choose: Back
      - choose: leave
      - choose: back
      - choose: to_stalls
      - choose: to_burrow
      - choose: unwell
      - see: It has not moved
      - choose: sea
      - choose: tip
      - choose: back
      - choose: to_stalls
      - choose: to_pedlar
      - choose: general
      - choose: manager
      - choose: somebodys_mum
      - choose: dung
      - see: Dog Dung
      - choose: '"I think I''d like my own back."'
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
      # Two o'clock
      - see: Blue gate
      - choose: '"I will tell her you were held up."'
      - choose: '"How long does that candle last?"'
      - choose: '"And you''re spending your one night on this?"'
      - choose: to_stalls
      - choose: to_umbrellas
      - choose: how_met
      - choose: changed
      - choose: '"Everyone carries a telephone now."'
      - choose: the_rain
      - choose: back
      - choose: to_stalls
      - choose: to_tent
      - choose: truth
      - choose: kim
      - choose: look_back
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
      - choose: '"What do you want with it?"'
      - choose: practise
      - outcome: win
        score: 4
      - choose: for_coins
      - outcome: win
        score: 6
      - expect: tipped_off
      - choose: shadows
      - choose: jars
      - choose: mirror
      - choose: ticket
      - choose: lettuce
      - choose: sandals
      - choose: '"Why did you give up cheating?"'
      - choose: who_came
      - choose: deal
      - outcome: win
        score: 4
      - expect: has(candle) and has(liver)
      # Four o'clock
      - choose: '"No one. No one would notice."'
      - see: False statement
      - choose: '"And who do we inform about you?"'
      - choose: appoint
      - expect: appointed
      - choose: to_stalls
      - choose: to_burrow
      - choose: return_liver
      - expect: quest(liver) == "done"
      - choose: back
      - choose: to_stalls
      - choose: to_posts
      - choose: leaning
      - choose: shove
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
      - choose: second
      - choose: bottom
      - choose: follow
      - choose: '"Can I have that, please? Ta?"'
      - choose: warm
      - expect: count(coal) == 2
      - outcome: win
      - choose: scold
      - see: I did not know that
      # Before dawn
      - expect: count(name_piece) == 3
      - choose: '"He hasn''t had so much as a lick, Chorong."'
      - choose: to_stalls
      - choose: to_umbrellas
      - choose: '"Mr Bae Man-bok?"'
      - expect: quest(sellers_name) == "done"
      - choose: back
      - choose: to_stalls
      - choose: to_stall
      - expect: has(scarf)
      - choose: news
      - choose: back
      - choose: to_stalls
      - choose: to_griddle
      - choose: with_tiger
      - see: fruit
      - choose: with_centipede
      - choose: pancake
      # The ring
      - choose: to_gate
      - choose: '"Put that I had help."'
      - choose: deliver
      - see: Never had cold feet
      - choose: '"Why me? Why my name?"'
      - choose: left_leg
      - outcome: win
      - choose: not_coming
      - choose: carry
      # The gate
      - choose: doll
      - choose: why
      - choose: rule_four
      - see: what was drafted
      - choose: by_chorong
      - expect: name == "Mina"
      - choose: Count to ten, and work fast
      - expect: quest(candle) == "done"
      - choose: present
      - see: dirty trick
      - choose: '"I won''t miss you at all."'
      - choose: by_bus
      - see: BY APPOINTMENT
      - see: Somebody is practising
      - choose: ring_now
      - see: Fairly won
      - expect: not cheated
    ending: first_bus
