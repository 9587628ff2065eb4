//! The delete relaxation: all that may come of a state if nothing were ever lost, so that each fact only gains values,
//! wherever the player is. This over-approximation is too generous to show that anything can be done, but it follows
//! every fact at once, and so shows in one pass that a key lies behind its own door, however large the world.

use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};

use super::Graph;
use crate::check::model::{Edge, EdgeKind, Effect, Fact, Goal, Interval, PointId, Rule, Term};
use crate::story::Story;

/// How often a fact's range grows before it is widened to the fact's bounds.
const GROWTHS_BEFORE_WIDENING: u32 = 3;

/// What one fact may come to.
struct RelaxedFact {
    range: Interval,
    /// Every value that the fact may have, as long as it has been given only constants.
    constants: Option<Vec<i64>>,
    growths: u32,
    /// The points that must be looked at again when the fact gains a value.
    readers: Vec<PointId>,
}

impl RelaxedFact {
    fn new(range: Interval) -> Self {
        Self {
            range,
            constants: range.single().map(|only| vec![only]),
            growths: 0,
            readers: Vec::new(),
        }
    }

    /// Adds a value that is written, or with `None` gives up listing values. Returns whether that is news.
    fn add_constant(&mut self, constant: Option<i64>) -> bool {
        let Some(constants) = &mut self.constants else {
            return false;
        };
        match constant {
            Some(value) if constants.contains(&value) => return false,
            Some(value) => constants.push(value),
            None => self.constants = None,
        }
        true
    }

    /// Adds a range of values that is written. Returns whether the fact's range grew.
    fn add_range(&mut self, written: Interval, bounds: Interval) -> bool {
        let before = self.range;
        let mut range = before.hull(written);
        if self.constants.is_none() && self.growths >= GROWTHS_BEFORE_WIDENING {
            if range.low < before.low {
                range.low = range.low.min(bounds.low);
            }
            if range.high > before.high {
                range.high = range.high.max(bounds.high);
            }
        }
        // A sum may pass the bounds, which no state does.
        let limits = bounds.hull(before);
        self.range = Interval::new(range.low.max(limits.low), range.high.min(limits.high));
        self.range != before
    }
}

/// Where a [`Relaxation`] starts, and what it leaves out.
pub struct RelaxationStart<'a> {
    pub point: PointId,
    pub value: &'a dyn Fn(Fact) -> Interval,
    /// Whether play may cheat, and get past the graph's barrier.
    pub allows_cheats: bool,
    /// The facts that are taken never to change.
    pub frozen: &'a [Fact],
}

/// An over-approximation of all that may follow a state. What it leaves out cannot happen.
pub struct Relaxation {
    /// For each point, whether play may come to it.
    pub may_reach: Vec<bool>,
    /// The goals that may be met.
    pub goals: HashSet<Goal>,
    /// The facts that may change, in an order in which they can.
    pub changes: Vec<Fact>,
    facts: HashMap<Fact, RelaxedFact>,
    pending: VecDeque<PointId>,
    /// The work that it took, in the units of the budget.
    pub work: usize,
}

impl Relaxation {
    pub fn of(story: &Story, graph: &Graph, start: &RelaxationStart) -> Self {
        let initial = |fact| (fact, RelaxedFact::new((start.value)(fact)));
        let facts: HashMap<Fact, RelaxedFact> = graph.usages.facts().map(initial).collect();
        let mut relaxation = Self {
            may_reach: vec![false; graph.model.points.len()],
            goals: HashSet::default(),
            changes: Vec::new(),
            work: 2 * facts.len(),
            facts,
            pending: VecDeque::new(),
        };
        relaxation.arrive(start.point);
        relaxation.saturate(story, graph, start);
        relaxation
    }

