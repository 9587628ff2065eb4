// A handbell swings from side to side, and the player rings it at the top of each swing.
//
// The score runs from 0 to 100: a stroke counts in full at the top, and half when it is one beat off. From 50 on it is a win.

const SWING = 4;  // the ticks from one side to the other

fn start(settings) {
    // `due` is the tick at which the bell is next at the top, and `judged` that of the last verdict.
    #{ strokes: max(1, settings.strokes), rung: 0, now: 0, due: SWING, points: 0, verdict: "", judged: 0 }
}

fn moves(game) {
    ["ring"]
}

fn finish_stroke(game, verdict) {
    game.verdict = verdict;
    game.judged = game.now;
    game.rung += 1;
    game.due += SWING;
    game
}

// Ringing always uses up the next stroke, so hammering the key gains nothing.
fn apply(game, action) {
    let off = abs(game.due - game.now);
    game.points += max(2 - off, 0);
    if off <= 1 { sound("stroke"); }
    finish_stroke(game, if off == 0 { "clean" } else if off == 1 { "near" } else { "early" })
}

fn tick(game) {
    game.now += 1;
    if game.now > game.due + 1 { finish_stroke(game, "late") } else { game }
}

fn score(game) {
    game.points * 50 / game.strokes
}

fn outcome(game) {
    if game.rung < game.strokes { "" } else if score(game) >= 50 { "win" } else { "lose" }
}

fn describe(game) {
    let lines = if game.verdict != "" && game.now - game.judged <= 1 { [text(game.verdict)] } else { [] };
    if game.rung < game.strokes {
        let beats = game.due - game.now;
        lines.push(if beats > 0 { text("rising", #{ beats: beats }) } else if beats == 0 { text("top") } else { text("falling") });
    }
    lines
}

fn draw(game, canvas) {
    canvas.picture(0, 0, 36, 9, "wall");
    // The bell hangs still at first, so that the player is not tempted to ring before it swings.
    let frame = SWING - abs(max(game.now, SWING / 2) % (2 * SWING) - SWING);
    canvas.picture(3, 0, 30, 9, `swing_${frame}`);

    // A post lights on the side where the next stroke is due.
    let side = if game.due / SWING % 2 == 1 { 34 } else { 0 };
    canvas.fill(side, 1, 2, 5, if game.now == game.due { "#fff0a0" } else { "#b88838" });

    canvas.fill(0, 9, 36, 1, "#0c2024");
    if game.verdict != "" {
        canvas.center(0, 9, 36, text(game.verdict), if game.verdict == "clean" { "#ffe468" } else { "#c8d8d0" });
    }
    canvas.button(0, 0, 36, 9, "ring");
}
