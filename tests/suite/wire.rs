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

use crate::support::campaign;
use crate::support::emulator::Emulator;

/// How far below its documented figure a saving may fall. Most workloads are measured here on fewer frames than there.
const TOLERANCE: f64 = 0.95;

/// The column "Times fewer" of `docs/performance.md`. An unchanged frame has no ratio, since it costs nothing.
fn documented_saving(workload: Workload, setting: Setting) -> Option<f64> {
    let (at_80_columns, at_200_columns) = match workload {
        Workload::Still => return None,
        Workload::Letter if setting.is_hangul => (11.0, 11.0),
        Workload::Letter => (28.0, 28.0),
        Workload::SnakeStep => (2.02, 2.02),
        Workload::Picture => (1.70, 1.71),
        Workload::Backlog if setting.is_hangul => (56.0, 199.0),
        Workload::Backlog => (28.0, 100.0),
        Workload::Fade => (1.81, 1.82),
        Workload::CampaignPicture => (1.50, 1.48),
        Workload::CampaignFade => (1.55, 1.68),
        Workload::MapStep => (4.54, 4.41),
        Workload::MapAcross => (1.66, 1.65),
        Workload::MapDown => (3.55, 4.21),
        Workload::PaintedAcross => (1.29, 1.34),
    };
    Some(if setting.columns == 80 {
        at_80_columns
    } else {
        at_200_columns
    })
}

/// How many frames are measured. Bytes are exact, so a few of the larger frames will do.
fn frame_count(workload: Workload) -> usize {
    match workload {
        Workload::Letter | Workload::SnakeStep => 28,
        _ => 4,
    }
}

#[test]
fn frames_cost_no_more_bytes_than_promised() {
    let campaign = campaign();
    let mut shortfalls = Vec::new();
    for workload in Workload::ALL {
        for setting in Setting::all() {
            let frames = workload.frames(setting, &campaign, frame_count(workload));
            let ours = bytes::<Screen>(setting, &frames);
            let our_total: usize = ours.iter().sum();
            if workload == Workload::Letter {
                assert!(ours.iter().all(|length| (1..=4).contains(length)), "{ours:?}");
            }
            let Some(documented) = documented_saving(workload, setting) else {
                assert_eq!(our_total, 0, "{workload:?} at {setting:?}");
                continue;
            };
            let their_total: usize = bytes::<Ratatui>(setting, &frames).iter().sum();
            let saving = their_total as f64 / our_total as f64;
            if saving < documented * TOLERANCE {
                shortfalls.push(format!("{workload:?} at {setting:?}: {saving:.2}, not {documented}"));
            }
        }
    }
    assert!(shortfalls.is_empty(), "{shortfalls:#?}");
}

#[test]
fn both_renderers_of_the_benchmark_draw_the_same_frames() {
    let campaign = campaign();
    for workload in Workload::ALL {
        for setting in Setting::all().filter(|setting| setting.columns == 80) {
            let mut ours = <Screen as Renderer>::new(setting);
            let mut theirs = Ratatui::new(setting);
            let mut our_terminal = Emulator::taken(setting.columns, setting.rows);
            let mut their_terminal = Emulator::taken(setting.columns, setting.rows);
            for frame in workload.frames(setting, &campaign, 2) {
                ours.show(&frame, |bytes| our_terminal.feed(bytes));
                theirs.show(&frame, |bytes| their_terminal.feed(bytes));
                our_terminal.assert_shows(&ours);
                their_terminal.assert_shows(&ours);
            }
        }
    }
}
