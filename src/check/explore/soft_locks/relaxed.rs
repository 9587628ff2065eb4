//! Soft-locks by the delete relaxation: if play could not stop from a node even though nothing were ever lost, the node
//! is trapped. That can find a lock in a world of any size, but prove nothing.

use super::{SoftLock, SoftLockInquiry};
use crate::check::explore::Explorer;
use crate::check::explore::answer::{TrapAnswer, UnknownReason};
use crate::check::model::{Fact, Goal, Interval};
use crate::check::proof::{Relaxation, RelaxationStart, Slice};
use crate::check::search::{NodeRef, Search, path};

impl Explorer<'_> {
    /// Sees whether the player is trapped from the very start.
    pub(super) fn try_relaxation(&mut self, inquiry: &mut SoftLockInquiry) -> TrapAnswer {
        let any_node = self.search.bases.iter().flatten().next();
        if let Some(beginning) = any_node.map(|node| path(node)[0].clone())
            && let Some(lock) = self.relaxed_lock_on_route(&beginning)
        {
            inquiry.locks.found.push(lock);
            return TrapAnswer::Found;
        }
        TrapAnswer::unknown(UnknownReason::Imprecision)
    }

    /// What may come of a node without a cheat; `None` if play is over there.
    pub(super) fn relaxation_from(&mut self, node: &NodeRef) -> Option<Relaxation> {
        let start = RelaxationStart {
            point: node.point?,
            value: &|fact| Interval::only(self.search.value_of(&self.graph.model, node, fact)),
            allows_cheats: false,
            frozen: &[],
        };
        let relaxation = Relaxation::of(self.story, &self.graph, &start);
        self.search.work += relaxation.work;
        Some(relaxation)
    }

    /// The relaxation from a node, if it shows that play can never stop from there.
    fn trapping_relaxation(&mut self, node: &NodeRef) -> Option<Relaxation> {
        self.relaxation_from(node).filter(|relaxation| !relaxation.may_stop())
    }

    /// The lock at the first trapped node on the route to a node, if the relaxation shows that node to be trapped.
    pub(super) fn relaxed_lock_on_route(&mut self, node: &NodeRef) -> Option<SoftLock> {
        self.trapping_relaxation(node)?;
        let node = self.first_trapped_on_route(node);
        let relaxation = self.trapping_relaxation(&node)?;
        let node = self.shorten_route_into(&node, &relaxation);
        // The shorter route may be lost sooner.
        let node = self.first_trapped_on_route(&node);
        let relaxation = self.trapping_relaxation(&node)?;
        self.explain_relaxed_lock(node, &relaxation)
    }

    /// Bisects the route to a trapped node. Every node after a trapped one is trapped too.
    fn first_trapped_on_route(&mut self, trapped: &NodeRef) -> NodeRef {
        let mut route = path(trapped);
        route.retain(|node| node.point.is_some());
        let first = route.partition_point(|node| self.trapping_relaxation(node).is_none());
        route.get(first).copied().unwrap_or(trapped).clone()
    }

    /// A short route to any state within a trapping relaxation, given the route to one.
    fn shorten_route_into(&mut self, node: &NodeRef, relaxation: &Relaxation) -> NodeRef {
        let model = &self.graph.model;
        // The facts that cannot have their initial value are the likeliest to tell a state apart, so they come first.
        let allows_initial = |fact| relaxation.allows(fact, model.value_in(self.story, &self.story.opening, fact));
        let mut facts: Vec<Fact> = relaxation.ranges().map(|(fact, _)| fact).collect();
        facts.sort_by_key(|&fact| (allows_initial(fact), fact));
        let is_within = |search: &Search, node: &NodeRef| {
            node.point.is_some_and(|point| relaxation.may_reach[point])
                && facts
                    .iter()
                    .all(|&fact| relaxation.allows(fact, search.value_of(model, node, fact)))
        };
        self.search.shortened(node, is_within)
    }

    /// Words a lock, by an abstraction that follows no fact and takes the relaxation's ranges as its premises.
    fn explain_relaxed_lock(&mut self, node: NodeRef, relaxation: &Relaxation) -> Option<SoftLock> {
        let slice = Slice::with_premises(relaxation.ranges().collect());
        let to_endings = self.graph.distances_to_endings();
        let points = self.graph.possible_traps();
        let mut abstraction = self.abstraction_of_all_states(&slice, points, Goal::is_final, usize::MAX)?;
        abstraction.system.uses_premises = true;
        let future = abstraction.reached_at(|point| relaxation.may_reach[point]);
        let diagnostic = abstraction.explain_lock(&node, &future, &to_endings);
        let feats = abstraction.feats_in_reach(&future);
        Some(SoftLock {
            node,
            diagnostic,
            feats,
        })
    }
}
