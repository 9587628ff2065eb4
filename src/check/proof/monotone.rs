//! Monotone facts: those that, once they have left their initial value, never come back to it, such as a door opened or
//! a lever pulled. Such a fact is then *achieved*. Whoever is behind the door has opened it, and knowing that spares a
//! proof from following every door at once.

use foldhash::{HashMap, HashSet};

use super::START;
use super::usage::FactUsages;
use crate::check::model::{Control, EdgeKind, Effect, Fact, Goal, Interval, Model, PointId, Rule, Term};
use crate::rules::expr::Read;
use crate::story::Story;

/// Some monotone facts, a bit each.
#[derive(Clone, PartialEq)]
struct AchievedSet(Vec<u64>);

impl AchievedSet {
    fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    fn insert_all(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word |= other;
        }
    }

    /// Intersects what is `known` with this set; `None` stands for every fact. Returns whether that changed it.
    fn narrow(&self, known: &mut Option<Self>) -> bool {
        let Some(known) = known else {
            *known = Some(self.clone());
            return true;
        };
        let mut has_changed = false;
        for (word, own) in known.0.iter_mut().zip(&self.0) {
            has_changed |= *word & !own != 0;
            *word &= own;
        }
        has_changed
    }
}

#[derive(Clone, Copy)]
struct MonotoneFact {
    /// The fact's bit in an [`AchievedSet`].
    index: usize,
    /// The fact's values once it is achieved.
    achieved: Interval,
}

/// The monotone facts that some way on waits for, and where each is known to be achieved.
#[derive(Default)]
pub struct MonotoneFacts {
    facts: HashMap<Fact, MonotoneFact>,
    /// For each point, the facts that are achieved whenever play is there; `None` if play never is.
    achieved: Vec<Option<AchievedSet>>,
}

impl MonotoneFacts {
    pub(super) fn of(story: &Story, model: &Model, usages: &FactUsages, in_order: &[PointId]) -> Self {
        let mut test = MonotonicityTest::new(story, model, usages);
        let mut required = Vec::with_capacity(model.rules.len());
        for rule in &model.rules {
            required.push(test.required_by(&rule.guard));
        }
        let mut monotone = Self {
            facts: facts_that_bar_the_way(model, &required),
            achieved: vec![None; model.points.len()],
        };
        let rules = model.rules.iter().zip(&required);
        let achieved_after: Vec<Vec<usize>> = rules
            .map(|(rule, required)| monotone.achieved_after(rule, required, &test))
            .collect();
        monotone.propagate(model, in_order, &achieved_after);
        monotone
    }

    /// The indices of the facts that are achieved after a rule: those that its guard requires, and those that it sets.
    fn achieved_after(&self, rule: &Rule, required: &[(Fact, Interval)], test: &MonotonicityTest) -> Vec<usize> {
        let tracked = required.iter().filter_map(|(fact, _)| self.facts.get(fact));
        let mut indices: Vec<usize> = tracked.map(|tracked| tracked.index).collect();
        for effect in &rule.effects {
            if let Effect::Assign(fact, value) = effect
                && let Some(tracked) = self.facts.get(fact)
                && tracked.achieved.hull(value.range(&|fact| test.bounds(fact))) == tracked.achieved
            {
                indices.push(tracked.index);
            }
        }
        indices
    }

    /// A forward "must" dataflow analysis, which finds what is achieved at each point, given what is after each rule.
    fn propagate(&mut self, model: &Model, in_order: &[PointId], achieved_after: &[Vec<usize>]) {
        self.achieved[START] = Some(AchievedSet(vec![0; self.facts.len().div_ceil(64)]));
        // A player who comes back to the area where they stood on a map still has all that they had achieved then.
        let mut when_stood = HashMap::<(Fact, i64), Option<AchievedSet>>::default();
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for &id in in_order {
                let point = &model.points[id];
                let Some(before) = self.achieved[id].clone() else {
                    continue;
                };
                if let Some(to) = point.after_inventory {
                    has_changed |= before.narrow(&mut self.achieved[to]);
                }
                for edge in &point.edges {
                    let rule = &model.rules[edge.rule];
                    let mut after = before.clone();
                    if let Some(area) = area_stood_in(&rule.guard) {
                        let Some(Some(then)) = when_stood.get(&area) else {
                            continue;
                        };
                        after.insert_all(then);
                    }
                    for &index in &achieved_after[edge.rule] {
                        after.insert(index);
                    }
                    for effect in &rule.effects {
                        if let Effect::Assign(map @ Fact::Stood(_), area) = effect {
                            let area = (*map, area.constant().unwrap_or(0));
                            has_changed |= after.narrow(when_stood.entry(area).or_default());
                        }
                    }
                    has_changed |= after.narrow(&mut self.achieved[edge.to]);
                }
            }
        }
    }

    /// How many monotone facts there are.
    pub fn count(&self) -> usize {
        self.facts.len()
    }

    /// The values of a fact once it is achieved, if it is monotone.
    pub fn achieved_range(&self, fact: Fact) -> Option<Interval> {
        self.facts.get(&fact).map(|fact| fact.achieved)
    }

    /// The values of a monotone fact, if it is achieved whenever play is at a point.
    pub(super) fn achieved_range_at(&self, point: PointId, fact: Fact) -> Option<Interval> {
        let achieved = self.achieved.get(point)?.as_ref()?;
        let fact = self.facts.get(&fact)?;
        achieved.contains(fact.index).then_some(fact.achieved)
    }

    /// Takes the guard off each edge on a map that is open whenever play comes to it.
    pub(super) fn remove_needless_guards(&self, story: &Story, model: &mut Model, usages: &FactUsages) {
        // Other edges may share the rule and still need the guard, so each rule gets one unguarded copy.
        let mut unguarded_copies = HashMap::default();
        for point in 0..model.points.len() {
            if !model.points[point].is_on_map(story) {
                continue;
            }
            for edge in 0..model.points[point].edges.len() {
                let rule = model.points[point].edges[edge].rule;
                let guard = &model.rules[rule].guard;
                let known = |fact| {
                    self.achieved_range_at(point, fact)
                        .unwrap_or_else(|| usages.bounds(story, model, fact))
                };
                if guard.is(true) || guard.range(&known).low <= 0 {
                    continue;
                }
                let copy = *unguarded_copies.entry(rule).or_insert_with(|| {
                    model.rules.push(Rule {
                        guard: true.into(),
                        ..model.rules[rule].clone()
                    });
                    model.rules.len() - 1
                });
                model.points[point].edges[edge].rule = copy;
            }
        }
    }
}

