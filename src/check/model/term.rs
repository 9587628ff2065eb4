//! Terms: the model's expressions, in which every value is a number.

use std::slice;

use super::{Fact, Interval};
use crate::rules::expr::{Op, Read};

/// An expression over facts. As a condition it is 1 for true and 0 for false.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// Some number of an interval; it is not known which, and nobody chooses. Most hold one number, and so are constants.
    Within(Interval),
    Fact(Fact),
    Binary(Op, Box<[Term; 2]>),
    /// Whether the operation's result is past 64 bits.
    Overflows(Op, Box<[Term; 2]>),
    /// A condition, the value if it holds, and the value if it does not.
    If(Box<[Term; 3]>),
    /// The level that this much experience makes.
    Level(Box<Term>),
}

impl From<i64> for Term {
    fn from(number: i64) -> Self {
        Self::Within(Interval::only(number))
    }
}

impl From<bool> for Term {
    fn from(truth: bool) -> Self {
        i64::from(truth).into()
    }
}

impl From<Fact> for Term {
    fn from(fact: Fact) -> Self {
        Self::Fact(fact)
    }
}

impl From<Read> for Term {
    fn from(read: Read) -> Self {
        Self::Fact(Fact::Story(read))
    }
}

/// Making terms. Constants are folded on the way.
impl Term {
    pub(super) const TRUE: Self = Self::Within(Interval::only(1));
    pub(super) const FALSE: Self = Self::Within(Interval::only(0));
    /// A condition that may or may not hold.
    pub(super) const UNKNOWN_TRUTH: Self = Self::Within(Interval::TRUTH);
    /// A text that may be any at all.
    pub(super) const UNKNOWN_TEXT: Self = Self::Within(Interval::COUNT);

    /// The term `self op other`, simplified where that is easy.
    pub fn op(self, op: Op, other: impl Into<Self>) -> Self {
        let other = other.into();
        let right = other.constant();
        if let (Self::Within(left), Some(right)) = (&self, right) {
            return Self::Within(left.apply(op, Interval::only(right)));
        }
        match (op, right) {
            (Op::And, _) if self.is(false) || other.is(true) => self,
            (Op::And, _) if self.is(true) || other.is(false) => other,
            (Op::Or, _) if self.is(true) || other.is(false) => self,
            (Op::Or, _) if self.is(false) || other.is(true) => other,
            (Op::Add | Op::Subtract, Some(0)) => self,
            (Op::Multiply, Some(0)) => other,
            (_, Some(bound)) if op.compares() => self.compared(op, bound),
            _ => Self::Binary(op, Box::new([self, other])),
        }
    }

    /// A comparison with a constant, with any offset moved to the constant's side. So `x - 3 == 0` becomes `x == 3`, which
    /// shows the proofs where the values of `x` must be told apart.
    fn compared(self, comparison: Op, bound: i64) -> Self {
        if let Self::Binary(op, sides) = &self
            && let Some(offset) = sides[1].constant()
        {
            let moved = match op {
                Op::Add => bound.checked_sub(offset),
                Op::Subtract => bound.checked_add(offset),
                _ => None,
            };
            if let Some(moved) = moved {
                return sides[0].clone().op(comparison, moved);
            }
        }
        Self::Binary(comparison, Box::new([self, bound.into()]))
    }

    pub fn and(self, other: impl Into<Self>) -> Self {
        self.op(Op::And, other)
    }

    pub(super) fn or(self, other: impl Into<Self>) -> Self {
        self.op(Op::Or, other)
    }

    pub fn not(self) -> Self {
        self.op(Op::Equal, 0)
    }

    pub(super) fn plus(self, other: impl Into<Self>) -> Self {
        self.op(Op::Add, other)
    }

    pub(super) fn minus(self, other: impl Into<Self>) -> Self {
        self.op(Op::Subtract, other)
    }

    /// The greater of the two terms.
    pub(super) fn max(self, other: impl Into<Self>) -> Self {
        self.op(Op::Max, other)
    }

    /// The lesser of the two terms.
    pub(super) fn min(self, other: impl Into<Self>) -> Self {
        self.op(Op::Min, other)
    }

    /// The term that is `then` if this condition holds, and else `otherwise`.
    pub fn if_else(self, then: impl Into<Self>, otherwise: impl Into<Self>) -> Self {
        match self.constant() {
            Some(0) => otherwise.into(),
            Some(_) => then.into(),
            None => Self::If(Box::new([self, then.into(), otherwise.into()])),
        }
    }

