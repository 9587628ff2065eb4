//! Playing on this machine, from opening the player's files to the last word on leaving.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Watch, complain, environment, fullscreen, lines, open_store, report};
use crate::base::diagnostic::printable;
use crate::story::Story;
use crate::ui::{Context, Launch, Start};

/// Play ended in a fault, which has been reported on standard error.
#[derive(Debug)]
pub struct Failed;

/// Opens the player's files, in `data_dir` or else the usual folder. The machine fills in what it knows of `launch`.
pub fn open_context(story: Story, launch: Launch, data_dir: Option<PathBuf>) -> Context {
    let from_environment = || {
        std::env::var_os("MADANG_DATA_DIR")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from)
    };
    let launch = Launch {
        entropy: environment::entropy(),
        locales: environment::locales(),
        ..launch
    };
    Context::new(Arc::new(story), open_store(data_dir.or_else(from_environment)), launch)
}

/// Plays, in lines if `is_plain` or if there is no terminal; saves on whatever way out; and reports what went wrong.
pub fn play(cx: Context, start: Start, watch: Option<Watch>, is_plain: bool) -> Result<(), Failed> {
    let play = if is_plain || !environment::has_terminal() {
        lines::play_plain
    } else {
        fullscreen::play_fullscreen
    };
    let (mut cx, result) = play(cx, start, watch);
    cx.leave_game();
    let problems = cx.take_problems();
    for problem in &problems {
        complain(problem);
    }
    // The screen that warned of it is gone.
    if let Some(problem) = cx.files.standing_problem()
        && problems.is_empty()
    {
        complain(&problem.words(cx.language()));
    }
    if let Some(fault) = &cx.fault {
        report([&**fault], &cx.story.sources);
        if let Some(advice) = cx.advice_on_fault() {
            complain(advice);
        }
        return Err(Failed);
    }
    result.map_err(|fault| {
        complain(&format!("error: {}", printable(&fault.to_string())));
        Failed
    })
}
