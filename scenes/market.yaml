# The market square, and the two side trips from it: the stall and the alley.

events:
  arrival:
    title: The market
    steps:
      - background: notice
        transition: fade
      - |
        At the top of the hill, where there has always been a car park, there is a notice board.
        <b>THE MIDNIGHT MARKET. TONIGHT ONLY.</b>
        <yellow>1.</yellow> Every quarrel is settled by a game.
        <yellow>2.</yellow> No refunds.
        <yellow>3.</yellow> Whoever is nameless at dawn keeps a stall here for ever.
        <yellow>4.</yellow> Nobody may pass the last gate without beating the Clerk.
        <dim>By order. Do not eat the notice.</dim>
      - background: market
        transition: wipe
      - A thousand lanterns. Smoke, hot sugar, haggling. You find the dokkaebi counting money, and take hold of his belt.
      - show: dokkaebi
        at: center
      - |
        dokkaebi (shock): Kim! You RAN? You didn't run for the bus!
        dokkaebi: Haven't got it. Snapped it in three. Names go better by the slice.
        dokkaebi (grin): Front to the serpent, middle to the fox, and the Clerk took the end for his files. Good luck! I mean that!
        You are left holding a belt.
      - quest: your_name
      - goto: square

  # The hub. Every trip ends with `goto: square`.
  square:
    title: The market square
    background: market
    steps:
      - show: chorong
        at: center
      # Beside another step, `if` is a guard: the step is skipped unless it holds.
      - call: umbrella_seller
        if: count(name_piece) == 1 and visits(umbrella_seller) == 0
      - checkpoint
      - when:
          - if: count(name_piece) == 2
            then:
              - |
                chorong (glad): Two pieces! Only the gate's left. Do any shopping first, there's no coming back.
          - if: count(name_piece) == 1
            then:
              - |
                chorong: One piece! You look more like someone already. Where next?
        else:
          - |
            chorong: It's ages until dawn. Well, hours. Where to?
      - choice:
          # `once` removes an option after it is picked.
          - id: to_pond
            text: The pond, where something is sighing
            once: true
            goto: serpent
          - id: to_den
            text: The card den with the honest sign
            once: true
            goto: fox
          # `if` hides an option...
          - id: to_alley
            text: The alley, where something is sweeping
            if: not alley_done
            goto: ambush
          # ...unless `locked` gives a reason to show instead.
          - id: to_gate
            text: The last gate
            if: count(name_piece) == 2
            locked: Find two pieces of your name first
            goto: last_gate
          - id: to_stall
            text: The toad's food stall
            goto: toad

  # A called event goes back to its caller when its steps run out.
  umbrella_seller:
    - |
      On the way back you pass a man in a wide, old-fashioned tie, selling umbrellas. The sign over his stall is blank.
      "Missed the bus?" he says. "So did I. I only stopped to watch the cards."
      chorong (worried): That's rule three. He came in 1974. I didn't fetch him! I was still a tree.
      "It isn't bad," he says. "Only I told my wife ten minutes. Blue gate, behind the bathhouse. If you were passing."
    - choice:
        - text: '"I will tell her you were held up."'
          then:
            - set: took_message = true
            - |
              "Held up. Yes. That's good, that's just what it was." He straightens his tie.
        - text: '"I may not get out myself."'
          then:
            - |
              "No. Sensible. Never say ten minutes." He moves some umbrellas, leaving room for a neighbour.
    - For a while Chorong burns rather low.

  toad:
    title: Granny Toad
    background: stall
    steps:
      - show: granny
        at: center
      - if: visits(toad) == 1
        then:
          - |
            granny: Look at you. No name, no scarf. Have you eaten? Don't answer, I can see you haven't.
            granny: There'd be soup, but my water jar's run off to Broom Alley. Three hundred years I plugged that hole with my own back.
            granny: Fetch him home. Tell him I'm not angry. I'll do that part myself.
          - quest: runaway_jar
          # With `repeat`, the menu comes back until an option has `leave`.
          - choice:
              - text: Ask about the dokkaebi
                once: true
                then:
                  - |
                    granny: That one! He was a rice pestle until somebody left him out in the moonlight. No harm in him, only damage.
                    granny: No one's ever given him a present, so he wins things. Keep a buckwheat jelly by you, and watch his face.
              - text: Ask about the fox
                once: true
                then:
                  - |
                    granny: Stand on seventeen, and don't admire the tails. If it goes badly, get up and leave. She's never seen it done.
              - text: Ask about the Clerk
                once: true
                then:
                  - |
                    granny: Same lunch for nine hundred years. You won't beat him, so don't try. Take the middle and block whatever he does.
              - text: See what she is selling
                leave: true
            repeat: true
        else:
          - |
            granny: Back again, and thinner.
      - call: jar_comes_home
        if: has(cracked_jar)
      - play: shop
        with:
          keeper: granny
          sells: [rice_cake, sikhye, jelly, ladle]
      # After a shop, `score` is the gold spent.
      - if: score > 0
        then:
          - |
            granny (laugh): That's it. Money's no good to you, you can't chew it.
        else:
          - |
            granny: Looking's free. It's not filling, but it's free.
      - goto: square

  jar_comes_home:
    - take: cracked_jar
    - You set the jar on the counter. It tries to hide behind the chopsticks.
    - granny: Is that a new chip? Is that the shape of your foot? Never mind.
      if: jar_chipped
    - |
      granny (laugh): There he is, the great leaky fool! Here, child, ten coins, and two things worth more.
      granny: One. Read rule four again, and think what you're called.
      granny: Two. Type <yellow>stop the bus</yellow>, and it will. That ends your evening on the spot, mind, so eat first.
    - set:
        - gold += 10
        - tipped_off = true
    - quest: runaway_jar
      status: done
    - achieve: watertight

  ambush:
    title: Broom Alley
    background: alley
    steps:
      - if: visits(ambush) == 1
        then:
          - |
            Dance steps are chalked on the ground, in very large feet: <yellow>up, up, down, down, left, right, left, right, b, a</yellow>.
            chorong: That's a word of power too, only for keys. Um. Don't look now, but that broom's got no one on it.
            A broom, a wisp and a water jar block the way. The jar is new to crime and keeps glancing at the others.
        else:
          - The gang is still here. The jar has been practising its scowl.
      - play: battle
        with:
          enemies: [wisp, broom, jar]
          can_flee: true
        # Each of these interrupts the fight once. In a battle, `score` counts rounds.
        during:
          - if: score >= 0
            then:
              - |
                chorong: Pick <yellow>Attack</yellow>, then pick who! The wisp first, it's mostly air.
          - if: score >= 2
            then:
              - |
                chorong: Skills cost MP, but they're worth it. You've an elbow, and I can do a healing glow!
        win:
          - The broom remembers some dust elsewhere. The jar, left without leadership, climbs into your arms.
        # Without `lose` steps, losing a battle is a game over.
        lose:
          - effect: shake
          - |
            You are swept up, shaken for loose change and put out with the leaves.
            Your foot is stuck in the jar. It appears you have taken a prisoner.
          - set:
              - gold -= 6
              - jar_chipped = true
          - heal: all
        flee:
          - |
            chorong: Good idea! They'll keep!
          - goto: square
      - give: cracked_jar
      - set: alley_done = true
      - if: quest(runaway_jar) == "active"
        then:
          - |
            chorong: Let's get him back to Granny before he has any more ideas.
        else:
          - |
            chorong: I know this jar! He's from the toad's stall. She'll be frantic. Well, loud.
      - goto: square
