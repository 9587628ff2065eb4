//! Renaming, and the places that a name is followed to.

use std::collections::HashMap;
use std::mem::discriminant;

use madang::base::diagnostic::Span;
use madang::base::text::Language;
use madang::editor::{self, Analysis, Edit};
use madang::play::controller::SceneController;
use madang::play::progress::Stored;
use madang::play::progress::save::Save;
use madang::rules::world::Dice;
use madang::story::{Bundle, Files, LoadCache, Recorder, Story, Symbol, po};

use crate::project::root;
use crate::support::{assert_has, load};

fn analysis(files: &dyn Files) -> Analysis {
    Analysis::of(files, &mut LoadCache::default())
}

fn edited(files: &Bundle, before: &Analysis, edits: &[Edit]) -> Bundle {
    let texts = editor::edited_texts(before, edits).into_iter();
    texts.fold(files.clone(), |files, (name, text)| files.with(&name, text))
}

/// The symbol whose name is the first of some words in `story.yaml`.
fn symbol_at(analysis: &Analysis, words: &str) -> Result<(Symbol, Span), String> {
    let file = analysis.file("story.yaml").unwrap();
    editor::symbol_to_rename(analysis, file, analysis.sources().text(file).find(words).unwrap() + 1)
}

/// All of a story's text files, one after another, once something is called `new`.
fn renamed(files: &Bundle, words: &str) -> String {
    let before = analysis(files);
    let (symbol, _) = symbol_at(&before, words).unwrap();
    let after = edited(files, &before, &editor::rename(&before, symbol, "new").unwrap());
    assert_playthroughs_pass(&load(&after));
    after
        .files
        .values()
        .map(|bytes| String::from_utf8_lossy(bytes))
        .collect()
}

fn assert_playthroughs_pass(story: &Story) {
    for playthrough in &story.playthroughs {
        if let Err(fault) = madang::check::replay(&mut SceneController::new(story, Language::ENGLISH), playthrough) {
            panic!("{}", fault.render(&story.sources, false));
        }
    }
}

const MILL: &str = r#"story: {title: T, start: yard, party: ida, items: {bomb: 1}}
vars:
  flour: 2
  sacks: {value: 1, was: [new, bags]}
  trade: miller
characters:
  ida:
    name: Ida
    stats: {hp: 30, attack: 1}
items: {bomb: {damage: 99}}
enemies: {rat: {stats: {hp: 50}}}
endings:
  fed: Fed at last, for now
maps:
  mill:
    grid: "@.D.D"
    things:
      door: {at: D, text: Door, leave: yes}
events:
  yard:
  - ida: ${flour} and ${sacks}.
  - A ${trade} waits.
  - {if: flour > 1, then: [label: stocked]}
  - choice:
    - id: door
      text: In
  - walk: mill
  - play: battle
    with: {enemies: rat}
    win: [{if: game.item == "bomb", goto: supper}]
  supper: {end: fed}
playthroughs:
  p: {moves: [choose: door, choose: door, choose: item, choose: bomb], ending: fed}
"#;
const MILL_IN_KOREAN: &str = "msgctxt \"yard/ida\"\nmsgid \"${flour} and ${sacks}.\"\nmsgstr \"\"\n\"${sacks}하고 \"\n\"${flour}.\"\n\
     \nmsgctxt \"(values)\"\nmsgid \"miller\"\nmsgstr \"방앗간 주인\"\n";

#[test]
fn a_rename_follows_every_use_and_writes_was_in_each_style() {
    let files = Bundle::of(MILL).with("lang/ko.po", MILL_IN_KOREAN);
    let cases: [(&str, &[&str]); 11] = [
        ("trade:", &["msgid \"miller\"", "new: {value: miller, was: trade}"]),
        ("stocked", &["then: [{label: new, was: stocked}]}"]),
        (
            "flour:",
            &["msgid \"${new} and", "\"${new}.\"", "new: {value: 2, was: flour}"],
        ),
        ("sacks:", &["new: {value: 1, was: [bags, sacks]}"]),
        (
            "ida:",
            &["\"yard/new\"", "party: new", "name: Ida\n    was: ida\n", "- new: $"],
        ),
        (
            "bomb: {d",
            &["{damage: 99, was: bomb}", "game.item == \"new\"", "choose: new]"],
        ),
        (
            "fed:",
            &["new:\n    was: fed\n    title: Fed at last, for now", "ending: new"],
        ),
        ("door: {", &["leave: yes, was: door}", "[choose: door, choose: new,"]),
        (
            "door\n",
            &["- id: new\n      was: door\n", "[choose: new, choose: door,"],
        ),
        (
            "yard:",
            &["\"new/ida\"", "  new:\n    was: yard\n    steps:\n    - ida:"],
        ),
        (
            "supper: {",
            &["goto: new", "  new:\n    was: supper\n    steps: {end: fed}"],
        ),
    ];
    for (words, expected) in cases {
        assert_has(&renamed(&files, words), expected);
    }
}

#[test]
fn a_foe_that_shares_its_id_with_a_speaker_is_the_one_that_falls() {
    let story = r#"story: {title: T, start: yard, party: ida}
characters: {ida: {name: Ida, stats: {hp: 30, attack: 1}}, rat: {name: Rat}}
enemies: {rat: {stats: {hp: 1}}, bat: {stats: {hp: 1}}}
endings: {fed: Fed}
events:
  yard:
  - play: battle
    with: {enemies: rat}
    win: [{if: game.fallen == "rat", rat: Ow.}]
  - {play: battle, with: {enemies: bat}}
  - end: fed
"#;
    let files = Bundle::of(story);
    assert_has(&renamed(&files, "rat: {stats"), &["== \"new\", rat: Ow."]);
    assert_has(&renamed(&files, "rat: {name"), &["== \"rat\", new: Ow."]);
}

