events:
  reckoning:
    background: shop
    steps:
      - chapter: III. The Account
      - heal: all
      - We took him to the one warm room. By midnight all Cold Ansey was in it, or at the window.
      - {show: crake, at: left}
      - {show: pye, at: center, face: shawl}
      - {show: hester, at: right}
      - |
        crake (angry): This is most irregular. I have him down as drowned.
        pye (sorry): Put him by the stove, the lamb. Oh, there's nothing of him. I'll do some bread and milk.
        hester (hard): Nobody's going home. Miss Thrale has something to say.
        Somebody had heard him call, and had tied down the hatch. Then they had walked to the quay and let his boat go, so that we should all look at the sea.
        I had talked to that person today. I had their words in my notebook, and their work in my bag.
      - quest: hands
      # There is one accusation, and no second try. The proofs come afterwards, so a lucky guess is not enough.
      - The room went quiet. I could name one person, and only once.
      - choice:
          - text: Hester Larter
            id: name_hester
            then: |
              hester (hard): I said a wicked thing, and I've paid for it every tide. Would I have gone down there after him? Past <i>that</i>?
              will: That weren't Hess. She'd have slammed it.
          - text: Mr Crake
            id: name_crake
            then: |
              crake (small): I was at my post, madam. I am always at my post. I have not been able to see the end of the pier since Easter.
              crake (small): I write down what is likely. I could no more find that hatch in the dark than fly.
              They had all known for months, and had been keeping it from him.
          - {text: Mrs Pye, id: name_pye, goto: proof}
          - text: Old Mobbs
            id: name_mobbs
            then: |
              I had to write it down for him. He read it twice.
              mobbs (grim): Called up to me, did he? And I heard him?
      - goto: unproven

  proof:
    - hide: all
    - {show: pye, at: left}
    - pye: Me, dear? You're overtired. Have a bun.
    - label: knot
    - pick: clues
      prompt: I put the twine on the counter. What did I lay beside it?
      cases:
        account: |
          Two knots, and two little loops.
          thrale (dry): Nobody needs to carry a hatch, Mrs Pye. Your hands did that by themselves.
        twine: [That was half of it. It wanted its twin., goto: knot]
      else: [call: slip, goto: knot]
    - {show: pye, face: still}
    - pye: Half the girls in Ansey have worked my counter, and they all tie like that. I thought he was drowned, same as everybody. I knew nothing about it.
    - label: knowledge
    - pick: clues
      prompt: But she had known one thing too many. What was it?
      cases:
        splint: |
          thrale (stern): "Not in that cold. Not with his leg." You said that to me today, hours before we found him. He had told only one person in the world.
      else: [call: slip, goto: knowledge]
    - |
      pye: He's always had a bad leg. From a boy. He's feverish, he forgets. Anybody'll tell you.
      Nobody told me anything. They all owed her money.
    - label: leg
    # Either of two clues answers this one.
    - pick: clues
      prompt: What did not owe her money, and said otherwise?
      cases:
        policy:
          - thrale: Examined in September. Sound in wind and limb.
        oars:
          - thrale: First prize, five days before. He went up a greasy pole on that leg.
        splint: [pye: "That's only his word, dear, and look at him.", goto: leg]
      else: [call: slip, goto: leg]
    - goto: confession

  slip:
    - set: patience -= 1
    - {goto: unproven, if: patience == 0}
    - <sequence>It proved nothing, and they could all see that. Somebody coughed.|A man at the back said that it was late, and that she had been very good to his mother.</sequence>

  confession:
    - {show: pye, face: spent}
    - |
      thrale: And the policy pays his debts first.
      She sat down on the flour bin. She looked like somebody who has been let off carrying something.
      pye: I only went up to see what he wanted with a chisel.
      pye (still): The wholesaler's given me till Christmas. Sixty pounds, or he takes the shop, and then who feeds them? Forty households. I stood there with the lantern and I added it up.
      pye (still): I've always been quick at figures.
      pye: I thought it would be the one tide. I never thought of the bell.
      She took two plugs of wax from her pocket and set them on the counter, like change.
      pye (sorry): They don't work, you know.
    - {quest: hands, status: done}
    - {background: kitchen, transition: fade}
    - {show: will, at: left, face: wry}
    - {show: hester, at: right, face: [blue, glad]}
    - |
      The constable came on the morning ebb. Mrs Pye left the key with Hester, and a note about the bacon.
      will: Twelve hundredweight, just hanging there. Mobbs reckon six men could have her out, next springs.
      thrale: It is Crown wreck, Mr Larter. It would have to go right past the harbourmaster.
      hester: Mr Crake's been round. He say his eyes are shocking, and he thought we'd like to know.
      It fetched sixty-two pounds. I am told that the shop is still open.
    - {background: dawn, transition: fade}
    - wait: 2
    - |
      Tib walked me as far as the first post, and charged a penny.
      Halfway over I stopped and listened. There was nothing at all: just the water, going out.
      I took out the form and struck through <i>drowned</i>. Then, since it had caused most of the trouble, I struck through <i>presumed</i>.
    - call: roll_credits
    - end: settled

  unproven:
    - I had lost the room. They began to find their hats, and by morning it was agreed that the wind had shut the hatch.
    - {quest: hands, status: failed}
    - {background: causeway, transition: fade}
    - |
      I wrote <i>misadventure</i>. The Provident was delighted. Larter walks with a stick, and does not like to be the last one in a room.
      Every Christmas a seed cake comes to the office from Cold Ansey, with no name. It is very good cake.
      It is tied up with twine, and there is a little loop to carry it by.
    - call: roll_credits
    - end: misadventure

  signed:
    background: night
    steps:
      - I signed it on the harbour wall, and Tib blotted it with her sleeve.
      - sound: sound/bell.wav
      - |
        At twenty to seven I was halfway over, and it began. It seemed slower than in the morning. I remember thinking that the swell must be going down.
        The Provident paid in December, debts first.
        In the new year I had a letter, in pencil. It rang three more days, miss, and then it stopped. She thought I would like to have it complete.
      - call: roll_credits
      - end: presumed
