# Each door opens in a way that a careless checker would call impossible.
story: {title: Sound, start: hall, gold: 4}
vars: {word: "", pin: 0}
items: {key: {price: 30}}
cheats: {warp: {code: xyzzy, then: {goto: cave}}}
events:
  hall:
    - choice:
        - {text: Work, then: {set: gold += 1}}
        - {text: Bribe, if: gold >= 300, then: {end: bribed}}
        - text: Password
          then: [{ask: word}, {ask: pin}, {end: spoken, if: word == "열려라" and pin == 4711}]
        - text: Cards
          then:
            - {play: blackjack, with: {goal: 5}, win: {end: won, if: score >= 6}}
        - {text: Shop, then: {play: shop, with: {sells: key}}}
        - {text: Unlock, if: has(key), then: {end: bought}}
        - {text: Remember, if: reached(spoken), then: {end: again}}
      repeat: yes
  cave: {end: warped}
endings: {bribed: A, spoken: B, won: C, bought: D, again: E, warped: F}
