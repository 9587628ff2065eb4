story:
  id: yut
  title: The Shoe Thief
  start: porch
  cover: yard

characters:
  ghost:
    name: Yagwang
    color: "#8fd8ff"
    art: art/ghost.png
    faces: {glee: art/ghost_glee.png, shock: art/ghost_shock.png}

backgrounds:
  yard: {title: New Year's Night, art: art/yard.png}
  dawn: {title: First Light, art: art/dawn.png}

games:
  yut:
    title: Yut Nori
    script: yut.rhai
    size: [54, 22]
    picture_rows: 21
    rules: >-
      Bring all your pieces round the board first. Throw, then move a piece one step for each flat side up, or five
      for none. Stop on a top corner or the centre to take a shortcut. Land on your own piece to carry it along, or on
      his to send it back. A yut (4), a mo (5) or a capture earns another throw. Each capture scores a point.
    settings: {pieces: 2}  # 1 to 4; the full game has four
    moves:
      throw: {text: Throw, key: [space, enter]}
      watch: {text: Let him throw, key: [space, enter]}
      one: {text: Piece 1, key: "1"}
      two: {text: Piece 2, key: "2"}
      three: {text: Piece 3, key: "3"}
      four: {text: Piece 4, key: "4"}
    texts:
      do: do (1)
      gae: gae (2)
      geol: geol (3)
      yut: yut (4)
      mo: mo (5)
      walk: moves on
      shortcut: finds a shortcut
      join: doubles up
      capture: captures
      home: gets home
      begin: Your turn. Throw the sticks.
      threw: You throw ${name}. Pick a piece.
      moved: <if yours>Your<else>His</if> ${name} ${does}.
      again: Another throw!
      you: Your turn.
      foe: His turn.
      option: Piece ${piece} ${does}<if left > 0>, ${left} from home</if><if risky>, within his reach</if>.
      standings: "Steps from home: yours ${you}; his ${foe}."
      waiting: Waiting
      finished: Home
      win: All home!
      lose: He is home first
    pictures:
      board: art/board.png
      flat: art/stick_flat.png
      round: art/stick_round.png
      you: art/piece_red.png
      foe: art/piece_blue.png
      mark: art/mark.png
      ring: art/ring.png
      trace: art/trace.png

events:
  porch:
    background: yard
    steps:
      - |
        On New Year's night, Grandmother says, you hide your shoes, or the Yagwang ghost walks off in them with a whole year of your luck.
        You remember this at midnight. Your new red shoes are out on the step, and somebody is in the left one.
      - show: ghost
        at: right
      - |
        ghost (glee): Four hundred years of trying on shoes, and at last a pair that doesn't pinch!
        ghost: Yours? Hm. Then I'll play you for them. Is that a yut mat? I love yut. One never has to count past five.
      - goto: match

  match:
    - play: yut
      with: {opponent: ghost}
      during:
        - aside: true
          then:
            - ghost: Red for you, blue for me. Throw them high!
        - after: move
          repeat: true
          aside: true
          then:
            - when:
                - if: game.did == "capture" and game.who == "you"
                  then:
                    - ghost (shock): <cycle>My horse! It had only just got warm!|Again? Who raised you?</cycle>
                - if: game.did == "capture"
                  then:
                    - ghost (glee): <cycle>Back you go. Barefoot!|Oh dear. Was that your heel?</cycle>
                - if: game.did == "threw" and game.steps >= 4
                  then:
                    - ghost (shock): <cycle>Let me see those sticks.|Your grandmother taught you that.</cycle>
                - if: game.did == "home" and game.who == "you"
                  then:
                    - ghost (shock): Home already? What's the hurry?
                - if: game.did == "home"
                  then:
                    - ghost (glee): Home, and shoes off at the door.
                - if: game.did == "join"
                  then:
                    - ghost: Piggyback! Twice as fast, and twice the tears.
                - if: game.who == "foe" and game.steps >= 4
                  then:
                    - ghost (glee): <cycle>Eolssu! Once more!|It's all in the wrist.</cycle>
                - if: game.who == "foe" and game.did == "shortcut"
                  then:
                    - ghost (glee): I know all the back lanes.
                - if: game.who == "foe" and game.steps == 1
                  then:
                    - ghost: One. I can count that one.
      win:
        - goto: won
    - goto: lost

  won:
    background: yard
    steps:
      - show: ghost
        at: right
      - Yagwang sets your shoes back on the step, toes out, as a good guest should. His own feet are blue with cold. Bluer.
      - choice:
          - text: Take your shoes to bed
            then:
              - background: dawn
                transition: fade
              - You sleep with the whole year's luck under your pillow. By morning, small bare footprints lead off to the neighbours'.
              - end: luck
          - text: Give him the straw pair you have outgrown
            then:
              - ghost (shock): Given? Nobody has ever <i>given</i>... They pinch. They pinch beautifully.
              - background: dawn
                transition: fade
              - At dawn the snow has been swept from the door to the gate. Grandmother looks at it, and ladles out one more bowl of tteokguk.
              - end: guest

  lost:
    background: yard
    steps:
      - show: ghost
        at: right
        face: glee
      - ghost: Mine! Now I'll just pop them on, and... what is that on the wall?
      - choice:
          - text: Ask for one more game
            then:
              - ghost: Gladly. Next I shall have your socks.
              - goto: match
          - text: Tell him that nobody knows how many holes a sieve has
            then:
              - ghost (shock): Nobody? Then I shall <i>count</i> them. One, two, three, four, five... five... One, two...
              - background: dawn
                transition: fade
              - He is still at it when the cock crows. You find the shoes under the sieve, and hear a small voice over the hill, starting again from one.
              - end: sieve

endings:
  luck: A Year of Luck
  guest: One More Bowl
  sieve: Five, and Five, and Five

playthroughs:
  wins_and_shares:
    seed: 92
    moves: [
      choose: throw, choose: one, choose: throw, choose: one, choose: watch, choose: throw, choose: one,
      choose: throw, choose: one, choose: watch, choose: throw, choose: one, choose: throw, choose: two,
      choose: watch, choose: throw, choose: two, choose: watch, choose: watch, choose: throw, choose: two,
      see: captures, choose: throw, choose: two, choose: throw, choose: two, choose: watch, choose: throw,
      choose: two, choose: watch, choose: throw, choose: two, choose: watch, choose: throw, choose: two, choose: Give,
      ]
    ending: guest
  is_outrun:
    seed: 10
    moves: [
      choose: throw, choose: one, choose: watch, choose: watch, see: doubles up, choose: throw, choose: one,
      choose: watch, choose: watch, choose: watch, choose: throw, choose: one, choose: watch, choose: throw,
      choose: one, choose: watch, choose: throw, choose: one, choose: watch, choose: Tell,
      ]
    ending: sieve
  wins_the_rematch:
    moves: [choose: give_up, choose: Ask, outcome: win, choose: Take]
    ending: luck
