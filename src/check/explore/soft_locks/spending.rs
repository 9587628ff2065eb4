//! Soft-locks by playing as one who sells and spends all that they get. Showing that such a player is trapped needs no
//! set of reached states, which is what a shop with many wares makes slow. It can find a lock, but prove nothing.

use std::collections::BTreeSet;

use super::SoftLockInquiry;
use crate::check::explore::Explorer;
use crate::check::explore::abstraction::Abstraction;
use crate::check::explore::answer::{TrapAnswer, UnknownReason};
use crate::check::explore::budget::BudgetShare;
use crate::check::model::{Fact, Goal, PointId};
use crate::check::proof::{Distances, Slice};
use crate::check::search::{Assumptions, NodeRef};

/// Where a way out depends on the many things that the player may sell or use.
pub(super) struct SpendingHint {
    /// The points at which the player is not sure to get out.
    pub points: Vec<PointId>,
    /// The facts of the things that they may sell or use there.
    pub facts: BTreeSet<Fact>,
}

impl Explorer<'_> {
    pub(super) fn try_spending(&mut self, inquiry: &mut SoftLockInquiry, hint: SpendingHint) -> TrapAnswer {
        inquiry.has_tried_spending = true;
        let limit = self.limit(BudgetShare::SPENDING);
        let region = self.graph.leading_to_any(hint.points);
        let nodes = self.search.spend_all(&self.graph, &region, limit);

        // The wares go into a copy of the slice, so that refinement need not carry them afterwards.
        let mut slice = inquiry.slice.clone();
        slice.add(hint.facts);
        while let Some(mut abstraction) =
            self.abstraction_of_all_states(&slice, self.graph.possible_traps(), Goal::is_final, limit)
        {
            let exits = abstraction.exits(&inquiry.locks);
            let ways_out = abstraction.ways_out(&exits);
            abstraction.record_locks(&nodes, &ways_out.trapped, &mut inquiry.locks);
            if !inquiry.locks.found.is_empty() {
                break;
            }
            if !abstraction.refine_by_first_spurious(&nodes, &ways_out.distances, &mut slice) {
                break;
            }
        }
        if inquiry.locks.found.is_empty() {
            return TrapAnswer::unknown(UnknownReason::Imprecision);
        }
        TrapAnswer::Found
    }
}

impl Abstraction<'_, '_> {
    /// Given that each of some nodes seems to have a way out, refines a slice by the first of those ways that is
    /// spurious. Returns whether the slice grew.
    fn refine_by_first_spurious(&mut self, nodes: &[NodeRef], ways_out: &Distances, slice: &mut Slice) -> bool {
        for node in nodes {
            let candidates = self.analyze_counterexample(Some(node), ways_out, Assumptions::Fair);
            if candidates.add_culprits(slice) {
                return true;
            }
        }
        false
    }
}
