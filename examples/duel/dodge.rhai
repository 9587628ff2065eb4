// A box to dodge in. Waves fall down five lanes, and each leaves a gap that can be reached from the last.
//
// The score is the number of waves dodged. It is a win if none has hit.

const LANES = 5;
const LANE_COLUMNS = 6;
const FLOOR = 8;         // the row on which the player stands
const WAVE_TICKS = 3;    // the time from one wave to the next

fn start(settings) {
    // Each wave has the tick at which it lands, and the first of its two clear lanes.
    let waves = [];
    let gap = 2;
    for wave in 0..max(1, min(settings.drops, 12)) {
        let nearby = [gap - 2, gap - 1, gap + 1, gap + 2].filter(|lane| lane >= 1 && lane < LANES);
        gap = nearby[random(0, nearby.len() - 1)];
        waves.push(#{ lands: FLOOR - 1 + wave * WAVE_TICKS, gap: gap });
    }
    #{ waves: waves, now: 0, lane: 3, dodged: 0, hits: 0, is_hurt: false }
}

fn moves(game) {
    let legal = [];
    if game.lane > 1 { legal.push("left"); }
    if game.lane < LANES { legal.push("right"); }
    legal
}

fn apply(game, action) {
    game.lane += if action == "left" { -1 } else { 1 };
    game
}

fn is_clear(wave, lane) {
    lane == wave.gap || lane == wave.gap + 1
}

fn tick(game) {
    game.now += 1;
    game.is_hurt = false;
    if !game.waves.is_empty() && game.waves[0].lands == game.now {
        let wave = game.waves.shift();
        game.is_hurt = !is_clear(wave, game.lane);
        if game.is_hurt { game.hits += 1; } else { game.dodged += 1; }
    }
    game
}

fn score(game) {
    game.dodged
}

fn outcome(game) {
    if !game.waves.is_empty() { "" } else if game.hits == 0 { "win" } else { "lose" }
}

fn describe(game) {
    let lines = if game.is_hurt { [text("hit")] } else { [] };
    if !game.waves.is_empty() {
        let wave = game.waves[0];
        let values = #{ lane: game.lane, first: wave.gap, second: wave.gap + 1, beats: wave.lands - game.now };
        lines.push(text(if is_clear(wave, game.lane) { "safe" } else { "coming" }, values));
    }
    lines
}

fn column_of(lane) {
    2 + (lane - 1) * LANE_COLUMNS
}

fn draw(game, canvas) {
    canvas.fill(0, 0, 34, 10, if game.is_hurt { "#c0392b" } else { "#d8d4e8" });
    canvas.fill(2, 0, 30, 9, "#14121f");
    for wave in game.waves {
        let row = FLOOR - (wave.lands - game.now);
        for lane in 1..=LANES {
            if row >= 0 && !is_clear(wave, lane) {
                canvas.fill(column_of(lane) + 1, row, LANE_COLUMNS - 2, 1, "#8fc7ff");
            }
        }
    }
    canvas.fill(column_of(game.lane) + 2, FLOOR, 2, 1, if game.is_hurt { "white" } else { "#ff5a6e" });
    canvas.button(0, 0, 17, 10, "left");
    canvas.button(17, 0, 17, 10, "right");
}
