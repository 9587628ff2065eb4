//! The running game: how soon it paints, what it does while it waits, and how much memory it keeps. Linux only.

mod game;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use game::Game;
use tempfile::TempDir;

type Outcome<T> = Result<T, Box<dyn Error>>;

const TIMED_KEYS: usize = 1000;
const STEPS: usize = 100_000;

fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// A data folder in which nothing moves by itself, so that a frame after a key is the answer to that key.
fn still_settings() -> Outcome<TempDir> {
    let data = tempfile::tempdir()?;
    fs::write(
        data.path().join("settings.yaml"),
        "format: 1\ntext_speed: instant\nreduced_motion: true\ntimers: false\n",
    )?;
    Ok(data)
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    println!(
        "{what}: median {:.2} ms, 99th percentile {:.2} ms, worst {:.2} ms, of {}",
        at(50),
        at(99),
        at(100),
        times.len()
    );
}

/// In turn with another `madang`, if `BASELINE` names one.
fn first_frame() -> Outcome<()> {
    let programs = [env!("CARGO_BIN_EXE_madang").to_owned()]
        .into_iter()
        .chain(std::env::var("BASELINE"));
    let mut programs: Vec<_> = programs.map(|program| (program, Vec::new())).collect();
    for _ in 0..60 {
        for (program, times) in &mut programs {
            let data = tempfile::tempdir()?;
            let mut game = Game::of(program, data.path(), &[])?;
            times.push(game.sends(game::FRAME_END)? - game.started);
        }
    }
    for (what, (_, times)) in ["First frame", "The baseline's"].into_iter().zip(programs) {
        report(what, times);
    }
    Ok(())
}

fn waiting() -> Outcome<()> {
    let data = tempfile::tempdir()?;
    let mut game = Game::start(data.path(), &[])?;
    for screen in ["the title", "a line"] {
        // A chapter's title stays up for a few seconds.
        game.settle(millis(5000));
        let before = game.wake_ups()?;
        let sent = game.settle(millis(5000));
        println!(
            "Waiting 5 s at {screen}: {} wake-ups, {sent} bytes",
            game.wake_ups()? - before
        );
        game.press("\r")?;
    }
    Ok(())
}

/// Every key of the treadmill is answered by a frame, and nothing else is. After each, a key goes to a program that only
/// echoes it: on a virtual machine the slowest times are mostly the wait for a processor, and that shows how long it is.
fn key_to_paint() -> Outcome<()> {
    let story = campaign()?;
    let data = still_settings()?;
    let mut game = treadmill(&story, &data)?;
    let mut echo = Game::of("sh", data.path(), &["-c", "stty raw -echo; echo ready; exec cat"])?;
    echo.sends("ready")?;
    let mut times = Vec::new();
    let mut floor = Vec::new();
    for n in 1..=TIMED_KEYS {
        game.settle(millis(20));
        let pressed = game.press(if n % 10 == 0 { "1" } else { "\r" })?;
        times.push(game.next_frame()? - pressed);
        game.settle(millis(20));
        let pressed = echo.press("x")?;
        floor.push(echo.sends("x")? - pressed);
    }
    report("Key to paint", times);
    report("Key to echo by `cat`", floor);
    Ok(())
}

/// A copy of the campaign's files.
fn campaign() -> Outcome<TempDir> {
    let folder = tempfile::tempdir()?;
    for (path, bytes) in madang::host::campaign().files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().ok_or("it is in the folder")?)?;
        fs::write(path, bytes)?;
    }
    Ok(folder)
}

fn text(path: &Path) -> Outcome<&str> {
    Ok(path.to_str().ok_or("the scratch folder's name is not text")?)
}

/// The campaign, with one more event that goes round for ever through nine lines, two changes of place and a choice.
fn treadmill(story: &TempDir, data: &TempDir) -> Outcome<Game> {
    const TREADMILL: &str = "vars: {lap: 0}\nevents:\n  treadmill:\n    - set: lap += 1\n    - background: market\n    \
        - show: chorong\n    - |\n      One.\n      chorong: Two.\n      Three ${lap}.\n      Four.\n    - background: pond\n    \
        - |\n      Five.\n      Six.\n      Seven.\n      Eight.\n      Nine.\n    - choice: [{text: Again, goto: treadmill}]\n";
    fs::write(story.path().join("treadmill.yaml"), TREADMILL)?;
    let mut game = Game::start(data.path(), &["play", text(story.path())?, "--at", "treadmill"])?;
    game.sends("One.")?;
    Ok(game)
}

fn long_sitting() -> Outcome<()> {
    let story = campaign()?;
    let data = still_settings()?;
    let mut game = treadmill(&story, &data)?;
    for steps in (10..=STEPS).step_by(10) {
        game.press(&"\r".repeat(9))?;
        game.sends("Again")?;
        game.insists("1", "One.")?;
        if [STEPS / 10, STEPS / 2, STEPS].contains(&steps) {
            println!("Peak memory after {steps} steps: {:.1} MiB", game.peak_mebibytes()?);
        }
    }
    Ok(())
}

fn edit_to_paint() -> Outcome<()> {
    let story = campaign()?;
    let data = still_settings()?;
    let prologue = story.path().join("prologue.yaml");
    let original = fs::read_to_string(&prologue)?;
    let mut game = Game::start(
        data.path(),
        &["play", text(story.path())?, "--watch", "--at", "missed_bus"],
    )?;
    let mut time = |n: u64| -> Outcome<Duration> {
        // The pause differs, so that edits fall at every point between two looks at the files.
        game.settle(millis(200 + n * 7 % 40));
        let word = ["@@@", "###", "%%%"][n as usize % 3];
        let saved = Instant::now();
        fs::write(
            &prologue,
            original.replacen("The last bus leaves", &format!("A{word} last bus leaves"), 1),
        )?;
        Ok(game.sends(word)? - saved)
    };
    report(
        "Edit to paint under --watch",
        (0..30).map(&mut time).collect::<Outcome<_>>()?,
    );
    Ok(())
}

fn main() -> Outcome<()> {
    let wanted = std::env::args()
        .skip(1)
        .find(|word| !word.starts_with('-'))
        .unwrap_or_default();
    let measures = [first_frame, waiting, edit_to_paint, key_to_paint, long_sitting];
    let named = ["start", "idle", "watch", "keys", "memory"].into_iter().zip(measures);
    named
        .filter(|(name, _)| name.starts_with(&wanted))
        .try_for_each(|(_, measure)| measure())
}
