//! `was`: saves and profiles follow anything that is renamed.

use std::rc::Rc;

use madang::keys::Key;
use madang::play::progress::Memory;
use madang::story::{self, Bundle};

use crate::edits::after_edit;
use crate::support::player::Player;
use crate::support::{assert_has, load, transcript_of, transcript_on};

/// Each id is written `old_NAME`, and `WAS(NAME)` stands where its `was` will go.
const STORY: &str = "
story: {id: all, title: All, start: old_start, party: [old_hero], items: {old_tonic: 2}, gold: 50}
vars:
  old_luck: {value: 0, WAS(luck)}
characters:
  old_hero: {WAS(hero), name: Hero, stats: {hp: 60, mp: 9, attack: 5, speed: 9}, skills: [old_spark], talk: [choice: [{text: Chat, once: true}, Bye]]}
backgrounds:
  old_field: {WAS(field), title: Field, art: '^^', gallery: true}
items:
  old_tonic: {WAS(tonic), name: Tonic, heal: 5, price: 2}
  old_stick: {WAS(stick), name: Stick, slot: weapon, attack: 1}
skills:
  old_spark: {WAS(spark), name: Spark, cost: 1, power: 100, status: old_burn}
statuses:
  old_burn: {WAS(burn), name: Burning, turns: 5, hp: -1}
enemies:
  old_rat: {WAS(rat), name: Rat, stats: {hp: 90, attack: 2}}
  old_bat: {WAS(bat), name: Bat, stats: {hp: 90, attack: 2}}
quests:
  old_errand: {WAS(errand), title: Errand}
achievements:
  old_first: {WAS(first), title: First}
endings:
  old_done: {WAS(done), title: Done}
cheats:
  old_rich: {WAS(rich), code: rich, once: true, then: [set: gold += 100]}
games:
  old_toss: {WAS(toss), title: Toss, rules: Throw it., script: toss.rhai, settings: {luck: 0}, moves: {toss: Toss}}
maps:
  old_yard:
    WAS(yard)
    grid: '@.c.e'
    things:
      old_chest: {WAS(chest), at: c, text: Chest, once: true, then: [set: gold += old_luck]}
      exit: {at: e, text: Exit, leave: true}
events:
  old_start:
    WAS(start)
    background: old_field
    steps:
      - set: old_luck = 7
      - equip: old_stick
      - quest: old_errand
      - achieve: old_first
      - {label: old_mark, WAS(mark)}
      - old_hero: Again? ${reached(old_done)}
      - choice: [{text: Dig, id: old_dig, once: true, WAS(dig), then: [set: gold += old_luck]}, {text: Go, leave: true}]
        repeat: true
      - {call: inn, with: {old_fee: 3}}
      - walk: old_yard
      - {play: shop, with: {sells: [old_tonic]}}
      - play: battle
        with: {enemies: [old_rat]}
        during: [{if: old_luck > 0, then: [summon: old_bat]}]
        actions:
          - {text: Shout, id: old_shout, once: true, WAS(shout), then: [set: old_luck += 1]}
          - {text: Sheathe, outcome: peace}
      - {play: old_toss, with: {luck: old_luck}}
      - ${visits(old_mark)} ${visits(old_dig)} ${visits(old_yard.old_chest)} ${old_luck} ${old_hero.attack}
      - end: old_done
  inn:
    inputs:
      old_fee: {value: 1, WAS(fee)}
    steps: [choice: [Pay], set: gold -= old_fee]
";

const TOSS: &str = "fn start(settings) { #{n: 0} }\nfn moves(state) { [\"toss\"] }\nfn apply(state, action) { state.n += 1; state }\n\
    fn outcome(state) { if state.n > 1 { \"win\" } else { \"\" } }\nfn describe(state) { `Tossed ${state.n}` }";

const MOVES: [&str; 20] = [
    "/rich", "Dig", ":talk", "Chat", "Go", "Pay", "Chest", "Exit", "Buy", "Tonic", "1", "Back", "Leave", "Skill",
    "Spark", "Rat", "Shout", "Sheathe", "Toss", "Toss",
];

