# The ending that only a code reaches, and a second playthrough.

playthroughs:
  # A code works before it has been found.
  stops_the_bus:
    moves:
      - see: The last bus leaves
      - cheat: stop the bus
      - see: a whole evening planned
    ending: last_bus

  takes_grannys_word:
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
      - choose: to_alley
      - outcome: win
      - choose: to_stalls
      - choose: to_stall
      - see: stop the bus
      - cheat: stop the bus
      - see: Both your shins
      - see: waits for someone else
    ending: last_bus

  # `reached` stands in for an earlier playthrough.
  falls_for_it_twice:
    reached: [first_bus]
    moves:
      - choose: A friend needed walking home.
      - see: TWICE
      - answer: Mina
      - choose: Stand very still and see if it hurts
      - choose: '"You did light the path nicely."'
      - see: fetched you before
