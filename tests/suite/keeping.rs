//! Progress that must not be lost, and rewards that must not come twice.

use std::rc::Rc;

use madang::play::progress::Memory;

use crate::support::{assert_has, transcript_on};

const COUNTER: &str = "story: {id: count, title: Count, start: hub}\nvars: {n: 0}\nendings: {out: Out}\nevents:\n  hub:\n    - N=${n}.\n    \
    - choice: [{text: More, then: {set: n += 1}, goto: hub}, {text: Out, then: {end: out}}]";

#[test]
fn the_longest_unfinished_game_outlasts_any_number_of_new_ones() {
    let store = Rc::<Memory>::default();
    let play = |lines: &[&str]| transcript_on(&store, COUNTER, lines);
    assert!(!play(&[&["More"; 70][..], &["Out"]].concat()).contains("saved game"));
    assert!(
        !play(&["More"; 50]).contains("saved game"),
        "a finished game is not one to go on with"
    );
    assert_has(&play(&[]), &["There is a saved game (", "N=50.", ":load auto", "N=0."]);
    for short in [2, 9, 1, 3] {
        play(&vec!["More"; short]);
    }
    assert_has(&play(&[":load longest", ":quit"]), &["N=0.", "Longest game", "N=50."]);
    // Leaving has saved what was loaded, and kept the game before it.
    assert_has(&play(&[":load previous"]), &["N=50.", "N=3."]);
}

/// A story of some events, and a yard that leads back to the first.
fn house(events: &str) -> String {
    format!(
        "story: {{id: house, title: House, start: room}}\nendings: {{home: Home}}\nevents:\n{events}\n  \
         yard: [{{choice: [{{text: Back, goto: room}}, {{text: Home, then: {{end: home}}}}]}}]"
    )
}

/// What is printed for `later` in a game that was saved after `moves` in the story as it was.
fn after_edit(was: &str, moves: &[&str], is: &str, later: &[&str]) -> String {
    let store = Rc::<Memory>::default();
    transcript_on(&store, &house(was), &[moves, &[":save 1"]].concat());
    let output = transcript_on(&store, &house(is), &[&[":load 1"], later, &[":status"]].concat());
    output[output.find("Slot 1").unwrap()..].to_owned()
}

#[test]
fn a_once_option_stays_spent_when_it_is_renamed_reworded_or_moved() {
    let menu = |chest: &str| {
        format!(
            "{{repeat: yes, choice: [{{{chest}, once: yes, then: [Coins., {{set: gold += 100}}]}}, {{text: Leave, goto: yard}}]}}"
        )
    };
    let forms = [
        "text: Open, id: chest",
        "text: Open, id: coffer",
        "text: Open",
        "text: Open it",
    ];
    for (was, is) in forms.into_iter().flat_map(|was| forms.map(|is| (was, is))) {
        for edited in [
            format!("  room: [{}]", menu(is)),
            format!("  room: [goto: search]\n  search: [{}]", menu(is)),
        ] {
            let output = after_edit(
                &format!("  room: [{}]", menu(was)),
                &["Open", "Leave"],
                &edited,
                &["Back", "Open"],
            );
            assert!(
                output.contains("Gold: 100") && !output.contains("has changed"),
                "{was} → {edited}\n{output}"
            );
        }
    }
    let rewritten = "  room: [goto: search]\n  search: [{choice: [{text: Pry, once: yes, then: {set: gold += 90}}, Leave]}, goto: yard]";
    let output = after_edit(
        &format!("  room: [{}]", menu(forms[0])),
        &["Open", "Leave"],
        rewritten,
        &[],
    );
    assert_has(&output, &["something that you have already done may come up again"]);
}

#[test]
fn a_set_that_is_merged_split_or_moved_is_applied_once() {
    let forms = [
        "  room: [{set: gold += 100}, {choice: [On]}, {set: gold += 1}, {goto: hall}]\n  hall: [goto: yard]",
        "  room: [{choice: [On]}, {set: [gold += 100, gold += 1]}, {goto: hall}]\n  hall: [goto: yard]",
        "  room: [{set: [gold += 100, gold += 1]}, {choice: [On]}, {goto: hall}]\n  hall: [goto: yard]",
    ];
    let others = [
        "  room: [{choice: [On]}, {set: gold += 101}, {goto: hall}]\n  hall: [goto: yard]",
        "  room: [{choice: [On]}, {set: gold += 1}, {goto: hall}]\n  hall: [{set: gold += 100}, goto: yard]",
    ];
    let pairs = forms
        .into_iter()
        .flat_map(|was| forms.map(|is| (was, is)))
        .chain(others.map(|is| (forms[0], is)));
    for (was, is) in pairs {
        let output = after_edit(was, &[], is, &["On"]);
        assert!(
            output.contains("Gold: 101") && output.contains("has changed") == (was != is),
            "{was}\n→\n{is}\n{output}"
        );
    }
    // From an event that is over, it cannot be taken back.
    let was = "  room: [{set: gold += 5}, goto: hall]\n  hall: [{choice: [On]}, goto: yard]";
    let is = "  room: [goto: hall]\n  hall: [{choice: [On]}, {set: gold += 5}, goto: yard]";
    assert_has(&after_edit(was, &[], is, &[]), &["may come up again"]);
}

#[test]
fn whoever_leaves_the_party_hands_back_their_gear() {
    let yaml = "story: {title: T, start: a, party: [fox, owl]}\ncharacters: {fox: {stats: {hp: 5}}, owl: {stats: {hp: 5}}}\n\
        items: {spear: {slot: weapon, attack: 2}}\nevents:\n  a: [{equip: spear, for: owl}, {dismiss: owl}, {choice: [Wait], repeat: yes}]";
    assert_has(
        &crate::support::transcript(yaml, &[":equip spear", ":status"]),
        &["spear (worn by fox"],
    );
}
