//! Games are really played: by `check` where an ending needs one, and by `solve` for a walkthrough.

use madang::base::diagnostic::Code;
use madang::check::{self, Findings};
use madang::story::{Bundle, Story};

use crate::explorer::{budget_of, explore};
use crate::support::maker::{HEAP_SCRIPT, Maker};
use crate::support::truth::Truth;
use crate::support::{assert_has, folder, load, run, slow_runs, story, tale};

const HEAP: &str = "games: {heap: {script: heap.rhai, settings: {size: 4}, moves: {one: One, two: Two}}}";

fn with_heap(yaml: &str) -> Bundle {
    Bundle::of(yaml).with("heap.rhai", HEAP_SCRIPT)
}

/// The code, message and hint of all that was found, one finding a line.
fn report(findings: &Findings) -> String {
    let mut lines = String::new();
    for fault in &findings.faults {
        let hint = fault.hint.as_deref().unwrap_or_default();
        lines += &format!("{}: {}; {hint}\n", fault.code.name(), fault.message);
    }
    lines
}

#[track_caller]
fn assert_all_is_played(story: &Story) {
    let findings = explore(story);
    assert_eq!(report(&findings), "");
    assert_eq!(findings.played_endings.len(), story.catalog.endings.len());
}

/// A story whose good ending lies behind a troll, with some steps before it and more sections.
fn troll_bridge(troll: &str, before: &str, rest: &str) -> String {
    format!(
        "story: {{title: T, start: road, party: ida, gold: 30}}
characters: {{ida: {{stats: {{hp: 20, attack: 4, defense: 1, speed: 5}}, growth: {{hp: 8, attack: 4, defense: 2}}}}}}
enemies: {{troll: {{stats: {troll}}}, hare: {{stats: {{hp: 3, attack: 1}}, xp: 40}}}}
endings: {{over: Over}}
events:
  road: [{before}{{play: battle, with: {{enemies: troll, can_flee: no}}}}, end: over]
{rest}"
    )
}

#[test]
fn a_boss_that_nobody_can_beat_is_unwon_and_nothing_is_proven_past_it() {
    let findings = explore(&story(&troll_bridge("{hp: 9000, attack: 30}", "", "")));
    let words = [
        "unwon: the ending `over` needs a `win` here",
        "moves were tried",
        "hp left",
    ];
    assert_has(&report(&findings), &words);
    assert_has(&findings.verdict(), &["Not proven that there is no soft-lock"]);
    assert!(findings.played_endings.is_empty());
}

#[test]
fn a_hard_boss_is_beaten_by_shopping_or_by_grinding() {
    let troll = "{hp: 60, attack: 9, defense: 3}";
    assert_has(&report(&explore(&story(&troll_bridge(troll, "", "")))), &["unwon"]);

    let shop = "{play: shop, with: {sells: [axe, doll]}}, ";
    let wares = "items: {axe: {price: 25, slot: weapon, attack: 30}, doll: {price: 20}}";
    assert_all_is_played(&story(&troll_bridge(troll, shop, wares)));

    let hunt = "{repeat: yes, choice: [{text: Hunt, then: [{play: battle, with: {enemies: hare}}, heal: all]}, \
        {text: Go on, leave: yes}]}, ";
    assert_all_is_played(&story(&troll_bridge(troll, hunt, "")));
}

#[test]
fn a_script_is_won_with_the_settings_that_a_route_can_bring() {
    // Whoever moves first at a heap of three loses.
    let hopeless = tale("- {play: heap, with: {size: 3}, win: [end: other]}", HEAP);
    assert_has(
        &report(&explore(&load(&with_heap(&hopeless)))),
        &["the ending `other` needs a `win` here, which is impossible; every play was tried"],
    );
    let steps = "- choice: [Begin, {text: Add a stone, then: [choice: [{text: Do, then: {set: size = 4}}]]}]\n\
        - {play: heap, with: {size: size}, win: [end: other]}";
    let hopeful = tale(steps, &format!("vars: {{size: 3}}\n{HEAP}"));
    assert_all_is_played(&load(&with_heap(&hopeful)));
}

