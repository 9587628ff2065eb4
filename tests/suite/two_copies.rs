//! Several copies of the game on one store, which may fill up or fail.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use madang::keys::{Command, Key, Keymap};
use madang::play::progress::{Memory, PlayerFiles, SaveSlot, Settings, SlotName, Store, TextSpeed};
use madang::rules::world::Dice;
use madang::screen::Look;
use madang::story::Story;
use madang::ui::plain::Plain;
use madang::ui::{Context, Launch, Start, browser};

use crate::support::frail_store::FrailStore;
use crate::support::player::Player;
use crate::support::{assert_has, context, slow_runs, story};

/// A story that shows every word that has been typed, so that a save tells just which play is in it.
static TRAIL: LazyLock<Arc<Story>> = LazyLock::new(|| {
    story(
        "story: {id: trail, title: Trail, start: hub}\nvars: {trail: '', word: ''}\nendings: {out: Out}\nevents:\n  hub:\n    \
         - checkpoint\n    - T${trail}\n    - ask: word\n    - {end: out, if: word == 'out'}\n    \
         - {chapter: Part, if: word == 'part'}\n    - set: trail = trail + word\n    - goto: hub",
    )
});

/// One running copy.
struct Window(Plain);

impl Window {
    /// A copy at its title screen.
    fn open(store: &Rc<impl Store + 'static>) -> Self {
        let launch = Launch {
            stays_open: true,
            ..Launch::default()
        };
        Self(Plain::new(
            Context::new(TRAIL.clone(), store.clone(), launch),
            Start::Title,
        ))
    }

    /// Types some lines, and gives what is printed for them.
    fn enter(&mut self, lines: &[&str]) -> String {
        self.0.take_output();
        let mut printed = String::new();
        for line in lines {
            self.0.input(line);
            self.0.autosave();
            printed += &self.0.take_output();
        }
        printed
    }

    fn close(mut self) {
        self.0.cx.leave_game();
    }
}

/// The trail in each slot that a copy opened now would list.
fn listed(store: &Rc<impl Store + 'static>) -> BTreeMap<String, String> {
    let files = PlayerFiles::of_story(store.clone(), "trail", false);
    let entry = |name: SlotName| (name.to_string(), files.read(name).unwrap().summary.line);
    files.listing().into_iter().map(entry).collect()
}

#[track_caller]
fn assert_listed(store: &Rc<impl Store + 'static>, trails: &[&str]) {
    let slots = listed(store);
    assert!(
        trails.iter().all(|trail| slots.values().any(|listed| listed == trail)),
        "{trails:?} in {slots:?}"
    );
}

#[test]
fn play_in_another_window_stays_under_load_whatever_this_one_does() {
    let store = Rc::new(Memory::default());
    let mut first = Window::open(&store);
    first.enter(&["new", "a", ":save 1", "a", "a", "a", "a", "a", ":load 1", "a"]);
    let mut second = Window::open(&store);
    second.enter(&["continue", "b"]);
    second.close();

    assert_has(&first.enter(&["c"]), &["also played in another window"]);
    assert_eq!(listed(&store)["previous"], "Taab");
    for _ in 0..3 {
        first.enter(&[":load 1", "d"]);
    }
    assert_listed(&store, &["Taab", "Tad"]);
    assert!(
        listed(&store).len() <= 5,
        "going back to a save leaves no litter: {:?}",
        listed(&store)
    );
}

#[test]
fn windows_that_take_turns_keep_one_slot_each() {
    let store = Rc::new(Memory::default());
    let mut windows = ["a", "b", "c", "d"].map(|word| (Window::open(&store), word));
    for round in 0..6 {
        for (window, word) in &mut windows {
            window.enter(&["new", word][usize::from(round > 0)..]);
        }
    }
    assert_listed(&store, &["Taaaaaa", "Tbbbbbb", "Tcccccc", "Tdddddd"]);
    assert!(listed(&store).len() <= 5, "{:?}", listed(&store));
}

#[test]
fn each_window_changes_only_its_own_settings() {
    let store = Rc::new(Memory::default());
    let mut muter = Window::open(&store);
    let before = Settings::default();
    let mut other = Settings {
        text_speed: TextSpeed::Fast,
        ..before.clone()
    };
    other.keys.bind(Command::Talk, Key::Char('x')).unwrap();
    other.keys.bind(Command::Hide, Key::Char('y')).unwrap();
    other.keep_changes(&before, &*store).unwrap();
    muter.enter(&[":mute"]);
    assert_eq!(Settings::open(&*store).0, Settings { muted: true, ..other });

    // A key that the other has given away meanwhile goes to the later wish.
    let mut keys = Keymap::default();
    keys.bind(Command::Journal, Key::Char('x')).unwrap();
    Settings { keys, ..before.clone() }
        .keep_changes(&before, &*store)
        .unwrap();
    let stored = Settings::open(&*store).0.keys;
    assert_eq!(
        [Command::Journal, Command::Talk, Command::Hide].map(|command| stored.key(command).cap()),
        ["X", "T", "Y"]
    );
}