    /// The term `terms[index]`, as a binary search on the fact `index`.
    pub(super) fn select(index: Fact, terms: Vec<Self>) -> Self {
        Self::select_from(index, 0, terms)
    }

    /// The term `terms[index - first]`.
    fn select_from(index: Fact, first: usize, mut terms: Vec<Self>) -> Self {
        if terms.len() < 2 {
            return terms.pop().unwrap_or(0.into());
        }
        let later = terms.split_off(terms.len() / 2);
        let middle = first + terms.len();
        Self::from(index).op(Op::Less, middle as i64).if_else(
            Self::select_from(index, first, terms),
            Self::select_from(index, middle, later),
        )
    }

    /// The condition that any of `terms` holds.
    pub(super) fn any(terms: impl IntoIterator<Item = Self>) -> Self {
        Self::balanced(Op::Or, terms.into_iter().collect())
    }

    pub(super) fn sum(terms: impl IntoIterator<Item = Self>) -> Self {
        Self::balanced(Op::Add, terms.into_iter().collect())
    }

    /// Joins terms by `op`, or is 0 if there are none. The tree is balanced, since a menu may have thousands of options.
    fn balanced(op: Op, mut terms: Vec<Self>) -> Self {
        if terms.len() < 2 {
            return terms.pop().unwrap_or(0.into());
        }
        let later = terms.split_off(terms.len() / 2);
        Self::balanced(op, terms).op(op, Self::balanced(op, later))
    }

    /// This term with each fact replaced by what `replace` gives for it.
    pub(super) fn map_facts(self, replace: &impl Fn(Fact) -> Fact) -> Self {
        let map_part = |part: Self| part.map_facts(replace);
        match self {
            Self::Within(_) => self,
            Self::Fact(fact) => Self::Fact(replace(fact)),
            Self::Binary(op, parts) => Self::Binary(op, Box::new(parts.map(map_part))),
            Self::Overflows(op, parts) => Self::Overflows(op, Box::new(parts.map(map_part))),
            Self::If(parts) => Self::If(Box::new(parts.map(map_part))),
            Self::Level(xp) => Self::Level(Box::new(map_part(*xp))),
        }
    }
}

/// Inspecting terms.
impl Term {
    /// The number that this term is, if it is a constant.
    pub fn constant(&self) -> Option<i64> {
        match self {
            Self::Within(range) => range.single(),
            _ => None,
        }
    }

    /// Whether this term is the constant `truth`.
    pub fn is(&self, truth: bool) -> bool {
        self.constant() == Some(truth.into())
    }

    /// The two sides of a term of the form `fact == constant`.
    pub fn equation(&self) -> Option<(Fact, i64)> {
        let Self::Binary(Op::Equal, sides) = self else {
            return None;
        };
        let Self::Fact(fact) = sides[0] else {
            return None;
        };
        Some((fact, sides[1].constant()?))
    }

    /// The direct subterms.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Within(_) | Self::Fact(_) => &[],
            Self::Binary(_, parts) | Self::Overflows(_, parts) => parts.as_slice(),
            Self::If(parts) => parts.as_slice(),
            Self::Level(xp) => slice::from_ref(xp),
        }
    }

    /// Calls `visit` for each occurrence of a fact, from left to right.
    pub fn each_fact(&self, visit: &mut impl FnMut(Fact)) {
        if let Self::Fact(fact) = self {
            visit(*fact);
        }
        for part in self.parts() {
            part.each_fact(visit);
        }
    }

    /// Each occurrence of a fact, from left to right.
    pub fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        self.each_fact(&mut |fact| facts.push(fact));
        facts
    }

    /// An interval that holds every value of this term, given an interval for each fact.
    pub fn range(&self, of_fact: &impl Fn(Fact) -> Interval) -> Interval {
        match self {
            Self::Within(range) => *range,
            Self::Fact(fact) => of_fact(*fact),
            Self::Binary(op, sides) => sides[0].range(of_fact).apply(*op, sides[1].range(of_fact)),
            Self::Overflows(op, sides) => sides[0].range(of_fact).overflows(*op, sides[1].range(of_fact)),
            Self::If(parts) => {
                let [condition, then, otherwise] = &**parts;
                match condition.range(of_fact).single() {
                    Some(0) => otherwise.range(of_fact),
                    Some(_) => then.range(of_fact),
                    None => then.range(of_fact).hull(otherwise.range(of_fact)),
                }
            }
            Self::Level(xp) => xp.range(of_fact).level(),
        }
    }
}
