story: {title: Maps, start: first}
vars: {up: no}
items: {key: {}, pearl: {}}
endings: {out: Out}
events:
  first:
    - walk: yard
    - label: home
    - end: out
maps:
  yard:
    grid: |
      @T.W#..#S
      ....D.K#
      <..G#PC#
    things:
      toad: {at: T, text: Toad, then: Croak.}
      shadow: {at: T, text: Shadow} #~ unreachable: the thing `shadow`
      door: {at: D, text: Door, if: has(key), locked: Shut, once: yes}
      key: {at: K, text: Key, then: [give: key]} #~ unreachable: that also cuts off the thing `pearl`, the thing `chest`
      pearl: {at: P, text: Pearl, then: [give: pearl]}
      chest: {at: C, text: Chest, if: not up}
      statue: {at: S, text: Statue} #~ unreachable: the thing `statue`
      ghost: {at: G, text: Ghost, if: up} #~ never-true: `ghost` can never be used
      well: {at: W, text: Well, then: [{walk: pit, at: rope}]} #~ soft-lock: after using this thing `up` can never be true, which `boulder` asks for
      lane: {at: "<", text: Lane, underfoot: yes, then: [{walk: lane, at: back}]}
  pit:
    grid: R.B.>
    things:
      rope: {at: R, text: A broken rope}
      boulder: {at: B, text: Boulder, if: not up}
      stairs: {at: ">", text: Stairs, leave: yes} #~ unreachable: the thing `stairs`
  lane:
    grid: <.BH.E
    things:
      back: {at: "<", text: Back, underfoot: yes, then: [walk: yard]}
      bus: {at: B, text: Bus, once: yes, then: [choice: [{text: Ride, then: [end: out]}, Wave]]}
      hole: {at: H, text: Hole, underfoot: yes, then: [choice: [{text: Climb, then: [{walk: cell, at: crumb}]}, Pass]]}
      edge: {at: E, text: Edge, then: [choice: [{text: Jump, then: [walk: cell]}, {text: Leave, goto: first.home}]]} #~ runtime: nowhere to start on the map `cell`
  cell: #~ empty-choice: nothing in reach on the map `cell`
    grid: .c
    things:
      crumb: {at: c, text: Crumb, once: yes}
  attic: #~ unreachable: the map `attic`
    grid: "@m"
    things: {moth: {at: m, text: Moth}}
