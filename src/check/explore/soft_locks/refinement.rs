//! Soft-locks by abstraction refinement over the whole story.
//!
//! A reached state that cannot get out, even in the over-approximation, is a lock once a route to it is found. There is
//! none if every reached state surely gets out. Until one or the other is so, the slice is refined.

use super::spending::SpendingHint;
use super::{KnownLocks, SoftLock, SoftLockInquiry};
use crate::check::explore::Explorer;
use crate::check::explore::abstraction::{Abstraction, Concretization, RoundEnd};
use crate::check::explore::answer::{TrapAnswer, UnknownReason};
use crate::check::explore::budget::BudgetShare;
use crate::check::model::{Goal, PointId};
use crate::check::proof::{Aim, Distances, Link, Sets, Slice};
use crate::check::search::{Assumptions, NodeRef, Search};

/// With more facts than this from optional moves, such as selling a shop's wares, the forward fixpoint is slow.
const MAX_OPTIONAL_FACTS: usize = 6;
/// How many locks are traced back to an earlier move.
const MAX_TRACED_LOCKS: usize = 4;
/// How many rounds of refinement go into tracing one lock back.
const TRACING_ROUNDS: usize = 6;

/// Why the refinement loop has stopped.
enum RefinementStop {
    /// Every reached state surely gets out, or comes to a lock that has been found.
    NoMoreLocks,
    /// The slice cannot be made exact enough to tell whether there is a lock at this point.
    Imprecise(PointId),
    /// The next refinement would be slow, so a player who spends everything should be tried first.
    TrySpending(SpendingHint),
}

/// The reached states, split by whether they may get out.
pub(super) struct WaysOut {
    /// The states that may get out, by how far they have to go.
    pub distances: Distances,
    /// The states that cannot get out.
    pub trapped: Sets,
}

impl Explorer<'_> {
    pub(super) fn try_brief_refinement(&mut self, inquiry: &mut SoftLockInquiry) -> TrapAnswer {
        self.refine_for_locks(inquiry, |explorer| {
            if explorer.is_world_large() {
                return 0;
            }
            explorer
                .limit(BudgetShare::ALL)
                .min(explorer.search.work + explorer.budget.trial)
        })
    }

    pub(super) fn try_refinement(&mut self, inquiry: &mut SoftLockInquiry) -> TrapAnswer {
        let limit = inquiry.limit;
        self.refine_for_locks(inquiry, |_| limit)
    }

    /// Refines until every lock is found or no more can be done. `limit` gives the count of work at which to give up,
    /// and is asked again after a detour to try spending.
    fn refine_for_locks(&mut self, inquiry: &mut SoftLockInquiry, limit: impl Fn(&Self) -> usize) -> TrapAnswer {
        let answer_if_none_found = loop {
            let may_try_spending = !inquiry.has_tried_spending;
            let stop = self.refine_until_done(&mut inquiry.slice, limit(self), |abstraction, slice| {
                abstraction.soft_lock_round(slice, &mut inquiry.assumptions, &mut inquiry.locks, may_try_spending)
            });
            match stop {
                None => break TrapAnswer::unknown(UnknownReason::Budget),
                Some(RefinementStop::NoMoreLocks) => break TrapAnswer::Proven,
                Some(RefinementStop::Imprecise(point)) => break TrapAnswer::imprecise_at(point),
                Some(RefinementStop::TrySpending(hint)) => {
                    if self.try_spending(inquiry, hint) == TrapAnswer::Found {
                        return TrapAnswer::Found;
                    }
                }
            }
        };
        if inquiry.locks.found.is_empty() {
            return answer_if_none_found;
        }
        // Tracing takes more forward fixpoints, which are slow in a story for which spending was tried.
        if !inquiry.has_tried_spending {
            for lock in inquiry.locks.found.iter_mut().take(MAX_TRACED_LOCKS) {
                self.trace_back(lock, inquiry.slice.clone());
            }
        }
        TrapAnswer::Found
    }

    /// Moves a lock back to the move of no return. A slice that proves a lock may be too coarse to show that the player
    /// was lost some moves before, so it is refined for as long as its way out from just before the lock is spurious.
    fn trace_back(&mut self, lock: &mut SoftLock, mut slice: Slice) {
        let limit = self.limit(BudgetShare::TRACING_ONE_LOCK);
        for _ in 0..TRACING_ROUNDS {
            let points = self.graph.possible_traps();
            let Some(mut abstraction) = self.abstraction(&slice, points, Goal::is_final, limit) else {
                return;
            };
            let mut earlier = KnownLocks::default();
            let exits = abstraction.exits(&earlier);
            let ways_out = abstraction.ways_out(&exits);
            abstraction.record_locks(lock.node.parent.as_slice(), &ways_out.trapped, &mut earlier);
            if let Some(found) = earlier.found.pop()
                && !abstraction.system.is_spent()
            {
                *lock = found;
            }
            let Some(before) = &lock.node.parent else { return };
            let candidates = abstraction.analyze_counterexample(Some(before), &ways_out.distances, Assumptions::Fair);
            if candidates.culprits.is_empty() || !candidates.refine(&mut slice) {
                return;
            }
        }
    }
}

