//! Checking and playing large stories; beside inkjs, if `INKJS` names the folder of that npm package.

mod generator;
mod twins;
mod world;

use std::error::Error;
use std::fs::File;
use std::hint::black_box;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use madang::play::controller::{Action, SceneController, Waiting};
use madang::rules::world::Dice;
use madang::{Need, Story};
use wait4::Wait4;

type Outcome<T> = Result<T, Box<dyn Error>>;

const SIZES: [usize; 3] = [1_000, 10_000, 50_000];
/// The size at which inkjs is run.
const COMPARED: usize = 10_000;
/// A script that makes inkjs do the work of [`lines_a_second`], given the package and the compiled story.
const INKJS_PLAYS: &str = "const story = new (require(process.argv[1]).Story)(\
    fs.readFileSync(process.argv[2], 'utf8').replace(/^\\uFEFF/, '')); let lines = 0; const start = performance.now(); \
    for (;;) { while (story.canContinue) { story.Continue(); lines++ } \
    if (!story.currentChoices.length) break; story.ChooseChoiceIndex(0) } \
    console.log(lines * 1000 / (performance.now() - start))";

/// What a whole process took.
#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    mebibytes: f64,
}

impl std::fmt::Display for Cost {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:.2} s, {:.0} MiB", self.seconds, self.mebibytes)
    }
}

/// The CPU time and peak memory of the middle one of some runs, which must exit with `status`.
fn cost(command: &mut Command, runs: usize, status: i32) -> Outcome<Cost> {
    let mut costs = Vec::new();
    for _ in 0..runs {
        let ended = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
        assert_eq!(ended.status.code(), Some(status), "{command:?}");
        let seconds = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
        costs.push(Cost {
            seconds,
            mebibytes: ended.rusage.maxrss as f64 / f64::from(1 << 20),
        });
    }
    costs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    Ok(costs[runs / 2])
}

fn check(story: Option<&Path>, flags: &[&str], status: i32) -> Outcome<Cost> {
    cost(
        Command::new(env!("CARGO_BIN_EXE_madang"))
            .arg("check")
            .args(story)
            .args(flags),
        5,
        status,
    )
}

/// Starts playing a story in its own language, and then the same with five whole translations beside it.
fn starts(story: &Path) -> Outcome<[Cost; 2]> {
    let folder = story.parent().ok_or("it is in a folder")?;
    let madang = || Command::new(env!("CARGO_BIN_EXE_madang"));
    let mut play = madang();
    play.arg("play")
        .arg(story)
        .args(["--lang", "en", "--data-dir"])
        .arg(folder.join(".data"))
        .stdin(Stdio::null());
    let alone = cost(&mut play, 9, 0)?;
    cost(madang().arg("translate").arg(story).arg("ko"), 1, 0)?;
    let template = folder.join("lang/ko.po");
    for tag in ["de", "es", "fr", "ja", "pt"] {
        let mut out = BufWriter::new(File::create(folder.join(format!("lang/{tag}.po")))?);
        let mut source = String::new();
        for line in BufReader::new(File::open(&template)?).lines() {
            let line = line?;
            source = line.strip_prefix("msgid ").map_or(source, str::to_uppercase);
            writeln!(
                out,
                "{}",
                if line == "msgstr \"\"" {
                    format!("msgstr {source}")
                } else {
                    line
                }
            )?;
        }
    }
    std::fs::remove_file(template)?;
    let translated = cost(&mut play, 9, 0)?;
    std::fs::remove_dir_all(folder.join("lang"))?;
    Ok([alone, translated])
}

/// Reads from start to end through the library, always taking the first option, with every line put into words.
fn lines_a_second(story: &Story) -> Outcome<f64> {
    let start = Instant::now();
    let mut lines = 0;
    while start.elapsed() < Duration::from_secs(1) {
        let mut reading = story.read(0)?;
        lines += reading.lines().len();
        while reading.need() == Need::Choice {
            reading.choose("1")?;
            lines += black_box(reading.lines()).len();
        }
    }
    Ok(lines as f64 / start.elapsed().as_secs_f64())
}

