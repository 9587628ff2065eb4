//! Showing the author's text: its values, its alternatives, and lines that are joined.

use std::sync::Arc;

use super::{Cue, Filled, Line, SceneController, State, Stop, Waiting};
use crate::base::id::{CharacterId, TextId};
use crate::base::text::MAX_TEXT;
use crate::rules::expr::EvalError;

/// Whether a text's alternatives go on to their next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Showing {
    /// The story has come to the text, so they do.
    Anew,
    /// The text is only brought back, after an interruption or from a save, so they stay.
    Again,
}

impl SceneController<'_> {
    /// Text with its present values, and the alternatives that it gave last.
    pub fn fill(&self, state: &State, text: TextId) -> Result<Filled, Stop> {
        let template = &self.story.catalog.texts[text];
        if template.slots().is_empty() {
            let values = Box::default();
            return Ok(Filled { text, values });
        }
        match state.now.world.alternatives.capture(text, template, &self.env(state)) {
            Ok(values) => Ok(Filled { text, values }),
            Err(trouble) => Err(trouble.at(self.story.origins[text].span).into()),
        }
    }

    /// Fills a text that the player is being shown, which first moves its alternatives on.
    pub(super) fn show(&mut self, state: &mut State, text: TextId, showing: Showing) -> Result<Filled, Stop> {
        self.advance_alternatives(state, text, showing);
        let filled = self.fill(state, text)?;
        self.trace_text(state, &filled);
        Ok(filled)
    }

    fn advance_alternatives(&self, state: &mut State, text: TextId, showing: Showing) {
        let template = &self.story.catalog.texts[text];
        if template.alternatives().next().is_none() {
            return;
        }
        // These change while the rest of the state is being read.
        let mut picks = std::mem::take(&mut state.now.world.alternatives);
        let mut dice = state.now.dice.clone();
        // A fault is met again when the text is filled.
        let _ = template.capture(&self.env(state), |slot, alternatives| {
            if showing == Showing::Again
                && let Some(latest) = picks.latest((text, slot))
            {
                return latest;
            }
            picks.advance((text, slot), alternatives, &mut dice)
        });
        state.now.world.alternatives = picks;
        state.now.dice = dice;
    }

    /// Adds a text to the unfinished line, and shows that unless the text asks to be joined to the next.
    pub(super) fn say(&mut self, state: &mut State, speaker: Option<CharacterId>, text: TextId) -> Result<(), Stop> {
        self.add_to_line(state, speaker, text)?;
        if !self.story.catalog.texts[text].joins() && self.finish_line(state) {
            state.waiting = Waiting::Line;
        } else {
            state.now.at = self.story.steps[state.now.at].next;
        }
        Ok(())
    }

    /// Adds the current step's text to the unfinished line.
    pub(super) fn add_to_line(
        &mut self,
        state: &mut State,
        speaker: Option<CharacterId>,
        text: TextId,
    ) -> Result<(), Stop> {
        let at = state.now.at;
        let catalog = &self.story.catalog;
        let mut line: Line = state.unfinished.take().map(Arc::unwrap_or_clone).unwrap_or_default();
        if let Some(who) = speaker
            && line.speaker.is_none()
        {
            let name = self.fill(state, catalog.characters[who].name)?;
            line.speaker = Some((who, name));
        }
        if line.pieces.is_empty() {
            // Nearly every line has one piece, and a first push would make room for four.
            line.pieces.reserve_exact(1);
        }
        line.pieces.push((at, self.show(state, text, Showing::Anew)?));
        if self.has_grown_too_long(&line, state) {
            return Err(EvalError::TextTooLong.at(self.story.steps[at].span).into());
        }
        state.unfinished = Some(Arc::new(line));
        Ok(())
    }

    /// Whether joins have made a line too long. Measuring only at every doubling keeps a long chain of them cheap.
    fn has_grown_too_long(&self, line: &Line, state: &State) -> bool {
        let pieces = line.pieces.len();
        pieces > 1 && pieces.is_power_of_two() && line.text(self.presenter(&state.now.world)).text().len() > MAX_TEXT
    }

    /// Shows the text that is waiting to be joined, and tells whether there is now a line to wait at.
    pub(super) fn finish_line(&mut self, state: &mut State) -> bool {
        let Some(mut line) = state.unfinished.take() else {
            return false;
        };
        if self.is_left_empty(&line, state) {
            return false;
        }
        self.note_meters(state);
        let is_aside = state.is_in_aside();
        if is_aside {
            Arc::make_mut(&mut line).is_aside = true;
        } else {
            state.line = Some(line.clone());
        }
        self.cues.push(Cue::Line(line));
        !is_aside
    }

    /// Whether an `<if>` or alternatives have left nothing of a line.
    fn is_left_empty(&self, line: &Line, state: &State) -> bool {
        let catalog = &self.story.catalog;
        let forks = |text: TextId| match catalog.translated(text, self.language) {
            Some((translation, _)) => translation.forks(),
            None => catalog.texts[text].forks(),
        };
        line.pieces.iter().any(|(_, piece)| forks(piece.text))
            && line.text(self.presenter(&state.now.world)).text().trim().is_empty()
    }
}
