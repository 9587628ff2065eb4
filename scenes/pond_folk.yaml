# Who lives round the pond. The maps in pond_maps.yaml call these.

events:
  heron_advises:
    - if: visits(heron_advises) == 1
      then: |
        A heron is standing on one leg, with a napkin round his neck. "I ordered in the spring," he says. "One doesn't like to make a scene."
    - if: visits(reed_bed.ghost) == 0
      then: |
        "That woman by the planks once took a deep breath and asked me a favour. I said that I would think about it. I was under until June."
    - if: visits(mitten_fight.over) == 0
      then: |
        "And I sent that crab back. Green, and hard as a pot. I like them red."
      else: |
        "Is that crab I can smell? And it went to another table? Well. He'll be green again by Tuesday."

  tickling:
    - It is cold, and tapers, and goes down into the mud in the direction of the pond. There is moss on it.
    - choice:
        - id: tickle
          text: Tickle it
          then: Nothing happens. You have the feeling of having posted a letter.
        - text: Leave it alone

  green_frog:
    - if: visits(green_frog) == 1
      then: |
        A frog is sitting on the only lily pad between you and the island.
        haetae: Known to the police. Has never once done as he was told. His mother said hill, and he went to the river.
    - choice:
        - text: '"Could you move, please?"'
          then: He spreads out.
        - text: '"Hop it."'
          then: He sends for his things.
        - id: stay
          text: '"Stay exactly where you are."'
          then:
            - sound: sound/splash.ogg
            - He gives you a look of pure defiance, and is gone.

  frogs_mother:
    - |
      It is right at the water's edge, with a wall of pebbles round it. The frog speaks without looking at you.
      "She wanted the hill. So she asked for the river, knowing me. And I thought, just this once, I'll do as she says."
      "Every time it rains I think she'll wash away. That's all the noise is. People think it's singing."
    - choice:
        - text: Put a pebble on the wall
          then: It is not much of a pebble. He moves it slightly, and then moves it back.
        - text: '"She''d have known what you meant."'
          then: '"She would not," he says, and blows his nose. Haetae, with an effort, lets it pass.'
    - |
      "You got one? Still going? Don't ring her, then," he says, which is how he would want it put. "And don't take this."
    - give: ginseng

  mitten_fight:
    - background: reeds
    - A green crab in fur mittens steps into your way, and then, being a crab, out of it, and then in again.
    - play: battle
      with: {enemies: mitten}
      music: sound/battle.ogg
      during:
        - after: [skill, item]
          if: game.skill == "flare" or game.item == "star" or game.item == "coal"
          then: [become: cooked]
        - after: round
          if: game.turn == 2 and foe.defense > 0 and chorong.hp > 0
          aside: true
          then:
            - chorong: It's like hitting a pot! What does one do with pots?
        - after: round
          if: game.turn == 3 and foe.defense > 0
          then:
            - He takes a swipe at the lamp, to be thorough. It is a very old lamp, and empties itself over him.
            - become: cooked
      win:
        - He goes off to sit in the cold water until it wears off. He is rather taken with the colour.
      lose:
        - He holds you by the ear until you have admired both mittens. It takes longer than you would think.
        - call: burn
        - call: breather
      flee:
        - return
    - label: over

  footmen_fight:
    - background: reeds
    - Two tall boots bar the way, with no one in them. Madam is not at home to lace-ups.
    - They only tread on presentable people, and wait while you catch your breath and tuck yourselves in.
    - call: breather
    - play: battle
      with: {enemies: footmen}
      music: sound/battle.ogg
      during:
        - then:
            - set:
                - foe.max_hp += 10 * (hero.level - 1)
                - foe.hp = foe.max_hp
                - foe.attack += 3 * (hero.level - 1)
                - swayed = 0
                - to_sway = 2
        - after: round
          if: game.turn == 3 and swayed == 0 and chorong.hp > 0
          aside: true
          then:
            - chorong: They're stuck! And look at the state of them, poor things.
        - if: swayed >= 2
          outcome: peace
        - after: round
          if: game.turn == 6
          then: They have come down twice in the same place, and this time the mud keeps them.
          outcome: win
      actions:
        - id: scrape
          text: Scrape the mud off them
          if: game.turn % 3 != 1
          locked: They are out of reach
          once: true
          then:
            - set: swayed += 1
            - It comes away in centuries. They are purple underneath, and had forgotten.
        - id: shine
          text: Give them a shine with your tie
          if: visits(scrape) > 0 and swayed == 1
          then: [set: swayed += 1]
      peace:
        - set: to_sway = 0
        - Each sees the other in its toecap. They could not possibly tread on anyone now. They leave on tiptoe, and tip you.
        - set: gold += 4
      win:
        - set: to_sway = 0
        - They fall over in opposite directions, and give notice.
      lose:
        - set: to_sway = 0
        - You are shown out, at length, by the longest way round the pond.
        - call: burn
        - call: breather
      flee:
        - set: to_sway = 0
        - return
    - label: over
    - set: to_sway = 0

  imugi_advises:
    - if: visits(tickling.tickle) > 0 and visits(giggle) == 0
      then:
        - label: giggle
        - effect: shake
        - |
          imugi (glad): Hoo. Hoo hoo. Forgive me. Somebody has tickled my tail... about half an hour ago. So it is still there.
          He has laughed up a star. It has been in a tooth since the old king, and he does not want it back.
        - give: star
    - |
      imugi: She lives in the willow. I have watched her for three hundred years. She walks beautifully, and has no idea how.
      imugi: I used to be like that. Then one day, just as I was setting off, I wondered which coil I moved first.
      imugi (sad): That was the seventh century. All of it.
    - {give: seventh_century, if: not has(seventh_century)}
