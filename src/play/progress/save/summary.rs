//! The head of a save: what a list of slots shows, and what tells it from other saves.

use serde::{Deserialize, Serialize};

use super::Save;
use crate::base::id::Fingerprint;
use crate::base::yaml;
use crate::play::progress::Stored;

/// What a list of slots shows of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    /// What the player has called it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The event's title, or the place's.
    pub place: String,
    /// The last line.
    pub line: String,
    /// The time played.
    pub seconds: u64,
    /// The lines shown and the options picked.
    #[serde(default)]
    pub steps: u64,
    /// Whether an ending came next.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_finished: bool,
    /// When it was written, as the player's clock showed it.
    pub date: String,
    /// When it was written, in milliseconds since 1970.
    pub written: i64,
    /// `written`, raised above that of every save before it. So it tells which is newest, whatever the clock has done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) order: Option<i64>,
    /// What all saves of one game share: the fingerprint of the first of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) game: Option<u64>,
}

/// What tells one save from all others, in whichever slot it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp {
    /// Higher for a save that was written later.
    pub order: i64,
    /// Two machines may each have written a save at one instant.
    content: Fingerprint,
}

impl Summary {
    /// The summary of a save's file, if the file is sound.
    pub(in crate::play::progress) fn of_file(bytes: Vec<u8>) -> Option<Self> {
        #[derive(Deserialize)]
        struct Head {
            summary: Summary,
        }
        let (_, text) = Save::verify(bytes).ok()?;
        // In every format, `now` is the key that follows the summary.
        let (head, _) = text.split_once("\nnow:")?;
        if !yaml::is_simple(head) {
            return None;
        }
        serde_yaml::from_str::<Head>(head).ok().map(|head| head.summary)
    }

    /// The time played, as hours, minutes and seconds.
    pub fn play_time(&self) -> String {
        format!(
            "{}:{:02}:{:02}",
            self.seconds / 3600,
            self.seconds / 60 % 60,
            self.seconds % 60
        )
    }

    /// What tells its save from all others.
    pub fn stamp(&self) -> Stamp {
        let numbers = format!("{} {} {}", self.written, self.seconds, self.steps);
        Stamp {
            order: self.order.unwrap_or(self.written),
            content: Fingerprint::of(&numbers).and(&self.line),
        }
    }

    /// What tells its game from other games. A save that does not say is a game of its own.
    pub fn game(&self) -> u64 {
        let Stamp { order, content } = self.stamp();
        self.game.unwrap_or(content.and(&order.to_string()).0)
    }

    /// Makes it the newest, among saves whose `highest_order` is this.
    pub(in crate::play::progress) fn place_after(&mut self, highest_order: i64) {
        self.order = Some(self.written.max(highest_order.saturating_add(1)));
    }

    /// Parts it from the other saves of its game, and tells whether that changes anything.
    pub(in crate::play::progress) fn become_own_game(&mut self) -> bool {
        self.game.take().is_some()
    }
}
