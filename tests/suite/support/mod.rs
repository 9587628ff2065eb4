//! What the tests share.

pub mod editor;
pub mod emulator;
pub mod frail_store;
pub mod graphics_terminal;
pub mod images;
pub mod maker;
pub mod player;
pub mod properties;
#[cfg(unix)]
pub mod pty;
pub mod random;
pub mod tale;
pub mod truth;
pub mod wanderer;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use madang::base::text::Language;
use madang::play::controller::{SceneController, State};
use madang::play::progress::{Memory, Store};
use madang::rules::world::Dice;
use madang::story::{self, Bundle, Story};
use madang::ui::plain::Plain;
use madang::ui::{Context, Launch, Start};

pub const FERRY: &str = include_str!("../../stories/ferry.yaml");
pub const DUNGEON: &str = include_str!("../../stories/dungeon.yaml");

/// Loads a story that must have no errors.
pub fn load(files: &Bundle) -> Arc<Story> {
    Arc::new(story::load(files).unwrap_or_else(|rejected| panic!("{rejected}")))
}

/// The built-in story, which is loaded once for all tests.
pub fn campaign() -> Arc<Story> {
    static CAMPAIGN: LazyLock<Arc<Story>> = LazyLock::new(|| load(&madang::host::campaign()));
    CAMPAIGN.clone()
}

/// One of the stories in `examples/`.
pub fn example(name: &str) -> Arc<Story> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(name);
    Arc::new(story::load(&madang::host::Folder::open(&folder).unwrap()).unwrap_or_else(|rejected| panic!("{rejected}")))
}

/// How many times a seeded test runs: `MADANG_RUNS`, or else `usual`.
pub fn runs(usual: u64) -> u64 {
    match std::env::var("MADANG_RUNS") {
        Ok(runs) if runs != "full" => runs.parse().unwrap(),
        _ => usual,
    }
}

/// How many times a slow seeded test runs: as [`runs`] says, but without `MADANG_RUNS` only a quarter of `full`.
pub fn slow_runs(full: u64) -> u64 {
    if std::env::var_os("MADANG_RUNS").is_some() {
        runs(full)
    } else {
        full.div_ceil(4)
    }
}

/// Loads a story of one file that must have no errors.
pub fn story(yaml: &str) -> Arc<Story> {
    load(&Bundle::of(yaml))
}

/// A story whose first event has these steps and then ends, with `rest` as its other sections.
pub fn tale(steps: &str, rest: &str) -> String {
    let steps: String = steps.lines().map(|line| format!("    {line}\n")).collect();
    format!(
        "story: {{title: Test, id: Test, start: first}}\nendings: {{done: Done, other: Other}}\nevents:\n  first:\n\
            {steps}    - end: done\n{rest}\n"
    )
}

/// What either front end needs to play a story, with a fixed seed.
pub fn context(story: Arc<Story>, store: Rc<dyn Store>) -> Context {
    Context::new(
        story,
        store,
        Launch {
            seed: Some(1),
            ..Launch::default()
        },
    )
}

/// All that plain play prints for some lines of input, with the fault that stopped it, if one did.
pub fn transcript_of(store: &Rc<Memory>, story: Arc<Story>, lines: &[&str]) -> String {
    let mut plain = Plain::new(context(story, store.clone()), Start::Opening);
    let mut out = plain.take_output();
    for line in lines {
        assert!(!plain.is_over(), "`{line}` is left over after:\n{out}");
        plain.input(line);
        out += &format!("> {line}\n{}", plain.take_output());
    }
    plain.cx.leave_game();
    if let Some(fault) = &plain.cx.fault {
        let line = plain.cx.story.sources.locate(fault.span).line;
        out += &format!("{} at line {line}: {}\n", fault.code.name(), fault.message);
    }
    out
}

/// The transcript of a story of one file, with its saves in `store`.
pub fn transcript_on(store: &Rc<Memory>, yaml: &str, lines: &[&str]) -> String {
    transcript_of(store, story(yaml), lines)
}

/// The transcript of a story of one file, for a player who has no saves.
pub fn transcript(yaml: &str, lines: &[&str]) -> String {
    transcript_on(&Rc::default(), yaml, lines)
}

/// A new game at its first prompt.
pub fn begin(story: &Story, seed: u64) -> (SceneController<'_>, State) {
    let mut scene = SceneController::new(story, Language::ENGLISH);
    let mut state = scene
        .begin(story.opening.clone(), Dice::seeded(seed), story.header.start)
        .unwrap();
    scene.run_to_prompt(&mut state).unwrap();
    (scene, state)
}

/// Asserts that `text` has each of `parts`, in order.
#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else {
            panic!("`{part}` is missing, or out of order, in:\n{text}");
        };
        rest = after;
    }
}

/// Runs the real binary with piped input, and gives its exit code, standard output and standard error.
pub fn run(folder: &Path, args: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_madang"));
    command
        .args(args)
        .current_dir(folder)
        .env("MADANG_DATA_DIR", "data")
        .env("LC_ALL", "C");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The program may rightly end without reading it all.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// A scratch folder with `story.yaml` in it.
pub fn folder(yaml: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("story.yaml"), yaml).unwrap();
    folder
}