#[test]
fn what_cannot_be_renamed_safely_is_refused_with_the_reason() {
    let sound = analysis(&Bundle::of(MILL));
    assert_has(&symbol_at(&sound, "battle").unwrap_err(), &["built in"]);
    assert_has(&symbol_at(&sound, ".D.D").unwrap_err(), &["cell of a grid"]);
    let (flour, _) = symbol_at(&sound, "flour").unwrap();
    assert_has(&editor::rename(&sound, flour, "2 sacks").unwrap_err(), &["An id is"]);
    let faulty = analysis(&Bundle::of(&MILL.replace("walk: mill", "walk: mil")));
    assert_has(&symbol_at(&faulty, "flour").unwrap_err(), &["errors first"]);
}

#[test]
fn a_name_is_followed_from_a_grid_and_a_translation() {
    let analysis = analysis(&Bundle::of(MILL).with("lang/ko.po", MILL_IN_KOREAN));
    let target = |name: &str, words: &str| {
        let file = analysis.file(name).unwrap();
        let span = analysis.definition_at(file, analysis.sources().text(file).find(words).unwrap());
        analysis.sources().locate(span.unwrap()).line
    };
    assert_eq!(target("story.yaml", "D\"\n"), 18);
    assert_eq!(target("lang/ko.po", "flour}.\""), 3);
    assert_eq!(target("lang/ko.po", " and "), 21);
    let (door, _) = symbol_at(&analysis, "door: {").unwrap();
    assert_eq!(analysis.references(door, false).len(), 3);
}

/// A story of this project's, in memory.
fn bundle_of(folder: &str) -> Bundle {
    let folder = madang::host::Folder::open(&root().join(folder)).unwrap();
    let recorder = Recorder::new(&folder);
    madang::story::load(&recorder).unwrap();
    let mut files = Bundle::default();
    for path in recorder.paths.borrow().iter() {
        files = files.with(path, folder.read(path).unwrap());
    }
    files
}

/// Each symbol that can be renamed, with its id.
fn renamable(analysis: &Analysis) -> Vec<(Symbol, String)> {
    let definitions = editor::symbols(analysis, "", usize::MAX)
        .into_iter()
        .filter_map(|(span, _)| editor::symbol_to_rename(analysis, span.file, span.range().start).ok());
    definitions
        .map(|(symbol, span)| (symbol, analysis.sources().slice(span).to_owned()))
        .collect()
}

/// What a player gets of each of some real old saves: the place, the purse, the options and any loss.
fn old_saves_opened(story: &Story) -> Vec<String> {
    let saves = root().join("tests/released/1/midnight-market").read_dir().unwrap();
    let mut paths: Vec<_> = saves.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut opened = Vec::new();
    for path in paths.iter().step_by(4) {
        let save = Save::from_bytes(std::fs::read(path).unwrap()).unwrap();
        let mut scene = SceneController::new(story, Language::ENGLISH);
        let (state, caveats) = save.resume(&mut scene, &story.opening.reached).unwrap();
        let world = &state.now.world;
        opened.push(format!(
            "{path:?} {:?} {:?} {:?} {:?} {:?} {}",
            state.now.at,
            world.vars,
            world.items,
            world.visits,
            world.party,
            caveats.len()
        ));
    }
    opened
}

fn texts_translated(story: &Story) -> usize {
    let Some(translation) = story
        .catalog
        .translations
        .iter()
        .find(|translation| translation.tag == "ko")
    else {
        return 0;
    };
    let entries = po::parse(story.sources.text(translation.file)).unwrap();
    assert!(
        story.warnings.is_empty(),
        "{}",
        story.warnings[0].render(&story.sources, false)
    );
    po::refresh(story, "", "ko", &entries, &[]).done
}

/// Renames all ids of each kind at once, and then a few alone.
pub fn assert_every_id_can_be_renamed(folder: &str) {
    let files = bundle_of(folder);
    let before = analysis(&files);
    let story = before.story().unwrap();
    let saves = (folder == "scenes").then(|| old_saves_opened(story));
    let mut all = Vec::new();
    let mut by_kind = HashMap::<_, Vec<Edit>>::new();
    for (symbol, id) in renamable(&before) {
        let edits = editor::rename(&before, symbol, &format!("{id}_새")).unwrap();
        // An input's `was` lies inside its event's.
        let is_input = matches!(symbol, Symbol::Variable(variable) if story.is_input(variable));
        by_kind
            .entry((discriminant(&symbol), is_input))
            .or_default()
            .extend(edits.clone());
        all.push(edits);
    }
    let mut dice = Dice::seeded(0);
    let sample = (0..3).map(|_| all.swap_remove(dice.below(all.len())));
    let translated = texts_translated(story);
    for mut edits in by_kind.into_values().chain(sample) {
        edits.sort_by_key(|edit| edit.span);
        let after = load(&edited(&files, &before, &edits));
        let example = before.sources().locate(edits[0].span);
        assert_eq!(texts_translated(&after), translated, "{example}");
        for (old, new) in saves
            .iter()
            .flatten()
            .zip(saves.iter().flat_map(|_| old_saves_opened(&after)))
        {
            assert!(*old == new, "{example}\n{old}\n{new}");
        }
        assert_playthroughs_pass(&after);
    }
}

#[test]
fn every_id_of_a_world_of_maps_can_be_renamed() {
    assert_every_id_can_be_renamed("examples/island");
}
