# Everything is bought back at half price, so a player can trade their way below the fare.
story: {title: Wares, start: port, gold: 200}
items: {a: {price: 4}, b: {price: 6}, c: {price: 9}, d: {price: 12}, e: {price: 15}, f: {price: 22}, g: {price: 30}, h: {price: 41}}
events:
  port:
    - repeat: yes
      choice:
        - text: Trade
          then:
            - play: shop #~ soft-lock: `gold` can never reach 10, which `sail` asks for
              with: {sells: [a, b, c, d, e, f, g, h]}
        - {text: Mend a net, once: yes, then: {set: gold += 7}}
        - {id: sail, text: Sail, if: gold >= 10, then: {end: away}}
endings: {away: Away}
