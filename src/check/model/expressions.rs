//! Expressions, statements and texts as terms, with the faults that working them out can run into.

use foldhash::HashMap;

use super::build::Builder;
use super::{Effect, Fact, GOLD, Goal, Range, Stack, Term};
use crate::base::diagnostic::{Code, Span};
use crate::base::id::TextId;
use crate::rules::expr::{Assignment, Expr, Op, Read, Target, Type, Value};
use crate::rules::template::Branch;
use crate::story::{Aspect, Condition, Story};

/// The bits that a number gains by being added to again and again: a million times.
const REPEATS: u32 = 20;
/// The bits of an answer, a score, a count or a stat: nine digits.
const USUAL: u32 = 30;

/// How many bits each number can come to have. Only where they can pass 63 is overflow looked for, since any counter
/// would overflow if the player went on for ever.
pub(super) struct Sizes(HashMap<Read, u32>);

impl Sizes {
    pub fn of(story: &Story) -> Self {
        let mut sizes = Self(HashMap::default());
        for (variable, start) in story.vars.iter() {
            sizes.0.insert(Read::Var(variable), bits(&start.value));
        }
        sizes
            .0
            .insert(Read::Gold, bits(&Value::Number(story.opening.gold)).max(USUAL));
        let mut statements = Vec::new();
        for (_, step) in story.steps.iter() {
            if let crate::story::StepKind::Ask { variable, .. } = step.kind {
                sizes.raise(Read::Var(variable), USUAL);
            }
            step.account(|aspect| {
                if let Aspect::Assigns(assignment, _) = aspect {
                    statements.extend(assignment.target.read().map(|read| (read, assignment)));
                }
            });
        }
        while statements
            .iter()
            .filter(|(read, assignment)| sizes.raise(*read, sizes.after(*read, assignment)))
            .count()
            > 0
        {}
        sizes
    }

    fn raise(&mut self, read: Read, bits: u32) -> bool {
        let known = self.0.entry(read).or_default();
        std::mem::replace(known, bits.min(64).max(*known)) != *known
    }

    fn after(&self, read: Read, assignment: &Assignment) -> u32 {
        match (assignment.op, &assignment.value) {
            (Some(Op::Multiply), by) => self.bits(&Expr::Read(read)) + self.bits(by),
            (Some(_), by) => self.bits(by) + REPEATS,
            (None, Expr::Binary(Op::Add | Op::Subtract, sides)) if sides.contains(&Expr::Read(read)) => {
                self.bits(&sides[usize::from(sides[0] == Expr::Read(read))]) + REPEATS
            }
            (None, value) => self.bits(value),
        }
    }

    fn bits(&self, expr: &Expr) -> u32 {
        match expr {
            Expr::Value(value) => bits(value),
            Expr::Read(read) => self.0.get(read).copied().unwrap_or(USUAL),
            Expr::Not(_) => 1,
            Expr::If(parts) => self.bits(&parts[1]).max(self.bits(&parts[2])),
            Expr::Binary(op, sides) => Self::result(*op, self.bits(&sides[0]), self.bits(&sides[1])),
        }
    }

    fn result(op: Op, left: u32, right: u32) -> u32 {
        match op {
            Op::Add | Op::Subtract => left.max(right) + 1,
            Op::Multiply => left + right,
            Op::Divide => left,
            Op::Remainder => left.min(right),
            Op::Min | Op::Max | Op::Random => left.max(right),
            _ => 1,
        }
    }
}

fn bits(value: &Value) -> u32 {
    64 - value.number().unsigned_abs().leading_zeros()
}

/// Where an expression is being worked out.
#[derive(Clone, Copy)]
struct Site {
    stack: Stack,
    span: Span,
    /// The text that it is part of.
    text: Option<TextId>,
}

/// How many of each have come so far, in the order in which [`Expr::walk`] meets them.
#[derive(Default)]
struct Counts {
    ifs: usize,
    throws: usize,
}

