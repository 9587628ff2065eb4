//! A screenshot of the game in real terminals, compared with the picture that it shows. These need Xvfb, xterm and kitty,
//! so only `cargo test real_terminals -- --ignored` runs them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use crate::support::images::png;
use crate::support::{folder, tale};

/// The colour of the picture's border, by which it is found on the screen. No theme has it.
const BORDER: [u8; 4] = [255, 0, 255, 255];

/// A process that ends when the test does.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Slopes of colour under a chequerboard that is too fine for half blocks, inside a border.
fn source() -> Vec<u8> {
    png(960, 384, |x, y| {
        let is_border = x.min(959 - x).min(y).min(383 - y) < 12;
        let is_dark_square = (x / 10 + y / 10) % 2 == 0;
        if is_border {
            BORDER
        } else {
            [
                (x / 5) as u8,
                (64 + y / 2) as u8,
                if is_dark_square { 0 } else { 255 },
                255,
            ]
        }
    })
}

/// Reads the file in which Xvfb keeps its screen: a header, a table of colours, and then rows of blue, green, red.
fn screenshot(folder: &Path) -> RgbImage {
    let file = fs::read(folder.join("Xvfb_screen0")).unwrap();
    let field = |index: usize| u32::from_be_bytes(file[4 * index..][..4].try_into().unwrap());
    let pixels = &file[(field(0) + 12 * field(19)) as usize..];
    RgbImage::from_fn(field(4), field(5), |x, y| {
        let pixel = &pixels[(y * field(12) + 4 * x) as usize..];
        Rgb([pixel[2], pixel[1], pixel[0]])
    })
}

/// The mean difference, out of 255, between the source and what the screen shows inside the border.
fn difference(screen: &RgbImage, source: &RgbImage) -> Option<f64> {
    let is_border = |pixel: &Rgb<u8>| pixel[0] > 235 && pixel[1] < 20 && pixel[2] > 235;
    let border: Vec<_> = screen
        .enumerate_pixels()
        .filter(|(.., pixel)| is_border(pixel))
        .collect();
    let left = border.iter().map(|&(x, ..)| x).min()?;
    let width = border.iter().map(|&(x, ..)| x).max()? - left + 1;
    let top = border.first()?.1;
    let height = border.last()?.1 - top + 1;
    let seen = imageops::crop_imm(screen, left, top, width, height).to_image();
    let wanted = imageops::resize(source, width, height, FilterType::CatmullRom);
    let sum: f64 = seen
        .iter()
        .zip(wanted.iter())
        .map(|(a, b)| f64::from(a.abs_diff(*b)))
        .sum();
    Some(sum / seen.len() as f64)
}

/// Plays in a terminal until the difference is below `limit` or a minute is over, and gives the last difference.
fn difference_in(terminal: &[&str], way: &str, limit: f64) -> f64 {
    let story = tale(
        "- background: b\n- Look.",
        "backgrounds: {b: {art: b.png, fit: contain}}",
    );
    let folder = folder(&story);
    fs::write(folder.path().join("b.png"), source()).unwrap();
    let mut server = Command::new("Xvfb");
    server
        .args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "1024x640x24",
            "-fbdir",
        ])
        .arg(folder.path());
    let mut server = Running(server.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
    let mut display = String::new();
    BufReader::new(server.0.stdout.take().unwrap())
        .read_line(&mut display)
        .unwrap();

    let mut command = Command::new(terminal[0]);
    command.args(&terminal[1..]).arg(env!("CARGO_BIN_EXE_madang"));
    command.args([
        "play",
        "story.yaml",
        "--at",
        "first",
        "--data-dir",
        "data",
        "--pictures",
        way,
    ]);
    command
        .current_dir(folder.path())
        .env("DISPLAY", format!(":{}", display.trim()));
    command.envs([
        ("LIBGL_ALWAYS_SOFTWARE", "1"),
        ("MADANG_SILENT", "1"),
        ("LC_ALL", "C.UTF-8"),
    ]);
    for name in ["TMUX", "STY", "NO_COLOR", "WAYLAND_DISPLAY"] {
        command.env_remove(name);
    }
    let _terminal = Running(
        command
            .stderr(Stdio::null())
            .spawn()
            .expect("the terminal is installed"),
    );

    let source = image::load_from_memory(&source()).unwrap().into_rgb8();
    let start = Instant::now();
    loop {
        std::thread::sleep(Duration::from_millis(300));
        let seen = difference(&screenshot(folder.path()), &source).unwrap_or(f64::INFINITY);
        if seen < limit || start.elapsed() > Duration::from_secs(60) {
            return seen;
        }
    }
}

const XTERM: &[&str] = &[
    "xterm",
    "-ti",
    "vt340",
    "-fa",
    "DejaVu Sans Mono",
    "-fs",
    "12",
    "-geometry",
    "80x24",
    "-e",
];
const KITTY: &[&str] = &[
    "kitty",
    "--config",
    "NONE",
    "-o",
    "initial_window_width=80c",
    "-o",
    "initial_window_height=24c",
];
/// A mean difference that only the picture itself comes under.
const LIKE_THE_SOURCE: f64 = 8.0;

#[test]
#[ignore = "it needs Xvfb and xterm"]
fn xterm_shows_the_picture_as_it_was_drawn() {
    let difference = difference_in(XTERM, "auto", LIKE_THE_SOURCE);
    assert!(difference < LIKE_THE_SOURCE, "{difference}");
}

#[test]
#[ignore = "it needs Xvfb and kitty"]
fn kitty_shows_the_picture_as_it_was_drawn_and_half_blocks_do_not() {
    let difference = difference_in(KITTY, "auto", LIKE_THE_SOURCE);
    assert!(difference < LIKE_THE_SOURCE, "{difference}");
    let in_blocks = difference_in(KITTY, "blocks", 100.0);
    assert!((2.0 * LIKE_THE_SOURCE..100.0).contains(&in_blocks), "{in_blocks}");
}
