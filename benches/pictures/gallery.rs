//! The memory of the real binary while it shows 300 full-HD paintings, one after the other.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Command;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::paintings;

const PAINTINGS: u32 = 300;
const LAST_WORDS: &str = "Finis.";

/// Writes the story, and gives the bytes of its pictures. Each painting is a file of its own, though only five differ.
fn write_story(folder: &Path) -> usize {
    let files = [1, 2, 3, 4, 5].map(paintings::painting);
    let mut backgrounds = String::new();
    let mut steps = String::new();
    let mut bytes = 0;
    for number in 0..PAINTINGS {
        let file = &files[number as usize % files.len()];
        fs::write(folder.join(format!("{number}.jpg")), file).expect("the folder can be written to");
        bytes += file.len();
        backgrounds += &format!("  b{number}: {{art: {number}.jpg, layout: full}}\n");
        steps += &format!("  - background: b{number}\n  - wait: 0.01\n");
    }
    let story = format!(
        "story: {{title: Gallery, id: gallery, start: tour}}\nendings: {{done: Done}}\nbackgrounds:\n{backgrounds}\
        events:\n  tour:\n{steps}  - choice: [{LAST_WORDS}]\n  - end: done\n"
    );
    fs::write(folder.join("story.yaml"), story).expect("the folder can be written to");
    bytes
}

/// Plays to the last words on a screen of 1920×1080 pixels, and gives the peak memory in MiB. It reads `/proc`.
fn peak_memory(program: &Path, args: &[&str], folder: &Path, way: &str) -> f64 {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.args(["--at", "tour", "--data-dir", "data", "--pictures", way]);
    command.cwd(folder);
    for (name, value) in [
        ("TERM", "xterm-256color"),
        ("COLORTERM", "truecolor"),
        ("MADANG_SILENT", "1"),
        ("NO_COLOR", ""),
    ] {
        command.env(name, value);
    }
    let size = PtySize {
        cols: 192,
        rows: 54,
        pixel_width: 1920,
        pixel_height: 1080,
    };
    let pair = native_pty_system().openpty(size).expect("there is a pseudo-terminal");
    let mut game = pair.slave.spawn_command(command).expect("the game starts");
    drop(pair.slave);
    let mut output = pair.master.try_clone_reader().expect("the terminal can be read");
    let mut latest = Vec::new();
    let mut buffer = vec![0; 1 << 16];
    while memchr::memmem::find(&latest, LAST_WORDS.as_bytes()).is_none() {
        latest.drain(..latest.len().saturating_sub(LAST_WORDS.len()));
        let length = output.read(&mut buffer).expect("the game goes on");
        assert!(length > 0, "the game has ended early");
        latest.extend(&buffer[..length]);
    }
    let status = fs::read_to_string(format!("/proc/{}/status", game.process_id().unwrap_or(0))).unwrap_or_default();
    _ = game.kill();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
    peak.and_then(|peak| peak.parse::<f64>().ok()).unwrap_or(f64::NAN) / 1024.0
}

pub fn report_memory(folder: &Path) {
    let story = folder.join("gallery");
    fs::create_dir(&story).expect("the folder can be written to");
    let bytes = write_story(&story);
    println!("{PAINTINGS} paintings, {} MiB of files\n", bytes >> 20);
    let madang = Path::new(env!("CARGO_BIN_EXE_madang"));
    let packed = folder.join("packed");
    let packing = Command::new(madang)
        .arg("pack")
        .arg(&story)
        .arg("-o")
        .arg(&packed)
        .output();
    assert!(
        packing.is_ok_and(|output| output.status.success()),
        "the story can be packed"
    );

    println!("| Pictures | Peak MiB from a folder | packed |\n|---|---|---|");
    for way in ["blocks", "kitty", "sixel", "iterm2"] {
        let from_folder = peak_memory(madang, &["play", "gallery"], folder, way);
        let from_pack = peak_memory(&packed, &[], folder, way);
        println!("| {way} | {from_folder:.0} | {from_pack:.0} |");
    }
}
