// Push every jar onto a mat, room after room. A place on the floor is an array, [x, y].

// # wall   % rice sack   . floor   _ mat   o jar   @ you
// Keep a wall all round each room, so that no step can lead off the grid.
const ROOMS = [
    [
        "#########",
        "###...###",
        "##%....##",
        "#@.o.._.#",
        "#...o..%#",
        "##..._.##",
        "#########",
    ], [
        "#########",
        "###....##",
        "#...%..##",
        "#.oo..__#",
        "##@.%...#",
        "##....###",
        "#########",
    ], [
        "#########",
        "##..@####",
        "##.%oo..#",
        "#..___%.#",
        "#...o...#",
        "####..###",
        "#########",
    ], [
        "#########",
        "#..##...#",
        "#.o.._%.#",
        "#.%.__..#",
        "#@o.#o.##",
        "###....##",
        "#########",
    ],
];
const COLUMNS = "ABCDEFGHI";
const WAYS = ["up", "down", "left", "right"];
const STEPS = #{ up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const UNDOS = 100; // The state has a size limit, so older moves are forgotten.

// ---- The room. Walls and mats never move, so they stay out of the state.

// The name of a tile is also the id of its picture and of its text.
fn tile_name(sign) {
    switch sign { '#' => "wall", '%' => "rice", '_' => "mat", _ => "floor" }
}

fn tile(room, place) { tile_name(ROOMS[room - 1][place[1]][place[0]]) }

fn solid(room, place) { tile(room, place) in ["wall", "rice"] }

fn beside(place, way) { [place[0] + STEPS[way][0], place[1] + STEPS[way][1]] }

fn find_all(room, sign) {
    let places = [];
    for (row, y) in ROOMS[room - 1] {
        for (here, x) in row {
            if here == sign { places.push([x, y]); }
        }
    }
    places
}

// Nobody can get behind a jar in a corner. There are other ways to lose a jar, but those are the player's to spot.
fn cornered(room, jar) {
    tile(room, jar) != "mat"
        && (solid(room, beside(jar, "up")) || solid(room, beside(jar, "down")))
        && (solid(room, beside(jar, "left")) || solid(room, beside(jar, "right")))
}

// ---- The rules

// The story can read `room`, `loose` and `wedged`, as `game.room` and so on.
fn enter(room) {
    recount(#{ room: room, you: find_all(room, '@')[0], jars: find_all(room, 'o'), past: [], over: false })
}

fn recount(game) {
    game.loose = 0;
    game.wedged = false;
    for jar in game.jars {
        if tile(game.room, jar) != "mat" { game.loose += 1; }
        if cornered(game.room, jar) { game.wedged = true; }
    }
    game
}

fn can_walk(game, way) {
    let ahead = beside(game.you, way);
    if ahead in game.jars { ahead = beside(ahead, way); } // Then it is the jar that needs room.
    !solid(game.room, ahead) && ahead !in game.jars
}

fn walk(game, way) {
    game.past.push([game.you, game.jars]);
    if game.past.len() > UNDOS { game.past.shift(); }
    game.you = beside(game.you, way);
    let pushed = game.jars.index_of(game.you);
    if pushed >= 0 { game.jars[pushed] = beside(game.you, way); }
    recount(game)
}

fn undo(game) {
    let before = game.past.pop();
    game.you = before[0];
    game.jars = before[1];
    recount(game)
}

fn start(settings) { enter(1) }

fn moves(game) {
    if game.loose == 0 { return ["next"]; } // A finished room stays in view until the player has admired it.
    let legal = [];
    for way in WAYS {
        if can_walk(game, way) { legal.push(way); }
    }
    if game.past.len() > 0 { legal.push("undo"); }
    legal + ["restart"]
}

fn apply(game, action) {
    switch action {
        "undo" => undo(game),
        "restart" => enter(game.room),
        "next" if game.room == ROOMS.len() => game + #{ over: true },
        "next" => enter(game.room + 1),
        _ => walk(game, action),
    }
}

// Losing is left to the story, and to giving up, which the engine offers by itself.
fn outcome(game) { if game.over { "win" } else { "" } }

// ---- In words. Places are named as on a chessboard, but with A1 at the top left.

fn name(place) { `${COLUMNS[place[0]]}${place[1] + 1}` }

fn names(places) {
    let list = "";
    for place in places { list += if list == "" { name(place) } else { ", " + name(place) }; }
    list
}

// One row's stretches of open floor, such as " B3-D3 F3-G3".
fn stretches(room, y) {
    let list = "";
    for x in 0..COLUMNS.len() {
        if solid(room, [x, y]) { continue; }
        if solid(room, [x - 1, y]) {
            list += " " + name([x, y]);
        } else if solid(room, [x + 1, y]) {
            list += "-" + name([x, y]);
        }
    }
    list
}

fn plan(room) {
    let floor = "";
    for y in 0..ROOMS[room - 1].len() { floor += stretches(room, y); }
    floor.trim();
    floor.replace(" ", ", ");
    text("plan", #{ floor: floor })
}

fn around(game) {
    let seen = #{ you: name(game.you) };
    for way in WAYS {
        let place = beside(game.you, way);
        seen[way] = text(if place in game.jars { "jar" } else { tile(game.room, place) });
    }
    text("around", seen)
}

fn status(game) { text("status", #{ room: game.room, rooms: ROOMS.len(), loose: game.loose }) }

fn describe(game) {
    if game.loose == 0 { return status(game); }
    let lines = [];
    // The floor plan is long, so it is read out only before the first step.
    if game.past.is_empty() { lines = [status(game), plan(game.room)]; }
    lines.push(around(game));
    lines.push(text("jars", #{ jars: names(game.jars), mats: names(find_all(game.room, '_')), wedged: game.wedged }));
    lines
}

// ---- In pictures. A cell holds two pixels, so a tile of 6 by 6 pixels is 6 columns by 3 rows.

fn put(canvas, place, id) { canvas.picture(place[0] * 6, place[1] * 3, 6, 3, id); }

fn jar_picture(room, jar) {
    if tile(room, jar) == "mat" { "jar_snug" } else if cornered(room, jar) { "jar_stuck" } else { "jar" }
}

fn draw(game, canvas) {
    for (row, y) in ROOMS[game.room - 1] {
        for (sign, x) in row { put(canvas, [x, y], tile_name(sign)); }
    }
    for jar in game.jars { put(canvas, jar, jar_picture(game.room, jar)); }
    put(canvas, game.you, "you");
    canvas.center(0, 21, 54, status(game), if game.loose == 0 { "gold" } else { "white" });
}
