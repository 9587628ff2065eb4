//! Working out an expression's value.

use super::{Expr, Op, Read, Value};
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::unified;
use crate::base::text::MAX_TEXT;

/// The state that expressions ask about.
pub trait Env {
    /// The answer to one question.
    fn read(&self, read: Read) -> Value;
}

/// Why an expression has no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Division by zero.
    DivisionByZero,
    /// A number past 64 bits.
    Overflow,
    /// `random` with its low end above its high end.
    EmptyRange(i64, i64),
    /// Text past the limit.
    TextTooLong,
}

impl Trouble {
    /// The fault of running into it at some place.
    pub fn at(&self, span: Span) -> Diagnostic {
        let (message, hint) = self.explain();
        Diagnostic::new(Code::Runtime, span, message).hint(hint)
    }

    /// What went wrong, and how to mend it.
    pub fn explain(&self) -> (String, &'static str) {
        match self {
            Self::DivisionByZero => (
                "division by zero".into(),
                "guard the step with an `if`, or divide by `max(x, 1)`",
            ),
            Self::Overflow => (
                "overflow: the number does not fit in 64 bits".into(),
                "keep it in bounds with `min` or `max`",
            ),
            Self::EmptyRange(low, high) => (
                format!("`random({low}, {high})` has nothing to choose from"),
                "put the low end first",
            ),
            Self::TextTooLong => (
                "this text has grown past 64 KiB, which is the limit".into(),
                "see whether a loop keeps adding to it",
            ),
        }
    }
}

impl Op {
    /// The result for two operands of the right types. `random` gives its low end: dice are not its business.
    pub fn apply(self, left: &Value, right: &Value) -> Result<Value, Trouble> {
        let (a, b) = (left.number(), right.number());
        let number = |number: Option<i64>| number.map(Value::Number).ok_or(Trouble::Overflow);
        match (self, left, right) {
            (Self::Add, Value::Text(a), Value::Text(b)) if a.len() + b.len() > MAX_TEXT => Err(Trouble::TextTooLong),
            (Self::Add, Value::Text(a), Value::Text(b)) => Ok(Value::Text([&**a, &**b].concat().into())),
            (Self::Or, ..) => Ok(Value::Flag(left.holds() || right.holds())),
            (Self::And, ..) => Ok(Value::Flag(left.holds() && right.holds())),
            (Self::Equal | Self::Unequal, Value::Text(a), Value::Text(b)) => {
                Ok(Value::Flag((unified(a) == unified(b)) == (self == Self::Equal)))
            }
            (Self::Equal, ..) => Ok(Value::Flag(left == right)),
            (Self::Unequal, ..) => Ok(Value::Flag(left != right)),
            (Self::Less, ..) => Ok(Value::Flag(a < b)),
            (Self::AtMost, ..) => Ok(Value::Flag(a <= b)),
            (Self::Greater, ..) => Ok(Value::Flag(a > b)),
            (Self::AtLeast, ..) => Ok(Value::Flag(a >= b)),
            (Self::Add, ..) => number(a.checked_add(b)),
            (Self::Subtract, ..) => number(a.checked_sub(b)),
            (Self::Multiply, ..) => number(a.checked_mul(b)),
            (Self::Divide | Self::Remainder, ..) if b == 0 => Err(Trouble::DivisionByZero),
            (Self::Divide, ..) => number(a.checked_div(b)),
            (Self::Remainder, ..) => Ok(Value::Number(a.wrapping_rem(b))),
            (Self::Random, ..) if a > b => Err(Trouble::EmptyRange(a, b)),
            (Self::Min | Self::Random, ..) => Ok(Value::Number(a.min(b))),
            (Self::Max, ..) => Ok(Value::Number(a.max(b))),
        }
    }
}

impl Expr {
    /// The value of an expression that rolls no dice.
    pub fn value(&self, env: &impl Env) -> Result<Value, Trouble> {
        self.value_with_dice(env, &mut |low, _| low)
    }

    /// The value, with `roll` standing in for `random`.
    pub fn value_with_dice(&self, env: &impl Env, roll: &mut impl FnMut(i64, i64) -> i64) -> Result<Value, Trouble> {
        match self {
            Self::Value(value) => Ok(value.clone()),
            Self::Read(read) => Ok(env.read(*read)),
            Self::Not(inner) => Ok(Value::Flag(!inner.value_with_dice(env, roll)?.holds())),
            Self::If(parts) => parts[if parts[0].value_with_dice(env, roll)?.holds() {
                1
            } else {
                2
            }]
            .value_with_dice(env, roll),
            Self::Binary(op, parts) => {
                let left = parts[0].value_with_dice(env, roll)?;
                if *op == Op::Or && left.holds() || *op == Op::And && !left.holds() {
                    return Ok(left);
                }
                let right = parts[1].value_with_dice(env, roll)?;
                let value = op.apply(&left, &right)?;
                Ok(if *op == Op::Random {
                    Value::Number(roll(left.number(), right.number()))
                } else {
                    value
                })
            }
        }
    }

    /// Adds the side that each `if(…)` takes, in the order of [`Expr::walk`]; `None` for one that is not worked out.
    pub fn sides_taken(&self, env: &impl Env, is_worked_out: bool, sides: &mut Vec<Option<bool>>) {
        let forks = matches!(self, Self::If(_) | Self::Binary(Op::And | Op::Or, _));
        let test = self
            .parts()
            .first()
            .filter(|_| forks && is_worked_out)
            .and_then(|test| test.value(env).ok());
        let test = test.map(|value| value.holds());
        sides.extend(matches!(self, Self::If(_)).then_some(test));
        for (nth, part) in self.parts().iter().enumerate() {
            let needs = nth == 1 && !matches!(self, Self::Binary(Op::Or, _));
            part.sides_taken(
                env,
                if forks && nth > 0 {
                    test == Some(needs)
                } else {
                    is_worked_out
                },
                sides,
            );
        }
    }

    /// Its value, if it has one that does not depend on the game's state or on dice.
    pub fn constant(&self) -> Option<Value> {
        struct Nothing;
        impl Env for Nothing {
            fn read(&self, _: Read) -> Value {
                Value::Number(0)
            }
        }
        let mut varies = false;
        self.walk(&mut |part| varies |= matches!(part, Self::Read(_) | Self::Binary(Op::Random, _)));
        if varies { None } else { self.value(&Nothing).ok() }
    }
}
