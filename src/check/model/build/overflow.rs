//! Estimating how many bits each number can come to need.
//!
//! Any counter would overflow if the player went on for ever. So overflow is looked for only where this estimate passes 63
//! bits, and the estimate assumes that a sum stays within a million times what is added to it.

use foldhash::HashMap;

use crate::rules::expr::{Expr, Op, Read, Value};
use crate::story::{Aspect, StepKind, Story};

/// The bits that a number gains by being added to a million times.
const BITS_GAINED_BY_ADDING: u32 = 20;
/// The bits of an answer, a score, a count or a stat: nine digits.
const USUAL_BITS: u32 = 30;
/// The most bits that a number can have besides its sign.
const MAX_BITS: u32 = 63;

/// The size of a number.
#[derive(Clone, Copy)]
struct Width {
    /// Its bits, if nothing were ever added up.
    plain_bits: u32,
    /// Whether it is a sum, or is worked out from one. A sum of sums gains its bits only once.
    is_summed: bool,
}

impl Width {
    const fn plain(plain_bits: u32) -> Self {
        Self {
            plain_bits,
            is_summed: false,
        }
    }

    fn of_value(value: &Value) -> Self {
        Self::plain(u64::BITS - value.number().unsigned_abs().leading_zeros())
    }

    fn bits(self) -> u32 {
        self.plain_bits + if self.is_summed { BITS_GAINED_BY_ADDING } else { 0 }
    }

    /// The width that has room for both.
    fn max(self, other: Self) -> Self {
        let is_summed = self.is_summed || other.is_summed;
        let gained = if is_summed { BITS_GAINED_BY_ADDING } else { 0 };
        Self {
            plain_bits: self.bits().max(other.bits()).min(MAX_BITS + 1) - gained,
            is_summed,
        }
    }

    /// The width of a sum of such numbers. It is always a bit wider, so that a sum which feeds itself has no bound.
    fn summed(self) -> Self {
        Self {
            plain_bits: self.plain_bits + 1,
            is_summed: true,
        }
    }

    /// The width of `self op other`.
    fn apply(self, op: Op, other: Self) -> Self {
        match op {
            Op::Add | Op::Subtract => {
                let wider = self.max(other);
                Self {
                    plain_bits: wider.plain_bits + 1,
                    ..wider
                }
            }
            Op::Multiply if other.is_summed && !self.is_summed => other.apply(op, self),
            Op::Multiply => Self {
                plain_bits: self.plain_bits + other.bits(),
                ..self
            },
            Op::Remainder if other.bits() < self.bits() => other,
            Op::Divide | Op::Remainder => self,
            Op::Min | Op::Max | Op::Random => self.max(other),
            _ => Self::plain(1),
        }
    }
}

/// The estimated bits of everything that a story assigns to.
pub(super) struct BitWidths(HashMap<Read, Width>);

impl BitWidths {
    pub fn of(story: &Story) -> Self {
        let mut widths = Self(HashMap::default());
        for (id, variable) in story.vars.iter() {
            widths.0.insert(Read::Var(id), Width::of_value(&variable.value));
        }
        widths.widen(Read::Gold, Width::of_value(&Value::Number(story.opening.gold)));
        let mut changes = Vec::new();
        for (_, step) in story.steps.iter() {
            match &step.kind {
                StepKind::Ask { variable, .. } => {
                    widths.widen(Read::Var(*variable), Width::plain(USUAL_BITS));
                }
                StepKind::Give {
                    item,
                    count,
                    takes: false,
                } => changes.push((Read::Count(*item), Some(Op::Add), &count.expr)),
                _ => {}
            }
            step.account(|aspect| {
                if let Aspect::Assigns(assignment, _) = aspect
                    && let Some(target) = assignment.target.read()
                {
                    changes.push((target, assignment.op, &assignment.value));
                }
            });
        }
        // Widths only grow, and have a limit, so this comes to a fixed point.
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for &(target, op, operand) in &changes {
                has_grown |= widths.widen(target, widths.after(target, op, operand));
            }
        }
        widths
    }

    /// Whether the result of an expression may be past 64 bits.
    pub fn may_overflow(&self, expr: &Expr) -> bool {
        self.of_expr(expr).bits() > MAX_BITS
    }

    /// Whether the result of `target op= operand` may be past 64 bits.
    pub fn update_may_overflow(&self, target: Read, op: Op, operand: &Expr) -> bool {
        self.of_read(target).apply(op, self.of_expr(operand)).bits() > MAX_BITS
    }

    /// Makes room for a width, and tells whether that was needed.
    fn widen(&mut self, read: Read, width: Width) -> bool {
        let old = self.of_read(read);
        let new = old.max(width);
        if new.bits() <= old.bits() {
            return false;
        }
        self.0.insert(read, new);
        true
    }

    /// The width of `target` after `target op= operand`, which may be repeated.
    fn after(&self, target: Read, op: Option<Op>, operand: &Expr) -> Width {
        let itself = Expr::Read(target);
        match (op, operand) {
            (Some(Op::Multiply), factor) => self.of_read(target).apply(Op::Multiply, self.of_expr(factor)),
            (Some(_), amount) => self.of_expr(amount).summed(),
            // `x = x + 1` is a counter, just as `x += 1` is.
            (None, Expr::Binary(Op::Add | Op::Subtract, sides)) if sides.contains(&itself) => {
                let amount = if sides[0] == itself { &sides[1] } else { &sides[0] };
                self.of_expr(amount).summed()
            }
            (None, value) => self.of_expr(value),
        }
    }

    fn of_read(&self, read: Read) -> Width {
        self.0.get(&read).copied().unwrap_or(Width::plain(USUAL_BITS))
    }

    fn of_expr(&self, expr: &Expr) -> Width {
        match expr {
            Expr::Value(value) => Width::of_value(value),
            Expr::Read(read) => self.of_read(*read),
            Expr::Not(_) => Width::plain(1),
            Expr::If(parts) => self.of_expr(&parts[1]).max(self.of_expr(&parts[2])),
            Expr::Binary(op, sides) => self.of_expr(&sides[0]).apply(*op, self.of_expr(&sides[1])),
        }
    }
}
