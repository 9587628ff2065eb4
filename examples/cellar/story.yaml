# A box-pushing puzzle. Its rules and its rooms are in cellar.rhai.
story:
  id: before_the_frost
  title: Before the Frost
  start: yard
  cover: night

vars:
  warned: false

characters:
  eop:
    name: Old Eop
    color: gold
    art: art/eop.png
    faces: {glad: art/eop_glad.png, wince: art/eop_wince.png}

backgrounds:
  night: {title: The Storehouse, art: art/night.png}
  morning: {title: First Frost, art: art/morning.png}

games:
  cellar:
    title: Kimchi Jars
    script: cellar.rhai
    rules: Push every jar onto a straw mat. You can push one jar at a time, and never pull. Rice sacks stay put. Walk with the arrows or WASD.
    size: [54, 22] # 9 by 7 tiles, and a row of words
    picture_rows: 21
    moves:
      up: {text: Up, key: [up, w]}
      down: {text: Down, key: [down, s]}
      left: {text: Left, key: [left, a]}
      right: {text: Right, key: [right, d]}
      undo: {text: Undo, key: [u, backspace]}
      restart: {text: Restart, key: r}
      next: {text: Go on, key: [enter, space]}
    pictures:
      floor: art/floor.png
      wall: art/wall.png
      rice: art/rice.png
      mat: art/mat.png
      jar: art/jar.png
      jar_snug: art/jar_snug.png
      jar_stuck: art/jar_stuck.png
      you: art/you.png
    texts:
      status: Room ${room} of ${rooms}. <if loose == 0>Every jar is snug!<else>${loose} still in the cold.</if>
      plan: A1 is the top left. The floor is ${floor}.
      around: You are at ${you}. Up ${up}, down ${down}, left ${left}, right ${right}.
      jars: Jars at ${jars}. Mats at ${mats}.<if wedged> A jar is stuck in a corner.</if>
      floor: floor
      wall: wall
      rice: sack
      mat: mat
      jar: jar
      win: Ten jars, all tucked in
      lose: The frost gets in

events:
  yard:
    background: night
    steps:
      - |
        Two hundred cabbages, salted, rinsed and rubbed red. The aunts are all asleep, still smelling of garlic.
        You had one job: to stand the jars on their straw. You remember it at midnight.
      - show: eop
        at: right
      - |
        eop: Don't scream. I am the eop, the snake who keeps this family's luck. I live behind the rice.
        eop: Frost is coming over the ridge, and a jar on bare earth will crack by cockcrow.
        eop (glad): I would move them myself, but you see how I am placed for arms.
      - goto: storehouse

  storehouse:
    background: night
    steps:
      - play: cellar
        with: {opponent: eop}
        during:
          - aside: true
            then:
              - eop: Onto the straw with them. Push with your hip, as your grandmother does.
          - if: game.room == 2
            aside: true
            then:
              - eop: Radish water kimchi. It sloshes, and it holds a grudge.
          - if: game.room == 3
            aside: true
            then:
              - eop: Your aunt's. She hides oysters in it and thinks nobody knows.
          - if: game.room == 4
            aside: true
            then:
              - eop: The last room. Do hurry. I can't feel my tail, and I am mostly tail.
          - after: move
            if: game.loose == 0
            repeat: true
            aside: true
            then:
              - eop (glad): <cycle>Snug as eggs.|Listen. They're bubbling.|Not a drop spilt!|Ten! Oh, well done.</cycle>
          # `wedged` stays true for many moves, so `warned` keeps her to one remark for each mishap.
          - after: move
            if: game.wedged and not warned
            repeat: true
            aside: true
            then:
              - set: warned = true
              - eop (wince): <cycle>Aigo, the corner!|That one has moved in for good.</cycle> Undo it, child.
          - after: move
            if: warned and not game.wedged
            repeat: true
            aside: true
            then:
              - set: warned = false
              - eop: There. I saw nothing.
          # The puzzle cannot be lost, so a player who is long stuck is offered a way out.
          - after: move
            if: game.turn % 200 == 0 and game.loose > 0
            repeat: true
            then:
              - eop: You are yawning, child. There is no shame in bed.
              - choice:
                  - Keep pushing
                  - {text: Leave the jars to the frost, goto: cracked}
        actions:
          - id: hint
            text: Ask for a hint
            then:
              - eop: Stand on the side away from the mat, and lean. To turn a jar, walk round it.
                if: game.room == 1
              - eop: Two in a row won't budge. Shove one up out of the way, and fill the far mat first.
                if: game.room == 2
              - eop: A jar on a mat is not nailed there. Slide one left, past the mats, and bring it back later.
                if: game.room == 3
              - eop: Send a jar to the top mat, go round the sack, and push it down from above. Fill that mat last.
                if: game.room == 4
        lose:
          - goto: cracked
      - goto: tucked_in

  tucked_in:
    background: night
    steps:
      - show: eop
        at: right
      - |
        The frost comes over the wall, tries every lid, and finds nothing to do.
        eop: Ten jars. And not one mat left over for... well. Never mind. I have been cold... before...
      - choice:
          - text: Tuck your padded jacket round her
            goto: jacket
          - text: Carry her in to the warm floor
            goto: indoors

  jacket:
    background: morning
    steps:
      - |
        You sneeze until New Year. The kimchi is the best in three villages, and the rice never seems to run low.
        In spring you find your jacket on the step, neatly folded. You never do work out how.
      - end: luck

  indoors:
    background: morning
    steps:
      - At dawn Grandmother lifts the quilt, looks for a long moment, and sets out one more bowl.
      - show: eop
        at: right
      - eop (glad): Ninety years behind the rice, and nobody told me that the floor was heated.
      - end: lodger

  cracked:
    background: morning
    steps:
      - Toward dawn, something in the storehouse goes <i>tink</i>. By breakfast the whole yard smells of garlic.
      - show: eop
        at: right
      - eop (wince): Kimchi stew, kimchi pancakes, kimchi dumplings. Call the neighbours. We'll say it was a feast.
      - end: feast

