maps:
  village:
    title: Cold Ansey
    tiled: maps/village.tmx
    above: [Roofs]
    light: if(going_down, 55, 100)
    tiles:
      sea: {wall: true}
      lamp: {glow: 2}
    spots: [landing, buoy, quay_west, quay_east, pier_head, lychgate]

    enter:
      - if: visits(village) == 1
        then:
          - {move: player, to: landing, wait: false}
          - {move: tib, from: quay_west, to: player}
          - {show: tib, at: right}
          - |
            tib: You're the Insurance.
            thrale: I am Miss Thrale. What was that bell?
          - hide: tib
          - {move: view, to: buoy}
          - |
            tib: St Olave's chapel. That went over the cliff in my nan's nan's time, and now that's under the buoy.
            tib: That ring for the drowned. That's rung for Will Larter every day since they found his boat.
          - {move: view, to: player}
          - {show: tib, at: right}
          - |
            tib (grin): Nobody'll talk about it. I write it down, though. Ha'penny a look.
            I gave her a penny, and found that I had bought the slate and hired the child.
          - set: gold -= 1
          - give: tally
          - tib: "Widow's the blue door, shop's the green. Him going up and down is Mr Crake. Sexton's up the hill."
          - hide: tib
          - join: tib
          - Behind me the sea had closed over the road. I had until evening.
          - quest: claim

    things:
      cottage: {text: The blue door, if: not going_down, locked: Nobody is at home, then: [call: kitchen]}
      shop: {text: The shop, then: [call: shop]}
      crake:
        text: Mr Crake
        art: {file: maps/folk.png, cell: [16, 24], at: [12, 0], columns: 3, walks: [down, left, right, up]}
        roams: [quay_east, pier_head, quay_west]
        then: [call: harbour]
      sexton:
        text: The sexton
        art: {file: maps/folk.png, cell: [16, 24], at: [6, 0], columns: 3, walks: [down, left, right, up]}
        if: not going_down
        then:
          - call: churchyard
          # `move` belongs among a map's own steps, so the scene that follows the talk is here.
          - if: shown_mobbs == 4
            then:
              - Tib climbed on a grave and screamed "He's alive!" at the village in general. A door banged.
              - {move: hester, from: lychgate, to: player}
              - {show: hester, at: right, face: oilskin}
              - |
                hester (hard): Is it true?
                thrale: It is likely.
                hester (grief): I lay there and listened to it. I put the pillow over my head.
                hester (hard): I've got his oilskin and a knife. Where do we go in?
                Mobbs had not heard a word, but he knew what an oilskin meant.
                mobbs: Under them brambles, when the tide's done. Buy what you need first. It's cold down there.
              - hide: hester
              - join: mobbs
              - join: hester
              - {quest: claim, status: done}
              - quest: ringer
      board:
        text: The notice board
        then:
          - if: has(tides)
            then: By order of J. Crake, it is forbidden to lean on this board.
            else:
              - Nine notices forbade things. The tenth was a tide table, which I borrowed.
              - give: tides
      shed:
        text: Larter's shed
        then:
          - if: has(oars)
            then: Nets, tar, and a cradle that somebody had stopped making.
            else:
              - |
                It was as tidy as the shed of a man with nothing to catch. A pair of oars stood in the rack, with a rosette on them.
                tib: Greasy pole, at the Feast. He run up it like a cat.
                thrale: Had he another pair of oars?
                tib: Miss, he hadn't another pair of <i>socks</i>.
              - give: oars
      boat:
        text: Larter's boat
        then: |
          The <i>Hester</i> had been found on the bar, right way up and perfectly dry. Her rope was not cut or chafed. It had been untied.
      headstone:
        text: A new headstone
        then: WILLIAM LARTER, it said, and then in pencil, <i>rest to follow on payment.</i>
      neighbour:
        text: A neighbour's door
        then: <cycle>A voice said that they were all out.|The voice said that they were still out.</cycle>
      hagstone:
        text: Something in the shingle
        hidden: true
        underfoot: true
        once: true
        then:
          - tib: That's my lucky stone! You have it, miss. That never worked for me.
          - give: hagstone
      hatch:
        text: A heap of brambles
        if: going_down
        locked: Too thorny to shift without a spade
        then:
          - choice:
              - {text: Go down, id: go_down, goto: descent}
              - Not yet
      # Tiles of sea lie on the road as objects, and go when the tide does.
      flood:
        text: The flooded road
        if: has(tally) and not ebbing
        then: The posts stood up to their necks in it. There would be no leaving until the ebb.
      causeway:
        text: The causeway
        if: not going_down
        locked: Not now
        then:
          - The road was coming up out of the sea. I had a boat, a widow and a pen, and the Provident asks no more.
          - choice:
              - Stay a little longer
              - {text: Sign the form and go home, id: sign, goto: signed}

