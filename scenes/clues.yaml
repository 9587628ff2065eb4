# What the player has seen and overheard, which `pick` presents, and the help that comes to those who are stuck.

groups:
  clues: Clues

vars:
  slips: 0     # wrong tries at the puzzle in hand, up to two. Each makes the next hint plainer.
  swayed: 0    # how far a foe has been talked round
  to_sway: 0   # how far there is to go; 0 outside such a fight

meters:
  swayed: {title: Talked round, value: swayed, max: to_sway, if: to_sway > 0 and visits(bus_returns) == 0}

items:
  notice:
    name: The notice
    group: clues
    art: art/sprites/sign.png
    about: Four rules, copied on to your hand. Games, refunds, dawn, and who may pass the last gate.
  sawdust:
    name: Sawdust
    group: clues
    art: art/sprites/prints.png
    about: There is a pinch of it in every other one of the dokkaebi's footprints. His big toe is on the right of those.
  boast:
    name: Never thrown
    group: clues
    art: art/dokkaebi_grin.png
    about: '"Nobody has ever thrown me." He said it lying on his back, and Haetae did not butt him.'

  lost_step:
    name: Ninety-nine prints
    group: clues
    art: art/sprites/prints.png
    about: A riding boot, a clog, an embroidered sole, and ninety-six more. One foot never touches the ground.
  frogs_way:
    name: The frog's directions
    group: clues
    art: art/sprites/frog.png
    about: '"Start on the north stone. Go west one, south two, and then west all the way."'
  cut_shoes:
    name: Shoes, cut open
    group: clues
    art: art/sprites/shoe_heap.png
    about: Each was slit to let a foot out, and stitched up so that it would not show.
  seventh_century:
    name: The seventh century
    group: clues
    art: art/sprites/imugi.png
    about: Just as he was setting off, the imugi wondered which coil he moved first. He did not move again until the eighth.

  tiger_tale:
    name: The night he ran
    group: clues
    art: art/tiger_scared.png
    about: A baby howled, and would not stop for a tiger. It stopped for a dried persimmon.
  tally:
    name: The squirrel's tally
    group: clues
    art: {file: art/figures/squirrel.png, cell: [12, 16], at: [1, 0]}
    about: When the fox has talked of tea, she never draws a card. After the weather, she often bursts.

  tooth_marks:
    name: Tooth marks on a stove
    group: clues
    art: art/sprites/stove.png
    about: The only iron that it could not finish. The bite ends in a smear of soft rice.
  back_here:
    name: Chalk, in the dark
    group: clues
    art: art/sprites/chalk.png
    about: '"Heard it. Went the other way. Back here." Forty times, in a hand that gets worse.'
  rust_drawing:
    name: A drawing in rust
    group: clues
    art: art/sprites/drawing.png
    about: A big hat, holding hands with a dot.
  docket:
    name: '"Made by:"'
    group: clues
    art: art/sprites/matchbox.png
    about: The Clerk has never been able to finish that line.

events:
  slip:
    - set: slips = min(slips + 1, 2)
