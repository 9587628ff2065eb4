// Three things to say, of which one is a lie, and a few seconds in which to pick it.

const PICKS = ["first", "second", "third"];
const EACH = 8;  // how many true statements there are, and how many false
const SECONDS = 10;

fn start(settings) {
    let truth = random(1, EACH);
    let lines = [`true_${truth}`, `true_${(truth + random(0, EACH - 2)) % EACH + 1}`];
    let lie = random(0, 2);
    lines.insert(lie, `false_${random(1, EACH)}`);
    #{ lines: lines, lie: lie, left: SECONDS, over: "" }
}

fn moves(game) { PICKS }

fn apply(game, action) {
    game.over = if action == PICKS[game.lie] { "win" } else { "lose" };
    game
}

fn tick(game) {
    game.left -= 1;
    if game.left == 0 && game.over == "" { game.over = "lose"; }
    game
}

fn outcome(game) { game.over }

fn numbered(game, place) { `${place + 1}. ${text(game.lines[place])}` }

fn describe(game) {
    if game.over != "" { return text(game.over); }
    [numbered(game, 0), numbered(game, 1), numbered(game, 2)]
}

fn draw(game, canvas) {
    canvas.fill(2, 0, game.left * 4, 1, "#7f9fb0");
    for place in 0..3 {
        canvas.text(2, 2 + place, numbered(game, place), if game.over != "" && place == game.lie { "#ff9a85" } else { "#f2ecdc" });
    }
}
