# What the gallery lists. A `hint` is shown there until the thing is found.

endings:
  first_bus:
    title: The First Bus
    about: You won back your name without one word of power.
  sesame:
    title: A Faint Smell of Sesame
    about: You got home by a short cut, and the market noticed.
  blue_gate:
    title: The Blue Gate
    about: You walked a man home. He was late.
  dragon:
    title: Scattered Showers
    about: You were the first witness, and got a lift.
  lunch:
    title: Back in an Hour
    about: You minded the desk.
  new_stall:
    title: The New Stall
    about: You stayed. The hours are good.
  last_bus:
    title: The Last Bus After All
    about: You had only to ask.

achievements:
  stargazer:
    title: Stargazer
    about: Gather the imugi's stars the slow way.
  deep_end:
    title: The Deep End
    about: Fetch the last star from the bottom of the pond.
  best_foot:
    title: Best Foot Forward
    about: Ask a centipede a simple question.
  outfoxed:
    title: Outfoxed
    about: Beat the gumiho at her own table.
  dried_fruit:
    title: Armed with Fruit
    about: Show the tiger what you have in your pocket.
  sunshower:
    title: Sunshower
    about: Bring the gumiho some very old news.
  right_drawer:
    title: Right First Time
    about: Open the correct drawer before any other.
  watertight:
    title: Watertight
    about: Bring Granny Toad's jar home.
  true_story:
    title: True Story
    about: Believe the rabbit, once.
  sworn_in:
    title: Sworn In
    about: Make it official.
  count_of_ten:
    title: A Count of Ten
    about: See Chorong past the dawn.
  champion:
    title: Sand in His Ears
    about: Throw the dokkaebi.
  present:
    title: A Dirty Trick
    about: Give the dokkaebi something that he did not win.
  small_print:
    title: Small Print
    about: Read a rule more closely than the clerk who wrote it.
