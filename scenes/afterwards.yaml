# Who was helped, and who was left. The endings call these.

define:
  helped_jar: quest(runaway_jar) == "done"
  helped_posts: visits(posts.shove) > 0
  helped_clerk: visits(lunch_hour) > 0 or visits(delivery) > 0 or visits(daybreak.lunch_left) > 0
  helped_age: visits(ascent) > 0
  helped_rabbit: quest(liver) == "done"
  helped_fox: visits(fox_reads) > 0
  helped_seller: quest(sellers_name) == "done"
  helped_chorong: quest(candle) == "done"
  # Those who can come to the ringside.
  friends: if(helped_jar, 1, 0) + if(helped_rabbit, 1, 0) + if(helped_fox, 1, 0) + if(helped_seller, 1, 0)

events:
  # What became of the market, whichever way the player goes.
  loose_ends:
    - background: epilogue
      transition: fade
    - The market, meanwhile, gets on with things.
    - when:
        - if: quest(runaway_jar) == "done"
          then: Granny Toad sits all day with her back against the jar, telling him what she thinks of him. He has never been so happy.
        - if: has(cracked_jar)
          then: The jar is still under your arm. You did mean to take him home. He seems to think that this is a career.
      else: The jar stays in Broom Alley, and rises to be second in command. Granny Toad leaves the lid off the bucket, in case.
    - when:
        - if: quest(liver) == "done"
          then: The rabbit, pink with health, tells everyone that you were no help at all.
        - if: has(liver)
          then: You find a lettuce leaf in your pocket, and send it on by magpie. The rabbit writes that it never arrived, and thanks for nothing.
      else: The rabbit goes to the fox's door once more, a little yellower, and says that he was only passing.
    - when:
        - if: visits(fox_reads) > 0
          then: The Nine Tails shuts for a week. Its owner is seen on a hillside, weeding a grave, with all her tails out.
        - if: has(card)
          then: You never did give the fox her card. It is good, thick paper, and will keep. So will she.
      else: The fox goes on dealing honestly. Now and then she walks as far as the records office, reads the opening hours, and comes home.
    - if: helped_posts
      then: The two posts at the edge of the market still shout every quarter of an hour. They tried going without, and missed it.
      else: At the edge of the market, a wooden post goes on leaning towards his wife. At this rate he will see her in six hundred years.
    - when:
        - if: has(lunchbox)
          then: The Clerk's lunch is at the bottom of your bag. It was still warm at the gate.
        - if: not helped_clerk
          then: Granny Toad eats the Clerk's lunch herself, standing up, and puts on an egg for tomorrow's.
    - when:
        - if: knows_age and not pearl_done
          then: The imugi is a thousand already, and one star short. You mean to bring him one next year, and break it to him then.
        - if: not pearl_done
          then: The imugi takes out his pearl most evenings, and turns it so that the dimple is at the back.
        - if: not knows_age
          then: The imugi has his pearl, and settles down to wait out the year. He counted it himself. No one has checked.
        - if: not helped_age
          then: The imugi has his pearl, and it is the day. You were the only one who knew. He spends it getting ready.
    - when:
        - if: visits(ring.thrown) > 0
          then: The dokkaebi has a sash made, saying THROWN ONCE, and stops strangers to show them how it was done.
        - if: visits(ring.floored) > 0
          then: In the middle of the ring there is a very small fence, round a heel mark. The dokkaebi gives tours.
    - say: Every fifth day the dokkaebi goes and stands on the hill path. He has started bringing a second bowl, for whoever it turns out to be.
      if: visits(ring.not_coming) > 0
    - say: A sign goes up in the square, at knee height. CONSTABLE, BY APPOINTMENT.
      if: appointed
    - if: quest(candle) == "done"
      then: Chorong has forty years of wax, and spends it on night patrol. Crime is unchanged, but no one steps in a puddle.
      else: A small stone lion sits out of the wind with his mouth shut, glowing at the nostrils. You have written CANDLE on your hand.
    - say: The sun goes straight through you now. Still, a table somewhere has stopped wobbling.
      if: not has_shadow
    - call: outstanding

  outstanding:
    - Later you find a page of the constable's notebook in your pocket.
    # A folded text (>-) is one line, however many it is written on.
    - say: >-
        <b>OUTSTANDING.</b> <i><if not helped_jar>One jar.</if> <if not helped_posts>Two posts.</if> <if not helped_clerk>One lunch.</if>
        <if not pearl_done>One star.</if> <if not helped_age>One birthday.</if> <if not helped_rabbit>One liver.</if>
        <if not helped_fox>One letter.</if> <if not helped_seller>One husband.</if> <if not helped_chorong>One lantern.</if></i>
    - if: has_time
      then: <i>"Marks left on the candle, ${wick}. This officer makes no comment."</i>
      else: <i>"Marks left on the candle, none. It was not a long enough night. They never are."</i>

  # For those who leave without Mr Bae.
  message_home:
    - when:
        - if: quest(sellers_name) == "done"
          then: Mr Bae stands at the corner by the bathhouse until nearly noon. Then it comes on to rain, and he has a reason to knock.
        - if: has(old_name)
          then: Something in your coat smells of hair oil. You found his name, and never took it to him. You post it, care of the car park.
        - if: took_message
          then:
            - |
              On Saturday you look for the bathhouse, and the blue gate. A very old woman hears you out.
              "Held up," she says. "Did he at least have an umbrella?" You are able to reassure her.
      else: Somewhere there is a blue gate that is never quite shut. On the hill, a man in a wide tie is counting umbrellas.
