//! Why a counterexample is spurious. Following the abstraction's path with real values shows where the two part, and so
//! which facts the slice lacks.

use foldhash::HashMap;

use super::abstraction::{Abstraction, is_allowed};
use crate::check::model::{Effect, Fact, Interval, Term};
use crate::check::proof::{Aim, Distances, Link, START, Set, Slice};
use crate::check::search::{Assumptions, NodeRef};
use crate::rules::expr::Op;

/// A path is followed past this many links that fail, so that one round mends several.
const MAX_FAILURES: usize = 8;
/// The most links of a path that are followed.
const MAX_LINKS: usize = 20_000;

/// The facts that a slice may be wrong about, the likeliest first.
#[derive(Default)]
pub(super) struct RefinementCandidates {
    /// The facts that make a condition on the path fail, or that are not what the slice takes them for.
    pub culprits: Vec<Fact>,
    /// The facts that the slice's own are computed from on the path.
    pub inputs: Vec<Fact>,
    /// The facts of conditions that may or may not hold.
    pub others: Vec<Fact>,
}

impl RefinementCandidates {
    /// Adds the culprits to a slice. Returns whether it grew.
    pub fn add_culprits(&self, slice: &mut Slice) -> bool {
        slice.add(self.culprits.iter().copied())
    }

    /// Refines a slice by the least that may help. Returns whether anything was left to do.
    pub fn refine(&self, slice: &mut Slice) -> bool {
        let likely = [self.culprits.as_slice(), &self.inputs].concat();
        let all = [likely.as_slice(), &self.others].concat();
        self.add_culprits(slice)
            || slice.add(self.inputs.iter().copied())
            || slice.split_classes(&likely)
            || slice.add(all.iter().copied())
            || slice.split_classes(&all)
    }

    /// Records the facts that keep a condition from being as `wanted`, or that leave it open.
    fn require(&mut self, condition: &Term, wanted: bool, value: &impl Fn(Fact) -> Interval) {
        self.culprits.extend(culprits(condition, wanted, value));
        if condition.range(value).single().is_none() {
            self.others.extend(condition.facts());
        }
    }
}

/// The facts that keep a condition from being as `wanted`. Of several parts that each do, only the first counts.
fn culprits(condition: &Term, wanted: bool, value: &impl Fn(Fact) -> Interval) -> Vec<Fact> {
    if condition.range(value).contains(wanted.into()) {
        return Vec::new();
    }
    match condition {
        Term::Binary(op @ (Op::And | Op::Or), sides) => {
            let mut facts = culprits(&sides[0], wanted, value);
            let needs_both_sides = (*op == Op::And) == wanted;
            if !needs_both_sides || facts.is_empty() {
                facts.extend(culprits(&sides[1], wanted, value));
            }
            facts
        }
        // The model writes `not x` as `x == 0`.
        Term::Binary(Op::Equal, sides)
            if sides[1].is(false) && matches!(sides[0], Term::Binary(Op::And | Op::Or, _)) =>
        {
            culprits(&sides[0], !wanted, value)
        }
        _ => condition.facts(),
    }
}

/// An abstract path, as far as it has been followed with real values.
struct Simulation<'s> {
    /// The node of real play that the path starts from; `None` for the story's beginning.
    start: Option<&'s NodeRef>,
    distances: &'s Distances,
    assumptions: Assumptions,
    /// The facts that have been written since the start.
    written: HashMap<Fact, Interval>,
}

impl Abstraction<'_, '_> {
    /// Follows the abstraction's path to its target from a node, or else from the beginning, with real values.
    pub fn analyze_counterexample(
        &mut self,
        start: Option<&NodeRef>,
        distances: &Distances,
        assumptions: Assumptions,
    ) -> RefinementCandidates {
        let mut simulation = Simulation {
            start,
            distances,
            assumptions,
            written: HashMap::default(),
        };
        let mut candidates = self.simulate(&mut simulation);
        for facts in [&mut candidates.culprits, &mut candidates.inputs, &mut candidates.others] {
            facts.retain(|&fact| self.graph.usages.varies(fact));
        }
        candidates
    }

