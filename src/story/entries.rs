//! The rows of a story's tables: its variables, backgrounds, events, places and cheats.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Condition, Music};
use crate::base::diagnostic::Span;
use crate::base::id::{
    ArtId, BackgroundId, BlockId, CharacterId, CheatId, EventId, GameId, ItemId, MapId, PlaceId, SkillId, StepId,
    TextId, VarId,
};
use crate::keys::CheatCode;
use crate::rules::expr::{Expr, Type, Value};
use crate::rules::games::Outcome;
use crate::rules::world::Presenter;

/// A variable, or an event's input.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Its name as expressions write it.
    pub name: Arc<str>,
    /// The event whose input it is. No expression outside that event can name it. Other variables are shared by all.
    pub input_of: Option<EventId>,
    /// Where it is declared.
    pub span: Span,
    /// Its starting value, which fixes its type.
    pub value: Value,
}

/// A named expression.
#[derive(Debug)]
pub struct Definition {
    /// Where it is defined.
    pub span: Span,
    /// What it stands for, with other definitions written out. Only a faulty one has none.
    pub meaning: Option<(Expr, Type)>,
    /// Whether any expression names it. An expression has it written out, and so keeps no trace of the name.
    pub is_used: AtomicBool,
}

/// How a background arranges the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Picture and portraits above, a dialogue box below.
    #[default]
    Novel,
    /// The picture takes the whole screen, and the dialogue box lies over its foot.
    Full,
    /// The whole screen is text.
    Page,
    /// Narration, party, picture, goals and commands.
    Panels,
}

/// How a background's image is fitted to a room of another shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    /// It covers the room if that crops only a little, and is otherwise shown whole.
    #[default]
    Automatic,
    /// It covers the room, however much is cropped.
    Cover,
    /// It is shown whole.
    Contain,
}

/// A background scene: a place.
#[derive(Clone, Debug, Default)]
pub struct Background {
    /// Where it is defined.
    pub span: Span,
    /// Its picture.
    pub art: Option<ArtId>,
    /// Its name.
    pub title: Option<TextId>,
    /// How it arranges the screen.
    pub layout: Layout,
    /// How its image is fitted.
    pub fit: Fit,
    /// What plays there, unless that is whatever was playing.
    pub music: Option<Music>,
    /// Whether the gallery shows it once it has been seen.
    pub in_gallery: bool,
}

/// An event scene: something that happens.
#[derive(Clone, Debug, Default)]
pub struct Event {
    /// Where it is defined.
    pub span: Span,
    /// Its name in saves and on the route map.
    pub title: Option<TextId>,
    /// Where it happens, unless that is wherever the player is.
    pub background: Option<BackgroundId>,
    /// Its own variables, which a `call` can give values.
    pub inputs: Vec<VarId>,
    /// Its steps.
    pub body: BlockId,
    /// The place that stands for its start, and counts its visits.
    pub place: PlaceId,
    /// The map that it stands for, if it is not one that the author wrote.
    pub map: Option<MapId>,
}

/// What a list of steps belongs to. Labels are local to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// An event, or a map.
    Event(EventId),
    /// A cheat's `then`.
    Cheat(CheatId),
    /// An item's `use`.
    Item(ItemId),
    /// A character's `talk`.
    Talk(CharacterId),
    /// The one step that plays a skill's game.
    Skill(SkillId),
}

/// Where a place leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
    /// The start of an event.
    Event(EventId),
    /// A `label` step.
    Label(StepId),
    /// An option's steps.
    Opt(BlockId),
}

/// Somewhere to go, whose visits are counted.
#[derive(Clone, Debug)]
pub struct Place {
    /// Where it is defined.
    pub span: Span,
    /// What it is part of.
    pub owner: Owner,
    /// The label or option id; an event and an option without an id have none.
    pub name: Option<Arc<str>>,
    /// The ids that it had before.
    pub was: Vec<Arc<str>>,
    /// Where it leads.
    pub kind: PlaceKind,
}

impl Place {
    /// Its id, if it has one, and then its former ids.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.name.iter().chain(&self.was).map(|id| &**id)
    }
}

/// Somewhere that a cheat works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheatScope {
    /// In an event.
    Event(EventId),
    /// Before a background.
    Background(BackgroundId),
    /// In a game.
    Game(GameId),
}

/// A cheat code.
#[derive(Clone, Debug, Default)]
pub struct Cheat {
    /// Where its code is written.
    pub span: Span,
    /// The keys that enter it.
    pub code: CheatCode,
    /// The keys of its translations, which enter it too, whatever language is being played.
    pub translated: Vec<CheatCode>,
    /// The code as it is typed at a prompt.
    pub spelling: String,
    /// The code as a text for translators, unless it is a sequence of keys.
    pub words: Option<TextId>,
    /// Where it works; everywhere if empty.
    pub only: Vec<CheatScope>,
    /// When it works.
    pub condition: Option<Condition>,
    /// Whether it works once in a playthrough.
    pub once: bool,
    /// Its steps.
    pub body: BlockId,
    /// How it ends a running game.
    pub outcome: Option<Outcome>,
}

impl Cheat {
    /// Every way to enter it.
    pub fn codes(&self) -> impl Iterator<Item = &CheatCode> {
        std::iter::once(&self.code).chain(&self.translated)
    }

    /// Its code in the player's language.
    pub fn name(&self, presenter: Presenter) -> String {
        match self.words {
            Some(words) => presenter.name(words),
            None => self.spelling.clone(),
        }
    }
}

/// Where a piece of text stands, for those who check and translate it.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    /// Its place in the files.
    pub span: Span,
    /// What the steps that it is part of belong to.
    pub owner: Option<Owner>,
    /// Who says it.
    pub speaker: Option<CharacterId>,
}