#[test]
fn continue_loads_what_was_played_last_whatever_the_clock_said() {
    let store = Rc::new(FrailStore::new(0));
    let continued = || Window::open(&store).enter(&["continue"]);
    store.clock_error.set(1_000_000);
    Window::open(&store).enter(&["new", "a", ":save 1", "a"]);
    store.clock_error.set(0);
    assert_has(&continued(), &["Autosave", "Taa\n"]);
    Window::open(&store).enter(&["new", "b"]);
    assert_has(&continued(), &["Autosave", "Tb\n"]);
    store.clock_error.set(2_000_000);
    assert_has(&continued(), &["Autosave", "Tb\n"]);
}

#[test]
fn in_a_full_store_the_old_game_stays_the_new_is_marked_and_deleting_makes_room() {
    let store = Rc::new(FrailStore::new(0));
    Window::open(&store).enter(&["new", "o", ":save 1", ":save 2", "l", "d"]);
    store
        .memory
        .files
        .borrow_mut()
        .retain(|path, _| !path.contains("backup"));
    store.capacity.set(store.used() + 20);

    let mut window = Window::open(&store);
    assert_has(
        &window.enter(&["new", "n"]),
        &["Could not save", "it is full", "Delete a save"],
    );
    assert_has(&window.enter(&["e"]), &["Tne", "Delete a save"]);
    assert_has(
        &window.enter(&[":load"]),
        &["auto.unkept: (not kept)", "Tne", "auto: 2000", "Told", "1: 2000"],
    );
    assert_eq!(listed(&store)["auto"], "Told");

    window.enter(&[":delete 1"]);
    let printed = window.enter(&[":delete 2", ":load"]);
    assert!(
        !printed.contains("not kept") && !printed.contains("Not saved"),
        "{printed}"
    );
    assert_eq!(
        listed(&store),
        [("auto".into(), "Tne".into()), ("previous".into(), "Told".into())].into()
    );
}

#[test]
fn the_warning_stays_on_screen_until_the_save_is_kept() {
    let store = Rc::new(FrailStore::new(0));
    store.capacity.set(0);
    let mut player = Player::begin(context(TRAIL.clone(), store.clone()), Look::default());
    player
        .press(&[Key::Enter])
        .write("a")
        .press(&[Key::Enter])
        .wait(60_000)
        .sees(&["Not saved: no room"]);
    player
        .menu("Load")
        .sees(&["Autosave (not kept)", "Not saved: no room"])
        .press(&[Key::Esc, Key::Esc]);
    store.capacity.set(usize::MAX);
    player
        .press(&[Key::Enter])
        .write("b")
        .press(&[Key::Enter])
        .misses("Not saved");
}

#[test]
fn saving_over_a_named_slot_keeps_its_name_unless_another_is_given() {
    let mut window = Window::open(&Rc::new(Memory::default()));
    assert_has(
        &window.enter(&["new", ":save 1 강가", "a", ":save 1", ":load"]),
        &["1: \"강가\", ", "Ta"],
    );
    assert_has(&window.enter(&[":save 1 Ford", ":load"]), &["1: \"Ford\", "]);
}

#[test]
fn an_export_holds_everything_and_importing_it_loses_nothing() {
    let home = Rc::new(Memory::default());
    let away = Rc::new(Memory::default());
    Window::open(&home).enter(&["new", "e", "out"]);
    let mut there = Window::open(&home);
    there.enter(&["new", "h", ":save 1", "part", ":save 2", "h", ":mute"]);
    let export = browser::export_all(&there.0.cx).unwrap().into_bytes();

    let mut here = Window::open(&away);
    here.enter(&["new", "a", ":save 1", "part", "a"]);
    let news = browser::import(&mut here.0.cx, "all.yaml", export.clone());
    assert_has(&news, &["Saves added: 5.", "Already here: 0."]);
    assert_listed(&away, &["Ta", "Taparta", "Th", "Thpart", "Thparth", "Te"]);
    assert_eq!(listed(&away)["2"], "Thpart");
    assert!(Settings::open(&*away).0.muted);
    assert_has(&Window::open(&away).enter(&[":gallery"]), &["Endings 1/1"]);

    let slots = listed(&away);
    assert_has(
        &browser::import(&mut here.0.cx, "all.yaml", export.clone()),
        &["added: 0.", "here: 5."],
    );
    let cut = export[..export.len() / 2].to_vec();
    assert_has(
        &browser::import(&mut here.0.cx, "all.yaml", cut),
        &["all.yaml is damaged"],
    );
    assert_eq!(listed(&away), slots);
}

