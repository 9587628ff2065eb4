story: {id: mill, title: The Mill, start: yard}
items: {pin: {name: Pin}}
endings: {home: Home}
maps:
  mill:
    grid: ["s..G.@..b", "#####p#l#"]
    things:
      sacks: {at: s, text: Sacks}
      gate: {at: G, text: Gate, if: has(pin), locked: Barred, once: true}
      pin: {at: p, text: Pin, once: true, then: [give: pin]}
      bin: {at: b, text: Bin, once: true, then: [Coppers., set: gold += 30]}
      loft: {at: l, text: Loft, then: [call: attic]}
events:
  yard: [walk: mill, end: home]
  attic:
    - if: visits(swept) > 0
      then: Already clean.
      else:
        - Flour everywhere.
        - label: swept
        - set: gold += 7
