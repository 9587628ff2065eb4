//! A slice of the facts as bits, and terms as sets of states. A fact outside the slice may be anything, so any slice is
//! sound, and a poor one only leaves things open.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use foldhash::HashMap;

use super::Graph;
use super::bdd::{Bdd, Bits, Set, Time};
use super::usage::FactUsages;
use crate::check::model::{Fact, Interval, Model, Term};
use crate::rules::expr::Op;
use crate::story::Story;

/// The most pairs of values that one operation is computed for.
const MAX_PAIRS: usize = 40_000;

/// What a term comes to: ranges, each with the states in which the term lies in that range.
type RangeCases = Vec<(Interval, Set)>;

/// One fact of a slice. Its bits hold the index of its class.
pub struct SliceVariable {
    pub fact: Fact,
    pub classes: Vec<Interval>,
    pub(super) bits: Bits,
}

impl SliceVariable {
    /// The index of the class that holds a value, or else of the nearest.
    fn class_of(&self, value: i64) -> usize {
        let first_not_below = self.classes.partition_point(|class| class.high < value);
        first_not_below.min(self.classes.len() - 1)
    }
}

/// A three-valued condition: the states in which it may hold, and those in which it must.
#[derive(Clone, Copy)]
pub struct Truth {
    pub may: Set,
    pub must: Set,
}

impl Truth {
    const NEVER: Self = Self {
        may: Set::NONE,
        must: Set::NONE,
    };
}

/// The variables of a slice, and the diagrams over them.
pub struct Encoding<'a> {
    story: &'a Story,
    pub model: &'a Model,
    usages: &'a FactUsages,
    /// The ranges that facts outside the slice are taken to lie in. It is set only during [`Self::truth_given`].
    premises: Option<Rc<HashMap<Fact, Interval>>>,
    pub bdd: Bdd,
    pub variables: Vec<SliceVariable>,
    variable_indices: HashMap<Fact, usize>,
    /// For each variable, its classes, each with the states in which the variable is in that class.
    variable_cases: Vec<RangeCases>,
}

impl<'a> Encoding<'a> {
    /// Gives bits to some facts with their classes, in the order given. The diagrams give up at a `limit` of work.
    pub(super) fn new(story: &'a Story, graph: &'a Graph, facts: Vec<(Fact, Vec<Interval>)>, limit: usize) -> Self {
        let mut encoding = Self {
            story,
            model: &graph.model,
            usages: &graph.usages,
            premises: None,
            bdd: Bdd::new(limit),
            variables: Vec::new(),
            variable_indices: HashMap::default(),
            variable_cases: Vec::new(),
        };
        for (fact, classes) in facts {
            encoding.add_variable(fact, classes);
        }
        encoding
    }

    fn add_variable(&mut self, fact: Fact, classes: Vec<Interval>) {
        let variable_index = self.variables.len();
        let first = self.bit_count();
        let end = first + 2 * classes.len().next_power_of_two().ilog2();
        self.variable_indices.insert(fact, variable_index);
        self.variables.push(SliceVariable {
            fact,
            classes: classes.clone(),
            bits: Bits { first, end },
        });
        let mut cases = Vec::with_capacity(classes.len());
        for class in classes {
            cases.push((class, self.within(variable_index, class, Time::Now)));
        }
        self.variable_cases.push(cases);
    }

    /// The number of bits, present and next together.
    fn bit_count(&self) -> u32 {
        self.variables.last().map_or(0, |last| last.bits.end)
    }

    /// A fact's index among the variables, if it is in the slice.
    pub fn variable_index(&self, fact: Fact) -> Option<usize> {
        self.variable_indices.get(&fact).copied()
    }

    /// The states in which a variable is in a class that overlaps `range`, or else in the nearest class.
    fn within(&mut self, variable_index: usize, range: Interval, time: Time) -> Set {
        let variable = &self.variables[variable_index];
        let bits = variable.bits;
        let first = variable.class_of(range.low);
        let mut last = variable.class_of(range.high);
        // The codes that are left over belong to the last class, so that every code means something.
        if last + 1 == variable.classes.len() {
            last = usize::MAX;
        }
        self.codes(&(first..=last), 0, bits.first + time as u32, bits.end)
    }

    /// The set of the `wanted` codes that begin with `prefix`, over every second bit from `bit` to `end`, highest first.
    fn codes(&mut self, wanted: &RangeInclusive<usize>, prefix: usize, bit: u32, end: u32) -> Set {
        let bits_left = end.saturating_sub(bit).div_ceil(2);
        let least = prefix << bits_left;
        let most = ((prefix + 1) << bits_left) - 1;
        if most < *wanted.start() || least > *wanted.end() {
            return Set::NONE;
        }
        if wanted.contains(&least) && wanted.contains(&most) {
            return Set::ALL;
        }
        let low = self.codes(wanted, 2 * prefix, bit + 2, end);
        let high = self.codes(wanted, 2 * prefix + 1, bit + 2, end);
        self.bdd.node(bit, low, high)
    }

    /// The states in which each variable is within its range.
    pub fn states_within(&mut self, ranges: &[Interval]) -> Set {
        let mut states = Set::ALL;
        for variable_index in (0..self.variables.len()).rev() {
            let own = self.within(variable_index, ranges[variable_index], Time::Now);
            states = self.bdd.and(own, states);
        }
        states
    }

    /// The bits of the state in which the variables have these values, for [`Self::contains`].
    pub fn bits(&self, values: &[i64]) -> Vec<bool> {
        let mut bits = Vec::with_capacity(self.bit_count() as usize / 2);
        for (variable, &value) in self.variables.iter().zip(values) {
            let class = variable.class_of(value);
            let count = (variable.bits.end - variable.bits.first) / 2;
            bits.extend((0..count).rev().map(|bit| class >> bit & 1 == 1));
        }
        bits
    }

