# Who speaks. `art` is the usual portrait; "chorong (glad): ..." picks a face for one line.
# Quote hex colours, or YAML takes the # for a comment.

characters:
  # The player. The name plate follows the variable, so it changes when the name is lost.
  hero:
    name: "${name}"
    color: "#f2ecdc"
    # A sheet, whose rows face these ways. Left is right, mirrored.
    sprite: {file: art/figures/hero.png, cell: [12, 16], walks: [down, right, up]}
    stats: {hp: 30, mp: 6, attack: 8, defense: 2, speed: 5}
    growth: {hp: 4, mp: 2, attack: 1, defense: 1, speed: 1}
    skills: [elbow, look_busy, overtime]

  # A paper lantern. Apologises first and explains afterwards.
  chorong:
    name: Chorong
    color: "#ffc473"
    sprite: {file: art/figures/chorong.png, cell: [12, 16], walks: [down, right, up]}
    glow: 2
    art: art/chorong.png
    faces:
      glad: art/chorong_glad.png
      worried: art/chorong_worried.png
    stats: {hp: 20, mp: 10, attack: 6, defense: 2, speed: 7}
    growth: {hp: 3, mp: 2, attack: 1, defense: 1, speed: 1}
    skills: [warm_glow, flare, porch_light]
    talk: [call: chorong_talks]

  # A knee-high stone lion-dog. Talks like a police report, and never says "I".
  haetae:
    name: Haetae
    color: "#b9d4e8"
    sprite: {file: art/figures/haetae.png, cell: [12, 16], walks: [down, right, up]}
    art: art/haetae.png
    faces:
      stern: art/haetae_stern.png
      soft: art/haetae_soft.png
    stats: {hp: 32, mp: 6, attack: 7, defense: 4, speed: 3}
    growth: {hp: 4, mp: 1, attack: 1, defense: 1}
    skills: [headbutt, cordon, move_along]
    talk: [call: haetae_talks]

  # Loud, delighted, and calls every human Kim.
  dokkaebi:
    name: Dokkaebi
    color: "#ff9a85"
    sprite: {file: art/figures/dokkaebi.png, cell: [12, 16], walks: [down, right, up]}
    art: art/dokkaebi.png
    faces:
      grin: art/dokkaebi_grin.png
      shock: art/dokkaebi_shock.png

  # A serpent one year short of a dragon. Slow, and exact about time.
  imugi:
    name: Imugi
    color: "#8fe3cf"
    sprite: art/sprites/imugi.png
    art: art/imugi.png
    faces:
      sad: art/imugi_sad.png
      glad: art/imugi_glad.png
      dragon: art/dragon.png

  # A nine-tailed fox. Never lies, and enjoys how that upsets people.
  gumiho:
    name: Gumiho
    color: "#ffb3d1"
    sprite: {file: art/figures/gumiho.png, cell: [12, 16], walks: [down, right, up]}
    art: art/gumiho.png
    faces:
      smile: art/gumiho_smile.png
      sharp: art/gumiho_sharp.png

  # Scolds whoever she is about to feed.
  granny:
    name: Granny Toad
    color: "#c8e08a"
    sprite: {file: art/figures/granny.png, cell: [12, 16], walks: [down, right, up]}
    art: art/granny.png
    faces:
      laugh: art/granny_laugh.png
      cross: art/granny_cross.png

  # Works for the reaper. Hides in the passive voice.
  clerk:
    name: The Clerk
    color: "#c3c8ff"
    sprite: art/sprites/clerk.png
    art: art/clerk.png
    faces:
      smug: art/clerk_smug.png
      shock: art/clerk_shock.png

  # Everything he says is false, bar one thing.
  rabbit:
    name: Rabbit
    color: "#f5e6d3"
    sprite: {file: art/figures/rabbit.png, cell: [12, 16], walks: [down, right, up]}
    art: art/rabbit.png
    faces:
      wink: art/rabbit_wink.png
      caught: art/rabbit_caught.png

  # Missed his bus in 1974. Mild, and does not like to be a trouble.
  seller:
    name: "<if visits(name_returned) == 0 or has(old_name)>Umbrella Seller<else>Bae Man-bok</if>"
    color: "#9fc3f0"
    sprite: art/sprites/seller.png
    art: art/seller.png
    faces:
      glad: art/seller_glad.png

  # Knows people by their shoes.
  centipede:
    name: Madam Centipede
    color: "#e6a0f0"
    sprite: {file: art/figures/centipede.png, cell: [12, 16], walks: [down, right, up]}
    art: art/centipede.png
    faces:
      cross: art/centipede_cross.png

  # Everything was better in his day.
  tiger:
    name: Old Tiger
    color: "#ffb454"
    sprite: {file: art/figures/tiger.png, cell: [12, 16], walks: [down, right, up]}
    art: art/tiger.png
    faces:
      scared: art/tiger_scared.png

  # Eats iron. About two years old, in all the ways that matter.
  bulgasari:
    name: Bulgasari
    color: "#d0b8a0"
    sprite: art/sprites/bulgasari.png
    art: art/bulgasari.png
    faces:
      sad: art/bulgasari_sad.png

  # A character needs no portrait.
  ko:
    name: The Late Mr Ko
    color: "#b0b8b8"
    sprite: art/sprites/ko.png
  mum:
    name: Mum
    color: "#ffe0b0"
  pedlar:
    name: Name Pedlar
    color: "#d8c890"
    sprite: art/sprites/pedlar.png
  he_post:
    name: General Under Heaven
    color: "#e8a070"
    sprite: art/sprites/he_post.png
  she_post:
    name: General Under the Earth
    color: "#90c8a0"
    sprite: art/sprites/she_post.png
