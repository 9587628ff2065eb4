// Fishing with one key. The game goes round these phases, and `timer` counts the ticks left in each:
//
//   ready -> still <-> nibble     a tap here scares the fish off
//            still -> bite        a tap here hooks it
//   tired -> turn -> run -> tired the fight: taps reel in, except during a run
//   caught or lost -> ready

// bowls: the soup it makes. bite: ticks to strike in. reel: cells won by a tap. pull: tension added by a tap.
const FISH = #{
    crucian: #{ bowls: 1, bite: 6, reel: 2, pull: 9 },
    perch: #{ bowls: 2, bite: 4, reel: 2, pull: 13 },
    catfish: #{ bowls: 3, bite: 5, reel: 1, pull: 10 },
    carp: #{ bowls: 9, bite: 4, reel: 1, pull: 14 },
};
const CAST = 18;   // cells from the boat to the float
const REEDS = 28;  // a fish that gets this far is gone
const SNAP = 100;  // the tension that breaks the line
const EASE = 6;    // the tension that each tick takes off
const WARNING = 4; // ticks between a fish's turn and its run: long enough for a hand to stop tapping

// ---- Rules ----

fn start(settings) {
    #{
        goal: settings.goal, day: settings.daylight, light: settings.daylight, bowls: 0,
        phase: "ready", timer: 0, fish: "crucian", distance: 0, tension: 0, slip: "",
    }
}

fn fighting(game) { game.phase in ["tired", "turn", "run"] }

// The moves share a key, as only one is ever legal. After a catch or a loss there is none for a moment,
// so that a player who is still tapping does not cast by accident.
fn moves(game) {
    switch game.phase {
        "ready" => ["cast"],
        "still" | "nibble" | "bite" => ["strike"],
        "tired" | "turn" | "run" => ["reel"],
        _ => [],
    }
}

fn apply(game, action) {
    switch action {
        "cast" => cast(game),
        "strike" => if game.phase == "bite" { rest(game) } else { lose(game, "early") },
        "reel" => reel(game),
    }
}

fn enter(game, phase, ticks) {
    game.phase = phase;
    game.timer = ticks;
    game
}

fn rest(game) { enter(game, "tired", random(7, 10)) }

fn lose(game, slip) {
    game.slip = slip;
    game.tension = 0;
    enter(game, "lost", 6)
}

// The first fish is the easiest, and the golden carp comes only when the pot is full.
fn next_fish(game) {
    if game.bowls == 0 { return "crucian"; }
    if game.bowls >= game.goal { return "carp"; }
    ["crucian", "perch", "perch", "catfish", "catfish"][random(0, 4)]
}

fn cast(game) {
    game.fish = next_fish(game);
    game.distance = CAST;
    enter(game, "still", random(5, 9))
}

// The tension that a tap would add now.
fn strain(game) {
    let pull = FISH[game.fish].pull;
    if game.phase == "run" { pull * 3 } else { pull }
}

fn reel(game) {
    let fish = FISH[game.fish];
    game.tension += strain(game);
    if game.tension >= SNAP { return lose(game, "snapped"); }
    if game.phase != "run" { game.distance -= fish.reel; }
    if game.distance > 0 { return game; }
    game.bowls += fish.bowls;
    game.tension = 0;
    enter(game, "caught", 8)
}

fn tick(game) {
    game.light -= 1;
    game.timer -= 1;
    game.tension = max(0, game.tension - EASE);
    if game.phase == "run" {
        game.distance += 1;
        if game.distance >= REEDS { return lose(game, "tangled"); }
    }
    if game.timer == 0 { next_phase(game) } else { game }
}

fn next_phase(game) {
    switch game.phase {
        "still" => if random(1, 2) == 1 { enter(game, "nibble", 2) } else { enter(game, "bite", FISH[game.fish].bite) },
        "nibble" => enter(game, "still", random(2, 5)),
        "bite" => lose(game, "late"),
        "tired" => enter(game, "turn", WARNING),
        "turn" => enter(game, "run", random(3, 5)),
        "run" => rest(game),
        _ => enter(game, "ready", 0),
    }
}

fn outcome(game) {
    // The carp gives one chance. Waiting for "ready" leaves time to see how that went.
    if game.fish == "carp" && game.phase == "ready" {
        return if game.distance <= 0 { "legend" } else { "win" };
    }
    // Sunset never takes a fish off the hook, nor the carp from a player who has earned it.
    if game.light <= 0 && game.bowls < game.goal && !fighting(game) { "lose" } else { "" }
}

