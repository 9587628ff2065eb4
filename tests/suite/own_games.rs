//! A story's own games, which get all that the built-in ones do.

use std::fs;
use std::process::Command;
use std::rc::Rc;

use madang::keys::Key;
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::story::Bundle;
use madang::ui::Start;

use crate::loading::{Found, listed};
use crate::project::root;
use crate::support::player::Player;
use crate::support::{assert_has, context, folder, load, run, tale, transcript_of};

/// Each move drains a well, and the clock, if there is one, fills it.
pub const WELL: &str = r#"const RIM = 9;
fn start(settings) { #{ water: settings.water, is_muddy: settings.muddy, name: settings.name, log: [1.5, #{}] } }
fn moves(game) { if game.water >= 2 { ["cup", "pail"] } else { ["cup"] } }
fn apply(game, action) {
    game.water -= if action == "pail" { 2 } else { 1 };
    game
}
fn tick(game) { game.water += 1; game }
fn outcome(game) { if game.water <= 0 { "win" } else if game.water >= RIM { "flood" } else { "" } }
fn score(game) { 10 - game.water }
fn describe(game) { text("level", game) }
"#;

const DRAW: &str = r#"fn draw(game, canvas) {
    canvas.fill(-5, -5, 300, 300, "blue");
    canvas.text(0, 0, `깊이 ${game.water}`, "white");
    canvas.text(48, 1, "edge|beyond", "white");
    canvas.picture(0, 4, 5, 1, "frog");
    canvas.center(0, 6, 10, "[dip]", "gold");
    canvas.button(0, 6, 10, 1, "cup");
}"#;

/// A story of some steps, with more keys for its game.
pub fn well_yaml(steps: &str, keys: &str) -> String {
    let game = "games:
  well:
    title: The Well
    script: well.rhai
    settings: {water: 4, muddy: no, name: Old Well}
    outcomes: [win, lose, flood]
    moves: {cup: Dip a cup, pail: {text: Haul a pail, key: w}}
    texts: {level: '${name} holds ${water}<if is_muddy> of mud</if>.', flood: It brims over!}";
    tale(steps, &format!("{game}\n    {keys}"))
}

fn well(steps: &str, keys: &str) -> Bundle {
    Bundle::of(&well_yaml(steps, keys)).with("well.rhai", WELL)
}

fn plain(files: &Bundle, lines: &[&str]) -> String {
    transcript_of(&Rc::default(), load(files), lines)
}

fn player(files: &Bundle) -> Player {
    Player::begin(context(load(files), Rc::<Memory>::default()), Look::default())
}

/// All that loading or checking a story complains of.
pub fn faults(files: &Bundle) -> Found {
    match madang::story::load(files) {
        Ok(story) => listed(
            &[madang::check::lint(&story), crate::explorer::explore(&story).faults].concat(),
            &story.sources,
        ),
        Err(rejected) => listed(&rejected.faults, &rejected.sources),
    }
}

#[test]
fn a_script_takes_settings_and_leaves_an_outcome_a_score_and_facts() {
    let steps = "- play: well\n  with: {water: gold + 3, muddy: gold == 0, name: 우물}\n  \
        win: ${score} in ${game.turn}, from ${game.name}.";
    let output = plain(&well(steps, ""), &["2", "cup"]);
    assert_has(
        &output,
        &[
            "The Well",
            "우물 holds 3 of mud.",
            "2) Haul a pail",
            "holds 1 of mud.",
            "1) Dip a cup",
        ],
    );
    assert_has(&output, &["> cup", "holds 0", "You win!", "10 in 2, from 우물."]);
    assert_eq!(output.matches("Haul a pail").count(), 1);
}

#[test]
fn the_story_interrupts_adds_actions_and_takes_cheats() {
    let steps = "- play: well
  during:
    - {after: move, repeat: true, aside: true, then: '${game.water} to go.'}
    - {if: game.water == 2, then: Halfway.}
  actions: [{id: plug, text: Plug the spring, if: game.turn > 1, outcome: flood}]
  flood: Wet feet.";
    assert_has(
        &plain(&well(steps, ""), &["1", "1", "plug"]),
        &["3 to go.", "2 to go.", "Halfway.", "It brims over!", "Wet feet."],
    );
    let cheat = "\ncheats: {dry: {code: drought, only: well, outcome: win}}";
    assert_has(
        &plain(&well("- {play: well, win: Dry.}", cheat), &["/drought"]),
        &["You win!", "Dry."],
    );
}

