//! Bytes and time for each frame, beside ratatui drawing the same frames.

mod angler;
mod renderers;
mod walker;
mod workloads;

use std::hint::black_box;
use std::time::{Duration, Instant};

use madang::keys::Key;
use madang::screen::Screen;
use renderers::{Ratatui, Renderer, bytes};
use workloads::{Frame, Setting, Workload};

/// The two take turns this many times, and the middle time of each is kept.
const ROUNDS: usize = 31;
const FRAMES: usize = 28;

fn time_per_frame(renderer: &mut impl Renderer, frames: &[Frame]) -> Duration {
    let mut show = |frames: &[Frame]| {
        frames
            .iter()
            .for_each(|frame| renderer.show(frame, |bytes| _ = black_box(bytes)))
    };
    let (opening, counted) = frames.split_at(2);
    show(opening);
    let start = Instant::now();
    show(counted);
    start.elapsed() / counted.len() as u32
}

fn middle(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e6
}

/// The microseconds from a key to the bytes of its frame, on a small map and on the largest.
fn whole_steps() -> [f64; 2] {
    let mut walkers = [48, 256].map(|side| (walker::Walker::new(side, false, (80, 24)), Vec::new()));
    for step in 0..4000 {
        for (walker, times) in &mut walkers {
            let start = Instant::now();
            walker.press(if step % 2 == 0 { Key::Right } else { Key::Left });
            times.push(start.elapsed());
        }
    }
    walkers.map(|(_, times)| middle(times))
}

fn main() {
    let [small, largest] = whole_steps();
    println!("A whole step: {small:.1} µs on 48×48 cells, {largest:.1} µs on 256×256\n");
    for (columns, rows) in [(80, 24), (200, 60)] {
        let mut times = angler::ticks(columns, rows);
        times.sort();
        let slow = times[times.len() * 99 / 100].as_micros();
        println!(
            "A tick and a frame of fishing at {columns}×{rows}: {:.0} µs; 99% within {slow} µs\n",
            middle(times)
        );
    }
    let campaign = madang::story::load(&madang::host::campaign()).unwrap_or_else(|rejected| panic!("{rejected}"));
    println!(
        "| Frame | Screen | Bytes | ratatui | Times fewer | µs | ratatui | Times faster |\n|---|---|---|---|---|---|---|---|"
    );
    for (workload, setting) in Workload::ALL
        .into_iter()
        .flat_map(|kind| Setting::all().map(move |at| (kind, at)))
    {
        let frames = workload.frames(setting, &campaign, FRAMES);
        let [our_bytes, their_bytes] = [bytes::<Screen>(setting, &frames), bytes::<Ratatui>(setting, &frames)]
            .map(|lengths| lengths.iter().sum::<usize>() as f64 / lengths.len() as f64);
        let (mut ours, mut theirs) = (<Screen as Renderer>::new(setting), Ratatui::new(setting));
        let (our_times, their_times) = (0..ROUNDS)
            .map(|_| (time_per_frame(&mut ours, &frames), time_per_frame(&mut theirs, &frames)))
            .unzip();
        let (our_time, their_time) = (middle(our_times), middle(their_times));
        println!(
            "| {workload:?} | {}×{} {} | {our_bytes:.1} | {their_bytes:.1} | {:.2} | {our_time:.1} | {their_time:.1} | {:.1} |",
            setting.columns,
            setting.rows,
            if setting.is_hangul { "Hangul" } else { "English" },
            their_bytes / our_bytes,
            their_time / our_time,
        );
    }
}
