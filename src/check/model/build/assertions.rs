//! The author's own rules: `assert` and `always`.

use super::{Continuation, ModelBuilder};
use crate::check::model::stack::StackId;
use crate::check::model::{EdgeKind, Effect, Goal, PointId, Term};
use crate::rules::expr::Read;
use crate::story::Condition;

impl ModelBuilder<'_> {
    /// Emits that a rule is broken if its condition fails, `when` it is tested at all.
    pub(super) fn test_assertion(&mut self, stack: StackId, condition: &Condition, when: &Term) {
        let mut fails = self.term(stack, &condition.expr).not();
        if condition.expr.divides() {
            fails = fails.or(Term::UNKNOWN_TRUTH);
        }
        let is_broken = when.clone().and(Term::from(Read::Cheated).not()).and(fails);
        let note = Effect::Note(Goal::Break(condition.span), is_broken);
        // Of a run of lines with nothing changed between them, the first stands for all.
        let mut since_last_change = self
            .effects
            .iter()
            .rev()
            .take_while(|effect| effect.written().is_none());
        if !since_last_change.any(|effect| *effect == note) {
            self.emit(note);
        }
    }

    /// Tests the rules of `always`, unless a game is running.
    pub(super) fn test_invariants(&mut self, stack: StackId, when: &Term) {
        if self.stacks.game(stack).is_some() {
            return;
        }
        for (_, condition) in &self.story.invariants {
            self.test_assertion(stack, condition, when);
        }
    }

    /// An edge from a prompt to itself that tests the rules of `always`, however play has come there.
    pub(super) fn add_invariant_edge(&mut self, point: PointId) {
        let location = self.model.points[point].location;
        if self.story.invariants.is_empty() || self.stacks.game(location.stack).is_some() {
            return;
        }
        self.add_edge(point, EdgeKind::Uncertain, Term::TRUE, |builder| {
            builder.test_invariants(location.stack, &Term::TRUE);
            Continuation::Point(location)
        });
    }
}
