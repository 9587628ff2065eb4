//! Where each goal is in the graph, and what settling one does to the questions that follow.

use foldhash::{HashMap, HashSet};

use super::{Graph, START};
use crate::check::model::{Effect, Goal, PointId, RuleId, Term};

/// What a [`Graph`] knows of the goals that may be asked about.
#[derive(Default)]
pub(super) struct GoalIndex {
    /// The rules that can meet each goal.
    rules: HashMap<Goal, Vec<RuleId>>,
    /// The goals that are left undecided.
    undecided: HashSet<Goal>,
    /// The goals that can be come to without passing an undecided one, computed on demand.
    in_front: Option<HashSet<Goal>>,
}

impl Graph {
    /// Lists the goals that are wanted, in the order of the story. Only these can be asked about afterwards.
    pub fn index_goals(&mut self, is_wanted: impl Fn(Goal) -> bool) -> Vec<Goal> {
        let mut goals = Vec::new();
        let mut is_indexed = vec![false; self.model.rules.len()];
        for edge in self.in_order.iter().flat_map(|&point| &self.model.points[point].edges) {
            if is_indexed[edge.rule] {
                continue;
            }
            is_indexed[edge.rule] = true;
            let effects = self.model.rules[edge.rule].effects.iter();
            for goal in effects.filter_map(Effect::goal).filter(|&goal| is_wanted(goal)) {
                let rules = self.goals.rules.entry(goal).or_default();
                if rules.is_empty() {
                    goals.push(goal);
                }
                rules.push(edge.rule);
            }
        }
        goals
    }

    /// Whether [`Self::index_goals`] has listed a goal.
    pub fn is_indexed(&self, goal: Goal) -> bool {
        self.goals.rules.contains_key(&goal)
    }

    /// The rules that may still meet a goal, each with the condition on which it does.
    pub fn sites(&self, goal: Goal) -> impl Iterator<Item = (RuleId, &Term)> {
        let rules = self.goals.rules.get(&goal).into_iter().flatten();
        rules.flat_map(move |&rule| {
            let effects = self.model.rules[rule].effects.iter();
            effects
                .filter(move |effect| effect.goal() == Some(goal))
                .map(move |effect| (rule, &effect.terms()[0]))
        })
    }

    /// The points from which a goal may be met, in order.
    pub fn leading_to(&self, goal: Goal) -> Vec<PointId> {
        let points = self.sites(goal).flat_map(|(rule, _)| &self.points_with_rule[rule]);
        self.leading_to_any(points.copied())
    }

    /// Takes a goal that has been proven unreachable out of the model, which makes later proofs simpler.
    pub fn rule_out(&mut self, goal: Goal) {
        for &rule in self.goals.rules.get(&goal).into_iter().flatten() {
            let effects = &mut self.model.rules[rule].effects;
            while let Some(index) = effects.iter().position(|effect| effect.goal() == Some(goal)) {
                let condition = effects[index].terms()[0].clone();
                if condition.is(true) {
                    effects.truncate(index + 1);
                    self.is_dead[rule] = true;
                }
                effects[index] = Effect::Exclude(condition);
            }
        }
    }

    /// Notes that a goal is left undecided, so that no work is spent on what lies behind it.
    pub fn leave_undecided(&mut self, goal: Goal) {
        self.goals.undecided.insert(goal);
        self.goals.in_front = None;
    }

    /// Whether every path to a goal passes one that is left undecided.
    pub fn is_behind_undecided(&mut self, goal: Goal) -> bool {
        if self.goals.in_front.is_none() && !self.goals.undecided.is_empty() {
            self.goals.in_front = Some(self.goals_in_front());
        }
        self.goals.in_front.as_ref().is_some_and(|goals| !goals.contains(&goal))
    }

    /// The indexed goals that some path comes to without surely meeting an undecided one first.
    fn goals_in_front(&self) -> HashSet<Goal> {
        let surely_meets_undecided = |effect: &Effect| {
            effect.goal().is_some_and(|goal| self.goals.undecided.contains(&goal)) && effect.terms()[0].is(true)
        };
        let mut goals = HashSet::default();
        let mut is_seen = vec![false; self.model.points.len()];
        let mut pending = vec![START];
        while let Some(id) = pending.pop() {
            if is_seen[id] {
                continue;
            }
            is_seen[id] = true;
            let point = &self.model.points[id];
            for edge in &point.edges {
                let effects = &self.model.rules[edge.rule].effects;
                let undecided_at = effects.iter().position(surely_meets_undecided);
                let passed = effects[..undecided_at.unwrap_or(effects.len())].iter();
                goals.extend(passed.filter_map(Effect::goal).filter(|&goal| self.is_indexed(goal)));
                if undecided_at.is_none() && !self.is_dead[edge.rule] {
                    pending.push(edge.to);
                }
            }
            pending.extend(point.after_inventory);
        }
        goals
    }
}
