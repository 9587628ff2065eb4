//! All that may come of a state if nothing were ever lost: each fact only gains values, wherever the player is. That is
//! too generous to show that anything can be done, but it follows every fact at once, and so shows in one pass that a key
//! lies behind its own door, however large the world.

use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};

use super::Graph;
use crate::check::model::{Edge, Effect, Fact, Goal, Means, PointId, Range, Rule, Term};

use crate::story::Story;

/// How often a fact's range grows before it is taken to grow without end.
const PATIENCE: u32 = 3;

/// What a fact may come to.
struct Values {
    range: Range,
    /// Each of them, as long as it has been given only fixed ones.
    listed: Option<Vec<i64>>,
    growths: u32,
    readers: Vec<PointId>,
}

pub struct Outlook {
    /// Whether play may come to each point.
    pub points: Vec<bool>,
    pub goals: HashSet<Goal>,
    /// The facts that may change, in an order in which they can.
    pub changes: Vec<Fact>,
    values: HashMap<Fact, Values>,
    pending: VecDeque<PointId>,
    /// In the units of the budget.
    pub work: usize,
}

/// Where an outlook starts, and what it leaves out.
pub struct Standpoint<'a> {
    pub point: PointId,
    pub value: &'a dyn Fn(Fact) -> Range,
    pub cheats: bool,
    /// The facts that are taken never to change.
    pub frozen: &'a [Fact],
}

impl Outlook {
    pub fn of(story: &Story, graph: &Graph, from: &Standpoint) -> Self {
        let model = &graph.model;
        let start = |fact| {
            let range = (from.value)(fact);
            (
                fact,
                Values {
                    range,
                    listed: range.single().map(|only| vec![only]),
                    growths: 0,
                    readers: Vec::new(),
                },
            )
        };
        let values: HashMap<Fact, Values> = graph.usages.facts().map(start).collect();
        let (points, pending, work) = (vec![false; model.points.len()], VecDeque::new(), 2 * values.len());
        let mut outlook = Self {
            points,
            goals: HashSet::default(),
            changes: Vec::new(),
            values,
            pending,
            work,
        };
        let (mut is_read, mut has_inventory) = (vec![false; model.points.len()], None);
        outlook.arrive(from.point);
        while let Some(at) = outlook.pending.pop_front() {
            let (point, is_first) = (&model.points[at], !std::mem::replace(&mut is_read[at], true));
            // The inventory does the same anywhere, so it is tried at one point only.
            let inventory = point.after_inventory.filter(|_| *has_inventory.get_or_insert(at) == at);
            let inventory = inventory
                .into_iter()
                .flat_map(|to| model.inventory.iter().map(move |&rule| Edge { rule, to }));
            for edge in point.edges.iter().copied().chain(inventory) {
                let rule = &model.rules[edge.rule];
                if is_first {
                    outlook.watch(rule, at);
                }
                let bounds = |fact| model.bounds(story, fact);
                if (from.cheats || rule.means != Means::Cheat) && outlook.follow(rule, from.frozen, bounds) {
                    outlook.arrive(edge.to);
                }
            }
            if let Some(after) = point.after_inventory {
                outlook.arrive(after);
            }
        }
        outlook
    }

    fn arrive(&mut self, point: PointId) {
        if !std::mem::replace(&mut self.points[point], true) {
            self.pending.push_back(point);
        }
    }

    fn watch(&mut self, rule: &Rule, point: PointId) {
        for term in rule.effects.iter().flat_map(Effect::terms).chain([&rule.guard]) {
            term.each_fact(&mut |fact| {
                if let Some(values) = self
                    .values
                    .get_mut(&fact)
                    .filter(|values| values.readers.last() != Some(&point))
                {
                    values.readers.push(point);
                }
            });
        }
    }

    pub fn range(&self, fact: Fact) -> Range {
        self.values.get(&fact).map_or(Range::ANY, |values| values.range)
    }

    /// Every fact with its range.
    pub fn ranges(&self) -> impl Iterator<Item = (Fact, Range)> {
        self.values.iter().map(|(&fact, values)| (fact, values.range))
    }

    /// Whether a fact may have some value.
    pub fn allows(&self, fact: Fact, value: i64) -> bool {
        let is_listed = |values: &Values| values.listed.as_ref().is_none_or(|listed| listed.contains(&value));
        self.values
            .get(&fact)
            .is_none_or(|values| values.range.contains(value) && is_listed(values))
    }

    /// Whether play may stop, in an ending or otherwise.
    pub fn may_stop(&self) -> bool {
        self.goals.iter().any(|goal| goal.is_final())
    }

    fn may_hold(&self, condition: &Term) -> bool {
        match condition.equation() {
            Some((fact, value)) => self.allows(fact, value),
            None => condition.range(&|fact| self.range(fact)).high > 0,
        }
    }

    /// Takes in what a rule may do, and tells whether it may run to its end.
    fn follow(&mut self, rule: &Rule, frozen: &[Fact], bounds: impl Fn(Fact) -> Range) -> bool {
        self.work += 2;
        if !self.may_hold(&rule.guard) {
            return false;
        }
        self.work += rule.effects.len();
        for effect in &rule.effects {
            let given = effect
                .terms()
                .iter()
                .map(|term| term.range(&|fact| self.range(fact)))
                .reduce(Range::hull);
            let given = given.unwrap_or(Range::ANY);
            self.goals.extend(effect.goal().filter(|_| given.high > 0));
            match *effect {
                Effect::Stop(..) | Effect::Exclude(_) if given.low > 0 => return false,
                Effect::Assign(fact, _) | Effect::Choose(fact, _) if !frozen.contains(&fact) => {
                    let is_fixed = effect.terms().iter().all(|term| term.constant().is_some());
                    self.widen(fact, given, is_fixed, bounds(fact));
                }
                _ => {}
            }
        }
        true
    }

    fn widen(&mut self, fact: Fact, given: Range, is_fixed: bool, bounds: Range) {
        let Some(values) = self.values.get_mut(&fact) else {
            return;
        };
        let (before, mut range) = (values.range, values.range.hull(given));
        let is_new = match (&mut values.listed, given.single().filter(|_| is_fixed)) {
            (Some(listed), Some(value)) if !listed.contains(&value) => {
                listed.push(value);
                true
            }
            (listed, None) => listed.take().is_some(),
            _ => false,
        };
        if values.listed.is_none() && values.growths >= PATIENCE {
            range.low = if range.low < before.low {
                bounds.low.min(range.low)
            } else {
                range.low
            };
            range.high = if range.high > before.high {
                bounds.high.max(range.high)
            } else {
                range.high
            };
        }
        // A sum may pass the bounds, which no state does.
        values.range = Range::new(
            range.low.max(bounds.low.min(before.low)),
            range.high.min(bounds.high.max(before.high)),
        );
        if is_new || values.range != before {
            self.changes.extend((values.growths == 0).then_some(fact));
            values.growths += 1;
            self.pending.extend(&values.readers);
        }
    }
}
