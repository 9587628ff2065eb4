//! Saves across edits that the author has not marked with `was`, and across run-time errors.

use std::rc::Rc;

use madang::play::progress::Memory;

use crate::support::{assert_has, transcript, transcript_on};

/// What is printed for `later` under the story `edited`, in a game that was saved after `moves` in the `original`.
pub fn after_edit(original: &str, moves: &[&str], edited: &str, later: &[&str]) -> String {
    let store = Rc::<Memory>::default();
    transcript_on(&store, original, &[moves, &[":save 1"]].concat());
    after_loading(&store, edited, later)
}

fn after_loading(store: &Rc<Memory>, story: &str, later: &[&str]) -> String {
    let printed = transcript_on(store, story, &[&[":load 1"], later, &[":status"]].concat());
    printed.split_once("> :load 1\n").unwrap().1.to_owned()
}

/// A store whose slot 1 is a real save of format 2, which knows neither what was in reach nor what labels stood beside.
fn with_released_save(name: &str) -> Rc<Memory> {
    let store = Rc::<Memory>::default();
    let file = std::fs::read(format!(
        "{}/tests/released/2/edited/{name}.yaml",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    store.files.borrow_mut().insert("mill/1.yaml".into(), file);
    store
}

const MILL: &str = include_str!("../released/2/edited/story.yaml");
const MILL_GRID: &str = "[\"s..G.@..b\", \"#####p#l#\"]";

fn mill_with_grid(grid: &str) -> String {
    assert!(MILL.contains(MILL_GRID));
    MILL.replace(MILL_GRID, grid)
}

#[test]
fn on_a_redrawn_map_the_player_stays_on_their_side_of_a_locked_door() {
    let grids = [
        "['s.......G.@..b', '##########p#l#']",
        "['s....G.@..b', '#######p#l#']",
        "['b..@G...s', '#l#p#####']",
        "['s.G@', '###...b', '###p#l']",
    ];
    for edited in grids.map(mill_with_grid) {
        let fresh = after_edit(MILL, &[], &edited, &[]);
        for printed in [fresh, after_loading(&with_released_save("at-start"), &edited, &[])] {
            assert!(
                printed.contains(") Pin") && !printed.contains("Sacks"),
                "{edited}\n{printed}"
            );
        }
    }
}

#[test]
fn a_door_that_shut_behind_the_player_stays_shut_and_a_new_one_does_not_shut_them_in() {
    let trap = MILL.replace(
        "if: has(pin), locked: Barred, once: true",
        "if: not has(pin), locked: Barred, underfoot: true",
    );
    let trap = trap.replace("text: Sacks", "text: Sacks, then: [give: pin]");
    let inside = after_edit(
        &trap,
        &["Gate", "Sacks"],
        &trap.replace("s..G.@..b\", \"", "##s..G.@..b\", \"##"),
        &[],
    );
    assert!(inside.contains("Sacks") && !inside.contains(") Bin"), "{inside}");

    let open_plan = MILL.replace("if: has(pin), locked: Barred, once: true", "if: false");
    let outside = after_edit(&open_plan, &["Sacks"], MILL, &[]);
    assert!(outside.contains(") Pin") && !outside.contains(") Sacks"), "{outside}");
}

#[test]
fn a_call_is_found_again_when_it_has_moved_and_its_event_says_what_it_was() {
    let original = "story: {title: T, start: yard}
events:
  yard: [call: well, call: shed, end: done]
  well: [A bucket., choice: [text: Look]]
  shed: [A rake., choice: [text: Leave]]
endings: {done: Done}";
    let edited = "story: {title: T, start: yard}
events:
  yard: [call: gate, call: cistern, call: pond, call: shed, end: done]
  gate: [A latch.]
  pond: [A duck.]
  cistern: {was: well, steps: [A bucket., choice: [text: Look]]}
  shed: [A rake., choice: [text: Leave]]
endings: {done: Done}";
    let printed = after_edit(original, &[], edited, &["Look"]);
    assert_has(&printed, &["Look", "A duck."]);
    assert!(!printed.contains("A latch."), "{printed}");
}

#[test]
fn a_renamed_label_still_guards_its_reward() {
    let renamed = MILL.replace("swept", "tidied");
    let reworded = renamed
        .replace("Flour everywhere.", "A mess.")
        .replace("gold += 7", "gold += 9");
    let in_another_event = renamed.replace("attic", "garret");
    for edited in [&renamed, &reworded, &in_another_event] {
        assert_has(
            &after_edit(MILL, &["Loft"], edited, &["Loft"]),
            &["Already clean.", "Gold: 7\n"],
        );
        assert_has(
            &after_loading(&with_released_save("swept"), edited, &["Loft"]),
            &["Already clean.", "Gold: 7\n"],
        );
    }
    assert!(!after_edit(MILL, &["Loft"], &renamed, &[]).contains("has changed"));
}

#[test]
fn what_takes_the_place_of_a_spent_thing_is_new_and_the_thing_stays_spent_where_it_has_gone() {
    let bin = "bin: {at: b, text: Bin, once: true, then: [Coppers., set: gold += 30]}";
    let hatch = "hatch: {at: b, text: Hatch, once: true, then: [walk: cellar]}";
    let cellar = format!(
        "  cellar:\n    grid: '@.bu'\n    things:\n      {bin}\n      up: {{at: u, text: Up, then: [walk: mill]}}\nevents:"
    );
    let moved = MILL.replace(bin, hatch).replace("events:", &cellar);
    let printed = after_edit(MILL, &["Bin"], &moved, &["Hatch"]);
    assert_has(&printed, &[") Hatch", "1) Up", "Gold: 30\n"]);
    assert!(
        !printed.contains(") Bin") && !printed.contains("has changed"),
        "{printed}"
    );

    let replaced = MILL.replace(
        bin,
        "lever: {at: b, text: Lever, once: true, then: [Clunk., give: pin]}",
    );
    assert_has(&after_edit(MILL, &["Bin"], &replaced, &[]), &[") Lever"]);
}

#[test]
fn an_option_without_an_id_is_followed_in_the_same_way() {
    let story = |first: &str, second: &str| {
        format!(
            "story: {{title: T, start: a}}\nevents:\n  a: [{{choice: [{first}, {{text: Onward, goto: b}}], repeat: true}}]\n  \
             b: [{{choice: [{second}, Rest], repeat: true}}]"
        )
    };
    let purse = "{text: Purse, once: true, then: [set: gold += 4]}";
    let bell = "{text: Bell, once: true, then: [It rings.]}";
    let printed = after_edit(&story(purse, "Sing"), &["Purse"], &story(bell, purse), &["Onward"]);
    assert!(printed.contains("1) Bell") && !printed.contains(") Purse"), "{printed}");
}

/// A story in which the menu `Lamp or Dark` decides whether an error comes, several menus later.
fn doomed(dark: &str, last: &str) -> String {
    format!(
        "story: {{title: T, start: a}}\nvars: {{oil: 2}}\nendings: {{e: E}}\nevents:\n  a:\n    - choice: [North, South]\n    \
         - choice: [Lamp, {{text: Dark, then: [{dark}]}}]\n    - goto: b\n  b:\n    - checkpoint\n    - choice: [Left, Right]\n    \
         - choice: [Up, {{text: Quit, then: [end: e]}}]\n    - {last}\n    - end: e\n  pit: [choice: [Left, Right], choice: [Up, Down]]"
    )
}

#[test]
fn after_a_run_time_error_a_slot_lies_just_before_the_choice_that_led_to_it() {
    let stories = [
        doomed("set: oil = 0", "${8 / oil} hours."),
        doomed("goto: pit", "Fine."),
    ];
    for story in stories {
        let store = Rc::default();
        assert_has(
            &transcript_on(&store, &story, &["North", "Dark", "Left", "Up"]),
            &[" at line "],
        );
        // Continue meets the error again, which must not spoil the slot.
        assert_has(&transcript_on(&store, &story, &[":load auto", "Up"]), &[" at line "]);
        let printed = transcript_on(&store, &story, &[":load before-error", "Lamp", "Left", "Up"]);
        assert_has(&printed, &["Loaded: Before the error\n1) Lamp", "== E =="]);
    }
}

#[test]
fn in_plain_play_giving_up_is_asked_about_first() {
    let story = crate::support::tale("- play: tictactoe\n  lose: [Lost., end: other]", "");
    let printed = transcript(&story, &["10", "10", "1", "Give up", "no", "give_up", "2"]);
    assert_has(
        &printed,
        &[
            "counts as losing",
            "1) Cancel",
            "from 1 to 2",
            "10) Give up",
            "losing",
            "losing",
            "> 2",
            "Lost.",
        ],
    );
    assert_eq!(printed.matches("Lost.").count(), 1);
}
