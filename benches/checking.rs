//! How long `check` and `solve` take, by the clock.
//!
//! `BASELINE` names another `madang` to check with in turn, and `STORY` a story to check in place of the campaign.
//! `cargo bench --bench checking -- baseline`, `growth` or `solve` takes one measure.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

type Outcome<T> = Result<T, Box<dyn Error>>;
/// Writes a story of some size.
type Maker = fn(usize) -> String;
type Measure = fn() -> Outcome<()>;

const MADANG: &str = env!("CARGO_BIN_EXE_madang");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const ROUNDS: usize = 7;
const SIZES: [usize; 3] = [10, 100, 1000];

/// The seconds that one run takes, which must succeed.
fn seconds(program: &Path, arguments: &[&str], story: &Path) -> Outcome<f64> {
    let mut command = Command::new(program);
    command.args(arguments).arg(story);
    let start = Instant::now();
    if !command.stdout(Stdio::null()).stderr(Stdio::null()).status()?.success() {
        return Err(format!("{command:?} has failed").into());
    }
    Ok(start.elapsed().as_secs_f64())
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn beside_baseline() -> Outcome<()> {
    let story = std::env::var_os("STORY").map_or(Path::new(ROOT).join("scenes"), PathBuf::from);
    let mut programs = vec![PathBuf::from(MADANG)];
    programs.extend(std::env::var_os("BASELINE").map(PathBuf::from));
    let mut times = vec![Vec::new(); programs.len()];
    for _ in 0..ROUNDS {
        for (program, times) in programs.iter().zip(&mut times) {
            times.push(seconds(program, &["check"], &story)?);
        }
    }
    for (program, times) in programs.iter().zip(times) {
        println!("{}: {:.2} s", program.display(), median(times));
    }
    Ok(())
}

fn battle_with_entries(count: usize) -> String {
    let entry = |nth| format!("{{if: foe.hp <= {}, then: [Entry {nth}.]}}", 2 * nth + 1);
    let entries: Vec<String> = (0..count).map(entry).collect();
    format!(
        "story: {{title: T, start: fight, party: ida}}
characters: {{ida: {{stats: {{hp: 900, attack: 200, speed: 9}}}}}}
enemies: {{ox: {{stats: {{hp: 2500, attack: 1}}}}}}
endings: {{home: Home}}
events: {{fight: [{{play: battle, with: {{enemies: ox}}, during: [{}]}}, end: home]}}",
        entries.join(", ")
    )
}

fn shop_with_wares(count: usize) -> String {
    let ids: Vec<String> = (0..count).map(|nth| format!("ware_{nth}")).collect();
    let items: Vec<String> = ids.iter().map(|id| format!("{id}: {{price: 3, heal: 1}}")).collect();
    format!(
        "story: {{title: T, start: fair, gold: 20, party: ida}}
characters: {{ida: {{stats: {{hp: 9}}}}}}
items: {{{}}}
endings: {{home: Home, laden: Laden}}
events: {{fair: [{{play: shop, with: {{sells: [{}]}}}}, {{end: laden, if: has(ware_0)}}, end: home]}}",
        items.join(", "),
        ids.join(", ")
    )
}

fn growth() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let story = folder.path().join("story.yaml");
    let makers: [(&str, Maker); 2] = [("entries", battle_with_entries), ("wares", shop_with_wares)];
    for (what, make) in makers {
        for size in SIZES {
            std::fs::write(&story, make(size))?;
            let times = (0..3).map(|_| seconds(Path::new(MADANG), &["check", "--proven"], &story));
            println!("{size} {what}: {:.3} s", median(times.collect::<Outcome<_>>()?));
        }
    }
    Ok(())
}

fn solving() -> Outcome<()> {
    let mut stories = vec![Path::new(ROOT).join("scenes")];
    for entry in Path::new(ROOT).join("examples").read_dir()? {
        let path = entry?.path();
        if path.is_dir() {
            stories.push(path);
        }
    }
    let mut total = 0.0;
    for story in stories {
        let time = seconds(Path::new(MADANG), &["solve"], &story)?;
        println!(
            "solving {}: {time:.1} s",
            story.file_name().unwrap_or_default().display()
        );
        total += time;
    }
    println!("solving all: {total:.1} s");
    Ok(())
}

fn main() -> Outcome<()> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let measures: [(&str, Measure); 3] = [("baseline", beside_baseline), ("growth", growth), ("solve", solving)];
    for (name, measure) in measures {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            measure()?;
        }
    }
    Ok(())
}