impl Builder<'_> {
    fn is_text(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Value(value) => value.kind() == Type::Text,
            Expr::Read(read) => self.story.opening.read(&self.story.catalog, *read).kind() == Type::Text,
            Expr::Binary(op, sides) => *op == Op::Add && self.is_text(&sides[0]),
            Expr::If(parts) => self.is_text(&parts[1]),
            Expr::Not(_) => false,
        }
    }

    /// An expression that throws no dice.
    pub fn term(&self, stack: Stack, expr: &Expr) -> Term {
        self.term_after(stack, expr, &mut 0)
    }

    /// The `throws` so far have each left their value in a scratch fact.
    fn term_after(&self, stack: Stack, expr: &Expr, throws: &mut usize) -> Term {
        match expr {
            Expr::Value(value) => self.model.texts.number(value).into(),
            Expr::Read(Read::Stat(who, stat)) => self.stat_with_equipment(*who, *stat),
            Expr::Read(Read::BareStat(who, stat)) => Read::Stat(*who, *stat).into(),
            Expr::Read(Read::Gold) => self.purse(stack),
            &Expr::Read(Read::Game(fact)) if self.game(stack).is_none() => {
                Fact::Last(self.story.game_before(self.at).unwrap_or_default(), fact).into()
            }
            Expr::Read(read) => (*read).into(),
            Expr::Not(inner) => self.term_after(stack, inner, throws).not(),
            Expr::If(parts) => {
                let [test, then, otherwise] = parts.each_ref().map(|part| self.term_after(stack, part, throws));
                test.pick(then, otherwise)
            }
            Expr::Binary(op, sides) => {
                let [left, right] = sides.each_ref().map(|side| self.term_after(stack, side, throws));
                match op {
                    Op::Random => Fact::Scratch(std::mem::replace(throws, *throws + 1)).into(),
                    Op::Add if self.is_text(expr) => Term::Within(Range::COUNT),
                    _ => left.op(*op, right),
                }
            }
        }
    }

    /// A condition, if there is one.
    pub fn condition(&self, stack: Stack, condition: Option<&Condition>) -> Term {
        condition.map_or(true.into(), |condition| self.term(stack, &condition.expr))
    }

    /// Adds the faults that a condition can run into.
    pub fn work_out(&mut self, stack: Stack, condition: Option<&Condition>) {
        if let Some(condition) = condition {
            self.check(stack, &condition.expr, condition.span, &true.into());
        }
    }

    /// The same for an expression that is worked out only `when` something holds.
    pub fn check(&mut self, stack: Stack, expr: &Expr, span: Span, when: &Term) {
        self.evaluate(
            Site {
                stack,
                span,
                text: None,
            },
            expr,
            when,
            &mut Counts::default(),
        );
    }

    /// Shows a text `when` something holds.
    pub fn show(&mut self, stack: Stack, text: TextId, when: &Term) {
        let (story, mut counts) = (self.story, Counts::default());
        let (template, site) = (
            &story.catalog.texts[text],
            Site {
                stack,
                span: story.origins[text].span,
                text: Some(text),
            },
        );
        for (expr, within) in template
            .slots()
            .iter()
            .filter_map(|slot| Some((slot.expr()?, slot.within)))
        {
            // Which alternative comes is no fact, so that they add no states.
            let is_taken = |Branch { slot, number }| match template.slots()[slot].expr() {
                Some(test) => self.term(stack, &test.parts()[0]).op(Op::Equal, number),
                None => Term::PERHAPS,
            };
            let when = template
                .branches_around(within)
                .map(is_taken)
                .fold(when.clone(), Term::and);
            self.evaluate(site, expr, &when, &mut counts);
        }
    }

    /// Adds all that happens as an expression is worked out, in the interpreter's order.
    fn evaluate(&mut self, site: Site, expr: &Expr, when: &Term, counts: &mut Counts) {
        let term = |builder: &Self, part, mut throws| builder.term_after(site.stack, part, &mut throws);
        let before = counts.throws;
        match expr {
            Expr::Value(_) | Expr::Read(_) => {}
            Expr::Not(inner) => self.evaluate(site, inner, when, counts),
            Expr::If(parts) => {
                let nth = counts.ifs;
                counts.ifs += 1;
                self.evaluate(site, &parts[0], when, counts);
                let test = term(self, &parts[0], before);
                for (side, test, part) in [(true, test.clone(), &parts[1]), (false, test.not(), &parts[2])] {
                    let when = when.clone().and(test);
                    if let Some(text) = site.text {
                        self.add(Effect::Note(Goal::Show { text, nth, side }, when.clone()));
                    }
                    self.evaluate(site, part, &when, counts);
                }
            }
            Expr::Binary(op @ (Op::And | Op::Or), sides) => {
                self.evaluate(site, &sides[0], when, counts);
                let left = term(self, &sides[0], before);
                let goes_on = if *op == Op::And { left } else { left.not() };
                self.evaluate(site, &sides[1], &when.clone().and(goes_on), counts);
            }
            Expr::Binary(op, sides) => {
                self.evaluate(site, &sides[0], when, counts);
                let between = counts.throws;
                self.evaluate(site, &sides[1], when, counts);
                let operands = |builder: &Self| [term(builder, &sides[0], before), term(builder, &sides[1], between)];
                let fails = match op {
                    Op::Divide | Op::Remainder => term(self, &sides[1], between).op(Op::Equal, 0),
                    Op::Random => {
                        let [low, high] = operands(self);
                        low.op(Op::Greater, high)
                    }
                    _ if self.sizes.bits(expr) > 63 && op.can_overflow() && !self.is_text(expr) => {
                        Term::Overflows(*op, Box::new(operands(self)))
                    }
                    _ => false.into(),
                };
                self.fail_if(when.clone().and(fails), Code::Runtime, site.span);
                if *op == Op::Random {
                    // On a side that is not taken, there is still a value to choose.
                    let bounds = operands(self).map(|bound| when.clone().pick(bound, 0));
                    self.add(Effect::Choose(Fact::Scratch(counts.throws), Box::new(bounds)));
                    counts.throws += 1;
                }
            }
        }
    }

    /// Carries out the statements of a `set`.
    pub fn set(&mut self, stack: Stack, statements: &[(Assignment, Span)]) {
        for (assignment, span) in statements {
            let Assignment {
                target,
                op,
                value: expr,
            } = assignment;
            self.check(stack, expr, *span, &true.into());
            let value = self.term(stack, expr);
            let updated = |old: Term| op.map_or(value.clone(), |op| old.op(op, value.clone()));
            let Some(read) = target.read() else {
                if let Target::Stat(who, stat) = *target {
                    let unless_fallen = |old: Term| {
                        if assignment.spares_the_fallen() {
                            old.clone().op(Op::Greater, 0).pick(updated(old), 0)
                        } else {
                            updated(old)
                        }
                    };
                    self.set_stat(stack, who, stat, unless_fallen);
                }
                continue;
            };
            if self.is_text(expr) {
                // Only a text that is joined to itself can pass the limit soon.
                let mut copies = usize::from(op.is_some());
                expr.walk(&mut |part| copies += usize::from(*part == Expr::Read(read)));
                let joins = op.is_some() || matches!(expr, Expr::Binary(..));
                self.fail_if(Term::PERHAPS.and(joins && copies > 1), Code::Runtime, *span);
                self.assign(
                    Fact::Story(read),
                    if op.is_some() {
                        Term::Within(Range::COUNT)
                    } else {
                        value
                    },
                );
                continue;
            }
            if let Some(op) =
                op.filter(|&op| Sizes::result(op, self.sizes.bits(&Expr::Read(read)), self.sizes.bits(expr)) > 63)
            {
                self.fail_if(
                    Term::Overflows(op, Box::new([read.into(), value.clone()])),
                    Code::Runtime,
                    *span,
                );
            }
            if let Read::Game(fact) = read {
                self.command(
                    stack,
                    crate::rules::games::GameCommand::Set(fact, 0),
                    updated(read.into()),
                );
            } else if read == Read::Gold {
                let is_gain = *op == Some(Op::Add) && value.constant().is_some_and(|gain| gain >= 0);
                let gold = if is_gain {
                    updated(GOLD.into())
                } else {
                    self.with_stake(stack, updated(self.purse(stack)).op(Op::Max, 0))
                };
                self.assign(GOLD, gold);
            } else {
                self.assign(Fact::Story(read), updated(read.into()));
            }
        }
    }
}
