//! One playthrough being played: its state, the way back, and all that is written down as it goes.

mod actions;
mod loading;
mod marks;
mod saving;

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::backlog::Backlog;
use super::save::{Played, Stamp};
use super::{PlayerFiles, SaveSlot};
use crate::base::text::{Language, OwnedLanguage};
use crate::play::controller::{Cue, Moment, SceneController, State};
use crate::rules::world::{Dice, Presenter, World};
use crate::story::Story;

/// Time away from the keyboard beyond this is not time played.
const MAX_IDLE_TIME: Duration = Duration::from_secs(300);

/// What is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A story, which is saved and whose endings count.
    Story,
    /// One game of the arcade, of which only the score is kept.
    Arcade,
    /// What is shown before the title screen, of which nothing is kept.
    Opening,
}

/// A state that can be rolled back to.
#[derive(Clone)]
struct EarlierState {
    state: State,
    /// How many entries the backlog had had by then.
    backlog: usize,
}

/// The start of a chapter, which has yet to be written.
#[derive(Clone)]
struct ChapterStart {
    slot: SaveSlot,
    start: EarlierState,
    played: Played,
}

/// A playthrough in progress.
#[derive(Clone)]
pub struct Session {
    pub story: Arc<Story>,
    /// Where its saves and profile go.
    pub files: Rc<PlayerFiles>,
    /// The player's language.
    pub language: OwnedLanguage,
    played: Played,
    /// What is being played.
    pub mode: Mode,
    /// What has happened since these were last taken.
    pub cues: Vec<Cue>,
    state: State,
    history: VecDeque<EarlierState>,
    /// The latest states at which the player decided something, also those that cannot be rolled back to.
    decisions: VecDeque<EarlierState>,
    /// What has been said and done.
    pub backlog: Backlog,
    /// How many entries of the backlog lead up to `state`. More may have come of a change that is under way, or that failed.
    settled_entries: usize,
    chapter_starts: Vec<ChapterStart>,
    /// Counts the changes of state, so that a screen can tell that it is out of date.
    revision: u64,
    /// Whether the player has done something that the autosave lacks.
    unsaved: bool,
    autosave_due: bool,
    /// The autosave that this play goes on from: the one that it last wrote, or was loaded from.
    follows: Option<Stamp>,
}

impl Session {
    /// A new game, not yet begun: [`Session::begin`] or [`Session::load`] comes next.
    pub fn new(story: Arc<Story>, files: Rc<PlayerFiles>, language: Language, seed: u64) -> Self {
        let mut world = story.opening.clone();
        world.reached = files.reached(&story);
        let now = Moment::before_play(world, Dice::seeded(seed));
        Self {
            story,
            files,
            language: language.into(),
            played: Played::default(),
            mode: Mode::Story,
            cues: Vec::new(),
            state: State::at(now),
            history: VecDeque::new(),
            decisions: VecDeque::new(),
            backlog: Backlog::default(),
            settled_entries: 0,
            chapter_starts: Vec::new(),
            revision: 0,
            unsaved: false,
            autosave_due: false,
            follows: None,
        }
    }

    /// Counts the time since the last call as played.
    pub fn add_time(&mut self, passed: Duration) {
        self.played.time = self.played.time.saturating_add(passed.min(MAX_IDLE_TIME));
    }

    /// Whether this is the opening, and that has been shown to its end.
    pub fn has_shown_opening(&self) -> bool {
        self.mode == Mode::Opening && self.state.is_opening_over()
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn world(&self) -> &World {
        &self.state.now.world
    }

    /// An interpreter to ask about the state.
    pub fn controller(&self) -> SceneController<'_> {
        SceneController::new(&self.story, self.language.get())
    }

    /// The world as it is shown.
    pub fn presenter(&self) -> Presenter<'_> {
        self.controller().presenter(self.world())
    }

    /// A number that changes whenever the state does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes this earlier copy of a session the one that is played, in place of the `later` one.
    pub fn take_over_from(&mut self, later: &Self) {
        if self.follows != later.follows {
            // What was autosaved meanwhile has not happened after all.
            self.unsaved = true;
            self.autosave_due = true;
            if self.played.game == later.played.game {
                self.follows = later.follows;
            }
        }
    }
}
