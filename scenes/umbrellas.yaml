# The umbrella seller, who has been ten minutes since 1974.

events:
  # The square calls this after the first chapter.
  umbrella_seller:
    - background: umbrellas
      transition: fade
    - |
      On the way back you pass the stall with its own rain. The man under it wears a wide, old-fashioned tie. His sign is blank.
    - call: companions
    - show: seller
      at: center
    - |
      seller: Missed the bus? So did I. I only stopped to watch the cards.
      chorong (worried): That's rule three. He came in 1974. I didn't fetch him! I was still a tree.
      seller: It isn't bad. Only I told my wife ten minutes. Blue gate, behind the bathhouse. If you were passing.
    - choice:
        - text: '"I will tell her you were held up."'
          then:
            - set: took_message = true
            - |
              seller (glad): Held up. Yes. That's good, that's just what it was.
              He straightens his tie.
        - text: '"I may not get out myself."'
          then:
            - |
              seller: No. Sensible. Never say ten minutes.
              He moves some umbrellas, leaving room for a neighbour.
    - quest: sellers_name
    - |
      haetae: Unclaimed names go to the records office, and are filed by year. Did the gentleman never apply?
      seller: I did go along. But there was a queue, and I didn't like to leave the stall.
    - when:
        - if: has(old_name)
          then:
            - call: name_returned
        - if: visits(drawers) > 0
          then:
            - You think of a drawer that you did not open. The stacks have been locked for the night.

  umbrellas:
    title: The umbrella seller
    background: umbrellas
    steps:
      - call: companions
      - show: seller
        at: center
      - when:
          - if: has(old_name)
            then:
              - call: name_returned
          - if: quest(sellers_name) == "done"
            then:
              - |
                seller (glad): I'm just doing the stocktaking. I'll be at the gate. I've been practising "Sorry I'm late".
        else:
          - |
            seller: She'd gone to put the rice on. I think about that. I hope she didn't wait to start.
            You stand with him for a bit, out of his rain.
      - choice:
          - id: how_met
            text: '"How did you meet her?"'
            once: true
            then:
              - |
                seller: At a tram stop, in a downpour. I held my umbrella over her for twenty minutes, and couldn't think of a thing to say.
                seller: She said, "Your shoulder's soaked." I said, "It's my spare." She didn't laugh until we were engaged.
                seller (glad): They let you choose what to sell here, you know.
          - id: changed
            text: '"Do you want to know what has changed?"'
            once: true
            then:
              - |
                seller: Only roughly. Is there still the noodle shop by the station?
              - choice:
                  - text: '"There''s still a station."'
                    then:
                      - |
                        seller: Well, that's the main thing.
                  - text: '"Everyone carries a telephone now."'
                    then:
                      - |
                        seller: Everyone? So if you were going to be late, you could just...<wait> Goodness. You must all be ringing home constantly.
                        You take an interest in the umbrellas.
          - id: the_rain
            text: '"Why does it only rain here?"'
            once: true
            then:
              - |
                seller: It was just starting when I left the house. I think it's the same shower. I don't suppose it can stop until I get in.
          - id: back
            text: Back to the square
            leave: true
        repeat: true
      - goto: square

  name_returned:
    - |
      You hold out the name from the drawer marked 1974. He keeps his hands behind his back.
      seller: That's very kind. I can't pick it up, though. It doesn't work like that. Would you mind reading it out?
    - choice:
        - text: '"Mr Bae Man-bok?"'
          then:
            - |
              seller: Present. Oh.<wait> Oh, that's me.
        - text: '"BAE MAN-BOK! What time do you call this?"'
          then:
            - |
              seller (glad): That's it! That's just how she does it!
    - take: old_name
    - effect: flash
    - |
      Three syllables soak up through the blank sign. He reads them several times.
      seller: I'll come along at dawn, if I may. I don't know that I can do the last street by myself.
      seller (glad): Here. Not that one, that's for customers. This one.
    - give: umbrella
    - quest: sellers_name
      status: done
