# The den's puzzle: one fox who cannot lie, and four tails who always do. The screens are on the map in den_maps.yaml.

define:
  found_fox: visits(pull_screen.found) + visits(fox) > 0

characters:
  shadow: {name: A Shadow with Ears, color: "#ffb3d1"}

events:
  find_the_lady:
    - |
      Along the far wall are five paper screens. The same shadow is sitting behind each.
      shadow: I only play people who can pick me out, darling. One of us is me, and four are tails.
      haetae: The fox does not lie. Her tails do nothing else. This officer will stop his ears, or there will be no screens left.

  pull_screen:
    inputs: {is_her: false}
    steps:
      - choice:
          - {id: listen_on, text: Leave it for now, then: [return]}
          - {id: pull, text: "Pull this screen back (3 coins, if you are wrong)"}
      - if: not is_her
        then:
          - set: gold -= 3
          - <cycle>It is a tail, in a wig. It holds out its tip for the money.|A tail. It had been doing so well with the fan.</cycle>
          - call: slip
          - return
      - label: found
      - sound: sound/chime.ogg
      - if: slips == 0
        then:
          - gumiho (smile): First time. Do you know, most people go for the one who says she's me. Have five coins, and come and lose them.
          - set: gold += 5
        else:
          - gumiho: There. By elimination, but I've been chosen for worse reasons.
      - set: slips = 0