/// The story with a `prefix` on each id, and with what `was` makes of a name in place of each `WAS(NAME)`.
fn files(prefix: &str, was: impl Fn(&str) -> String) -> Bundle {
    let story = STORY.replace("old_", prefix);
    let mut parts = story.split("WAS(");
    let mut yaml = parts.next().unwrap().to_owned();
    for part in parts {
        let (name, rest) = part.split_once(')').unwrap();
        yaml += &was(name);
        yaml += rest;
    }
    Bundle::of(&yaml).with("toss.rhai", TOSS)
}

#[test]
fn with_every_id_renamed_a_save_from_any_point_and_the_profile_open_the_same() {
    let original = load(&files("old_", |_| "was: []".into()));
    let renamed = load(&files("new_", |name| format!("was: [older_{name}, old_{name}]")));
    assert!(renamed.warnings.is_empty(), "{:?}", renamed.warnings);
    for played in 0..MOVES.len() {
        let store = Rc::<Memory>::default();
        transcript_of(&store, original.clone(), &MOVES);
        transcript_of(&store, original.clone(), &[&MOVES[..played], &[":save 1"]].concat());
        let later = [&[":load 1", ":status", ":gallery", ":routes"], &MOVES[played.max(1)..]].concat();
        let [expected, printed] = [&original, &renamed].map(|story| {
            let copy = Rc::new(Memory::default());
            copy.files.replace(store.files.borrow().clone());
            transcript_of(&copy, story.clone(), &later)
        });
        assert_has(
            &expected,
            &[
                "Endings 1/1",
                "Achievements 1/1",
                "Pictures 1/1",
                "Cheat codes 1/1",
                "1 1 1 8 6",
                "== Done",
            ],
        );
        assert_eq!(printed, expected, "saved after {played} moves");
    }
}

#[test]
fn a_face_that_is_gone_becomes_the_usual_one() {
    let story = "story: {title: T, start: a}\ncharacters: {owl: {art: '(o,o)', faces: {cross: '(>,<)'}}}\n\
        events: {a: [{show: owl, face: cross}, {choice: [Wait], repeat: true}]}";
    let store = Rc::default();
    transcript_on(&store, story, &[":save quick"]);
    let edited = story.replace("cross", "stern").replace("(>,<)", "(-,-)");
    Player::on(&store, &edited).press(&[Key::F(9)]).sees(&["(o,o)"]);
}

fn complaints(yaml: &str) -> Vec<String> {
    let yaml = format!("story: {{title: T, start: a}}\nendings: {{e: E}}\n{yaml}");
    story::analyze(&Bundle::of(&yaml), &mut Default::default())
        .diagnostics
        .iter()
        .map(|fault| format!("{}: {}", fault.code.name(), fault.message))
        .collect()
}

#[test]
fn only_one_may_claim_an_old_id_and_a_live_one_cannot_be_claimed() {
    let events = "events: {a: [end: e]}";
    let twice = ["duplicate: two things say that they were `x`"];
    assert_eq!(
        complaints(&format!("items: {{p: {{was: x}}, q: {{was: [y, x]}}}}\n{events}")),
        twice
    );
    assert_eq!(
        complaints("events: {a: [{label: p, was: x}, choice: [{text: Q, id: q, was: x}], end: e]}"),
        twice
    );
    assert_eq!(
        complaints("items: {p: {was: x}}\nvars: {p: {value: 1, was: x}}\nevents: {a: [{label: p, was: x}, end: e]}"),
        [""; 0]
    );
    assert_eq!(
        complaints(&format!("vars: {{p: {{value: 1, was: q}}, q: 2}}\n{events}")),
        ["unused: `q` is still an id in this story, so this claim is ignored"]
    );
    assert_eq!(
        complaints(&format!("vars: {{p: {{was: x}}}}\n{events}")),
        ["missing: a variable with `was` needs `value`"]
    );
    assert_eq!(
        complaints("events: {a: [choice: [{text: Q, was: x}], end: e]}"),
        ["missing: an option with `was` needs `id`"]
    );
    assert_eq!(
        complaints("characters: {was: {}}\nevents: {a: [was: Hello., {label: p, was: x}, end: e]}"),
        [""; 0]
    );

    let story = "story: {title: T, start: a}\nvars: {p: 1, q: 2}\nevents: {a: [set: q = 5, choice: [On], '${p} ${q}', choice: [End]]}";
    assert_has(
        &after_edit(story, &[], &story.replace("p: 1", "p: {value: 1, was: q}"), &["On"]),
        &["1 5"],
    );
}