events:
  arrival:
    background: causeway
    steps:
      - chapter: I. The Claim
      - wait: 2
      - |
        The Mariners' Provident does not like to pay without a body. When there is none, it sends me.
        In eleven years I have found nine drowned men living in Hull. It has not made me hopeful, exactly, but it has made me thorough.
        Cold Ansey is an island twice a day. I walked out to it at dawn on a Thursday in November, with an umbrella and a form.
        The form said that William Larter, fisherman, fourteen days missing, might be presumed drowned. It wanted only my name at the bottom.
      - sound: sound/bell.wav
      - wait: 1.5
      - |
        Halfway over I heard a church bell, and looked for the church.
        There was a ruin on the hill, with no tower. The sound came from the other side, where there was only sea.
      - walk: village

  # A witness is a greeting and then a `pick`, which comes round again until the player backs out.
  kitchen:
    background: kitchen
    steps:
      - {show: hester, at: left}
      - if: visits(kitchen) == 1
        then: |
          Hester Larter was mending a net, in a black dress that had been made for somebody shorter. There were two cups on the table, one of them upside down.
          hester: He went fishing and he didn't come back. Where do I make my mark?
          thrale: Was he in good spirits?
          hester: Same as always. He ate his tea. He went fishing.
          thrale: In November, without his oilskin?
          She did not turn to look at it. It hung on the wall behind her, with its arms at its sides.
          thrale: There had been no quarrel?
          hester (hard): Who's been talking?
          Nobody had. I wrote that down.
      - label: asking
      - pick: clues
        prompt: What did I show her?
        cases:
          policy: |
            hester: Two hundred pound. I can't think what that would even look like.
            hester: That bit at the end, about void. That's only if they can prove it?
          tally:
            - hester (hard): I don't need a slate. I'm awake for all of them.
          account:
            - hester: Sixty-one pound. I know. I say it instead of prayers.
          oars:
            - if: has(note)
              then: [hester: "Find where he walked, miss."]
              else:
                - |
                  thrale: These were in his shed, Mrs Larter. Whatever he did that night, he did not go fishing.
                  She put down the needle.
                  hester (grief): I told him he was worth more drowned. Over the tea things. I'd been adding up, and it just came out, like a sum.
                  hester (grief): In the morning this was under the pot.
                  <i>Gone to clear the slate. You will not have to say it again.</i>
                - give: note
                - |
                  hester (grief): I thought he'd gone and done it to oblige me.
                  hester: But if he never rowed, miss, where did he walk?
        else: She looked at it, and went on with the net.
        cancel: [return]
      - goto: asking

  harbour:
    background: quay
    steps:
      - {show: crake, at: left}
      - if: visits(harbour) == 1
        then:
          - |
            crake: Crake. Harbourmaster, and Receiver of Wreck. You will want my log, madam, and then you will want to go home.
            He said this to a point a little left of my hat.
            crake: Seven o'clock, Larter put out alone, rowing strongly. Next morning, boat recovered empty. A clear case.
          - give: log
          - |
            thrale: And the bell?
            crake: Swell, madam. Water enters the tower and agitates the clapper. I have explained it to them repeatedly.
            thrale: Did you like him?
            crake: I had occasion to warn him off Crown property. I may have said I would see him at the bottom of the sea. It is an expression.
      - label: asking
      - pick: clues
        prompt: What did I show him?
        cases:
          tally: |
            thrale: There was no wind on any of these days, Mr Crake.
            crake: Then it was a very deep swell.
          tides:
            - crake (angry): That is the property of the board!
          oars:
            - if: crake_caught
              then: [crake (small): I have declined once already.]
              else:
                - |
                  thrale: Rowing strongly, Mr Crake. With what?
                  crake (angry): I will not be cross-examined on my own quay!
                  crake (small): The boat was gone. There was a blank in the log. In thirty-one years I have never had a blank.
                  thrale: Then you did not see him go. Where were you at seven?
                  crake: I decline.
                - set: crake_caught = yes
        else: He held it at several distances, and said that it was in order.
        cancel: [return]
      - goto: asking

  shop:
    background: shop
    steps:
      - {show: pye, at: left}
      - if: visits(shop) == 1
        then:
          - |
            The shop was the one warm room in Cold Ansey. Mrs Pye had me in a chair, with a bun, before I had found my card.
            pye: What's that, dear? Wait, I've got my wax in. It's that bell. I'm a martyr to it.
            pye (sorry): Poor Will. I tell myself it was quick. He'd not have kept up long, not in that cold, not with his leg.
            pye: Three years we've had no herring, and they're all on the slate. I haven't the heart to stop. But that's sixty-one pounds gone down with him, so you needn't look at me.
            His account ran to eleven pages. She had them squared, wrapped and tied while she talked, with a little loop to carry them by.
          - give: account
          - give: bun
          - pye: Now, is there anything you need? I can't do the slate for visitors.
      - if: going_down
        then: |
          <sequence>She looked at the lantern, and the spade, and Hester's oilskin.|</sequence>
          pye (sorry): <sequence>Wherever you're off to, have it at half price. No, I'd rather.|Mind how you go, dear.</sequence>
      - pye: Back again, dear?
        if: visits(shop) > 1 and not going_down
      - choice:
          - text: Buy something
            id: buy
            then:
              - play: shop
                with:
                  keeper: pye
                  sells: [bun, ginger, salts, gansey, boathook]
                  stock: {salts: salts_left, gansey: ganseys_left, boathook: hooks_left}
                  prices: {bun: 2 * markup, ginger: 3 * markup, salts: 4 * markup, gansey: 7 * markup, boathook: 8 * markup}
          - text: Show her something
            id: show_her
            then:
              - pick: clues
                prompt: What did I show her?
                cases:
                  policy: [pye: "I never read small print, dear. It only upsets you."]
                  tally: [pye (sorry): Put it away. I hear it quite enough.]
                  oars: [pye: Perhaps he borrowed some. He borrowed everything else.]
                  log: [pye: "Mr Crake had words with him, you know. In this shop. I had to move the eggs."]
                  note: [pye (sorry): "Oh, the silly boy. I never once pressed him."]
                else: [pye: "Very nice, dear."]
                cancel: She wiped the counter.
          - {text: Leave, leave: true}
        repeat: true

  # The first deduction. `shown_mobbs` keeps the player's place, so they can go off for a missing clue and come back.
  churchyard:
    background: churchyard
    steps:
      - {show: mobbs, at: left}
      - if: visits(churchyard) == 1
        then: |
          The sexton was digging a grave for nobody, to keep his hand in. I wished him good day, twice.
          mobbs: No good talking, miss. Fifty years a ringer. Show me things.
      - label: asking
      - when:
          - if: shown_mobbs == 0
            then:
              - pick: clues
                prompt: What was the one thing in Cold Ansey that he could not have heard?
                cases:
                  tally:
                    - |
                      mobbs (keen): St Olave's? <i>Ringing?</i> A fortnight, and nobody thought to tell the sexton.
                      mobbs: Fifty minutes later every day. That's no ghost. Ghosts are punctual.
                    - set: shown_mobbs = 1
                else: [call: shrug]
                cancel: [return]
          - if: shown_mobbs == 1
            then:
              - pick: clues
                prompt: What else runs fifty minutes later every day?
                cases:
                  tides:
                    - |
                      mobbs: Low water, every time. That's when her mouth come clear. But she's twelve hundredweight, and there's been no wind.
                      He gave me his pencil.
                    - choice:
                        - text: Write "The swell rings it"
                          then: [mobbs: "In a flat calm, and never at the flood? You've been talking to Crake."]
                        - text: Write "The dead ring it"
                          then: [mobbs: I've put down four hundred of them. Not one has asked about the tide.]
                        - {text: Write "Larter rings it", id: larter, leave: true}
                      once: true
                      repeat: true
                    - mobbs (grim): I'd like to think so. But Will went to sea. Everybody say so.
                    - set: shown_mobbs = 2
                else: [call: shrug]
                cancel: [return]
          - if: shown_mobbs == 2
            then:
              - pick: clues
                prompt: What proved that Larter never put to sea?
                cases:
                  oars:
                    - mobbs (keen): So he walked. And what would take a living man under there?
                    - set: shown_mobbs = 3
                else: [call: shrug]
                cancel: [return]
        else:
          - pick: clues
            prompt: What showed the errand that he went on?
            cases:
              account:
                - |
                  mobbs: Six candles and a cold chisel. Oh, the young fool. Bell metal's five pound the hundredweight.
                  mobbs (grim): There's a monks' stair go from here to the chapel. That only drain at spring tides. I showed him it myself, when he was ten.
                  mobbs (keen): That was springs the night he went. And that's springs tonight.
                - set: shown_mobbs = 4
                - return
              note: [mobbs: "That's why. I asked what. A man don't clear a slate with his bare hands."]
            else: [call: shrug]
            cancel: [return]
      - goto: asking

  shrug:
    - mobbs: <cycle>That don't tell me.|Very likely, but that's not what I asked.|Have a look round the village, miss. I'm not going anywhere.</cycle>
