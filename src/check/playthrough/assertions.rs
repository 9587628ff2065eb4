//! What a playthrough asserts: `see`, `expect` and its `ending`.

use super::{PlayPosition, PlaythroughFault, failure};
use crate::base::diagnostic::{Span, excerpt};
use crate::base::id::{EndingId, unified};
use crate::play::controller::{SceneController, Waiting, menu_lines};
use crate::rules::expr::Expr;
use crate::rules::games::Numbering;

/// How many of the lines shown last are quoted when a `see` fails.
const QUOTED_LINES: usize = 12;

/// A text in a form in which its spacing, and how its characters are composed, make no difference.
fn normalized(text: &str) -> String {
    let text = unified(text);
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ")
}

impl PlayPosition<'_, '_> {
    /// Checks a `see`: that a text has been shown since the last input, in any language.
    pub fn check_shown(self, text: &str, span: Span) -> Result<(), PlaythroughFault> {
        let wanted = normalized(text);
        let mut in_english = None;
        for scene in self.in_each_language() {
            let lines = self.lines_shown(&scene);
            if normalized(&lines.join(" ")).contains(&wanted) {
                return Ok(());
            }
            in_english = in_english.or(Some(lines));
        }
        let lines = in_english.unwrap_or_default();
        let latest = &lines[lines.len().saturating_sub(QUOTED_LINES)..];
        let message = format!("`{}` was not shown since the last input", excerpt(text));
        Err(failure(span, message, format!("shown last:\n{}", latest.join("\n"))))
    }

    /// What plain play would have printed since the last input, in the language of `speaker`.
    fn lines_shown(self, speaker: &SceneController) -> Vec<String> {
        let mut lines = Vec::new();
        for cue in &self.scene.cues {
            speaker.transcribe_into(&mut lines, cue, self.state);
        }
        lines.extend(speaker.situation(self.state));
        lines.extend(menu_lines(
            speaker.picks(self.state).iter().map(|(offer, _)| offer),
            Numbering::OpenRows,
        ));
        lines
    }

    /// Checks an `expect`.
    pub fn check_holds(self, condition: &Expr, span: Span) -> Result<(), PlaythroughFault> {
        let env = self.scene.env(self.state);
        if condition.value(&env).is_ok_and(|value| value.holds()) {
            return Ok(());
        }
        let hint = condition.why_false(&env);
        let written = excerpt(self.scene.story.sources.slice(span));
        Err(failure(span, format!("`{written}` does not hold"), hint))
    }

    /// Checks that the story has come to the ending that is `wanted`.
    pub fn check_ending(self, wanted: EndingId, span: Span) -> Result<(), PlaythroughFault> {
        let endings = &self.scene.story.catalog.endings;
        let wanted_name = endings.name(wanted);
        let Waiting::Ended(ending) = self.state.waiting else {
            return Err(self.mismatch(span, format!("the moves run out before the ending `{wanted_name}`")));
        };
        if ending != wanted {
            let message = format!("the story ends in `{}`, not `{wanted_name}`", endings.name(ending));
            return Err(self.failure_here(span, message, "check the moves that lead here"));
        }
        Ok(())
    }
}