#[test]
fn a_script_is_tried_with_a_setting_that_only_a_long_route_gives() {
    let steps = "- {repeat: yes, choice: [{text: Kick, if: size > 0, then: {set: size -= 1}}, {text: Play, leave: yes}]}\n\
        - {play: heap, with: {size: size}, lose: [end: other]}";
    let script = HEAP_SCRIPT.replace("left: settings.size", "left: settings.size, share: 12 / settings.size");
    let files = Bundle::of(&tale(steps, &format!("vars: {{size: 20}}\n{HEAP}"))).with("heap.rhai", script);
    assert_has(&report(&explore(&load(&files))), &["runtime: Division by zero"]);
}

#[test]
fn a_win_that_is_a_players_only_way_on_is_unwon_and_one_that_nothing_needs_is_not() {
    let steps = "- choice: [{text: Home, then: {end: other}}, Cellar]\n\
        - {repeat: yes, choice: [{text: Play, then: [{play: heap, with: {size: 3}, win: [end: other]}]}]}";
    let trapped = tale(steps, HEAP);
    assert_has(
        &report(&explore(&load(&with_heap(&trapped)))),
        &["unwon: a player's only way on needs a `win` here"],
    );
    let idle = tale(
        "- {play: heap, with: {size: 3}, win: [Well done.]}\n- choice: [Stay, {text: Go, then: {end: other}}]",
        HEAP,
    );
    assert_all_is_played(&load(&with_heap(&idle)));
}

#[test]
fn a_playthrough_that_plays_a_game_settles_it_and_one_that_only_names_the_outcome_does_not() {
    // No search tries the one word that opens this lock.
    let steps = "- {play: heap, with: {size: 3}, win: [end: other], actions: [{id: say, text: Say, \
        then: [{ask: word}, {if: word + \"!\" == \"pebble!\", then: {set: won = yes}}]}], during: [{if: won, outcome: win}]}";
    let is_unwon = |moves: &str| {
        let rest =
            format!("vars: {{word: '', won: no}}\n{HEAP}\nplaythroughs: {{p: {{moves: [{moves}], ending: other}}}}");
        report(&explore(&load(&with_heap(&tale(steps, &rest))))).contains("unwon")
    };
    assert!(is_unwon("outcome: win"));
    assert!(!is_unwon("choose: say, answer: pebble"));
}

#[test]
fn against_brute_force_that_really_plays_just_the_endings_that_can_be_had_are_played() {
    let mut unwon = 0;
    for seed in 0..slow_runs(16) {
        let yaml = Maker::story_with_small_games(seed);
        let story = load(&with_heap(&yaml));
        let findings = check::explore(&story, budget_of(&story), &mut |_| {});
        let truth = Truth::of_real_play(&story);
        let said = report(&findings);
        for ending in story.catalog.endings.ids() {
            let is_played = findings.played_endings.contains(&ending);
            assert_eq!(
                is_played,
                truth.can_end(ending, true, false),
                "{ending:?}, {seed}\n{said}{yaml}"
            );
        }
        let is_lock_denied = findings.verdict().starts_with("No soft-lock");
        let has_lock = truth.faults(false).contains(&(Code::SoftLock, None));
        // A game that is won with some settings is assumed to be winnable with any.
        assert!(
            !(is_lock_denied && has_lock) || yaml.contains("size: a"),
            "{seed}\n{yaml}"
        );
        unwon += usize::from(said.contains("unwon"));
    }
    assert!(unwon > 0);
}

