//! Expressions and texts.
//!
//! An expression has a value, which `term` gives. Evaluating it also has effects, which `evaluate` emits: it may divide by
//! zero, overflow, throw dice, or show one side of an `if(…)`. Those happen only `when` some condition holds, since `and`, `or`
//! and `if` skip parts of it.

use super::{DIVIDES_BY_ZERO, ModelBuilder, OVERFLOWS};
use crate::base::diagnostic::Span;
use crate::base::id::TextId;
use crate::check::model::stack::StackId;
use crate::check::model::{Effect, Fact, Goal, Term};
use crate::rules::expr::{Expr, Op, Read, Type};
use crate::rules::template::{Template, TextBranch};
use crate::story::Condition;

/// The evaluation of one expression, or of all those in one text.
struct Evaluation {
    stack: StackId,
    /// Where its faults are reported.
    span: Span,
    /// The text that it is for, if any.
    text: Option<TextId>,
    /// How many `if(…)` have come so far, in the order in which [`Expr::walk`] meets them.
    ifs: usize,
    /// How many `random(…)` have been thrown so far. Each leaves its value in the scratch fact of that number.
    throws: usize,
}

impl Evaluation {
    fn new(stack: StackId, span: Span, text: Option<TextId>) -> Self {
        Self {
            stack,
            span,
            text,
            ifs: 0,
            throws: 0,
        }
    }
}

/// The values of expressions.
impl ModelBuilder<'_> {
    /// The value of an expression. If it throws dice, it must have just been evaluated.
    pub(super) fn term(&self, stack: StackId, expr: &Expr) -> Term {
        self.term_after_throws(stack, expr, 0)
    }

    /// The value of a condition. A missing one always holds.
    pub(super) fn condition(&self, stack: StackId, condition: Option<&Condition>) -> Term {
        condition.map_or(Term::TRUE, |condition| self.term(stack, &condition.expr))
    }

    /// The value of a part of an expression, which comes after so many throws of the dice.
    fn term_after_throws(&self, stack: StackId, expr: &Expr, mut throws: usize) -> Term {
        self.translate(stack, expr, &mut throws)
    }

    /// Turns an expression into a term, counting its `random(…)` in `throws`.
    fn translate(&self, stack: StackId, expr: &Expr, throws: &mut usize) -> Term {
        match expr {
            Expr::Value(value) => self.model.texts.number(value).into(),
            Expr::Read(read) => self.translate_read(stack, *read),
            Expr::Not(inner) => self.translate(stack, inner, throws).not(),
            Expr::If(parts) => {
                let condition = self.translate(stack, &parts[0], throws);
                let then = self.translate(stack, &parts[1], throws);
                let otherwise = self.translate(stack, &parts[2], throws);
                condition.if_else(then, otherwise)
            }
            Expr::Binary(op, sides) => {
                let left = self.translate(stack, &sides[0], throws);
                let right = self.translate(stack, &sides[1], throws);
                match op {
                    Op::Random => {
                        let thrown = Fact::Scratch(*throws);
                        *throws += 1;
                        thrown.into()
                    }
                    Op::Add if self.is_text(expr) => Term::UNKNOWN_TEXT,
                    _ => left.op(*op, right),
                }
            }
        }
    }

    fn translate_read(&self, stack: StackId, read: Read) -> Term {
        match read {
            Read::Stat(who, stat) => self.stat_with_equipment(who, stat),
            Read::BareStat(who, stat) => Read::Stat(who, stat).into(),
            Read::Gold => self.purse(stack),
            // In the steps of an outcome, a game's facts are as they were when it ended.
            Read::Game(fact) if self.stacks.game(stack).is_none() => {
                let play = self.story.game_before(self.current_step).unwrap_or_default();
                Fact::Last(play, fact).into()
            }
            _ => read.into(),
        }
    }

    /// Whether an expression's value is a text.
    pub(super) fn is_text(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Value(value) => value.kind() == Type::Text,
            Expr::Read(read) => self.story.opening.read(&self.story.catalog, *read).kind() == Type::Text,
            Expr::Binary(op, sides) => *op == Op::Add && self.is_text(&sides[0]),
            Expr::If(parts) => self.is_text(&parts[1]),
            Expr::Not(_) => false,
        }
    }
}

