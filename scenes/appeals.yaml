# Appeals against the Clerk's demonstration: three in a row, under a new bylaw each time. The rules are in bylaws.rhai.
# The last gate plays the same game under two more, in bylaws.yaml.

games:
  bylaws:
    title: Three in a Row, as Amended
    script: bylaws.rhai
    size: [50, 19]
    picture_rows: 17
    rules: >-
      Three in a row against the Clerk, under a bylaw that he has just made up. You are O. Mark a square with the arrows and Enter,
      with 1 to 9, or by a click.
    settings: {bylaw: 1}  # 1 to 5
    outcomes: [win, lose, draw]
    moves:
      top_left: {text: Top left, key: "1"}
      top: {text: Top, key: "2"}
      top_right: {text: Top right, key: "3"}
      left: {text: Left, key: "4"}
      center: {text: Centre, key: "5"}
      right: {text: Right, key: "6"}
      bottom_left: {text: Bottom left, key: "7"}
      bottom: {text: Bottom, key: "8"}
      bottom_right: {text: Bottom right, key: "9"}
      # These move a pointer, so they are no turn of the game: see `game.marked`.
      mark: {text: Mark, key: [enter, space]}
      point_left: {text: Point left, key: left}
      point_right: {text: Point right, key: right}
      point_up: {text: Point up, key: up}
      point_down: {text: Point down, key: down}
    texts:
      bylaw_1: Marks are filed from the bottom up.
      bylaw_2: Whoever makes three in a row loses.
      bylaw_3: A fourth mark cancels your oldest.
      bylaw_4: The middle is reserved. No line crosses it.
      bylaw_5: Diagonals do not count.
      reserved: RESERVED
      row: "Row ${row}: ${a}, ${b}, ${c}."
      pointer: You are pointing at square ${square}.
      empty: empty
      oldest: ${mark} (oldest)
      win: Found for the applicant
      lose: Found for the Office
      draw: Neither won nor lost
    pictures:
      o: art/mark_o.png
      x: art/mark_x.png
      o_faded: art/mark_o_faded.png
      x_faded: art/mark_x_faded.png

items:
  lanyard:
    name: Visitor's pass
    about: On a string. Things assume that you are meant to be here.
    slot: charm
    defense: 2
    speed: 1

events:
  appeals:
    - if: visits(appeals) == 1
      then:
        - |
          clerk: An appeal may be lodged, at no charge. It is heard under a bylaw. None has ever been lodged, so the bylaws have not been practised.
          He looks as if he wishes that he had stopped one sentence sooner.
    - choice:
        - id: from_below
          text: Appeal
          once: true
          then:
            - |
              clerk: Bylaw one. Marks are filed from the bottom up. Nothing may be placed on nothing.
            - call: hearing
              with: {bylaw: 1}
        - id: no_queues
          text: Appeal against the bylaw
          if: visits(from_below) > 0
          once: true
          then:
            - |
              clerk: Bylaw two, which is still wet. Three in a row constitutes a queue. Whoever forms one loses. Staff will go first.
            - call: hearing
              with: {bylaw: 2}
        - id: expiry
          text: Appeal on general principles
          if: visits(no_queues) > 0
          once: true
          then:
            - |
              clerk: Bylaw three. No one may hold more than three marks. When a fourth is issued, the oldest expires.
              He is writing on his cuff. There is some colour in his face.
            - call: hearing
              with: {bylaw: 3}
        - id: rest_case
          text: Let the matter rest
          leave: true
      repeat: true
    - clerk: These bylaws lapse at five. Others will be drafted for the gate, where a higher standard is kept.
      if: visits(from_below) > 0

  # `inputs` are an event's own variables, which `call` fills in.
  hearing:
    inputs: {bylaw: 1}
    steps:
      - play: bylaws
        with: {bylaw: bylaw, opponent: clerk}
        during:
          - after: move
            if: game.marked and game.blocked and not game.threatening
            repeat: true
            aside: true
            then:
              - clerk: <cycle>That square was required for official purposes.|That was seen coming. It was seen quite late.</cycle>
          - after: move
            if: game.marked and game.threatening
            repeat: true
            aside: true
            then:
              - |
                clerk (shock): <cycle>That was not the intention of the bylaw.|The applicant is asked not to look at the board.</cycle>
          - after: move
            if: game.marked and game.threatened and not game.threatening
            repeat: true
            aside: true
            then:
              - |
                clerk (smug): <cycle>The bylaw is felt to be bedding in.|The applicant's position is under review.</cycle>
        win:
          - |
            clerk (shock): <sequence>Upheld. Appeals are not entered either. That has just been decided.|Upheld again. The drafter will be spoken to.</sequence>
          - if: not has(lanyard)
            then:
              - |
                clerk: A successful appellant is deemed to be a visitor. There has not been a visitor before.
              - give: lanyard
        draw:
          - |
            clerk: Adjourned. A bylaw can be found for that here. It is as well that none can be found at the gate.
        lose:
          - |
            clerk (smug): Dismissed. It is a good bylaw. It may be had framed.