#[test]
fn solve_prints_playthroughs_that_pass_and_play_every_game() {
    let steps = "- {play: tictactoe, with: {level: easy}, lose: [end: other]}\n- {play: snake, with: {goal: 2}, lose: [end: other]}\n\
        - {set: 'luck = random(1, 4)'}\n- {end: other, if: luck != 4}";
    let yaml = tale(steps, "vars: {luck: 0}");
    let (code, solved, complaint) = run(folder(&yaml).path(), &["solve", "."], "");
    assert_eq!((code, complaint.as_str()), (0, ""));
    assert_has(
        &solved,
        &["playthroughs:", "solved_done:", "ending: done", "solved_other:"],
    );
    assert!(
        !["outcome:", "roll:", "cheat:"].iter().any(|word| solved.contains(word)),
        "{solved}"
    );
    let (code, output, _) = run(folder(&format!("{yaml}\n{solved}")).path(), &["test", "."], "");
    assert_eq!(code, 0, "{output}");
    assert_has(&output, &["2 passed"]);

    let (code, only, _) = run(folder(&yaml).path(), &["solve", ".", "other"], "");
    assert!(code == 0 && !only.contains("solved_done"), "{only}");
}

#[test]
fn solve_names_what_it_cannot_solve_and_cheats_only_where_it_must() {
    let steps = "- {play: tictactoe, with: {level: perfect}, win: [end: other]}";
    let (code, solved, complaint) = run(folder(&tale(steps, "")).path(), &["solve", "."], "");
    assert_eq!(code, 1);
    assert_has(&solved, &["solved_done"]);
    assert_has(&complaint, &["impossible", "the ending `other` could not be solved"]);

    let cheats = "cheats: {a: {code: skip, then: {end: done}}, b: {code: warp, then: {end: other}}}";
    let (code, solved, _) = run(folder(&tale("- choice: [Go]", cheats)).path(), &["solve", "."], "");
    assert_eq!(code, 0);
    assert_eq!(solved.matches("cheat:").count(), 1, "{solved}");
}

#[test]
fn a_scripts_hint_leads_to_a_win_that_no_search_would_find() {
    let script = "fn start(settings) { #{ turn: 0, sum: 0 } }
fn moves(game) { [\"one\", \"two\"] }
fn hint(game) { if game.turn % 7 < 3 { \"one\" } else { \"two\" } }
fn apply(game, action) { game.sum = (game.sum * 31 + if action == hint(game) { 0 } else { 1 }) % 1000003; game.turn += 1; game }
fn outcome(game) { if game.turn < 40 { \"\" } else if game.sum == 0 { \"win\" } else { \"lose\" } }
fn describe(game) { \"\" }";
    let files = Bundle::of(&tale("- {play: heap, win: [end: other]}", HEAP));
    assert_all_is_played(&load(&files.clone().with("heap.rhai", script)));
    let unhinted = load(&files.with("heap.rhai", script.replace("hint", "secret")));
    assert_has(&report(&explore(&unhinted)), &["unwon"]);
}

#[test]
fn the_work_of_winning_for_one_ending_leaves_enough_for_the_next() {
    let mut yaml = String::from(
        "story: {title: T, start: road, party: ida}
characters: {ida: {stats: {hp: 20, attack: 4, defense: 1, speed: 5}, growth: {hp: 8, attack: 4, defense: 2}}}
enemies: {troll: {stats: {hp: 200, attack: 25, defense: 12}}, hare: {stats: {hp: 3, attack: 1}, xp: 10}}
endings: {bridge_0: A, bridge_1: B, bridge_2: C}
events:
  road:
    - repeat: yes
      choice:
        - {text: Hunt, then: [{play: battle, with: {enemies: hare}}, heal: all]}
",
    );
    for bridge in 0..3 {
        let fight = "{play: battle, with: {enemies: troll, can_flee: no}}";
        yaml += &format!("        - {{text: Bridge {bridge}, then: [{fight}, end: bridge_{bridge}]}}\n");
    }
    let story = story(&yaml);
    // That is enough for any one of the bridges, and too little for all.
    let budget = check::Budget {
        play: 15_000_000,
        ..budget_of(&story)
    };

    let findings = check::explore(&story, budget, &mut |_| {});
    assert_eq!(report(&findings), "");
    assert_eq!(findings.played_endings.len(), 3);
}
