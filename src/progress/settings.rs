//! The player's preferences, shared by all stories.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stored::{Flaw, Problem, Store, Stored, backup_of};

const FILE: &str = "settings.yaml";

/// How fast the typewriter types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum TextSpeed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl TextSpeed {
    /// The time for one column of text.
    pub fn per_column(self) -> Duration {
        Duration::from_millis([36, 16, 7, 0][self as usize])
    }
}

/// The settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// How fast text appears.
    pub text_speed: TextSpeed,
    /// How long auto-advance waits after a line, in milliseconds.
    pub auto_delay: u32,
    /// A language tag; `None` follows the locale.
    pub language: Option<String>,
    /// Whether to draw with ASCII symbols only.
    pub ascii: bool,
    /// Whether to leave out flashes, shakes, transitions and moving pictures.
    pub reduced_motion: bool,
    /// Whether timed choices run out.
    pub timers: bool,
    /// Whether the game takes the mouse.
    pub mouse: bool,
    /// Whether a minigame may be skipped as a win.
    pub skip_games: bool,
    /// How loud music is, in percent.
    pub music_volume: u8,
    /// How loud all other sound is.
    pub effects_volume: u8,
    /// Whether both are off for now.
    pub muted: bool,
    /// The player's keys.
    pub keys: crate::keys::Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            text_speed: TextSpeed::Normal,
            auto_delay: 1500,
            language: None,
            ascii: false,
            reduced_motion: false,
            timers: true,
            mouse: true,
            skip_games: false,
            music_volume: 70,
            effects_volume: 70,
            muted: false,
            keys: Default::default(),
        }
    }
}

impl Stored for Settings {
    const FORMAT: u32 = 1;
    const SEALED: bool = false;
}

impl Settings {
    /// The stored settings, or the best that can be had and why.
    pub fn open(store: &dyn Store) -> (Self, Option<Problem>) {
        Self::read_or_default(store, FILE)
    }

    /// How loud things are just now.
    pub fn volumes(&self) -> crate::audio::Volumes {
        let [music, effects] =
            [self.music_volume, self.effects_volume].map(|volume| if self.muted { 0 } else { volume });
        crate::audio::Volumes { music, effects }
    }

    /// Stores them, unless that would undo a newer release's.
    pub fn keep(&self, store: &dyn Store) -> Result<(), Problem> {
        let _lock = store.lock(FILE);
        match Self::read(store, FILE) {
            Err(problem) if problem.flaw == Flaw::Newer => Err(problem),
            _ => self.write(store, FILE, &backup_of(FILE)),
        }
    }
}
