# Who speaks. `art` is the usual portrait; "chorong (glad): ..." picks a face for one line.
# Quote hex colours, or YAML takes the # for a comment.

characters:
  # The player. The name plate follows the variable, so it changes when the name is lost.
  hero:
    name: "${name}"
    color: "#f2ecdc"
    stats: {hp: 30, mp: 6, attack: 8, defense: 2, speed: 5}
    growth: {hp: 5, mp: 2, attack: 2, defense: 1, speed: 1}
    skills: [elbow]

  # A paper lantern. Apologises first and explains afterwards.
  chorong:
    name: Chorong
    color: "#ffc473"
    art: art/chorong.png
    faces:
      glad: art/chorong_glad.png
      worried: art/chorong_worried.png
    stats: {hp: 20, mp: 10, attack: 6, defense: 2, speed: 7}
    growth: {hp: 3, mp: 3, attack: 1, defense: 1, speed: 1}
    skills: [warm_glow, flare]

  # Loud, delighted, and calls every human Kim.
  dokkaebi:
    name: Dokkaebi
    color: "#ff9a85"
    art: art/dokkaebi.png
    faces:
      grin: art/dokkaebi_grin.png
      shock: art/dokkaebi_shock.png

  # A serpent one year short of a dragon. Slow, and exact about time.
  imugi:
    name: Imugi
    color: "#8fe3cf"
    art: art/imugi.png
    faces:
      sad: art/imugi_sad.png
      glad: art/imugi_glad.png

  # A nine-tailed fox. Never lies, and enjoys how that upsets people.
  gumiho:
    name: Gumiho
    color: "#ffb3d1"
    art: art/gumiho.png
    faces:
      smile: art/gumiho_smile.png
      sharp: art/gumiho_sharp.png

  # Scolds whoever she is about to feed.
  granny:
    name: Granny Toad
    color: "#c8e08a"
    art: art/granny.png
    faces:
      laugh: art/granny_laugh.png

  # Works for the reaper. Hides in the passive voice.
  clerk:
    name: The Clerk
    color: "#c3c8ff"
    art: art/clerk.png
    faces:
      smug: art/clerk_smug.png
      shock: art/clerk_shock.png
