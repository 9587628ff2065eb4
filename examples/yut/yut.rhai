// Yut nori. A piece is just the number of its station: 1 to 20 run round the edge, and 21 to 29 cross the middle.
const WAITING = 0;
const HOME = 30;

// A piece follows the first road that its station is on. So it turns in at 5, 10 or 23 only if it has stopped there.
const ROADS = [
    [10, 26, 27, 23, 28, 29, 20, 30],
    [5, 21, 22, 23, 24, 25, 15, 16, 17, 18, 19, 20, 30],
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 30],
];

// By steps: what the throw is called, and how often it comes in 16 throws.
const THROWS = ["", "do", "gae", "geol", "yut", "mo"];
const ODDS = [0, 4, 6, 4, 1, 1];

// The moves, in the order of the player's pieces.
const PIECES = ["one", "two", "three", "four"];

// ---- The rules

fn start(settings) {
    let pieces = [];
    pieces.pad(settings.pieces.max(1).min(4), WAITING);
    #{
        you: pieces, foe: pieces, next: "you", sticks: [true, false, true, false], throws: 0, captures: 0,
        // The latest throw and what came of it, for the screen and for the story's `during`.
        who: "", steps: 0, from: WAITING, to: WAITING, did: "",
    }
}

fn moves(game) {
    if game.did == "threw" { choices(game.you).map(|piece| PIECES[piece]) }
    else if game.next == "you" { ["throw"] }
    else { ["watch"] }
}

// Each throw of the opponent's is a move of the player's, so that nothing happens too fast to follow.
fn apply(game, action) {
    if action in PIECES { return advance(game, PIECES.index_of(action)); }
    game = toss(game);
    if action == "watch" { advance(game, best_piece(game)) } else { game }
}

fn outcome(game) {
    if game.you.all(|at| at == HOME) { "win" } else if game.foe.all(|at| at == HOME) { "lose" } else { "" }
}

fn score(game) { game.captures }

// A stick is `true` when its flat side is up. With none up, the throw is mo.
fn toss(game) {
    game.sticks = game.sticks.map(|stick| random(0, 1) == 1);
    let flat = game.sticks.filter(|up| up).len();
    game.steps = if flat == 0 { 5 } else { flat };
    game.throws += 1;
    game.who = game.next;
    game.did = "threw";
    game
}

fn advance(game, piece) {
    let who = game.who;
    let rival = other(who);
    let from = game[who][piece];
    let to = landing(from, game.steps);
    game.from = from;
    game.to = to;
    game.did = result(game, to);
    for rider in riders(game[who], piece) { game[who][rider] = to; }
    if game.did == "capture" {
        game[rival] = game[rival].map(|at| if at == to { WAITING } else { at });
        if who == "you" { game.captures += 1; }
    }
    game.next = if game.did == "capture" || game.steps >= 4 { who } else { rival };
    game
}

// What landing on `to` would do for whoever has just thrown. Each answer is also the id of a text.
fn result(game, to) {
    if to == HOME { "home" }
    else if to in game[other(game.who)] { "capture" }
    else if to in game[game.who] { "join" }
    else if to in [5, 10, 23] { "shortcut" }
    else { "walk" }
}

fn other(who) { if who == "you" { "foe" } else { "you" } }

fn road_ahead(at) {
    let road = ROADS.find(|road| road.contains(at));
    road.extract(road.index_of(at))
}

fn distance(at) { road_ahead(at).len() - 1 }

fn landing(at, steps) { road_ahead(at)[min(steps, distance(at))] }

// Pieces on one station travel together, but those that wait set out one by one.
fn riders(pieces, piece) {
    if pieces[piece] == WAITING { [piece] } else { standing(pieces, pieces[piece]) }
}

fn standing(pieces, station) {
    let found = [];
    for (at, piece) in pieces { if at == station { found.push(piece); } }
    found
}

// Pieces in the same place would make the same move, so only the first of them is offered.
fn choices(pieces) {
    let found = [];
    for (at, piece) in pieces { if at != HOME && pieces.index_of(at) == piece { found.push(piece); } }
    found
}

// ---- The opponent

// About how many throws in 16 would let one of the `hunters` land on this station.
fn danger(station, hunters) {
    if station == WAITING || station == HOME { return 0; }
    let odds = 0;
    for steps in 1..=5 {
        if hunters.some(|at| landing(at, steps) == station) { odds += ODDS[steps]; }
    }
    odds
}

// The steps that a piece here has behind it, less what it stands to lose. Shortcuts score well by themselves.
fn worth(at, hunters) { (distance(WAITING) - distance(at)) * (16 - danger(at, hunters)) }

