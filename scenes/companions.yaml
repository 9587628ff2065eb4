# Chorong and Haetae: how the constable joins, and a talk after each chapter. The square calls these.

events:
  constable:
    - effect: shake
    - Something made of granite walks into your shin.
    - call: companions
    - |
      haetae (stern): Halt. Haetae, market constable. At 12:06 this officer observed the subject existing without a name.
      He is a guardian lion, of the kind that sits outside palaces. He comes up to your knee.
      chorong (worried): Sorry, can I stand behind you? They eat fire. It's what they're for. I'm a snack with a handle.
      haetae: This officer does not eat on duty. Is the subject in any distress?
    - choice:
        - id: fine
          text: '"No, I''m fine."'
          then:
            - effect: shake
            - |
              He backs up a step and butts you in the other shin.
              haetae (stern): False statement. The head goes by itself. It has never been wrong.
        - text: '"Yes, actually. Quite a lot."'
          then:
            - |
              haetae (soft): Noted. That is correct. Most say "fine", and then this officer has to butt them. The head goes for any lie.
    - |
      He writes out a ticket, holding the pencil in his mouth, and scratches nine squares in the dirt.
      haetae: The penalty is two coins. It may be contested at three in a row. Be advised that this officer has read a book on it.
    # Each outcome of a game has its own steps. Afterwards the story goes on below.
    - play: tictactoe
      with: {opponent: haetae, level: easy}
      # An aside appears beside the game, which goes on.
      during:
        - after: reply
          aside: true
          then:
            - haetae: That is the opening from chapter one.
        - after: reply
          if: game.threatening
          aside: true
          then:
            - haetae (stern): The subject has two in a row. The book did not cover this.
      win:
        - |
          haetae: Case dismissed. It was a short book.
      draw:
        - |
          haetae: Inconclusive. The subject is let off with a look.
          haetae (stern): That was the look.
      lose:
        - set: gold -= 2
        - |
          haetae: Upheld. This has not happened before. This officer is unsure where the money goes.
    - |
      haetae: The offence, however, is continuing. The subject will be followed until it stops.
    - join: haetae
    - |
      chorong (worried): Oh, good. When do you go off duty? Just so I know.
      haetae: Dawn.
      haetae: Known criminals are in the alley, should the subject want practice or money. Nothing here is free, including lying down.

  caution:
    - |
      haetae (stern): This officer detects a word of power on the subject's breath. It is not illegal. It is going in the notebook.

  # After the first chapter.
  wax:
    - background: market
      transition: fade
    - show: chorong
      at: left
    - |
      Haetae goes to caution a puddle. You sit on the steps, and Chorong settles beside you.
      Inside the paper, a bead of wax is starting down the side of the candle.
    - choice:
        - text: '"How long does that candle last?"'
          then:
            - |
              chorong: Oh, all night! Right up to dawn.
              hero: And after that?
        - text: Wait for Chorong to say it
          then:
            - |
              A drop of wax runs down inside the paper. You both listen to it land.
              chorong: It's a one-night candle. It goes until dawn. You're wondering about after.
    - |
      chorong (worried): They put in another for the next market. And that's a very nice lantern too, I expect. It just isn't me.
      chorong (worried): The paper remembers things, you see, but I'm the flame. Sorry. I should have said. You had so much on.
    - choice:
        - text: '"And you''re spending your one night on this?"'
          then:
            - |
              chorong (glad): I've been up a hill, and I've been nearly arrested. The others just hang there.
        - text: '"You have to stop apologising."'
          then:
            - |
              chorong: Yes. S...<wait> Yes.
              The effort makes the paper creak.
    - quest: candle
    - when:
        - if: has(candle)
          then:
            - |
              You take out the fox's wedding candle. Chorong looks at it for a long time.
              chorong: I hoped that's what it was for. I didn't dare ask.
        - if: visits(backroom) > 0
          then:
            - |
              chorong: That's why I was staring at the fox's candle. It's all right. She did say she might swap it for news.
      else:
        - |
          chorong: They say the fox has a candle that would last for years. But we're going there for your name, so.
    - |
      chorong (worried): Only the old one has to come out before a new one goes in. Someone would have to hold me, for a count of ten.
      chorong (worried): Someone fireproof.
      Across the square, Haetae yawns. You can see all the way down.
      chorong (worried): So that's that, really.

  # After the second.
  statement:
    - background: market
      transition: fade
    - show: haetae
      at: right
    - |
      Chorong has dozed off on a nail. Haetae sits down facing you and turns to a clean page.
      haetae: Some details, for the report. If the subject is not home by morning, who should be informed?
    - choice:
        - text: '"No one. No one would notice."'
          then:
            - |
              He gets up, walks over, and leans his forehead against your shin. It is the gentlest he can do.
              haetae (soft): False statement.
        - text: '"Work, I suppose. There''s no one else."'
          then:
            - |
              His head twitches. He holds it back with a paw.
              haetae (soft): The second half of that was false.
    - if: visits(voice_message) == 0
      then:
        - |
          haetae: There is a message on the subject's telephone. Things are not going to calm down. This officer will face the other way.
        - music: none
        - background: message
          transition: fade
        - He does. He picks a brick, and gives it his whole attention. You press the triangle.
        - call: voice_message
        - wait: 2
        - |
          haetae: This officer heard nothing.<wait> It is a very good wall.
          There is a small thud, as he butts it.
        - background: market
          transition: fade
        - show: haetae
          at: right
      else:
        - |
          haetae (soft): This officer was present when the serpent played the message. "Mother" has already been pencilled in.
    - choice:
        - text: '"And who do we inform about you?"'
        - text: '"How did you come to be constable?"'
    - |
      haetae: There are two haetae at the palace. Each is the height of a house. Before carving them, the mason tried it small.
      haetae: When they were done he went home. This officer remained in the yard, awaiting instructions.
      haetae: After two hundred years it was concluded that there might not be any. So this officer came here and began arresting people.
      haetae (soft): The notebook was found in a bin. For the record, nobody appointed this officer.
    - choice:
        - id: appoint
          text: '"Not yet. Raise your right paw."'
          then:
            - set:
                - appointed = true
                - haetae.max_hp += 4
                - haetae.hp += 4
            - |
              It takes him a moment. Then he raises it, and has to lean on the wall.
              hero: I, Nobody, appoint you constable of the Midnight Market.
              haetae: Nobody appointed this officer.<wait> Nobody <i>appointed</i> this officer.
              haetae (soft): It is raining on this officer's face. Disregard it.
            - He stands a clear finger taller. <dim>(Haetae has 4 more HP.)</dim>
            - achieve: sworn_in
        - text: '"You came when I was in trouble. That''ll do."'
          then:
            - |
              He waits to see whether his head will go. It stays where it is.
              haetae (soft): Noted. The subject will repeat that slowly, so that it can be got down right.

  # Heard either there or at the pond, whichever comes first.
  voice_message:
    - |
      mum: <dim>____</dim>? It's Mum. Nothing's wrong.
      There is a small, clean hole in the recording, just the length of a name.
      mum: I made too much radish kimchi, that's all. Are you eating? <dim>____</dim>, you sounded tired, last time.
      mum: You needn't ring back. I know you're busy. Well. <dim>____</dim>. That's all. How do I turn this...
      Nineteen seconds, and three holes. You had no idea she said it so much.

  # After the third.
  windward:
    - background: market
      transition: fade
    - call: companions
    - |
      A cold wind has got up, the one that comes before morning. All round the square the lanterns are going out by ones and twos.
      Chorong, who is down to a thumb of wax, is not flickering at all. Haetae has been walking on the windward side for hours.
      chorong: You keep standing there.
      haetae: It is where this officer happens to be proceeding.
    - effect: shake
    - |
      His head swings round and butts a post.
      chorong: Do I smell nice? You can say. I'd rather know.
      haetae (soft): Like toast. It has been a very long shift.
    - choice:
        - text: '"He hasn''t had so much as a lick, Chorong."'
          then:
            - |
              chorong: No. He hasn't, has he?
        - text: Walk on ahead, and leave them to it
          then: When you look back, the constable is being shown a puddle, and is writing it down.
    - Chorong drifts down to knee height, and stays there.

  # On the way to the ring. Each guarded line answers something that the player did.
  report:
    - |
      haetae: Before the subject proceeds, the night's report must be read back and agreed.
      haetae: "12:06. Subject found without a name. Poor colour. Walked like someone carrying a tray."
    - if: visits(reeds.wade) > 0
      then:
        - |
          haetae: "At the pond, offered to drown for a stranger, so as not to seem unhelpful."
      else:
        - |
          haetae: "At the pond, said no to somebody. Was seen afterwards saying it again, quietly, for pleasure."
    - when:
        - if: visits(fox_beaten) > 0
          then:
            - |
              haetae: "Beat the fox. Did not apologise for nearly a minute."
        - if: visits(fox_amused) > 0
          then:
            - |
              haetae: "Got up from a card table. Witnesses have been offered counselling."
        - if: visits(fox_collects) > 0
          then:
            - |
              haetae: "Lost to the fox. Lifted feet when asked."
      else:
        - |
          haetae: "Bought own name, at the asking price. This officer has had to lie down."
    - haetae: '"Left the pond heavier than on arrival." This officer has tried that sentence several ways.'
      face: stern
      if: has(wishing_pearl)
    - haetae: '"Staked a colleague on four sticks." The result is not recorded. It is not the point.'
      if: wagered
    - haetae: '"Went ahead of three thousand and twelve persons." They have asked to be named. That is the next eleven notebooks.'
      if: trespassed
    - haetae: '"Paid a stranger''s debt. It was a kind act, and did not work." Both are entered.'
      if: visits(relapse) > 0
    - haetae: '"Was told of a blue gate, and made a promise. This officer''s head did not move."'
      if: took_message
    - haetae: '"Swore in a constable." That part is underlined. The pencil went through.'
      face: soft
      if: appointed
    - |
      haetae: "5:10. Colour improved." Has the subject anything to add?
    - choice:
        - text: '"Put that I had help."'
          then:
            - |
              haetae: "Had help." From whom?<wait> Oh.
              chorong (glad): It's C, H, O. Shall I hold the light?
        - text: '"Put that I enjoyed it."'
          then:
            - |
              You brace your shin. Nothing comes.
              haetae (soft): Apparently so.
        - text: '"Put that I''m scared of going back."'
          then:
            - |
              chorong: Of it all being just the same?
              hero: Of me being.
              haetae: That is outside this officer's district. But it is noted that the subject was somebody all night, without any paperwork.
