# The Midnight Market. Start reading here, then at prologue.yaml.
# Every YAML file in this folder is merged into one story, so split yours however you like.
#
#   prologue                   the bus and the hill
#   square, square_map         the hub, with alley, stalls, umbrellas, dalgona, sideshows and wager
#   companions, talk, candle   who comes along, and the night's clock
#   clues, rest                what the player has noticed, and what it costs to get well
#   pond                       a chapter, with pond_maps, pond_folk, shallows, pearl, centipede and wishing_pearl
#   den                        a chapter, with den_maps, screens, debtor, sore_loser, fox, backroom and last_hand
#   office                     a chapter, with waiting_room, trespass, appeals, stacks, aisles, drawers, unclaimed and nursery
#   ring, finale               the bout (ssireum) and the last gate (bylaws), after the chapters in any order
#   dawn, afterwards, endings  who was helped, and the ways home; then credits
#   cast, places, climaxes, items, skills, foes/, cheats, gallery
#   games/, *.rhai             the rules of the story's own games
#   art/, sound/, lang/        pictures, music and effects, and the Korean
#   playthroughs/              the story's own tests

story:
  id: midnight-market
  title: The Midnight Market
  cover: cover
  start: missed_bus
  gold: 12
  party: [hero]
  items: {phone: 1}
  # The games of a few seconds are left out.
  arcade: [snake, descent, roof_tiles, blackjack, tictactoe, bylaws, dalgona, ssireum]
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
  district: square      # where the party is, for the companions' talk: square, alley, pond, den or office
  alley_done: false
  jar_chipped: false
  tipped_off: false     # rule four has been pointed out, after a loss
  gate_losses: 0

quests:
  your_name:
    title: A Name in Three Pieces
    # A text that varies keeps the journal up to date.
    about: >-
      <if visits(stallkeeper) > 0>It is in the Clerk's top drawer.<else><if name_on>You have it on. It still
      fits.<else><if has(whole_name)>Mended. It needs somebody to say it, before the last gate or
      after.<else><if pieces == 3>You have all three. The dokkaebi is waiting behind the red gate, at the top of the square.<else>${pieces} of 3,
      and you have until dawn. <if visits(reeds) == 0 or district == "pond">The imugi has the front: take the jetty.</if>
      <if visits(den_door) == 0 or district == "den">The gumiho has the middle: the pink door.</if>
      <if visits(queue) == 0 or district == "office">The Clerk has the end: the grey door.</if></if></if></if></if>
  runaway_jar:
    title: The Runaway Jar
    about: >-
      <if quest(runaway_jar) == "done">He is home, and being shouted at.<else><if has(cracked_jar)>Carry him to Granny Toad's
      stall.<else><if alley_done>He is still in Broom Alley, too ashamed to go home. Talking him round will take a mark of the
      candle.<else>Granny Toad's water jar has fallen in with a bad crowd in Broom Alley. The broom is the ringleader.</if></if></if>
  sellers_name:
    title: Ten Minutes
    about: >-
      <if quest(sellers_name) == "done">He is Bae Man-bok, and will come with you at dawn.<else><if has(old_name)>You have his name.
      Take it to the umbrella stall.<else>The umbrella seller's name is in the records office, filed under 1974.</if></if>
  candle:
    title: One Night's Wax
    about: >-
      <if quest(candle) == "done">Chorong has seen the sun.<else><if has(candle)>You have the wedding candle. At dawn, someone
      fireproof must hold the flame.<else>Chorong's candle ends at dawn. The gumiho is said to own a longer one.</if></if>
  liver:
    title: The Rabbit's Liver
    about: >-
      <if quest(liver) == "done">He is not grateful at all.<else><if has(liver)>You have it. His burrow is at the far left of the
      square.<else>He says that it is in the gumiho's back room. Haetae did not butt him.</if></if>

# What `madang check` proves of every night.
always:
  candle_in_range: wick >= 0 and wick <= 9
  only_a_wager_adds_wax: wick <= 6 or wagered
  three_pieces_at_most: pieces <= 3
  pieces_or_whole: pieces == 0 or not (has(whole_name) or name_on)
  all_three_at_the_ring: visits(ring) == 0 or visits(mending) > 0 or pieces == 3
