//! How much work the explorer may do, and how that is shared among its questions.

use super::Explorer;
use crate::story::Story;

/// How much work the explorer may do. It counts operations, not seconds, so that a report is the same on any machine.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The work in all. A unit is about one node of a diagram computed, or a quarter of a step run.
    pub work: usize,
    /// The part of the work that may go into playing the story unguided, before any proof.
    pub survey: usize,
    /// The part of the work that the first search for soft-locks may have in a story with maps, before the proof by
    /// stages takes over.
    pub trial: usize,
    /// The work that may go into really playing games, apart from all the rest.
    pub play: usize,
}

impl Budget {
    /// The usual budget for a story of this size.
    pub fn of(story: &Story) -> Self {
        // Getting about on maps takes many moves for each step that is reached.
        let things: usize = story.maps.iter().map(|(_, map)| map.things.len()).sum();
        Self {
            work: 60_000_000 + 1000 * story.steps.len() + 30_000 * things,
            survey: 4_000_000 + 200 * story.steps.len() + 8000 * things,
            trial: 20_000_000,
            play: 100_000_000,
        }
    }

    pub(super) fn share(self, share: BudgetShare) -> usize {
        self.work / share.one_in
    }
}

/// The most that one question may take of the whole budget.
#[derive(Clone, Copy)]
pub(super) struct BudgetShare {
    one_in: usize,
}

impl BudgetShare {
    pub const ALL: Self = Self { one_in: 1 };
    pub const SOFT_LOCKS: Self = Self { one_in: 2 };
    pub const SPENDING: Self = Self { one_in: 4 };
    pub const ENDLESS_LOOPS: Self = Self { one_in: 5 };
    pub const ONE_GOAL: Self = Self { one_in: 10 };
    pub const ONE_STAGE: Self = Self { one_in: 12 };
    pub const TRACING_ONE_LOCK: Self = Self { one_in: 20 };
}

impl Explorer<'_> {
    /// The count of work at which a question that begins now is given up.
    pub(super) fn limit(&self, share: BudgetShare) -> usize {
        self.budget.work.min(self.search.work + self.budget.share(share))
    }

    pub(super) fn show_progress(&mut self) {
        let spent = self.search.work + self.games.work();
        (self.progress)(spent * 100 / (self.budget.work + self.games.work()).max(1));
    }
}
