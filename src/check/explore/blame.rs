//! Why a way that a slice allows is not there in real play: following it with real values shows where the two part.

use foldhash::HashMap;

use super::round::{Round, allows};
use crate::check::model::{Effect, Fact, Range, Term};
use crate::check::proof::{Distances, Link, Set, Slice};
use crate::check::search::{Reach, Spot};
use crate::rules::expr::Op;

/// A way is followed past this many conditions that fail, so that one round mends several.
const FAILURES: usize = 8;
const MAX_LINKS: usize = 20_000;

/// The facts that a slice may be wrong about, the likeliest first.
#[derive(Debug, Default)]
pub(super) struct Suspects {
    /// Those that make a condition on the way fail, or that are not what the slice takes them for.
    pub culprits: Vec<Fact>,
    /// Those that the slice's own are worked out from on the way.
    pub inputs: Vec<Fact>,
    /// Those of conditions that may or may not hold.
    pub others: Vec<Fact>,
}

impl Suspects {
    pub fn add_culprits(&self, slice: &mut Slice) -> bool {
        slice.add(self.culprits.iter().copied())
    }

    /// Makes a slice finer by the least that may help, and tells whether anything was left to do.
    pub fn refine(&self, slice: &mut Slice) -> bool {
        let all = [&self.culprits[..], &self.inputs, &self.others].concat();
        self.add_culprits(slice)
            || slice.add(self.inputs.iter().copied())
            || slice.sharpen(&[&self.culprits[..], &self.inputs].concat())
            || slice.add(all.iter().copied())
            || slice.sharpen(&all)
    }
}

/// The facts that keep a condition from being `wanted`: of several that each do, only the first.
fn culprits(condition: &Term, wanted: bool, value: &impl Fn(Fact) -> Range) -> Vec<Fact> {
    match condition {
        _ if condition.range(value).contains(wanted.into()) => Vec::new(),
        Term::Binary(op @ (Op::And | Op::Or), sides) => {
            let [left, right] = sides.each_ref().map(|side| culprits(side, wanted, value));
            if (*op == Op::And) == wanted && !left.is_empty() {
                left
            } else {
                [left, right].concat()
            }
        }
        Term::Binary(Op::Equal, sides)
            if sides[1].is(false) && matches!(sides[0], Term::Binary(Op::And | Op::Or, _)) =>
        {
            culprits(&sides[0], !wanted, value)
        }
        _ => condition.facts(),
    }
}

/// The real values along a way.
struct Values<'s> {
    start: Option<&'s Spot>,
    changed: HashMap<Fact, Range>,
}

impl Round<'_, '_> {
    fn real(&self, values: &Values, fact: Fact) -> Range {
        let at_start = |spot| Range::only(self.search.value(&self.system, spot, fact));
        values
            .changed
            .get(&fact)
            .copied()
            .unwrap_or_else(|| values.start.map_or_else(|| self.opening(fact), at_start))
    }

    /// Follows the slice's way from a spot, or else from the beginning.
    pub fn blame(&mut self, start: Option<&Spot>, distances: &Distances, reach: Reach) -> Suspects {
        let (mut values, mut suspects, mut failures) = (
            Values {
                start,
                changed: HashMap::default(),
            },
            Suspects::default(),
            0,
        );
        let mut number = start.and_then(|spot| self.system.number(spot.point?)).unwrap_or(0);
        let mut states = self.states(|round, fact| round.real(&values, fact));
        for _ in 0..MAX_LINKS {
            let bdd = &mut self.system.encoding.bdd;
            let Some(distance) = distances.of(number, |layer| !bdd.and(layer, states).is_empty()) else {
                break;
            };
            let Some((link, then)) = self.next_link(number, states, (distances, distance), reach, &values) else {
                break;
            };
            let known = suspects.culprits.len();
            self.carry_out(&link, distances.or_goals, &mut values, &mut suspects);
            failures += usize::from(suspects.culprits.len() > known);
            let meets = self.system.before(&link, Set::NONE, distances.or_goals);
            let Some(to) = link
                .to
                .filter(|_| failures < FAILURES && self.system.encoding.bdd.and(meets, states).is_empty())
            else {
                break;
            };
            let real = self.states(|round, fact| round.real(&values, fact));
            (number, states) = (to, self.system.encoding.bdd.and(real, then));
            if states.is_empty() {
                let effects = &self.graph.model.rules[link.rule].effects;
                suspects
                    .culprits
                    .extend(link.felt_effects().filter_map(|at| effects[at].written()));
                break;
            }
        }
        for facts in [&mut suspects.culprits, &mut suspects.inputs, &mut suspects.others] {
            facts.retain(|&fact| self.graph.usages.varies(fact));
        }
        suspects
    }

    /// A link that leads nearer, one that is really open if there is any, and the states that it should come to.
    fn next_link(
        &mut self,
        number: usize,
        states: Set,
        (distances, distance): (&Distances, usize),
        reach: Reach,
        values: &Values,
    ) -> Option<(Link, Set)> {
        let mut closed = None;
        for link in self.system.links[number].clone().into_iter().filter(allows(reach)) {
            let then = link.to.map_or(Set::NONE, |to| distances.below(to, distance));
            let before = self.system.before(&link, then, distances.or_goals);
            if !self.system.encoding.bdd.and(before, states).is_empty() {
                if self.graph.model.rules[link.rule]
                    .guard
                    .range(&|fact| self.real(values, fact))
                    .contains(1)
                {
                    return Some((link, then));
                }
                closed = closed.or(Some((link, then)));
            }
        }
        closed
    }

    /// Takes a link with real values, whether it is open or not.
    fn carry_out(&self, link: &Link, aims_at_goals: bool, values: &mut Values, suspects: &mut Suspects) {
        let rule = &self.graph.model.rules[link.rule];
        let demand = |condition: &Term, wanted: bool, values: &Values, suspects: &mut Suspects| {
            let real = |fact| self.real(values, fact);
            suspects.culprits.extend(culprits(condition, wanted, &real));
            suspects.others.extend(
                condition
                    .facts()
                    .into_iter()
                    .filter(|_| condition.range(&real).single().is_none()),
            );
        };
        demand(&rule.guard, true, values, suspects);
        for (at, effect) in rule.effects.iter().enumerate() {
            let range = |term: &Term| term.range(&|fact| self.real(values, fact));
            let (fact, range) = match effect {
                Effect::Assign(fact, value) => (*fact, range(value)),
                Effect::Choose(fact, bounds) => (*fact, range(&bounds[0]).hull(range(&bounds[1]))),
                Effect::Note(_, condition) | Effect::Stop(_, condition) | Effect::Exclude(condition) => {
                    let is_wanted = aims_at_goals && link.meets(at);
                    if is_wanted || !matches!(effect, Effect::Note(..)) {
                        demand(condition, is_wanted, values, suspects);
                    }
                    continue;
                }
            };
            if link.felt_effects().any(|felt| felt == at) {
                suspects.inputs.extend(effect.terms().iter().flat_map(Term::facts));
            }
            values.changed.insert(fact, range);
        }
    }
}