#[test]
fn in_words_a_tick_follows_each_move_and_wait_is_a_tick_alone() {
    let steps =
        "- play: well\n  during: [{after: tick, if: game.water == 8, then: Nearly.}]\n  flood: After ${game.turn}.";
    let output = plain(
        &well(steps, "pace: 5"),
        &["pail", "wait", "wait", "wait", "wait", "wait", "wait"],
    );
    assert_has(
        &output,
        &[
            "holds 4",
            "3) Wait",
            "holds 3",
            "holds 4",
            "Nearly.",
            "It brims over!",
            "After 1.",
        ],
    );
}

#[test]
fn on_screen_the_clock_ticks_at_its_pace_and_stands_still_in_a_pause() {
    let mut player = player(&well("- {play: well, with: {water: 3}}", "pace: 1"));
    player
        .sees(&["holds 4"])
        .tap(Key::Char('w'))
        .sees(&["holds 2"])
        .wait(2000)
        .sees(&["holds 4"]);
    player
        .press(&[Key::Esc])
        .wait(20_000)
        .tap(Key::Esc)
        .wait(200)
        .sees(&["holds 4"])
        .wait(7000)
        .sees(&["It brims over!"]);
}

#[test]
fn with_no_draw_it_is_words_over_a_menu_after_its_rules() {
    let mut player = player(&well("- {play: well, win: Dry.}", "rules: Empty it."));
    player.sees(&["Empty it."]).press(&[Key::Enter]).sees(&[
        "The Well",
        "Old Well holds 4.",
        "1. Dip a cup",
        "W Haul a pail",
    ]);
    player
        .press(&[Key::Enter])
        .sees(&["holds 3."])
        .press(&[Key::Char('ㅈ')])
        .sees(&["holds 1."])
        .misses("Haul");
    player
        .press(&[Key::Char('w')])
        .sees(&["holds 1."])
        .click("Dip a cup")
        .sees(&["You win!"])
        .read_until("Dry.");
}

#[test]
fn a_drawing_is_clipped_to_its_canvas_and_takes_clicks() {
    let mut player = player(&well("- play: well", "pictures: {frog: (o.o)}").with("well.rhai", [WELL, DRAW].concat()));
    player
        .sees(&["깊이 4", "edge", "(o.o)"])
        .misses("|beyond")
        .misses("holds")
        .click("[dip]")
        .sees(&["깊이 3"]);
    player
        .click("(o.o)")
        .sees(&["깊이 3"])
        .click("Dip a cup")
        .sees(&["깊이 2"]);
}

#[test]
fn a_save_goes_on_with_the_same_script_and_starts_again_with_another() {
    let store = Rc::default();
    let files = well("- choice: Go\n- play: well", "");
    transcript_of(&store, load(&files), &["1", "pail", ":save 1"]);
    let loaded = |script: String| {
        let output = transcript_of(&store, load(&files.clone().with("well.rhai", script)), &[":load 1"]);
        output.split_once("> :load 1\n").unwrap().1.to_owned()
    };
    for same in [WELL.to_owned(), format!("\u{feff}{}", WELL.replace('\n', " \t\r\n"))] {
        let output = loaded(same);
        assert!(output.contains("holds 2.") && !output.contains("again"), "{output}");
    }
    assert_has(&loaded(WELL.replace("RIM = 9", "RIM = 8")), &["again", "holds 4."]);
}

