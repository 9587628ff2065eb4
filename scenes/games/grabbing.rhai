// The Bulgasari grabs at one thing after another. Iron must be hidden, and the rest given up. The score is the right answers.

const IRON = ["keys", "nail", "scissors"];
const OTHER = ["sock", "cake", "bell"];
const GRABS = 5;
const BEATS = 4;

fn start(settings) {
    let rest = IRON + OTHER;
    let things = [];
    for grab in 0..GRABS { things.push(rest.remove(random(0, rest.len() - 1))); }
    #{ things: things, beats: BEATS + 2, right: 0, last: "" }
}

fn moves(game) { ["hide", "offer"] }

fn settle(game, is_hidden) {
    let is_iron = game.things.shift() in IRON;
    game.last = if is_iron { if is_hidden { "hidden" } else { "eaten" } } else if is_hidden { "screamed" } else { "spat" };
    if is_iron == is_hidden { game.right += 1; }
    game.beats = BEATS;
    game
}

fn apply(game, action) { settle(game, action == "hide") }

fn tick(game) {
    if game.things.is_empty() { return game; }
    game.beats -= 1;
    if game.beats == 0 { settle(game, false) } else { game }
}

fn score(game) { game.right }

fn outcome(game) {
    if !game.things.is_empty() { "" } else if game.right == GRABS { "win" } else { "lose" }
}

fn describe(game) {
    let lines = if game.last == "" { [] } else { [text(game.last)] };
    if !game.things.is_empty() { lines.push(text("reaching", #{ thing: text(game.things[0]), beats: game.beats })); }
    lines
}

fn draw(game, canvas) {
    let went_badly = game.last == "eaten" || game.last == "screamed";
    canvas.fill(0, 0, 48, 14, if went_badly && game.beats == BEATS { "#962a3c" } else { "#2e2848" });
    canvas.picture(16, 0, 32, 14, "baby");
    if !game.things.is_empty() {
        canvas.picture(max(0, 8 - game.beats * 2), 3, 12, 6, game.things[0]);
        canvas.center(0, 10, 16, text(game.things[0]), "#fffbe8");
    }
    if game.last != "" { canvas.center(0, 14, 48, text(game.last), if went_badly { "#ff9a85" } else { "#9fe0a8" }); }
    canvas.button(0, 0, 16, 14, "hide");
    canvas.button(16, 0, 32, 14, "offer");
}
