//! Starting, loading and leaving games.

use std::rc::Rc;
use std::sync::Arc;

use super::Context;
use crate::base::id::EventId;
use crate::play::progress::save::{Caveat, Save};
use crate::play::progress::{ArcadeGame, Mode, PlayerFiles, Problem, Session, SlotName};
use crate::story::Story;

impl Context {
    /// Starts a new game, from the start or from another event.
    pub fn new_game(&mut self, at: Option<EventId>) {
        let session = self.blank_session(self.story.clone(), self.files.clone());
        self.begin(session, at);
    }

    /// Starts to show the story's opening, and tells whether it has one.
    pub(crate) fn begin_opening(&mut self) -> bool {
        let Some(event) = self.story.header.opening else {
            return false;
        };
        self.close_session();
        // It does not count as a game begun, so that it changes no game's dice.
        let session = Session::new(
            self.story.clone(),
            self.files.clone(),
            self.language(),
            self.launch.seed.unwrap_or(self.launch.entropy),
        );
        let result = self.session.insert(session).begin_opening(event);
        self.handle_stop(result);
        true
    }

    /// Starts a game in the arcade.
    pub(crate) fn start_arcade_game(&mut self, arcade_game: &ArcadeGame) {
        if let Some(session) = self.arcade_session(arcade_game) {
            self.begin(session, None);
        }
    }

    /// Goes on with a game in the arcade, and tells whether its save still fits it.
    pub(crate) fn resume_arcade_game(&mut self, arcade_game: &ArcadeGame, save: &Save) -> bool {
        let Some(mut session) = self.arcade_session(arcade_game) else {
            return false;
        };
        if session.resume(save).is_err() {
            return false;
        }
        self.close_session();
        self.session = Some(session);
        true
    }

    /// Goes on from a save. If it cannot be loaded, the game in progress stays as it is.
    pub fn load(&mut self, name: SlotName) -> Result<Vec<Caveat>, Problem> {
        if let Some(session) = &mut self.session {
            let caveats = session.load(name)?;
            self.stop_effects();
            return Ok(caveats);
        }
        let mut session = self.blank_session(self.story.clone(), self.files.clone());
        let caveats = session.load(name)?;
        self.session = Some(session);
        Ok(caveats)
    }

    /// Writes the profile and the autosave, and ends the game in progress.
    pub fn leave_game(&mut self) {
        self.files.release_profile();
        self.close_session();
    }

    /// Writes the autosave, and ends the game in progress. A profile that is being held stays unwritten.
    pub(crate) fn close_session(&mut self) {
        if let Some(mut session) = self.session.take() {
            session.write_autosave();
            self.stop_effects();
        }
        self.stop_advancing();
    }

    fn blank_session(&mut self, story: Arc<Story>, files: Rc<PlayerFiles>) -> Session {
        self.games_begun += 1;
        let seed = self
            .launch
            .seed
            .unwrap_or(self.launch.entropy.wrapping_add(self.games_begun));
        Session::new(story, files, self.language(), seed)
    }

    fn arcade_session(&mut self, arcade_game: &ArcadeGame) -> Option<Session> {
        let story = Arc::new(arcade_game.story().ok()?);
        let mut session = self.blank_session(story, self.arcade_files.clone());
        session.mode = Mode::Arcade;
        Some(session)
    }

    /// Makes a blank session the game in progress, and runs it until it needs the player.
    fn begin(&mut self, session: Session, at: Option<EventId>) {
        self.close_session();
        let mut assignments = Vec::new();
        if session.mode == Mode::Story {
            assignments.extend(
                self.launch
                    .sets
                    .iter()
                    .filter_map(|statement| self.parse_statement(statement).ok()),
            );
        }
        let result = self.session.insert(session).begin(at, &assignments);
        self.handle_stop(result);
    }
}
