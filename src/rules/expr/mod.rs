//! Expressions: read and typed once, on loading, and evaluated against an [`Env`].

mod eval;
mod names;
mod parse;
mod token;

use std::sync::Arc;

pub use eval::{Env, Trouble};
pub use names::{NameKind, QUEST_STATES, Read, Scope, Stat, is_reserved};
pub use parse::{parse, parse_assignment, parse_typed};
pub use token::{is_name_char, names_in};

use crate::base::id::{CharacterId, VarId};

/// What kind of value something is. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// A whole number.
    Number,
    /// True or false.
    Flag,
    /// Text.
    Text,
}

impl Type {
    /// Its value that says nothing.
    pub fn blank(self) -> Value {
        self.value_of(0)
    }

    /// The number or truth that a number stands for.
    pub fn value_of(self, number: i64) -> Value {
        match self {
            Self::Number => Value::Number(number),
            Self::Flag => Value::Flag(number != 0),
            Self::Text => Value::Text("".into()),
        }
    }

    /// The words for it in a message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Number => "a number",
            Self::Flag => "true or false",
            Self::Text => "text",
        }
    }
}

/// The value of a variable or an expression.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// A whole number.
    Number(i64),
    /// True or false.
    Flag(bool),
    /// Text.
    Text(Arc<str>),
}

impl Value {
    /// Its type.
    pub fn kind(&self) -> Type {
        match self {
            Self::Number(_) => Type::Number,
            Self::Flag(_) => Type::Flag,
            Self::Text(_) => Type::Text,
        }
    }

    /// Its number; a flag is 0 or 1.
    pub fn number(&self) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Flag(flag) => i64::from(*flag),
            Self::Text(_) => 0,
        }
    }

    /// Whether it is `true`.
    pub fn holds(&self) -> bool {
        *self == Self::Flag(true)
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Flag(flag) => flag.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

/// Reads `true`, `false`, `yes` or `no`, in any letter case.
pub fn flag(word: &str) -> Option<bool> {
    let is = |spelling: &str| word.eq_ignore_ascii_case(spelling);
    (is("true") || is("yes"))
        .then_some(true)
        .or((is("false") || is("no")).then_some(false))
}

/// An operator between two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is named after its operator or function")]
pub enum Op {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    Random,
}

impl Op {
    /// Whether it is one of the six comparisons.
    pub fn compares(self) -> bool {
        matches!(
            self,
            Self::Equal | Self::Unequal | Self::Less | Self::AtMost | Self::Greater | Self::AtLeast
        )
    }

    /// The comparison that says the same with its sides swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            other => other,
        }
    }

    /// Whether its result can be past 64 bits.
    pub fn can_overflow(self) -> bool {
        matches!(self, Self::Add | Self::Subtract | Self::Multiply | Self::Divide)
    }
}

/// A well-typed expression.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    /// A literal.
    Value(Value),
    /// Something that the player has.
    Read(Read),
    /// `not`.
    Not(Box<Expr>),
    /// An operator or function with two operands. Negation is a subtraction from 0.
    Binary(Op, Box<[Expr; 2]>),
    /// `if(condition, a, b)`.
    If(Box<[Expr; 3]>),
}

impl Expr {
    /// Whether it has `random` in it.
    pub fn rolls(&self) -> bool {
        let mut rolls = false;
        self.walk(&mut |part| rolls |= matches!(part, Self::Binary(Op::Random, _)));
        rolls
    }

    /// Whether it divides by something that may be 0.
    pub fn divides(&self) -> bool {
        let mut divides = false;
        self.walk(&mut |part| {
            if let Self::Binary(Op::Divide | Op::Remainder, sides) = part {
                divides |= sides[1].constant().is_none_or(|by| by.number() == 0);
            }
        });
        divides
    }

    /// All that it asks about.
    pub fn reads(&self) -> Vec<Read> {
        let mut reads = Vec::new();
        self.walk(&mut |part| reads.extend(if let Self::Read(read) = part { Some(*read) } else { None }));
        reads
    }

    /// Its operands.
    pub fn parts(&self) -> &[Expr] {
        match self {
            Self::Value(_) | Self::Read(_) => &[],
            Self::Not(inner) => std::slice::from_ref(inner),
            Self::Binary(_, parts) => &**parts,
            Self::If(parts) => &**parts,
        }
    }

    /// Has one stat read without equipment: that of one character, or with `None` everybody's.
    fn read_bare(&mut self, who: Option<CharacterId>, stat: Stat) {
        let parts: &mut [Expr] = match self {
            &mut Self::Read(Read::Stat(owner, read)) if read == stat && who.is_none_or(|who| who == owner) => {
                *self = Self::Read(Read::BareStat(owner, stat));
                return;
            }
            Self::Value(_) | Self::Read(_) => return,
            Self::Not(inner) => std::slice::from_mut(inner),
            Self::Binary(_, parts) => &mut **parts,
            Self::If(parts) => &mut **parts,
        };
        for part in parts {
            part.read_bare(who, stat);
        }
    }

    /// Calls `visit` with this expression and every part of it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        visit(self);
        for part in self.parts() {
            part.walk(visit);
        }
    }
}

/// What `set` may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A variable.
    Var(VarId),
    /// The purse.
    Gold,
    /// A stat of one character, or with `None` of every party member.
    Stat(Option<CharacterId>, Stat),
    /// A fact of the running game.
    Game(crate::base::id::GameFactId),
}

impl Target {
    /// The question that gives back what was set. A stat has none, since it is read with equipment added.
    pub fn read(self) -> Option<Read> {
        match self {
            Self::Var(variable) => Some(Read::Var(variable)),
            Self::Gold => Some(Read::Gold),
            Self::Game(fact) => Some(Read::Game(fact)),
            Self::Stat(..) => None,
        }
    }
}

/// One statement of a `set`.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    /// What changes.
    pub target: Target,
    /// How the old value takes part; `None` for `=`.
    pub op: Option<Op>,
    /// The right-hand side.
    pub value: Expr,
}

impl Assignment {
    /// A statement in which a stat that is being set reads without equipment, so that `x = x + 1` equals `x += 1`.
    fn new(target: Target, op: Option<Op>, mut value: Expr) -> Self {
        if let Target::Stat(who, stat) = target {
            value.read_bare(who, stat);
        }
        Self { target, op, value }
    }

    /// Whether it only adds to hit points or takes from them, which does nothing for a member who has fallen.
    pub fn spares_the_fallen(&self) -> bool {
        let Target::Stat(who, Stat::Hp) = self.target else {
            return false;
        };
        match (self.op, who, &self.value) {
            (Some(_), ..) => true,
            (None, Some(who), Expr::Binary(Op::Add | Op::Subtract, sides)) => {
                sides.contains(&Expr::Read(Read::BareStat(who, Stat::Hp)))
            }
            _ => false,
        }
    }
}
