//! Battle rules as data: statuses, elements, warnings, tactics, phases and summons; and how a blow shows.

use std::rc::Rc;

use madang::keys::Key::{Char, Enter};
use madang::play::progress::Memory;

use crate::support::player::Player;
use crate::support::{assert_has, tale, transcript, transcript_on};

/// Ann against a golem, with more keys for the golem and for `play`. Thrown items do exact damage, so they show the rules
/// without luck.
fn fight(golem: &str, play: &str) -> String {
    let rest = format!(
        "statuses:
  sleep: {{name: Asleep, turns: 2, skips: yes, ends_on_hit: yes}}
  burn: {{turns: 2, hp: -10%}}
  mend: {{turns: 2, hp: 3}}
  soft: {{damage: 150}}
  tough: {{damage: 75}}
  rage: {{turns: 1, attack: 1000, speed: 0}}
skills:
  lull: {{status: sleep}}
  singe: {{status: burn, says: '${{user}} breathes on ${{target}}.'}}
  bless: {{status: mend, target: self}}
  soften: {{status: soft}}
  harden: {{status: tough}}
  roar: {{status: rage, target: self}}
  maybe: {{status: poison, chance: 0}}
  bane: {{status: poison}}
  quake: {{name: Quake, cost: 1, power: 300, target: enemies, warn: Both fists go up.}}
items:
  torch: {{damage: 10, element: fire}}
  pail: {{damage: 10, element: water}}
  rock: {{damage: 10}}
  brand: {{slot: weapon, element: fire}}
characters:
  ann: {{name: Ann, stats: {{hp: 500, mp: 1, attack: 1, speed: 9}}, skills: [lull, singe, bless, soften, harden, roar, maybe, bane, quake]}}
enemies:
  golem: {{name: Golem, art: '[GOLEM]', stats: {{hp: 99, mp: 2, attack: 1, speed: 1}}, gold: 1, {golem}}}
  core: {{name: Core, art: '[CORE]', stats: {{hp: 10, attack: 1}}, gold: 100}}
  shard: {{name: Shard, stats: {{hp: 5, attack: 1, speed: 20}}, gold: 10}}"
    );
    let gifts = "- {give: torch, count: 9}\n- give: pail\n- {give: rock, count: 20}\n- equip: brand";
    tale(
        &format!("- join: ann\n{gifts}\n- play: battle\n  with: {{enemies: golem}}\n  {play}"),
        &rest,
    )
}

fn moves(turns: &str) -> Vec<&str> {
    turns.split(' ').collect()
}

fn moves_after_loading(turns: &str) -> Vec<&str> {
    let mut lines = vec![":load 1"];
    lines.extend(moves(turns));
    lines
}

#[test]
fn a_status_lasts_its_bearers_own_turns_and_not_the_turn_of_giving() {
    let output = transcript(
        &fight("", ""),
        &moves("skill singe defend skill bless defend defend defend"),
    );
    assert_has(
        &output,
        &[
            "Ann breathes on Golem.\nGolem has a new status: burn.",
            "burn costs Golem 9 HP.",
            "Turns left: Golem, burn 1.",
        ],
    );
    assert_has(
        &output,
        &[
            "burn costs Golem 9 HP.\nGolem is rid of burn.",
            "Turns left: Ann, mend 2.",
            "Ann recovers",
            "Ann recovers",
            "rid of mend",
        ],
    );
    assert_eq!(output.matches("burn costs").count(), 2);
    assert_eq!(output.matches("Ann recovers").count(), 2);
}

#[test]
fn sleep_costs_turns_until_it_runs_out_or_a_hit_ends_it() {
    let output = transcript(&fight("", ""), &moves("skill lull defend skill lull item rock"));
    assert_has(
        &output,
        &[
            "loses a turn: Asleep.",
            "loses a turn: Asleep.\nGolem is rid",
            "loses a turn",
            "10 damage.\nGolem is rid of Asleep.\nGolem hits",
        ],
    );
}

