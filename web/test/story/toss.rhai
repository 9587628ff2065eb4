fn start(settings) { #{ luck: 0, tosses: 0 } }
fn moves(game) { ["toss"] }
fn apply(game, action) { #{ luck: game.luck + random(1, 1000), tosses: game.tosses + 1 } }
fn outcome(game) { if game.tosses == 3 { "win" } else { "" } }
fn describe(game) { text("tally", game) }
