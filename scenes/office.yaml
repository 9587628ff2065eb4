# The Reaper's records office: a queue, a form and tic-tac-toe. Its map is in waiting_room.yaml.
# It goes on in appeals.yaml, stacks.yaml and nursery.yaml. The queue can be jumped, in trespass.yaml.

quests:
  filed_away:
    title: Filed Under Tonight
    about: >-
      <if been_below>The end of your name was being used as a bib.<else><if visits(drawers.third) > 0>Something
      has eaten the back of your drawer. Follow the rivets, through the hole at the far end of the stacks.<else><if visits(stacks) > 0 or been_served>The
      end of your name is down in the stacks. Follow the red carpet to the cabinet with four drawers.<else>The
      end of your name is behind the counter, and the counter is behind a queue. Find whoever has ticket 445.</if></if></if>

events:
  queue:
    title: The records office
    steps:
      - chapter: The Records Office
      - background: office
        transition: wipe
      - |
        Benches, a dead pot plant, and several thousand people who have stopped looking at the clock.
        The board says NOW SERVING 444. You pull a ticket. It keeps coming for some time.
      - call: companions
      - |
        chorong (worried): Is that the number, or is that just a pattern?
        haetae: The next to be served is 445. The holder should be found, and reasoned with.
        chorong: Or there's that door on the left. It's only tape. I'm not suggesting anything, I'm just noticing that it's dry.
      - quest: filed_away
      - walk: waiting_room
      - background: office
      - call: companions
      - |
        He is an old gentleman in his best hemp, with nine squares ruled on the back of his ticket.
        ko: Ko. Died in the spring. I forget which. You want my place, I suppose? Everyone does. It's how I meet people.
        ko: I'll play you for it. I go first, on account of being dead.
      - play: tictactoe
        with: {opponent: ko, level: normal, first: opponent}
        # An aside is said beside the board, and the game does not stop for it.
        during:
          - after: move
            if: game.threatening
            repeat: true
            aside: true
            then:
              - ko: <sequence>Oho! I saw that. I'm nearly sure I saw that.|My wife used to do that, and then look out of the window.</sequence>
          - after: reply
            if: game.threatened
            repeat: true
            aside: true
            then:
              - ko: <sequence>Now, I'm not one to drop hints. But I'd count mine.|Take your time. I have.</sequence>
        # Press T for these.
        actions:
          - id: family
            text: Ask who he left at home
            then:
              - |
                ko: One daughter. Sixty-one, and still runs for the telephone. Wait, I've a picture. They put it in with me.
                It is a long picture, with a great many cousins. By the end, he has been using the board as a pointer.
            outcome: draw
        win:
          - |
            ko: Oh, well played! Take it. To tell the truth, I'm in no hurry to hear where they're sending me.
            ko: And have this. My daughter puts it out for me every year, and I never could stand it. I hadn't the heart to say.
          - give: soup
        draw:
          - |
            ko: All square! Then we go up together, and I say you're my nephew. Or niece. My eyes are back at the house.
        lose:
          - set: gold -= 4
          - |
            ko: Ha! That's four coins. Now go ahead of me, go on. I only wanted the game. You're the one with somewhere to be.
      - label: form
      - sound: sound/chime.ogg
      - |
        A bell goes. A hand comes out under the glass with Form 9, Application for Part of Oneself.
        Box 1 is NAME. Box 2 is REASON FOR LEAVING BOX 1 BLANK. Box 3 is WHAT IS THE ITEM USED FOR?
      # The Clerk keeps this form, and reads it back at the gate.
      - choice:
          - id: for_signing
            text: Write "Signing for parcels"
          - id: for_logging_in
            text: Write "Logging in"
          - id: not_sure
            text: Write "Not much, lately"
      - |
        Box 4 must be completed by two persons who have known the applicant for at least an hour.
      - choice:
          - id: ref_chorong
            text: Ask Chorong for a reference
            once: true
            then:
              - if: forgave
                then:
                  - |
                    chorong: Put "notices things". Put "was robbed, and the first thing they did was be nice to the accomplice".
                else:
                  - |
                    chorong: Put "says what they're owed". I don't think you usually do. I was rather honoured to be the first.
              - Chorong signs with a small scorch.
          - id: ref_haetae
            text: Ask Haetae for a reference
            once: true
            then:
              - if: visits(constable.fine) > 0
                then:
                  - |
                    haetae: "Claims to be fine. Is not. Keeps walking regardless." It is the highest grade this officer awards.
                else:
                  - |
                    haetae: "Asked if in distress, said yes." In ninety years, the only one. This officer had no follow-up prepared.
              - He signs with his forehead. The counter will never be the same.
        # A repeating menu with nothing left in it simply ends.
        repeat: true
      - |
        Box 5 is for a photograph. The booth flashes, thinks, and delivers four pictures of the curtain.
        chorong: It's a good likeness of where you were.
      - goto: nursery.locking_up
        if: trespassed
      - goto: counter

  counter:
    title: The Clerk
    steps:
      - show: clerk
        at: center
      - |
        The man behind the glass wears a black hat as wide as a table. He has the pallor of something kept in a drawer.
        clerk: Office of the Reaper, Records. The form has been received. It is regretted.
      - clerk: One hundred stars were returned to the sky tonight without notice. Each has had to be registered again.
        if: visits(hoard) > 0
      - clerk: A smell of sesame has been noticed. A window would be opened, if one had been provided.
        if: cheated
      - choice:
          - id: which_clerk
            text: '"Are you the Clerk from rule four?"'
            once: true
            then:
              - |
                clerk (smug): This desk is staffed until five. The gate is staffed from five. The rules were drafted in between. There is one staff.
          - id: tin
            text: Ask about the empty lunch tin on his desk
            once: true
            then:
              - |
                clerk: It was finished some time ago. Another has been ordered. It will be collected when there is a lull.
          - id: dead
            text: '"Am I dead?"'
            once: true
            then:
              - |
                He runs a finger down a long list, and then, with more interest, down a short one.
                clerk: No. The confusion is common among commuters.
          - id: demand
            text: '"I want the end of my name."'
            leave: true
        repeat: true
      - |
        clerk: That constitutes a quarrel. A game is therefore required. It will be a demonstration only, so that hopes are not raised.
      - play: tictactoe
        with: {opponent: clerk, level: perfect}
        during:
          - aside: true
            then:
              - clerk: The applicant may begin. It has not been found to help.
          - after: move
            if: game.threatening
            repeat: true
            aside: true
            then:
              - |
                clerk (shock): <sequence>Two in a row have been noted. No permit was sought.|Again. A pattern is emerging.|This is not being enjoyed.</sequence>
          - after: reply
            if: game.threatened
            repeat: true
            aside: true
            then:
              - |
                clerk (smug): <sequence>No comment is made.|The ceiling is being looked at.|A tune is being hummed.</sequence>
        # `perfect` never loses, but a cheat or the skip setting can still win.
        win:
          - |
            clerk (shock): That did not... Demonstrations are not entered. It is fortunate that demonstrations are not entered.
        draw:
          - |
            clerk: Neither won nor lost. Were this the gate, that would have to be entered in the ledger, under...
            clerk (shock): It is not the gate. The matter does not arise.
        lose:
          - set: gold -= 2
          - |
            clerk (smug): As demonstrated. Two million games have been played, and none lost. Two coins are charged for the lesson.
      - call: appeals
      - |
        A long, low groan fills the office. People look at the ceiling. It is coming from under the Clerk's sash.
        chorong (worried): Sorry, but when did you last have a lunch break?
        clerk: Nine hundred years ago, on a Tuesday. The toad's stall was patronised. The desk cannot be left unattended.
        clerk: The item is in the stacks, under Tonight. It may be fetched by the applicant. The stacks are not entered by staff at present.
      - choice:
          - text: '"Why not?"'
            then:
              - |
                clerk: Something was made, once, out of the last few grains of a lunch. For company. It was given a staple, as a treat.
          - text: '"What is that crunching noise?"'
            then:
              - |
                clerk: A small figure was once modelled from the last few grains of a lunch. It was given a staple, as a treat.
      - |
        haetae (stern): Made by whom?
        clerk: It was made.
        Haetae's head trembles, but there is nothing there to get hold of.
        clerk: The door on the left has been unsealed. Stairs are no longer provided.
      - walk: waiting_room
        at: window
      - goto: stacks
