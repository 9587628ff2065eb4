//! What a player keeps across playthroughs of one story. It only ever grows, so two copies can always be merged.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::base::id::Fingerprint;

/// Many fingerprints, stored as one line of text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Marks(BTreeSet<u64>);

impl Marks {
    /// 48 bits make a chance match unlikely in the longest story.
    fn key(fingerprint: Fingerprint) -> u64 {
        (fingerprint.0 ^ (fingerprint.0 >> 48)) & 0xffff_ffff_ffff
    }

    /// Whether a fingerprint is among them.
    pub fn has(&self, fingerprint: Fingerprint) -> bool {
        self.0.contains(&Self::key(fingerprint))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a fingerprint, and tells whether it is new.
    pub fn add(&mut self, fingerprint: Fingerprint) -> bool {
        self.0.insert(Self::key(fingerprint))
    }
}

impl From<Marks> for String {
    fn from(marks: Marks) -> Self {
        marks.0.iter().map(|mark| format!("x{mark:x}")).collect()
    }
}

impl TryFrom<String> for Marks {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.split('x')
            .filter(|mark| !mark.is_empty())
            .map(|mark| u64::from_str_radix(mark, 16))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

/// The best game at one setting of the arcade.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// How good it was; the higher the better.
    pub merit: i64,
    /// The name of its outcome.
    pub outcome: String,
    pub score: i64,
}

/// All that a player has found and read in one story.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The endings reached.
    pub endings: BTreeSet<String>,
    /// The achievements earned.
    pub achievements: BTreeSet<String>,
    /// The cheats found.
    pub cheats: BTreeSet<String>,
    /// The cheats whose codes a line has given away.
    pub cheats_told: BTreeSet<String>,
    /// The games whose rules have been shown.
    pub games_met: BTreeSet<String>,
    /// The best scores, by game and options.
    pub best: BTreeMap<String, Best>,
    /// The lines that have been read.
    pub read: Marks,
    /// The options that have been picked.
    pub picked: Marks,
    /// The events that have been entered.
    pub visited: Marks,
    /// The backgrounds of the gallery that have been seen.
    pub pictures: BTreeSet<String>,
}

impl Stored for Profile {
    const FORMAT: u32 = 1;
    const SEALED: bool = true;
}

impl Profile {
    /// Keeps a game if it is the best so far, and tells whether it is.
    pub fn record(&mut self, setting: String, game: Best) -> bool {
        let is_best = self.best.get(&setting).is_none_or(|best| game.merit > best.merit);
        if is_best {
            self.best.insert(setting, game);
        }
        is_best
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.endings.extend(other.endings);
        self.achievements.extend(other.achievements);
        self.cheats.extend(other.cheats);
        self.cheats_told.extend(other.cheats_told);
        self.games_met.extend(other.games_met);
        self.pictures.extend(other.pictures);
        self.visited.0.extend(other.visited.0);
        self.read.0.extend(other.read.0);
        self.picked.0.extend(other.picked.0);
        for (setting, game) in other.best {
            self.record(setting, game);
        }
    }
}
