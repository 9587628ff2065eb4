story: {title: Chasers, start: night}
maps:
  yard:
    grid: |
      G@.......
      ..###.#..
      ..###.#..
      ......d.B
    things:
      gate: {at: G, text: Gate, then: Shut.}
      dog: {at: d, text: Dog, roams: chase, then: [Woof., {walk: yard, at: gate}]}
      barn: {at: B, text: Barn, leave: true}
  passage:
    grid: |
      L@....w..D
    things:
      ladder: {at: L, text: Ladder, then: Too steep.}
      watch: {at: w, text: Watchman, roams: chase, then: [Out., {walk: passage, at: ladder}]} #~ undecided: no way was found past `watch`
      door: {at: D, text: Door, leave: true}
events:
  night: [walk: yard, walk: passage, end: in]
endings: {in: In}
