// A timed strike. Sparks slide towards a ring, and the player strikes as each one is in it.
//
// The score runs from 0 to 100: a spark counts in full in the ring, and half when it is one beat off. From 50 on it is a win.

const RING = 6;          // the column of the ring's middle
const BEAT_COLUMNS = 4;  // how far a spark slides in one tick

fn start(settings) {
    // Each spark is the tick at which it is in the ring.
    let sparks = [];
    let due = random(7, 8);
    for spark in 0..max(1, min(settings.sparks, 8)) {
        sparks.push(due);
        due += random(4, 6);
    }
    #{ sparks: sparks, count: sparks.len(), now: 0, points: 0, verdict: "" }
}

fn moves(game) {
    ["strike"]
}

fn beats_to_go(game) {
    game.sparks[0] - game.now
}

// A strike always uses up the nearest spark, so hammering the key gains nothing.
fn apply(game, action) {
    let off = abs(beats_to_go(game));
    game.verdict = if off == 0 { "perfect" } else if off == 1 { "good" } else { "early" };
    game.points += max(2 - off, 0);
    game.sparks.shift();
    game
}

fn tick(game) {
    game.now += 1;
    if !game.sparks.is_empty() && beats_to_go(game) < -1 {
        game.verdict = "late";
        game.sparks.shift();
    }
    game
}

fn score(game) {
    game.points * 50 / game.count
}

fn outcome(game) {
    if !game.sparks.is_empty() { "" } else if score(game) >= 50 { "win" } else { "lose" }
}

fn describe(game) {
    if game.sparks.is_empty() {
        return text(game.verdict);
    }
    let beats = beats_to_go(game);
    if beats > 0 { text("coming", #{ beats: beats }) } else if beats == 0 { text("now") } else { text("passing") }
}

fn draw(game, canvas) {
    canvas.fill(0, 0, 44, 7, "#1b1830");
    canvas.fill(0, 3, 44, 1, "#3a3560");

    let is_in_ring = !game.sparks.is_empty() && beats_to_go(game) == 0;
    let ring_color = if is_in_ring { "#fff2b0" } else { "#b8863b" };
    canvas.fill(RING - 4, 1, 8, 5, ring_color);
    canvas.fill(RING - 2, 2, 4, 3, "#1b1830");
    for due in game.sparks {
        let column = RING + (due - game.now) * BEAT_COLUMNS;
        canvas.fill(column + 1, 3, 3, 1, "#8a4a2a");
        canvas.fill(column - 1, 2, 2, 3, "#ffb340");
    }

    if game.verdict != "" {
        let has_hit = game.verdict == "perfect" || game.verdict == "good";
        canvas.center(0, 7, 44, text(game.verdict), if has_hit { "yellow" } else { "gray" });
    }
    canvas.button(0, 0, 44, 7, "strike");
}
