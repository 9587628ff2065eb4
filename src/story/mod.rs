//! A loaded story: every name resolved, every expression typed, and nothing that changes in play.
//!
//! [`format`] declares what an author may write, and [`load`] turns that into a [`Story`].

mod account;
mod entries;
mod files;
pub mod format;
mod languages;
mod load;
mod map;
mod name_index;
mod play;
mod playthrough;
pub mod po;
pub mod publish;
mod scope;
mod step;
mod tables;
mod translations;

use std::ops::Deref;

pub use crate::base::diagnostic::{Bytes, FileFault};
pub use account::{Aspect, BranchCause, NamedThing, Successor};
pub use entries::{
    Background, Cheat, CheatScope, Definition, Event, Fit, Layout, Origin, Owner, Place, PlaceKind, Variable,
};
pub use files::{Bundle, Files, MAX_FILE, Recorder, is_story_file};
#[cfg(feature = "internals")]
pub use load::StoryAnalysis;
pub use load::{LoadCache, Rejected, analyze, analyze_file, bare_arcade, exhibition, label_fingerprint, load};
pub use map::{
    FigureMove, Footing, LARGEST_TILE, LayerContent, Map, MapAppearance, MapGrid, MapPlace, MapThing, MoveTarget,
    Mover, Patrol, Piece, PlacedTile, Roaming, Scenery, SceneryLayer, SceneryTile, Spot, Tile, TileRef, TileRules,
    Walk,
};
pub use name_index::{NameIndex, NameOccurrence, NameRole, Symbol};
pub use play::{DuringEntry, GameAction, Play};
pub use playthrough::{Playthrough, PlaythroughMove};
pub use scope::{InGame, Names};
pub use step::{
    Argument, Block, Call, Choice, ChoiceOption, Condition, Delivery, Encounter, Music, PickRules, Seconds, Side,
    StageEffect, Step, StepKind, Transition,
};
pub use tables::Tables;

use crate::base::diagnostic::{Diagnostic, Sources, Span};
use crate::base::id::{BackgroundId, EventId, GameId, TextId};
use crate::base::text::theme::Palette;
use crate::rules::world::World;

/// A whole story, which has no errors. It dereferences to its [`Tables`].
#[derive(Debug)]
pub struct Story {
    /// The files it was read from.
    pub sources: Sources,
    /// What is doubtful about it, and the faulty entries of its translations: nothing that stops it being played.
    pub warnings: Vec<Diagnostic>,
    /// Its title, its first event and so on.
    pub header: Header,
    /// The world when it begins.
    pub opening: World,
    /// All that it defines.
    pub tables: Tables,
}

impl Deref for Story {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        &self.tables
    }
}

/// The `story` section.
#[derive(Clone, Debug, Default)]
pub struct Header {
    /// What names its saves, as the author wrote it.
    pub id: String,
    /// Where its title is written, if that serves as its id for want of one.
    pub title_as_id: Option<Span>,
    /// What the title screen calls it.
    pub title: TextId,
    /// Who wrote it.
    pub author: Option<TextId>,
    /// The language it is written in.
    pub language: String,
    /// The title screen's background.
    pub cover: Option<BackgroundId>,
    /// The event that is shown before the title screen.
    pub opening: Option<EventId>,
    /// The games that the title screen offers.
    pub arcade: Vec<GameId>,
    /// The first event.
    pub start: EventId,
    /// Its own colours for the engine's screens.
    pub palette: Option<Palette>,
}
