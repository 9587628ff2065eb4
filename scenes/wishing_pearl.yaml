# The selfish road: the imugi's pearl, kept. It makes resting free, can be given back until dawn, and has an ending of its own.

items:
  wishing_pearl:
    name: The imugi's pearl
    about: It has shrunk to fit your pocket. While you have it, the shortest breather makes everyone well.
    slot: charm
    attack: 5
    defense: 3

events:
  pearl_left_out:
    - hide: imugi
    - |
      He sinks. He has left the pearl on the jetty, as one leaves one's glasses. It will be half an hour before he knows.
      You pick it up, wishing that your socks were dry. They are dry. You think of the rent, and your pocket sags.
      chorong (worried): They do that. Anything you like, for as long as you've got it. That's why dragons look so rested.
      He did say that he was not ready. He would very likely only put it off.
    - choice:
        - id: roll_it_in
          text: Roll it in after him
          then: It goes down glowing. Your pocket is as it was, and so, after a moment, are your socks.
        - id: pocket_it
          text: Keep it. You have never had one thing go easily.
          then:
            - equip: wishing_pearl
            - sound: sound/coins.ogg
            - set: gold += 30
            - |
              hero: I'm only looking after it.
              You wait for the shin. Haetae's head starts forward, and you wish that it wouldn't, and it doesn't.
              haetae (stern): The subject will not do that again.

  # At the jetty in the square.
  second_thoughts:
    - The pond is being searched, very slowly, from one end to the other.
    - choice:
        - {id: own_up, text: "Call him over, and give it back", then: [call: pearl_returned]}
        - {id: walk_on, text: Walk on}

  pearl_returned:
    - take: wishing_pearl
    - set: gold -= 30
    - |
      imugi: Ah. I thought it might be you. At first I was... relieved. One cannot be expected to, without a pearl.
      imugi (sad): And then I found that I minded. I had not known that I wanted it. It is a horrible way to find out.
      imugi: I do not forgive you. But I expect that I shall get round to it.
      What it gave you goes with it, as far as you still have it. Your socks are wet.

  last_chance:
    - In the ditch beside the path, a long wet head has come up. It does not ask. It looks at the sunrise, and not at your pocket.
    - choice:
        - {id: give_back, text: Give him his pearl, then: [call: pearl_returned]}
        - {id: wish, text: Wish yourself home, goto: everything}

  everything:
    - effect: flash
    - You are home. It is a better home than you left, and a good deal higher up.
    - call: loose_ends
    - background: top_floor
      transition: fade
    - |
      You never miss another bus. You never wait for anything, or lose at anything, or have to say it twice.
      It is lovely. It would be a comfort to report otherwise, but it is lovely for years.
      They call you Director, and later Chair. One evening you notice that you have not had the name out since the hill.
    - choice:
        - text: Wish that your mother would ring
    - |
      It rings at once.
      mum: ${name}. I'm so proud of you. You look well. You needn't come.
      It is exactly what you wanted her to say. She does not ask if you are eating.
      You would give a good deal for somebody to come and butt you in the shin. But it would only be because you wished it.
    - call: roll_credits
    - end: top_floor
