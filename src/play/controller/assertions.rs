//! The author's own rules: `assert` and `always`. A broken one leaves a cue and stops nothing, so that a test goes on
//! through the story just as a player would.

use super::{Cue, SceneController, State};
use crate::base::diagnostic::{Code, Diagnostic, excerpt};
use crate::story::Condition;

impl SceneController<'_> {
    /// Tests the condition of an `assert`.
    pub(super) fn test_assertion(&mut self, state: &State, condition: &Condition) {
        if self.is_broken(state, condition) {
            let message = format!("`{}` does not hold here", self.as_written(condition));
            let fault = Diagnostic::new(Code::Assertion, condition.span, message);
            self.report_broken(state, condition, fault);
        }
    }

    /// Tests the rules of `always`, at a line or a prompt.
    pub(super) fn test_invariants(&mut self, state: &State) {
        let story = self.story;
        for (name, condition) in &story.invariants {
            if self.is_broken(state, condition) && state.game().is_none() {
                let message = format!(
                    "the rule `{name}` is broken: `{}` does not hold",
                    self.as_written(condition)
                );
                let fault = Diagnostic::new(Code::Assertion, condition.span, message)
                    .also(story.steps[state.now.at].span, "it is broken here");
                self.report_broken(state, condition, fault);
            }
        }
    }

    /// Whether a rule is false or cannot be evaluated. No rule is tested after a cheat.
    fn is_broken(&self, state: &State, condition: &Condition) -> bool {
        if !self.tests_assertions || state.now.world.cheated {
            return false;
        }
        self.holds(state, Some(condition)) != Ok(true)
    }

    fn as_written(&self, condition: &Condition) -> String {
        excerpt(self.story.sources.slice(condition.span).trim_matches('\''))
    }

    fn report_broken(&mut self, state: &State, condition: &Condition, fault: Diagnostic) {
        let is_same = |cue: &Cue| matches!(cue, Cue::Broken(known) if known.span == fault.span);
        if !self.cues.iter().any(is_same) {
            let hint = condition.expr.why_false(&self.env(state));
            self.cues.push(Cue::Broken(Box::new(fault.hint(hint))));
        }
    }

    /// The rules that have been broken since the cues were last taken.
    pub fn broken_assertions(&self) -> impl Iterator<Item = &Diagnostic> {
        self.cues.iter().filter_map(|cue| match cue {
            Cue::Broken(fault) => Some(&**fault),
            _ => None,
        })
    }
}