#[test]
fn it_is_translated_packed_played_at_random_and_offered_in_the_arcade() {
    let routes = "\nplaythroughs: {dry: {moves: [choose: pail, see: holds 2, choose: Haul], ending: done}}";
    let folder = folder(&well_yaml("- {play: well, lose: [end: other]}", routes));
    let run = |args: &[&str], input| run(folder.path(), args, input);
    fs::write(folder.path().join("well.rhai"), WELL).unwrap();
    for command in [
        &["check", "--strict", "."][..],
        &["test", "."],
        &["test", ".", "--random", "5"],
        &["translate", ".", "ko"],
    ] {
        assert_eq!(run(command, "").0, 0, "{:?}", run(command, ""));
    }
    let path = folder.path().join("lang/ko.po");
    let level = "${name} holds ${water}<if is_muddy> of mud</if>.";
    let words = [
        ("The Well", "우물"),
        ("Haul a pail", "두레박"),
        (level, "물이 ${water}이(가) 남았다."),
    ];
    let mut po = fs::read_to_string(&path).unwrap();
    for (original, korean) in words {
        let entry = |translation: &str| format!("msgid \"{original}\"\nmsgstr \"{translation}\"");
        po = po.replace(&entry(""), &entry(korean));
    }
    fs::write(&path, po).unwrap();
    let korean = ["우물", "물이 4가 남았다.", "두레박"];
    assert_has(
        &run(&["arcade", "well", "--story", ".", "--lang", "ko"], "1\n2\n2\n").1,
        &korean,
    );
    assert_has(&run(&["arcade", "--story", "."], "").1, &["The Well"]);
    assert_has(
        &run(&["arcade", "well", "--story", "."], "").1,
        &["The Well. Best: a win, scoring 10"],
    );
    assert_eq!(run(&["pack", ".", "-o", "game"], "").0, 0);
    fs::remove_file(folder.path().join("well.rhai")).unwrap();
    let mut packed = Command::new(folder.path().join("game"));
    let output = packed
        .args(["--lang", "ko", "--data-dir", "packed"])
        .current_dir(folder.path())
        .output()
        .unwrap();
    assert_has(&String::from_utf8(output.stdout).unwrap(), &korean);
}

#[test]
fn a_branch_behind_many_facts_is_not_left_undecided() {
    let script = WELL.replacen("#{", "#{ a: 0, b: 0, c: 0, d: 0, slip: \"\",", 1);
    let entry = "{if: game.a == 1 and game.b == 2 and game.c == 3 and game.d == 4, after: move, \
        then: [{if: game.slip == \"far\", say: Far.}]}";
    let folder = folder(&well_yaml(
        &format!("- {{play: well, during: [{entry}], lose: [end: other]}}"),
        "",
    ));
    fs::write(folder.path().join("well.rhai"), script).unwrap();
    assert_has(
        &run(folder.path(), &["check", "--strict", "."], "").1,
        &["unreachable part: proven"],
    );
}

#[test]
fn the_title_screen_offers_it_in_the_arcade() {
    let cx = context(load(&well("- play: well", "")), Rc::<Memory>::default());
    let mut player = Player::open(cx, Start::Title, Look::default());
    player
        .wait(1000)
        .click("Arcade")
        .sees(&["The Well"])
        .click("The Well")
        .read_until("holds 4.");
}

#[cfg(unix)]
#[test]
fn watching_follows_an_edit_of_the_script() {
    let folder = folder(&well_yaml("- play: well", ""));
    let save = |script: &str| {
        fs::write(folder.path().join(".swap"), script).unwrap();
        fs::rename(folder.path().join(".swap"), folder.path().join("well.rhai")).unwrap();
    };
    save(WELL);
    let mut pty = crate::support::pty::Pty::madang(folder.path(), &["play", ".", "--watch", "--at", "first"]);
    pty.sees("holds 4.");
    save(&WELL.replace("settings.water", "settings.water +"));
    pty.sees("cannot be read");
    save(&WELL.replace("settings.water", "settings.water + 3"));
    pty.sees("holds 7.");
}

#[test]
fn a_fault_of_the_script_points_into_it() {
    let cases = [
        ("{ 2 } else", "{ 2 else", 5, "expression", "cannot be read"),
        ("fn moves", "fn options", 1, "missing", "no function `moves`"),
        ("score(game)", "score()", 10, "missing", "must take one value"),
        (
            "settings.water,",
            "settings.water / 0,",
            2,
            "runtime",
            "Division by zero",
        ),
        ("{ 2 } else", "{ game.depth } else", 5, "runtime", "misspelt field"),
        ("    game\n", "    game.water = 1;\n", 4, "runtime", "but gave nothing"),
        (
            "{ [\"cup\"] }",
            "{ [\"mug\"] }",
            3,
            "runtime",
            "`mug`, which is not among the game's `moves`",
        ),
        ("{ [\"cup\"] }", "{ [] }", 3, "runtime", "no moves"),
        (
            "\"win\"",
            "\"dry\"",
            9,
            "runtime",
            "`dry`, which is not among the game's `outcomes`",
        ),
        ("10 - game.water", "random(1, 2)", 10, "runtime", "only in `start`"),
        ("\"level\", game", "\"depth\"", 11, "runtime", "no `depth`"),
        ("\"level\", game", "\"level\"", 11, "runtime", "cannot be filled in"),
        (
            "    game\n",
            "    game.next = || 1; game\n",
            4,
            "runtime",
            "no number, truth",
        ),
    ];
    for (sound, faulty, line, code, words) in cases {
        let found =
            faults(&well("- {play: well, flood: [end: other]}", "").with("well.rhai", WELL.replace(sound, faulty)));
        let is_found = found.iter().any(|(file, found_line, found_code, message)| {
            file == "well.rhai" && *found_line == line && *found_code == code && message.contains(words)
        });
        assert!(is_found, "{faulty}: {found:?}");
    }
}

