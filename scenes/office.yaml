# The Reaper's records office: a queue, a form and tic-tac-toe. It goes on in stacks.yaml.

events:
  queue:
    title: The records office
    steps:
      - background: office
        transition: wipe
      - |
        Benches, a dead pot plant, and several thousand people who have stopped looking at the clock.
        The board says NOW SERVING 444. You pull a ticket. It keeps coming for some time.
      - call: companions
      - |
        chorong (worried): Is that the number, or is that just a pattern?
      - choice:
          - id: door
            text: Look back at the glass door
            once: true
            then:
              - |
                Outside, it is pasted over with notices. From in here you can see old gold letters under them, backwards: <yellow>EMIT HCNUL</yellow>.
                haetae: Right way round, those words would stop any game of three in a row. One would press <yellow>/</yellow> first. This officer saw nothing.
          - id: plant
            text: Look at the pot plant
            once: true
            then: It is holding ticket 580.
          - id: neighbour
            text: Ask someone how long the wait is
            once: true
            then:
              - |
                A soldier in a leather helmet says that it seems to be moving. He asks if you have heard how the war came out.
                You ask which. He says never mind, it was only to know if he should be pleased.
          - id: front
            text: Look for whoever has 445
            leave: true
        repeat: true
      - |
        He is an old gentleman in his best hemp, with nine squares ruled on the back of his ticket.
        ko: Ko. Died in the spring. I forget which. You want my place, I suppose? Everyone does. It's how I meet people.
        ko: I'll play you for it. I go first, on account of being dead.
      - play: tictactoe
        with: {opponent: ko, level: normal, first: opponent}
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
      - goto: stacks