/// The effects of evaluating expressions, in the interpreter's order.
impl ModelBuilder<'_> {
    /// Emits the effects of an expression that is evaluated only `when` something holds. Faults are reported at `span`.
    pub(super) fn evaluate(&mut self, stack: StackId, expr: &Expr, span: Span, when: &Term) {
        self.evaluate_part(&mut Evaluation::new(stack, span, None), expr, when);
    }

    /// Emits the effects of evaluating a condition or an amount, if there is one.
    pub(super) fn evaluate_condition(&mut self, stack: StackId, condition: Option<&Condition>) {
        if let Some(condition) = condition {
            self.evaluate(stack, &condition.expr, condition.span, &Term::TRUE);
        }
    }

    /// Emits the effects of a text that is shown only `when` something holds.
    pub(super) fn show(&mut self, stack: StackId, text: TextId, when: &Term) {
        let template = &self.story.catalog.texts[text];
        let mut evaluation = Evaluation::new(stack, self.story.origins[text].span, Some(text));
        for slot in template.slots() {
            let Some(expr) = slot.expr() else { continue };
            let mut is_shown = when.clone();
            for branch in template.branches_around(slot.within) {
                is_shown = is_shown.and(self.is_branch_shown(stack, template, branch));
            }
            self.evaluate_part(&mut evaluation, expr, &is_shown);
        }
    }

    /// The condition that a text shows one branch of an `<if>`, or one alternative of a `<cycle>` or the like.
    fn is_branch_shown(&self, stack: StackId, template: &Template, branch: TextBranch) -> Term {
        match template.slots()[branch.slot].expr() {
            Some(test) => self.term(stack, &test.parts()[0]).op(Op::Equal, branch.number),
            // No fact tracks which alternative comes, so that alternatives add no states.
            None => Term::UNKNOWN_TRUTH,
        }
    }

    /// Emits the effects of a subexpression.
    fn evaluate_part(&mut self, evaluation: &mut Evaluation, expr: &Expr, when: &Term) {
        match expr {
            Expr::Value(_) | Expr::Read(_) => {}
            Expr::Not(inner) => self.evaluate_part(evaluation, inner, when),
            Expr::If(parts) => self.evaluate_if(evaluation, parts, when),
            Expr::Binary(Op::And, sides) => {
                let left = self.evaluate_to_term(evaluation, &sides[0], when);
                self.evaluate_part(evaluation, &sides[1], &when.clone().and(left));
            }
            Expr::Binary(Op::Or, sides) => {
                let left = self.evaluate_to_term(evaluation, &sides[0], when);
                self.evaluate_part(evaluation, &sides[1], &when.clone().and(left.not()));
            }
            Expr::Binary(Op::Divide | Op::Remainder, sides) => {
                self.evaluate_part(evaluation, &sides[0], when);
                let divisor = self.evaluate_to_term(evaluation, &sides[1], when);
                self.fail_if(
                    when.clone().and(divisor.op(Op::Equal, 0)),
                    evaluation.span,
                    DIVIDES_BY_ZERO,
                );
            }
            Expr::Binary(Op::Random, bounds) => self.evaluate_random(evaluation, bounds, when),
            Expr::Binary(op, sides)
                if op.can_overflow() && self.bit_widths.may_overflow(expr) && !self.is_text(expr) =>
            {
                let left = self.evaluate_to_term(evaluation, &sides[0], when);
                let right = self.evaluate_to_term(evaluation, &sides[1], when);
                let overflows = Term::Overflows(*op, Box::new([left, right]));
                self.fail_if(when.clone().and(overflows), evaluation.span, OVERFLOWS);
            }
            Expr::Binary(_, sides) => {
                self.evaluate_part(evaluation, &sides[0], when);
                self.evaluate_part(evaluation, &sides[1], when);
            }
        }
    }

    /// Emits the effects of a subexpression, and gives its value.
    fn evaluate_to_term(&mut self, evaluation: &mut Evaluation, expr: &Expr, when: &Term) -> Term {
        let earlier_throws = evaluation.throws;
        self.evaluate_part(evaluation, expr, when);
        self.term_after_throws(evaluation.stack, expr, earlier_throws)
    }

    fn evaluate_if(&mut self, evaluation: &mut Evaluation, [condition, then, otherwise]: &[Expr; 3], when: &Term) {
        let nth = evaluation.ifs;
        evaluation.ifs += 1;
        let holds = self.evaluate_to_term(evaluation, condition, when);
        for (side, is_chosen, part) in [(true, holds.clone(), then), (false, holds.not(), otherwise)] {
            let is_taken = when.clone().and(is_chosen);
            if let Some(text) = evaluation.text {
                self.emit(Effect::Note(Goal::Show { text, nth, side }, is_taken.clone()));
            }
            self.evaluate_part(evaluation, part, &is_taken);
        }
    }

    fn evaluate_random(&mut self, evaluation: &mut Evaluation, [low, high]: &[Expr; 2], when: &Term) {
        let low = self.evaluate_to_term(evaluation, low, when);
        let high = self.evaluate_to_term(evaluation, high, when);
        let is_empty = low.clone().op(Op::Greater, high.clone());
        self.fail_if(
            when.clone().and(is_empty),
            evaluation.span,
            "this `random` can have its bounds the wrong way round",
        );
        // Where the throw is skipped there must still be a value to choose, so both bounds are then 0.
        let thrown = Fact::Scratch(evaluation.throws);
        self.choose(thrown, when.clone().if_else(low, 0), when.clone().if_else(high, 0));
        evaluation.throws += 1;
    }
}
