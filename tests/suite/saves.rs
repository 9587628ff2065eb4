//! Saves: at any point, across edits, and from earlier releases.

use std::rc::Rc;

use madang::base::id::{CheatId, Id};
use madang::base::text::Language;
use madang::play::controller::{Action, SceneController, State, Waiting};
use madang::play::progress::save::{Caveat, Save};
use madang::play::progress::{Memory, PlayerFiles, Settings, Stored, TextSpeed};
use madang::rules::world::Dice;

use crate::every_game::through_a_save;
use crate::support::tale::Tale;
use crate::support::{DUNGEON, assert_has, begin, random, story, tale, transcript_on};

#[test]
fn saved_and_loaded_twice_over_at_any_point_a_game_goes_on_as_if_never_stopped() {
    let stories = (0..25)
        .map(|seed| story(&Tale::new(seed).yaml()))
        .chain([story(DUNGEON), crate::support::campaign()]);
    for (story, seed) in stories.zip(0..) {
        let ((mut scene, mut state), whim) = (begin(&story, seed), &mut Dice::seeded(seed));
        let mut stopped = state.clone();
        for _ in 0..400 {
            let Some(action) = random::action(&scene, &state, whim) else {
                break;
            };
            let cheat = whim
                .pick(&scene.cheats(&state))
                .filter(|&cheat| cheat == CheatId::at(0) && whim.chance(5));
            let action = cheat.map_or(action, Action::Cheat);
            if whim.chance(20) {
                stopped = (0..2).fold(stopped, |state, _| through_a_save(&mut scene, &state));
                assert!(stopped == state, "seed {seed}:\n{stopped:?}\n{state:?}");
            }
            let [cues, cues_after_stopping] = [&mut state, &mut stopped].map(|state| {
                scene.cues.clear();
                scene.act(state, action.clone()).unwrap();
                scene.cues.clone()
            });
            assert_eq!(cues, cues_after_stopping, "seed {seed}");
        }
    }
}

/// Plays a made-up story part of the way, saves, edits it, loads, and plays it out. Gives whether the load was on
/// the same step, and the caveats.
fn across_an_edit(seed: u64, edit: impl Fn(&mut Tale, usize)) -> Option<(bool, Vec<Caveat>)> {
    let mut tale = Tale::new(seed);
    let (before, whim) = (story(&tale.yaml()), &mut Dice::seeded(seed));
    let mut scene = SceneController::new(&before, Language::ENGLISH);
    let mut states = vec![
        scene
            .begin(before.opening.clone(), Dice::seeded(seed), before.header.start)
            .unwrap(),
    ];
    while let Some(action) = random::action(&scene, &states[states.len() - 1], whim) {
        states.push(states[states.len() - 1].clone());
        scene.act(states.last_mut().unwrap(), action).unwrap();
    }
    let saved: State = whim.pick(&states[..states.len() - 1])?;
    let (save, position) = (
        Save::of(&scene, &saved, Default::default(), Default::default()),
        Tale::position(&before, &saved)?,
    );

    edit(&mut tale, position);
    let after = story(&tale.yaml());
    let mut scene = SceneController::new(&after, Language::ENGLISH);
    let (mut state, caveats) = save.resume(&mut scene, &after.opening.reached).unwrap();
    let text = |story: &madang::story::Story, state: &State| {
        state.line.as_ref().map(|line| {
            story.catalog.texts[line.pieces[line.pieces.len() - 1].1.text]
                .source()
                .to_owned()
        })
    };
    // Of two identical lines side by side, nobody can say which is the old one.
    let is_same = caveats.is_empty()
        && (Tale::position(&after, &state) == Some(position)
            || saved.waiting == Waiting::Line && text(&before, &saved) == text(&after, &state));
    assert!(
        !caveats.is_empty() || state.now.dice == saved.now.dice,
        "seed {seed}: dice were thrown again"
    );
    while let Some(action) = random::action(&scene, &state, whim) {
        scene.act(&mut state, action).unwrap();
    }
    assert!(
        state
            .now
            .world
            .vars
            .iter()
            .skip(1)
            .all(|(_, count)| count.number() <= 1),
        "seed {seed}: an effect was repeated"
    );
    Some((is_same, caveats))
}

#[test]
fn after_edits_that_keep_the_line_loads_resume_on_it_and_repeat_no_effect() {
    let loads: Vec<_> = (0..500)
        .filter_map(|seed| {
            Some((
                seed,
                across_an_edit(seed, |tale, current| (0..8).for_each(|_| tale.edit(current)))?,
            ))
        })
        .collect();
    let others: Vec<_> = loads.iter().filter(|(_, (is_same, _))| !is_same).collect();
    println!(
        "{} of {} loads resumed on their line",
        loads.len() - others.len(),
        loads.len()
    );
    assert!(loads.len() > 450 && others.len() * 100 <= loads.len(), "{others:?}");
    assert!(others.iter().all(|(_, (_, caveats))| !caveats.is_empty()), "{others:?}");
}

#[test]
fn a_reworded_line_is_still_found_and_a_removed_one_falls_back_saying_so() {
    assert!(
        (0..60)
            .filter_map(|seed| across_an_edit(seed, Tale::reword))
            .all(|(is_same, _)| is_same)
    );
    let removed: Vec<_> = (0..60).filter_map(|seed| across_an_edit(seed, Tale::remove)).collect();
    assert!(
        removed.iter().all(|(is_same, caveats)| *is_same || !caveats.is_empty())
            && removed.iter().any(|(is_same, _)| !is_same)
    );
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
    assert_eq!(
        (
            copies[0].take_problems().len(),
            store.files.borrow()["x/profile.yaml"].as_slice()
        ),
        (1, &b"format: 9\n"[..])
    );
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
    let (story, whim) = (story(DUNGEON), &mut Dice::seeded(2));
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
        let (mut forged, at) = (body.to_owned(), whim.pick(&digits).unwrap());
        forged.replace_range(
            at..=at,
            whim.pick(&["0", "7", "-1", "9223372036854775807", "&a x", ""]).unwrap(),
        );
        let loaded = Save::from_bytes(format!("{forged}{}", madang::play::progress::seal(&forged)).into())
            .and_then(|save| save.resume(&mut scene, &story.opening.reached));
        let Ok((mut state, _)) = loaded else { continue };
        opened += 1;
        for _ in 0..15 {
            if let Some(action) = random::action(&scene, &state, whim) {
                _ = scene.act(&mut state, action);
            }
        }
    }
    assert!(opened > 100);
}

/// Real files. They are never rewritten: a new format adds a folder beside them.
#[test]
fn files_of_every_format_open_whole() {
    let (store, folder) = (
        Rc::new(Memory::default()),
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1"),
    );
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
    assert!(
        profile.endings.contains("done")
            && profile.achievements.contains("met")
            && profile.cheats.contains("rich")
            && profile
                .read
                .has(madang::base::id::Fingerprint::of("").and("Night falls."))
    );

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
            std::fs::read_to_string(format!("{folder}/loaded.txt")).unwrap()
        );
        assert!(!text.contains("has changed"));
    }
}
