//! Stopping a story that goes round and round without needing the player.

use super::{SceneController, Stop};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::StepId;

/// The most steps that may run without needing the player.
pub const MAX_STEPS: usize = 1_000_000;
/// The work that counts as one step, so that a loop of heavy steps takes no longer to show than one of light steps.
const WORK_PER_STEP: usize = 200;
/// The steps in one window of a run.
const WINDOW: usize = 4096;

/// Counts what the interpreter has done, and remembers where it has lately been.
///
/// An endless loop is reported at the first step, in the order written, of the two latest windows of the run. That way
/// its place does not hang on where the count happened to run out.
#[derive(Default)]
pub(super) struct LoopGuard {
    pub steps_run: usize,
    /// The work of `set`, `call` and games, in about the bytes of the statements and of the texts that they make.
    pub work: usize,
    /// The number of the current window.
    window: usize,
    first_in_window: StepId,
    first_in_previous_window: StepId,
}

/// Which limit a run has passed.
#[derive(Clone, Copy)]
pub(super) enum RunLimit {
    Steps,
    Work,
}

impl LoopGuard {
    pub fn count_step(&mut self, step: StepId) {
        self.steps_run += 1;
        let window = (self.steps_run + self.work / WORK_PER_STEP) / WINDOW;
        if window == self.window {
            self.first_in_window = self.first_in_window.min(step);
        } else {
            self.window = window;
            self.first_in_previous_window = self.first_in_window;
            self.first_in_window = step;
        }
    }

    /// Whether more work has been done since `work_before` than goes with `step_limit` steps.
    pub fn is_overworked(&self, work_before: usize, step_limit: usize) -> bool {
        (self.work - work_before) / WORK_PER_STEP > step_limit
    }
}

impl SceneController<'_> {
    /// All the work that `set`, `call` and games have done, in about the bytes that they handled.
    pub(crate) fn work(&self) -> usize {
        self.loop_guard.work
    }

    /// The fault of a run that has passed a limit.
    pub(super) fn endless_loop(&self, limit: RunLimit) -> Stop {
        let how_far = match limit {
            RunLimit::Steps => "1,000,000 steps have run",
            RunLimit::Work => "its `set` and `call` steps have done the work of 1,000,000 long ones",
        };
        let message =
            format!("the story goes round and round here: {how_far} without needing the player, which is the limit");
        let guard = &self.loop_guard;
        let step = guard.first_in_window.min(guard.first_in_previous_window);
        Diagnostic::new(Code::EndlessLoop, self.story.steps[step].span, message)
            .hint("give the loop a `choice`, or a way out")
            .into()
    }
}
