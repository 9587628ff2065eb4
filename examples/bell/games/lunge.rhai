// An eel shows in one of three arches, and the player must answer with that arch before he strikes.
//
// The score is the number of lunges turned. It is a win if all were.

const ARCHES = ["left", "middle", "right"];
const ARCH_COLUMNS = 24;

fn start(settings) {
    let beats = max(2, settings.beats);
    // The first lunge is slower, to let the player find the keys. `last` is the arch of the lunge before, while that still shows.
    #{ lunges: max(1, settings.lunges), beats: beats, left: beats + 3, arch: random(0, 2), done: 0, turned: 0, last: -1, verdict: "" }
}

fn moves(game) {
    ARCHES
}

fn finish_lunge(game, is_turned) {
    game.verdict = if is_turned { "rapped" } else { "bitten" };
    if is_turned { game.turned += 1; }
    game.done += 1;
    game.last = game.arch;
    game.arch = (game.arch + random(1, 2)) % 3;
    game.left = game.beats;
    game
}

fn apply(game, action) {
    finish_lunge(game, action == ARCHES[game.arch])
}

fn tick(game) {
    game.left -= 1;
    if game.left < game.beats - 1 { game.last = -1; }
    if game.left == 0 { finish_lunge(game, false) } else { game }
}

fn score(game) {
    game.turned
}

fn outcome(game) {
    if game.done < game.lunges { "" } else if game.turned == game.done { "win" } else { "lose" }
}

fn describe(game) {
    let lines = if game.last >= 0 { [text(game.verdict)] } else { [] };
    if game.done < game.lunges {
        lines.push(text(ARCHES[game.arch], #{ beats: game.left }));
    }
    lines
}

fn draw(game, canvas) {
    canvas.picture(0, 0, 72, 15, "arches");
    if game.last >= 0 {
        canvas.picture(game.last * ARCH_COLUMNS + 2, 3, 20, 10, if game.verdict == "rapped" { "rapped" } else { "jaws" });
    }
    if game.done < game.lunges {
        // The eyes grow as he comes.
        let rows = max(6, 12 - game.left);
        canvas.picture(game.arch * ARCH_COLUMNS + 12 - rows, 8 - rows / 2, rows * 2, rows, "eyes");
    }
    for arch in 0..3 {
        canvas.button(arch * ARCH_COLUMNS, 0, ARCH_COLUMNS, 15, ARCHES[arch]);
    }
}
