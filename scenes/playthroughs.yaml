# The story's own tests: at least one for each ending. Spoilers!
# Lines advance by themselves. `choose` takes an option's id, its number or the start of its text.

playthroughs:
  wins_fairly:
    moves:
      - choose: A friend
      - answer: Mina
      - see: hardly worn
      - expect: name == "Nobody" and true_name == "Mina"
      - choose: 1
      - see: open sesame oil
      - expect: in_party(chorong)
      - choose: to_stall
      - choose: Ask about the Clerk
      - see: Take the middle
      - choose: See what
      - outcome: leave
      - choose: to_alley
      - outcome: win
      - expect: has(cracked_jar)
      - choose: to_stall
      - see: stop the bus
      - outcome: leave
      - expect: quest(runaway_jar) == "done"
      - choose: to_pond
      - outcome: win
        score: 5
      - choose: 1
      - see: Blue gate
      - choose: 1
      - choose: to_den
      - see: someone else's doorstep
      - choose: for_coins
      - outcome: win
        score: 6
      - choose: to_gate
      - choose: challenge
      - outcome: draw
      - see: Somebody is practising
      - see: able to reassure her
      - expect: name == "Mina" and not cheated
    ending: first_bus

  # Always the first option, and every game lost: the evening must still end well.
  loses_everything:
    moves:
      - choose: 1
      - answer: 민수
      - choose: 1
      - choose: to_pond
      - outcome: lose
      - choose: Wring out
      - outcome: lose
      - choose: Give him your phone
      - choose: 1
      - choose: 1
      - choose: to_den
      - choose: for_coins
      - outcome: lose
        score: -12
      - expect: gold == 0 and not has_shadow
      - choose: to_alley
      - outcome: lose
      - see: taken a prisoner
      - choose: to_gate
      - see: a different queue
      - choose: challenge
      - outcome: lose
      - choose: challenge
      - outcome: lose
      - choose: rule_four
      - see: your alarm goes off
      - expect: name == "민수"
    ending: first_bus

  uses_the_words:
    moves:
      - choose: There was one more
      - answer: Jun
      - choose: 2
      - cheat: open sesame oil
      - expect: gold == 62
      - choose: to_den
      - choose: buy
      - choose: 2
      - choose: to_pond
      - cheat: meteor
      - see: they are still stars
      - choose: timeout
      - see: Speechless
      - choose: to_gate
      - choose: challenge
      - outcome: draw
      - see: faintly hungry
    ending: sesame

  goes_broke_and_stays:
    moves:
      - choose: You saw it coming
      - answer: Sora
      - choose: 1
      - choose: to_alley
      - outcome: flee
      - choose: to_alley
      - see: practising its scowl
      - outcome: lose
      - choose: to_den
      - choose: for_chips
      - see: acorns
      - outcome: leave
      - choose: 1
      - choose: to_pond
      - outcome: lose
      - choose: Give him your phone
      - choose: 2
      - choose: to_gate
      - choose: stay
      - see: Nobody does it better
      - expect: quest(your_name) == "failed"
    ending: new_stall

  stops_the_bus:
    moves:
      - see: The last bus leaves
      - cheat: stop the bus
      - see: a whole evening planned
    ending: last_bus
