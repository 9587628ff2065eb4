//! A slice of the facts as bits, and terms as sets of states. A fact outside the slice may be anything, so any slice is
//! sound, and a poor one only leaves things open.

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::HashMap;

use super::bdd::{Bdd, Bits, Set, Time};
use super::classes::Usages;
use super::graph::Graph;
use crate::check::model::{Fact, Model, Range, Term};
use crate::rules::expr::Op;
use crate::story::Story;

/// The most pairs of values that one operation is worked out for.
const MAX_PAIRS: usize = 40_000;

/// What a term comes to: ranges, each with the states in which it is that one.
type Cases = Vec<(Range, Set)>;

/// One fact of a slice.
pub struct Variable {
    pub fact: Fact,
    pub classes: Vec<Range>,
    pub bits: Bits,
}

impl Variable {
    pub fn class_of(&self, value: i64) -> usize {
        self.classes
            .partition_point(|class| class.high < value)
            .min(self.classes.len() - 1)
    }
}

/// Where a condition may hold, and where it must.
#[derive(Clone, Copy)]
pub struct Truth {
    pub may: Set,
    pub must: Set,
}

pub struct Encoding<'a> {
    story: &'a Story,
    pub model: &'a Model,
    usages: &'a Usages,
    /// What facts outside the slice are taken to be within, for the moment.
    pub(super) assumed: Rc<HashMap<Fact, Range>>,
    pub bdd: Bdd,
    pub variables: Vec<Variable>,
    places: HashMap<Fact, usize>,
    /// Each variable's classes, with the states in which it is in each.
    present: Vec<Cases>,
}

impl<'a> Encoding<'a> {
    pub fn new(
        story: &'a Story,
        Graph { model, usages, .. }: &'a Graph,
        facts: Vec<(Fact, Vec<Range>)>,
        limit: usize,
    ) -> Self {
        let mut end = 0;
        let variable = |(fact, classes): (Fact, Vec<Range>)| {
            let first = end;
            end += 2 * classes.len().next_power_of_two().ilog2();
            Variable {
                fact,
                classes,
                bits: Bits { first, end },
            }
        };
        let variables: Vec<Variable> = facts.into_iter().map(variable).collect();
        let places = variables
            .iter()
            .enumerate()
            .map(|(place, variable)| (variable.fact, place))
            .collect();
        let mut encoding = Self {
            story,
            model,
            usages,
            assumed: Rc::default(),
            bdd: Bdd::new(limit),
            variables,
            places,
            present: Vec::new(),
        };
        for place in 0..encoding.variables.len() {
            let classes = encoding.variables[place].classes.clone().into_iter();
            let cases = classes
                .map(|class| (class, encoding.within(place, class, Time::Now)))
                .collect();
            encoding.present.push(cases);
        }
        encoding
    }

    /// A fact's place among the variables, if it is in the slice.
    pub fn place(&self, fact: Fact) -> Option<usize> {
        self.places.get(&fact).copied()
    }

    /// The states in which a variable is in a class that meets `range`, or else in the nearest.
    pub fn within(&mut self, place: usize, range: Range, time: Time) -> Set {
        let variable = &self.variables[place];
        let (first, last, bits) = (
            variable.class_of(range.low),
            variable.class_of(range.high),
            variable.bits,
        );
        // The codes that are left over belong to the last class, so that every code means something.
        let last = if last + 1 == variable.classes.len() {
            usize::MAX
        } else {
            last
        };
        self.codes(first..=last, 0, bits.first + time as u32, bits.end)
    }

    /// Those of the `wanted` codes that begin with the bits of `prefix`, the highest bit first.
    fn codes(&mut self, wanted: std::ops::RangeInclusive<usize>, prefix: usize, bit: u32, end: u32) -> Set {
        let left = end.saturating_sub(bit).div_ceil(2);
        let (least, most) = (prefix << left, ((prefix + 1) << left) - 1);
        if most < *wanted.start() || least > *wanted.end() {
            Set::NONE
        } else if wanted.contains(&least) && wanted.contains(&most) {
            Set::ALL
        } else {
            let [low, high] = [0, 1].map(|next| self.codes(wanted.clone(), 2 * prefix + next, bit + 2, end));
            self.bdd.node(bit, low, high)
        }
    }

    /// The states in which each variable is within its range.
    pub fn state(&mut self, ranges: &[Range]) -> Set {
        (0..self.variables.len()).rev().fold(Set::ALL, |rest, place| {
            let own = self.within(place, ranges[place], Time::Now);
            self.bdd.and(own, rest)
        })
    }

    /// The bits of the state in which the variables have these values, to look it up in sets.
    pub fn bits(&self, values: &[i64]) -> Vec<bool> {
        let mut bits = Vec::with_capacity(self.variables.last().map_or(0, |last| last.bits.end as usize / 2));
        for (variable, &value) in self.variables.iter().zip(values) {
            let (class, count) = (variable.class_of(value), (variable.bits.end - variable.bits.first) / 2);
            bits.extend((0..count).rev().map(|bit| class >> bit & 1 == 1));
        }
        bits
    }