/// The map, as its [`Fact::Stood`], and the area that a guard asks the player to have stood in.
fn area_stood_in(guard: &Term) -> Option<(Fact, i64)> {
    let equation = guard.equation();
    equation.filter(|&(fact, area)| matches!(fact, Fact::Stood(_)) && area >= 0)
}

/// Picks the monotone facts that are worth tracking, given those that each rule requires. One that only a fork in the
/// text waits for is cheap to follow in a slice, if it ever matters.
fn facts_that_bar_the_way(model: &Model, required: &[Vec<(Fact, Interval)>]) -> HashMap<Fact, MonotoneFact> {
    let is_fault = |effect: &Effect| matches!(effect, Effect::Stop(Goal::Fault(..), condition) if condition.is(true));
    let mut facts = HashMap::default();
    for point in &model.points {
        for edge in &point.edges {
            let rule = &model.rules[edge.rule];
            let required = &required[edge.rule];
            let bars_the_way = point.control == Control::Prompt || required.len() > 1;
            if !bars_the_way || rule.kind != EdgeKind::Course || rule.effects.iter().any(is_fault) {
                continue;
            }
            for &(fact, achieved) in required {
                let index = facts.len();
                facts.entry(fact).or_insert(MonotoneFact { index, achieved });
            }
        }
    }
    facts
}

/// Tells which facts are monotone, by interval arithmetic on every write to them.
struct MonotonicityTest<'a> {
    story: &'a Story,
    model: &'a Model,
    usages: &'a FactUsages,
    /// The writes to each fact that lasts beyond a game and belongs to one playthrough.
    writes: HashMap<Fact, HashSet<&'a Effect>>,
    /// The results of [`Self::achieved_range`] so far.
    results: HashMap<Fact, Option<Interval>>,
}

impl<'a> MonotonicityTest<'a> {
    fn new(story: &'a Story, model: &'a Model, usages: &'a FactUsages) -> Self {
        let mut writes = HashMap::<Fact, HashSet<&Effect>>::default();
        for effect in model.rules.iter().flat_map(|rule| &rule.effects) {
            if let Some(fact @ Fact::Story(read)) = effect.written()
                && !matches!(read, Read::Game(_) | Read::Score | Read::Reached(_))
            {
                writes.entry(fact).or_default().insert(effect);
            }
        }
        Self {
            story,
            model,
            usages,
            writes,
            results: HashMap::default(),
        }
    }

    fn bounds(&self, fact: Fact) -> Interval {
        self.usages.bounds(self.story, self.model, fact)
    }

    /// What a term can come to while one fact is within `range`.
    fn range_given(&self, term: &Term, fact: Fact, range: Interval) -> Interval {
        term.range(&|other| if other == fact { range } else { self.bounds(other) })
    }

    /// The side of a fact's initial value that no write leads back from, if there is one.
    fn achieved_range(&self, fact: Fact) -> Option<Interval> {
        let written_values = self.writes.get(&fact)?.iter().flat_map(|write| write.terms());
        let initial = self.model.value_in(self.story, &self.story.opening, fact);
        let bounds = self.bounds(fact);
        if initial < bounds.high {
            let above = Interval::new(initial + 1, bounds.high);
            let stays_above = |value| self.range_given(value, fact, above).low > initial;
            if written_values.clone().all(stays_above) {
                return Some(above);
            }
        }
        if initial > bounds.low {
            let below = Interval::new(bounds.low, initial - 1);
            let stays_below = |value| self.range_given(value, fact, below).high < initial;
            if written_values.clone().all(stays_below) {
                return Some(below);
            }
        }
        None
    }

    /// The monotone facts without which a guard cannot hold, each with its values once achieved.
    fn required_by(&mut self, guard: &Term) -> Vec<(Fact, Interval)> {
        let mut required = Vec::new();
        for fact in guard.facts() {
            if !self.results.contains_key(&fact) {
                self.results.insert(fact, self.achieved_range(fact));
            }
            let Some(achieved) = self.results[&fact] else { continue };
            let bounds = self.bounds(fact);
            let not_achieved = if achieved.low > bounds.low {
                Interval::new(bounds.low, achieved.low - 1)
            } else {
                Interval::new(achieved.high + 1, bounds.high)
            };
            if self.range_given(guard, fact, not_achieved).high < 1 {
                required.push((fact, achieved));
            }
        }
        required
    }
}
