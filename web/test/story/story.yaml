# A little of everything that the page must get right.
story: {id: page-test, title: '<</script> Ferry', start: shore, arcade: [toss, tictactoe]}

vars: {name: Robin}
items: {oar: {name: Oar}}

games:
  toss: {title: Toss, script: toss.rhai, moves: {toss: Toss the coin}, texts: {tally: "Luck: ${luck}"}}

maps:
  jetty:
    title: The Jetty
    grid: |
      ~~~~~~~
      @..o..B
      ~~~~~~~
    tiles:
      "~": {wall: true, color: blue}
    things:
      oar: {at: o, text: An oar, once: true, then: [give: oar]}
      boat: {at: B, text: The boat, if: has(oar), locked: Nothing to row with, leave: true}

events:
  shore:
    - '<</script><<img src="x.png" onerror="document.title = 1"> <!-- 강가에 섰다.'
    - ask: name
      prompt: Your name
      max: 4
    - set: gold += random(1, 1000)
    - ${name} has ${gold} coins.
    - walk: jetty
    - choice: [{text: Row}, {text: Drift}]
    - play: toss
    - set: gold += random(1, 1000)
    - Ashore with ${gold}, ${name}.
    - end: across

endings: {across: Across}
