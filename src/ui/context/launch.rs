//! What is decided before play begins.

use crate::play::progress::PictureMode;

/// What the command line and the machine decide.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The seed of the dice in every new game, if it is fixed.
    pub seed: Option<u64>,
    /// What seeds the dice when `seed` is not given.
    pub entropy: u64,
    /// The languages that the player's system asks for, the best first.
    pub locales: Vec<String>,
    /// A language asked for by flag, which holds until the player picks another.
    pub language: Option<String>,
    /// Whether ASCII was asked for by flag, which holds until the player changes that setting.
    pub ascii: bool,
    /// A way to show pictures that was asked for by flag, which holds until the player changes that setting.
    pub pictures: Option<PictureMode>,
    /// Whether this is an author's trial run, with saves of its own.
    pub is_trial_run: bool,
    /// Whether the story is reloaded when it is saved. Then a fault in it does not end play.
    pub reloads_on_edit: bool,
    /// The statements that each new game starts with.
    pub sets: Vec<String>,
    /// Whether there is nothing to quit to, as in a browser.
    pub stays_open: bool,
}
