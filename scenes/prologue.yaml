# The prologue: a bus, a lantern and a name.
#
# Prose goes in `|` blocks, where each line is one step, exactly as typed.
# A line that starts with a character's id and a colon is dialogue; any other is narration.

events:
  missed_bus:
    title: The last bus
    background: bus_stop
    steps:
      - |
        The last bus leaves at 11:52. You have an excellent view of it doing so.
        You would have caught it, too, except that...
      # The gumiho brings this up, and so does the dawn.
      - choice:
          - text: There was one more thing to do at work.
            then:
              - set: excuse = "work"
          - text: A friend needed walking home.
            then:
              - set: excuse = "friend"
          - text: You saw it coming and did not run.
            then:
              - set: excuse = "none"
      - |
        Across the road a paper lantern clears its throat and sets off uphill. No one is carrying it.
        It is the only light for miles. You follow.
      - goto: name_game

  name_game:
    title: The hill path
    steps:
      - background: hill_path
        transition: fade
      - Halfway up, a boulder stands and dusts off its knees.
      - show: dokkaebi
        at: center
      - |
        dokkaebi (grin): KIM! There you are! Lovely night! Bet you can't keep it to yourself!
        dokkaebi: Not Kim? You all look like Kim. What do they call you, then?
      - ask: name
        prompt: What is your name?
        max: 12
      - |
        hero: ${name}. Sorry, keep what to myself?
        dokkaebi (grin): THAT! Ha! One round! I win!
      - effect: flash
      - set:
          - true_name = name
          - name = "Nobody"
      - |
        Something small and familiar is pulled out from behind your teeth.
        dokkaebi: <b>${true_name}</b>. Ooh, hardly worn.
        hero: Give that back. I'm...<wait> I'm...
        dokkaebi (grin): Nobody! Pleased to meet you!
      - hide: dokkaebi
      - effect: shake
      - He takes the rest of the hill in two steps. The lantern stays, trying to look like a street lamp.
      - goto: lantern

  lantern:
    - show: chorong
      at: center
    - |
      chorong (worried): Sorry. Sorry! He said just fetch one, he said it was for a surprise, and I suppose it was.
      chorong (worried): I'm Chorong. Oh, that's tactless. Sorry.
    - choice:
        - text: '"You did light the path nicely."'
          then:
            - set: forgave = true
            - |
              chorong (glad): I did the puddles specially! No one ever mentions the puddles.
        - text: '"You owe me a name, lamp."'
          then:
            - |
              chorong (worried): I do. One name. I'd write it down, only I'm the paper.
    - join: chorong
    - |
      chorong: I'm coming with you. And here, have a word of power, it's the only thing I own: <yellow>open sesame oil</yellow>.
      chorong: Just type it, any time, you needn't be asked. Or press <yellow>/</yellow> first and then type it. Money comes out!
      chorong (worried): It's cheating, a bit. The market won't stop you. It just notices.
    - goto: arrival