#[test]
fn percents_multiply_and_takes_applies_last() {
    let yaml = fight("takes: {fire: 200, water: 0}, immune: [poison]", "");
    let output = transcript(
        &yaml,
        &moves("item pail skill bane skill soften skill harden item torch attack"),
    );
    assert_has(
        &output,
        &[
            "takes 0 damage.\nGolem takes no harm from water.",
            "immune to poison.",
            "takes 22 damage.\nGolem is weak to fire!",
            "weak to fire)",
        ],
    );
    assert_has(&output, &["Ann hits Golem for 2.\nGolem is weak to fire!"]);
    assert_has(
        &transcript(&fight("", ""), &["skill", "maybe", ""]),
        &["shakes off poison.", "(HP 99/99)"],
    );
    let raging = transcript(&fight("", ""), &moves("skill roar attack"));
    assert_has(&raging, &["rage.\nGolem hits Ann for 1.\nGolem hits Ann"]);
    assert!(
        ["9", "10", "11"]
            .iter()
            .any(|damage| raging.contains(&format!("Ann hits Golem for {damage}."))),
        "{raging}"
    );
}

#[test]
fn a_story_can_define_a_usual_status_anew() {
    let yaml = fight("", "").replace("statuses:", "statuses:\n  poison: {turns: 1, hp: -50}");
    assert_has(
        &transcript(&yaml, &["skill", "bane", "defend", ""]),
        &["poison costs Golem 50 HP.", "HP 49/99)", "> \nFoes: Golem (HP 49/99)"],
    );
}

const TACTICS: &str = "enters: A wall gets up., tactics: [{if: game.turn % 2 == 1 and foe.mp > 0, skill: quake}]";

#[test]
fn a_warning_takes_a_turn_stays_in_view_and_is_cancelled_with_the_next() {
    let store = Rc::<Memory>::default();
    let yaml = fight(TACTICS, "");
    let output = transcript_on(&store, &yaml, &["attack", ":save 1"]);
    assert_has(
        &output,
        &[
            "A wall gets up.",
            "Both fists go up.\nFoes",
            "Warning, Golem: Both fists go up.",
        ],
    );
    assert!(!output.contains("barred") && !output.contains("hits Ann"));
    let output = transcript_on(
        &store,
        &yaml,
        &moves_after_loading("attack attack skill lull attack attack"),
    );
    assert_has(
        &output,
        &[
            "Slot 1",
            "Golem uses Quake.\nGolem hits Ann for 3",
            "Both fists",
            "Golem's Quake comes to nothing.",
            "hits Ann for 1",
        ],
    );
    assert_has(
        &transcript(&fight("", ""), &moves("skill quake")),
        &["fists go up.\nGolem hits Ann for 1.\nAnn uses Quake.", "MP 0/1"],
    );
    let mut player = Player::new(&yaml);
    player
        .press(&[Enter])
        .wait(30_000)
        .sees(&["! Both fists go up.", "getting ready"]);
    assert_eq!(player.text().matches("Both fists").count(), 1);
    player.press(&[Enter]).wait(2000).misses("! Both");
}

#[test]
fn a_boss_changes_form_summons_help_and_pays_for_both() {
    let play = "during: [{after: fall, if: game.fallen == 'golem', then: [become: core, summon: shard, set: foe.attack += 40]}, \
                {after: fall, if: game.fallen == 'shard', then: {summon: shard}}, {then: {set: foe.hp = 10}}]\n  win: ${gold} ${foe.attack}";
    let store = Rc::<Memory>::default();
    let yaml = fight("", play);
    let output = transcript_on(&store, &yaml, &["item", "rock", ":save 1"]);
    assert_has(
        &output,
        &[
            "Golem falls.\nGolem becomes Core!\nShard joins the fight.\nShard hits Ann",
            "Core (HP 10/10), Shard (HP 5/5)",
        ],
    );
    let output = transcript_on(
        &store,
        &yaml,
        &moves_after_loading("item rock foe_2 item rock foe_1 item rock"),
    );
    assert_has(
        &output,
        &[
            "Slot 1",
            "Shard falls.\nShard joins the fight.\nCore hits Ann",
            "+120 gold",
            "120 41",
        ],
    );
}

#[test]
fn a_fault_in_tactics_points_at_its_line() {
    assert_has(
        &transcript(
            &fight("tactics: {if: 1 / (foe.hp - 99) == 0, skill: bane}", ""),
            &["defend"],
        ),
        &["runtime at line", "division by zero"],
    );
}

/// The last row on which some text shows in the picture between the two side panels.
fn row_in_picture(player: &Player, text: &str) -> usize {
    let picture_part = |row: &String| String::from_iter(row.chars().skip(22).take(36));
    let rows = player.screen.rows();
    rows.iter().rposition(|row| picture_part(row).contains(text)).unwrap()
}

