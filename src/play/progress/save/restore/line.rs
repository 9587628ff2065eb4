//! Restoring a line that was on screen, in the author's present words.

use std::sync::Arc;

use super::SaveReader;
use crate::base::id::{StepId, TextId};
use crate::base::text::Language;
use crate::play::controller::{Filled, Line, SceneController, State, Waiting};
use crate::play::progress::save::format::{SavedLine, SavedValue};
use crate::play::progress::save::outline::OutlinePart;
use crate::rules::expr::Value;
use crate::rules::world::World;

/// One of the steps that a line is joined from.
struct LinePiece<'s> {
    step: StepId,
    /// The values that were inserted into it, if its words are still the same.
    values: Option<&'s [SavedValue]>,
}

impl SaveReader<'_> {
    pub(super) fn line(&self, saved: &SavedLine, world: &World) -> Option<Arc<Line>> {
        let mut pieces = Vec::new();
        for (anchor, values) in &saved.pieces {
            if let Some(found) = self.find(anchor)
                && let OutlinePart::Step(step) = found.part
            {
                pieces.push(LinePiece {
                    step,
                    values: found.is_unchanged.then_some(values),
                });
            }
        }
        self.join(&pieces, &saved.name, world)
    }

    /// The line of a restored state. If the one above a menu or a question has been reworded, the line that now stands
    /// right before that is meant.
    pub(super) fn line_on_screen(&self, saved: &SavedLine, state: &State) -> Option<Arc<Line>> {
        let is_unchanged = |anchor: &str| self.find(anchor).is_some_and(|found| found.is_unchanged);
        let is_reworded = !saved.pieces.iter().all(|(anchor, _)| is_unchanged(anchor));
        let has_own_prompt = self.story.steps[state.now.at].kind.line_piece().is_some();
        if is_reworded
            && !has_own_prompt
            && matches!(state.waiting, Waiting::Reopening | Waiting::Answer)
            && let Some(line) = self.line_before(state.now.at, &state.now.world)
        {
            return Some(line);
        }
        self.line(saved, &state.now.world)
    }

    /// The line that stands right before a step, unless it is shown only on some condition.
    fn line_before(&self, step: StepId, world: &World) -> Option<Arc<Line>> {
        let siblings = &self.story.blocks[self.story.steps[step].block].steps;
        let &before = siblings.iter().take_while(|&&sibling| sibling != step).last()?;
        if self.story.steps[before].guard.is_some() || self.story.choice(before).is_some() {
            return None;
        }
        let piece = LinePiece {
            step: before,
            values: None,
        };
        self.join(&[piece], &[], world)
    }

    /// The line of some pieces. `name_values` were inserted into its speaker's name.
    fn join(&self, pieces: &[LinePiece], name_values: &[SavedValue], world: &World) -> Option<Arc<Line>> {
        let mut line = Line::default();
        for piece in pieces {
            let Some((speaker, text)) = self.story.steps[piece.step].kind.line_piece() else {
                continue;
            };
            if let Some(who) = speaker
                && line.speaker.is_none()
            {
                let name = self.story.catalog.characters[who].name;
                let is_unchanged = piece.values.is_some();
                let name = self.fill(name, is_unchanged.then_some(name_values), world);
                line.speaker = Some((who, name));
            }
            line.pieces.push((piece.step, self.fill(text, piece.values, world)));
        }
        if line.pieces.is_empty() {
            None
        } else {
            Some(Arc::new(line))
        }
    }

    /// A text with its saved values if they still fit it, and otherwise with those of the world.
    fn fill(&self, text: TextId, saved: Option<&[SavedValue]>, world: &World) -> Filled {
        let wanted = self.story.catalog.texts[text].slots().len();
        let values = match saved {
            Some(saved) if saved.len() == wanted => saved.iter().map(Value::from).collect(),
            _ => SceneController::new(self.story, Language::default())
                .presenter(world)
                .capture(text),
        };
        Filled { text, values }
    }
}
