//! Arithmetic on ranges of numbers. A result holds all that the real operation can give, and may hold more.

use crate::rules::expr::Op;
use crate::rules::games::Bounds;
use crate::rules::world::{MAX_LEVEL, xp_for_level};

/// The numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

impl From<&Bounds> for Range {
    fn from(bounds: &Bounds) -> Self {
        Self::new(*bounds.start(), *bounds.end())
    }
}

impl Range {
    pub const ANY: Self = Self::new(i64::MIN, i64::MAX);
    pub const COUNT: Self = Self::new(0, i64::MAX);
    pub const TRUTH: Self = Self::new(0, 1);

    pub const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }

    pub const fn only(number: i64) -> Self {
        Self::new(number, number)
    }

    /// The numbers that can be typed in so many characters.
    pub fn of_digits(characters: usize) -> Self {
        let most = |digits: usize| 10i64.checked_pow(digits as u32).map_or(i64::MAX, |past| past - 1);
        Self::new(-most(characters.saturating_sub(1)), most(characters))
    }

    pub fn single(self) -> Option<i64> {
        (self.low == self.high).then_some(self.low)
    }

    pub fn contains(self, number: i64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    pub fn hull(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    fn truth(is_sure: bool, is_possible: bool) -> Self {
        Self::new(is_sure.into(), is_possible.into())
    }

    /// The least and the most of an operation that is at its extremes where its operands are.
    fn extremes(self, op: Op, other: Self) -> (i128, i128) {
        let corners = [
            (self.low, other.low),
            (self.low, other.high),
            (self.high, other.low),
            (self.high, other.high),
        ];
        let results = corners
            .map(|(a, b)| (i128::from(a), i128::from(b)))
            .map(|(a, b)| match op {
                Op::Add => a + b,
                Op::Subtract => a - b,
                Op::Multiply => a * b,
                _ => a.checked_div(b).unwrap_or(0),
            });
        results
            .into_iter()
            .fold((i128::MAX, i128::MIN), |(least, most), result| {
                (least.min(result), most.max(result))
            })
    }

    /// The results of `self op other`, where that is no fault.
    pub fn apply(self, op: Op, other: Self) -> Self {
        let (a, b) = (self, other);
        let fit = |number: i128| number.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        match op {
            Op::Or | Op::Max => Self::new(a.low.max(b.low), a.high.max(b.high)),
            Op::And | Op::Min => Self::new(a.low.min(b.low), a.high.min(b.high)),
            Op::Equal => Self::truth(a.single().is_some() && a == b, a.low <= b.high && b.low <= a.high),
            Op::Unequal => a.apply(Op::Equal, b).apply(Op::Equal, Self::only(0)),
            Op::Less => Self::truth(a.high < b.low, a.low < b.high),
            Op::AtMost => Self::truth(a.high <= b.low, a.low <= b.high),
            Op::Greater => b.apply(Op::Less, a),
            Op::AtLeast => b.apply(Op::AtMost, a),
            Op::Random => a.hull(b),
            Op::Divide if b.contains(0) => {
                let most = a.low.saturating_abs().max(a.high.saturating_abs());
                Self::new(if a.low < 0 || b.low < 0 { (-most).min(a.low) } else { 0 }, most)
            }
            Op::Add | Op::Subtract | Op::Multiply | Op::Divide => {
                let (least, most) = a.extremes(op, b);
                Self::new(fit(least), fit(most))
            }
            Op::Remainder => match (a.single(), b.single()) {
                (Some(a), Some(b)) if b != 0 => Self::only(a.wrapping_rem(b)),
                _ => {
                    let most = fit(i128::from(b.low).abs().max(i128::from(b.high).abs()).max(1) - 1);
                    Self::new(a.low.clamp(-most, 0), a.high.clamp(0, most))
                }
            },
        }
    }

    /// Whether `self op other` is past 64 bits.
    pub fn overflows(self, op: Op, other: Self) -> Self {
        let ((least, most), (min, max)) = (self.extremes(op, other), (i128::from(i64::MIN), i128::from(i64::MAX)));
        Self::truth(least > max || most < min, least < min || most > max)
    }

    /// The levels that these amounts of experience make.
    pub fn level(self) -> Self {
        let level = |xp| {
            (1..MAX_LEVEL)
                .find(|level| xp < xp_for_level(level + 1))
                .unwrap_or(MAX_LEVEL)
        };
        Self::new(level(self.low), level(self.high))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::expr::Value;

    #[test]
    fn a_range_holds_every_real_result_and_is_exact_for_single_numbers() {
        use Op::*;
        let ends = [i64::MIN, -7, -2, -1, 0, 1, 3, 8, i64::MAX];
        let ranges = ends
            .iter()
            .flat_map(|&low| ends.map(|high| Range::new(low, high)))
            .filter(|range| range.low <= range.high);
        let inside = |range: Range| ends.into_iter().filter(move |&number| range.contains(number));
        for op in [
            Equal, Unequal, Less, AtMost, Greater, AtLeast, Add, Subtract, Multiply, Divide, Remainder, Min, Max,
        ] {
            for (a, b) in ranges.clone().flat_map(|a| ranges.clone().map(move |b| (a, b))) {
                for (x, y) in inside(a).flat_map(|x| inside(b).map(move |y| (x, y))) {
                    let real = op
                        .apply(&Value::Number(x), &Value::Number(y))
                        .map(|value| value.number());
                    if matches!(op, Add | Subtract | Multiply) {
                        assert!(a.overflows(op, b).contains(real.is_err().into()), "{a:?} {op:?} {b:?}");
                    }
                    if let Ok(real) = real {
                        assert!(a.apply(op, b).contains(real), "{a:?} {op:?} {b:?}");
                        assert_eq!(Range::only(x).apply(op, Range::only(y)), Range::only(real));
                    }
                }
            }
        }
    }
}
