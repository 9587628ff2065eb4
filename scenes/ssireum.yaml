# The wrestling match, as a game of the story's own. Its rules are in ssireum.rhai, and ring.yaml plays it.

games:
  ssireum:
    title: Ssireum
    script: ssireum.rhai
    size: [56, 22]
    picture_rows: 17
    rules: >-
      Wrestle a dokkaebi who cannot keep a secret. Each of his throws has one answer, and whoever runs out of footing goes down.
      There is no hurry.
    settings: {footing: 3, woodworm: false, knows_fear: false}
    outcomes: [win, lose, peace]
    moves:
      give_way: {text: Give way, key: left}
      sit_low: {text: Sit low, key: down}
      push: {text: Push, key: right}
      hook: {text: Hook, key: up}
      whisper: {text: Whisper, key: w}
    # Each of these has one row of the canvas, so none is wider than 56 columns.
    texts:
      begin: You take hold. It is like hugging a warm wall.
      charge_1: '"I''m going to CHARGE! Don''t tell anyone!"'
      charge_2: '"A CHARGE! I got this one off a bull!"'
      lift_1: '"Now I LIFT you! Have you had lunch?"'
      lift_2: '"A LIFT! Say hello to the moon!"'
      trip_1: '"Here''s my secret TRIP!"'
      trip_2: '"Don''t look at my foot! It''s TRIPPING!"'
      pestle_1: '"THE PESTLE! I used to do this for a LIVING!"'
      pestle_2: '"PESTLE! Hold still and think of rice!"'
      charge_tell: His head goes down, horns first.
      lift_tell: He squats, and reaches under you.
      trip_tell: He stands on one leg, and sand trickles from the other.
      pestle_tell: Both fists go up. His left leg creaks under him.
      charge_sly: His horns dip.
      lift_sly: His knees bend, and his hands come in low.
      trip_sly: Sand trickles from one heel.
      lie: Behind you, Haetae butts a post.
      charge_held: You hold the door for him. He goes a long way.
      lift_held: You sit, as at a long meeting. He cannot shift you.
      trip_held: You push. He hops, and windmills.
      pestle_held: You hook it. Sawdust comes out of his knee.
      charge_lost: A charge, and you were in the way of it.
      lift_lost: A lift. You see your house. Sit lower.
      trip_lost: A trip. He was on one leg, and you did not push.
      pestle_lost: The Pestle. You are rice cake. Go for the leg.
      whispered: '"Horse blood," you whisper. His knees go.'
      footing: "Footing: yours ${yours}, his ${his}."
      you: You
      him: Dokkaebi
      give_way_key: ← Give way
      sit_low_key: ↓ Sit low
      push_key: → Push
      hook_key: ↑ Hook
      win: Over he goes!
      lose: Flat on the sand
      peace: He lets go
    pictures:
      sand: art/ssireum/sand.png
      charge: art/ssireum/him_charge.png
      lift: art/ssireum/him_lift.png
      trip: art/ssireum/him_trip.png
      pestle: art/ssireum/him_pestle.png
      down: art/ssireum/him_down.png
      grip: art/ssireum/you_grip.png
      give_way: art/ssireum/you_yield.png
      sit_low: art/ssireum/you_sink.png
      push: art/ssireum/you_push.png
      hook: art/ssireum/you_hook.png
      floored: art/ssireum/you_down.png
