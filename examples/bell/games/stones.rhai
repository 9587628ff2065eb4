// Stones fall down five lanes. Each fall leaves a gap two lanes wide, which can be reached from the last.
//
// The score is the number of falls dodged. It is a win if none has hit.

const LANES = 5;
const LANE_COLUMNS = 8;
const FLOOR = 8;       // the row of the umbrella
const FALL_TICKS = 4;  // the time from one fall to the next

fn start(settings) {
    // Each fall has the tick at which it lands, and the first of its two clear lanes.
    let falls = [];
    let gap = 2;
    for fall in 0..max(1, min(settings.falls, 20)) {
        let nearby = [gap - 2, gap - 1, gap + 1, gap + 2].filter(|lane| lane >= 0 && lane < LANES - 1);
        // The first gap is at one side, so that standing still is never enough.
        let choices = if fall == 0 { [0, LANES - 2] } else { nearby };
        gap = choices[random(0, choices.len() - 1)];
        falls.push(#{ lands: (fall + 1) * FALL_TICKS, gap: gap });
    }
    #{ falls: falls, now: 0, lane: 2, dodged: 0, hits: 0, is_hurt: false }
}

fn moves(game) {
    let legal = [];
    if game.lane > 0 { legal.push("left"); }
    if game.lane < LANES - 1 { legal.push("right"); }
    legal
}

fn apply(game, action) {
    game.lane += if action == "left" { -1 } else { 1 };
    game
}

fn is_clear(fall, lane) {
    lane == fall.gap || lane == fall.gap + 1
}

fn tick(game) {
    game.now += 1;
    game.is_hurt = false;
    if !game.falls.is_empty() && game.falls[0].lands == game.now {
        game.is_hurt = !is_clear(game.falls.shift(), game.lane);
        if game.is_hurt { game.hits += 1; } else { game.dodged += 1; }
    }
    game
}

fn score(game) {
    game.dodged
}

fn outcome(game) {
    if !game.falls.is_empty() { "" } else if game.hits == 0 { "win" } else { "lose" }
}

fn describe(game) {
    let lines = if game.is_hurt { [text("hit")] } else { [] };
    if !game.falls.is_empty() {
        let fall = game.falls[0];
        let beats = fall.lands - game.now;
        lines.push(if is_clear(fall, game.lane) {
            text("safe", #{ beats: beats })
        } else if game.lane < fall.gap {
            text("go_right", #{ beats: beats, steps: fall.gap - game.lane })
        } else {
            text("go_left", #{ beats: beats, steps: game.lane - fall.gap - 1 })
        });
    }
    lines
}

fn draw(game, canvas) {
    canvas.picture(0, 0, 40, 10, "wall");
    if game.is_hurt {
        canvas.fill(0, FLOOR, 40, 2, "#e8c060");
    }
    for fall in game.falls {
        let row = FLOOR - 2 * (fall.lands - game.now);
        for lane in 0..LANES {
            if row >= 0 && !is_clear(fall, lane) {
                canvas.picture(lane * LANE_COLUMNS + 1, row, 6, 2, "stone");
            }
        }
    }
    canvas.picture(game.lane * LANE_COLUMNS, FLOOR, LANE_COLUMNS, 2, "umbrella");
    canvas.button(0, 0, 20, 10, "left");
    canvas.button(20, 0, 20, 10, "right");
}
