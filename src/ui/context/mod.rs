//! What all pages, and plain play, share: the story, the game in progress, and the player's files.

mod actions;
mod launch;
mod sessions;
mod sound;
mod storage;
mod workshop;

use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

pub use launch::Launch;
use sound::SoundQueue;

use super::browser::HostRequest;
use super::words;
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Language, Phrase, Style, theme};
use crate::play::progress::{PictureMode, PlayerFiles, Session, Settings, Store};
use crate::rules::world::Presenter;
use crate::screen::Rect;
use crate::screen::widgets::TapSize;
use crate::story::Story;

/// A brief notice in a corner.
#[derive(Clone, Debug)]
pub(super) struct Toast {
    pub text: String,
    pub style: Style,
    /// When it disappears. This is set when it is first drawn.
    pub until: Option<Duration>,
}

/// The story, the game in progress, and the player's settings.
pub struct Context {
    /// The story that is being played.
    pub story: Arc<Story>,
    /// The story's saves and profile.
    pub files: Rc<PlayerFiles>,
    /// The game in progress.
    pub session: Option<Session>,
    /// The fault that ended play, if one did.
    pub fault: Option<Box<Diagnostic>>,
    /// Whether a point from before `fault` has been saved.
    has_save_before_error: bool,
    /// The player's settings, which all stories share.
    pub settings: Settings,
    /// The settings as they were when they were last read or stored. Only what has changed since is written.
    stored_settings: Settings,
    /// The arcade's own files, with its best scores.
    pub(super) arcade_files: Rc<PlayerFiles>,
    pub(super) launch: Launch,
    /// The time of the latest input or tick.
    pub(super) now: Duration,
    /// The screen without the hint bar.
    pub(super) area: Rect,
    /// How large the things to click must be.
    pub(super) tap: TapSize,
    /// What the player has asked of the page around the game, until the host takes it.
    pub host_request: Option<HostRequest>,
    pub(super) toasts: Vec<Toast>,
    /// What is wrong with a story that is being watched for edits.
    pub(super) watch_error: Option<String>,
    /// Whether lines that have been read before are being skipped.
    pub(super) skipping: bool,
    /// Whether lines advance by themselves after a delay.
    pub(super) auto_advancing: bool,
    sounds: SoundQueue,
    /// Added to the entropy, so that each new game rolls other dice.
    games_begun: u64,
}

impl Context {
    /// Opens the player's files for a story.
    pub fn new(story: Arc<Story>, store: Rc<dyn Store>, launch: Launch) -> Self {
        let (settings, problem) = Settings::open(&*store);
        let files = Rc::new(PlayerFiles::of_story(
            store.clone(),
            &story.header.id,
            launch.is_trial_run,
        ));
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
            arcade_files: Rc::new(PlayerFiles::of_arcade(store)),
            launch,
            now: Duration::ZERO,
            area: Rect::default(),
            tap: TapSize::default(),
            host_request: None,
            toasts: Vec::new(),
            watch_error: None,
            skipping: false,
            auto_advancing: false,
            sounds: SoundQueue::default(),
            games_begun: 0,
        }
    }

    /// The player's language.
    pub fn language(&self) -> Language<'_> {
        match self.chosen_language_tag() {
            Some(tag) => self.story.language(tag),
            None => self.story.preferred_language(&self.launch.locales),
        }
    }

    /// The language that a flag or the settings ask for. With none, the system's locale decides.
    pub(super) fn chosen_language_tag(&self) -> Option<&str> {
        self.launch.language.as_deref().or(self.settings.language.as_deref())
    }

    /// Whether to draw with ASCII symbols only.
    pub fn is_ascii(&self) -> bool {
        self.launch.ascii || self.settings.ascii
    }

    /// How a terminal is to show pictures.
    pub fn picture_mode(&self) -> PictureMode {
        self.launch.pictures.unwrap_or(self.settings.pictures)
    }

    /// One of the engine's phrases, in the player's language.
    pub(super) fn say(&self, phrase: Phrase) -> &str {
        self.language().say(phrase)
    }

    /// One of the engine's phrases, with values in place of `{0}`, `{1}` and so on.
    pub(super) fn fill(&self, phrase: Phrase, values: &[&dyn Display]) -> String {
        self.language().fill(phrase, values)
    }

    /// "On" or "Off", in the player's language.
    pub(super) fn on_or_off(&self, is_on: bool) -> &str {
        self.say(if is_on { words::ON } else { words::OFF })
    }

    /// The story's words, with the values of the game in progress or else of a new one.
    pub(super) fn presenter(&self) -> Presenter<'_> {
        match self.session_of_story() {
            Some(session) => session.presenter(),
            None => Presenter {
                world: &self.story.opening,
                catalog: &self.story.catalog,
                language: self.language(),
            },
        }
    }

    /// The game in progress, if it is a game of `self.story`. An arcade game has a story of its own.
    fn session_of_story(&self) -> Option<&Session> {
        self.session
            .as_ref()
            .filter(|session| Arc::ptr_eq(&session.story, &self.story))
    }

    /// Stops skipping and auto-advance.
    pub(super) fn stop_advancing(&mut self) {
        self.skipping = false;
        self.auto_advancing = false;
    }

    /// Queues a notice. An error that only repeats the latest notice is dropped.
    pub(super) fn toast(&mut self, text: String, style: Style) {
        let is_repeat = self.toasts.last().is_some_and(|last| last.text == text);
        if is_repeat && style == theme::BAD {
            return;
        }
        self.toasts.push(Toast {
            text,
            style,
            until: None,
        });
    }

    /// Queues one of the engine's phrases as a notice.
    pub(super) fn toast_phrase(&mut self, phrase: Phrase, style: Style) {
        self.toast(self.say(phrase).into(), style);
    }
}
