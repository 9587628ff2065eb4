// Dalgona: free the five points of a sugar star. Its words and pictures are in dalgona.yaml.

const POINTS = 5;
const SUGAR = [1, 3, 2, 1, 2]; // scratches before each point can be snapped; the star is turned at random
const DEPTH = 4;   // scratches that free a point with no snap
const WARMTH = 15; // moves before the sugar sets
const BOLD = 3;    // once this many points are free, the snail stops hiding

fn start(settings) {
    #{
        freed: 0, cracks: 0, licks: 0, warmth: WARMTH, last: "begin",
        scratches: 0, turned: random(0, 4), hiding: true, bold: false,
    }
}

fn thin(game) { game.scratches >= SUGAR[(game.freed + game.turned) % POINTS] }

fn moves(game) { ["needle", "snap", "lick"] }

fn free(game, how) {
    game.last = how;
    game.freed += 1;
    game.scratches = 0;
    game
}

fn apply(game, action) {
    game.warmth -= 1;
    if action == "needle" {
        game.scratches += 1;
        game.last = "scratched";
        if game.scratches == DEPTH { game = free(game, "worn"); }
    } else if action == "snap" && thin(game) {
        game = free(game, "snapped");
    } else if action == "snap" {
        game.cracks += 1;
        game.last = "cracked";
    } else if game.hiding {
        game.licks += 1;
        game = free(game, "licked");
    } else {
        game.last = "caught";
    }
    // Someone who has only been licking has not been looking at her.
    game.bold = game.freed >= BOLD && game.licks == 0;
    game.hiding = !thin(game) && !game.bold && game.freed < POINTS;
    game
}

fn outcome(game) {
    if game.freed == POINTS {
        "win"
    } else if game.cracks == 2 || game.warmth == 0 || game.last == "caught" {
        "lose"
    } else {
        ""
    }
}

fn score(game) { game.freed }

fn tap(game) { text(if thin(game) { "thin" } else { "thick" }) }

fn describe(game) {
    if outcome(game) != "" { return text(game.last); }
    [text(game.last), text("tally", game), tap(game), text(if game.hiding { "hiding" } else { "watching" })]
}

fn draw(game, canvas) {
    canvas.fill(0, 0, 54, 16, "#4a2430");
    canvas.picture(2, 0, 32, 16, "star");
    for point in game.freed..POINTS {
        canvas.picture(2, 0, 32, 16, (if point == game.freed { "lit_" } else { "rim_" }) + (point + 1));
    }
    if game.cracks > 0 { canvas.picture(2, 0, 32, 16, "crack"); }

    canvas.text(37, 3, text("points") + " " + game.freed + "/" + POINTS, "#ffe09a");
    canvas.text(37, 6, text("warmth") + " " + game.warmth, "#f8e4b0");
    canvas.fill(37, 7, WARMTH, 1, "#2a1c38");
    if game.warmth > 0 { canvas.fill(37, 7, game.warmth, 1, "#f0802d"); }
    canvas.text(37, 10, text("cracks") + " " + game.cracks + "/2", if game.cracks > 0 { "#ff9a85" } else { "#f8e4b0" });

    canvas.fill(0, 16, 54, 6, "#17214a");
    canvas.center(0, 17, 54, text(game.last), "#f2ecdc");
    if outcome(game) == "" { canvas.center(0, 18, 54, tap(game), "#ffd479"); }
    for (action, place) in moves(game) {
        canvas.center(place * 18, 20, 18, text(action + "_key"), "#9db8e8");
        canvas.button(place * 18, 20, 18, 1, action);
    }
}
