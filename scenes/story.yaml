# The Midnight Market. Start reading here, then at prologue.yaml.
# Every YAML file in this folder is merged into one story, so split yours however you like.
#
#   prologue                   the bus and the hill
#   square                     the hub, with stalls, sideshows and companions
#   pond, den, office          three chapters, in any order (den goes on in backroom, office in stacks)
#   finale, dawn, endings      the ring, the last gate and the ways home
#   cast, places, items, skills, foes, cheats
#   playthroughs/              the story's own tests

story:
  id: midnight-market
  title: The Midnight Market
  cover: cover
  start: missed_bus
  gold: 12
  party: [hero]
  items: {phone: 1}
  terms: {gold: Coins}

# What the story remembers. A variable keeps the type of its starting value.
# Much else needs no variable: visits(), has() and quest() already know it.
vars:
  name: Traveller       # what the market calls the player
  true_name: ""         # what the player typed, kept until it is won back
  name_on: false        # the mended name is being worn
  excuse: work          # why the bus was missed: work, friend or none
  forgave: false        # was kind to Chorong
  appointed: false      # made Haetae a real constable
  sky_fell: false       # used the word of power at the pond
  pearl_done: false     # the imugi has his last star
  called_him: nothing   # what the imugi was told he is: dragon, snake or nothing
  knows_age: false      # has seen the imugi's hatching certificate
  has_shadow: true
  took_message: false   # agreed to carry a message for the umbrella seller
  alley_done: false
  jar_chipped: false
  tipped_off: false     # somebody has pointed out rule four
  gate_losses: 0

quests:
  your_name:
    title: A Name in Three Pieces
    about: The imugi has the front, the gumiho the middle, the records office the end. You have until dawn.
  runaway_jar:
    title: The Runaway Jar
    about: Granny Toad's water jar has fallen in with a bad crowd in Broom Alley.
  sellers_name:
    title: Ten Minutes
    about: The umbrella seller's name is in the records office, filed under 1974.
  candle:
    title: One Night's Wax
    about: Chorong's candle ends at dawn. The gumiho is said to own a longer one.
  liver:
    title: The Rabbit's Liver
    about: He says that it is in the gumiho's back room. Haetae did not butt him.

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