    fn simulate(&mut self, simulation: &mut Simulation) -> RefinementCandidates {
        let aim = simulation.distances.aim;
        let mut candidates = RefinementCandidates::default();
        let mut failures = 0;
        let mut number = simulation
            .start
            .and_then(|node| self.system.number(node.point?))
            .unwrap_or(START);
        let mut states = self.real_states(simulation);
        for _ in 0..MAX_LINKS {
            let Some((link, nearer)) = self.next_link(number, states, simulation) else {
                break;
            };
            let known_culprits = candidates.culprits.len();
            self.take_link(&link, simulation, &mut candidates);
            if candidates.culprits.len() > known_culprits {
                failures += 1;
            }
            let meets_goal = self.system.may_preimage(&link, Set::NONE, aim);
            let Some(to) = link.to else { break };
            if failures >= MAX_FAILURES || self.system.encoding.bdd.intersects(meets_goal, states) {
                break;
            }
            let real = self.real_states(simulation);
            number = to;
            states = self.system.encoding.bdd.and(real, nearer);
            if states.is_empty() {
                // The link's writes have really led elsewhere than the abstraction allowed for.
                let effects = &self.graph.model.rules[link.rule].effects;
                let written = link.visible_effects().filter_map(|index| effects[index].written());
                candidates.culprits.extend(written);
                break;
            }
        }
        candidates
    }

    /// What a fact really is at the present end of a simulation.
    fn real_range(&self, simulation: &Simulation, fact: Fact) -> Interval {
        if let Some(&range) = simulation.written.get(&fact) {
            return range;
        }
        match simulation.start {
            Some(node) => self.range_at(node, fact),
            None => self.initial_range(fact),
        }
    }

    fn real_states(&mut self, simulation: &Simulation) -> Set {
        self.states_within(|abstraction, fact| abstraction.real_range(simulation, fact))
    }

    /// A link that leads nearer from some states at a point, with the nearer states that it should come to. It is one
    /// that is really open if there is any.
    fn next_link(&mut self, number: usize, states: Set, simulation: &Simulation) -> Option<(Link, Set)> {
        let distances = simulation.distances;
        let distance = distances.of(number, |layer| self.system.encoding.bdd.intersects(layer, states))?;
        let mut first_closed = None;
        for link in self.system.links[number].clone() {
            if !is_allowed(&link, simulation.assumptions) {
                continue;
            }
            let nearer = link.to.map_or(Set::NONE, |to| distances.below(to, distance));
            let leads_nearer = self.system.may_preimage(&link, nearer, distances.aim);
            if !self.system.encoding.bdd.intersects(leads_nearer, states) {
                continue;
            }
            let guard = &self.graph.model.rules[link.rule].guard;
            if guard.range(&|fact| self.real_range(simulation, fact)).contains(1) {
                return Some((link, nearer));
            }
            first_closed.get_or_insert((link, nearer));
        }
        first_closed
    }

    /// Takes a link with real values, whether it is open or not, and records what goes wrong.
    fn take_link(&self, link: &Link, simulation: &mut Simulation, candidates: &mut RefinementCandidates) {
        let rule = &self.graph.model.rules[link.rule];
        candidates.require(&rule.guard, true, &|fact| self.real_range(simulation, fact));
        for (index, effect) in rule.effects.iter().enumerate() {
            let real = |fact| self.real_range(simulation, fact);
            let (fact, range) = match effect {
                Effect::Assign(fact, value) => (*fact, value.range(&real)),
                Effect::Choose(fact, bounds) => (*fact, bounds[0].range(&real).hull(bounds[1].range(&real))),
                Effect::Note(_, condition) | Effect::Stop(_, condition) | Effect::Exclude(condition) => {
                    // The goal that is aimed at must be met, and nothing else may stop play.
                    let must_hold = simulation.distances.aim == Aim::StatesOrGoals && link.meets_goal(index);
                    if must_hold || !matches!(effect, Effect::Note(..)) {
                        candidates.require(condition, must_hold, &real);
                    }
                    continue;
                }
            };
            if link.visible_effects().any(|visible| visible == index) {
                candidates.inputs.extend(effect.terms().iter().flat_map(Term::facts));
            }
            simulation.written.insert(fact, range);
        }
    }
}
