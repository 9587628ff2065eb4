//! Interval arithmetic. A result holds all that the real operation can give, and may hold more.

use crate::rules::expr::Op;
use crate::rules::games::Bounds;
use crate::rules::world::{MAX_LEVEL, xp_for_level};

/// The numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Interval {
    pub low: i64,
    pub high: i64,
}

impl From<&Bounds> for Interval {
    fn from(bounds: &Bounds) -> Self {
        Self::new(*bounds.start(), *bounds.end())
    }
}

impl Interval {
    /// Every number.
    pub const ANY: Self = Self::new(i64::MIN, i64::MAX);
    /// Every number from 0 up.
    pub const COUNT: Self = Self::new(0, i64::MAX);
    /// False and true.
    pub const TRUTH: Self = Self::new(0, 1);

    pub const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }

    pub const fn only(number: i64) -> Self {
        Self::new(number, number)
    }

    /// The numbers that can be typed in so many characters, of which a minus sign takes one.
    pub fn of_digits(characters: usize) -> Self {
        let largest = |digits: usize| 10i64.checked_pow(digits as u32).map_or(i64::MAX, |power| power - 1);
        Self::new(-largest(characters.saturating_sub(1)), largest(characters))
    }

    /// The interval's number, if it holds exactly one.
    pub fn single(self) -> Option<i64> {
        (self.low == self.high).then_some(self.low)
    }

    pub fn contains(self, number: i64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    /// The smallest interval that holds both.
    pub fn hull(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// The results of `self op other`, leaving out the operands for which that is a fault.
    pub fn apply(self, op: Op, other: Self) -> Self {
        match op {
            Op::Or | Op::Max => Self::new(self.low.max(other.low), self.high.max(other.high)),
            Op::And | Op::Min => Self::new(self.low.min(other.low), self.high.min(other.high)),
            Op::Equal => {
                let overlap = self.low <= other.high && other.low <= self.high;
                Self::truth(self.single().is_some() && self == other, overlap)
            }
            Op::Unequal => self.apply(Op::Equal, other).apply(Op::Equal, Self::only(0)),
            Op::Less => Self::truth(self.high < other.low, self.low < other.high),
            Op::AtMost => Self::truth(self.high <= other.low, self.low <= other.high),
            Op::Greater => other.apply(Op::Less, self),
            Op::AtLeast => other.apply(Op::AtMost, self),
            Op::Random => self.hull(other),
            Op::Divide if other.contains(0) => self.divided_around_zero(other),
            Op::Add | Op::Subtract | Op::Multiply | Op::Divide => {
                let (least, most) = self.extremes(op, other);
                Self::new(saturate(least), saturate(most))
            }
            Op::Remainder => self.remainder(other),
        }
    }

    /// Whether `self op other` is past 64 bits, as an interval of truths.
    pub fn overflows(self, op: Op, other: Self) -> Self {
        let (least, most) = self.extremes(op, other);
        let min = i128::from(i64::MIN);
        let max = i128::from(i64::MAX);
        Self::truth(least > max || most < min, least < min || most > max)
    }

    /// The levels that these amounts of experience make.
    pub fn level(self) -> Self {
        Self::new(level_for_xp(self.low), level_for_xp(self.high))
    }

    /// The truths of a condition, given whether it holds for all operands and whether for any.
    fn truth(always_holds: bool, can_hold: bool) -> Self {
        Self::new(always_holds.into(), can_hold.into())
    }

    /// The least and the greatest result of `+`, `-`, `*` or `/`, which are at their extremes where their operands are.
    fn extremes(self, op: Op, other: Self) -> (i128, i128) {
        let mut least = i128::MAX;
        let mut most = i128::MIN;
        for left in [self.low, self.high].map(i128::from) {
            for right in [other.low, other.high].map(i128::from) {
                let result = match op {
                    Op::Add => left + right,
                    Op::Subtract => left - right,
                    Op::Multiply => left * right,
                    _ => left.checked_div(right).unwrap_or(0),
                };
                least = least.min(result);
                most = most.max(result);
            }
        }
        (least, most)
    }

    /// The quotients by divisors that include 0, whose extremes are at 1 and -1 and not at the divisors' ends.
    fn divided_around_zero(self, divisors: Self) -> Self {
        let magnitude = self.low.saturating_abs().max(self.high.saturating_abs());
        let can_be_negative = self.low < 0 || divisors.low < 0;
        let least = if can_be_negative { self.low.min(-magnitude) } else { 0 };
        Self::new(least, magnitude)
    }

    fn remainder(self, divisors: Self) -> Self {
        if let (Some(dividend), Some(divisor)) = (self.single(), divisors.single())
            && divisor != 0
        {
            return Self::only(dividend.wrapping_rem(divisor));
        }
        // A remainder has the sign of its dividend, and is smaller in size than its divisor.
        let largest_divisor = divisors.low.unsigned_abs().max(divisors.high.unsigned_abs());
        let magnitude = saturate(largest_divisor.saturating_sub(1).into());
        Self::new(self.low.clamp(-magnitude, 0), self.high.clamp(0, magnitude))
    }
}

fn saturate(number: i128) -> i64 {
    number.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

fn level_for_xp(xp: i64) -> i64 {
    (1..MAX_LEVEL)
        .find(|level| xp < xp_for_level(level + 1))
        .unwrap_or(MAX_LEVEL)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::expr::Value;

    const SAMPLES: [i64; 9] = [i64::MIN, -7, -2, -1, 0, 1, 3, 8, i64::MAX];

    /// Each sample, with each interval between samples that holds it.
    fn operands() -> Vec<(i64, Interval)> {
        let mut operands = Vec::new();
        for low in SAMPLES {
            for high in SAMPLES {
                let range = Interval::new(low, high);
                let inside = SAMPLES.into_iter().filter(|&number| range.contains(number));
                operands.extend(inside.map(|number| (number, range)));
            }
        }
        operands
    }

    #[test]
    fn a_range_holds_every_real_result_and_is_exact_for_single_numbers() {
        use Op::*;
        let operands = operands();
        for op in [
            Equal, Unequal, Less, AtMost, Greater, AtLeast, Add, Subtract, Multiply, Divide, Remainder, Min, Max,
        ] {
            for &(x, left) in &operands {
                for &(y, right) in &operands {
                    let real = op.apply(&Value::Number(x), &Value::Number(y));
                    if matches!(op, Add | Subtract | Multiply) {
                        let overflows = left.overflows(op, right);
                        assert!(overflows.contains(real.is_err().into()), "{left:?} {op:?} {right:?}");
                    }
                    let Ok(real) = real else { continue };
                    assert!(
                        left.apply(op, right).contains(real.number()),
                        "{left:?} {op:?} {right:?}"
                    );
                    assert_eq!(
                        Interval::only(x).apply(op, Interval::only(y)),
                        Interval::only(real.number())
                    );
                }
            }
        }
    }
}
