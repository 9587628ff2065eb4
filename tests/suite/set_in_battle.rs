//! What a story's own steps and statuses do to fighters.

use crate::support::{assert_has, folder, run, tale, transcript};

const PARTY: &str = "
items:
  salts: {name: Salts, revive: 9}
  blade: {slot: weapon, attack: 4}
characters:
  ann: {name: Ann, stats: {hp: 40, attack: 5, speed: 9}, skills: [tar, wind]}
  bo: {name: Bo, stats: {hp: 40, attack: 5, speed: 4}}
statuses:
  slow: {speed: 10, turns: 1}
  haste: {speed: 300, turns: 1}
  sleep: {name: Asleep, skips: true}
skills:
  tar: {name: Tar, status: slow}
  wind: {name: Wind, status: haste, target: ally}
  spit: {status: poison, target: enemies}
  lull: {status: sleep, target: enemies}
enemies:
  ox: {name: Ox, stats: {hp: 400, attack: 5, speed: 6}}
  toad: {stats: {hp: 99, attack: 1, speed: 20}, tactics: [{if: game.turn == 1, skill: spit}]}
  siren: {stats: {hp: 99, speed: 20}, tactics: [{skill: lull}]}
  rich: {stats: {hp: 1}, gold: 100}";

fn with_party(steps: &str) -> String {
    tale(steps, PARTY).replace("start: first", "start: first, party: [ann, bo], items: {salts: 1}")
}

/// The transcript of a battle with an action for each of some assignments: `Act 1` makes the first, and so on.
fn fight(enemy: &str, assignments: &[&str], moves: &[&str]) -> String {
    let actions = assignments
        .iter()
        .zip(1..)
        .map(|(set, n)| format!("{{text: Act {n}, then: [set: '{set}', 'Bo has ${{bo.hp}}.']}}"));
    let steps = format!(
        "- play: battle\n  with: {{enemies: {enemy}}}\n  during: [{{after: fall, then: ['Down: ${{game.fallen}}.']}}]\n  actions: [{}]",
        Vec::from_iter(actions).join(", ")
    );
    transcript(&with_party(&steps), moves)
}

#[test]
fn a_member_whom_set_fells_falls_like_any_other() {
    let said = fight("toad", &["bo.hp -= 99"], &["Act 1", "Item", "Salts"]);
    assert_has(&said, &["Bo is poisoned.", "Bo falls.", "Down: bo.", "Bo (HP 8/40)"]);
    assert_has(
        &fight("ox", &["party.hp = 0"], &["Act 1"]),
        &["Ann falls.", "Bo falls.", "Game over"],
    );
}

#[test]
fn adding_hit_points_leaves_the_fallen_down_and_setting_them_raises_them() {
    for adding in ["party.hp += 3", "bo.hp += 3", "bo.hp = bo.hp + 3"] {
        let said = fight("ox", &["bo.hp = 0", adding, "bo.hp = 7"], &["Act 1", "Act 2", "Act 3"]);
        assert_has(
            &said,
            &["Bo has 0.", "> Act 2", "Bo has 0.", "Bo gets up again.", "Bo has 7."],
        );
    }
}

#[test]
fn a_sleep_that_is_renewed_for_ever_still_leaves_the_player_a_say() {
    let said = fight("siren", &[], &["Attack", "Attack"]);
    assert_has(
        &said,
        &[
            "Ann shakes off Asleep.",
            "Ann's turn",
            "Ann hits",
            "shakes off Asleep.",
            "'s turn",
        ],
    );
    let (before_first_move, _) = said.split_once("> Attack").unwrap();
    assert_eq!(before_first_move.matches("Ann loses a turn").count(), 5);
}

#[test]
fn a_change_of_speed_for_one_turn_changes_that_turn() {
    assert!(fight("ox", &[], &["Defend"]).contains("Ox hits"));
    for moves in [&["Skill", "Tar"][..], &["Skill", "Wind", "Bo"]] {
        let said = fight("ox", &[], moves);
        assert!(said.contains("Bo's turn") && !said.contains("Ox hits"), "{said}");
    }
}

#[test]
fn the_stat_that_is_being_set_reads_without_equipment() {
    for (set, attack) in [
        ("ann.attack = ann.attack + 1", 10),
        ("ann.attack += 1", 10),
        ("ann.attack += ann.attack", 14),
        ("party.attack = max(ann.attack, 2) * 2", 14),
    ] {
        let steps = format!("- equip: blade\n- set: {set}\n- if: ann.attack != {attack}\n  then: [end: other]");
        let folder = folder(&with_party(&steps));
        let (_, played, _) = run(folder.path(), &["play", "."], "");
        assert_has(&played, &["== Done =="]);
        // The checker works the value out as play does, and so finds the other ending out of reach.
        let (_, _, complaint) = run(folder.path(), &["check", "."], "");
        assert_has(&complaint, &["`other`"]);
    }
    let steps = "- equip: blade\n- set: bo.attack = ann.attack\n- Bo has ${bo.attack}.";
    assert_has(&transcript(&with_party(steps), &[]), &["Bo has 9."]);
}

#[test]
fn a_playthrough_that_settles_a_battle_is_told_which_phase_it_leaves_out() {
    let steps = "- play: battle\n  with: {enemies: ox}\n  during: [{after: fall, then: [become: rich]}]";
    let folder =
        folder(&(with_party(steps) + "playthroughs: {skip: {moves: [outcome: win]}, again: {moves: [outcome: win]}}"));
    let (code, output, _) = run(folder.path(), &["test", "."], "");
    assert_eq!(code, 0);
    assert_has(
        &output,
        &["skip ... ok", "leaves out the phase at ./story.yaml:7:", "gold"],
    );
    assert_eq!(output.matches("note:").count(), 1, "{output}");
}
