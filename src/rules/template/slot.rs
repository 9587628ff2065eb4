//! The parts of a text that vary: inserted values, conditions and alternatives.

use crate::rules::expr::Expr;

/// How a tag picks among its alternatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    /// The next one each time, staying on the last.
    Sequence,
    /// The next one each time, starting again after the last.
    Cycle,
    /// Each one once, in an order that the dice decide, before any comes again.
    Shuffle,
}

impl Order {
    /// Every order, with the name of its tag.
    pub const ALL: [(&str, Self); 3] = [
        ("sequence", Self::Sequence),
        ("cycle", Self::Cycle),
        ("shuffle", Self::Shuffle),
    ];
}

/// A tag of alternatives, such as `<cycle>a|b</cycle>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Alternatives {
    /// How the tag picks one.
    pub order: Order,
    /// How many alternatives it has, which is at least 1.
    pub count: usize,
}

/// Where the value of a [`Slot`] comes from.
#[derive(Clone, Debug)]
pub enum SlotSource {
    /// The expression of a `${…}`.
    Insert(Expr),
    /// An `<if>`, as `if(condition, true, false)`. Without an `<else>`, empty text stands in place of the `false`.
    Test(Expr),
    /// A tag of alternatives. The slot's value is the index of the one picked.
    Pick(Alternatives),
}

/// One side of an `<if>`, or one alternative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextBranch {
    /// The index of the tag's slot.
    pub slot: usize,
    /// The slot's value, as a number, that selects this branch. It is 1 for an `<if>` that holds, and 0 for its
    /// `<else>`.
    pub number: i64,
}

/// One value that a text needs before it can be shown.
#[derive(Clone, Debug)]
pub struct Slot {
    /// Where the value comes from.
    pub source: SlotSource,
    /// The innermost branch that the slot stands in.
    pub within: Option<TextBranch>,
}

impl Slot {
    /// The expression that gives the slot's value, unless the slot picks among alternatives.
    pub fn expr(&self) -> Option<&Expr> {
        match &self.source {
            SlotSource::Insert(expr) | SlotSource::Test(expr) => Some(expr),
            SlotSource::Pick(_) => None,
        }
    }

    /// The alternatives that the slot picks among, if it does.
    pub fn alternatives(&self) -> Option<Alternatives> {
        match self.source {
            SlotSource::Pick(alternatives) => Some(alternatives),
            SlotSource::Insert(_) | SlotSource::Test(_) => None,
        }
    }

    /// Whether this slot and `other` ask for the same value, so that a translation can take it from its original.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (&self.source, &other.source) {
            (SlotSource::Insert(one), SlotSource::Insert(other)) => one == other,
            // Only the conditions are compared, since a translation may add an `<else>` or drop one.
            (SlotSource::Test(one), SlotSource::Test(other)) => one.parts().first() == other.parts().first(),
            (SlotSource::Pick(one), SlotSource::Pick(other)) => one == other,
            _ => false,
        }
    }
}
