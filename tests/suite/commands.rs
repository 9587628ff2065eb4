//! The real binary, through pipes.

use std::fs;

use crate::support::{FERRY, assert_has, folder, run, tale};

#[test]
fn a_misspelt_goto_gives_its_place_and_the_likely_name() {
    let folder = folder(&FERRY.replacen("goto: crossing", "goto: crosing", 1));
    for command in ["check", "play", "test"] {
        let (code, _, complaint) = run(folder.path(), &[command, "story.yaml"], "");
        assert_eq!(code, 1);
        assert_has(
            &complaint,
            &[
                "error[unknown-name]",
                "story.yaml:29:19",
                "goto: crosing",
                "^^^^^^^",
                "did you mean `crossing`?",
            ],
        );
    }
    let (code, output, _) = run(
        folder.path(),
        &["check", "--quick", "--format", "json", "story.yaml"],
        "",
    );
    let wanted = serde_json::json!({
        "severity": "error", "code": "unknown-name", "file": "story.yaml", "line": 29, "column": 19,
        "message": "there is no event, label or option `crosing`", "hint": "did you mean `crossing`?",
    });
    assert_eq!((code, serde_json::from_str(&output).ok()), (1, Some(wanted)));
}

#[test]
fn a_missing_file_is_one_line_and_wrong_usage_is_two() {
    let folder = folder(FERRY);
    let (code, output, complaint) = run(folder.path(), &["play", "nope.yaml"], "");
    assert_eq!((code, output.as_str(), complaint.lines().count()), (1, "", 1));
    assert_has(&complaint, &["cannot open nope.yaml"]);
    for args in [
        &["--nonsense"][..],
        &["play", "story.yaml", "--at", "dok"],
        &["test", "story.yaml", "nope"],
        &["--load", "../x"],
        &["arcade", "chess"],
    ] {
        assert_eq!(run(folder.path(), args, "").0, 2, "{args:?}");
    }
}

#[test]
fn warnings_fail_only_a_strict_check() {
    let folder = folder(&tale("- We are #1", ""));
    assert_eq!(
        [&["check", "."][..], &["check", ".", "--strict"], &["play", "."]].map(|args| run(folder.path(), args, "").0),
        [0, 1, 0]
    );
}

#[test]
fn playthroughs_fail_at_the_move_that_goes_wrong() {
    let steps = "- choice: [Roll it, Run, {text: Fly, if: no, locked: no wings}]\n- set: gold = random(1, 6)\n\
        - random: [{then: One.}, {then: Two.}]\n- play: blackjack";
    let good = "{roll: 6}, {roll: 2}, {see: 'Fly (no wings)'}, {choose: Ro}, {see: Two.}, {outcome: win, score: 4}, \
        {expect: gold == 10}";
    for (moves, complaint) in [
        (good, ""),
        ("{choose: R}", "ambiguous"),
        ("{choose: Fly}", "locked"),
        ("{answer: x}", "needs a `choose`"),
        ("{see: Swim}", "was not shown"),
        ("{expect: gold == 1}", "left side is `0`"),
        ("{roll: 7}, {choose: 1}", "cannot come up"),
        (
            "{roll: 6}, {choose: 1}, {outcome: draw}",
            "no game here can end in `draw`",
        ),
        ("{roll: 6}, {choose: 1}", "run out"),
        (&format!("{good}, {{choose: 1}}"), "left over"),
    ] {
        let folder = folder(&tale(
            steps,
            &format!("playthroughs:\n  it: {{moves: [{moves}], ending: done}}"),
        ));
        let (code, _, said) = run(folder.path(), &["test", "story.yaml"], "");
        assert!(
            code == i32::from(!complaint.is_empty()) && said.contains(complaint),
            "{moves}: {said}"
        );
    }
    assert_eq!(
        run(folder(FERRY).path(), &["test", "story.yaml", "pays_the_fare"], ""),
        (0, "pays_the_fare ... ok\n1 passed, 0 failed\n".into(), String::new())
    );
}

#[test]
fn a_seed_fixes_the_dice_and_at_starts_elsewhere_with_its_own_saves() {
    let folder = folder(&tale(
        "- Start.",
        "  second:\n    - set: gold = random(1, 999999999)\n    - choice: A\n    - choice: B",
    ));
    let play = |seed| {
        run(
            folder.path(),
            &["play", "story.yaml", "--at", "second", "--seed", seed],
            "1\n",
        )
        .1
    };
    assert!(play("1") == play("1") && play("1") != play("2") && !play("1").contains("Start."));
    assert!(
        folder.path().join("data/Test/workshop/auto.yaml").exists()
            && !folder.path().join("data/Test/auto.yaml").exists()
    );
}

