# A game of a few seconds for each member of the party. The skills that play them are in ../skills.yaml.

games:
  train:
    title: The 8:14
    script: games/train.rhai
    rules: There is one gap in the carriage. Shove as it passes the doors.
    pace: 5
    size: [42, 10]
    picture_rows: 9
    moves:
      shove: {text: Shove, key: [space, enter]}
    texts:
      coming: The gap is ${backs} from the doors.
      now: The gap is at the doors!
      going: The gap is just past the doors.
      seat: You get a seat.
      squeezed: You are on, but for your bag.
      missed: You wait for the next one.
    pictures:
      back: art/games/commuter.png

  flame:
    title: Fan the Flame
    script: games/flame.rhai
    rules: Fan Chorong's flame until its tip is in the blue, and keep it there. Mind the paper.
    pace: 3
    size: [42, 14]
    picture_rows: 13
    moves:
      fan: {text: Fan, key: [space, enter]}
    texts:
      height: The flame is at ${height}, and sinking. Keep it from 5 to 7.
      low: '"A bit more!"'
      right: '"Ooh. There."'
      high: '"Paper! I''m paper!"'
    pictures:
      low: art/chorong.png
      right: art/chorong_glad.png
      high: art/chorong_worried.png

  statements:
    title: Taking a Statement
    script: games/statements.rhai
    rules: The head goes only for a lie. Of three things that you could say, pick the false one.
    pace: 1
    size: [44, 5]
    picture_rows: 1
    moves:
      first: Say the first
      second: Say the second
      third: Say the third
    texts:
      true_1: The last bus left at 11:52.
      true_2: My name is in three pieces.
      true_3: This is not my belt.
      true_4: Haetae eats fire.
      true_5: This hill has a car park.
      true_6: There are no refunds.
      true_7: I could do with a lie-down.
      true_8: The fox bought the middle.
      false_1: I am fine.
      false_2: My name is Kim.
      false_3: The notice has five rules.
      false_4: Haetae comes up to my waist.
      false_5: My phone is fully charged.
      false_6: The candle has ten marks.
      false_7: The serpent bought the end.
      false_8: I rang my mother on Sunday.
      win: The head goes. You step aside.
      lose: The head stays where it is.
