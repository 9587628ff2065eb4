//! The checker's model is an over-approximation: where it cannot be exact it may leave things undecided, but whatever it
//! proves must be so. `explorer.rs` has the stories that it must decide completely.

use madang::base::diagnostic::Code;

use crate::explorer::explore;
use crate::support::maker::Maker;
use crate::support::truth::Truth;
use crate::support::{slow_runs, story, tale};

/// Asserts that the checker proves nothing of a story that brute force refutes.
#[track_caller]
fn assert_proofs_are_true(yaml: &str) {
    let story = story(yaml);
    let truth = Truth::of(&story);
    let findings = explore(&story);
    for fault in &findings.faults {
        if matches!(fault.code, Code::Unreachable | Code::NeverTrue) {
            let report = fault.render(&story.sources, false);
            assert!(truth.dead.contains(&fault.span), "not so:\n{report}\n{yaml}");
        }
    }
    let verdict = findings.verdict();
    let proven = verdict.split_once(": proven").map_or("", |(proven, _)| proven);
    for (code, _) in truth
        .faults(false)
        .into_iter()
        .filter(|&(code, _)| code != Code::Assertion)
    {
        let denial = if code == Code::SoftLock {
            "soft-lock"
        } else {
            "dead end"
        };
        assert!(
            !proven.contains(denial),
            "{verdict}\nbut there is a {code:?} in:\n{yaml}"
        );
    }
    assert!(
        !proven.contains("unreachable") || truth.dead.is_empty(),
        "{verdict}\n{yaml}"
    );
}

#[test]
fn against_brute_force_nothing_false_is_proven_of_wounds_and_uncertain_rewards() {
    for seed in 0..slow_runs(10) {
        assert_proofs_are_true(&Maker::inexact_story(seed));
    }
}

#[test]
fn brute_force_finds_the_faults_that_only_a_wound_brings() {
    let steps = "- {play: battle, with: {enemies: rat}}\n- set: gold = 1 / (h.hp - 2)";
    let cast = "characters: {h: {stats: {hp: 3, attack: 9}}}\nenemies: {rat: {stats: {hp: 5, attack: 1}}}";
    let yaml = tale(steps, cast).replace("start: first", "start: first, party: h");
    let faults = Truth::of(&story(&yaml)).faults(false);
    assert_eq!(
        faults.iter().map(|&(code, _)| code).collect::<Vec<_>>(),
        [Code::Runtime]
    );
    assert_proofs_are_true(&yaml);
}

#[test]
fn the_stories_that_brute_force_tries_by_default_have_every_feature() {
    let stories: String = (0..60).map(Maker::story).collect();
    let features = [
        "h.xp",
        "h.level",
        "enemies: elk",
        "h.hp",
        "{heal: all}",
        "give: salve",
        "{quest: errand",
        "quest(errand)",
        "when:",
        "timeout:",
        "become:",
        "summon:",
        "play: shop",
        "play: blackjack",
        "walk:",
        "ask:",
        "cheats:",
        "actions:",
        "assert:",
        "always:",
        "pick:",
        "stock:",
        "field: yes",
        "join: ally",
        "reached(y)",
        "encounters:",
        "move:",
    ];
    let missing: Vec<_> = features.iter().filter(|&feature| !stories.contains(feature)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
