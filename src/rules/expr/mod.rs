//! The expression language of conditions, `set` statements and `${…}`.
//!
//! An expression is parsed once, when the story loads. Parsing resolves its names through a [`Scope`] and checks its
//! types, so the [`Expr`] that comes out can be evaluated against any [`Env`] without further checks.

mod assignment;
mod eval;
mod explain;
mod infer;
mod mention;
mod names;
mod op;
mod parse;
mod token;
mod value;

pub use assignment::{Assignment, Target};
pub use eval::{Env, EvalError};
pub(crate) use infer::TypeInference;
pub use mention::{Mention, Referent};
pub use names::{
    BUILT_IN_VALUES, ID_FUNCTIONS, NameKind, QUEST_STATES, Read, Scope, Stat, VALUE_FUNCTIONS, WORD_OPERATORS,
    is_reserved,
};
pub use op::Op;
pub use parse::{mentions, parse, parse_assignment, parse_typed};
pub use token::{is_name_char, names_in};
pub use value::{Type, Value, parse_flag};

/// A well-typed expression.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    /// A literal.
    Value(Value),
    /// A part of the game's state, such as a variable.
    Read(Read),
    /// `not`.
    Not(Box<Expr>),
    /// An operator or function with two operands. Negation is a subtraction from 0.
    Binary(Op, Box<[Expr; 2]>),
    /// `if(condition, a, b)`.
    If(Box<[Expr; 3]>),
}

impl Expr {
    fn binary(op: Op, left: Self, right: Self) -> Self {
        Self::Binary(op, Box::new([left, right]))
    }

    /// The condition that this number is more than 0.
    pub fn above_zero(self) -> Self {
        Self::binary(Op::Greater, self, Self::Value(Value::Number(0)))
    }

    /// Whether the expression calls `random`.
    pub fn rolls(&self) -> bool {
        matches!(self, Self::Binary(Op::Random, _)) || self.parts().iter().any(Self::rolls)
    }

    /// Whether the expression divides by something that may be 0.
    pub fn divides(&self) -> bool {
        if let Self::Binary(Op::Divide | Op::Remainder, operands) = self {
            let [_, divisor] = &**operands;
            if divisor.may_be_zero() {
                return true;
            }
        }
        self.parts().iter().any(Self::divides)
    }

    /// Whether the expression divides by something that may be 0, and of which nothing has been tested first: neither in
    /// `tested`, nor by an `if(…)`, an `and` or an `or` around the division.
    pub fn divides_untested(&self, tested: &[Read]) -> bool {
        let parts = self.parts();
        if matches!(self, Self::If(_) | Self::Binary(Op::And | Op::Or, _)) {
            let tested_after = [tested, &parts[0].reads()].concat();
            return parts[0].divides_untested(tested)
                || parts[1..].iter().any(|part| part.divides_untested(&tested_after));
        }
        if matches!(self, Self::Binary(Op::Divide | Op::Remainder, _)) {
            let divisor = &parts[1];
            if divisor.may_be_zero() && !divisor.reads().iter().any(|read| tested.contains(read)) {
                return true;
            }
        }
        parts.iter().any(|part| part.divides_untested(tested))
    }

    /// Whether a number may be 0, as far as its form tells. `max(1, x)` is how authors keep a divisor from that.
    fn may_be_zero(&self) -> bool {
        let is_positive = |part: &Self| part.constant().is_some_and(|value| value.number() > 0);
        match self {
            Self::Binary(Op::Max, operands) if operands.iter().any(is_positive) => false,
            Self::If(parts) => parts[1..].iter().any(Self::may_be_zero),
            _ => self.constant().is_none_or(|value| value.number() == 0),
        }
    }

    /// Every part of the game's state that the expression reads, in the order written.
    pub fn reads(&self) -> Vec<Read> {
        let mut reads = Vec::new();
        self.walk(&mut |part| {
            if let Self::Read(read) = part {
                reads.push(*read);
            }
        });
        reads
    }

    /// The expression's direct operands.
    pub fn parts(&self) -> &[Expr] {
        match self {
            Self::Value(_) | Self::Read(_) => &[],
            Self::Not(operand) => std::slice::from_ref(operand),
            Self::Binary(_, operands) => &**operands,
            Self::If(operands) => &**operands,
        }
    }

    fn parts_mut(&mut self) -> &mut [Expr] {
        match self {
            Self::Value(_) | Self::Read(_) => &mut [],
            Self::Not(operand) => std::slice::from_mut(operand),
            Self::Binary(_, operands) => &mut **operands,
            Self::If(operands) => &mut **operands,
        }
    }

    /// Calls `visit` with this expression and all its subexpressions, each before its own operands.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        visit(self);
        for part in self.parts() {
            part.walk(visit);
        }
    }
}
