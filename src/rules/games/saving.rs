//! How a game in progress gets into a save, and out of one.
//!
//! No game's live state is serialised. Each has a `saved.rs` with a form of its own for saves, whose field names are
//! part of the save format and never change. That file is also the only place that knows the game's older forms.

use std::any::Any;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::Game;
use crate::rules::world::Presenter;

/// Converts a game to and from its saved form.
pub trait Savable: Clone {
    /// The part of the game that changes in play. It holds names, never ids, so that it outlives edits to the story.
    type Saved: Serialize + DeserializeOwned + PartialEq;

    /// The game's saved form.
    fn to_saved(&self) -> Self::Saved;

    /// This freshly started game, in a saved state; `None` if that state makes no sense for it.
    fn resumed(&self, saved: Self::Saved, presenter: Presenter) -> Option<Self>;
}

/// [`Savable`] with its types erased. Every game that is `Savable` has it.
pub trait AnySavable {
    /// A copy of the game.
    fn clone_boxed(&self) -> Box<dyn Game>;

    /// Whether another game is of the same type, and would be saved alike.
    fn has_same_state(&self, other: &dyn Game) -> bool;

    /// The game's saved form, as JSON.
    fn to_json(&self) -> serde_json::Result<Json>;

    /// This freshly started game, in a stored state; `None` if that cannot be read or makes no sense for it.
    fn restore(&self, state: &Json, presenter: Presenter) -> Option<Box<dyn Game>>;
}

impl<G: Game + Savable> AnySavable for G {
    fn clone_boxed(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn has_same_state(&self, other: &dyn Game) -> bool {
        let other: Option<&Self> = (other as &dyn Any).downcast_ref();
        other.is_some_and(|other| self.to_saved() == other.to_saved())
    }

    fn to_json(&self) -> serde_json::Result<Json> {
        serde_json::to_value(self.to_saved())
    }

    fn restore(&self, state: &Json, presenter: Presenter) -> Option<Box<dyn Game>> {
        let saved = G::Saved::deserialize(state).ok()?;
        Some(Box::new(self.resumed(saved, presenter)?))
    }
}

impl Clone for Box<dyn Game> {
    fn clone(&self) -> Self {
        self.clone_boxed()
    }
}

impl PartialEq for dyn Game {
    fn eq(&self, other: &Self) -> bool {
        self.has_same_state(other)
    }
}
