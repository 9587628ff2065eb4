//! A save is its own type, made of names, so that it outlives edits to the story.
//!
//! A position is an event's id and a node of that event's [`outline`]. The save carries the outlines it refers to;
//! loading lines each up with the event as it is now.
//!
//! | Files | Job |
//! |---|---|
//! | `format.rs`, `summary.rs`, `migrations/` | what is stored, now and in earlier formats |
//! | `take/`, `restore/` | from a state to a save, and back |
//! | `alternatives.rs`, `walks.rs`, `stands.rs` | both directions for alternatives, a walk, and the player's cell on each map |
//! | `outline.rs`, `alignment.rs` | finding a saved position in an edited event |
//! | `safety.rs`, `moved.rs` | keeping an edit from repeating or skipping a gain or a loss |

mod alignment;
mod alternatives;
mod format;
mod migrations;
mod moved;
mod outline;
mod respelling;
mod restore;
mod safety;
mod stands;
mod summary;
mod take;
mod walks;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::format::{SavedLine, SavedMoment, SavedWaiting};
pub use self::summary::{Stamp, Summary};
use super::Stored;
use crate::base::text::{self, Language, phrases};
use crate::play::controller::Stage;
use crate::story::Story;

phrases! {
    in "saves";
    GAME_RESTARTED = "The story has changed since this save, so the game in progress starts again."
        | "저장한 뒤로 이야기가 바뀌어서, 하던 게임을 처음부터 다시 합니다.";
    EVENT_RESTARTED = "The story has changed since this save, so you are back at an earlier point: the start of \
        this scene."
        | "저장한 뒤로 이야기가 바뀌어서, 이 장면의 처음으로 돌아갑니다.";
    AT_CHECKPOINT = "The story has changed since this save, so you are back at an earlier point: the last checkpoint."
        | "저장한 뒤로 이야기가 바뀌어서, 마지막 체크포인트로 돌아갑니다.";
    MAY_REPEAT = "The story has changed since this save, so something that you have already done may come up again."
        | "저장한 뒤로 이야기가 바뀌어서, 이미 한 일이 다시 나올 수 있습니다.";
    DROPPED = "No longer in the story, and dropped from this save: {0}." | "이야기에서 사라져 저장에서 빠졌습니다: {0}.";
}

/// Something that the player should know about how a save fitted the story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// The game's settings changed, so it starts again.
    GameRestarted,
    /// The line is gone, so its event starts again.
    EventRestarted,
    /// The event is gone too, so play goes on from the last checkpoint.
    AtCheckpoint,
    /// Something that gave or took has moved, in a way that cannot be followed.
    MayRepeat,
    /// These names are no longer in the story.
    Dropped(Vec<String>),
}

impl Caveat {
    /// The caveat in words.
    pub fn words(&self, language: Language) -> String {
        match self {
            Self::GameRestarted => language.fill(GAME_RESTARTED, &[]),
            Self::EventRestarted => language.fill(EVENT_RESTARTED, &[]),
            Self::AtCheckpoint => language.fill(AT_CHECKPOINT, &[]),
            Self::MayRepeat => language.fill(MAY_REPEAT, &[]),
            Self::Dropped(names) => language.fill(DROPPED, &[&text::typed(&names.join(", "))]),
        }
    }
}

/// How much of a game has been played, over all sittings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Played {
    /// The time that it took.
    pub time: std::time::Duration,
    /// The lines shown and the options picked.
    pub steps: u64,
    /// Whether it has come to an ending.
    pub is_finished: bool,
    /// What tells this game from others, once it has been saved.
    pub game: Option<u64>,
}

/// A save, in the current format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    /// The id of its story.
    story: String,
    /// What a list of slots shows.
    pub summary: Summary,
    now: SavedMoment,
    waiting: SavedWaiting,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    line: Option<SavedLine>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unfinished: Option<SavedLine>,

    entries: Vec<SavedMoment>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checkpoint: Option<SavedMoment>,
    outlines: BTreeMap<String, String>,
    /// The fingerprints of what each visited event gives and takes. Format 1 had none.
    effects: Option<BTreeMap<String, Vec<u32>>>,
    /// The latest of what had been said.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) backlog: Vec<super::Recalled>,
}

impl Save {
    /// The most characters of a save's name.
    pub const NAME_LENGTH: usize = 40;

    /// This save under a name of the player's.
    #[must_use]
    pub fn named(mut self, name: &str) -> Self {
        let name = text::typed(name);
        self.summary.name = text::graphemes(name.trim())
            .take(Self::NAME_LENGTH)
            .map(|(_, part)| part)
            .collect();
        self
    }

    /// What was to be seen, as far as the story still has it.
    pub fn stage(&self, story: &Story) -> Stage {
        restore::stage(&self.now, story, &[])
    }

    /// Whether it was made in this story.
    pub fn is_of(&self, story: &Story) -> bool {
        self.story == story.header.id
    }

    /// This save for a story whose id has changed.
    #[must_use]
    pub fn renamed(self, id: &str) -> Self {
        Self {
            story: id.to_owned(),
            ..self
        }
    }
}

impl Stored for Save {
    const FORMAT: u32 = 2;
    const SEALED: bool = true;

    fn migrate(format: u64, text: &str) -> Option<Self> {
        migrations::read(format, text)
    }
}