    /// Whether a set has the state with these [`bits`](Self::bits).
    pub fn contains(&self, set: Set, bits: &[bool]) -> bool {
        self.bdd.contains(set, |bit| bits[bit as usize / 2])
    }

    /// Joins the cases that have the same range, and drops those without states.
    fn merged(&mut self, cases: RangeCases) -> RangeCases {
        let mut merged = BTreeMap::<Interval, Set>::new();
        for (range, states) in cases {
            if !states.is_empty() {
                let known = merged.entry(range).or_default();
                *known = self.bdd.or(*known, states);
            }
        }
        merged.into_iter().collect()
    }

    /// Each pair of ranges that two terms can have together, with the states in which they do.
    fn pairs(&mut self, left: &Term, right: &Term) -> Vec<(Interval, Interval, Set)> {
        let left = self.cases(left);
        let mut right = self.cases(right);
        if left.len() * right.len() > MAX_PAIRS
            && let Some(hull) = right.iter().map(|&(range, _)| range).reduce(Interval::hull)
        {
            right = vec![(hull, Set::ALL)];
        }
        self.bdd.work += left.len() * right.len();
        let mut pairs = Vec::new();
        for &(left_range, left_states) in &left {
            for &(right_range, right_states) in &right {
                let states = self.bdd.and(left_states, right_states);
                if !states.is_empty() {
                    pairs.push((left_range, right_range, states));
                }
            }
        }
        pairs
    }

    fn cases(&mut self, term: &Term) -> RangeCases {
        let cases = match term {
            Term::Within(range) => return vec![(*range, Set::ALL)],
            Term::Fact(fact) => return self.cases_of_fact(*fact),
            Term::Binary(op, sides) => self.cases_of_operation(sides, |left, right| left.apply(*op, right)),
            Term::Overflows(op, sides) => self.cases_of_operation(sides, |left, right| left.overflows(*op, right)),
            Term::Level(xp) => {
                let cases = self.cases(xp).into_iter();
                cases.map(|(xp, states)| (xp.level(), states)).collect()
            }
            Term::If(parts) => self.cases_of_if(parts),
        };
        self.merged(cases)
    }

    fn cases_of_fact(&self, fact: Fact) -> RangeCases {
        if let Some(variable_index) = self.variable_index(fact) {
            return self.variable_cases[variable_index].clone();
        }
        let range = match self.premises.as_ref().and_then(|premises| premises.get(&fact)) {
            Some(&premise) => premise,
            None => self.usages.bounds(self.story, self.model, fact),
        };
        vec![(range, Set::ALL)]
    }

    fn cases_of_operation(
        &mut self,
        [left, right]: &[Term; 2],
        apply: impl Fn(Interval, Interval) -> Interval,
    ) -> RangeCases {
        let pairs = self.pairs(left, right).into_iter();
        pairs
            .map(|(left, right, states)| (apply(left, right), states))
            .collect()
    }

    fn cases_of_if(&mut self, [test, then, otherwise]: &[Term; 3]) -> RangeCases {
        let test = self.truth(test);
        let mut cases = Vec::new();
        for (then, otherwise, states) in self.pairs(then, otherwise) {
            let may_hold = self.bdd.and(states, test.may);
            let holds = self.bdd.and(states, test.must);
            let fails = self.bdd.minus(states, may_hold);
            let unknown = self.bdd.minus(may_hold, holds);
            cases.extend([(then, holds), (otherwise, fails), (then.hull(otherwise), unknown)]);
        }
        cases
    }

    /// Where a condition may hold, and where it must.
    pub(super) fn truth(&mut self, condition: &Term) -> Truth {
        if let Term::Binary(op @ (Op::And | Op::Or), sides) = condition {
            let left = self.truth(&sides[0]);
            let right = self.truth(&sides[1]);
            let join = if *op == Op::And { Bdd::and } else { Bdd::or };
            return Truth {
                may: join(&mut self.bdd, left.may, right.may),
                must: join(&mut self.bdd, left.must, right.must),
            };
        }
        let mut truth = Truth::NEVER;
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

    /// Where a condition may and must hold, if the facts outside the slice lie within some premises.
    pub(super) fn truth_given(&mut self, condition: &Term, premises: &Rc<HashMap<Fact, Interval>>) -> Truth {
        self.premises = Some(premises.clone());
        let truth = self.truth(condition);
        self.premises = None;
        truth
    }

    /// The relation of each state to the classes that a variable may be in once it is given `value`.
    pub(super) fn assignment(&mut self, variable_index: usize, value: &Term) -> Set {
        let mut relation = Set::NONE;
        for (range, states) in self.cases(value) {
            relation = self.relate(relation, states, variable_index, range);
        }
        relation
    }

    /// The relations of each state to the classes that may be on offer, and to those that must be, when a variable's
    /// value is chosen between two bounds.
    pub(super) fn choice(&mut self, variable_index: usize, [low, high]: &[Term; 2]) -> Truth {
        let mut relation = Truth::NEVER;
        for (low, high, states) in self.pairs(low, high) {
            relation.may = self.relate(
                relation.may,
                states,
                variable_index,
                Interval::new(low.low, high.high.max(low.low)),
            );
            if low.high <= high.low {
                relation.must = self.relate(relation.must, states, variable_index, Interval::new(low.high, high.low));
            }
        }
        relation
    }

    /// Adds to a relation that from some `states`, a variable goes to a class that overlaps `next`.
    fn relate(&mut self, relation: Set, states: Set, variable_index: usize, next: Interval) -> Set {
        let next = self.within(variable_index, next, Time::Next);
        let pairs = self.bdd.and(states, next);
        self.bdd.or(relation, pairs)
    }
}
