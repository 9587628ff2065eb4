// Ssireum. He shows what is coming, and one move answers it. Whoever runs out of footing goes down.
const ANSWER = #{ charge: "give_way", lift: "sit_low", trip: "push", pestle: "hook" };
const THROWS = ["charge", "lift", "trip"];
const HIS_FOOTING = 10;

fn start(settings) {
    wind_up(#{
        yours: settings.footing,
        full: settings.footing,
        his: if settings.woodworm { HIS_FOOTING - 1 } else { HIS_FOOTING },
        blood: settings.knows_fear,  // can still be whispered
        throws: 0,                   // throws begun
        sly: 0,                      // throws begun in the second half
        next: "",                    // what he is about to do
        says: "",                    // what he shouts that he is about to do
        last: "",                    // what he has just done
        move: "",                    // what the player did about it
        held: true,                  // whether that worked
    })
}

fn other_than(throw_id) {
    let others = THROWS.filter(|id| id != throw_id);
    others[random(0, others.len() - 1)]
}

// In the second half he mostly lies, and every third throw is the Pestle, of which he is too proud to lie.
fn wind_up(game) {
    game.throws += 1;
    if game.his * 2 <= HIS_FOOTING { game.sly += 1; }
    game.next = if game.sly > 0 && game.sly % 3 == 0 { "pestle" } else { other_than(game.last) };
    let lies = game.sly > 0 && game.next != "pestle" && (game.sly == 1 || random(1, 4) > 1);
    game.says = if lies { other_than(game.next) } else { game.next };
    game
}

fn moves(game) {
    let legal = ["give_way", "sit_low", "push", "hook"];
    if game.blood { legal.push("whisper"); }
    legal
}

fn apply(game, action) {
    let stake = if game.next == "pestle" || action == "whisper" { 2 } else { 1 };
    game.held = action == ANSWER[game.next] || action == "whisper";
    if game.held { game.his = max(0, game.his - stake); } else { game.yours = max(0, game.yours - stake); }
    if action == "whisper" { game.blood = false; }
    game.last = game.next;
    game.move = action;
    if outcome(game) == "" { return wind_up(game); }
    game.next = "";
    game.says = "";
    game
}

fn outcome(game) {
    if game.his == 0 { "win" } else if game.yours == 0 { "lose" } else { "" }
}

fn what_happened(game) {
    if game.move == "" { return text("begin"); }
    if game.move == "whisper" { return text("whispered"); }
    text(game.last + if game.held { "_held" } else { "_lost" })
}

fn shout(game) { text(`${game.says}_${game.throws / 2 % 2 + 1}`) }

fn what_is_coming(game) {
    text(game.next + if game.sly > 0 && game.next != "pestle" { "_sly" } else { "_tell" })
}

fn describe(game) {
    let lines = [what_happened(game), text("footing", game)];
    if game.next != "" { lines += [shout(game), what_is_coming(game)]; }
    if game.says != game.next { lines.push(text("lie")); }
    lines
}

fn draw(game, canvas) {
    canvas.fill(0, 0, 56, 22, "#141c3c");
    canvas.picture(0, 1, 56, 16, "sand");

    // The pair shuffle towards the edge of whoever is doing worse.
    let x = 4 + (HIS_FOOTING - game.his) / 3 - min(3, game.full - game.yours);
    let him = if game.his == 0 { "down" } else if game.yours == 0 { "pestle" } else { game.next };
    let you = if game.yours == 0 { "floored" } else if game.held && game.move in ANSWER.values() { game.move } else { "grip" };
    canvas.picture(x + 16, 2, 34, 15, him);
    canvas.picture(x, 6, 20, 11, you);

    canvas.text(1, 0, text("you"), "#f2ecdc");
    canvas.center(27, 0, 8, text("him"), "#ff9a85");
    draw_footing(canvas, 6, game.yours, game.full, ["#ffd479", "#d9a94e"]);
    draw_footing(canvas, 36, game.his, HIS_FOOTING, ["#f07048", "#c4532f"]);

    canvas.center(0, 17, 56, what_happened(game), if game.held { "#9fe0a8" } else { "#ff9a85" });
    if game.next == "" { return; }
    canvas.center(0, 18, 56, shout(game), "#ff9a85");
    canvas.center(0, 19, 56, what_is_coming(game), "#ffd479");
    if game.says != game.next { canvas.center(0, 20, 56, text("lie"), "#b9d4e8"); }

    let legal = moves(game);
    for i in 0..4 {
        canvas.fill(i * 14, 21, 13, 1, "#35539a");
        canvas.center(i * 14, 21, 13, text(legal[i] + "_key"), "#fffbe8");
        canvas.button(i * 14, 21, 13, 1, legal[i]);
    }
}

// The pips touch, and take two shades in turn, so that they can still be counted when the picture shrinks.
fn draw_footing(canvas, x, left, full, shades) {
    for pip in 0..full { canvas.fill(x + pip * 2, 0, 2, 1, if pip < left { shades[pip % 2] } else { "#2c3868" }); }
}