#[test]
fn a_blow_rises_from_its_target_and_the_fallen_fade_unless_motion_is_reduced() {
    let yaml = fight("takes: {fire: 200}", "during: {then: [summon: core, set: foe.hp = 30]}");
    let mut player = Player::new(&yaml);
    player.wait(5000).press(&[Char('3'), Enter]).tap(Enter);
    let first_row = row_in_picture(&player, " -20 ");
    assert!(row_in_picture(player.wait(500), " -20 ") < first_row);
    player
        .wait(4000)
        .misses(" -20 ")
        .sees(&["weak to fire"])
        .press(&[Char('3'), Enter])
        .tap(Enter)
        .wait(100)
        .sees(&["[GOLEM]"]);
    player
        .wait(700)
        .misses("[GOLEM]")
        .sees(&["[CORE]"])
        .wait(4000)
        .press(&[Char('2'), Char('2')])
        .sees(&["burn\u{a0}"]);
    let mut calm = Player::new(&yaml);
    calm.app.cx.settings.reduced_motion = true;
    calm.wait(5000)
        .press(&[Char('3'), Enter])
        .tap(Enter)
        .misses(" -20 ")
        .sees(&["10/99"]);
}

/// Three against a rat, with a meter. Bo has so many of his 9 hit points.
fn three_and_a_rat(bo_hp: i64, rat: &str) -> String {
    let rest = format!(
        "meters: {{calm: {{title: Calm, value: 1, max: 4}}}}
skills: {{salve: {{heal: 5, cost: 1}}, nap: {{heal: 5, target: self}}, choir: {{heal: 5, target: allies}}}}
characters:
  ann: {{name: Miss Thrale, stats: {{hp: 100, mp: 8, attack: 50, speed: 9}}, skills: [salve, nap, choir]}}
  bo: {{name: Bo, stats: {{hp: 9, speed: 8}}}}
  cy: {{name: Cyril, stats: {{hp: 30, speed: 7}}}}
enemies: {{rat: {{stats: {{hp: 1}}, {rat}}}}}"
    );
    let party = format!("- join: ann\n- join: bo\n- join: cy\n- set: bo.hp = {bo_hp}");
    tale(&format!("{party}\n- play: battle\n  with: {{enemies: rat}}"), &rest)
}

#[test]
fn healing_cannot_be_wasted() {
    let unhurt = transcript(&three_and_a_rat(9, ""), &["skill"]);
    assert_eq!(unhurt.matches("not needed now").count(), 3, "{unhurt}");

    let hurt = transcript(
        &three_and_a_rat(2, ""),
        &["skill", "nap", "salve", "Cyril", "Back", "choir"],
    );
    assert_has(
        &hurt,
        &["pick that: not needed now", "pick that: not hurt", "Bo recovers 5"],
    );
    assert!(!hurt.contains("recovers 0"), "{hurt}");

    let mut player = Player::new(&three_and_a_rat(2, ""));
    player.wait(3000).press(&[Char('2'), Enter]).sees(&["▶ 2. Bo"]);
}

#[test]
fn spoils_leave_out_what_is_zero() {
    for (rat, spoils) in [("xp: 4", "+4 experience"), ("gold: 3", "+3 gold")] {
        let played = transcript(&three_and_a_rat(9, rat), &["attack"]);
        assert!(played.contains(spoils) && !played.contains("+0"), "{played}");
    }
}

#[test]
fn a_small_battle_shows_the_meters_and_lines_its_gauges_up() {
    let mut player = Player::new(&three_and_a_rat(9, ""));
    for (columns, rows) in [(36, 20), (60, 14)] {
        player.resize(columns, rows).wait(4000).sees(&["Calm", "1/4"]);
        let bar_beside = |figure: &str| {
            let row = player.screen.rows().swap_remove(player.find(figure).1 as usize);
            (row.chars().position(|glyph| glyph == '━'), row.matches('━').count())
        };
        assert_eq!([bar_beside("9/9"), bar_beside("30/30")], [bar_beside("100/100"); 2]);
    }
}

#[test]
fn a_battle_follows_the_screens_size_under_a_menu() {
    let mut player = Player::new(&three_and_a_rat(9, ""));
    player.resize(36, 20).wait(3000).press(&[Char('?')]).misses("Foes");
    player.resize(80, 24).sees(&["Round 1"]);
}
