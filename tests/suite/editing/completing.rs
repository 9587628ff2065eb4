//! What is offered at the cursor.

use madang::editor::{Analysis, complete};
use madang::host::Folder;
use madang::rules::world::Dice;
use madang::story::{Bundle, LoadCache, NameRole, Symbol, is_story_file};

use crate::project::root;
use crate::support::runs;

const STORY: &str = "story: {title: T, start: hall, party: mira}
characters: {mira: {stats: {hp: 9}, faces: {glad: {text: ':)'}}}, 도깨비: {}}
vars: {trust: 0}
items: {lamp: {}}
quests: {errand: Errand}
enemies: {rat: {stats: {hp: 1}}}
endings: {home: Home}
events:
  pay: {inputs: {price: 1}, steps: [label: till]}
  hall:
    - label: top
";

/// What is offered at the `¦` in some lines, which go on from the story, each as it would be written.
fn offered(lines: &str) -> Vec<String> {
    let analysis = Analysis::of(&Bundle::of(STORY), &mut LoadCache::default());
    let text = format!("{STORY}{lines}\n");
    let files = || vec!["art/inn.png".into(), "song.ogg".into()];
    let found = complete(
        &text.replace('¦', ""),
        text.find('¦').unwrap(),
        analysis.tables(),
        &files,
    );
    found
        .candidates
        .into_iter()
        .map(|candidate| candidate.label + candidate.suffix)
        .collect()
}

#[test]
fn each_place_offers_what_fits_there_and_not_what_does_not() {
    let cases = [
        ("    - go¦", "goto: ", "give: "),
        ("    - ¦", "도깨비: ", "lamp"),
        ("    - goto: ¦", "top", "lamp"),
        ("    - goto: pay.¦", "pay.till", "hall"),
        ("    - {give: la¦", "lamp", "hall"),
        ("    - give: lamp\n      ¦\n    - end: home", "count: ", "goto: "),
        ("    - {call: pay, with: {¦}}", "price: ", "trust: "),
        ("    - {show: mira, at: ¦}", "center", "top"),
        ("    - {show: mira, face: ¦}", "glad", "mira"),
        ("    - mira (¦", "glad", "mira: "),
        ("    - music: ¦", "song.ogg", "art/inn.png"),
        ("    - set: tr¦", "trust", "price"),
        ("    - if: has(¦", "lamp", "trust"),
        ("    - if: mira.¦", "mira.hp", "trust"),
        ("    - if: quest(errand) == \"¦", "done", "trust"),
        ("    - mira: You have ${¦", "gold", "foe.hp"),
        ("    - It is <¦", "slow>", "trust"),
        ("    - It is <if tr¦ > 1>so</if>.", "trust", "slow>"),
        ("    - |\n      Night.\n      도¦", "도깨비: ", "goto: "),
        ("    - |\n      mira (¦): Hello.", "glad", "mira: "),
        ("    - |\n      mira: ${count(¦)}", "lamp", "trust"),
        ("    - play: battle\n      ¦", "flee: ", "draw: "),
        ("    - play: battle\n      with: {enemies: ¦}", "rat", "mira"),
        ("    - play: tictactoe\n      with: {level: ¦}", "perfect", "rat"),
        ("    - play: battle\n      during:\n        - after: ¦", "fall", "buy"),
        (
            "    - play: battle\n      during:\n        - if: foe.¦",
            "foe.hp",
            "trust",
        ),
        ("backgrounds:\n  inn:\n    ar¦", "art: ", "goto: "),
        ("backgrounds:\n  inn:\n    art: art/¦", "art/inn.png", "song.ogg"),
        ("playthroughs:\n  p:\n    moves:\n      - ¦", "choose: ", "goto: "),
        ("playthroughs:\n  p: {moves: [outcome: ¦]}", "win", "lamp"),
        ("che¦", "cheats: ", "events: "),
    ];
    let mut problems = Vec::new();
    for (lines, wanted, unwanted) in cases {
        let offered = offered(lines);
        if !offered.iter().any(|label| label == wanted) || offered.iter().any(|label| label == unwanted) {
            problems.push(format!("{lines:?}: {offered:?}"));
        }
    }
    assert!(problems.is_empty(), "{problems:#?}");
    assert_eq!(offered("    - It is a tr¦ night."), [""; 0]);
}

/// This holds the kinds of id in the format's table to what the loader really looks up.
#[test]
fn wherever_the_loader_finds_a_name_in_real_stories_that_name_is_offered() {
    let mut problems = Vec::new();
    for story in ["scenes", "examples/bell"] {
        let mut files = Folder::open(&root().join(story)).unwrap();
        files.checks_images = false;
        let analysis = madang::story::analyze(&files, &mut LoadCache::default());
        let sources = &analysis.sources;
        let mut uses = analysis.names.occurrences().to_vec();
        uses.retain(|known| known.role == NameRole::Use && is_story_file(sources.name(known.span.file)));
        // An event before a dot is offered with what follows it.
        uses.retain(|known| {
            !matches!(known.symbol, Symbol::Event(_))
                || !sources.text(known.span.file)[known.span.range().end..].starts_with('.')
        });
        let mut dice = Dice::seeded(0);
        for _ in 0..(runs(100) as usize).min(uses.len()) {
            let span = uses.swap_remove(dice.below(uses.len())).span;
            let text = sources.text(span.file);
            let without_name = [&text[..span.range().start], &text[span.range().end..]].concat();
            let name = sources.slice(span);
            let found = complete(&without_name, span.range().start, &analysis.tables, &Vec::new);
            if !found.is_cut_short && !found.candidates.iter().any(|candidate| candidate.label.ends_with(name)) {
                problems.push(format!("{}: {name}", sources.locate(span)));
            }
        }
    }
    assert!(problems.is_empty(), "{problems:#?}");
}
