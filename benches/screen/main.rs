//! Bytes and time for each frame, beside ratatui drawing the same frames.

mod angler;
mod renderers;
mod walker;
mod workloads;

use std::hint::black_box;
use std::time::{Duration, Instant};

use madang::keys::Key;
use madang::screen::Screen;
use madang::story::Story;
use renderers::{Ratatui, Renderer, bytes};
use walker::Walker;
use workloads::{Frame, OPENING_FRAMES, Setting, Workload};

/// The two renderers take turns this many times, and the median time of each is kept.
const ROUNDS: usize = 31;
/// How many frames of each workload are timed.
const FRAMES: usize = 28;
/// How many steps are timed on each map.
const STEPS: usize = 4000;

fn main() {
    report_map_steps();
    report_fishing(80, 24);
    report_fishing(200, 60);

    let campaign = madang::story::load(&madang::host::campaign()).unwrap_or_else(|rejected| panic!("{rejected}"));
    println!("| Frame | Screen | Bytes | ratatui | Times fewer | µs | ratatui | Times faster |");
    println!("|---|---|---|---|---|---|---|---|");
    for workload in Workload::ALL {
        for setting in Setting::all() {
            report_workload(workload, setting, &campaign);
        }
    }
}

/// Prints the time from a key to the bytes of its frame, on a small map and on the largest.
fn report_map_steps() {
    let mut small = Walker::new(48, None, 80, 24);
    let mut largest = Walker::new(256, None, 80, 24);
    let mut small_times = Vec::new();
    let mut largest_times = Vec::new();
    for step in 0..STEPS {
        let key = if step % 2 == 0 { Key::Right } else { Key::Left };
        small_times.push(time(|| _ = small.press(key)));
        largest_times.push(time(|| _ = largest.press(key)));
    }
    let small = percentile_micros(&small_times, 50);
    let largest = percentile_micros(&largest_times, 50);
    println!("A whole step: {small:.1} µs on 48×48 cells, {largest:.1} µs on 256×256\n");
}

fn report_fishing(columns: u16, rows: u16) {
    let times = angler::tick_times(columns, rows);
    let median = percentile_micros(&times, 50);
    let slow = percentile_micros(&times, 99).floor();
    println!("A tick and a frame of fishing at {columns}×{rows}: {median:.0} µs; 99% within {slow} µs\n");
}

/// Prints one row of the table.
fn report_workload(workload: Workload, setting: Setting, campaign: &Story) {
    let frames = workload.frames(setting, campaign, FRAMES);
    let our_bytes = mean(&bytes::<Screen>(setting, &frames));
    let their_bytes = mean(&bytes::<Ratatui>(setting, &frames));

    let mut ours = <Screen as Renderer>::new(setting);
    let mut theirs = Ratatui::new(setting);
    let mut our_times = Vec::new();
    let mut their_times = Vec::new();
    for _ in 0..ROUNDS {
        our_times.push(time_per_frame(&mut ours, &frames));
        their_times.push(time_per_frame(&mut theirs, &frames));
    }
    let our_time = percentile_micros(&our_times, 50);
    let their_time = percentile_micros(&their_times, 50);

    println!(
        "| {workload:?} | {}×{} {} | {our_bytes:.1} | {their_bytes:.1} | {:.2} | {our_time:.1} | {their_time:.1} | {:.1} |",
        setting.columns,
        setting.rows,
        if setting.is_hangul { "Hangul" } else { "English" },
        their_bytes / our_bytes,
        their_time / our_time,
    );
}

fn time_per_frame(renderer: &mut impl Renderer, frames: &[Frame]) -> Duration {
    let (opening, counted) = frames.split_at(OPENING_FRAMES);
    show_all(renderer, opening);
    time(|| show_all(renderer, counted)) / counted.len() as u32
}

fn show_all(renderer: &mut impl Renderer, frames: &[Frame]) {
    for frame in frames {
        renderer.show(frame, |bytes| {
            black_box(bytes);
        });
    }
}

fn time(run: impl FnOnce()) -> Duration {
    let start = Instant::now();
    run();
    start.elapsed()
}

fn percentile_micros(times: &[Duration], percent: usize) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[sorted.len() * percent / 100].as_secs_f64() * 1e6
}

fn mean(lengths: &[usize]) -> f64 {
    lengths.iter().sum::<usize>() as f64 / lengths.len() as f64
}
