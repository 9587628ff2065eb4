//! A stranger's script stays harmless.

use std::rc::Rc;

use madang::keys::Key;
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::story::Bundle;

use crate::own_games::{WELL, faults, well_yaml};
use crate::support::player::Player;
use crate::support::{assert_has, context, load, tale, transcript_of};

/// The well, where hauling a pail first does this, on line 5.
fn rigged(code: &str) -> Bundle {
    let script = WELL.replace(
        "    game.water -=",
        &format!("    if action == \"pail\" {{ {code} }}\n    game.water -="),
    );
    Bundle::of(&well_yaml("- choice: Go\n- {play: well, lose: [end: other]}", "")).with("well.rhai", script)
}

#[test]
fn what_reaches_outside_is_refused() {
    for code in [
        "print(1)",
        "debug(1)",
        "eval(\"1\")",
        "import \"x\" as y;",
        "sleep(5)",
        "timestamp()",
    ] {
        let found = faults(&rigged(code));
        assert!(
            matches!(&found[..], [(file, 5, ..)] if file == "well.rhai"),
            "{code}: {found:?}"
        );
    }
    // Rhai gives this one no position, so it is the function that is pointed at.
    let found = faults(&rigged("Fn(\"eval\").call(\"1\")"));
    assert!(
        matches!(&found[..], [(file, 4, _, why)] if file == "well.rhai" && why.contains("reserved")),
        "{found:?}"
    );
}

#[test]
fn what_grows_meets_a_limit_and_the_last_save_still_loads() {
    let cases = [
        "loop {}",
        "try { loop {} } catch {} loop {}",
        "apply(game, action)",
        "let s = \"ab\"; loop { s += s; }",
        "let s = \"ab\"; loop { s = `${s}${s}`; }",
        "let a = [1]; loop { a += a; }",
        "let a = [1]; loop { a = [a, a]; }",
        "let a = []; loop { a = [a]; }",
        "let m = #{}; loop { m = #{ a: m, b: m }; }",
        "let m = #{}; for i in 0..99999 { m[`${i}`] = i; }",
        "let m = #{}; let k = \"k\"; k.pad(8000, 'k'); for i in 0..999 { m[k + i] = i; } game.m = m;",
        "let a = []; a.pad(9223372036854775807, 1)",
        "let s = \"\"; s.pad(9223372036854775807, \"x\")",
        "let s = \"\"; loop { s.pad(5, \"\"); }",
        "let s = \"\"; s.pad(8000, 'x'); let t = s; s.replace(\"x\", t)",
        "let s = \"\"; s.pad(8000, 'x'); let t = s; s.replace('x', t)",
        "let a = []; a.pad(2400, 1); loop { let b = a; }",
        "let a = []; a.pad(2400, 1); let b = []; b.pad(2400, a)",
        "let f = || 1; loop { let g = f; f = || g; }",
        "let a = [0]; a.pad(2000, 0); loop { a.sort(|x, y| { loop {} }); }",
        "let a = []; for i in 0..2400 { a.push(i * 7 % 100); } loop { a.sort(); a.reverse(); }",
        "let a = [0]; a.pad(2000, 0); a.map(|x| { for i in 0..100000 {} });",
    ];
    for code in cases {
        let store = Rc::default();
        let story = load(&rigged(code));
        assert_has(
            &transcript_of(&store, story.clone(), &["1", "cup", ":save 1", "pail"]),
            &["runtime at line", "limit"],
        );
        assert_has(&transcript_of(&store, story, &[":load 1"]), &["> :load 1", "holds 3."]);
    }
}

