// A star lies under one tile of a grid. Each tile that is lifted tells how many moves away it is. Places are [column, row], from 1.

const COLUMNS = 6;
const ROWS = 3;
const STEPS = #{ left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

fn start(settings) {
    #{ x: 1, y: 1, star: [random(2, COLUMNS), random(1, ROWS)], lifted: [], breaths: max(1, settings.breaths) }
}

// Every move is always legal, so that in plain play each keeps its number.
fn moves(game) { ["lift", "left", "right", "up", "down"] }

fn apply(game, action) {
    if action != "lift" {
        game.x = max(1, min(COLUMNS, game.x + STEPS[action][0]));
        game.y = max(1, min(ROWS, game.y + STEPS[action][1]));
    } else if [game.x, game.y] !in game.lifted {
        game.lifted.push([game.x, game.y]);
        game.breaths -= 1;
    }
    game
}

fn score(game) { if game.star in game.lifted { game.breaths + 1 } else { 0 } }

fn outcome(game) {
    if game.star in game.lifted { "win" } else if game.breaths == 0 { "lose" } else { "" }
}

fn distance(game, place) { abs(place[0] - game.star[0]) + abs(place[1] - game.star[1]) }

fn describe(game) {
    let lines = [];
    for place in game.lifted { lines.push(text("glow", #{ x: place[0], y: place[1], moves: distance(game, place) })); }
    lines + [text("place", game), text("breaths", game)]
}

fn draw(game, canvas) {
    canvas.fill(0, 0, 54, 13, "#16305c");
    for y in 1..=ROWS {
        for x in 1..=COLUMNS {
            let left = (x - 1) * 9;
            let top = (y - 1) * 4 + 1;
            if x == game.x && y == game.y { canvas.fill(left, top - 1, 9, 5, "#58b898"); }
            if [x, y] == game.star && outcome(game) != "" {
                canvas.picture(left + 2, top, 6, 3, "star");
            } else if [x, y] in game.lifted {
                let moves = distance(game, [x, y]);
                canvas.fill(left + 1, top, 7, 3, ["#e0752d", "#a34f2e", "#6e4450", "#45346c"][min(moves, 4) - 1]);
                canvas.center(left + 1, top + 1, 7, `${moves}`, "#fffbe8");
            } else {
                canvas.picture(left, top, 8, 3, "tile");
            }
        }
    }
    canvas.center(0, 13, 54, text("breaths", game), "#8fe3cf");
}
