//! How much work the explorer may do, and how that is shared among its questions.

use super::Explorer;
use crate::story::Story;

/// How much work the explorer may do. It counts operations, not seconds, so that a report is the same on any machine.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The work for each of three tasks: faults, soft-locks, and the parts of the story. A unit is about one node of
    /// a diagram computed, or a quarter of a step run.
    pub work: usize,
    /// The part of the work that may go into trying each option once, before any proof. Long walks may go on to twice this.
    pub survey: usize,
    /// The part of the work that the first search for soft-locks may have in a story with maps, before the proof by
    /// stages takes over.
    pub trial: usize,
    /// The work that may go into really playing games, apart from all the rest.
    pub play: usize,
    /// The most work that is given back to the tasks in all, for having decided a goal.
    pub refunds: usize,
}

impl Budget {
    /// The usual budget for a story of this size.
    pub fn of(story: &Story) -> Self {
        // Getting about on maps takes many moves for each step that is reached.
        let things: usize = story.maps.iter().map(|(_, map)| map.things.len()).sum();
        Self {
            work: 120_000_000 + 2000 * story.steps.len() + 60_000 * things,
            survey: 4_000_000 + 200 * story.steps.len() + 8000 * things,
            trial: 20_000_000,
            play: 100_000_000,
            refunds: 240_000_000,
        }
    }
}

/// The most that one question may take of the work that is left for its task.
#[derive(Clone, Copy)]
pub(super) struct BudgetShare {
    one_in: usize,
}

impl BudgetShare {
    pub const ALL: Self = Self { one_in: 1 };
    pub const ALL_STAGES: Self = Self { one_in: 4 };
    pub const ENDLESS_LOOPS: Self = Self { one_in: 4 };
    pub const SPENDING: Self = Self { one_in: 5 };
    pub const ONE_GOAL: Self = Self { one_in: 4 };
    pub const ONE_STAGE: Self = Self { one_in: 16 };
    pub const TRACING_ONE_LOCK: Self = Self { one_in: 20 };
}

/// How many tasks have a budget of their own.
const TASKS: usize = 3;

impl Explorer<'_> {
    /// Gives the next task its own budget, so that one hard question leaves no others undecided.
    pub(super) fn begin_task(&mut self) {
        self.task_limit = self.search.work + self.budget.work;
    }

    /// Gives the present task back the work that has decided a goal. A long story has hundreds of goals, and its last
    /// ones would otherwise get nothing, however easy they are.
    pub(super) fn refund(&mut self, work: usize) {
        let refund = work.min(self.budget.refunds);
        self.budget.refunds -= refund;
        self.task_limit += refund;
    }

    /// The count of work at which a question that begins now is given up.
    pub(super) fn limit(&self, share: BudgetShare) -> usize {
        self.search.work + self.task_limit.saturating_sub(self.search.work) / share.one_in
    }

    pub(super) fn show_progress(&mut self) {
        let spent = self.search.work + self.games.work();
        let percent = spent * 100 / (TASKS * self.budget.work + self.budget.play).max(1);
        (self.progress)(percent.min(99));
    }
}
