//! The statements of a `set` step.

use super::{ModelBuilder, OVERFLOWS};
use crate::base::diagnostic::Span;
use crate::check::model::stack::StackId;
use crate::check::model::{GOLD, Term};
use crate::rules::expr::{Assignment, Op, Read, Target};

/// What an assignment makes of its target's `old` value, when its right side is `operand`.
fn updated(assignment: &Assignment, old: Term, operand: &Term) -> Term {
    match assignment.op {
        Some(op) => old.op(op, operand.clone()),
        None => operand.clone(),
    }
}

impl ModelBuilder<'_> {
    pub(super) fn run_statements(&mut self, stack: StackId, statements: &[(Assignment, Span)]) {
        for (assignment, span) in statements {
            self.run_statement(stack, assignment, *span);
        }
    }

    fn run_statement(&mut self, stack: StackId, assignment: &Assignment, span: Span) {
        self.evaluate(stack, &assignment.value, span, &Term::TRUE);
        let operand = self.term(stack, &assignment.value);
        if let Some(target) = assignment.target.read() {
            if self.is_text(&assignment.value) {
                self.assign_text(target, assignment, operand, span);
            } else {
                self.assign_number(stack, target, assignment, operand, span);
            }
        } else if let Target::Stat(who, stat) = assignment.target {
            self.set_stat(stack, who, stat, |old| {
                let new = updated(assignment, old.clone(), &operand);
                if assignment.spares_the_fallen() {
                    old.op(Op::Greater, 0).if_else(new, 0)
                } else {
                    new
                }
            });
        }
    }

    fn assign_text(&mut self, target: Read, assignment: &Assignment, operand: Term, span: Span) {
        self.grow_text(assignment, span);
        let is_appending = assignment.op.is_some();
        self.assign(target, if is_appending { Term::UNKNOWN_TEXT } else { operand });
    }

    fn assign_number(&mut self, stack: StackId, target: Read, assignment: &Assignment, operand: Term, span: Span) {
        if let Some(op) = assignment.op
            && self.bit_widths.update_may_overflow(target, op, &assignment.value)
        {
            self.fail_if(
                Term::Overflows(op, Box::new([target.into(), operand.clone()])),
                span,
                OVERFLOWS,
            );
        }
        // A sure gain cannot take the purse below 0, whatever part of the gold is at stake.
        let is_sure_gain = assignment.op == Some(Op::Add) && operand.constant().is_some_and(|gain| gain >= 0);
        match target {
            Read::Game(fact) => self.set_game_fact(stack, fact, updated(assignment, target.into(), &operand)),
            Read::Gold if !is_sure_gain => {
                let purse = updated(assignment, self.purse(stack), &operand).max(0);
                self.assign(GOLD, purse.plus(self.stake(stack)));
            }
            _ => self.assign(target, updated(assignment, target.into(), &operand)),
        }
    }
}