#[test]
fn a_fault_of_the_entry_points_at_it() {
    let yaml = well_yaml("- {play: well, with: {water: 5}, flood: [end: other]}", "pace: 5");
    let cases = [
        ("  well:\n", "  snake:\n", "a built-in game"),
        ("lose, flood]", "during, flood]", "a key of `play`"),
        ("key: w", "key: T", "something else in every game"),
        ("key: w", "key: '?'", "something else in every game"),
        ("cup: Dip", "wait: Dip", "the engine's own moves"),
        ("pace: 5", "pace: 61", "60"),
        ("pace: 5", "size: [81, 5]", "80×22"),
        ("well.rhai", "wel.rhai", "wel.rhai"),
        ("well.rhai", "../well.rhai", "folder"),
        ("water: 5", "watter: 5", "water"),
        ("flood: [end", "draw: [end", "draw"),
        ("flood: [end: other]", "flood: '${game.log}'", "game.log"),
    ];
    for (sound, faulty, words) in cases {
        let found = faults(&Bundle::of(&yaml.replace(sound, faulty)).with("well.rhai", WELL));
        assert!(
            found
                .iter()
                .any(|(file, _, _, message)| file.ends_with(".yaml") && message.contains(words)),
            "{faulty}: {found:?}"
        );
    }
}

#[test]
fn check_takes_it_that_each_outcome_can_come_with_any_score() {
    let steps = "- play: well\n  lose: [{if: score == 777 and game.water < -5, then: [end: other]}]";
    assert_eq!(faults(&well(steps, "")), []);
    let found = faults(&well(&format!("{steps}\n  flood: [return]"), ""));
    let codes: Vec<&str> = found.iter().map(|&(_, _, code, _)| code).collect();
    assert_eq!(codes, ["dead-end"]);
}

#[test]
fn each_example_has_no_warning_and_its_playthroughs_pass() {
    for example in ["fishing", "cellar", "yut", "island", "duel", "bell"] {
        let scratch = tempfile::tempdir().unwrap();
        let path = root().join("examples").join(example);
        let run = |args: &[&str]| run(scratch.path(), &[args, &[path.to_str().unwrap()]].concat(), "");
        let (code, report, complaint) = run(&["check", "--quick", "--strict"]);
        assert_eq!(code, 0, "{example}: {report}{complaint}");
        assert_eq!(run(&["test"]).0, 0, "{:?}", run(&["test"]));
    }
}

#[test]
fn a_small_screen_keeps_the_words_under_a_button_unless_they_only_name_it() {
    let draw = r#"fn draw(game, canvas) {
        canvas.center(0, 6, 52, "Four feet deep", "white");
        canvas.button(0, 6, 52, 1, "pail");
        canvas.center(0, 7, 52, "[w] HAUL A PAIL", "white");
        canvas.button(0, 7, 52, 1, "pail");
    }"#;
    let yaml = well_yaml("- play: well", "size: [52, 8]\n    picture_rows: 6");
    let mut player = player(&Bundle::of(&yaml).with("well.rhai", format!("{WELL}{draw}")));
    player
        .resize(36, 20)
        .sees(&["Four feet deep", "W Haul a pail"])
        .misses("HAUL");
}

#[test]
fn picture_rows_must_lie_within_the_canvas() {
    let yaml = "games: {g: {script: g.rhai, moves: {m: M}, size: [20, 8], picture_rows: 9}}";
    let folder = folder(&tale("- play: g", yaml));
    let (_, _, complaint) = run(folder.path(), &["check", "."], "");
    assert_has(&complaint, &["`picture_rows` is 9, but the canvas has only 8"]);
}