/// The nanoseconds to take one step and keep the state before it, as rollback does, over the first 5,000 steps.
fn step_and_snapshot(story: &madang::story::Story) -> f64 {
    const STEPS: usize = 5000;
    let run = |_| {
        let mut scene = SceneController::new(story, Default::default());
        let mut history = Vec::with_capacity(STEPS);
        let mut state = scene
            .begin(story.opening.clone(), Dice::seeded(0), story.header.start)
            .expect("it is sound");
        let start = Instant::now();
        for _ in 0..STEPS {
            history.push(state.clone());
            let action = if state.waiting == Waiting::Choice {
                Action::Choose(0)
            } else {
                Action::Advance
            };
            scene.act(&mut state, action).expect("it is long enough");
            scene.cues.clear();
        }
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..21).map(run).collect();
    times.sort();
    times[times.len() / 2].as_nanos() as f64 / STEPS as f64
}

fn main() -> Outcome<()> {
    let scratch = tempfile::tempdir()?;
    let written = |events: usize, misspelt: usize| -> Outcome<PathBuf> {
        let folder = scratch.path().join(format!("{events}-{misspelt}"));
        std::fs::create_dir_all(&folder)?;
        generator::write(&folder, events, misspelt)?;
        Ok(folder.join("story.yaml"))
    };

    // Other processes come first: a child's peak memory counts from this one's.
    println!(
        "The campaign: check {}, --quick {}\n",
        check(None, &[], 0)?,
        check(None, &["--quick"], 0)?
    );
    for (misplaced, what) in [(None, "sound"), (Some(31), "with a key behind its own door")] {
        let path = scratch.path().join("world.yaml");
        std::fs::write(&path, world::yaml(50, misplaced))?;
        println!(
            "50 maps, {what}: check {}\n",
            check(Some(&path), &["--strict"], misplaced.map_or(0, |_| 1))?
        );
    }
    for (files, name) in twins::worlds(50, None).iter().zip(["grids", "tiled"]) {
        let folder = scratch.path().join(name);
        std::fs::create_dir(&folder)?;
        for (path, bytes) in &files.files {
            std::fs::write(folder.join(path), &**bytes)?;
        }
        let quick = check(Some(&folder), &["--quick"], 0)?;
        println!(
            "50 maps of 100×100, {name}: --quick {quick}; check {}\n",
            check(Some(&folder), &["--strict"], 0)?
        );
    }
    if std::env::args().any(|argument| argument == "maps") {
        return Ok(());
    }
    println!("| Events | `check --quick` | with 1,000 misspelt names | `check` |\n|---|---|---|---|");
    for events in SIZES {
        let sound = written(events, 0)?;
        let faulty = written(events, 1000)?;
        let quick = check(Some(&sound), &["--quick"], 0)?;
        let misspelt = check(Some(&faulty), &["--quick"], 1)?;
        println!("| {events} | {quick} | {misspelt} | {} |", check(Some(&sound), &[], 0)?);
    }
    let [alone, translated] = starts(&written(COMPARED, 0)?)?;
    println!("\nStarting {COMPARED} events: {alone}; with five unused translations: {translated}");
    if let Some(inkjs) = std::env::var_os("INKJS").map(std::fs::canonicalize).transpose()? {
        let yaml = written(COMPARED, 0)?;
        let mut compile = Command::new("node");
        compile
            .arg(inkjs.join("bin/inkjs-compiler.js"))
            .arg(yaml.with_extension("ink"));
        let theirs = cost(&mut compile, 3, 0)?;
        let ours = check(Some(&yaml), &["--quick"], 0)?;
        let cpu = theirs.seconds / ours.seconds;
        let memory = theirs.mebibytes / ours.mebibytes;
        println!("\ninkjs compiles in {theirs}; check --quick takes {ours}: {cpu:.1} and {memory:.1} times less");
        let played = Command::new("node")
            .args(["-e", INKJS_PLAYS])
            .args([inkjs, yaml.with_extension("ink.json")])
            .output()?;
        let theirs: f64 = String::from_utf8(played.stdout)?.trim().parse()?;
        let ours = lines_a_second(&Story::open(&yaml)?)?;
        println!(
            "inkjs plays {theirs:.0} lines a second; Madang {ours:.0}: {:.1} times as many",
            ours / theirs
        );
    }
    println!("\n| Events | Lines a second | A step and its snapshot |\n|---|---|---|");
    for events in SIZES {
        let yaml = written(events, 0)?;
        let story =
            madang::story::load(&madang::host::Folder::open(&yaml)?).map_err(|rejected| rejected.to_string())?;
        println!(
            "| {events} | {:.0} | {:.0} ns |",
            lines_a_second(&Story::open(&yaml)?)?,
            step_and_snapshot(&story)
        );
    }
    Ok(())
}
