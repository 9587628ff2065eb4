// The tiger counts to three, with digressions. Each remark lasts two ticks, and "three" only one.

const ASIDES = 5;

fn start(settings) {
    let remarks = ["one", "two"];
    let first = random(1, ASIDES);
    for aside in 0..random(1, 3) { remarks.push(`aside_${(first + aside) % ASIDES + 1}`); }
    remarks.push("three");
    #{ remarks: remarks, now: 0, prime: settings.prime, over: "" }
}

fn remark(game) { game.remarks[game.now / 2] }

fn moves(game) { ["duck"] }

fn apply(game, action) {
    game.over = if remark(game) == "three" { "ducked" } else { "early" };
    game
}

fn tick(game) {
    if game.over != "" { return game; }
    if remark(game) == "three" { game.over = "late"; } else { game.now += 1; }
    game
}

fn outcome(game) {
    if game.over == "" { "" } else if game.over == "ducked" { "win" } else { "lose" }
}

fn describe(game) { text(if game.over == "" { remark(game) } else { game.over }) }

fn draw(game, canvas) {
    let leaps = remark(game) == "three";
    canvas.fill(0, 0, 44, 14, if leaps { "#a34f2e" } else { "#2a1c38" });
    canvas.fill(0, 13, 44, 1, "#54496e");
    // He shifts from foot to foot while he talks.
    canvas.picture(if leaps { 6 } else { 11 + game.now % 2 }, 0, 32, 14, if game.prime { "prime" } else { "tiger" });
    canvas.picture(0, if game.over == "ducked" || game.over == "early" { 12 } else { 10 }, 10, 3, "you");
    canvas.fill(0, 14, 44, 1, "#17214a");
    canvas.center(0, 14, 44, describe(game), "#ffb454");
    canvas.button(0, 0, 44, 14, "duck");
}
