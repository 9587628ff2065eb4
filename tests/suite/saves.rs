//! Saves: at any point, across edits, and from earlier releases.

use std::rc::Rc;

use madang::base::id::{CheatId, Fingerprint, Id};
use madang::base::text::Language;
use madang::play::controller::{Action, Cue, SceneController, State, Waiting};
use madang::play::progress::save::{Caveat, Save};
use madang::play::progress::{Memory, PlayerFiles, Settings, Stored, TextSpeed, seal};
use madang::rules::world::Dice;
use madang::story::Story;

use crate::every_game::through_a_save;
use crate::support::tale::Tale;
use crate::support::{DUNGEON, assert_has, begin, campaign, random, slow_runs, story, tale, transcript_on};

#[test]
fn saved_and_loaded_twice_over_at_any_point_a_game_goes_on_as_if_never_stopped() {
    let stories = (0..slow_runs(25))
        .map(|seed| story(&Tale::new(seed).yaml()))
        .chain([story(DUNGEON), campaign()]);
    for (story, seed) in stories.zip(0..) {
        let (mut scene, mut state) = begin(&story, seed);
        let rng = &mut Dice::seeded(seed);
        let mut reloaded = state.clone();
        for _ in 0..400 {
            let Some(mut action) = random::action(&scene, &state, rng) else {
                break;
            };
            let first_cheat = CheatId::at(0);
            if rng.pick(&scene.cheats(&state)) == Some(first_cheat) && rng.chance(5) {
                action = Action::Cheat(first_cheat);
            }
            if rng.chance(20) {
                reloaded = through_a_save(&mut scene, &reloaded);
                reloaded = through_a_save(&mut scene, &reloaded);
                assert!(reloaded == state, "seed {seed}:\n{reloaded:?}\n{state:?}");
            }
            let cues = cues_of(&mut scene, &mut state, action.clone());
            assert_eq!(cues, cues_of(&mut scene, &mut reloaded, action), "seed {seed}");
        }
    }
}

/// Takes an action, and gives what it shows.
fn cues_of(scene: &mut SceneController, state: &mut State, action: Action) -> Vec<Cue> {
    scene.cues.clear();
    scene.act(state, action).unwrap();
    scene.cues.clone()
}

/// How a save was loaded after its story had been edited.
#[derive(Debug)]
struct Resumption {
    /// Whether play went on from the very step at which it was saved.
    is_on_same_step: bool,
    caveats: Vec<Caveat>,
}

/// Plays a story at random to its end, and gives every state in which it waited on the way.
fn play_out(scene: &mut SceneController, state: &mut State, rng: &mut Dice) -> Vec<State> {
    let mut passed = Vec::new();
    while let Some(action) = random::action(scene, state, rng) {
        passed.push(state.clone());
        scene.act(state, action).unwrap();
    }
    passed
}

/// The source of the line that is showing, or of its last piece if it is joined from several.
fn line_source<'a>(story: &'a Story, state: &State) -> Option<&'a str> {
    let (_, piece) = state.line.as_ref()?.pieces.last()?;
    Some(story.catalog.texts[piece.text].source())
}

/// Plays a made-up story part of the way, saves, edits it, loads, and plays it out. `edit` is told the number of the step
/// that was saved at.
fn across_an_edit(seed: u64, edit: impl Fn(&mut Tale, usize)) -> Resumption {
    let mut tale = Tale::new(seed);
    let rng = &mut Dice::seeded(seed);
    let before = story(&tale.yaml());
    let mut scene = SceneController::new(&before, Language::ENGLISH);
    let mut state = scene
        .begin(before.opening.clone(), Dice::seeded(seed), before.header.start)
        .unwrap();
    let passed = play_out(&mut scene, &mut state, rng);
    let saved = rng.pick(&passed).expect("every tale waits for the player");
    let position = Tale::position(&before, &saved).expect("every step of a tale has a number");
    let save = Save::of(&scene, &saved, Default::default(), Default::default());

    edit(&mut tale, position);
    let after = story(&tale.yaml());
    let mut scene = SceneController::new(&after, Language::ENGLISH);
    let (mut state, caveats) = save.resume(&mut scene, &after.opening.reached).unwrap();
    // Of two identical lines side by side, nobody can say which is the old one.
    let is_on_twin = saved.waiting == Waiting::Line && line_source(&before, &saved) == line_source(&after, &state);
    let is_on_same_step = caveats.is_empty() && (Tale::position(&after, &state) == Some(position) || is_on_twin);
    assert!(
        !caveats.is_empty() || state.now.dice == saved.now.dice,
        "seed {seed}: dice were thrown again"
    );

    play_out(&mut scene, &mut state, rng);
    // Each variable but the first counts how often one effect has happened.
    for (_, count) in state.now.world.vars.iter().skip(1) {
        assert!(count.number() <= 1, "seed {seed}: an effect was repeated");
    }
    Resumption {
        is_on_same_step,
        caveats,
    }
}