impl Abstraction<'_, '_> {
    /// The states that count as ways out: those at settled prompts, and those in an endless loop, which is a fault of
    /// its own.
    pub(super) fn exits(&mut self, locks: &KnownLocks) -> Sets {
        let settled = self.reached_at(|point| locks.settled_prompts.contains(&point));
        if self.search.looping.is_empty() {
            return settled;
        }
        let at_prompts = self.reached_at(|point| self.is_prompt(point));
        let looping = self.looping_states(&at_prompts);
        self.system.union(&settled, &looping)
    }

    /// Splits the reached states by whether they may stop play, or come to one of some `exits`, without a cheat.
    pub(super) fn ways_out(&mut self, exits: &Sets) -> WaysOut {
        let distances = self
            .system
            .backward(&self.reached, exits, Aim::StatesOrGoals, Link::may_lead_out);
        let trapped = self.system.minus(&self.reached, &distances.sets());
        WaysOut { distances, trapped }
    }

    fn prompts_in(&self, sets: &Sets) -> Vec<PointId> {
        self.points_in(sets).filter(|&point| self.is_prompt(point)).collect()
    }

    fn soft_lock_round(
        &mut self,
        slice: &mut Slice,
        assumptions: &mut Assumptions,
        locks: &mut KnownLocks,
        may_try_spending: bool,
    ) -> RoundEnd<RefinementStop> {
        let exits = self.exits(locks);
        let trapped = self.ways_out(&exits).trapped;
        let trapped_prompts = self.prompts_in(&trapped);
        let Some(&first_prompt) = trapped_prompts.first() else {
            return self.prove_no_more_locks(&exits, slice, may_try_spending);
        };

        // Earlier play may have come to a trapped state already, which spares a search.
        let settled_before = locks.settled_prompts.len();
        let visited = trapped_prompts.iter().flat_map(|&point| &self.search.bases[point]);
        let mut nodes: Vec<NodeRef> = visited
            .filter(|node| node.assumptions <= *assumptions)
            .cloned()
            .collect();
        nodes.sort_by_key(|node| (node.assumptions, node.moves));
        self.record_locks(&nodes, &trapped, locks);
        if locks.settled_prompts.len() == settled_before {
            match self.concretize_states(&trapped, slice, assumptions) {
                Concretization::Real(node) => self.record_locks(&[node], &trapped, locks),
                Concretization::Refined => return RoundEnd::Again,
                Concretization::Unknown => {}
            }
        }
        if locks.settled_prompts.len() == settled_before {
            return RoundEnd::Done(RefinementStop::Imprecise(first_prompt));
        }
        // The next lock may well have a fair route, whatever this one needed.
        *assumptions = Assumptions::Fair;
        RoundEnd::Again
    }

    /// Given that every reached prompt may get out, sees whether each reached state surely does.
    fn prove_no_more_locks(
        &mut self,
        exits: &Sets,
        slice: &mut Slice,
        may_try_spending: bool,
    ) -> RoundEnd<RefinementStop> {
        let attractor = self.attractor(exits);
        let Some(frontier) = self.frontier(&attractor) else {
            return RoundEnd::Done(RefinementStop::NoMoreLocks);
        };
        if frontier.add_cheapest(slice) {
            return RoundEnd::Again;
        }
        let facts = frontier.optional_facts(slice);
        if may_try_spending && facts.len() > MAX_OPTIONAL_FACTS {
            let points = self.points_in(&attractor.unsure).collect();
            return RoundEnd::Done(RefinementStop::TrySpending(SpendingHint { points, facts }));
        }
        if self.refine_attractor(&attractor, &frontier, slice) {
            return RoundEnd::Again;
        }
        RoundEnd::Done(RefinementStop::Imprecise(frontier.point))
    }

    /// Records a lock for each of some nodes that is `trapped`, unless it leaves the player where an earlier one does.
    pub(super) fn record_locks(&mut self, nodes: &[NodeRef], trapped: &Sets, locks: &mut KnownLocks) {
        let mut distances_to_endings = None;
        for node in nodes {
            let is_settled = |point: &PointId| locks.settled_prompts.contains(point);
            let is_trapped = |search: &Search, node: &NodeRef| search.is_in(&self.system, trapped, node);
            if self.is_spent() || node.point.as_ref().is_some_and(is_settled) || !is_trapped(self.search, node) {
                continue;
            }
            let node = self.search.shortened(node, is_trapped);
            let node = self.search.without_scores(&node, is_trapped);
            let future = self.reachable_from(&node);
            let prompts = self.prompts_in(&future);
            let is_new = !prompts.is_empty() && !prompts.iter().any(is_settled);
            // If the work ran out just now, the prompts mean nothing, but the lock is still a real one.
            if is_new || self.system.is_spent() {
                let to_endings = distances_to_endings.get_or_insert_with(|| self.graph.distances_to_endings());
                let diagnostic = self.explain_lock(&node, &future, to_endings);
                let feats = self.feats_leading_out(&node, &future);
                locks.found.push(SoftLock {
                    node,
                    diagnostic,
                    feats,
                });
            }
            locks.settled_prompts.extend(prompts);
        }
    }
}
