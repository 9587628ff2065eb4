//! Saving a playthrough: by hand, by itself, at chapters, and after an error.

use super::{ChapterStart, EarlierState, Mode, Session};
use crate::base::diagnostic::Diagnostic;
use crate::play::controller::{State, Waiting};
use crate::play::progress::save::{Played, Save};
use crate::play::progress::{Problem, SaveSlot, chapters, rescue};

/// How many entries of the backlog the start of a chapter keeps. There may be a hundred of those saves.
const CHAPTER_BACKLOG: usize = 20;

impl Session {
    /// The save of a state, when there had been so many entries in the backlog.
    pub(super) fn save_of(&self, state: &State, entries: usize, played: Played) -> Save {
        let mut save = Save::of(&self.controller(), state, played, self.files.store().clock());
        save.backlog = self.backlog.to_save(entries, self.presenter());
        save
    }

    /// The save of the present state. That of an ending is the step before it.
    pub fn to_save(&self) -> Save {
        match self.history.back() {
            Some(before) if matches!(self.state.waiting, Waiting::Ended(_)) => {
                self.save_of(&before.state, before.backlog, self.played)
            }
            _ => self.save_of(&self.state, self.settled_entries, self.played),
        }
    }

    /// Saves to a slot. A name that the player has given the slot stays.
    pub fn save(&mut self, slot: SaveSlot) -> Result<(), Problem> {
        self.save_as(slot, "")
    }

    /// Saves to a slot under a name of the player's, or if that is empty, under the slot's present one.
    pub fn save_as(&mut self, slot: SaveSlot, name: &str) -> Result<(), Problem> {
        let mut save = self.to_save().named(name);
        if save.summary.name.is_empty() && slot != SaveSlot::Auto {
            save.summary.name = self.files.read(slot).map(|old| old.summary.name).unwrap_or_default();
        }
        self.mark_visited(self.world());
        let written = self.files.write(slot, &mut save, self.follows);
        self.files.keep_profile();
        self.played.game = Some(save.summary.game());
        // A save that was refused is still held in memory, and tried again.
        if slot == SaveSlot::Auto {
            self.unsaved = false;
            self.follows = Some(save.summary.stamp());
        }
        written
    }

    /// Writes all that there is to write, since the program may be about to end.
    pub fn autosave(&mut self) {
        self.files.release_profile();
        self.write_autosave();
    }

    /// Writes the autosave if the player has done anything since the last, and the profile unless it is being held.
    pub fn write_autosave(&mut self) {
        self.autosave_due = false;
        let is_ended = matches!(self.state.waiting, Waiting::Ended(_));
        if self.mode != Mode::Story || !self.unsaved || is_ended {
            self.files.retry();
        } else if let Err(problem) = self.save(SaveSlot::Auto) {
            self.files.report(problem);
        }
        for chapter in std::mem::take(&mut self.chapter_starts) {
            if let Err(problem) = self.save_chapter(&chapter) {
                self.files.report(problem);
            }
        }
    }

    fn save_chapter(&self, chapter: &ChapterStart) -> Result<(), Problem> {
        let saved_chapters = self.files.chapter_slots();
        if saved_chapters.len() >= chapters::MAX_CHAPTERS && !saved_chapters.contains(&chapter.slot) {
            return Ok(());
        }
        let played = Played {
            game: self.played.game,
            ..chapter.played
        };
        let mut save = self.save_of(&chapter.start.state, chapter.start.backlog, played);
        save.backlog.drain(..save.backlog.len().saturating_sub(CHAPTER_BACKLOG));
        self.files.write(chapter.slot, &mut save, None)
    }

    /// Autosaves if a choice or checkpoint has come. Called after painting, so that the disk never delays a frame.
    pub fn autosave_if_due(&mut self) {
        if self.autosave_due {
            self.autosave();
        }
    }

    /// After a run-time error, saves a point from before the choice that led to it, and tells whether there is one.
    pub fn save_before_error(&mut self, error: &Diagnostic) -> bool {
        if self.mode != Mode::Story || self.revision == 0 {
            return false;
        }
        self.autosave();
        // Loading a doomed autosave leads to the same error again, and the point that was saved then is still the best.
        let saved = self.state_before_error();
        let oldest = self.decisions.front().map_or(&self.state, |decision| &decision.state);
        let without_backlog = |state| EarlierState { state, backlog: 0 };
        let remembered = rescue::remembered_by(&self.story, oldest);
        let mut points: Vec<EarlierState> = remembered.into_iter().map(without_backlog).collect();
        let mut saved_position = None;
        if let Some(state) = saved {
            saved_position = Some(points.len());
            points.push(without_backlog(state));
        }
        points.extend(self.decisions.iter().cloned());

        let states: Vec<&State> = points.iter().map(|point| &point.state).collect();
        let position = rescue::latest_way_out(&self.story, &states, &self.state, error)
            .or(saved_position)
            .unwrap_or(0);
        if Some(position) == saved_position {
            return true;
        }
        let Some(point) = points.get(position) else {
            return false;
        };
        let mut save = self.save_of(&point.state, point.backlog, self.played);
        if let Err(problem) = self.files.write(SaveSlot::BeforeError, &mut save, None) {
            self.files.report(problem);
            return false;
        }
        true
    }

    /// The state that was saved before an earlier error in this game, if there was one.
    fn state_before_error(&self) -> Option<State> {
        let save = self.files.read(SaveSlot::BeforeError).ok()?;
        if Some(save.summary.game()) != self.played.game {
            return None;
        }
        let (state, _) = save.resume(&mut self.controller(), &self.world().reached).ok()?;
        Some(state)
    }
}