/// A window in the property test, with the trails of the autosaves that it knows of.
struct Tester {
    window: Window,
    seen: BTreeSet<String>,
}

impl Tester {
    fn open(store: &Rc<FrailStore>) -> Self {
        Self {
            window: Window::open(store),
            seen: listed(store).into_values().collect(),
        }
    }
}

/// Makes random moves in two windows. No word is typed twice, so a trail goes on from another only if play did.
fn play_in_two_windows(seed: u64) {
    let store = Rc::new(FrailStore::new(seed));
    let mut dice = Dice::seeded(seed);
    let mut testers = [Tester::open(&store), Tester::open(&store)];
    let mut kept = BTreeSet::<String>::new();
    let mut history = Vec::new();
    let mut before = listed(&store);
    let game_of = |trail: &str| trail.split(',').next().map(str::to_owned);
    for turn in 0..60 {
        let which = dice.below(2);
        let tester = &mut testers[which];
        let word = format!("{turn},");
        let number = dice.between(1, 2);
        let listing = tester.window.0.cx.files.listing();
        let mut may_replace = None;
        let action = dice.below(14);
        history.push((which, action));
        match action {
            0..=4 if tester.window.0.cx.session.is_some() => _ = tester.window.enter(&[&word]),
            0..=5 => _ = tester.window.enter(&[":quit", "new", &word]),
            6 if tester.window.0.cx.session.is_some() => {
                tester.window.enter(&[&format!(":save {number}")]);
                may_replace = Some(number.to_string());
            }
            7 | 8 if !listing.is_empty() => {
                let name = if action == 7 {
                    listing[0]
                } else {
                    dice.pick(&listing).unwrap()
                };
                let trail = tester.window.0.cx.files.read(name).unwrap().summary.line;
                // A player who goes back to a save gives up the rest of that game, as far as they know it.
                if name != listing[0] || name.slot != SaveSlot::Auto {
                    kept.retain(|old| !(game_of(old) == game_of(&trail) && tester.seen.contains(old)));
                }
                tester.seen.insert(trail);
                tester.window.enter(&[&format!(":load {name}"), &word]);
            }
            9 => std::mem::replace(tester, Tester::open(&store)).window.close(),
            10 => {
                tester.window.enter(&[&format!(":delete {number}")]);
                may_replace = Some(number.to_string());
            }
            11 => store.capacity.set(store.used() + dice.below(2500)),
            12 => store.failure_rate.set(dice.between(0, 40)),
            _ => {
                store.capacity.set(usize::MAX);
                store.failure_rate.set(0);
            }
        }
        let after = listed(&store);
        let has_waiting_save = listing
            .iter()
            .any(|&name| matches!(name.slot, SaveSlot::Numbered(_)) && name != name.slot.into());
        for (slot, trail) in before.iter().filter(|(slot, _)| slot.parse::<u32>().is_ok()) {
            let may_change = may_replace.as_ref() == Some(slot) || has_waiting_save;
            assert!(
                may_change || after.get(slot) == Some(trail),
                "seed {seed}: slot {slot} changed: {history:?}"
            );
        }
        if let Some(autosave) = after.get("auto").filter(|&trail| before.get("auto") != Some(trail)) {
            kept.insert(autosave.clone());
            testers[which].seen.insert(autosave.clone());
        }
        // What has been played on from is only as safe as that later play.
        let all = kept.clone();
        kept.retain(|old| !all.iter().any(|new| new != old && new.starts_with(old)));
        for trail in &kept {
            let is_reachable = after.values().any(|listed| listed.starts_with(trail));
            assert!(
                is_reachable,
                "seed {seed}: {trail} is lost\n{before:?}\n{after:?}\n{history:?}"
            );
        }
        before = after;
    }
}

#[test]
fn no_kept_game_becomes_unreachable_under_random_play_and_failing_writes() {
    (0..slow_runs(20)).for_each(play_in_two_windows);
}
