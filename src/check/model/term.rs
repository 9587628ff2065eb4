//! Facts and terms: the story's state and expressions, with every value a number. A truth is 0 or 1, and a text is its
//! place in [`Texts`](super::Texts).

use super::range::Range;
use crate::base::id::{CharacterId, CheatId, GameFactId, ItemId, StepId, VarId};
use crate::rules::expr::{Op, Read};

/// One number of a playthrough's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fact {
    /// What an expression can ask about. A stat is without equipment.
    Story(Read),
    /// Whether a character has an item on.
    Wears(CharacterId, ItemId),
    CheatUsed(CheatId),
    /// The index of the background, or -1.
    Background,
    /// Whether the running game's entry or action at this place, among both, has been set off.
    Fired(usize),
    /// Whether the moment of its entry at this place has come, and the entry has yet to be tested.
    Due(usize),
    /// Whether it was about to end at that moment.
    Ending,
    /// Whether its first moments have come.
    Begun,
    /// What a fact was when the game of a `play` step ended.
    Last(StepId, GameFactId),
    /// What an input was before the call that is at this place in the stack.
    Shadowed(usize, VarId),
    /// The step that began the walk that is at this place in the stack.
    WalkedFrom(usize),
    /// The area in which the player last stood on a map, or -1.
    Stood(crate::base::id::MapId),
    /// A value that is chosen and used within one step.
    Scratch(usize),
}

pub const GOLD: Fact = Fact::Story(Read::Gold);
pub const SCORE: Fact = Fact::Story(Read::Score);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// Some number of a range, and nobody's choice. Most are a single number.
    Within(Range),
    Fact(Fact),
    Binary(Op, Box<[Term; 2]>),
    /// Whether the operation's result is past 64 bits.
    Overflows(Op, Box<[Term; 2]>),
    If(Box<[Term; 3]>),
    /// The level that this much experience makes.
    Level(Box<Term>),
}

impl From<i64> for Term {
    fn from(number: i64) -> Self {
        Self::Within(Range::only(number))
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

impl Term {
    /// A condition that nothing is known of.
    pub const PERHAPS: Self = Self::Within(Range::TRUTH);

    pub fn constant(&self) -> Option<i64> {
        if let Self::Within(range) = self {
            range.single()
        } else {
            None
        }
    }

    /// Its fact and its number, if it says that the one is the other.
    pub fn equation(&self) -> Option<(Fact, i64)> {
        let Self::Binary(Op::Equal, sides) = self else {
            return None;
        };
        if let Self::Fact(fact) = sides[0] {
            Some((fact, sides[1].constant()?))
        } else {
            None
        }
    }

    pub fn is(&self, truth: bool) -> bool {
        self.constant() == Some(truth.into())
    }

    /// `self op other`, made simpler where that is plain.
    pub fn op(self, op: Op, other: impl Into<Self>) -> Self {
        let other = other.into();
        let decisive = op == Op::Or;
        match (op, &self, other.constant()) {
            (_, Self::Within(left), Some(right)) => Self::Within(left.apply(op, Range::only(right))),
            (Op::And | Op::Or, ..) if self.is(decisive) || other.is(!decisive) => self,
            (Op::And | Op::Or, ..) if self.is(!decisive) || other.is(decisive) => other,
            (Op::Add | Op::Subtract, _, Some(0)) => self,
            (Op::Multiply, _, Some(0)) => other,
            // `x - 3 == 0` is `x == 3`, which tells where the values of `x` must be told apart.
            (_, Self::Binary(shift @ (Op::Add | Op::Subtract), sides), Some(bound)) if op.compares() => {
                let undo = if *shift == Op::Add {
                    i64::checked_sub
                } else {
                    i64::checked_add
                };
                match sides[1].constant().and_then(|by| undo(bound, by)) {
                    Some(bound) => sides[0].clone().op(op, bound),
                    None => Self::Binary(op, Box::new([self, other])),
                }
            }
            _ => Self::Binary(op, Box::new([self, other])),
        }
    }

    pub fn and(self, other: impl Into<Self>) -> Self {
        self.op(Op::And, other)
    }

    pub fn not(self) -> Self {
        self.op(Op::Equal, 0)
    }

    /// `then` if this holds, and else `otherwise`.
    pub fn pick(self, then: impl Into<Self>, otherwise: impl Into<Self>) -> Self {
        match self.constant() {
            Some(0) => otherwise.into(),
            Some(_) => then.into(),
            None => Self::If(Box::new([self, then.into(), otherwise.into()])),
        }
    }

    /// The one of some terms whose place a fact gives.
    pub fn nth(place: Fact, terms: Vec<Self>) -> Self {
        fn among(place: Fact, first: usize, mut terms: Vec<Term>) -> Term {
            if terms.len() < 2 {
                return terms.pop().unwrap_or(0.into());
            }
            let (middle, later) = (first + terms.len() / 2, terms.split_off(terms.len() / 2));
            Term::from(place)
                .op(Op::Less, middle as i64)
                .pick(among(place, first, terms), among(place, middle, later))
        }
        among(place, 0, terms)
    }

    /// Whether any of them holds.
    pub fn any(terms: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Op::Or, terms.into_iter().collect())
    }

    pub fn sum(terms: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Op::Add, terms.into_iter().collect())
    }

    /// A balanced tree, since a menu may have thousands of options.
    fn joined(op: Op, mut terms: Vec<Self>) -> Self {
        if terms.len() < 2 {
            return terms.pop().unwrap_or(0.into());
        }
        let later = terms.split_off(terms.len() / 2);
        Self::joined(op, terms).op(op, Self::joined(op, later))
    }

    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Within(_) | Self::Fact(_) => &[],
            Self::Binary(_, parts) | Self::Overflows(_, parts) => &**parts,
            Self::If(parts) => &**parts,
            Self::Level(inner) => std::slice::from_ref(inner),
        }
    }

    pub fn each_fact(&self, visit: &mut impl FnMut(Fact)) {
        if let Self::Fact(fact) = self {
            visit(*fact);
        }
        for part in self.parts() {
            part.each_fact(visit);
        }
    }

    /// The same with other facts in place of its own.
    pub fn with_facts(self, other: &impl Fn(Fact) -> Fact) -> Self {
        let changed = |part: Self| part.with_facts(other);
        match self {
            Self::Within(_) => self,
            Self::Fact(fact) => Self::Fact(other(fact)),
            Self::Binary(op, parts) => Self::Binary(op, Box::new(parts.map(changed))),
            Self::Overflows(op, parts) => Self::Overflows(op, Box::new(parts.map(changed))),
            Self::If(parts) => Self::If(Box::new(parts.map(changed))),
            Self::Level(inner) => Self::Level(Box::new(changed(*inner))),
        }
    }

    pub fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        self.each_fact(&mut |fact| facts.push(fact));
        facts
    }

    /// What it can come to, given what each fact can be.
    pub fn range(&self, of: &impl Fn(Fact) -> Range) -> Range {
        match self {
            Self::Within(range) => *range,
            Self::Fact(fact) => of(*fact),
            Self::Binary(op, sides) => sides[0].range(of).apply(*op, sides[1].range(of)),
            Self::Overflows(op, sides) => sides[0].range(of).overflows(*op, sides[1].range(of)),
            Self::If(parts) => match parts[0].range(of).single() {
                Some(truth) => parts[if truth == 0 { 2 } else { 1 }].range(of),
                None => parts[1].range(of).hull(parts[2].range(of)),
            },
            Self::Level(xp) => xp.range(of).level(),
        }
    }
}
