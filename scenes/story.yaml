# The Midnight Market. Start reading here, then at prologue.yaml.
# Every YAML file in this folder is merged into one story, so split yours however you like.
#
#   prologue                   the bus and the hill
#   square                     the hub, with stalls, sideshows and companions
#   pond, den, office          three chapters, in any order (den goes on in backroom, office in stacks)
#   finale, dawn, endings      the ring, the last gate and the ways home
#   cast, places, items, skills, foes, cheats, gallery
#   playthroughs/              the story's own tests

story:
  id: midnight-market
  title: The Midnight Market
  cover: cover
  start: missed_bus
  gold: 12
  party: [hero]
  items: {phone: 1}
  terms: {gold: Coins, chips: Acorns}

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
