# Each boss's big attack is a game. The skills that play them are in ../foes/.

games:
  feet:
    title: Fifty Left Feet
    script: games/feet.rhai
    rules: She is walking over you, three feet at a time. She does not put her weight on all of them.
    pace: 3
    size: [36, 14]
    picture_rows: 13
    moves:
      left: {text: Left, key: left}
      right: {text: Right, key: right}
    texts:
      boot: a boot
      clog: a clog
      slipper: a slipper held high
      row: "From the left: ${a}, ${b}, ${c}."
      under: You are under ${shoe}. They land in ${beats}.
      spared: It hovers, and passes over.
      trodden: '"Was that somebody?"'
    pictures:
      boot: art/games/boot.png
      clog: art/games/clog.png
      slipper: art/games/slipper.png
      you: art/games/crouch.png

  pounce:
    title: On Three
    script: games/pounce.rhai
    rules: He pounces on three, when he gets round to it. Duck then, and no sooner.
    settings: {prime: false}
    pace: 1
    size: [44, 15]
    picture_rows: 14
    moves:
      duck: {text: Duck, key: [down, space, enter]}
    texts:
      one: '"One."'
      two: '"Two."'
      aside_1: '"Thr...oat''s a bit dry."'
      aside_2: '"Thursday, was it? No, Friday."'
      aside_3: '"Two was longer, in my day."'
      aside_4: '"Threepence, a pounce used to be."'
      aside_5: '"Where was I?"'
      three: '"THREE!"'
      ducked: He sails over, still talking.
      early: He waits for you to come up again.
      late: The sky goes stripy.
    pictures:
      tiger: art/foe_tiger.png
      prime: art/foe_tiger_prime.png
      you: art/games/crouch.png

  grabbing:
    title: Mine!
    script: games/grabbing.rhai
    rules: It is going through your pockets. Hide whatever is iron. Let it have the rest, or it screams.
    pace: 2
    size: [48, 15]
    picture_rows: 14
    moves:
      hide: {text: Hide it, key: left}
      offer: {text: Let it have it, key: right}
    texts:
      keys: Keys
      nail: A nail
      scissors: Scissors
      sock: A sock
      cake: A rice cake
      bell: A brass bell
      reaching: "${thing}. It grabs in ${beats}."
      hidden: '"Where it go?"'
      spat: '"Yucky."'
      eaten: '"Crunchy!" It grows.'
      screamed: '"MINE! WANT IT!"'
    pictures:
      baby: art/foe_bulgasari.png
      keys: art/games/keys.png
      nail: art/games/nail.png
      scissors: art/games/scissors.png
      sock: art/games/sock.png
      cake: art/games/cake.png
      bell: art/games/bell.png
