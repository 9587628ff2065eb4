//! Reachability. Each goal is met in real play, or proven unreachable, by a slice that is refined until one or the other
//! happens.

use std::collections::BTreeSet;

use foldhash::HashSet;

use super::abstraction::Concretization;
use super::answer::{GoalStatus, UnknownReason};
use super::budget::BudgetShare;
use super::{Explorer, initial_range};
use crate::check::model::{Goal, PointId};
use crate::check::proof::{Aim, Relaxation, RelaxationStart, START, Slice};
use crate::check::search::{Assumptions, Search};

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
            let status = match &possible {
                Some(possible) if !possible.contains(&goal) => GoalStatus::Unreachable,
                _ => self.decide(goal, assumptions),
            };
            match status {
                GoalStatus::Unreachable => self.graph.rule_out(goal),
                GoalStatus::Unknown(_) if !goal.is_final() => self.graph.leave_undecided(goal),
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
            let start = RelaxationStart {
                point: START,
                value: &|fact| initial_range(self.story, &self.graph.model, &self.earlier_endings, fact),
                allows_cheats: true,
                frozen: &[],
            };
            let relaxation = Relaxation::of(self.story, &self.graph, &start);
            self.search.work += relaxation.work;
            possible.retain(|goal| relaxation.goals.contains(goal));
        }
        Some(possible)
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
        if !goal.is_final() && self.graph.is_behind_undecided(goal) {
            return GoalStatus::BehindUnknown;
        }
        self.decide_by_refinement(goal, &points, assumptions)
    }

    /// The refinement loop for one goal, over the `points` that lead to it.
    fn decide_by_refinement(&mut self, goal: Goal, points: &[PointId], mut assumptions: Assumptions) -> GoalStatus {
        let limit = self.limit(BudgetShare::ONE_GOAL);
        let mut slice = self.first_slice(goal);
        while let Some(mut abstraction) = self.abstraction(&slice, points.to_vec(), |other| other == goal, limit) {
            let may_be_met = !abstraction.system.goals_met(&abstraction.reached).is_empty();
            if !may_be_met && !abstraction.is_spent() {
                return GoalStatus::Unreachable;
            }
            let no_states = abstraction.system.no_states();
            let has_arrived = |search: &Search, assumptions, _| is_met(search, goal, assumptions);
            match abstraction.concretize(
                &no_states,
                Aim::StatesOrGoals,
                &mut slice,
                &mut assumptions,
                has_arrived,
            ) {
                Concretization::Real(_) => return GoalStatus::Met,
                Concretization::Refined => {}
                Concretization::Unknown if abstraction.is_spent() => break,
                Concretization::Unknown => return GoalStatus::Unknown(UnknownReason::Imprecision),
            }
        }
        GoalStatus::Unknown(UnknownReason::Budget)
    }

    /// The slice of the facts that a goal's own conditions ask about.
    fn first_slice(&self, goal: Goal) -> Slice {
        let mut slice = Slice::default();
        for (rule, condition) in self.graph.sites(goal) {
            let facts = self.graph.model.rules[rule]
                .guard
                .facts()
                .into_iter()
                .chain(condition.facts());
            slice.add(facts.filter(|&fact| self.graph.usages.varies(fact)));
        }
        slice
    }
}
