//! Showing the author's text: its values, its alternatives, and lines that are joined.

use std::sync::Arc;

use super::run::trouble;
use super::{Cue, Filled, Line, SceneController, State, Stop, Waiting};
use crate::base::id::{ArtId, CharacterId, TextId};
use crate::base::text::MAX_TEXT;
use crate::rules::expr::Trouble;

/// Whether a text's alternatives go on to their next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Showing {
    /// The story has come to it.
    Anew,
    /// It is only brought back, after an interruption or from a save.
    Again,
}

impl SceneController<'_> {
    /// Text with its present values, and the alternatives that it gave last.
    pub fn fill(&self, state: &State, text: TextId) -> Result<Filled, Stop> {
        let template = &self.story.catalog.texts[text];
        if template.slots().is_empty() {
            return Ok(Filled {
                text,
                values: Box::default(),
            });
        }
        let values = state.now.world.turns.capture(text, template, &self.env(state));
        Ok(Filled {
            text,
            values: values.map_err(|fault| trouble(&fault, self.story.origins[text].span))?,
        })
    }

    /// The same for a text that is being shown.
    pub(super) fn show(&mut self, state: &mut State, text: TextId, showing: Showing) -> Result<Filled, Stop> {
        let template = &self.story.catalog.texts[text];
        if template.alternatives().next().is_some() {
            let (mut turns, mut dice) = (std::mem::take(&mut state.now.world.turns), state.now.dice.clone());
            // A fault is met again below.
            _ = template.capture(&self.env(state), |slot, alternatives| {
                let kept = turns.latest((text, slot)).filter(|_| showing == Showing::Again);
                kept.unwrap_or_else(|| turns.advance((text, slot), alternatives, &mut dice))
            });
            (state.now.world.turns, state.now.dice) = (turns, dice);
        }
        let filled = self.fill(state, text)?;
        if let Some(mut trace) = self.trace.take() {
            let mut sides = Vec::new();
            for (expr, within) in template
                .slots()
                .iter()
                .filter_map(|slot| Some((slot.expr()?, slot.within)))
            {
                expr.sides_taken(&self.env(state), template.reaches(within, &filled.values), &mut sides);
            }
            trace.sides.extend(
                sides
                    .into_iter()
                    .enumerate()
                    .filter_map(|(nth, side)| Some((text, nth, side?))),
            );
            self.trace = Some(trace);
        }
        Ok(filled)
    }

    pub(super) fn say(
        &mut self,
        state: &mut State,
        speaker: Option<CharacterId>,
        face: Option<ArtId>,
        text: TextId,
    ) -> Result<(), Stop> {
        let (at, catalog) = (state.now.at, &self.story.catalog);
        let mut line: Line = state.unfinished.take().map(Arc::unwrap_or_clone).unwrap_or_default();
        if let Some(who) = speaker.filter(|_| line.speaker.is_none()) {
            (line.speaker, line.face) = (Some((who, self.fill(state, catalog.characters[who].name)?)), face);
        }
        // Nearly every line has one piece, and a first push would make room for four.
        line.pieces.reserve_exact(usize::from(line.pieces.is_empty()));
        line.pieces.push((at, self.show(state, text, Showing::Anew)?));
        // Measuring at every doubling keeps a long chain of joins cheap.
        if line.pieces.len() > 1
            && line.pieces.len().is_power_of_two()
            && line.text(self.presenter(&state.now.world)).text().len() > MAX_TEXT
        {
            return Err(trouble(&Trouble::TextTooLong, self.story.steps[at].span));
        }
        state.unfinished = Some(Arc::new(line));
        if !catalog.texts[text].joins() && self.finish_line(state) {
            state.waiting = Waiting::Line;
        } else {
            state.now.at = self.story.steps[at].next;
        }
        Ok(())
    }

    /// Shows the text that is waiting to be joined, and tells whether there is now a line to wait at.
    pub(super) fn finish_line(&mut self, state: &mut State) -> bool {
        let Some(mut line) = state.unfinished.take().filter(|line| !self.is_left_empty(line, state)) else {
            return false;
        };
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
        let forks = |&(_, Filled { text, .. }): &(_, Filled)| {
            catalog
                .translated(text, self.language)
                .map_or(&catalog.texts[text], |(shown, _)| shown)
                .forks()
        };
        line.pieces.iter().any(forks) && line.text(self.presenter(&state.now.world)).text().trim().is_empty()
    }
}
