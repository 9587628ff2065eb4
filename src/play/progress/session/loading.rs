//! Going on from a save.

use std::sync::Arc;
use std::time::Duration;

use super::Session;
use crate::play::controller::{Cue, SceneController};
use crate::play::progress::backlog::Backlog;
use crate::play::progress::save::{Caveat, Played, Save};
use crate::play::progress::{Problem, SaveSlot, SlotName, StoreFlaw};
use crate::story::Story;

impl Session {
    /// Goes on from a save, and gives what the player should know about how it fitted the story.
    pub fn load(&mut self, name: SlotName) -> Result<Vec<Caveat>, Problem> {
        let save = self.files.read(name)?;
        let (mut loaded, caveats) = self
            .resumed(&save, self.story.clone())
            .map_err(|flaw| self.files.problem(name, flaw))?;
        // Going back to this play's own autosave is meant to drop what has come since. Any other play is kept.
        if name.slot != SaveSlot::Auto || self.follows != Some(save.summary.stamp()) {
            self.write_autosave();
        }
        if name.slot.holds_autosave() {
            self.files.note_as_loaded(save.summary.stamp());
            loaded.follows = Some(save.summary.stamp());
        }
        // Leaving now must leave this game as the one to continue.
        loaded.unsaved = self.files.stamp_of(SaveSlot::Auto) != Some(save.summary.stamp());
        *self = loaded;
        Ok(caveats)
    }

    /// Goes on from a save that is in no slot, such as that of a sitting in the arcade.
    pub fn resume(&mut self, save: &Save) -> Result<(), StoreFlaw> {
        let (resumed, _) = self.resumed(save, self.story.clone())?;
        *self = Self {
            mode: self.mode,
            ..resumed
        };
        Ok(())
    }

    /// Goes on in an edited story, as if saved under the old and loaded under the new. `None` if it cannot.
    pub fn carry_over(&mut self, edited: Arc<Story>) -> Option<Vec<Caveat>> {
        let save = self
            .save_of(&self.state, self.settled_entries, self.played)
            .renamed(&edited.header.id);
        let (carried, caveats) = self.resumed(&save, edited).ok()?;
        let played = Played {
            game: self.played.game,
            ..carried.played
        };
        *self = Self {
            unsaved: self.unsaved,
            follows: self.follows,
            played,
            ..carried
        };
        Some(caveats)
    }

    fn resumed(&self, save: &Save, story: Arc<Story>) -> Result<(Self, Vec<Caveat>), StoreFlaw> {
        let mut controller = SceneController::new(&story, self.language.get());
        let (state, caveats) = save.resume(&mut controller, &self.files.reached(&story))?;
        let fresh = Self::new(story.clone(), self.files.clone(), self.language.get(), 0);
        let played = Played {
            time: Duration::from_secs(save.summary.seconds),
            steps: save.summary.steps,
            is_finished: false,
            game: Some(save.summary.game()),
        };
        // If resuming has shown a line, the backlog gets that from its cue.
        let has_new_line = controller.cues.iter().any(|cue| matches!(cue, Cue::Line(_)));
        let mut backlog = Backlog::restored(&save.backlog);
        if !has_new_line && let Some(line) = state.line.clone() {
            backlog.restore_line(line, state.game().is_some(), controller.presenter(&state.now.world));
        }
        if let Some(background) = state.now.stage.background {
            self.files.mark_seen(&story, background);
        }
        let mut session = Self {
            state,
            backlog,
            played,
            revision: self.revision + 1,
            ..fresh
        };
        for cue in &controller.cues {
            session.take_note_of(cue);
        }
        session.cues = controller.cues;
        session.played = played;
        session.settled_entries = session.backlog.count();
        Ok((session, caveats))
    }
}
