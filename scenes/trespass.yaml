# The office from the other end: no queue and no game, the child before the father, and the form last.

define:
  trespassed: visits(trespass) > 0

events:
  trespass:
    - background: office
    - call: companions
    - sound: sound/flame.ogg
    - |
      chorong (glad): Oops.
      Nine centuries of tape go up like a fuse. Several thousand people watch you not waiting.
    - show: clerk
      at: center
    - |
      Behind the glass, a black hat as wide as a table comes up sharply. The Clerk is underneath it.
      clerk (shock): That door is not... Nothing will be found! It is filed under Tonight!<wait> That was not said.
      He gets one knee on to the counter. He looks at the door, and at the dark behind it, and takes the knee down again.
      clerk: The desk cannot be left unattended. The applicant will be pursued shortly.
    - goto: stacks

  # The nursery comes here, and the form goes back to it.
  in_arrears:
    - |
      clerk: There remains the matter of the tape. Ten coins are charged, or as many as are found.
    - set: gold -= 10
    - |
      A long, low groan comes from under his sash. The doll looks at it with respect.
      clerk: A lunch was ordered from the toad's stall, nine hundred years ago. It is not relevant.
      clerk: The item has been recovered without being applied for. It must now be applied for, as of earlier.
    - goto: queue.form
