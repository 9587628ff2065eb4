# The last gate, and the four endings.

events:
  last_gate:
    title: The last gate
    steps:
      - background: gate
        transition: fade
      - quest: runaway_jar
        status: failed
        if: quest(runaway_jar) == "active"
      - The east is going grey. Under the last gate are a desk, a ledger, and nine squares worn into the stone.
      - show: chorong
        at: left
      - show: clerk
        at: right
      - |
        clerk: Office of the Reaper, Departures. Name?
        hero: Nobody.
        clerk: So entered. One name, end of, is held in this drawer. It is released to persons passing the gate.
      - clerk: It is noted that the applicant has no shadow. That is usually a different queue.
        if: not has_shadow
      - |
        clerk (smug): The game is three in a row. It has been played here two million times. It has not been lost.
      - label: desk
      - choice:
          - id: challenge
            text: '${if(gate_losses == 0, "Play him", "Appeal, and play again")}'
            if: gate_losses < 2
            goto: match
          # Opened by a hint from the fox or the toad, or else by losing.
          - id: rule_four
            text: Ask him to read out rule four
            if: tipped_off or gate_losses > 0
            goto: loophole
          - id: stay
            text: Let the dawn come, and keep a stall
            goto: stallkeeper

      - label: match
      - play: tictactoe
        with: {opponent: clerk, level: perfect, first: player}
        draw:
          - |
            clerk: A draw. That will be entered under...
            The ledger has two columns, WON and LOST. He turns the page over, in case.
            clerk (shock): It cannot be entered. Then it did not occur. Then you are not here, and are blocking the gate. Go. Please.
          - goto: daybreak
        # `perfect` never loses. These steps are ready for the day you lower the level.
        win:
          - |
            clerk (shock): There is no form for this.<wait> I feel wonderful. Go, before it wears off.
          - goto: daybreak
        lose:
          - set:
              - gate_losses += 1
              - gold -= 2
          - if: gate_losses == 1
            then:
              - |
                clerk (smug): Lost. A fee of two coins is charged, where present. One appeal is allowed.
                chorong (worried): I don't think he can be beaten. He can be drawn with, maybe? Or, what did that notice say, exactly?
            else:
              - |
                clerk (smug): Lost again, and charged again. The rules are quite clear. They were drafted by myself.
                chorong (worried): Rule four! Make him say it! Sorry! But do!
          - goto: desk

  loophole:
    - |
      clerk (smug): With pleasure. "Nobody may pass the last gate without beating the Clerk."
      hero: And who have you got down in the ledger?
      clerk: Nob...
    - effect: shake
    - |
      clerk (shock): That is not what was meant.
      chorong (glad): It's what was drafted!
      He reads it twice more. Then, being a very good clerk, he stamps your hand.
    - achieve: small_print
    - goto: daybreak

  # Here the evening's choices are answered, one by one.
  daybreak:
    title: Dawn
    steps:
      - give: name_piece
      - The drawer slides open. Three pieces click together, and you swallow.
      - take: name_piece
        count: 3
      - set: name = true_name
      - effect: flash
      - |
        hero: ${name}. I'm ${name}.
      - quest: your_name
        status: done
      - background: dawn
        transition: fade
      - show: chorong
        at: left
      - show: dokkaebi
        at: right
      - |
        dokkaebi (grin): KIM! You got it back! Best game in years! Have you seen my belt?
      - if: has(jelly)
        then:
          - take: jelly
          - |
            You hand it over, with the buckwheat jelly on top.
            dokkaebi (shock): For ME? After I...<wait> Oh, ${name}. Oh, that's a dirty trick.
        else:
          - You say that you haven't. It is a very good belt.
      - if: forgave
        then:
          - |
            chorong (glad): I'll see you down, ${name}. I know it's light. But there are puddles.
        else:
          - |
            chorong (worried): One name, returned. So we're square? Good. That's good. Mind the puddles.
      - dokkaebi: Hold on. Sniff, sniff. Somebody's been using WORDS.
        if: cheated
      - |
        dokkaebi: Same time next year? I'll bet you anything you don't come!
        You open your mouth, see the game in it, and shut it again.
        dokkaebi (grin): Ohh. They LEARN.
      - background: epilogue
        transition: fade
      - At the bus stop you look back. It is a car park.
      - when:
          - if: called_him == "dragon"
            then:
              - A little rain falls from a clear sky. Somebody is practising.
          - if: called_him == "snake"
            then:
              - The storm drain sighs as you pass. Next year, you think, you will be less accurate.
        else:
          - You have thought of what to call the imugi. It will keep for a year.
      - say: Somewhere under the hill, your alarm goes off.
        if: not has(phone)
      - say: The sun comes up and goes straight through you. Still, a table somewhere has stopped wobbling.
        if: not has_shadow
      - if: took_message
        then:
          - |
            There is time to find the bathhouse, and the blue gate. A very old woman hears you out.
            "Held up," she says. "Did he at least have an umbrella?" You are able to reassure her.
      - say: The jar is still under your arm. It has never been on a bus.
        if: has(cracked_jar)
      - when:
          - if: excuse == "work"
            then:
              - There is one more thing to do at work. You decide to let it breed.
          - if: excuse == "friend"
            then:
              - Your friend will ask if you got home all right. You start on a shorter version.
        else:
          - The first bus comes round the corner. This time, you run.
      - if: cheated
        then:
          - |
            The driver sniffs as you board, and opens a window.
            It is your name, all of it. But from now on, whoever says it feels faintly hungry.
          - end: sesame
      - |
        You take the seat over the heater and say it once more, quietly, to check the joins.
        <b>${name}.</b> Fairly won. You keep it to yourself.
      - end: first_bus

  stallkeeper:
    - |
      clerk (shock): Voluntarily? A moment. That form has never been unwrapped.
    - chorong: Then you'll want a lantern over it. I know one who's free.
      face: glad
      if: forgave
    - quest: your_name
      status: failed
    - background: epilogue
      transition: fade
    - |
      They give you the pitch next to the umbrellas. You sell things that people have just missed. Buses, mostly.
    - say: Your neighbour never asks about the blue gate. When it rains, he lends you the best he has.
      if: took_message
    - |
      The fox comes by on slow nights. Granny has knitted you a scarf.
      Business is steady. As the whole market will tell you, Nobody does it better.
    - end: new_stall

  # Reached only by a cheat code, from anywhere in the story.
  bus_returns:
    - effect: shake
    - The night brakes so hard that everything in it slides forward.
    - background: bus_stop
      transition: wipe
    - |
      It is 11:52. The last bus comes backwards round the corner and opens its doors.
      "Thirty years I've driven this route," says the driver, who is somewhat toad-shaped. "They wave. They swear. No one asks."
      You have your name, your phone and your shadow. None of it has happened yet.
    - if: in_party(chorong)
      then:
        - Across the road, a paper lantern watches you board. It dips once, and waits for someone else.
      else:
        - Across the road, a paper lantern had a whole evening planned.
    - end: last_bus
