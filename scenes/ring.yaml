# The finale begins: a bout with the dokkaebi. The game itself is in ssireum.yaml.

events:
  ring:
    title: The ring
    steps:
      - chapter: The Ring
      - background: ring
        transition: wipe
      - |
        The road to the gate runs through a circle of sand, and the whole market is sitting round it.
        The tiger is telling the centipede about a better ring.
        <if met_rabbit>The rabbit<else>Somebody with long ears</if> is taking bets, and assuring people that he will pay.
      - call: companions
      - if: has(card)
        then:
          - show: gumiho
            at: center
          - |
            gumiho: I came to watch you be thrown, darling. Why are you looking at me like a postman?
          - choice:
              - id: deliver
                text: Give her the woodcutter's card
                then:
                  - call: fox_reads
              - id: withhold
                text: '"No reason."'
                then: Haetae lets you have it in the shin. She raises an eyebrow, and does not ask.
      - say: Mr Bae has saved you a dry place to put your coat.
        if: quest(sellers_name) == "done"
      - effect: shake
      - show: dokkaebi
        at: center
      - |
        dokkaebi (grin): KIM! All three! No one's EVER got all three! Nice belt! I had one just like it!
        dokkaebi: I'll mend it, I said I would. But first you wrestle me. I've been looking forward to it since the hill!
      - when:
          - if: visits(tent.money) > 0
            then:
              - |
                dokkaebi: And I've left my money at home, so you needn't be frightened!
          - if: visits(tent.truth) > 0
            then:
              - |
                dokkaebi: I got them all to come! I said, if Kim vanishes, I want it NOTICED!
      - choice:
          - text: '"Why me? Why my name?"'
            then:
              - |
                dokkaebi: It was hanging off! I only take the loose ones! I thought, there's a Kim who won't miss it.
                dokkaebi (grin): And then you RAN! Oh, I was pleased!
          - text: '"What happens if I lose?"'
            then:
              - |
                dokkaebi (shock): Then I WIN! What do you mean, what happens?
                dokkaebi: I still mend it. I just want someone to have a proper go. They all take one look and open a stall.
      - |
        haetae: Ssireum. Grip the belt; first to touch the sand loses. Three against one is irregular, but the weights come out about even.
        haetae: Weapons and experience are left at the ropes. All that counts in there is reading him, and who is behind you.
        Someone passes you a bowl of broth over the heads of the crowd, with a message that you look terrible.
      - heal: all
      - |
        <if has(wishing_pearl)>You wish, a little, not to fall over. <dim>(More footing.)</dim></if>
        <if has(scarf)>Chorong ties the end of Granny's scarf to the constable. It is like being moored. <dim>(More footing.)</dim></if>
        <if friends >= 2>The people you stopped for tonight have got in at the front, with their hands out to catch. <dim>(More footing.)</dim></if>
        <if visits(tent) > 0>You also know what he is scared of. You could whisper it, once. He did tell you as a friend.</if>
      - checkpoint
      - |
        dokkaebi (grin): Six hundred years unthrown! Come on, Kim! Take hold!
        You lock shoulders. He smells of moonlight and old kitchens. One of his legs creaks.
      - choice:
          - id: right_leg
            text: Hook his right leg
            then:
              - |
                dokkaebi (grin): That's my GOOD one! Thank you for noticing!
          - id: left_leg
            text: Hook his left leg
            then:
              - effect: shake
              - |
                dokkaebi (shock): Not the WOODWORM! Who TOLD you?
                He will have to start this with a limp. <dim>(He has less footing.)</dim>
          - id: lift
            text: Lift him
            then: You have a go at lifting the hill. He waits, encouragingly.
      - sound: sound/gong.ogg
      # A script knows nothing of the story but its settings, so the night's work goes in here.
      - play: ssireum
        music: sound/boss.ogg
        with:
          footing: 3 + if(has(scarf), 1, 0) + if(friends >= 2, 1, 0) + if(has(wishing_pearl), 1, 0)
          woodworm: visits(left_leg) > 0
          knows_fear: visits(tent) > 0
        during:
          - after: move
            if: game.move == "whisper"
            then:
              - label: betrayed
              - |
                dokkaebi (shock): WHERE? Get it OFF! Oh.<wait> I told you that as a FRIEND, Kim.
          - after: move
            if: game.sly > 0
            then:
              - |
                The crowd has started chanting. "NO-BO-DY! NO-BO-DY!" It is the most support you have ever had.
                dokkaebi (shock): You're LISTENING! That's how you're doing it! Right! I'm going to try that thing where you say the wrong one!
                haetae (stern): This officer is going to be busy.
                dokkaebi: I've got to win, Kim! It's how I GET things! No one just walks up and hands you a jelly!
                <if has(jelly) and visits(betrayed) == 0>Something in your pocket wobbles.</if>
          - after: move
            if: game.his > 0 and game.his <= 2
            then:
              - |
                dokkaebi (shock): I'm WOBBLING! Is this wobbling? Kim, it's MARVELLOUS! Don't stop!
        actions:
          - id: corner
            text: Ask your corner
            then:
              - if: game.yours < game.full
                then: |
                  haetae: Horns down, give way. Knees bent, sit low. One foot up, push. Both fists up, hook the left leg.
                else: |
                  haetae: He is four times the subject's weight. The subject should let him do the work, and watch his body.
              - chorong: >-
                  <if game.sly > 0>Or, um. Has anyone ever tried just giving him something?<else>You're doing so well!
                  You're still the right way up!</if>
          - id: offer
            text: Let go, and hold out a buckwheat jelly
            if: has(jelly) and game.sly > 0 and visits(betrayed) == 0
            locked: <if visits(betrayed) > 0>Not after what you whispered<else><if has(jelly)>He wants a proper go first<else>You have none</if></if>
            outcome: peace
        peace:
          - take: jelly
          - |
            It wobbles on your palm. He stops with one foot in the air, and the whole market stops with him.
            dokkaebi (shock): What's the game? Do I guess the weight? What do I have to DO?
            hero: Nothing. It's a present.
            It takes both hands, a present. He lets go of you, and sits down to look at it. He is sitting on the sand.
            haetae: That is technically a fall. This officer intends to have been looking at a moth.
            dokkaebi: No one won. And I've still GOT it. Oh, that's a dirty trick, Kim.
          - achieve: present
        win:
          - label: thrown
          - sound: sound/thud.ogg
          - effect: shake
          - achieve: champion
          - |
            He goes over slowly, like a chimney, and lies looking up.
            dokkaebi (grin): So THAT'S what's up there! "Nobody has ever thrown me." HA! I can still SAY it!
          - give: boast
        lose:
          - label: floored
          - sound: sound/thud.ogg
          - effect: shake
          - set: gold = 0
          - |
            You see the sand, the sky, the sand, and your loose change leaving in all directions.
            dokkaebi (grin): I WIN! But you PUSHED, Kim! I felt it! Look, my heel's made a mark! I'm going to put a fence round that!
          - call: late_burn
          - heal: all
          - if: not has(jelly)
            then:
              - Granny Toad slaps a cold buckwheat jelly on the bruise, and tells you to keep it. He watches it all the way into your pocket.
              - give: jelly
      - if: visits(tent.kim) > 0
        then:
          - |
            He sits picking sand out of his ear. When he speaks again, it is at an ordinary volume, which you did not know he had.
            dokkaebi: Kim used to go for the belt like that. He's not coming, is he? My Kim.
          - choice:
              - id: not_coming
                text: '"No. I think he would have, if he could."'
                then:
                  - |
                    He looks at Haetae. Haetae looks straight back, and does not move a hair.
                    dokkaebi: No. He would have. He was two falls up.
              - id: held_up
                text: '"He might just be held up."'
                then:
                  - |
                    Haetae has put his head under the tiger, and is keeping it there.
                    dokkaebi: That's a good dog, that. You're a bad liar, and he's a good dog.
          - He blows his nose on a corner of the flag, and gets his voice back.
      - goto: mending
