// The imugi falls past a line of stars, at four heights. Each has a cloud beside it, at the height of the star before.

const HEIGHTS = 4;
const GOAL = 10;
const SKY = 16;     // stars in all
const BEATS = 5;    // from one to the next
const NOSE = 20;    // the column at which he meets them

fn start(settings) {
    let ahead = [];
    let cloud = 1;
    for place in 0..SKY {
        let near = [cloud - 2, cloud - 1, cloud + 1, cloud + 2].filter(|height| height >= 0 && height < HEIGHTS);
        let star = near[random(0, near.len() - 1)];
        ahead.push([star, cloud]);
        cloud = star;
    }
    // Heights are counted from the top. `trail` has those of his body, from the neck back.
    #{ ahead: ahead, beats: BEATS + 2, height: 1, trail: [1, 1, 1], stars: 0, bumps: 0, caught: false, bumped: false }
}

fn moves(game) { ["up", "down"] }

fn apply(game, action) {
    game.height = if action == "up" { max(0, game.height - 1) } else { min(HEIGHTS - 1, game.height + 1) };
    game
}

fn tick(game) {
    game.trail = [game.height, game.trail[0], game.trail[1]];
    game.beats -= 1;
    game.caught = game.beats == 0 && game.ahead[0][0] == game.height;
    game.bumped = game.beats == 0 && game.ahead[0][1] == game.height;
    if game.caught { game.stars += 1; }
    if game.bumped { game.bumps += 1; }
    if game.beats == 0 {
        game.ahead.shift();
        game.beats = BEATS;
    }
    game
}

fn score(game) { game.stars }

fn outcome(game) {
    if game.stars == GOAL { "win" } else if game.bumps == 3 || game.ahead.is_empty() { "lose" } else { "" }
}

fn describe(game) {
    let lines = [text("tally", game)];
    if outcome(game) != "" { return lines; }
    let rows = game.ahead[0][0] - game.height;
    let way = if rows == 0 { "level" } else if rows < 0 { "above" } else { "below" };
    lines.push(text(way, #{ rows: abs(rows), beats: game.beats }));
    if game.ahead[0][1] == game.height { lines.push(text("cloud_ahead")); }
    lines
}

fn draw(game, canvas) {
    canvas.fill(0, 0, 52, 14, if game.bumped { "#5a6088" } else { "#17214a" });
    canvas.fill(0, 13, 52, 1, "#0d1226");
    for window in 0..9 { canvas.fill((window * 17 + game.ahead.len()) % 52, 13, 1, 1, "#a06038"); }
    for place in 0..min(3, game.ahead.len()) {
        let x = NOSE - 4 + (game.beats + place * BEATS) * 3;
        canvas.picture(x, 1 + game.ahead[place][0] * 3, 6, 3, "star");
        canvas.picture(x - 1, 1 + game.ahead[place][1] * 3, 8, 3, "cloud");
    }
    let before = game.height;
    for (height, place) in game.trail {
        let x = 6 - place * 3;
        canvas.fill(x, 3 + height * 3, 3, 1, "#58b898");
        canvas.fill(x + 2, 3 + min(height, before) * 3, 2, abs(height - before) * 3 + 1, "#58b898");
        before = height;
    }
    canvas.picture(NOSE - 12, 1 + game.height * 3, 12, 3, "head");
    canvas.center(0, 14, 52, text("tally", game), "#ffd479");
    canvas.button(0, 0, 52, 7, "up");
    canvas.button(0, 7, 52, 7, "down");
}
