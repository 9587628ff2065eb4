//! Soft-locks by playing as one who sells and spends all that they get. Showing that such a player is trapped needs no
//! set of reached states, which is what a shop with many wares makes slow. It can find a lock, but prove nothing.

use std::collections::BTreeSet;

use super::SoftLockInquiry;
use crate::check::explore::Explorer;
use crate::check::explore::answer::{TrapAnswer, UnknownReason};
use crate::check::explore::budget::BudgetShare;
use crate::check::model::{Fact, Goal, PointId};
use crate::check::search::Assumptions;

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
        'rounds: while let Some(mut abstraction) =
            self.abstraction_of_all_states(&slice, self.graph.possible_traps(), Goal::is_final, limit)
        {
            let exits = abstraction.exits(&inquiry.locks);
            let ways_out = abstraction.ways_out(&exits);
            abstraction.record_locks(&nodes, &ways_out.trapped, &mut inquiry.locks);
            if !inquiry.locks.found.is_empty() {
                break;
            }
            // Each node seems to have a way out. The first of those that is spurious refines the slice.
            for node in &nodes {
                let candidates = abstraction.analyze_counterexample(Some(node), &ways_out.distances, Assumptions::Fair);
                if candidates.add_culprits(&mut slice) {
                    continue 'rounds;
                }
            }
            break;
        }
        if inquiry.locks.found.is_empty() {
            return TrapAnswer::unknown(UnknownReason::Imprecision);
        }
        TrapAnswer::Found
    }
}
