# The office's puzzle, and its fright: one crossing, walked three times. The way on is always towards the thing that is calling.

vars:
  deep: 0   # crossings passed

define:
  in_the_dark: visits(crossing) > 0 and deep < 3

characters:
  voice:
    name: A Voice
    color: "#8c98c0"
    sprite: {file: art/figures/nameless.png, cell: [12, 16], walks: [down, right, up]}

backgrounds:
  unclaimed_far: {title: Unclaimed, art: art/unclaimed_far.png}
  unclaimed_near: {title: Unclaimed, art: art/unclaimed_near.png, gallery: true}

maps:
  crossing:
    title: Unclaimed
    art: art/maps/unclaimed.png
    light: 12
    grid: |
      ######N######
      ######,######
      #####c.######
      W.....m.....E
      ######.#k####
      ######@######
      ######S######
    spots: {start: "@", middle: m, north_end: ","}
    enter:
      - {move: player, to: middle}
      - {move: voice, from: north_end, to: north_end, if: deep == 0}
      - {move: view, to: north_end, if: deep == 0}
      - call: listen
      - {move: voice, to: north, if: deep == 0}
    things:
      chalk:
        at: c
        text: Chalk, on a cabinet
        art: art/sprites/chalk.png
        then:
          - <i>"Heard it. Went the other way. Back here."</i> It is written forty times. The last few are only the shapes of the words.
          - {give: back_here, if: not has(back_here)}
          - call: listen
      north:
        <<: &aisle {art: art/sprites/painted.png, underfoot: true}
        at: N
        text: The aisle to the north
        then: [{call: take_aisle, with: {is_right: deep == 0}}, &again {walk: crossing, at: start}]
      east: {<<: *aisle, at: E, text: The aisle to the east, then: [{call: take_aisle, with: {is_right: deep == 1}}, *again]}
      way_on: {<<: *aisle, at: S, text: The aisle to the south, if: deep == 2, leave: true}
      south: {<<: *aisle, at: S, text: The aisle to the south, then: [call: take_aisle, *again]}
      west: {<<: *aisle, at: W, text: The aisle to the west, then: [call: take_aisle, *again]}
      corner:
        at: k
        text: A gap to hide in, until it loses interest (costs candle)
        art: art/sprites/glint.png
        leave: true
        then:
          - choice:
              - id: hide
                text: Get in, and wait
                then:
                  - It tries all the voices that it has, twice. When it has gone quiet, you feel your way along the wall.
                  - call: burn
              - {id: keep_going, text: Keep moving, then: [*again]}

events:
  the_unclaimed:
    - music: none
    - set: slips = 0
    - |
      The hole is longer than the wall is thick. On the other side the drawers have no labels, and the crunching has stopped.
      There are shoes on the floor, in pairs, neatly.
      chorong (worried): Haetae, how many feet have you got? Only I don't have any. And I can hear eight.
    - walk: crossing
    - set: [deep = 3, slips = 0]
    - background: unclaimed_far
      transition: fade
    - |
      Somebody is standing at the end of the aisle, between you and the way out. It is wearing a tie.
      voice: Next, please. Order 47. Hi all.
      Chorong's flame goes down to a bead. When it comes up again,
    - sound: sound/thud.ogg
    - background: unclaimed_near
    - effect: shake
    - wait: 1.5
    - |
      voice: <slow>No, I'm fine.</slow>
      That is your voice. That is your shirt. It has got the coffee stain right.
      It tilts its head, and tries another.
      mum: There you are. It's only me. Come on, it's getting cold. Why won't you answer?
    - choice:
        - id: keep_still
          text: Keep your mouth shut
          then: &silence
            - |
              It asks twice more. The second time, she is crying.
              Then it stops, in the middle of a word, and folds itself into a drawer that is much too small.
        - id: answer
          text: '"Mum?"'
          then:
            - effect: flash
            - |
              It breathes in. The word goes out of your mouth, and keeps going, like a thread out of a hem.
              Chorong flies in between, and blazes.
              voice: Mum? Mum? It's me. Mum.
              It goes off down the aisle, practising.
            - call: burn
      timeout: 9
      else: *silence
    - background: stacks
      transition: fade
    - call: companions
    - |
      haetae (soft): The nameless are given a stall, if they present themselves at dawn. That one stayed down here, and went on looking.
      haetae: This officer is standing on the subject's foot for operational reasons.
      Somewhere ahead, the crunching starts again. You have never been so glad of a noise.

  listen:
    - when:
        - if: deep == 0
          then: |
            voice: Kim. There you are. Lovely night.
            It comes from the north. They are the dokkaebi's words, with no one in them.
        - if: deep == 1
          then: |
            voice: Sorry. Sorry. He said just fetch one.
            You hear it faintly from the west, off the cabinets. You heard it from the east a moment before.
            chorong (worried): That wasn't me.
      else: |
        Nothing calls. There is no draught down here.
        Chorong's flame leans over to the north, and straightens. And leans, and straightens. Something is breathing on it.

  take_aisle:
    inputs: {is_right: false}
    steps:
      - if: is_right
        then:
          - set: deep = min(deep + 1, 2)
          - <if deep == 1>It backs away ahead of you, just outside the light. You come to another crossing.<else>A third crossing. These shoes are your size.</if>
        else:
          - set: [deep = 0, party.mp -= 1]
          - <cycle>You walk for a long time, and come to the first crossing. There is one more pair of shoes.|The first crossing. The chalk is in your hand.</cycle>
          - call: slip
