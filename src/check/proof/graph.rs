//! The shape of the model, whatever its facts: the order of its points, and what leads to what.

use std::collections::VecDeque;

use foldhash::HashSet;

use super::goals::GoalIndex;
use super::monotone::MonotoneFacts;
use super::usage::FactUsages;
use super::{Barrier, START};
use crate::check::model::{Control, Edge, EdgeKind, Goal, Model, PointId, RuleId, Term};
use crate::story::Story;

/// A model, with what can be told of it without a slice, and all that has been ruled out of it.
pub struct Graph {
    pub model: Model,
    pub usages: FactUsages,
    /// The monotone facts, which are looked for only in a story with maps.
    pub monotone: MonotoneFacts,
    /// Every point in reverse postorder: each before those that it leads to, loops aside.
    pub in_order: Vec<PointId>,
    /// Each point's index in `in_order`.
    rank: Vec<usize>,
    /// For each point, the edges that lead to it, as their starting point and their rule.
    incoming: Vec<Vec<(PointId, RuleId)>>,
    /// For each rule, the points that have an edge with it.
    pub(super) points_with_rule: Vec<Vec<PointId>>,
    /// For each rule, whether it has been proven never to run to its end.
    pub(super) is_dead: Vec<bool>,
    pub(super) goals: GoalIndex,
    /// The rules that a player is not taken to be able to follow.
    pub barrier: Barrier,
    /// The conditions on earlier endings that hold for no player.
    pub impossible_beginnings: Vec<Term>,
}

impl Graph {
    pub fn new(story: &Story, mut model: Model) -> Self {
        let in_order = reverse_postorder(&model);
        let usages = FactUsages::of(&model, &in_order);
        let mut monotone = MonotoneFacts::default();
        if !story.maps.is_empty() {
            monotone = MonotoneFacts::of(story, &model, &usages, &in_order);
            monotone.remove_needless_guards(story, &mut model, &usages);
        }
        let mut rank = vec![0; model.points.len()];
        let mut incoming = vec![Vec::new(); model.points.len()];
        let mut points_with_rule = vec![Vec::new(); model.rules.len()];
        for (index, &point) in in_order.iter().enumerate() {
            rank[point] = index;
            for edge in &model.points[point].edges {
                incoming[edge.to].push((point, edge.rule));
                points_with_rule[edge.rule].push(point);
            }
            // All the inventory's rules lead to one point, so the first stands for them all.
            if let Some(after) = model.points[point].after_inventory
                && let Some(&rule) = model.inventory.first()
            {
                incoming[after].push((point, rule));
            }
        }
        Self {
            is_dead: vec![false; model.rules.len()],
            model,
            usages,
            monotone,
            in_order,
            rank,
            incoming,
            points_with_rule,
            goals: GoalIndex::default(),
            barrier: Barrier::default(),
            impossible_beginnings: Vec::new(),
        }
    }

    /// The points at which a player could be trapped, in order: all but those of talks and items that only say something.
    pub fn possible_traps(&self) -> Vec<PointId> {
        let points = self.in_order.iter().copied();
        points
            .filter(|&point| !self.model.points[point].is_in_pure_interruption)
            .collect()
    }

    /// Whether a rule has an effect that may end the story.
    pub fn may_end(&self, rule: RuleId) -> bool {
        let mut effects = self.model.rules[rule].effects.iter();
        effects.any(|effect| matches!(effect.goal(), Some(Goal::End(_))))
    }

    fn is_cheat(&self, rule: RuleId) -> bool {
        self.model.rules[rule].kind == EdgeKind::Cheat
    }

    /// How many edges each point is from an ending, without cheats and whatever the guards; `usize::MAX` if none leads
    /// to one.
    pub fn distances_to_endings(&self) -> Vec<usize> {
        let ends = |edge: &Edge| !self.is_cheat(edge.rule) && self.may_end(edge.rule);
        self.distances_to(|point| self.model.points[point].edges.iter().any(ends))
    }

    /// How many edges each point is from having taken an edge of a target point, without cheats and whatever the
    /// guards. A target is thus at 1, and a point that leads to none at `usize::MAX`.
    pub fn distances_to(&self, is_target: impl Fn(PointId) -> bool) -> Vec<usize> {
        let mut distances = vec![usize::MAX; self.model.points.len()];
        let mut pending: VecDeque<PointId> = (0..distances.len()).filter(|&point| is_target(point)).collect();
        for &target in &pending {
            distances[target] = 1;
        }
        while let Some(point) = pending.pop_front() {
            for &(from, rule) in &self.incoming[point] {
                if distances[from] == usize::MAX && !self.is_cheat(rule) {
                    distances[from] = distances[point] + 1;
                    pending.push_back(from);
                }
            }
        }
        distances
    }

    /// Some points and all that may lead to them, in order.
    pub fn leading_to_any(&self, targets: impl IntoIterator<Item = PointId>) -> Vec<PointId> {
        let mut seen = HashSet::default();
        let mut points = Vec::new();
        for target in targets {
            if seen.insert(target) {
                points.push(target);
            }
        }
        let mut next = 0;
        while let Some(&point) = points.get(next) {
            for &(from, rule) in &self.incoming[point] {
                if !self.is_dead[rule] && seen.insert(from) {
                    points.push(from);
                }
            }
            next += 1;
        }
        points.sort_unstable_by_key(|&point| self.rank[point]);
        points
    }

    /// Whether the story's own course has a cycle that never needs the player.
    pub fn has_cycle_without_prompt(&self) -> bool {
        let is_automatic = |point: PointId| self.model.points[point].control != Control::Prompt;
        let automatic_points = || (0..self.model.points.len()).filter(|&point| is_automatic(point));
        let is_course = |edge: &&Edge| self.model.rules[edge.rule].kind == EdgeKind::Course && !self.is_dead[edge.rule];
        let successors = |point: PointId| {
            self.model.points[point]
                .edges
                .iter()
                .filter(is_course)
                .map(|edge| edge.to)
        };
        // Points that nothing leads to are taken away until only cycles are left.
        let mut in_degrees = vec![0u32; self.model.points.len()];
        for to in automatic_points().flat_map(successors) {
            in_degrees[to] += 1;
        }
        let mut removable: Vec<PointId> = automatic_points().filter(|&point| in_degrees[point] == 0).collect();
        while let Some(point) = removable.pop() {
            for to in successors(point) {
                in_degrees[to] -= 1;
                if in_degrees[to] == 0 && is_automatic(to) {
                    removable.push(to);
                }
            }
        }
        automatic_points().any(|point| in_degrees[point] > 0)
    }
}

fn reverse_postorder(model: &Model) -> Vec<PointId> {
    let mut order = Vec::new();
    let mut is_seen = vec![false; model.points.len()];
    is_seen[START] = true;
    // Each point on the path, with how many of its successors have been tried.
    let mut path = vec![(START, 0)];
    while let Some((id, tried)) = path.pop() {
        let point = &model.points[id];
        let targets = point.edges.iter().rev().map(|edge| edge.to);
        let Some(next) = point.after_inventory.into_iter().chain(targets).nth(tried) else {
            order.push(id);
            continue;
        };
        path.push((id, tried + 1));
        if !is_seen[next] {
            is_seen[next] = true;
            path.push((next, 0));
        }
    }
    order.reverse();
    order
}
