//! Encounters: by the arrows, by menus, in saves, and in `check`.

use madang::keys::Key::{Enter, Left, PageUp, Right, Tab};

use super::cell;
use crate::support::player::Player;
use crate::support::{assert_has, folder, run, transcript};

/// Seven cells of grass between a hut and a gate.
fn field(encounter: &str, rest: &str) -> String {
    format!(
        "story: {{title: Field, id: field, start: start}}
vars: {{met: 0, ward: no}}
endings: {{out: Out}}
events:
  start: [walk: field, end: out]
maps:
  field:
    grid: H@,,,,,,,G
    spots: {{home: '@'}}
    tiles:
      ',': {{encounters: {encounter}}}
    things:
      hut: {{at: H, text: Hut, then: [set: ward = not ward]}}
      gate: {{at: G, text: Gate, if: met < 50, locked: Shut, leave: true}}
{rest}"
    )
}

const RAT: &str = "{every: 3, if: not ward, then: [set: met += 1, 'Rat ${met}.']}";

#[test]
fn a_pick_really_walks_there_and_goes_on_after_each_encounter() {
    let output = transcript(&field(RAT, ""), &["walk", "gate"]);
    assert_has(
        &output,
        &["3) Walk about\n> walk\nRat 1.\n", "> gate\nRat 2.\nRat 3.\n== Out =="],
    );
    let warded = transcript(&field(RAT, ""), &["hut", "walk", "gate"]);
    assert_has(&warded, &["nothing happens", "> gate\n== Out =="]);
}

#[test]
fn an_encounter_that_moves_the_player_ends_the_journey() {
    let output = transcript(
        &field("{every: 5, then: [Lost., {move: player, to: home}]}", ""),
        &["gate"],
    );
    assert_has(&output, &["> gate\nLost.\n1) Hut"]);
}

#[test]
fn the_arrows_count_steps_and_the_count_is_rolled_back() {
    let mut player = Player::new(&field(RAT, ""));
    player
        .press(&[Right, Right])
        .misses("Rat")
        .press(&[Left])
        .sees(&["Rat 1."]);
    player.press(&[PageUp]).misses("Rat").press(&[Right]).sees(&["Rat 1."]);
}

#[test]
fn the_list_walks_on_after_an_encounter_and_has_walk_about() {
    let mut player = Player::new(&field(RAT, ""));
    player
        .press(&[Tab])
        .click("Walk about")
        .sees(&["Rat 1."])
        .press(&[Enter, Tab])
        .click("Gate")
        .sees(&["Rat 2."]);
    assert_eq!(cell(&player), (4, 0));
    player.press(&[Enter]).sees(&["Rat 3."]).press(&[Enter]).sees(&["Out"]);
}

#[test]
fn a_save_keeps_the_count_and_the_journey() {
    let yaml = field("{every: 4, then: [Rat., choice: [Shoo]]}", "").replace("leave: true", "then: Here.");
    let output = transcript(
        &yaml,
        &["gate", ":save 1", ":load 1", "shoo", ":save 2", ":load 2", "hut"],
    );
    assert_has(&output, &["> shoo\nHere.\n", "> hut\nRat.\n"]);
    // The way back has only two cells of grass, so a rat comes on it only if the three before the save still count.
    let short = transcript(
        &yaml.replace("H@,,,,,,,G", "H@,,,G"),
        &["gate", ":save 2", ":load 2", "hut"],
    );
    assert_has(&short, &["> hut\nRat."]);
}

#[test]
fn a_range_is_drawn_from_the_storys_dice() {
    let yaml = field("{every: [2, 5], then: [set: met += 1]}", "")
        .replace(",,,,,,,", &",".repeat(200))
        .replace("met < 50, locked: Shut, leave: true", "true, then: 'Met ${met}.'");
    let met = |output: String| {
        output
            .split("Met ")
            .nth(1)
            .unwrap()
            .split('.')
            .next()
            .unwrap()
            .parse::<i32>()
            .unwrap()
    };
    let count = met(transcript(&yaml, &["gate"]));
    assert!((45..=70).contains(&count), "{count}");
    assert_eq!(met(transcript(&yaml, &["gate"])), count);
}

#[test]
fn check_finds_the_lock_that_an_encounter_brings_and_its_route_replays() {
    let yaml = field("{every: 30, then: [set: met = 50]}", "");
    let (code, _, report) = run(folder(&yaml).path(), &["check", "."], "");
    assert_eq!(code, 1);
    assert_has(
        &report,
        &[
            "error[soft-lock]: after this encounter",
            "    encounters: false\n    moves:\n      - encounter: \",\"",
        ],
    );

    let pasted = "playthroughs: {a: {encounters: false, moves: [encounter: ',', expect: met == 50]},
  b: {encounters: false, moves: [choose: gate], ending: out}}";
    let (code, out, _) = run(
        folder(&field("{every: 1, then: [set: met = 50]}", pasted)).path(),
        &["test", "."],
        "",
    );
    assert_eq!(code, 0, "{out}");
}

#[test]
fn no_proof_rests_on_dodging_an_encounter_that_bars_the_way() {
    let verdict = |every: u32| {
        let yaml = field(&format!("{{every: {every}, then: [{{move: player, to: home}}]}}"), "");
        let (_, out, report) = run(folder(&yaml).path(), &["check", "."], "");
        out + &report
    };
    assert_has(&verdict(8), &["No soft-lock, dead end or unreachable part: proven."]);
    assert_has(&verdict(7), &["Not proven that there is no soft-lock"]);
    assert_has(&verdict(7), &["whether a player can get to `gate`"]);
}
