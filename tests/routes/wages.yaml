# The same fare is no lock when there is always work.
story: {title: Wares, start: port, gold: 200}
items: {a: {price: 4}, b: {price: 6}, c: {price: 9}, d: {price: 12}, e: {price: 15}, f: {price: 22}, g: {price: 30}, h: {price: 41}}
events:
  port:
    - repeat: yes
      choice:
        - text: Trade
          then:
            - play: shop
              with: {sells: [a, b, c, d, e, f, g, h]}
        - {text: Mend a net, then: {set: gold += 7}}
        - {id: sail, text: Sail, if: gold >= 10, then: {end: away}}
endings: {away: Away}
