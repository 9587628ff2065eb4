//! Field skills, lasting harm and the reserve.

use std::rc::Rc;

use madang::keys::Key::{Char, Enter, Esc};

use super::assert_passes;
use crate::support::player::Player;
use crate::support::{assert_has, tale, transcript, transcript_on};

const CAST: &str = "
characters:
  ann: {name: Ann, stats: {hp: 20, mp: 9, attack: 50, speed: 1}, growth: {hp: 5}, skills: [mend, raise, purge, rain]}
  bo: {name: Bo, stats: {hp: 20, attack: 1}, growth: {hp: 5}}
  cy: {name: Cy, stats: {hp: 20, attack: 1}}
skills:
  mend: {name: Mend, cost: 2, heal: 6, field: true}
  raise: {name: Raise, cost: 3, revive: 4, field: true}
  purge: {name: Purge, cure: rot, field: true}
  rain: {name: Rain, cost: 1, heal: 2, target: allies, field: true}
  spit: {name: Spit, status: rot, target: enemies}
statuses:
  rot: {name: Rot, persists: true, turns: 1, hp: -1}
items: {salve: {name: Salve, price: 1, cure: rot}}
enemies:
  rat: {name: Rat, stats: {hp: 5, speed: 9}, xp: 20, tactics: [{if: game.turn == 1, skill: spit}]}
";

fn party(header: &str, steps: &str, moves: &str) -> String {
    let rest = format!("{CAST}playthroughs:\n  test:\n    moves: [{moves}]");
    tale(steps, &rest).replace("start: first", &format!("start: first, party: [ann, bo, cy], {header}"))
}

const FIGHT: &str =
    "- {play: battle, with: {enemies: rat}, lose: Lost., actions: [{id: trip, text: Trip, then: [set: bo.hp = 0]}]}\n";
const REST: &str = "- choice: [On]\n";

#[test]
fn a_field_skill_helps_whoever_needs_it_for_its_cost() {
    let hurt = format!("- set: [bo.hp = 10, cy.hp = 19]\n{REST}");
    let moves = "skill: mend, expect: bo.hp == 16 and ann.mp == 7, {skill: mend, by: ann, for: cy}, expect: cy.hp == 20, \
                 skill: rain, expect: bo.hp == 18 and ann.mp == 4";
    let yaml = party("gold: 0", &hurt, moves);
    assert_passes(&yaml);
    let played = transcript(&yaml, &[":skill raise", ":skill", "Mend", "Bo", ":skill rain"]);
    assert_has(
        &played,
        &[
            "no good",
            "Which skill?",
            "For whom?\n1) Bo\n2) Cy",
            "Bo recovers 6 HP",
            "Bo recovers 2 HP",
            "Cy recovers 1 HP",
        ],
    );

    let mut player = Player::new(&yaml);
    player
        .menu("Party")
        .click("Use a skill")
        .click("Ann: Mend")
        .click("Use on Bo");
    player.sees(&["MP 7/9"]).press(&[Esc]).sees(&["Bo", "16/20"]);
    assert_has(
        &transcript(&party("gold: 0", FIGHT, ""), &[":skill mend"]),
        &["Not in the middle of a game."],
    );
}

#[test]
fn the_fallen_stay_down_through_levels_and_saves_until_they_are_raised() {
    let steps = format!("{FIGHT}- set: [bo.hp += 5, ann.hp = 0]\n{REST}");
    let moves = "choose: trip, outcome: win, expect: bo.hp == 0 and bo.level == 2 and ann.hp == 1, skill: raise, expect: bo.hp == 4";
    let yaml = party("fallen: stay", &steps, moves);
    assert_passes(&yaml);
    assert_passes(&party(
        "fallen: rise",
        &steps,
        "choose: trip, outcome: win, expect: bo.hp == 11",
    ));

    let store = Rc::default();
    transcript_on(&store, &yaml, &["trip", "defend", "attack", ":save 1"]);
    assert_has(
        &transcript_on(&store, &yaml, &[":load 1", ":status"]),
        &["Bo: Level 2, HP 0/25"],
    );
}

