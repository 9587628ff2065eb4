# What the gallery lists. A `hint` is shown there until the thing is found.

endings:
  first_bus:
    title: The First Bus
    about: You won back your name without one word of power.
    hint: Go home the ordinary way, with nothing on your breath.
  sesame:
    title: A Faint Smell of Sesame
    about: You got home by a short cut, and the market noticed.
    hint: Take a short cut, and then the bus.
  blue_gate:
    title: The Blue Gate
    about: You walked a man home. He was late.
    hint: Somebody has been ten minutes since 1974.
  dragon:
    title: Scattered Showers
    about: You were the first witness, and got a lift.
    hint: He needs one more star, and somebody to check his arithmetic.
  lunch:
    title: Back in an Hour
    about: You minded the desk.
    hint: Bring a hungry man his order, and take away his last excuse.
  new_stall:
    title: The New Stall
    about: You stayed. The hours are good.
    hint: Not everyone who reaches the gate goes through it.
  top_floor:
    title: Everything You Wished For
    about: You kept the pearl. It all went very well.
    hint: Somebody is careless with a thing that he is not ready for.
  last_bus:
    title: The Last Bus After All
    about: You had only to ask.
    hint: A toad knows what to say to a bus. Do her a good turn.

achievements:
  stargazer:
    title: Stargazer
    about: Gather the imugi's stars the slow way.
    hint: Five stars, and no hurry.
  deep_end:
    title: The Deep End
    about: Fetch the last star from the bottom of the pond.
    hint: There is something under the roof tiles.
  best_foot:
    title: Best Foot Forward
    about: Ask a centipede a simple question.
    hint: Somebody has never had to think about how she does it.
  outfoxed:
    title: Outfoxed
    about: Beat the gumiho at her own table.
    hint: The house only usually wins.
  dried_fruit:
    title: Armed with Fruit
    about: Show the tiger what you have in your pocket.
    hint: Ask the doorman what he is afraid of.
  sunshower:
    title: Sunshower
    about: Bring the gumiho some very old news.
    hint: Everyone who dies gives a statement. One was never delivered.
  right_drawer:
    title: Right First Time
    about: Open the correct drawer before any other.
    hint: Read the memo. Then read it again.
  watertight:
    title: Watertight
    about: Bring Granny Toad's jar home.
    hint: Somebody is cooking out of a bucket.
  true_story:
    title: True Story
    about: Believe the rabbit, once.
    hint: One shopkeeper is not a good colour.
  sworn_in:
    title: Sworn In
    about: Make it official.
    hint: He says that nobody appointed him. That could be arranged.
  count_of_ten:
    title: A Count of Ten
    about: See Chorong past the dawn.
    hint: One night's wax is not enough. Somebody has a longer one.
  champion:
    title: Sand in His Ears
    about: Throw the dokkaebi.
    hint: Listen to him, until it is time to stop listening.
  present:
    title: A Dirty Trick
    about: Give the dokkaebi something that he did not win.
    hint: He has won everything that he owns. A toad knows what he likes.
  small_print:
    title: Small Print
    about: Read a rule more closely than the clerk who wrote it.
    hint: Rule four, and no hurry to be somebody.