// He tries each move on a copy of the game, and keeps the one that leaves him furthest ahead.
fn best_piece(game) {
    let best = #{ piece: 0, lead: -9999 };
    for piece in choices(game.foe) {
        let after = advance(game, piece);
        let lead = if after.did == "capture" { 40 } else { 0 }; // another throw is worth two or three steps
        for at in after.foe { lead += worth(at, after.you); }
        for at in after.you { lead -= worth(at, []); }
        if lead > best.lead { best = #{ piece: piece, lead: lead }; }
    }
    best.piece
}

// ---- In words

fn describe(game) {
    if game.did != "threw" {
        return [news(game), text("standings", #{ you: distances(game.you), foe: distances(game.foe) })];
    }
    let lines = [news(game)];
    for piece in choices(game.you) {
        let to = landing(game.you[piece], game.steps);
        let hunters = game.foe.map(|at| if at == to { WAITING } else { at });
        lines.push(text("option", #{
            piece: piece + 1, does: text(result(game, to)), left: distance(to), risky: danger(to, hunters) > 0,
        }));
    }
    lines
}

fn news(game) {
    if game.did == "" { return text("begin"); }
    let name = text(THROWS[game.steps]);
    if game.did == "threw" { return text("threw", #{ name: name }); }
    let moved = text("moved", #{ yours: game.who == "you", name: name, does: text(game.did) });
    if outcome(game) != "" { return moved; }
    moved + " " + text(if game.next == game.who { "again" } else { game.next })
}

fn distances(pieces) {
    pieces.reduce(|list, at| if list == "" { `${distance(at)}` } else { `${list}, ${distance(at)}` }, "")
}

// ---- On screen

// Where each station lies on board.png, by its number. The first and last are the trays beside the board.
const X = [42, 36, 36, 36, 36, 36, 29, 22, 14, 7, 0, 0, 0, 0, 0, 0, 7, 14, 22, 29, 36,
           30, 24, 18, 12, 6, 6, 12, 24, 30, 42];
const Y = [14, 14, 11, 7, 4, 0, 0, 0, 0, 0, 0, 4, 7, 11, 14, 18, 18, 18, 18, 18, 18,
           3, 6, 9, 12, 15, 3, 6, 12, 15, 18];
const NAMES = #{ you: "1234", foe: "ABCD" };
const INK = "#2a1a14";
const PAPER = "#fff3d6";

fn draw(game, canvas) {
    canvas.picture(0, 0, 54, 21, "board");
    canvas.center(42, 13, 11, text("waiting"), PAPER);
    canvas.center(42, 17, 11, text("finished"), PAPER);
    draw_sticks(game, canvas);
    // A pale trace shows where the opponent's piece came from.
    if game.who == "foe" { draw_token(canvas, game.from, "foe", "trace", ""); }
    for who in ["you", "foe"] {
        for at in game[who] { draw_token(canvas, at, who, who, label(game, who, at)); }
    }
    if game.did == "threw" { draw_choices(game, canvas); }
    canvas.center(0, 21, 54, news(game), if game.who == "foe" { "#8fd8ff" } else { "gold" });
}

fn draw_sticks(game, canvas) {
    for (flat, stick) in game.sticks {
        // A little scatter that changes with each throw, so that two alike do not look like one.
        let y = 1 + (stick + game.throws) % 2;
        canvas.picture(42 + stick * 3, y, 2, 7, if flat { "flat" } else { "round" });
    }
    if game.steps > 0 { canvas.center(41, 10, 13, text(THROWS[game.steps]), PAPER); }
    if game.did != "threw" { canvas.button(41, 0, 13, 12, moves(game)[0]); }
}

fn draw_choices(game, canvas) {
    for piece in choices(game.you) {
        let at = game.you[piece];
        canvas.button(X[at], Y[at], 5, 3, PIECES[piece]);
    }
    // Marks go on last: where one covers another piece, a click means the mark.
    for piece in choices(game.you) {
        let to = landing(game.you[piece], game.steps);
        let name = NAMES.you[piece];
        switch result(game, to) {
            "capture" => draw_token(canvas, to, "you", "ring", `${name}x${label(game, "foe", to)}`),
            "join" => draw_token(canvas, to, "you", "ring", `${name}+${label(game, "you", to)}`),
            _ => draw_token(canvas, to, "you", "mark", `>${name}<`),
        }
        canvas.button(X[to], Y[to], 5, 3, PIECES[piece]);
    }
}

fn draw_token(canvas, at, who, picture, words) {
    // Both sides share each tray, with the opponent on the right.
    let x = if who == "foe" && at in [WAITING, HOME] { X[at] + 6 } else { X[at] };
    canvas.picture(x, Y[at], 5, 3, picture);
    canvas.center(x, Y[at] + 1, 5, words, if picture == "mark" { INK } else { PAPER });
}

fn label(game, who, at) { standing(game[who], at).reduce(|names, piece| names + NAMES[who][piece], "") }
