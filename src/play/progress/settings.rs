//! The player's preferences, shared by all stories.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stored::{Stored, backup_of};
use super::{Problem, Store, StoreFlaw};
use crate::base::audio::Volumes;
use crate::keys::Keymap;

const FILE: &str = "settings.yaml";

/// How fast the typewriter types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it")]
pub enum TextSpeed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl TextSpeed {
    /// The time for one column of text.
    pub fn per_column(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 36,
            Self::Normal => 16,
            Self::Fast => 7,
            Self::Instant => 0,
        })
    }
}

/// How a terminal is to show pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PictureMode {
    /// In the best way that the terminal says it has.
    #[default]
    Auto,
    /// As half blocks, which any terminal shows.
    Blocks,
    /// By kitty's protocol.
    Kitty,
    /// As sixel.
    Sixel,
    /// By iTerm2's protocol.
    Iterm2,
}

impl PictureMode {
    /// Each way, with its name on the command line.
    pub const ALL: [(&str, Self); 5] = [
        ("auto", Self::Auto),
        ("blocks", Self::Blocks),
        ("kitty", Self::Kitty),
        ("sixel", Self::Sixel),
        ("iterm2", Self::Iterm2),
    ];
}

/// The player's preferences.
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
    /// How large text is in a browser, in percent.
    pub text_size: u8,
    /// How a terminal shows pictures.
    pub pictures: PictureMode,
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
    /// How loud spoken lines are, in percent.
    pub voice_volume: u8,
    /// How loud all other sound is, in percent.
    pub effects_volume: u8,
    /// Whether all sound is off for now.
    pub muted: bool,
    /// The player's keys.
    pub keys: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            text_speed: TextSpeed::Normal,
            auto_delay: 1500,
            language: None,
            ascii: false,
            text_size: 100,
            pictures: PictureMode::Auto,
            reduced_motion: false,
            timers: true,
            mouse: true,
            skip_games: false,
            music_volume: 70,
            voice_volume: 90,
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
    pub fn volumes(&self) -> Volumes {
        if self.muted {
            return Volumes::default();
        }
        Volumes {
            music: self.music_volume,
            effects: self.effects_volume,
            voices: self.voice_volume,
        }
    }

    /// Stores the settings that have changed since they were as `before`. The others stay as they are stored, since another
    /// copy of the game may have changed them. A newer release's file is left alone.
    pub fn keep_changes(&self, before: &Self, store: &dyn Store) -> Result<(), Problem> {
        let _lock = store.lock(FILE);
        let stored = match Self::read(store, FILE) {
            Err(problem) if problem.flaw == StoreFlaw::Newer => return Err(problem),
            Err(_) => before.clone(),
            Ok(stored) => stored,
        };
        let merged = stored.with_changes(before, self);
        match merged.write(store, FILE, Some(&backup_of(FILE))) {
            Err(problem) if problem.is_for_lack_of_room() => merged.write(store, FILE, None),
            written => written,
        }
    }

    /// These settings, with each that differs between `before` and `after` as it is in `after`.
    #[must_use]
    pub fn with_changes(self, before: &Self, after: &Self) -> Self {
        fn merged<T: Clone + PartialEq>(own: T, before: &T, after: &T) -> T {
            if before == after { own } else { after.clone() }
        }
        Self {
            text_speed: merged(self.text_speed, &before.text_speed, &after.text_speed),
            auto_delay: merged(self.auto_delay, &before.auto_delay, &after.auto_delay),
            language: merged(self.language, &before.language, &after.language),
            ascii: merged(self.ascii, &before.ascii, &after.ascii),
            text_size: merged(self.text_size, &before.text_size, &after.text_size),
            pictures: merged(self.pictures, &before.pictures, &after.pictures),
            reduced_motion: merged(self.reduced_motion, &before.reduced_motion, &after.reduced_motion),
            timers: merged(self.timers, &before.timers, &after.timers),
            mouse: merged(self.mouse, &before.mouse, &after.mouse),
            skip_games: merged(self.skip_games, &before.skip_games, &after.skip_games),
            music_volume: merged(self.music_volume, &before.music_volume, &after.music_volume),
            voice_volume: merged(self.voice_volume, &before.voice_volume, &after.voice_volume),
            effects_volume: merged(self.effects_volume, &before.effects_volume, &after.effects_volume),
            muted: merged(self.muted, &before.muted, &after.muted),
            keys: self.keys.with_changes(&before.keys, &after.keys),
        }
    }
}
