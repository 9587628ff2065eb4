//! What all pages share.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::base::diagnostic::Diagnostic;
use crate::base::id::{CheatId, EventId};
use crate::base::text::{Language, OwnedLanguage, Phrase, Style, theme};
use crate::play::controller::{Action, Stop, Waiting};
use crate::play::progress::save::{Caveat, Save};
use crate::play::progress::{ArcadeGame, Mode, PlayerFiles, Problem, Session, Settings, SlotName, Store, Version};
use crate::rules::games::Outcome;
use crate::rules::world::Presenter;
use crate::screen::Rect;
use crate::story::Story;

/// What the command line and the machine decide.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The dice of every new game, if they are fixed.
    pub seed: Option<u64>,
    /// Where the dice come from otherwise.
    pub entropy: u64,
    /// The languages that the player's system asks for, the best first.
    pub locales: Vec<String>,
    /// A language asked for by flag, which holds until the player picks another.
    pub language: Option<String>,
    /// Whether ASCII was asked for by flag, likewise.
    pub ascii: bool,
    /// Whether this is an author's trial run, with saves of its own.
    pub apart: bool,
    /// Whether the story is reloaded when it is saved. Then a fault in it does not end play.
    pub watches: bool,
    /// The statements that each new game starts with.
    pub sets: Vec<String>,
    /// Whether there is nothing to quit to, as in a browser.
    pub stays_open: bool,
}

/// A brief notice in a corner.
#[derive(Clone, Debug)]
pub(super) struct Toast {
    pub text: String,
    pub style: Style,
    /// When it goes; set when it first shows.
    pub until: Option<Duration>,
}

/// The story, the game in progress, and the player's settings.
pub struct Context {
    pub story: Arc<Story>,
    /// Its saves and profile.
    pub files: Rc<PlayerFiles>,
    /// The game in progress.
    pub session: Option<Session>,
    /// The fault that ended play, if one did.
    pub fault: Option<Box<Diagnostic>>,
    /// Whether a point from before that fault has been saved.
    has_save_before_error: bool,
    pub settings: Settings,
    /// The settings as they were when they were last read or stored. Only what has changed since is written.
    stored_settings: Settings,
    pub(super) arcade: Rc<PlayerFiles>,
    pub(super) launch: Launch,
    pub(super) now: Duration,
    /// The screen above the hint bar.
    pub(super) area: Rect,
    pub(super) toasts: Vec<Toast>,
    /// What is wrong with a story that is being watched.
    pub(super) complaint: Option<String>,
    pub(super) skipping: bool,
    pub(super) auto_advancing: bool,
    pub(super) sounds: super::sound::Sounds,
    games_begun: u64,
}

impl Context {
    /// Opens the player's files for a story.
    pub fn new(story: Arc<Story>, store: Rc<dyn Store>, launch: Launch) -> Self {
        let (settings, problem) = Settings::open(&*store);
        let files = Rc::new(PlayerFiles::of_story(store.clone(), &story.header.id, launch.apart));
        if let Some(problem) = problem {
            files.report(problem);
        }
        Self {
            story,
            files,
            session: None,
            fault: None,
            has_save_before_error: false,
            stored_settings: settings.clone(),
            settings,
            arcade: Rc::new(PlayerFiles::of_arcade(store)),
            launch,
            now: Duration::ZERO,
            area: Rect::default(),
            toasts: Vec::new(),
            complaint: None,
            skipping: false,
            auto_advancing: false,
            sounds: Default::default(),
            games_begun: 0,
        }
    }

