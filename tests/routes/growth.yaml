story: {title: Growth, start: desk, items: {seed: 1}, gold: 40}
vars: {echo: ha, spare: '', title: Sir, owed: 3, had: 0}
items: {seed: {}, ink: {price: 10}}
events:
  desk:
    - repeat: true
      choice:
        - text: Shout
          then:
            - set: spare = echo + echo #~ runtime: past 64 KiB
            - set: echo = spare
        - text: Sow
          then:
            - {give: seed, count: count(seed)}
            - That is ${count(seed) * 12} by the dozen. #~ runtime: overflow
        - {text: Be knighted, once: true, then: [set: title += " of the Desk", 'Arise, ${title}.']}
        - {text: Shop, leave: true}
    # A sum of sums is no cause for alarm.
    - play: shop
      with: {sells: ink, buys: []}
      during:
        - after: buy
          repeat: true
          then:
            - set: [owed -= count(ink) - had, had = count(ink)]
            - set: gold += min(0, owed) * 10
    - end: out
endings: {out: Out}
