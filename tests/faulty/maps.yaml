story: {title: Maps, start: first}
events:
  first:
    - walk: yrad #~ unknown-name: did you mean `yard`?
    - walk: first #~ unknown-name: write `goto: first`
    - {walk: yard, at: taod} #~ unknown-name: did you mean `toad`?
    - goto: yard #~ unknown-name: - {walk: yard}
    - goto: yard.toad #~ unknown-name: - {walk: yard, at: toad}
    - call: yard #~ unknown-name: only `walk` leads into one
    - walk yard #~ lost-text: - walk: yard
    - walk: lane #~ missing: nowhere to start
    - play: snake
      during:
        - aside: yes
          then:
            - walk: yard #~ type: an aside cannot hold this step
maps:
  yard:
    grid: |
      #@.t#
      #.T?# #~ unknown-name: `?` is neither #~^ unknown-name: did you mean `T`?
      #＃@?# #~ duplicate: two `@` #~ unknown-name: did you mean `#`?
    things:
      toad: {at: T, text: Toad, roams: hop} #~ unknown-name: `chase`
      bee: {at: B, text: Bee} #~ unknown-name: the grid has no `B`
      ant: {at: T, text: Ant, goto: toad} #~ unknown-name: - {walk: yard, at: toad}
  lane:
    grid: .B
    tiles:
      "~~": {wall: yes} #~ type: not one character
    things:
      bus: {at: B} #~ missing: needs `text`
      van: {text: Van, id: van} #~ missing: needs `at` #~ unknown-key: no key `id`
  folded:
    grid: >
      @.. #~ type: joins the rows
      ..T
    things: {toad: {at: T, text: Toad}}
  bare: {grid: "@", things: {}} #~ missing: no things
