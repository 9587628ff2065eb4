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
  met_rabbit: visits(burrow) > 0
  helped_all: friends == 4 and helped_posts and helped_clerk and helped_age and helped_chorong

backgrounds:
  epilogue: &after {title: Afterwards, art: art/after_market.png, music: sound/dawn.ogg}
  after_jar_home: {<<: *after, title: Watertight, art: art/after_jar_home.png}
  after_jar_left: {<<: *after, title: The bucket, art: art/after_jar_left.png}
  after_rabbit_well: {<<: *after, title: In the pink, art: art/after_rabbit_well.png}
  after_rabbit_left: {<<: *after, title: Only passing, art: art/after_rabbit_left.png}
  after_fox_grave: {<<: *after, title: Closed for a week, art: art/after_fox_grave.png}
  after_fox_left: {<<: *after, title: Opening hours, art: art/after_fox_left.png}
  after_posts_turned: {<<: *after, title: Hello, art: art/after_posts_turned.png}
  after_posts_left: {<<: *after, title: Subsidence, art: art/after_posts_left.png}
  after_lunch: {<<: *after, title: To Be Collected, art: art/after_lunch.png}
  after_imugi: {<<: *after, title: Next year, art: art/after_imugi.png}
  after_imugi_robbed: {<<: *after, title: Somewhere safe, art: art/after_imugi_robbed.png}
  after_crock: {<<: *after, title: Soy, art: art/after_crock.png}
  after_ring: {<<: *after, title: The ring, art: art/after_ring.png}
  after_patrol: {<<: *after, title: Night patrol, art: art/after_patrol.png}
  after_glow: {<<: *after, title: Out of the wind, art: art/after_glow.png}
  notebook: {<<: *after, title: Outstanding, art: art/notebook.png}

