# yaml-language-server: $schema=./madang.schema.json
#
# The line above gives you completion and hover help in editors that know YAML.
#   madang play . --watch    play, and see each edit as soon as you save
#   madang check .           find what is broken before a player does
#   madang test .            run the playthroughs at the bottom of this file

story:
  id: my-story # Names the folder for saves. Keep it once people have played.
  title: The Lighthouse
  start: shore
  cover: rock

# What the story remembers: whole numbers, true or false, and text.
vars:
  name: Stranger
  polite: false
  daylight: 3

# Names for what you would otherwise work out again and again.
define:
  late: daylight < 3

# Gauges in the top row.
meters:
  sun: {title: Daylight, value: daylight, max: 3}

characters:
  keeper:
    name: The Keeper
    color: orange

# Places. Art can also be a .png, .txt or .ans file: `art: pictures/rock.png`.
backgrounds:
  rock:
    title: Gull Rock
    art:
      color: "#c9d1f0"
      palette: {"~": "#4c8fe0", "*": gold, ".": "#8a90b8", "=": gold, "#": "#ff7b6b", "%": "#7d8099"}
      # `|2` keeps the spaces at the start of each row.
      text: |2
           .            .       /\          .
                  .            /__\     .         .
          = = = = = = = = = =  |**|  = = = = = = =
              .               _|__|_        .
                        .      |##|
           .                   |  |    .
                               |##|
                              /    \
                         %%%%%| [] |%%%%
        ~~ ~~~~ ~~~~~ ~%%%%%%%%%%%%%%%%%%%%~~~ ~~~~
          ~~~  ~~~~ ~~~~ ~~~%%%%%%%%%%~~~~ ~~~~~ ~
        ~~ ~~~~  ~~~ ~~~~~ ~~~~ ~~~ ~~~~~ ~~~  ~~~~

# What happens. Each event is a list of steps, and ends with a `goto` or an `end`.
events:
  shore:
    background: rock
    steps:
      # Under `|`, each line is shown exactly as you type it.
      # A line that starts with a character's id and a colon is dialogue.
      - |
        Your boat has been sinking, politely, since noon.
        keeper: Visitors! And me with only one cup.
      - ask: name
        prompt: What do you tell her your name is?
      - choice:
          - text: Offer to drink from the teapot
            then:
              - set: polite = true
              - set: daylight -= 1
          - text: Take the cup
      - goto: tea

  tea:
    - |
      keeper: Well, ${name}. I play for the <yellow>spare boat</yellow>.
      She draws a grid in the sugar<if late>, by the last of the sun</if>.
    # A game is one more step, and its outcome steers the story.
    - play: tictactoe
      with: {opponent: keeper, level: easy}
      win:
        - end: home
    - if: polite
      then:
        - keeper: Oh, take it anyway. You left me the cup.
        - end: home
    - keeper: The lamp wants polishing. You start tomorrow.
    - end: stay

endings:
  home: Home by Dark
  stay: {title: The New Assistant, hint: Take the cup and lose the game.}

# A player can type this at any time.
cheats:
  gull:
    code: squawk
    then:
      # Text can vary: this goes round, one part each time.
      - A gull lands, looks at you, and <cycle>thinks better of it|steals a biscuit</cycle>.

# Your own tests.
playthroughs:
  good_manners:
    moves:
      - answer: Robin
      - choose: Offer
      - see: Well, Robin.
      - outcome: lose
    ending: home
