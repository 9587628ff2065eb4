# `war` needs `peace` to have been seen, and `exile` and `crown` shut each other out.
story: {title: Earlier endings, start: gate}
events:
  gate:
    - if: reached(exile) and reached(crown) #~ never-true: never holds
      then: Both.
    - choice:
        - {text: Treat, if: not reached(war), then: [end: peace]}
        - {text: March, if: reached(peace), then: [end: war]}
        - {text: Flee, if: reached(war) and not reached(crown), then: [end: exile]}
        - {text: Rule, if: reached(war) and not reached(exile), then: [end: crown]}
endings: {peace: Peace, war: War, exile: Exile, crown: Crown}