events:
  # What became of the market, whichever way the player goes.
  loose_ends:
    - background: epilogue
      transition: fade
    - The market, meanwhile, gets on with things.
    - if: helped_jar
      then: [{background: after_jar_home, transition: wipe}]
      else: [{background: after_jar_left, transition: wipe}]
    - when:
        - if: quest(runaway_jar) == "done"
          then: Granny Toad sits all day with her back against the jar, telling him what she thinks of him. He has never been so happy.
        - if: has(cracked_jar)
          then: The jar is still under your arm. You did mean to take him home. He seems to think that this is a career.
      else: The jar stays in Broom Alley, and rises to be second in command. Granny Toad leaves the lid off the bucket, in case.
    - when:
        - {if: helped_rabbit, then: [{background: after_rabbit_well, transition: wipe}]}
        - {if: met_rabbit or has(liver), then: [{background: after_rabbit_left, transition: wipe}]}
    - when:
        - if: quest(liver) == "done"
          then: The rabbit, pink with health, tells everyone that you were no help at all.
        - if: has(liver)
          then: You find a lettuce leaf in your pocket, and send it on by magpie. The rabbit writes that it never arrived, and thanks for nothing.
        - if: met_rabbit
          then: The rabbit goes to the fox's door once more, a little yellower, and says that he was only passing.
    - if: helped_fox
      then: [{background: after_fox_grave, transition: wipe}]
      else: [{background: after_fox_left, transition: wipe}]
    - when:
        - if: visits(fox_reads) > 0
          then: The Nine Tails shuts for a week. Its owner is seen on a hillside, weeding a grave, with all her tails out.
        - if: has(card)
          then: You never did give the fox her card. It is good, thick paper, and will keep. So will she.
      else: The fox goes on dealing honestly. Now and then she walks as far as the records office, reads the opening hours, and comes home.
    - if: paid_debt
      then:
        - {background: after_crock, transition: wipe}
        - The man in the crock tells everyone who lifts the lid about the stranger who believed in him. It is twenty-four coins, if they ask.
    - if: helped_posts
      then: [{background: after_posts_turned, transition: wipe}]
      else: [{background: after_posts_left, transition: wipe}]
    - if: helped_posts
      then: The two posts at the edge of the market still shout every quarter of an hour. They tried going without, and missed it.
      else: At the edge of the market, a wooden post goes on leaning towards his wife. At this rate he will see her in six hundred years.
    - {background: after_lunch, transition: wipe, if: has(lunchbox) or not helped_clerk}
    - when:
        - if: has(lunchbox)
          then: The Clerk's lunch is at the bottom of your bag. It was still warm at the gate.
        - if: not helped_clerk
          then: Granny Toad eats the Clerk's lunch herself, standing up, and puts on an egg for tomorrow's.
    - when:
        - {if: has(wishing_pearl), then: [{background: after_imugi_robbed, transition: wipe}]}
        - {if: not helped_age, then: [{background: after_imugi, transition: wipe}]}
    - when:
        - if: has(wishing_pearl)
          then: The imugi finishes searching the pond, and begins again. He tells people that he must have put it somewhere safe. The ridge stays dry.
        - if: knows_age and not pearl_done
          then: The imugi is a thousand already, and one star short. You mean to bring him one next year, and break it to him then.
        - if: not pearl_done
          then: The imugi takes out his pearl most evenings, and turns it so that the dimple is at the back.
        - if: not knows_age
          then: The imugi has his pearl, and settles down to wait out the year. He counted it himself. No one has checked.
        - if: not helped_age
          then: The imugi has his pearl, and it is the day. You were the only one who knew. He spends it getting ready.
    - {background: after_ring, transition: wipe}
    - when:
        - if: visits(ring.thrown) > 0
          then: The dokkaebi has a sash made, saying THROWN ONCE, and stops strangers to show them how it was done.
        - if: visits(ring.floored) > 0
          then: In the middle of the ring there is a very small fence, round a heel mark. The dokkaebi gives tours.
      else: The dokkaebi still has the jelly. He takes it out to show people, and asks them to guess what he did for it.
    - say: Every fifth day the dokkaebi goes and stands on the hill path. He has started bringing a second bowl, for whoever it turns out to be.
      if: visits(ring.not_coming) > 0
    - if: helped_chorong
      then: [{background: after_patrol, transition: wipe}]
      else: [{background: after_glow, transition: wipe}]
    - say: A sign goes up in the square, at knee height. CONSTABLE, BY APPOINTMENT.
      if: appointed
    - if: quest(candle) == "done"
      then: Chorong has forty years of wax, and spends it on night patrol. Crime is unchanged, but no one steps in a puddle.
      else: A small stone lion sits out of the wind with his mouth shut, glowing at the nostrils. You have written CANDLE on your hand.
    - say: The sun goes straight through you now. Still, a table somewhere has stopped wobbling.
      if: not has_shadow
    - call: outstanding

  outstanding:
    - {background: notebook, transition: fade}
    - Later you find a page of the constable's notebook in your pocket.
    # A folded text (>-) is one line, however many it is written on.
    - say: >-
        <b>OUTSTANDING.</b> <i><if not helped_jar>One jar.</if> <if not helped_posts>Two posts.</if> <if not helped_clerk>One lunch.</if>
        <if not pearl_done>One star.</if> <if not helped_age>One birthday.</if> <if not helped_rabbit>One <if met_rabbit>liver<else>shopkeeper</if>.</if>
        <if not helped_fox>One letter.</if> <if not helped_seller>One husband.</if> <if not helped_chorong>One lantern.</if>
        <if has(wishing_pearl)>One pearl.</if> <if helped_all>Nobody. This officer has checked twice.</if></i>
    - if: has_time
      then: <i>"Marks left on the candle, ${wick}. This officer makes no comment."</i>
      else: <i>"Marks left on the candle, none. It was not a long enough night. They never are."</i>

  # For those who leave without Mr Bae.
  message_home:
    - {background: blue_gate, transition: fade}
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
