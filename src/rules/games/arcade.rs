//! What a game offers in the arcade: its options, and how its results are ranked.

use super::Outcome;
use crate::base::text::Phrase;

/// How a game stands in the arcade.
#[derive(Clone, Copy, Debug)]
pub struct Arcade {
    /// Its options.
    pub options: &'static [ArcadeOption],
    /// Ranks an outcome and a score, the higher the better, and gives the phrase that words them, with the score as `{0}`.
    pub rank: fn(Outcome, i64) -> (i64, Phrase),
}

/// One of a game's options in the arcade, such as its speed.
#[derive(Clone, Copy, Debug)]
pub struct ArcadeOption {
    /// What it changes.
    pub title: Phrase,
    /// Its values, the default first.
    pub values: &'static [ArcadeOptionValue],
}

/// One value of an option in the arcade.
#[derive(Clone, Copy, Debug)]
pub struct ArcadeOptionValue {
    /// What best scores are stored under.
    pub id: &'static str,
    /// What the player reads.
    pub label: Phrase,
    /// The settings that it adds to `with`.
    pub with: &'static [WrittenSetting],
    /// Whether a result with this value is one player's own, and so worth keeping.
    pub keeps_best: bool,
}

impl ArcadeOptionValue {
    /// A value whose best result is kept.
    pub(super) const fn new(id: &'static str, label: Phrase, with: &'static [WrittenSetting]) -> Self {
        Self {
            id,
            label,
            with,
            keeps_best: true,
        }
    }
}

/// One of a game's settings as an author would write it: its key, and its value.
pub type WrittenSetting = (&'static str, WrittenValue);

/// The value of a [`WrittenSetting`].
#[derive(Clone, Copy, Debug)]
pub enum WrittenValue {
    /// A word or a number.
    Word(&'static str),
    /// A list of words or numbers.
    Words(&'static [&'static str]),
    /// A `|` block of text.
    Block(&'static str),
}
