//! The operators and functions that take two values.

use super::{EvalError, Value};
use crate::base::id::unified;
use crate::base::text::MAX_TEXT;

/// An operator between two values, or a function of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is named after its operator or function")]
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
    /// Whether the operator is one of the six comparisons.
    pub fn compares(self) -> bool {
        matches!(
            self,
            Self::Equal | Self::Unequal | Self::Less | Self::AtMost | Self::Greater | Self::AtLeast
        )
    }

    /// The comparison that means the same once the operands are swapped. Any other operator is returned as it is.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            other => other,
        }
    }

    /// Whether the operator's result may not fit in 64 bits.
    pub fn can_overflow(self) -> bool {
        matches!(self, Self::Add | Self::Subtract | Self::Multiply | Self::Divide)
    }

    /// Applies the operator to two operands of the right types.
    ///
    /// For `random` this checks the range and returns its low end. Rolling the dice is left to the caller.
    pub fn apply(self, left: &Value, right: &Value) -> Result<Value, EvalError> {
        let a = left.number();
        let b = right.number();
        match self {
            Self::Or => Ok(Value::Flag(left.holds() || right.holds())),
            Self::And => Ok(Value::Flag(left.holds() && right.holds())),
            Self::Equal => Ok(Value::Flag(are_equal(left, right))),
            Self::Unequal => Ok(Value::Flag(!are_equal(left, right))),
            Self::Less => Ok(Value::Flag(a < b)),
            Self::AtMost => Ok(Value::Flag(a <= b)),
            Self::Greater => Ok(Value::Flag(a > b)),
            Self::AtLeast => Ok(Value::Flag(a >= b)),
            Self::Add => match (left, right) {
                (Value::Text(left), Value::Text(right)) => concatenate(left, right),
                _ => number_or_overflow(a.checked_add(b)),
            },
            Self::Subtract => number_or_overflow(a.checked_sub(b)),
            Self::Multiply => number_or_overflow(a.checked_mul(b)),
            Self::Divide | Self::Remainder if b == 0 => Err(EvalError::DivisionByZero),
            Self::Divide => number_or_overflow(a.checked_div(b)),
            Self::Remainder => Ok(Value::Number(a.wrapping_rem(b))),
            Self::Min => Ok(Value::Number(a.min(b))),
            Self::Max => Ok(Value::Number(a.max(b))),
            Self::Random if a > b => Err(EvalError::EmptyRange(a, b)),
            Self::Random => Ok(Value::Number(a)),
        }
    }
}

/// Whether two values are equal. In text, a compatibility ideograph equals the ideograph that it stands for.
fn are_equal(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Text(left), Value::Text(right)) => unified(left) == unified(right),
        _ => left == right,
    }
}

fn concatenate(left: &str, right: &str) -> Result<Value, EvalError> {
    if left.len() + right.len() > MAX_TEXT {
        return Err(EvalError::TextTooLong);
    }
    Ok(Value::Text([left, right].concat().into()))
}

fn number_or_overflow(result: Option<i64>) -> Result<Value, EvalError> {
    result.map(Value::Number).ok_or(EvalError::Overflow)
}