endings:
  luck: The Luck of the House
  lodger: The Lodger
  feast: A Feast, Apparently

playthroughs:
  every_room:
    moves: [
      see: Room 1 of 4, choose: right, choose: right, choose: down, choose: right, choose: left, choose: up,
      choose: right, choose: right, choose: down, see: Every jar is snug, choose: next,

      see: Room 2 of 4, choose: up, choose: left, choose: up, choose: right, choose: down, choose: right,
      choose: right, choose: right, choose: right, choose: up, choose: up, choose: left, choose: left, choose: left,
      choose: down, choose: left, choose: down, choose: right, choose: right, choose: right, see: Every jar is snug,
      choose: next,

      see: Room 3 of 4, choose: down, choose: right, choose: down, choose: down, choose: right, choose: right,
      choose: up, choose: up, choose: left, choose: left, choose: down, choose: left, choose: left, choose: down,
      choose: right, choose: down, choose: right, choose: up, choose: left, choose: left, choose: left, choose: left,
      choose: up, choose: right, choose: up, choose: up, choose: right, choose: right, choose: down,
      see: Every jar is snug, choose: next,

      see: Room 4 of 4, choose: right, choose: left, choose: up, choose: up, choose: right, choose: right,
      choose: right, choose: down, choose: right, choose: right, choose: right, choose: up, choose: up, choose: left,
      choose: left, choose: down, choose: up, choose: right, choose: right, choose: down, choose: down, choose: left,
      choose: left, choose: right, choose: down, choose: down, choose: left, choose: up, choose: down, choose: left,
      choose: left, choose: up, choose: up, choose: down, choose: left, choose: left, choose: up, choose: up,
      choose: right, choose: right, choose: right, see: Every jar is snug, choose: next,

      choose: Tuck
      ]
    ending: luck
  soft_hearted:
    moves: [outcome: win, choose: Carry]
    ending: lodger
  wedges_a_jar:
    moves: [
      choose: right, choose: right, see: You are at D4, choose: restart, see: You are at B4,
      choose: right, choose: right, choose: right, choose: right, choose: right, see: Aigo, see: stuck in a corner,
      choose: undo, see: I saw nothing, choose: hint, see: lean, choose: give_up
      ]
    ending: feast
