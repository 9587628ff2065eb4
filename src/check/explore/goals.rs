//! Reachability. Each goal is met in real play, or proven unreachable, by a slice that is refined until one or the other
//! happens.

use std::collections::BTreeSet;

use foldhash::HashSet;

use super::abstraction::Concretization;
use super::answer::{GoalStatus, UnknownReason};
use super::budget::BudgetShare;
use super::{Explorer, initial_range};
use crate::check::model::{Fact, Goal, PointId};
use crate::check::proof::{Aim, Barrier, Relaxation, RelaxationStart, START, Slice};
use crate::check::search::{Assumptions, Detour, NodeRef, Search};
use crate::rules::expr::Read;

/// The budget of a task would pay for this many detours.
const DETOURS_PER_BUDGET: usize = 20;

/// Whether real play has met a goal under no more than some assumptions.
fn is_met(search: &Search, goal: Goal, assumptions: Assumptions) -> bool {
    search.met(goal).is_some_and(|needed| needed <= assumptions)
}

impl Explorer<'_> {
    /// What is known of a goal by now. It is unreachable only if that has been shown.
    pub(super) fn status(&self, goal: Goal) -> GoalStatus {
        if self.search.met(goal).is_some() {
            return GoalStatus::Met;
        }
        let status = match self.statuses.get(&goal) {
            Some(&status) => status,
            // The survey looked for this goal on every edge of the model, and none has it.
            None if self.judged.contains(goal) && !self.graph.is_indexed(goal) => GoalStatus::Unreachable,
            None => GoalStatus::Unknown(UnknownReason::NotExamined),
        };
        if status == GoalStatus::Unreachable && self.is_model_partial {
            return GoalStatus::Unknown(UnknownReason::Calls);
        }
        status
    }

    /// Settles some goals, in order, with routes that need no more than some `assumptions` where there are such. Each
    /// goal that is ruled out makes the proofs of the later ones simpler.
    pub(super) fn settle(&mut self, goals: &[Goal], assumptions: Assumptions) {
        let is_pending = |&goal: &Goal| !is_met(&self.search, goal, assumptions);
        let pending: Vec<Goal> = goals.iter().copied().filter(is_pending).collect();
        if pending.is_empty() {
            return;
        }
        let possible = self.possible_among(&pending);
        for goal in pending {
            // The search for an earlier goal may have met this one.
            if is_met(&self.search, goal, assumptions) {
                continue;
            }
            let work_before = self.search.work;
            let status = match &possible {
                Some(possible) if !possible.contains(&goal) => GoalStatus::Unreachable,
                _ => self.decide(goal, assumptions),
            };
            if matches!(status, GoalStatus::Met | GoalStatus::Unreachable) {
                self.refund(self.search.work - work_before);
            }
            match status {
                GoalStatus::Unreachable => self.graph.rule_out(goal),
                GoalStatus::Unknown(_) if !goal.needs_route() => self.graph.leave_undecided(goal),
                GoalStatus::Met | GoalStatus::Unknown(_) | GoalStatus::BehindUnknown => {}
            }
            self.statuses.insert(goal, status);
        }
    }

    /// Whether every goal of some kind is proven unreachable in the model.
    pub(super) fn rules_out(&mut self, is_of_kind: impl Fn(Goal) -> bool) -> bool {
        let Some(possible) = self.possible_without_facts(is_of_kind) else {
            return false;
        };
        for goal in BTreeSet::from_iter(possible) {
            if self.decide(goal, Assumptions::Assumed) != GoalStatus::Unreachable {
                return false;
            }
        }
        true
    }

    /// The goals that are left after the cheap proofs, which take all at once; `None` if the work runs out.
    fn possible_among(&mut self, goals: &[Goal]) -> Option<HashSet<Goal>> {
        let goals: HashSet<Goal> = goals.iter().copied().collect();
        let mut possible = self.possible_without_facts(|goal| goals.contains(&goal))?;
        if !self.story.maps.is_empty() {
            let relaxed_goals = self.relaxed_goals.take().unwrap_or_else(|| self.goals_of_relaxation());
            possible.retain(|goal| relaxed_goals.contains(goal));
            self.relaxed_goals = Some(relaxed_goals);
        }
        Some(possible)
    }

    /// The goals that could be met from the story's beginning if nothing were ever lost.
    fn goals_of_relaxation(&mut self) -> HashSet<Goal> {
        let start = RelaxationStart {
            point: START,
            value: &|fact| initial_range(self.story, &self.graph.model, &self.earlier_endings, fact),
            allows_cheats: true,
            frozen: &[],
        };
        let relaxation = Relaxation::of(self.story, &self.graph, &start);
        self.search.work += relaxation.work;
        relaxation.goals
    }

    /// The wanted goals that may be met in the abstraction that follows no fact; `None` if the work runs out.
    fn possible_without_facts(&mut self, wants: impl Fn(Goal) -> bool) -> Option<HashSet<Goal>> {
        let points = self.graph.in_order.clone();
        let mut abstraction = self.abstraction(&Slice::default(), points, wants, self.limit(BudgetShare::ALL))?;
        let possible = abstraction.system.goals_met(&abstraction.reached);
        (!abstraction.is_spent()).then_some(possible)
    }

    /// Decides one goal in the model, with a route that needs no more than some `assumptions` if there is one.
    pub(super) fn decide(&mut self, goal: Goal, assumptions: Assumptions) -> GoalStatus {
        if is_met(&self.search, goal, assumptions) {
            return GoalStatus::Met;
        }
        let points = self.graph.leading_to(goal);
        self.search.work += 2 * points.len();
        if points.first() != Some(&START) {
            return GoalStatus::Unreachable;
        }
        if !goal.needs_route() && self.graph.is_behind_undecided(goal) {
            return GoalStatus::BehindUnknown;
        }
        let limit = self.limit(BudgetShare::ONE_GOAL);
        let has_arrived = |search: &Search, _: &NodeRef, assumptions| is_met(search, goal, assumptions);
        let found = self.find_by_refinement(goal, &points, assumptions, limit, has_arrived);
        found.err().unwrap_or(GoalStatus::Met)
    }

    /// Looks for a way to a goal that keeps to a detour. Gives the node at which it ends, or else why there is none.
    pub(super) fn find_detour(&mut self, goal: Goal, detour: Detour) -> Result<NodeRef, GoalStatus> {
        let barrier = Barrier::to_all_play(&self.graph.model, &detour.avoided, detour.may_cheat);
        let usual_barrier = std::mem::replace(&mut self.graph.barrier, barrier);
        let assumptions = detour.from.as_ref().map_or(Assumptions::Fair, |from| from.assumptions);
        self.search.detour = Some(detour);
        let points = self.graph.leading_to(goal);
        let limit = self.search.work + self.budget.work / DETOURS_PER_BUDGET;
        let mut found = Err(GoalStatus::Unreachable);
        if points.first() == Some(&START) {
            let has_arrived = |_: &Search, node: &NodeRef, _| node.meets(goal);
            found = self.find_by_refinement(goal, &points, assumptions, limit, has_arrived);
        }
        let shortened = found.map(|node| self.search.shortened(&node, |_, node| node.meets(goal)));
        self.search.detour = None;
        self.graph.barrier = usual_barrier;
        shortened
    }

    /// The refinement loop for one goal, over the `points` that lead to it. Gives the first node at which the search
    /// `has_arrived`, or else what is known of the goal.
    fn find_by_refinement(
        &mut self,
        goal: Goal,
        points: &[PointId],
        mut assumptions: Assumptions,
        limit: usize,
        has_arrived: impl Fn(&Search, &NodeRef, Assumptions) -> bool,
    ) -> Result<NodeRef, GoalStatus> {
        let mut slice = self.first_slice(goal);
        while let Some(mut abstraction) = self.abstraction(&slice, points.to_vec(), |other| other == goal, limit) {
            let may_be_met = !abstraction.system.goals_met(&abstraction.reached).is_empty();
            if !may_be_met && !abstraction.is_spent() {
                return Err(GoalStatus::Unreachable);
            }
            let no_states = abstraction.system.no_states();
            let is_there = |search: &Search, node: &NodeRef, assumptions, _| has_arrived(search, node, assumptions);
            match abstraction.concretize(&no_states, Aim::StatesOrGoals, &mut slice, &mut assumptions, is_there) {
                Concretization::Real(node) => return Ok(node),
                Concretization::Refined => {}
                Concretization::Unknown if abstraction.is_spent() => break,
                Concretization::Unknown => return Err(GoalStatus::Unknown(UnknownReason::Imprecision)),
            }
        }
        Err(GoalStatus::Unknown(UnknownReason::Budget))
    }

    /// The slice of the facts that a goal's own conditions ask about.
    fn first_slice(&self, goal: Goal) -> Slice {
        let mut slice = Slice::default();
        for (rule, condition) in self.graph.sites(goal) {
            let mut facts = condition.facts();
            // A rule of `always` is tested on nearly every edge, whose guards would be the whole story.
            if !matches!(goal, Goal::Break(_)) {
                facts.splice(..0, self.graph.model.rules[rule].guard.facts());
            }
            for fact in facts.into_iter().filter(|&fact| self.graph.usages.varies(fact)) {
                slice.add([fact]);
                // A text must grow for a while before it has another piece, and a search has to see it do so.
                if let Fact::Pieces(variable) = fact {
                    slice.add([Fact::Story(Read::Var(variable))]);
                }
            }
        }
        slice
    }
}
