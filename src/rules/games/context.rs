//! What a game may touch while it moves, and where it reports what happened.

use std::fmt::Display;

use super::Person;
use crate::base::audio::Clip;
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Language, Phrase};
use crate::rules::world::{Dice, Ledger, Presenter};

/// Something that happens in a game, and that an entry of `during` can wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameMoment {
    /// A moment that `after` can name.
    Named(&'static str),
    /// One of the things that [`TURN`](super::TURN) counts is over. A repeating entry with no `after` waits for this.
    TurnOver,
}

/// What a game may touch while it moves.
pub struct MoveContext<'a> {
    /// The world, and the rules for changing it.
    pub ledger: Ledger<'a>,
    /// The story's dice, from which all of a game's chance must come.
    pub dice: &'a mut Dice,
    /// The player's language.
    pub language: Language<'a>,
    /// What has happened, a sentence each.
    pub told: Vec<String>,
    /// The lines for the result card, if this move ends the game.
    pub card: Vec<String>,
    /// What people have said, each line with its speaker.
    pub spoken: Vec<(Person, String)>,
    /// The effects that are to be heard.
    pub sounds: Vec<Clip>,
    /// The moments that have come. The story takes them as having come all at once.
    pub moments: Vec<GameMoment>,
    /// Whether the story has anything to say at a moment.
    pub has_listener: &'a dyn Fn(GameMoment) -> bool,
    /// Whether anybody will see or read the game's state. A search for good moves does not.
    pub is_watched: bool,
    /// What has gone wrong in something that the author wrote.
    pub fault: Option<Diagnostic>,
    /// The work that the move has taken, in about the bytes that a `set` would have handled in the same time.
    pub work: usize,
}

impl MoveContext<'_> {
    /// The world as it is shown.
    pub fn presenter(&self) -> Presenter<'_> {
        Presenter {
            world: self.ledger.world,
            catalog: self.ledger.catalog,
            language: self.language,
        }
    }

    /// Tells the player what happened.
    pub fn tell(&mut self, phrase: Phrase, values: &[&dyn Display]) {
        self.told.push(self.language.fill(phrase, values));
    }

    /// Reports one of the named moments that the game's kind declares.
    pub fn mark(&mut self, moment: &'static str) {
        self.moments.push(GameMoment::Named(moment));
    }

    /// Adds a line to the result card.
    pub fn add_to_card(&mut self, phrase: Phrase, values: &[&dyn Display]) {
        self.card.push(self.language.fill(phrase, values));
    }
}