#[test]
fn after_edits_that_keep_the_line_loads_resume_on_it_and_repeat_no_effect() {
    let loads = slow_runs(500) as usize;
    let mut fallbacks = Vec::new();
    for seed in 0..loads as u64 {
        let resumed = across_an_edit(seed, |tale, current| {
            for _ in 0..8 {
                tale.edit(current);
            }
        });
        if !resumed.is_on_same_step {
            assert!(!resumed.caveats.is_empty(), "seed {seed} moved without saying so");
            fallbacks.push((seed, resumed));
        }
    }
    println!("{} of {loads} loads resumed on their line", loads - fallbacks.len());
    assert!(fallbacks.len() <= loads / 100, "{fallbacks:?}");
}

#[test]
fn a_reworded_line_is_still_found_and_a_removed_one_falls_back_saying_so() {
    let mut fallbacks = 0;
    for seed in 0..60 {
        assert!(across_an_edit(seed, Tale::reword).is_on_same_step, "seed {seed}");
        let resumed = across_an_edit(seed, Tale::remove);
        if !resumed.is_on_same_step {
            assert!(!resumed.caveats.is_empty(), "seed {seed} moved without saying so");
            fallbacks += 1;
        }
    }
    assert!(fallbacks > 0);
}

/// What plain play says on loading, under `after`, the save that `moves` made under `before`.
fn reload(before: &str, moves: &[&str], after: &str) -> String {
    let store = Rc::default();
    transcript_on(&store, before, &[moves, &[":save 1"]].concat());
    transcript_on(&store, after, &[":load 1", ":status"])
        .split_once("> :load 1\n")
        .unwrap()
        .1
        .to_owned()
}

#[test]
fn each_fallback_takes_the_world_back_with_it_and_is_told() {
    let before = tale(
        "- choice: Go\n- set: gold += 1\n- checkpoint\n- choice: Camp\n- goto: second",
        "  second:\n    - set: gold += 10\n    - choice: First\n    - ask: n\nvars: {n: 0, old: 1}",
    );
    let moves = ["1", "1", "1"];
    assert_has(
        &reload(&before, &moves, &before.replace("- ask: n", "- end: done")),
        &["start of this scene", "1) First", "Gold: 11"],
    );
    assert_has(
        &reload(
            &before,
            &moves,
            &before
                .replace("    - set: gold += 10\n", "")
                .replace("- ask: n", "- ask: n\n    - set: gold += 10"),
        ),
        &["start of this scene", "Gold: 1\n"],
    );
    assert_has(
        &reload(&before, &moves, &before.replace("second", "third")),
        &["last checkpoint", "1) Camp", "Gold: 1\n"],
    );
    assert_has(
        &reload(&before, &moves, &tale("- choice: Other", "")),
        &["changed too much", "Test/1.yaml", "Gold: 0"],
    );
    assert_has(
        &reload(
            &before,
            &moves,
            &before
                .replace("n: 0, old: 1", "n: text, new: 2")
                .replace("ask: n", "{ask: n, prompt: '${n} ${new}'}"),
        ),
        &["dropped from this save: old.", "text 2"],
    );
}

#[test]
fn a_menu_comes_back_under_the_line_that_now_leads_to_it() {
    let after = tale("- A guard steps out.\n- Will you pay?\n- choice: Pay", "");
    assert!(
        reload(&tale("- Pay?\n- choice: Pay", ""), &[], &after).starts_with("Loaded: Slot 1\nWill you pay?\n1) Pay")
    );
}

#[test]
fn a_game_goes_on_unless_its_settings_changed() {
    let before = tale(
        "- choice: Go\n- set: gold = 50\n- play: blackjack\n  with: {hands: 3}",
        "",
    );
    assert_has(
        &reload(
            &before,
            &["1", "10", "10"],
            &before.replace("- set", "- New.\n    - set"),
        ),
        &["You hold", "betting 10", "Gold: 55"],
    );
    assert_has(
        &reload(&before, &["1", "10"], &before.replace("hands: 3", "hands: 4")),
        &["game in progress starts again", "Hand 1/4", "Gold: 50"],
    );
}

#[test]
fn two_copies_of_the_game_lose_no_ending_and_a_newer_profile_is_never_overwritten() {
    let store = Rc::new(Memory::default());
    let copies = [(); 2].map(|()| PlayerFiles::of_story(store.clone(), "x", false));
    for (copy, ending) in copies.iter().zip(["a", "b"]) {
        copy.note(|profile| profile.endings.insert(ending.into()));
        copy.keep_profile();
    }
    assert_eq!(
        PlayerFiles::of_story(store.clone(), "x", false).profile().endings.len(),
        2
    );
    store
        .files
        .borrow_mut()
        .insert("x/profile.yaml".into(), b"format: 9\n".to_vec());
    copies[0].note(|profile| profile.endings.insert("c".into()));
    copies[0].keep_profile();
    assert_eq!(copies[0].take_problems().len(), 1);
    assert_eq!(store.files.borrow()["x/profile.yaml"], b"format: 9\n");
}