    /// Follows edges until no point and no value is new.
    fn saturate(&mut self, story: &Story, graph: &Graph, start: &RelaxationStart) {
        let model = &graph.model;
        let mut is_visited = vec![false; model.points.len()];
        // The inventory does the same anywhere, so it is tried only at the first point that has it.
        let mut inventory_point = None;
        while let Some(id) = self.pending.pop_front() {
            let point = &model.points[id];
            let mut inventory = Vec::new();
            if inventory_point.is_none() && point.after_inventory.is_some() {
                inventory_point = Some(id);
            }
            if let Some(to) = point.after_inventory
                && inventory_point == Some(id)
            {
                inventory.extend(model.inventory.iter().map(|&rule| Edge { rule, to }));
            }
            for edge in point.edges.iter().chain(&inventory) {
                let rule = &model.rules[edge.rule];
                if !is_visited[id] {
                    self.add_reader(rule, id);
                }
                let is_allowed =
                    start.allows_cheats || (rule.kind != EdgeKind::Cheat && !graph.barrier.bars(edge.rule));
                if is_allowed && self.apply(rule, start.frozen, |fact| model.bounds(story, fact)) {
                    self.arrive(edge.to);
                }
            }
            is_visited[id] = true;
            if let Some(after) = point.after_inventory {
                self.arrive(after);
            }
        }
    }

    fn arrive(&mut self, point: PointId) {
        if !self.may_reach[point] {
            self.may_reach[point] = true;
            self.pending.push_back(point);
        }
    }

    /// Notes that a point reads all the facts that one of its rules does.
    fn add_reader(&mut self, rule: &Rule, point: PointId) {
        for term in rule.effects.iter().flat_map(Effect::terms).chain([&rule.guard]) {
            term.each_fact(&mut |fact| {
                if let Some(relaxed) = self.facts.get_mut(&fact)
                    && relaxed.readers.last() != Some(&point)
                {
                    relaxed.readers.push(point);
                }
            });
        }
    }

    /// The range that a fact stays within.
    pub fn range(&self, fact: Fact) -> Interval {
        self.facts.get(&fact).map_or(Interval::ANY, |relaxed| relaxed.range)
    }

    /// Every fact, with the range that it stays within.
    pub fn ranges(&self) -> impl Iterator<Item = (Fact, Interval)> {
        self.facts.iter().map(|(&fact, relaxed)| (fact, relaxed.range))
    }

    /// Whether a fact may have some value.
    pub fn allows(&self, fact: Fact, value: i64) -> bool {
        let Some(relaxed) = self.facts.get(&fact) else {
            return true;
        };
        let constants = relaxed.constants.as_ref();
        relaxed.range.contains(value) && constants.is_none_or(|constants| constants.contains(&value))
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

    /// Adds what a rule may do. Returns whether it may run to its end.
    fn apply(&mut self, rule: &Rule, frozen: &[Fact], bounds: impl Fn(Fact) -> Interval) -> bool {
        self.work += 2;
        if !self.may_hold(&rule.guard) {
            return false;
        }
        self.work += rule.effects.len();
        for effect in &rule.effects {
            let ranges = effect.terms().iter().map(|term| term.range(&|fact| self.range(fact)));
            let value = ranges.reduce(Interval::hull).unwrap_or(Interval::ANY);
            if value.high > 0 {
                self.goals.extend(effect.goal());
            }
            match *effect {
                Effect::Stop(..) | Effect::Exclude(_) if value.low > 0 => return false,
                Effect::Assign(fact, _) | Effect::Choose(fact, _) if !frozen.contains(&fact) => {
                    let is_constant = effect.terms().iter().all(|term| term.constant().is_some());
                    let constant = if is_constant { value.single() } else { None };
                    self.write(fact, value, constant, bounds(fact));
                }
                _ => {}
            }
        }
        true
    }

    /// Lets a fact have the `written` values too. `constant` is their only one, if that depends on no fact.
    fn write(&mut self, fact: Fact, written: Interval, constant: Option<i64>, bounds: Interval) {
        let Some(relaxed) = self.facts.get_mut(&fact) else {
            return;
        };
        let has_new_constant = relaxed.add_constant(constant);
        let has_new_range = relaxed.add_range(written, bounds);
        if has_new_constant || has_new_range {
            if relaxed.growths == 0 {
                self.changes.push(fact);
            }
            relaxed.growths += 1;
            self.pending.extend(&relaxed.readers);
        }
    }
}
