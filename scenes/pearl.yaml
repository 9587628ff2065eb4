# The imugi's pearl. He tells his story a star at a time, and every star that the player catches makes the pearl larger.
# Its size decides what he can do against the centipede, how long he can stay down on the last dive, and what he gives at parting.

vars:
  pearl: 0   # up to five stars from the pond, and ten from the sky

define:
  fair_pearl: pearl >= 7
  fine_pearl: pearl >= 12
  breaths: if(fine_pearl, 5, if(fair_pearl, 4, 3))

meters:
  pearl: {title: Pearl, value: pearl, max: 15, if: quest(pond_stars) == "active"}

items:
  pearl_dust: {name: Pearl dust, about: A pinch of a thousand years. It has got into the seams., slot: charm, defense: 1}
  pearl_chip: {name: Chip of pearl, about: It gives about as much light as a good idea., slot: charm, attack: 1, defense: 2}
  pearl_bead: {name: Bead of pearl, about: "Hold it to your ear, and you can hear rain being planned.", slot: charm, attack: 3, defense: 2}

events:
  # An event counts its own visits, so each call tells the next part.
  pond_tale:
    - when:
        - if: visits(pond_tale) == 1
          then: |
            imugi: One. That one fell in my first century. I thought, there is no hurry, it will keep. And you see, it did.
        - if: visits(pond_tale) == 2
          then: |
            imugi: Two. In my third century I drew up a plan. In my fourth, I felt that the plan had dated.
        - if: visits(pond_tale) == 3
          then: |
            imugi: Three. In the sixth I very nearly began. But it came on to rain, and I was... already wet. I forget how the argument went.
        - if: visits(pond_tale) == 4
          then: |
            imugi: Four. They built a temple on the bank, and I thought I would wait until the noise was over. Those are its roof tiles, down there.

  sky_tale:
    - when:
        - if: visits(sky_tale) == 1
          then: |
            imugi: I had a sister, in the next valley. She was always prompt. She had her pearl done with two centuries to spare.
        - if: visits(sky_tale) == 2
          then: |
            imugi: On the day, she went up beautifully. And a man weeding his beans looked up and said, "Look at the size of that snake."
        - if: visits(sky_tale) == 3
          then: |
            imugi (sad): He meant nothing by it. She is a ridge, now. People walk their dogs.
        - if: visits(sky_tale) == 4
          then: |
            imugi: There. With the radio mast. I have not been this high since, so I have not had to... she has kept her figure.
        - if: visits(sky_tale) == 5
          then: |
            imugi (glad): A dragon is allowed to rain, you know. It is dry, that ridge. I should begin there.

  leap:
    - |
      He puts out his tongue. The pearl on the end of it is the size of a <if pearl == 5>pea<else>sesame seed</if>.
      imugi (sad): There used to be more in the water. The pond only holds what the sky has. We shall have to go and see.
      chorong (worried): Can you fly?
      imugi: No. But I can jump, and I am slow to come down.
    - sound: sound/splash.ogg
    - effect: shake
    - background: sky
      transition: wipe
    - |
      The market shrinks to a spark. Beyond it lies the whole city, with a few windows still lit.
    - call: companions
    - show: imugi
      at: center
    - choice:
        - text: Look for your own window
          then:
            - |
              You find the street, and count along. It is the dark one. You have never seen it from outside at this hour.
              chorong: It only wants a lamp in it.
        - text: Hold on to Haetae
          then:
            - |
              haetae (stern): This officer weighs eighty kilos and is not afraid.
              He butts the imugi in the back of the neck.
    - |
      At the top of the jump he slows, and stops, and hangs there. It is perfectly quiet.
      imugi: Well. Ten, if you can, and we keep what we catch. I have only the one jump in me. Mind the clouds, they are harder than they look.
    - play: descent
      during:
        - {after: tick, if: game.caught and pearl < 15, repeat: true, aside: true, then: [set: pearl += 1]}
        - {after: tick, if: game.caught and game.stars % 2 == 1, repeat: true, then: [call: sky_tale]}
        # An aside is shown beside the game, which does not stop for it.
        - after: tick
          if: game.caught and game.stars % 2 == 0 and game.stars < 10
          repeat: true
          aside: true
          then:
            - imugi: <sequence>Where was I.|Do go on steering.|It is getting heavy. How nice.|Two more. I feel almost... brisk.</sequence>
      win:
        # A game can be skipped or cheated, with no star caught. A win is ten stars all the same.
        - set: pearl = if(visits(serpent.by_hand) > 0, max(pearl, 10), 15)
        - |
          imugi (glad): Ten. I have been a ribbon. Two are stuck in your hair... keep them. They may be thrown.
        - give: star
          count: 2
      lose:
        - effect: shake
        - |
          imugi (sad): The whole sky to choose from, and I found something to hit. We shall come down now. It will be... less slow than I said.
    # However the game went, the player hears the part that the story needs.
    - if: visits(sky_tale) < 3
      then:
        - |
          imugi: I had something to go with the stars. I shall have to say it all at once.
        - {call: sky_tale, if: visits(sky_tale) == 0}
        - {call: sky_tale, if: visits(sky_tale) == 1}
        - call: sky_tale
    - choice:
        - text: '"Is that why you left it so late?"'
          then:
            - |
              imugi: While one has not finished, one has not been... anything. It is quite comfortable. There is mud.
              hero: Yes. I know.
        - text: '"Couldn''t you just call yourself a dragon?"'
          then:
            - |
              imugi: One would think so. It is like tickling. It has to be someone else.
    - |
      On the way down you see the bare patches, where the stars have been picked. And below, in the reeds, something glitters in step.
    - when:
        - if: fine_pearl
          then: |
            He lands, eventually, and puts out his tongue. The pearl is the size of a peach, and throws shadows.
            imugi (glad): With this I could light up the whole willow. If it comes to a quarrel there, do call.
        - if: fair_pearl
          then: |
            He lands, eventually, and puts out his tongue. The pearl is the size of a walnut, and pleasantly warm.
            imugi: Enough to warm three small people, once. If it comes to a quarrel at the willow, do call.
      else: |
        He lands, and puts out his tongue. You find the pearl on the second look.
        imugi: It is portable. I cannot be much help with it at the willow, I fear. But I have watched her for some time, if you care to chat.

  last_star:
    - |
      He drinks for some time. When he shows you the pearl again it is as big as <if fine_pearl>a water jar<else>a melon</if>, with one dark dimple.
      imugi: One short. You have done what I asked, and the rest is only... if you happened to feel like it.
    - if: not has_time
      then:
        - |
          He looks at what is left of Chorong's candle.
          imugi: No. You have no night to spare, and I of all people will not be the one to make you late.
        - return
    - imugi: No, not a spare one. Those have gone sharp, from being out of the water. They are only good for throwing.
      if: has(star)
    - |
      imugi: One sank, long ago, among the old roof tiles. With a pearl this size I can stay down long enough to lift ${breaths} of them.
      imugi: Or there is that small square star in your pocket. But I expect you are attached to it.
      chorong (worried): It has to set, either way. That's a whole mark off my candle. I don't mind! I'm only saying, there's other people.
    - choice:
        - id: dive
          text: Dive among the roof tiles (costs candle, if you find it)
          then:
            - sound: sound/splash.ogg
            - play: roof_tiles
              with: {breaths: breaths, opponent: imugi}
              during:
                - aside: true
                  then:
                    - imugi: I should begin in a corner. I have always done my best work in one.
                - after: move
                  if: game.breaths == 1
                  aside: true
                  then:
                    - imugi: One more. Do think first. I can recommend it.
              win:
                - set: pearl_done = true
                - achieve: deep_end
                - sound: sound/gong.ogg
                - effect: flash
                - |
                  The last one fits. The pearl lights up from inside, and every frog in the pond stops talking.
                  imugi (glad): Finished. I have never finished anything. What does one do with one's face?
                - call: burn
                - return
              lose:
                - set: hero.hp -= 3
                - |
                  imugi (sad): And now we have stirred up the mud, and it has slid somewhere else. We may go again, or not. I have a year.
        - id: give_phone
          text: Give him your phone (costs candle)
          leave: true
          then:
            - take: phone
            - set: pearl_done = true
            - |
              He swallows it. Far down inside him, three per cent of a star clicks into place.
              imugi (glad): It fits. It hums. It says I have a reminder.
            - if: visits(voice_message) == 0
              then:
                - |
                  imugi: And a message. Oh... I have leaned on something.
                - music: none
                - background: message_pond
                  transition: fade
                - call: voice_message
                - wait: 2
                - |
                  imugi (sad): I shall keep it safe. But I think that you should be the one to answer.
                - background: pond
                  transition: fade
                - call: companions
                - show: imugi
                  at: center
            - call: burn
        - id: enough
          text: Leave the pearl one short
          leave: true
          then:
            - |
              imugi: Quite right. It will give me something to put off.
      repeat: true

  pearl_paring:
    - He turns the pearl against a tooth, to take off a rough place, and pushes the paring towards you.
    - when:
        - {if: fine_pearl, then: [give: pearl_bead]}
        - {if: fair_pearl, then: [give: pearl_chip]}
      else: [give: pearl_dust]
    - |
      imugi: That is in proportion to your steering. It is meant to be worn. And this is simply yours.
