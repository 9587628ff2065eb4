story: {title: The Jetty, start: shore}

items: {oar: {name: Oar}}

maps:
  jetty:
    title: The Jetty
    grid: |
      ~~~~~~~~
      @..o...B
      >~~~~~~~
    tiles:
      "~": {wall: true, color: blue}
    things:
      oar: {at: o, text: An oar, once: true, then: [give: oar]}
      boat: {at: B, text: The boat, if: has(oar), locked: Nothing to row with, leave: true}
      steps: {at: ">", text: Steps, underfoot: true, then: [{walk: beach, at: back}]}
  beach:
    grid: <...c
    things:
      back: {at: "<", text: The jetty, underfoot: true, then: [{walk: jetty, at: steps}]}
      crab: {at: c, text: A crab, roams: wander, then: It has right of way.}

events:
  shore: [walk: jetty, end: afloat]

endings: {afloat: Afloat}

playthroughs:
  rows:
    moves: [choose: steps, choose: crab, choose: back, choose: oar, choose: boat]
    ending: afloat
