// Rows of three shoes come down, and only the slipper never lands. The score is the rows that have been dodged.

const ROWS = 4;
const BEATS = 4;  // from one row to the next

fn start(settings) {
    // The first row is slower, to let the player look at it.
    #{ lane: 1, slipper: 2 * random(0, 1), beats: BEATS + 2, done: 0, dodged: 0, last: "" }
}

fn moves(game) { ["left", "right"] }

fn apply(game, action) {
    game.lane = if action == "left" { max(0, game.lane - 1) } else { min(2, game.lane + 1) };
    game
}

fn tick(game) {
    game.beats -= 1;
    if game.beats < BEATS - 1 { game.last = ""; }
    if game.beats > 0 { return game; }
    game.last = if game.lane == game.slipper { "spared" } else { "trodden" };
    if game.lane == game.slipper { game.dodged += 1; }
    game.done += 1;
    if game.done < ROWS {
        game.slipper = (game.slipper + random(1, 2)) % 3;
        game.beats = BEATS;
    }
    game
}

fn score(game) { game.dodged }

fn outcome(game) {
    if game.done < ROWS { "" } else if game.dodged == ROWS { "win" } else { "lose" }
}

fn shoe(game, lane) { ["slipper", "boot", "clog"][(lane - game.slipper + 3) % 3] }

fn describe(game) {
    if game.done == ROWS { return text(game.last); }
    let lines = if game.beats == BEATS && game.last != "" { [text(game.last)] } else { [] };
    lines.push(text("row", #{ a: text(shoe(game, 0)), b: text(shoe(game, 1)), c: text(shoe(game, 2)) }));
    lines.push(text("under", #{ shoe: text(shoe(game, game.lane)), beats: game.beats }));
    lines
}

fn draw(game, canvas) {
    canvas.fill(0, 0, 36, 13, if game.last == "trodden" && game.beats == BEATS { "#962a3c" } else { "#16303c" });
    canvas.fill(0, 12, 36, 1, "#54496e");
    canvas.picture(game.lane * 12 + 1, 9, 10, 3, "you");
    for lane in 0..3 {
        let drop = max(2, 8 - game.beats * 3 / 2);
        let top = if lane == game.slipper { min(drop - 1, 3) } else { drop };
        canvas.fill(lane * 12 + 4, 0, 2, top, "#d8403c");
        canvas.picture(lane * 12 + 1, top, 10, 4, shoe(game, lane));
        if lane != game.slipper { canvas.fill(lane * 12 + 2, 12, 8, 1, "#0d1226"); }
    }
    canvas.fill(0, 0, 36, 1, "#962a3c");
    if game.last != "" { canvas.center(0, 13, 36, text(game.last), "#e6a0f0"); }
    canvas.button(0, 0, 18, 13, "left");
    canvas.button(18, 0, 18, 13, "right");
}
