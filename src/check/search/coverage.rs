//! The parts of a story that real play has gone through.

use foldhash::HashSet;

use crate::base::id::{BlockId, MapId, Rows, StepId, TextId};
use crate::play::controller::Trace;
use crate::story::Story;

/// What has happened at least once, in the terms of a [`Trace`].
pub(super) struct Coverage {
    /// The steps that were come to.
    pub arrived: Rows<StepId, bool>,
    /// The steps that were come to while their guard held.
    pub ran: Rows<StepId, bool>,
    /// The branches that were taken.
    pub taken: Rows<BlockId, bool>,
    /// The sides of `if(…)` that texts showed.
    pub shown: HashSet<(TextId, usize, bool)>,
    /// The areas of maps that were in reach.
    pub areas: HashSet<(MapId, usize)>,
}

impl Coverage {
    pub fn new(story: &Story) -> Self {
        Self {
            arrived: story.steps.ids().map(|_| false).collect(),
            ran: story.steps.ids().map(|_| false).collect(),
            taken: story.blocks.ids().map(|_| false).collect(),
            shown: HashSet::default(),
            areas: HashSet::default(),
        }
    }

    /// Adds what a run went through, and tells whether any of that is new.
    pub fn add(&mut self, trace: &Trace) -> bool {
        let mut is_new = false;
        for &(step, ran) in &trace.steps {
            is_new |= !self.arrived[step];
            self.arrived[step] = true;
            if ran {
                is_new |= !self.ran[step];
                self.ran[step] = true;
            }
        }
        for &block in &trace.blocks {
            is_new |= !self.taken[block];
            self.taken[block] = true;
        }
        for &side in &trace.sides {
            is_new |= self.shown.insert(side);
        }
        for &area in &trace.areas {
            is_new |= self.areas.insert(area);
        }
        is_new
    }
}
