# The Midnight Market. Start reading here, then at prologue.yaml.
# Every YAML file in this folder is merged into one story, so split yours however you like.

story:
  id: midnight-market
  title: The Midnight Market
  cover: cover
  start: missed_bus
  gold: 12
  party: [hero]
  items: {phone: 1}

# What the story remembers. A variable keeps the type of its starting value.
vars:
  name: Traveller       # what the market calls the player
  true_name: ""         # what the player typed, kept until it is won back
  excuse: work          # why the bus was missed: work, friend or none
  forgave: false        # was kind to Chorong
  sky_fell: false       # used the word of power at the pond
  called_him: nothing   # what the imugi was told he is: dragon, snake or nothing
  has_shadow: true
  took_message: false   # agreed to carry a message for the umbrella seller
  alley_done: false
  jar_chipped: false
  tipped_off: false     # somebody has pointed out rule four
  gate_losses: 0

quests:
  your_name:
    title: A Name in Three Pieces
    about: The imugi has one, the gumiho another, the clerk at the last gate the third. You have until dawn.
  runaway_jar:
    title: The Runaway Jar
    about: Granny Toad's water jar has fallen in with a bad crowd in Broom Alley.

endings:
  first_bus:
    title: The First Bus
    about: You won back your name without one word of power.
  sesame:
    title: A Faint Smell of Sesame
    about: You got home by a short cut, and the market noticed.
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
  outfoxed:
    title: Outfoxed
    about: Beat the gumiho at her own table.
  watertight:
    title: Watertight
    about: Bring Granny Toad's jar home.
  small_print:
    title: Small Print
    about: Read a rule more closely than the clerk who wrote it.