#[test]
fn no_escape_reaches_the_terminal() {
    let words = r#""a\x1b]0;title\x07\u009b31m\u202e\r<b>b""#;
    let describing = WELL.replace("text(\"level\", game)", words);
    let drawing = format!("{WELL}fn draw(game, canvas) {{ canvas.text(0, 0, {words}, \"red\"); }}");
    let failing = WELL.replace("10 - game.water", &format!("if game.water < 4 {{ throw {words} }} 0"));
    let telling = WELL.replace("settings.name", words);
    for script in [describing, drawing, failing, telling] {
        let steps = "- {play: well, during: [{after: move, aside: true, then: '${game.name}'}]}";
        let story = load(&Bundle::of(&well_yaml(steps, "")).with("well.rhai", script));
        let mut sent = transcript_of(&Rc::default(), story.clone(), &["cup"]);
        let mut player = Player::begin(context(story, Rc::<Memory>::default()), Look::default());
        sent += &player.press(&[Key::Enter]).text();
        assert!(
            sent.contains("<b>b") && !sent.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}', '\r']),
            "{sent:?}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_throws_and_a_map_the_same_order() {
    let code = "game.name = `${#{ z: 1, a: 2, m: 3 }.keys()} ${random(1, 1000000)}`;";
    let play = || transcript_of(&Rc::default(), load(&rigged(code)), &["1", "pail"]);
    let first = play();
    assert_has(&first, &[r#"["a", "m", "z"] "#]);
    assert_eq!(first, play());
}

#[test]
fn sorting_keeps_order_and_takes_any_comparison() {
    let code = "let a = [[2, 0], [1, 1], [2, 2], [1, 3]]; a.sort(|x, y| x[0] - y[0]); \
        if a != [[1, 1], [1, 3], [2, 0], [2, 2]] || [1, 3, 2].order(|x, y| x > y) != [3, 2, 1] { throw \"order\"; } \
        let deck = []; for i in 0..52 { deck.push(i); } let mixed = deck; mixed.sort(|x, y| random(-1, 1)); \
        if mixed == deck || mixed.order() != deck { throw \"shuffle\"; }";
    assert_eq!(faults(&rigged(code)), faults(&rigged("")));
    assert_ne!(faults(&rigged("[1, 2].sort(|x, y| \"a\");")), faults(&rigged("")));
}

/// What an expression comes to in a script, or the fault that it is.
fn value_of(expression: &str) -> String {
    let script = format!(
        "const ROW = [3, 1, 2];\nfn start(s) {{ #{{}} }}\nfn moves(g) {{ [\"go\"] }}\nfn apply(g, a) {{ g }}\n\
        fn outcome(g) {{ \"\" }}\nfn describe(g) {{ \"Is \" + {{ {expression} }} + \".\" }}"
    );
    let files = Bundle::of(&tale("- play: g", "games: {g: {script: g.rhai, moves: {go: Go}}}"));
    transcript_of(&Rc::default(), load(&files.with("g.rhai", script)), &[])
}

#[test]
fn constants_can_be_read_and_ordered_and_a_nan_cannot() {
    for (expression, value) in [
        ("ROW.get(0)", "Is 3."),
        ("ROW.order()", "Is [1, 2, 3]."),
        ("ROW.order(|a, b| b - a)", "Is [3, 2, 1]."),
        (
            "let a = [\"b\", \"c\", \"a\"]; a.sort_desc(); a.reduce(|all, one| all + one, \"\")",
            "Is cba.",
        ),
        (
            "let a = [1.0, 0.0 / 0.0]; a.sort(); a",
            "runtime at line 6: this list has a NaN",
        ),
        (
            "[0.0 / 0.0, 2.0].order_desc()",
            "runtime at line 6: this list has a NaN",
        ),
        ("[1, \"a\"].order()", "different types"),
    ] {
        assert_has(&value_of(expression), &[value]);
    }
}

#[test]
fn powers_and_their_kin_are_the_same_on_every_machine() {
    // The system's own library gives 4.999999999999999 on Linux.
    assert_has(
        &value_of("125.0 ** (1.0 / 3.0)"),
        &[&format!("Is {:?}.", libm::pow(125.0, 1.0 / 3.0))],
    );
    let mut expected = 0.0;
    for x in (1..200).map(|n| f64::from(n) / 37.0) {
        expected +=
            (libm::sin(x) + libm::exp(x) + libm::log10(x) + libm::pow(x, 1.7) + libm::hypot(x, 1.3)) * 1e15 % 7.0;
    }
    let sum = "let sum = 0.0; for n in 1..200 { let x = n / 37.0; let y = x; y **= 1.7; \
        sum += (x.sin() + exp(x) + x.log() + y + hypot(x, 1.3)) * 1e15 % 7.0; } sum";
    assert_has(&value_of(sum), &[&format!("Is {expected:?}.")]);
}