#[test]
fn a_skill_revives_in_battle_and_a_fallen_party_starts_the_next_with_one_standing() {
    let raised = "choose: trip, choose: defend, choose: skill, choose: raise, see: Bo gets up again";
    assert_passes(&party("fallen: stay", FIGHT, raised));

    let wipe = "- {play: battle, with: {enemies: rat}, lose: Lost., during: [then: [set: party.hp = 0]]}\n";
    let steps = format!("{wipe}{REST}{FIGHT}");
    assert_passes(&party(
        "fallen: stay",
        &steps,
        "expect: ann.hp == 0, choose: On, expect: ann.hp == 1 and bo.hp == 0",
    ));
}

#[test]
fn a_status_that_persists_outlasts_battles_and_saves_until_it_is_cured() {
    let steps = format!("- give: salve\n{FIGHT}{REST}- heal: cy\n{REST}");
    let yaml = party("gold: 0", &steps, "");
    let store = Rc::default();
    let fight = ["defend", "defend", "defend", "defend", "defend", "defend", "attack"];
    let fought = transcript_on(&store, &yaml, &[&fight[..], &[":save 1"]].concat());
    assert_eq!(fought.matches("Rot costs Bo 1 HP").count(), 2, "{fought}");

    let after = transcript_on(
        &store,
        &yaml,
        &[
            ":load 1",
            ":status",
            ":use salve",
            "Ann",
            ":skill purge",
            "Bo",
            "On",
            ":status",
        ],
    );
    assert_has(
        &after,
        &[
            "Ann:",
            "Status: Rot",
            "Ann is rid of Rot",
            "Bo is rid of Rot",
            "Cy is rid of Rot",
        ],
    );
    assert!(!after.rsplit_once(":status").unwrap().1.contains("Rot"), "{after}");
}

#[test]
fn the_reserve_shares_experience_and_is_swapped_outside_games() {
    let rematch = "- {play: battle, with: {enemies: rat}, lose: Lost.}\n";
    let steps = format!("{REST}{FIGHT}{REST}- dismiss: cy\n{rematch}");
    let moves = "{swap: cy, for: ann}, choose: On, see: Cy (HP, outcome: win, expect: ann.xp == 20 and in_party(ann)";
    let yaml = party("party_size: 2", &steps, moves);
    assert_passes(&yaml);

    let store = Rc::default();
    let played = transcript_on(&store, &yaml, &[":swap", "Ann", ":save 1", "On", ":swap"]);
    assert_has(
        &played,
        &[
            "Cy is to fight in place of whom?",
            "Cy fights in place of Ann",
            "Party: Bo (HP 20/20, Rot), Cy (",
            "Not in the middle",
        ],
    );
    let loaded = transcript_on(&store, &yaml, &[":load 1", ":status", ":swap ann for cy"]);
    assert_has(&loaded, &["Ann (reserve):", "Bo:", "Cy:", "Ann fights in place of Cy"]);

    let mut player = Player::new(&yaml);
    player
        .menu("Party")
        .sees(&["Cy (reserve)"])
        .press(&[Char('2'), Enter])
        .sees(&["Ann (reserve)"]);
}

#[test]
fn a_battle_is_lost_with_its_fighters_and_the_reserve_fills_a_gap() {
    let fells = "- {play: battle, with: {enemies: rat}, lose: Lost., during: [then: [set: ann.hp = 0]]}\n";
    let steps = format!("{fells}{REST}- dismiss: ann\n- join: ann\n{FIGHT}");
    let played = transcript(&party("party_size: 1", &steps, ""), &["On"]);
    assert_has(&played, &["Lost.", "Party: Bo (HP 20/20, Rot).\n"]);
}
