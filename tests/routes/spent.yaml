# Gold that is spent on the wrong thing cannot be had again, and the cheat that gives more is no cure.
story: {title: Spent, start: market, gold: 10}
items: {ticket: {price: 10}, cake: {price: 6}}
cheats: {rich: {code: rich, once: yes, then: {set: gold += 10}}}
events:
  market:
    - play: shop #~ soft-lock: after this purchase the player can never have `ticket`
      with: {sells: [ticket, cake], buys: cake}
    - choice:
        - {text: Sail, if: has(ticket), then: {end: away}}
        - {text: Shop again, goto: market}
endings: {away: Away}
