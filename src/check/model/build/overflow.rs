//! Estimating how many bits each number can come to need.
//!
//! Any counter would overflow if the player went on for ever. So overflow is looked for only where this estimate passes 63
//! bits, and the estimate assumes that nothing is added to more than a million times.

use foldhash::HashMap;

use crate::rules::expr::{Assignment, Expr, Op, Read, Value};
use crate::story::{Aspect, StepKind, Story};

/// The bits that a number gains by being added to a million times.
const BITS_GAINED_BY_ADDING: u32 = 20;
/// The bits of an answer, a score, a count or a stat: nine digits.
const USUAL_BITS: u32 = 30;
/// The most bits that a number can have besides its sign.
const MAX_BITS: u32 = 63;

/// The estimated bits of everything that a story assigns to.
pub(super) struct BitWidths(HashMap<Read, u32>);

impl BitWidths {
    pub fn of(story: &Story) -> Self {
        let mut widths = Self(HashMap::default());
        for (id, variable) in story.vars.iter() {
            widths.widen(Read::Var(id), bits_of(&variable.value));
        }
        widths.widen(Read::Gold, bits_of(&Value::Number(story.opening.gold)).max(USUAL_BITS));
        let mut assignments = Vec::new();
        for (_, step) in story.steps.iter() {
            if let StepKind::Ask { variable, .. } = step.kind {
                widths.widen(Read::Var(variable), USUAL_BITS);
            }
            step.account(|aspect| {
                if let Aspect::Assigns(assignment, _) = aspect
                    && let Some(target) = assignment.target.read()
                {
                    assignments.push((target, assignment));
                }
            });
        }
        // Widths only grow, and have a limit, so this comes to a fixed point.
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for &(target, assignment) in &assignments {
                has_grown |= widths.widen(target, widths.after(target, assignment));
            }
        }
        widths
    }

    /// Whether the result of an expression may be past 64 bits.
    pub fn may_overflow(&self, expr: &Expr) -> bool {
        self.of_expr(expr) > MAX_BITS
    }

    /// Whether the result of `target op= operand` may be past 64 bits.
    pub fn update_may_overflow(&self, target: Read, op: Op, operand: &Expr) -> bool {
        bits_of_result(op, self.of_read(target), self.of_expr(operand)) > MAX_BITS
    }

    /// Raises a width to at least `bits`, and tells whether it has grown.
    fn widen(&mut self, read: Read, bits: u32) -> bool {
        let bits = bits.min(MAX_BITS + 1);
        let width = self.0.entry(read).or_default();
        if bits <= *width {
            return false;
        }
        *width = bits;
        true
    }

    /// The bits of `target` after an assignment to it, which may be repeated.
    fn after(&self, target: Read, assignment: &Assignment) -> u32 {
        let itself = Expr::Read(target);
        match (assignment.op, &assignment.value) {
            (Some(Op::Multiply), factor) => self.of_read(target) + self.of_expr(factor),
            (Some(_), amount) => self.of_expr(amount) + BITS_GAINED_BY_ADDING,
            // `x = x + 1` is a counter, just as `x += 1` is.
            (None, Expr::Binary(Op::Add | Op::Subtract, sides)) if sides.contains(&itself) => {
                let amount = if sides[0] == itself { &sides[1] } else { &sides[0] };
                self.of_expr(amount) + BITS_GAINED_BY_ADDING
            }
            (None, value) => self.of_expr(value),
        }
    }

    fn of_read(&self, read: Read) -> u32 {
        self.0.get(&read).copied().unwrap_or(USUAL_BITS)
    }

    fn of_expr(&self, expr: &Expr) -> u32 {
        match expr {
            Expr::Value(value) => bits_of(value),
            Expr::Read(read) => self.of_read(*read),
            Expr::Not(_) => 1,
            Expr::If(parts) => self.of_expr(&parts[1]).max(self.of_expr(&parts[2])),
            Expr::Binary(op, sides) => bits_of_result(*op, self.of_expr(&sides[0]), self.of_expr(&sides[1])),
        }
    }
}

fn bits_of(value: &Value) -> u32 {
    u64::BITS - value.number().unsigned_abs().leading_zeros()
}

/// The bits of an operation's result, given those of its operands.
fn bits_of_result(op: Op, left: u32, right: u32) -> u32 {
    match op {
        Op::Add | Op::Subtract => left.max(right) + 1,
        Op::Multiply => left + right,
        Op::Divide => left,
        Op::Remainder => left.min(right),
        Op::Min | Op::Max | Op::Random => left.max(right),
        _ => 1,
    }
}
