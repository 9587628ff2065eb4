// A flame sinks by one in each tick, and rises by two when fanned. The score is the ticks that it spends in the blue band.

const TICKS = 9;
const LOWEST = 5;
const HIGHEST = 7;
const PAPER = 10;  // the height at which it scorches, and the game is lost
const FOOT = 11;   // the row of the top of the candle

fn start(settings) { #{ height: 6, now: 0, steady: 0 } }

fn moves(game) { ["fan"] }

fn apply(game, action) {
    game.height = min(PAPER, game.height + 2);
    game
}

fn tick(game) {
    if game.height == PAPER { return game; }
    game.now += 1;
    game.height = max(1, game.height - 1);
    if mood(game) == "right" { game.steady += 1; }
    game
}

fn mood(game) {
    if game.height < LOWEST { "low" } else if game.height > HIGHEST { "high" } else { "right" }
}

fn score(game) { game.steady }

fn outcome(game) {
    if game.height == PAPER { "lose" } else if game.now < TICKS { "" } else if game.steady >= 3 { "win" } else { "lose" }
}

fn describe(game) { [text("height", game), text(mood(game))] }

fn draw(game, canvas) {
    canvas.fill(0, 0, 42, 13, "#17214a");
    canvas.picture(0, -1, 26, 16, mood(game));
    canvas.fill(28, FOOT - HIGHEST, 12, HIGHEST - LOWEST + 1, "#35539a");
    for row in 0..game.height {
        let half = min(3, game.height - row);
        canvas.fill(34 - half, FOOT - 1 - row, half * 2, 1, "#f0802d");
        if half == 3 { canvas.fill(33, FOOT - 1 - row, 2, 1, "#ffe09a"); }
    }
    canvas.fill(31, FOOT, 6, 2, "#f8e4b0");
    canvas.fill(28, 0, 12 * (TICKS - game.now) / TICKS, 1, "#7f9fb0");
    canvas.fill(0, 13, 42, 1, "#0d1226");
    canvas.center(0, 13, 42, text(mood(game)), "#ffc473");
    canvas.button(0, 0, 42, 13, "fan");
}
