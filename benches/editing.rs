//! The real language server under an editor's hands; beside inkjs, if `INKJS` names the folder of that npm package.
//! It reads `/proc`, so it needs Linux.

#[path = "../tests/suite/support/editor.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod editor;
#[path = "large/generator.rs"]
mod generator;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use editor::Editor;
use serde_json::json;

type Outcome<T> = Result<T, Box<dyn Error>>;

const EVENTS: usize = 10_000;
const FILES: usize = 100;
const ROUNDS: usize = 40;
/// Time for the server to fall idle, so that each edit is timed as the first after a pause.
const REST: Duration = Duration::from_millis(700);

/// Some times, in milliseconds.
#[derive(Default)]
struct Times(Vec<f64>);

impl Times {
    fn add(&mut self, task: impl FnOnce()) {
        let start = Instant::now();
        task();
        self.0.push(start.elapsed().as_secs_f64() * 1000.0);
        self.0.sort_by(f64::total_cmp);
    }

    fn median(&self) -> f64 {
        self.0[self.0.len() / 2]
    }
}

impl std::fmt::Display for Times {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:.1} ms, at most {:.1}", self.median(), self.0[self.0.len() - 1])
    }
}

/// Writes the large story with its events in many files, and its twin in ink.
fn write_large_story(folder: &Path) -> Outcome<()> {
    generator::write(folder, EVENTS, 0)?;
    let mut rest = fs::read_to_string(folder.join("story.yaml"))?;
    for file in (1..FILES).rev() {
        let first_event = format!("  scene_{}:\n", file * EVENTS / FILES);
        let events = rest.split_off(rest.find(&first_event).ok_or("the event is missing")?);
        fs::write(folder.join(format!("part_{file}.yaml")), format!("events:\n{events}"))?;
    }
    Ok(fs::write(folder.join("story.yaml"), rest)?)
}

/// The line and column just after the first place where a text has some words.
fn position_after(text: &str, words: &str) -> Outcome<(usize, usize)> {
    let (before, _) = text.split_once(words).ok_or("the words are missing")?;
    let line = before.rsplit('\n').next().unwrap_or_default();
    Ok((before.matches('\n').count(), line.len() + words.len()))
}

/// Times the mistakes and completions in one file of a story, and gives the median time to a mistake.
fn time_edits(folder: &Path, name: &str) -> Outcome<f64> {
    let sound = fs::read_to_string(folder.join(name))?;
    let misspelt = sound.replacen("goto: ", "goto: x", 1);
    let cursor = position_after(&sound, "goto: ")?;
    let mut editor = Editor::start(folder, "utf-8");
    editor.open(name);
    editor.await_codes(name, &[]);
    let mut to_mistake = Times::default();
    let mut to_whole_story = Times::default();
    let mut to_completion = Times::default();
    for _ in 0..ROUNDS {
        std::thread::sleep(REST);
        to_mistake.add(|| {
            editor.change(name, &misspelt);
            editor.await_codes(name, &["unknown-name"]);
        });
        std::thread::sleep(REST);
        to_whole_story.add(|| {
            editor.change(name, &sound);
            to_completion.add(|| {
                let offered = editor.ask_at("completion", name, cursor, json!({}));
                assert!(offered["items"][0].is_object(), "{offered}");
            });
            // A definition waits until the whole story has been read again.
            assert!(editor.ask_at("definition", name, cursor, json!({}))[0].is_object());
        });
        editor.await_codes(name, &[]);
    }
    println!("  an edit to its diagnostics: {to_mistake}");
    println!("  an edit to a completion: {to_completion}");
    println!("  an edit to the whole story read again: {to_whole_story}");
    Ok(to_mistake.median())
}

fn resident_mebibytes(editor: &Editor) -> Outcome<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", editor.server.id()))?;
    let (_, rest) = status.split_once("VmRSS:").ok_or("the status has no size")?;
    Ok(rest.split_whitespace().next().unwrap_or_default().parse::<f64>()? / 1024.0)
}

/// Prints the server's memory as it takes 10,000 edits, each with a name that it has not seen.
fn watch_memory(folder: &Path, name: &str) -> Outcome<()> {
    let sound = fs::read_to_string(folder.join(name))?;
    let mut editor = Editor::start(folder, "utf-8");
    editor.open(name);
    for edit in 1..=10_000 {
        if edit % 2 == 1 {
            editor.change(name, &sound.replacen("goto: ", &format!("goto: x{edit}"), 1));
            editor.await_codes(name, &["unknown-name"]);
        } else {
            editor.change(name, &sound);
            editor.await_codes(name, &[]);
        }
        if edit % 20 == 0 {
            editor.ask_at("hover", name, (0, 0), json!({}));
        }
        if [1000, 5000, 10_000].contains(&edit) {
            println!("  after {edit} edits: {:.0} MiB", resident_mebibytes(&editor)?);
        }
    }
    Ok(())
}

fn main() -> Outcome<()> {
    let campaign = Path::new(env!("CARGO_MANIFEST_DIR")).join("scenes");
    println!("The campaign");
    time_edits(&campaign, "office.yaml")?;

    let large = tempfile::tempdir()?;
    write_large_story(large.path())?;
    println!("{EVENTS} events in {FILES} files");
    let to_mistake = time_edits(large.path(), "part_50.yaml")?;
    if let Some(inkjs) = std::env::var_os("INKJS") {
        let mut compile = Command::new("node");
        compile.arg(Path::new(&inkjs).join("bin/inkjs-compiler.js"));
        compile.arg(large.path().join("story.ink")).stdout(Stdio::null());
        let mut theirs = Times::default();
        for _ in 0..3 {
            theirs.add(|| assert!(compile.status().is_ok_and(|status| status.success())));
        }
        println!(
            "  inkjs compiles it in {theirs}: {:.0} times later",
            theirs.median() / to_mistake
        );
    }
    println!("Memory, on the campaign");
    watch_memory(&campaign, "office.yaml")
}
