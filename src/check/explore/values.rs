//! All the values that something might have, as a small set or else a range.

use std::rc::Rc;

use crate::expr::{Op, Value};

/// The most values that are kept apart.
const FEW: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    /// These, in order. None means that it cannot be worked out at all.
    Few(Rc<[Value]>),
    /// Any number from the first to the second.
    Between(i64, i64),
    AnyText,
}

impl Values {
    pub const ANY_NUMBER: Self = Self::Between(i64::MIN, i64::MAX);
    pub const ANY_COUNT: Self = Self::Between(0, i64::MAX);

    pub fn of(values: impl IntoIterator<Item = Value>) -> Self {
        let mut values: Vec<Value> = values.into_iter().collect();
        values.sort();
        values.dedup();
        match (values.len() > FEW, values.first(), values.last()) {
            (true, Some(&Value::Number(low)), Some(&Value::Number(high))) => Self::Between(low, high),
            (true, ..) => Self::AnyText,
            _ => Self::Few(values.into()),
        }
    }

    pub fn any_flag() -> Self {
        Self::of([false, true].map(Value::Flag))
    }

    fn between(low: i64, high: i64) -> Self {
        if high.saturating_sub(low) < FEW as i64 {
            Self::of((low..=high).map(Value::Number))
        } else {
            Self::Between(low, high)
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Few(values) if values.is_empty())
    }

    /// The least and the most; `None` for text, or for nothing.
    fn bounds(&self) -> Option<(i64, i64)> {
        match self {
            Self::Few(values) => values
                .first()
                .zip(values.last())
                .filter(|(first, _)| !matches!(first, Value::Text(_)))
                .map(|(low, high)| (low.number(), high.number())),
            &Self::Between(low, high) => Some((low, high)),
            Self::AnyText => None,
        }
    }

    pub fn may_be(&self, truth: bool) -> bool {
        !matches!(self, Self::Few(values) if !values.contains(&Value::Flag(truth)))
    }

    /// Whether joining `other` to it would add nothing.
    pub fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Few(some), Self::Few(others)) => {
                Rc::ptr_eq(some, others) || others.iter().all(|other| some.contains(other))
            }
            (&Self::Between(low, high), _) => {
                other.bounds().map_or(other.is_empty(), |(least, most)| low <= least && most <= high)
            }
            (Self::AnyText, _) => true,
            _ => false,
        }
    }

    /// The values of either. To `widen` is to let a growing range grow all the way, so that loops come to an end.
    pub fn join(&self, other: &Self, widen: bool) -> Self {
        match (self, other, self.bounds().zip(other.bounds())) {
            _ if self == other || other.is_empty() => self.clone(),
            _ if self.is_empty() => other.clone(),
            (Self::Few(some), Self::Few(others), _) => Self::of(some.iter().chain(&**others).cloned()),
            (.., Some(((low, high), (other_low, other_high)))) => {
                let low = if other_low < low && widen { i64::MIN } else { low.min(other_low) };
                Self::Between(low, if other_high > high && widen { i64::MAX } else { high.max(other_high) })
            }
            _ => Self::AnyText,
        }
    }

    /// The values of `self op other`. Those that would be a fault are left out, since play stops there.
    pub fn apply(&self, op: Op, other: &Self) -> Self {
        let is_comparison = matches!(op, Op::Equal | Op::Unequal | Op::Less | Op::AtMost | Op::Greater | Op::AtLeast);
        match (self, other, self.bounds().zip(other.bounds())) {
            _ if self.is_empty() || other.is_empty() => Self::of([]),
            (Self::Few(some), Self::Few(others), _) if op != Op::Random => {
                Self::of(some.iter().flat_map(|a| others.iter().filter_map(move |b| op.apply(a, b).ok())))
            }
            _ if is_comparison => Self::of(
                [true, false]
                    .into_iter()
                    .filter(|&truth| !self.satisfying(op, truth, other).is_empty())
                    .map(Value::Flag),
            ),
            (.., Some(((a, b), (c, d)))) => match op {
                Op::Add => Self::between(a.saturating_add(c), b.saturating_add(d)),
                Op::Subtract => Self::between(a.saturating_sub(d), b.saturating_sub(c)),
                Op::Min => Self::between(a.min(c), b.min(d)),
                Op::Max => Self::between(a.max(c), b.max(d)),
                Op::Random => Self::between(a, d),
                Op::Remainder => {
                    let most = c.saturating_abs().max(d.saturating_abs());
                    let most = if most == i64::MAX { most } else { most - 1 };
                    Self::between(a.min(0).max(-most), b.max(0).min(most))
                }
                Op::Multiply | Op::Divide if op == Op::Multiply || c > 0 || d < 0 => {
                    let corners = [(a, c), (a, d), (b, c), (b, d)]
                        .map(|(x, y)| if op == Op::Multiply { x.saturating_mul(y) } else { x.saturating_div(y) });
                    Self::between(
                        corners.into_iter().fold(i64::MAX, i64::min),
                        corners.into_iter().fold(i64::MIN, i64::max),
                    )
                }
                _ => Self::ANY_NUMBER,
            },
            _ => Self::AnyText,
        }
    }

    /// Those of its values for which the comparison `value op other` may come out as `truth`.
    pub fn satisfying(&self, op: Op, truth: bool, other: &Self) -> Self {
        let opposites = [(Op::Equal, Op::Unequal), (Op::Less, Op::AtLeast), (Op::Greater, Op::AtMost)];
        let op = opposites
            .into_iter()
            .flat_map(|(a, b)| [(a, b), (b, a)])
            .find(|&(a, _)| a == op && !truth)
            .map_or(op, |(_, opposite)| opposite);
        let within = |(a, b): (i64, i64), (c, d): (i64, i64)| match op {
            Op::Equal => (a.max(c), b.min(d)),
            Op::Less => (a, b.min(d.saturating_sub(1))),
            Op::AtMost => (a, b.min(d)),
            Op::Greater => (a.max(c.saturating_add(1)), b),
            Op::AtLeast => (a.max(c), b),
            _ if c == d => (a.saturating_add(i64::from(a == c)), b.saturating_sub(i64::from(b == c))),
            _ => (a, b),
        };
        match (self, other, other.bounds()) {
            (Self::Few(some), Self::Few(others), _) => Self::of(
                some.iter().filter(|a| others.iter().any(|b| op.apply(a, b).is_ok_and(|holds| holds.holds()))).cloned(),
            ),
            (Self::Few(some), _, Some(bounds)) => Self::of(
                some.iter()
                    .filter(|a| Some(within((a.number(), a.number()), bounds)).is_some_and(|(low, high)| low <= high))
                    .cloned(),
            ),
            (&Self::Between(a, b), _, Some(bounds)) => {
                let (low, high) = within((a, b), bounds);
                Self::between(low, high)
            }
            (Self::AnyText, ..) if op == Op::Equal => other.clone(),
            _ => self.clone(),
        }
    }
}
