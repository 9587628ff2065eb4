//! Bytes on the wire, held against ratatui's for the frames of the benchmark.

#[path = "../../benches/screen/renderers.rs"]
mod renderers;
#[path = "../../benches/screen/walker.rs"]
mod walker;
#[path = "../../benches/screen/workloads.rs"]
mod workloads;

use madang::screen::Screen;
use renderers::{Ratatui, Renderer, bytes};
use workloads::{Setting, Workload};

use crate::support::emulator::Emulator;

#[test]
fn frames_cost_no_more_bytes_than_promised() {
    let campaign = crate::support::campaign();
    for (workload, setting) in Workload::ALL
        .into_iter()
        .flat_map(|kind| Setting::all().map(move |at| (kind, at)))
    {
        // Bytes are exact, so a few of the larger frames will do.
        let count = if matches!(workload, Workload::Letter | Workload::SnakeStep) {
            28
        } else {
            4
        };
        let frames = workload.frames(setting, &campaign, count);
        let (ours, theirs) = (bytes::<Screen>(setting, &frames), bytes::<Ratatui>(setting, &frames));
        let times_fewer = theirs.iter().sum::<usize>() as f64 / ours.iter().sum::<usize>() as f64;
        let is_kept = match workload {
            Workload::Still => ours.iter().all(|&length| length == 0),
            Workload::Letter => ours.iter().all(|length| (1..=4).contains(length)),
            Workload::SnakeStep => times_fewer >= 2.0,
            Workload::Picture | Workload::Fade => times_fewer >= 1.4,
            Workload::Backlog => times_fewer >= 15.0,
            Workload::MapStep | Workload::MapAcross | Workload::MapDown | Workload::PaintedAcross => times_fewer >= 1.1,
            Workload::CampaignPicture | Workload::CampaignFade => times_fewer >= 1.2,
        };
        assert!(is_kept, "{workload:?} at {setting:?}: {ours:?} against {theirs:?}");
    }
}

#[test]
fn both_renderers_of_the_benchmark_draw_the_same_frames() {
    let campaign = crate::support::campaign();
    for (workload, setting) in Workload::ALL
        .into_iter()
        .flat_map(|kind| Setting::all().take(2).map(move |at| (kind, at)))
    {
        let (mut ours, mut theirs) = (<Screen as Renderer>::new(setting), Ratatui::new(setting));
        let mut terminals = [(); 2].map(|()| Emulator::taken(setting.columns, setting.rows));
        for frame in workload.frames(setting, &campaign, 2) {
            ours.show(&frame, |bytes| terminals[0].feed(bytes));
            theirs.show(&frame, |bytes| terminals[1].feed(bytes));
            for terminal in &terminals {
                terminal.assert_shows(&ours);
            }
        }
    }
}
