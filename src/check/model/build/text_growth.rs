//! Texts that are joined to themselves, and so can grow past the limit on length.
//!
//! A length is counted in *pieces*, each as long as the story's longest text, so that the numbers stay small enough for
//! a proof to follow. A variable that can grow has a fact for its pieces. Any other has a fixed upper bound.

use foldhash::HashMap;

use super::ModelBuilder;
use crate::base::diagnostic::Span;
use crate::base::id::VarId;
use crate::base::text::MAX_TEXT;
use crate::check::model::{Fact, Interval, Term};
use crate::rules::expr::{Assignment, Expr, Op, Read, Type};
use crate::story::{Aspect, Story};

const TEXT_OVERFLOWS: &str = "a text can grow past its limit here";

/// The most pieces that each text variable can have, where that is more than one.
pub(super) struct TextLengths {
    most_pieces: HashMap<VarId, i64>,
    /// How many pieces surely fit in a text.
    room: i64,
}

impl TextLengths {
    pub fn of(story: &Story, piece_length: usize) -> Self {
        let mut lengths = Self {
            most_pieces: HashMap::default(),
            room: (MAX_TEXT / piece_length) as i64,
        };
        let mut assignments = Vec::new();
        for (_, step) in story.steps.iter() {
            step.account(|aspect| {
                if let Aspect::Assigns(assignment, _) = aspect
                    && let Some(Read::Var(variable)) = assignment.target.read()
                    && story.vars[variable].value.kind() == Type::Text
                {
                    assignments.push((variable, assignment));
                }
            });
        }
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for &(variable, assignment) in &assignments {
                let pieces = pieces_after(assignment, &|read| lengths.most(read).into());
                let most = pieces.constant().unwrap_or(i64::MAX).min(lengths.room + 1);
                if most > lengths.most(variable) {
                    lengths.most_pieces.insert(variable, most);
                    has_grown = true;
                }
            }
        }
        lengths
    }

    fn most(&self, variable: VarId) -> i64 {
        self.most_pieces.get(&variable).copied().unwrap_or(1)
    }

    fn can_grow(&self, variable: VarId) -> bool {
        self.most(variable) > self.room
    }
}

/// The most pieces that an assignment leaves in its target, given those of each variable.
fn pieces_after(assignment: &Assignment, of_variable: &impl Fn(VarId) -> Term) -> Term {
    let pieces = pieces_of(&assignment.value, of_variable);
    match (assignment.op, assignment.target.read()) {
        (Some(_), Some(Read::Var(variable))) => of_variable(variable).plus(pieces),
        _ => pieces,
    }
}

fn pieces_of(expr: &Expr, of_variable: &impl Fn(VarId) -> Term) -> Term {
    match expr {
        &Expr::Read(Read::Var(variable)) => of_variable(variable),
        Expr::Binary(Op::Add, sides) => pieces_of(&sides[0], of_variable).plus(pieces_of(&sides[1], of_variable)),
        Expr::If(parts) => pieces_of(&parts[1], of_variable).max(pieces_of(&parts[2], of_variable)),
        _ => 1.into(),
    }
}

impl ModelBuilder<'_> {
    /// Whether a variable has a fact for its pieces. An event's inputs have none, since calls put them aside.
    fn counts_pieces(&self, variable: VarId) -> bool {
        self.text_lengths.can_grow(variable) && self.story.vars[variable].input_of.is_none()
    }

    /// Emits that an assignment of a text may pass the limit, and what it does to its target's length.
    pub(super) fn grow_text(&mut self, assignment: &Assignment, span: Span) {
        let pieces = pieces_after(assignment, &|variable| {
            if self.counts_pieces(variable) {
                Fact::Pieces(variable).into()
            } else {
                self.text_lengths.most(variable).into()
            }
        });
        let is_joined = assignment.op.is_some() || !assignment.value.parts().is_empty();
        if is_joined {
            let may_be_too_long = pieces.clone().op(Op::Greater, self.text_lengths.room);
            self.fail_if(may_be_too_long.and(Term::UNKNOWN_TRUTH), span, TEXT_OVERFLOWS);
        }
        if let Some(Read::Var(variable)) = assignment.target.read()
            && self.counts_pieces(variable)
        {
            // Short texts that are joined may fill fewer pieces than they came in.
            let fewer = Term::Within(Interval::new(1, i64::MAX));
            self.assign(Fact::Pieces(variable), pieces.min(fewer));
        }
    }

    /// Emits that a variable has been given a typed answer, which is one piece at most.
    pub(super) fn reset_text_length(&mut self, variable: VarId) {
        if self.counts_pieces(variable) {
            self.assign(Fact::Pieces(variable), 1);
        }
    }
}