#[test]
fn a_fault_in_play_goes_to_standard_error_after_the_lines_before_it() {
    let (code, output, complaint) = run(
        folder(&tale("- Before.\n- set: gold = 1 / gold", "")).path(),
        &["play", "story.yaml"],
        "",
    );
    assert_eq!((code, output.as_str()), (1, "Before.\n"));
    assert_has(&complaint, &["division by zero", "story.yaml:6:"]);
}

#[test]
fn the_end_of_input_saves_and_a_new_game_keeps_the_old_one_as_previous() {
    let folder = folder(FERRY);
    let play = |args: &[&str], input| run(folder.path(), &[&["play", "story.yaml"], args].concat(), input);
    assert_eq!(play(&[], "첫째\n").0, 0);
    play(&[], "");
    assert_has(&play(&["--load", "auto"], "").1, &["Mira: 첫째, then.", "1) Play her"]);
    play(&[], "둘째\n/show me the money\n");
    // Leaving saves what was loaded, so the two games change places each time.
    assert_has(&play(&["--load", "previous"], "").1, &["첫째"]);
    assert_has(&play(&["--load", "auto"], "").1, &["첫째"]);
    assert_has(&play(&["--load", "previous"], "").1, &["둘째", "2) Play her"]);
}

#[test]
fn a_damaged_or_newer_save_is_refused_by_name_and_its_backup_offered() {
    let folder = folder(FERRY);
    let play = |args: &[&str], input| run(folder.path(), &[&["play", "story.yaml"], args].concat(), input);
    play(&[], "older\n:save 1\n:back\nnewer\n:save 1\n");
    let path = folder.path().join("data/The_Ferry/1.yaml");
    let whole = fs::read_to_string(&path).unwrap();
    for (text, why) in [
        (&whole[..whole.len() / 2], "damaged"),
        ("", "damaged"),
        (&whole.replace("format: 2", "format: 3"), "newer Madang"),
    ] {
        fs::write(&path, text).unwrap();
        let (code, _, complaint) = play(&["--load", "1"], "");
        assert_has(&complaint, &["1.yaml", why, "--load 1.backup"]);
        assert_eq!((code, fs::read_to_string(&path).unwrap().as_str()), (1, text));
    }
    assert_has(&play(&["--load", "1.backup"], "").1, &["older, then."]);
    fs::write(&path, whole.replace('\n', "\r\n")).unwrap();
    assert_has(&play(&["--load", "1"], "").1, &["newer, then."]);
}

#[test]
fn an_unwritable_folder_gives_a_message_and_play_goes_on() {
    let folder = folder(FERRY);
    fs::write(folder.path().join("data"), "a file, where a folder should be").unwrap();
    let (code, output, _) = run(
        folder.path(),
        &["play", "story.yaml"],
        "x\n:save 1\n/show me the money\n1\n",
    );
    assert_has(
        &output,
        &["Could not save", "Could not save", "1.yaml", "== The Far Bank =="],
    );
    assert_eq!(code, 0);
}

#[cfg(unix)]
#[test]
fn a_story_reads_nothing_outside_its_folder() {
    let outer = folder("secret");
    let story = outer.path().join("이야기 하나");
    fs::create_dir(&story).unwrap();
    fs::write(
        story.join("a.yaml"),
        tale("- Hello.", "backgrounds: {b: {art: leak.txt}}"),
    )
    .unwrap();
    for (target, name) in [
        ("../story.yaml", "leak.txt"),
        ("../story.yaml", "leak.yaml"),
        (".", "loop"),
    ] {
        std::os::unix::fs::symlink(target, story.join(name)).unwrap();
    }
    let (code, _, complaint) = run(outer.path(), &["check", "이야기 하나"], "");
    assert_has(
        &complaint,
        &["`leak.txt` leads out", "`leak.yaml` leads out", "round in a loop"],
    );
    assert!(code == 1 && !complaint.contains("secret"));
}

#[test]
fn every_command_has_examples_and_shells_get_completions() {
    let folder = tempfile::tempdir().unwrap();
    let script = run(folder.path(), &["completions", "fish"], "").1;
    for command in [
        "play",
        "arcade",
        "check",
        "test",
        "new",
        "graph",
        "translate",
        "schema",
        "pack",
        "completions",
    ] {
        assert_has(
            &run(folder.path(), &[command, "--help"], "").1,
            &["Examples:", &format!("madang {command}")],
        );
        assert_has(&script, &[&format!("-a \"{command}\"")]);
    }
}
