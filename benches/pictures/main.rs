//! Pictures at full resolution: a change of the whole screen beside `chafa`, walking on a map, and the memory of a story of paintings.

mod gallery;
mod paintings;
#[path = "../screen/walker.rs"]
mod walker;

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use madang::base::art::{Anchor, Art, Image, Picture};
use madang::keys::Key;
use madang::screen::{CellSize, Graphics, Look, Protocol, Screen};
use walker::Walker;

/// `chafa` takes a cell to be 8×8 pixels when it writes to a pipe. So 160×90 cells are 1280×720 for both.
const CHAFA_CELL: CellSize = CellSize { width: 8, height: 8 };
const PROTOCOLS: [(&str, Protocol); 3] = [
    ("kitty", Protocol::Kitty),
    ("sixels", Protocol::Sixel(256)),
    ("iterm", Protocol::Iterm2),
];
/// The two take turns this many times, and the median time of each is kept.
const ROUNDS: usize = 15;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|word| word == name);
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    if is_wanted("chafa") {
        report_changes(folder.path());
    }
    if is_wanted("walk") {
        report_walks();
    }
    if is_wanted("memory") {
        gallery::report_memory(folder.path());
    }
}

fn timed<T>(run: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = run();
    (result, start.elapsed())
}

fn percentile_millis(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    times[times.len() * percent / 100].as_secs_f64() * 1e3
}

fn report_changes(folder: &Path) {
    println!("| Picture | Protocol | KB | chafa | ms | with decoding | chafa | Times faster | with decoding |");
    println!("|---|---|---|---|---|---|---|---|---|");
    let pictures = [
        ("a painting", paintings::painting(1)),
        ("a line drawing", paintings::line_drawing()),
        ("pixel art", paintings::pixel_art()),
    ];
    for (name, file) in pictures {
        let path = folder.join("picture");
        std::fs::write(&path, &file).expect("the folder can be written to");
        for (format, protocol) in PROTOCOLS {
            print!("| {name} | {format} ");
            report_change(&file, &path, format, protocol);
        }
    }
    println!();
}

/// Prints the rest of a row of the table.
fn report_change(file: &[u8], path: &Path, format: &str, protocol: Protocol) {
    let graphics = Graphics {
        protocol,
        cell: CHAFA_CELL,
    };
    let mut encoding_times = Vec::new();
    let mut whole_times = Vec::new();
    let mut chafa_times = Vec::new();
    let mut our_bytes = 0;
    let mut chafa_bytes = 0;
    for _ in 0..ROUNDS {
        let mut screen = Screen::with_graphics(160, 91, Look::default(), Some(graphics));
        screen.frame(|_| {});
        let (image, decoding) = timed(|| Image::read(file).expect("the picture is whole"));
        let art = Art::still(Picture::Image(image.into()));
        let (bytes, encoding) = timed(|| {
            let bytes = screen.frame(|canvas| {
                art.draw(canvas, canvas.area().split_bottom(1).0, Anchor::Fill, Duration::ZERO);
            });
            black_box(bytes).len()
        });
        our_bytes = bytes;
        encoding_times.push(encoding);
        whole_times.push(decoding + encoding);

        let mut chafa = Command::new("chafa");
        chafa
            .args(["--format", format, "--size", "160x90", "--stretch", "--animate", "off"])
            .arg(path);
        let (output, time) = timed(|| chafa.output().expect("chafa is installed"));
        chafa_bytes = output.stdout.len();
        chafa_times.push(time);
    }
    let encoding = percentile_millis(&mut encoding_times, 50);
    let whole = percentile_millis(&mut whole_times, 50);
    let chafa = percentile_millis(&mut chafa_times, 50);
    println!(
        "| {} | {} | {encoding:.1} | {whole:.1} | {chafa:.1} | {:.1} | {:.1} |",
        our_bytes / 1000,
        chafa_bytes / 1000,
        chafa / encoding,
        chafa / whole,
    );
}

/// Times the steps of a walk that scrolls the view, at 1280×720 pixels.
fn report_walks() {
    println!("| Ground | Protocol | ms a step | the slowest | KB a step |");
    println!("|---|---|---|---|---|");
    let cell = CellSize { width: 10, height: 20 };
    for (name, ground) in [
        ("pixel art", paintings::pixel_map()),
        ("a painting", paintings::painting(1)),
    ] {
        for (format, protocol) in PROTOCOLS {
            let mut walker = Walker::new(128, Some(&ground), 128, 36);
            walker.screen = Screen::with_graphics(128, 36, Look::default(), Some(Graphics { protocol, cell }));
            for _ in 0..8 {
                walker.press(Key::Right);
            }
            let mut times = Vec::new();
            let mut bytes = 0;
            for _ in 0..40 {
                let (sent, time) = timed(|| walker.press(Key::Right));
                bytes += sent;
                times.push(time);
            }
            let median = percentile_millis(&mut times, 50);
            let slowest = percentile_millis(&mut times, 99);
            println!(
                "| {name} | {format} | {median:.1} | {slowest:.1} | {:.1} |",
                bytes as f64 / 1e3 / times.len() as f64
            );
        }
    }
    println!();
}