fn score(game) { game.bowls }

// A good move, which `madang check` and `madang solve` try first.
fn hint(game) {
    switch game.phase {
        "ready" => "cast",
        "bite" => "strike",
        "tired" | "turn" if game.tension + strain(game) < SNAP => "reel",
        _ => "wait",
    }
}

// ---- Words ----

// Each phase, slip and fish has a text of the same id.
fn news(game) {
    switch game.phase {
        "lost" => text(game.slip),
        "caught" => text("caught", #{ fish: text(game.fish), bowls: FISH[game.fish].bowls }),
        _ => text(game.phase),
    }
}

fn describe(game) {
    if !fighting(game) { return [news(game), text("tally", game)]; }
    [news(game), text("fight", #{ distance: game.distance, tension: game.tension, snap: SNAP, cost: strain(game) })]
}

// ---- Pictures ----

fn draw(game, canvas) {
    // The sun is the clock. It is drawn before the river, so that it sinks behind the hills.
    let hour = min(5, (game.day - game.light) * 6 / game.day);
    let tint = ["day", "gold", "dusk"][hour / 2];
    canvas.picture(0, 0, 52, 7, "sky_" + tint);
    canvas.picture(34, hour, 6, 3, "sun");
    canvas.picture(0, 0, 52, 20, "river_" + tint);
    canvas.picture(3, 3, 20, 7, if fighting(game) { "angler_bent" } else { "angler" });
    switch game.phase {
        "still" | "nibble" | "bite" => draw_float(game, canvas),
        "tired" | "turn" | "run" => draw_fight(game, canvas),
        "caught" => draw_catch(game, canvas),
        "lost" => canvas.picture(52 - game.timer * 3, 12, 14, 3, "shadow"),
    }
    draw_panel(game, canvas);
    for action in moves(game) { canvas.button(0, 0, 52, 22, action); }
}

fn draw_float(game, canvas) {
    let float = switch game.phase { "still" => "float", "nibble" => "float_dip", "bite" => "splash" };
    // The shadow noses up for a nibble just as for a bite, so only the float tells them apart.
    let gap = if game.phase == "still" { game.timer } else { 0 };
    draw_line(canvas, 5, 32, 9, "#cfe6e6");
    canvas.picture(30, 7, 7, 3, float);
    canvas.picture(33 + gap, 12, 14, 3, "shadow");
}

fn draw_fight(game, canvas) {
    let x = 14 + game.distance;
    let shiver = if game.phase == "turn" { game.timer % 2 } else { 0 };
    let away = game.phase != "tired";
    draw_line(canvas, 6, if away { x + 13 } else { x }, 14, tension_color(game));
    canvas.picture(x + shiver, 12, 20, 5, if away { game.fish + "_away" } else { game.fish });
}

fn draw_catch(game, canvas) {
    canvas.picture(23, 7, 7, 3, "splash");
    canvas.picture(21, max(2, game.timer), 20, 5, game.fish);
}

// A row of dots from the rod's tip, which is in column 21 and row `top`, to the cell x, y.
fn draw_line(canvas, top, x, y, color) {
    for step in 1..=16 {
        canvas.text(21 + (x - 21) * step / 16, top + (y - top) * step / 16, "·", color);
    }
}

fn tension_color(game) {
    if game.tension > 70 { "#ff5a48" } else if game.tension > 40 { "#ffc830" } else { "#8fe0a0" }
}

fn draw_panel(game, canvas) {
    // A traffic light behind the words, as nobody has time to read in a fight.
    let color = switch game.phase {
        "bite" | "tired" => "#2c7a48",
        "turn" => "#94640c",
        "run" => "#a82c2c",
        _ => "#0e283e",
    };
    canvas.fill(0, 20, 52, 1, color);
    canvas.center(0, 20, 52, news(game), "#fff6e0");
    canvas.fill(0, 21, 52, 1, "#0a1a2a");
    canvas.text(1, 21, text("line"), "#9cb8c8");
    canvas.fill(8, 21, 25, 1, "#24384c");
    canvas.fill(8, 21, game.tension * 25 / SNAP, 1, tension_color(game));
    canvas.center(33, 21, 19, text("pot", game), "#ffd88c");
}