    pub fn contains(&self, set: Set, bits: &[bool]) -> bool {
        self.bdd.contains(set, |bit| bits[bit as usize / 2])
    }

    fn merged(&mut self, cases: impl IntoIterator<Item = (Range, Set)>) -> Cases {
        let mut merged = BTreeMap::<Range, Set>::new();
        for (range, states) in cases.into_iter().filter(|(_, states)| !states.is_empty()) {
            let known = merged.entry(range).or_default();
            *known = self.bdd.or(*known, states);
        }
        merged.into_iter().collect()
    }

    /// Each pair of cases that can come together.
    fn pairs(&mut self, left: &Term, right: &Term) -> Vec<(Range, Range, Set)> {
        let (left, mut right) = (self.cases(left), self.cases(right));
        if left.len() * right.len() > MAX_PAIRS {
            right = Vec::from_iter(
                right
                    .iter()
                    .map(|case| case.0)
                    .reduce(Range::hull)
                    .map(|all| (all, Set::ALL)),
            );
        }
        self.bdd.work += left.len() * right.len();
        let pairs = left.iter().flat_map(|a| right.iter().map(move |b| (a, b)));
        pairs
            .map(|(a, b)| (a.0, b.0, self.bdd.and(a.1, b.1)))
            .filter(|pair| !pair.2.is_empty())
            .collect()
    }

    fn cases(&mut self, term: &Term) -> Cases {
        let cases: Cases = match term {
            Term::Within(range) => return vec![(*range, Set::ALL)],
            &Term::Fact(fact) => {
                return match self.place(fact) {
                    Some(place) => self.present[place].clone(),
                    None => {
                        let assumed = self.assumed.get(&fact).copied();
                        vec![(
                            assumed.unwrap_or_else(|| self.usages.bounds(self.story, self.model, fact)),
                            Set::ALL,
                        )]
                    }
                };
            }
            Term::Binary(op, sides) => self
                .pairs(&sides[0], &sides[1])
                .into_iter()
                .map(|(a, b, states)| (a.apply(*op, b), states))
                .collect(),
            Term::Overflows(op, sides) => self
                .pairs(&sides[0], &sides[1])
                .into_iter()
                .map(|(a, b, states)| (a.overflows(*op, b), states))
                .collect(),
            Term::Level(xp) => self
                .cases(xp)
                .into_iter()
                .map(|(xp, states)| (xp.level(), states))
                .collect(),
            Term::If(parts) => {
                let (test, mut cases) = (self.truth(&parts[0]), Vec::new());
                for (then, otherwise, states) in self.pairs(&parts[1], &parts[2]) {
                    let (may, must) = (self.bdd.and(states, test.may), self.bdd.and(states, test.must));
                    cases.extend([
                        (then, must),
                        (otherwise, self.bdd.minus(states, may)),
                        (then.hull(otherwise), self.bdd.minus(may, must)),
                    ]);
                }
                cases
            }
        };
        self.merged(cases)
    }

    pub fn truth(&mut self, condition: &Term) -> Truth {
        if let Term::Binary(op @ (Op::And | Op::Or), sides) = condition {
            let (left, right) = (self.truth(&sides[0]), self.truth(&sides[1]));
            let join = if *op == Op::And { Bdd::and } else { Bdd::or };
            return Truth {
                may: join(&mut self.bdd, left.may, right.may),
                must: join(&mut self.bdd, left.must, right.must),
            };
        }
        let mut truth = Truth {
            may: Set::NONE,
            must: Set::NONE,
        };
        for (range, states) in self.cases(condition) {
            if range.high > 0 {
                truth.may = self.bdd.or(truth.may, states);
            }
            if range.low > 0 {
                truth.must = self.bdd.or(truth.must, states);
            }
        }
        truth
    }

    /// The relation of each state to the classes that a variable may be in once it is given `value`.
    pub fn assignment(&mut self, place: usize, value: &Term) -> Set {
        self.cases(value)
            .into_iter()
            .fold(Set::NONE, |relation, (range, states)| {
                self.relate(relation, states, place, range)
            })
    }

    /// The same for a value chosen between two bounds: the classes that may be on offer, and those that must be.
    pub fn choice(&mut self, place: usize, [low, high]: &[Term; 2]) -> Truth {
        let mut relation = Truth {
            may: Set::NONE,
            must: Set::NONE,
        };
        for (low, high, states) in self.pairs(low, high) {
            relation.may = self.relate(relation.may, states, place, Range::new(low.low, high.high.max(low.low)));
            if low.high <= high.low {
                relation.must = self.relate(relation.must, states, place, Range::new(low.high, high.low));
            }
        }
        relation
    }

    fn relate(&mut self, relation: Set, states: Set, place: usize, next: Range) -> Set {
        let next = self.within(place, next, Time::Next);
        let pairs = self.bdd.and(states, next);
        self.bdd.or(relation, pairs)
    }
}
