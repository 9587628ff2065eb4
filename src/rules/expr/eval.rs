//! Evaluating an expression.

use super::{Expr, Op, Read, Value};
use crate::base::diagnostic::{Code, Diagnostic, Span};

/// The state that an expression is evaluated against.
pub trait Env {
    /// The current value of one part of the state.
    fn read(&self, read: Read) -> Value;
}

/// Why evaluating an expression failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EvalError {
    /// Division by zero.
    DivisionByZero,
    /// A number that does not fit in 64 bits.
    Overflow,
    /// `random` with its low end above its high end.
    EmptyRange(i64, i64),
    /// Text that has grown past 64 KiB.
    TextTooLong,
}

impl EvalError {
    /// The run-time diagnostic for this failure in the expression at `span`.
    pub fn at(&self, span: Span) -> Diagnostic {
        let (message, hint) = self.explain();
        Diagnostic::new(Code::Runtime, span, message).hint(hint)
    }

    /// A message that says what went wrong, and a hint that says how to fix it.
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

impl Expr {
    /// Evaluates an expression that rolls no dice.
    pub fn value(&self, env: &impl Env) -> Result<Value, EvalError> {
        self.value_with_dice(env, &mut |low, _| low)
    }

    /// Evaluates the expression, calling `roll(low, high)` for each `random` that is reached.
    pub fn value_with_dice(&self, env: &impl Env, roll: &mut impl FnMut(i64, i64) -> i64) -> Result<Value, EvalError> {
        match self {
            Self::Value(value) => Ok(value.clone()),
            Self::Read(read) => Ok(env.read(*read)),
            Self::Not(operand) => Ok(Value::Flag(!operand.value_with_dice(env, roll)?.holds())),
            Self::If(operands) => {
                let [condition, then, otherwise] = &**operands;
                if condition.value_with_dice(env, roll)?.holds() {
                    then.value_with_dice(env, roll)
                } else {
                    otherwise.value_with_dice(env, roll)
                }
            }
            Self::Binary(op, operands) => {
                let [left, right] = &**operands;
                let left = left.value_with_dice(env, roll)?;
                let short_circuits = match op {
                    Op::Or => left.holds(),
                    Op::And => !left.holds(),
                    _ => false,
                };
                if short_circuits {
                    return Ok(left);
                }
                let right = right.value_with_dice(env, roll)?;
                let value = op.apply(&left, &right)?;
                if *op == Op::Random {
                    return Ok(Value::Number(roll(left.number(), right.number())));
                }
                Ok(value)
            }
        }
    }

    /// Appends to `sides` whether the condition of each `if(…)` holds, in the order of [`Expr::walk`].
    ///
    /// An `if(…)` that evaluation would skip, or whose condition fails to evaluate, gets `None`. `is_evaluated` says
    /// whether evaluation reaches this expression at all.
    pub fn record_if_branches(&self, env: &impl Env, is_evaluated: bool, sides: &mut Vec<Option<bool>>) {
        let truth_of = |condition: &Self| {
            if !is_evaluated {
                return None;
            }
            Some(condition.value(env).ok()?.holds())
        };
        match self {
            Self::If(operands) => {
                let [condition, then, otherwise] = &**operands;
                let truth = truth_of(condition);
                sides.push(truth);
                condition.record_if_branches(env, is_evaluated, sides);
                then.record_if_branches(env, truth == Some(true), sides);
                otherwise.record_if_branches(env, truth == Some(false), sides);
            }
            Self::Binary(Op::And, operands) => {
                let [left, right] = &**operands;
                left.record_if_branches(env, is_evaluated, sides);
                right.record_if_branches(env, truth_of(left) == Some(true), sides);
            }
            Self::Binary(Op::Or, operands) => {
                let [left, right] = &**operands;
                left.record_if_branches(env, is_evaluated, sides);
                right.record_if_branches(env, truth_of(left) == Some(false), sides);
            }
            _ => {
                for part in self.parts() {
                    part.record_if_branches(env, is_evaluated, sides);
                }
            }
        }
    }

    /// The expression's value, if it has one that depends neither on the game's state nor on dice.
    pub fn constant(&self) -> Option<Value> {
        if self.can_vary() {
            return None;
        }
        self.value(&EmptyEnv).ok()
    }

    fn can_vary(&self) -> bool {
        matches!(self, Self::Read(_) | Self::Binary(Op::Random, _)) || self.parts().iter().any(Self::can_vary)
    }
}

/// The environment for expressions that read nothing.
struct EmptyEnv;

impl Env for EmptyEnv {
    fn read(&self, _: Read) -> Value {
        Value::Number(0)
    }
}
