// A gap in a crowd slides past the doors of a train. The score is 2 for a shove on the beat, and 1 for one beat off.

const DOORS = 17;  // the column at which they open

fn start(settings) { #{ backs: random(5, 7), points: 0, over: false } }

fn moves(game) { ["shove"] }

fn apply(game, action) {
    game.points = max(0, 2 - abs(game.backs));
    game.over = true;
    game
}

fn tick(game) {
    if game.over { return game; }
    game.backs -= 1;
    game.over = game.backs < -1;
    game
}

fn score(game) { game.points }

fn outcome(game) {
    if !game.over { "" } else if game.points > 0 { "win" } else { "lose" }
}

fn describe(game) {
    if game.over { return text(["missed", "squeezed", "seat"][game.points]); }
    if game.backs > 0 { text("coming", game) } else if game.backs == 0 { text("now") } else { text("going") }
}

fn draw(game, canvas) {
    canvas.fill(0, 0, 42, 9, "#8890b0");
    canvas.fill(0, 1, 42, 7, "#ffe09a");
    for place in -5..4 {
        if place != 0 { canvas.picture(DOORS + game.backs * 3 + place * 8, 2, 8, 6, "back"); }
    }
    let frame = if game.backs == 0 { "#7cb860" } else { "#d8403c" };
    canvas.fill(0, 6, DOORS - 1, 2, "#2f8068");
    canvas.fill(DOORS + 9, 6, 16, 2, "#2f8068");
    canvas.fill(DOORS - 2, 0, 12, 1, frame);
    canvas.fill(DOORS - 2, 0, 2, 9, frame);
    canvas.fill(DOORS + 8, 0, 2, 9, frame);
    if game.over { canvas.center(0, 9, 42, describe(game), "#ffd479"); }
    canvas.button(0, 0, 42, 9, "shove");
}