#[test]
fn an_unreadable_save_is_set_aside_rather_than_overwritten() {
    let store = Rc::new(Memory::default());
    store
        .files
        .borrow_mut()
        .insert("Test/auto.yaml".into(), b"format: 9\n".to_vec());
    transcript_on(&store, &tale("- choice: A\n- choice: B", ""), &["1"]);
    assert_eq!(store.files.borrow()["Test/auto.unreadable-1.yaml"], b"format: 9\n");
}

#[test]
fn a_forged_save_is_refused_or_played_but_never_panics() {
    let story = story(DUNGEON);
    let rng = &mut Dice::seeded(2);
    let (mut scene, mut state) = begin(&story, 1);
    scene.decide(&mut state, Action::Choose(0)).unwrap();
    let text = Save::of(&scene, &state, Default::default(), Default::default())
        .to_text()
        .unwrap();
    let body = text.split_once("checksum").unwrap().0;
    let digits: Vec<usize> = body
        .match_indices(|c: char| c.is_ascii_digit())
        .map(|(at, _)| at)
        .collect();
    let mut opened = 0;
    for _ in 0..300 {
        let mut forged = body.to_owned();
        let at = rng.pick(&digits).unwrap();
        forged.replace_range(
            at..=at,
            rng.pick(&["0", "7", "-1", "9223372036854775807", "&a x", ""]).unwrap(),
        );
        let loaded = Save::from_bytes(format!("{forged}{}", seal(&forged)).into())
            .and_then(|save| save.resume(&mut scene, &story.opening.reached));
        let Ok((mut state, _)) = loaded else { continue };
        opened += 1;
        for _ in 0..15 {
            if let Some(action) = random::action(&scene, &state, rng) {
                // A fault is as good an answer as any to a forged save.
                let _ = scene.act(&mut state, action);
            }
        }
    }
    assert!(opened > 100);
}

/// Real files. They are never rewritten: a new format adds a folder beside them.
#[test]
fn files_of_every_format_open_whole() {
    let store = Rc::new(Memory::default());
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1");
    for name in [
        "settings.yaml",
        "arcade.profile.yaml",
        "old/profile.yaml",
        "old/1.yaml",
        "old/2.yaml",
        "old/3.yaml",
        "old/4.yaml",
        "old/5.yaml",
        "old/6.yaml",
    ] {
        store
            .files
            .borrow_mut()
            .insert(name.into(), std::fs::read(format!("{folder}/{name}")).unwrap());
    }
    let (settings, problem) = Settings::open(&*store);
    assert_eq!(
        (settings.text_speed, settings.timers, problem),
        (TextSpeed::Fast, false, None)
    );
    assert_eq!(
        PlayerFiles::of_arcade(store.clone()).profile().best["tictactoe/human/player"].score,
        5
    );
    let profile = PlayerFiles::of_story(store.clone(), "old", false).profile().clone();
    assert!(profile.endings.contains("done"));
    assert!(profile.achievements.contains("met"));
    assert!(profile.cheats.contains("rich"));
    assert!(profile.read.has(Fingerprint::of("").and("Night falls.")));

    // Format 2 has the same six moments of the same story. Profiles and settings are still at 1.
    let yaml = std::fs::read_to_string(format!("{folder}/story.yaml")).unwrap();
    for format in 1..=2 {
        for name in (1..=6).map(|slot| format!("old/{slot}.yaml")) {
            let file = std::fs::read(format!("{folder}/../{format}/{name}")).unwrap();
            assert!(file.starts_with(format!("format: {format}").as_bytes()));
            store.files.borrow_mut().insert(name, file);
        }
        let text = transcript_on(
            &store,
            &yaml,
            &[
                ":load 1", ":status", ":load 2", ":load 3", ":load 4", ":load 5", ":load 6",
            ],
        );
        assert_eq!(
            text.split_once("> :load 1\n").unwrap().1,
            std::fs::read_to_string(format!("{folder}/loaded.txt"))
                .unwrap()
                .replace("Inventory:", "Items:")
        );
        assert!(!text.contains("has changed"));
    }
}

#[test]
fn a_load_does_not_change_which_endings_count_as_seen() {
    let steps = "- choice: [Wait]\n- {if: reached(done), then: Again., else: First time.}";
    let yaml = tale(steps, "");
    let store = Rc::default();
    assert_has(&transcript_on(&store, &yaml, &[":save 1", "1"]), &["First time."]);
    let resumed = transcript_on(&store, &yaml, &[":load 1", "1"]);
    assert!(
        resumed.contains("First time.") && !resumed.contains("Again."),
        "{resumed}"
    );
    assert_has(&transcript_on(&store, &yaml, &["1"]), &["Again."]);
}