    /// The player's language.
    pub fn language(&self) -> Language<'_> {
        match self.launch.language.as_ref().or(self.settings.language.as_ref()) {
            Some(tag) => self.story.language(tag),
            None => self.story.preferred_language(&self.launch.locales),
        }
    }

    /// Whether to draw with ASCII symbols only.
    pub fn is_ascii(&self) -> bool {
        self.launch.ascii || self.settings.ascii
    }

    pub(super) fn say(&self, phrase: Phrase) -> &str {
        self.language().say(phrase)
    }

    pub(super) fn fill(&self, phrase: Phrase, values: &[&dyn std::fmt::Display]) -> String {
        self.language().fill(phrase, values)
    }

    /// The story's words, with the values of the game in progress or else of a new one.
    pub(super) fn presenter(&self) -> Presenter<'_> {
        let opening = || Presenter {
            world: &self.story.opening,
            catalog: &self.story.catalog,
            language: self.language(),
        };
        self.session
            .as_ref()
            .filter(|session| Arc::ptr_eq(&session.story, &self.story))
            .map_or_else(opening, Session::presenter)
    }

    fn blank_session(&mut self, story: Arc<Story>, files: Rc<PlayerFiles>) -> Session {
        self.games_begun += 1;
        Session::new(
            story,
            files,
            self.language(),
            self.launch
                .seed
                .unwrap_or(self.launch.entropy.wrapping_add(self.games_begun)),
        )
    }

    /// Starts a new game, from the start or from another event.
    pub fn new_game(&mut self, at: Option<EventId>) {
        let session = self.blank_session(self.story.clone(), self.files.clone());
        self.begin(session, at);
    }

    fn arcade_session(&mut self, arcade_game: &ArcadeGame) -> Option<Session> {
        let mut session = self.blank_session(Arc::new(arcade_game.story().ok()?), self.arcade.clone());
        session.mode = Mode::Arcade;
        Some(session)
    }

    /// Starts a game in the arcade.
    pub(super) fn start_arcade_game(&mut self, arcade_game: &ArcadeGame) {
        if let Some(session) = self.arcade_session(arcade_game) {
            self.begin(session, None);
        }
    }

    /// Goes on with a game in the arcade, and tells whether its save still fits it.
    pub(super) fn resume_arcade_game(&mut self, arcade_game: &ArcadeGame, save: &Save) -> bool {
        let Some(mut session) = self.arcade_session(arcade_game) else {
            return false;
        };
        if session.resume(save).is_err() {
            return false;
        }
        self.put_game_away();
        self.session = Some(session);
        true
    }

    fn begin(&mut self, session: Session, at: Option<EventId>) {
        self.put_game_away();
        let sets = self
            .launch
            .sets
            .iter()
            .filter(|_| session.mode == Mode::Story)
            .filter_map(|statement| self.statement(statement).ok());
        let sets: Vec<_> = sets.collect();
        let begun = self.session.insert(session).begin(at, &sets);
        self.heed(begun);
    }

    /// Goes on from a save. If it cannot be had, the game in progress stays as it is.
    pub fn load(&mut self, name: SlotName) -> Result<Vec<Caveat>, Problem> {
        if let Some(session) = &mut self.session {
            let caveats = session.load(name)?;
            self.stop_effects();
            return Ok(caveats);
        }
        let mut session = self.blank_session(self.story.clone(), self.files.clone());
        session.load(name).inspect(|_| self.session = Some(session))
    }

    /// Goes back one step, and tells whether there was one.
    pub(super) fn roll_back(&mut self) -> bool {
        let has_gone_back = self.session.as_mut().is_some_and(Session::roll_back);
        if has_gone_back {
            self.stop_effects();
        }
        has_gone_back
    }

    /// The backup to offer in place of a save that could not be loaded, if it has a sound one.
    pub fn backup_for(&self, failed: SlotName) -> Option<(SlotName, Save)> {
        if failed.version != Version::Present {
            return None;
        }
        let backup = SlotName::backup_of(failed.slot);
        Some((backup, self.files.read(backup).ok()?))
    }

    /// A slot's name in a list, marked if its save will be gone when the game is closed.
    pub fn slot_title(&self, name: SlotName) -> String {
        let title = name.slot.title(self.language());
        if self.files.is_unkept(name) {
            format!("{title} ({})", self.say(super::words::UNKEPT))
        } else {
            title
        }
    }

    /// A slot's save, in one line.
    pub fn describe_slot(&self, name: SlotName) -> String {
        let summary = self.files.read(name).map(|save| save.summary);
        summary.map_or(self.say(super::words::UNUSABLE).into(), |summary| {
            let name = if summary.name.is_empty() {
                String::new()
            } else {
                format!("\"{}\", ", summary.name)
            };
            format!(
                "{name}{}, {}, {}: {}",
                summary.date,
                summary.play_time(),
                summary.place,
                summary.line
            )
        })
    }

    /// Saves what there is to save, and puts the game away.
    pub fn leave_game(&mut self) {
        self.files.release_profile();
        self.put_game_away();
    }

    /// Leaves the game for another screen. A profile that is being held stays unwritten.
    pub(super) fn put_game_away(&mut self) {
        if let Some(mut session) = self.session.take() {
            session.write_autosave();
            self.stop_effects();
        }
        (self.skipping, self.auto_advancing) = (false, false);
    }

    /// Notes a fault, and gives the reason for a refusal.
    pub(super) fn heed(&mut self, result: Result<(), Stop>) -> Option<String> {
        match result.err()? {
            Stop::Refused { reason, number } => return Some(self.fill(reason, &[&number])),
            Stop::Fault(fault)
                if self.launch.watches && self.session.as_ref().is_some_and(|session| session.revision() > 0) =>
            {
                self.complaint = Some(fault.render(&self.story.sources, false));
                (self.skipping, self.auto_advancing) = (false, false);
            }
            Stop::Fault(fault) => {
                self.has_save_before_error = self
                    .session
                    .as_mut()
                    .is_some_and(|session| session.save_before_error(&fault));
                self.fault = Some(fault);
            }
        }
        None
    }

    /// What a player can do about the fault that has ended play.
    pub fn advice_on_fault(&self) -> Option<&str> {
        (self.fault.is_some() && self.has_save_before_error).then(|| self.say(super::words::SAVED_BEFORE_ERROR))
    }

    /// Does what the player did, and tells whether it could be done. If not, a notice says why.
    pub fn act(&mut self, action: Action) -> bool {
        let result = self.session.as_mut().map_or(Ok(()), |session| session.act(action));
        let is_done = result.is_ok();
        if let Some(reason) = self.heed(result) {
            self.beep(crate::base::audio::Beep::Refusal);
            self.toast(reason, theme::BAD);
        }
        is_done
    }

    /// The cheat that a line typed at a prompt enters, or why it does nothing.
    pub(super) fn cheat_typed(&self, typed: &str) -> Result<CheatId, Phrase> {
        let session = self.session.as_ref().ok_or(crate::play::controller::words::NO_CHEAT)?;
        session.controller().cheat_typed(session.state(), typed)
    }

    /// The action that skips the running minigame, if the settings allow it. It wins with the least that a real win
    /// would score, since the story may ask; or with the score so far, if there is no least.
    pub(super) fn skip_action(&self) -> Option<Action> {
        let session = self
            .session
            .as_ref()
            .filter(|session| self.settings.skip_games && session.mode == Mode::Story)?;
        let running = session
            .state()
            .game()
            .filter(|_| session.state().waiting == Waiting::Move)?;
        let score = session
            .story
            .play(running.step)?
            .declaration_with(&running.settings, &session.story.catalog)
            .scores(Outcome::Win)
            .map(|scores| {
                if scores.contains(&-1) {
                    running.game.score()
                } else {
                    *scores.start()
                }
            });
        (running.kind.is_minigame() && running.kind.outcomes.contains(&Outcome::Win))
            .then_some(Action::Settle(Outcome::Win, score))
    }

    pub(super) fn toast(&mut self, text: String, style: Style) {
        if self
            .toasts
            .last()
            .is_none_or(|last| last.text != text || style != theme::BAD)
        {
            self.toasts.push(Toast {
                text,
                style,
                until: None,
            });
        }
    }

    /// What has gone wrong with the player's files since this was last asked, in words.
    pub fn take_problems(&self) -> Vec<String> {
        [&self.files, &self.arcade]
            .iter()
            .flat_map(|files| files.take_problems())
            .map(|problem| problem.words(self.language()))
            .collect()
    }

    /// The warning that stays up for as long as some progress is only in memory.
    pub fn warning(&self) -> Option<&str> {
        let problem = self
            .files
            .standing_problem()
            .or_else(|| self.arcade.standing_problem())?;
        Some(problem.warning(self.language()))
    }

    /// Empties a slot, and uses the room for all that there was none for.
    pub(super) fn delete(&mut self, name: SlotName) -> Result<(), Problem> {
        self.files.delete(name)?;
        self.arcade.retry();
        if self.settings != self.stored_settings {
            self.keep_settings();
        }
        Ok(())
    }

    /// Changes the settings, for now and for good.
    pub(super) fn adjust(&mut self, change: impl FnOnce(&mut Settings, &mut Launch)) {
        change(&mut self.settings, &mut self.launch);
        let language = OwnedLanguage::from(self.language());
        if let Some(session) = &mut self.session {
            session.language = language.clone();
        }
        if let Some(failure) = self.story.failure_of(language.get()) {
            self.toast(
                format!("{}: {}", self.story.sources.locate(failure.span), failure.message),
                theme::BAD,
            );
        }
        self.keep_settings();
    }

    fn keep_settings(&mut self) {
        match self.settings.keep_changes(&self.stored_settings, &**self.files.store()) {
            Ok(()) => self.stored_settings = self.settings.clone(),
            Err(problem) => self.files.report(problem),
        }
    }
}
