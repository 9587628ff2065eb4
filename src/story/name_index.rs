//! Where every name in a story's YAML is defined and used, for an editor's "go to definition" and "find references".

use std::ops::Range;

use super::{Owner, PlaceKind, Tables};
use crate::base::diagnostic::Span;
use crate::base::id::{
    AchievementId, ArtId, BackgroundId, CharacterId, CheatId, DefinitionId, ElementId, EndingId, EnemyId, EventId,
    GameFactId, GameId, GroupId, ItemId, MapId, MeterId, PlaceId, QuestId, ScreenId, SkillId, StatusId, VarId,
};
use crate::rules::expr::{Mention, Referent};
use crate::rules::games::Outcome;

/// Something that a story knows by a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// A variable, or an event's input.
    Variable(VarId),
    /// An entry of `define`.
    Definition(DefinitionId),
    /// An entry of `meters`.
    Meter(MeterId),
    /// An entry of `characters`.
    Character(CharacterId),
    /// One of a character's `faces`, known by its picture.
    Face(ArtId),
    /// An entry of `backgrounds`.
    Background(BackgroundId),
    /// An event or a map.
    Event(EventId),
    /// A label, an option, an action, or a thing on a map.
    Place(PlaceId),
    /// A spot, by its position among those of its map.
    Spot(MapId, usize),
    /// An entry of `endings`.
    Ending(EndingId),
    /// An entry of `achievements`.
    Achievement(AchievementId),
    /// An entry of `quests`.
    Quest(QuestId),
    /// An entry of `cheats`.
    Cheat(CheatId),
    /// An entry of `items`.
    Item(ItemId),
    /// An entry of `groups`.
    Group(GroupId),
    /// An entry of `screens`.
    Screen(ScreenId),
    /// An entry of `skills`.
    Skill(SkillId),
    /// An entry of `enemies`.
    Enemy(EnemyId),
    /// A status, built in or the story's own.
    Status(StatusId),
    /// An element. It has uses only, since naming one makes it.
    Element(ElementId),
    /// A game, built in or the story's own.
    Game(GameId),
    /// A key of a game's `with`, by its position among that game's settings.
    Setting(GameId, usize),
    /// An outcome. Every game that lists it among its `outcomes` defines it.
    Outcome(Outcome),
    /// A fact such as `game.turn`. It has uses only, since the game's code defines it.
    GameFact(GameFactId),
}

impl Symbol {
    /// What each of the names that a parser has met in some text stands for, with its bytes in that text.
    pub fn all_mentioned(tables: &Tables, mentions: Vec<Mention>, text: &str) -> Vec<(Self, Range<usize>)> {
        let mut symbols = Vec::new();
        for Mention { mut range, referent } in mentions {
            let symbol = match referent {
                Referent::Variable(variable) => Self::Variable(variable),
                Referent::Character(who) => Self::Character(who),
                Referent::Item(item) => Self::Item(item),
                Referent::Group(group) => Self::Group(group),
                Referent::Quest(quest) => Self::Quest(quest),
                Referent::Ending(ending) => Self::Ending(ending),
                Referent::GameFact(fact) => Self::GameFact(fact),
                Referent::Definition => match tables.definitions.find(&text[range.clone()]) {
                    Some(definition) => Self::Definition(definition),
                    None => continue,
                },
                Referent::Place(place) => {
                    // `EVENT.LABEL` uses both the event and the label.
                    if let Some((event_name, _)) = text[range.clone()].split_once('.')
                        && let Owner::Event(event) = tables.places[place].owner
                    {
                        let dot = range.start + event_name.len();
                        symbols.push((Self::Event(event), range.start..dot));
                        range.start = dot + 1;
                    }
                    match tables.places[place].kind {
                        PlaceKind::Event(event) => Self::Event(event),
                        PlaceKind::Label(_) | PlaceKind::Opt(_) => Self::Place(place),
                    }
                }
            };
            symbols.push((symbol, range));
        }
        symbols
    }
}

/// Whether a name is being introduced or referred to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NameRole {
    /// The name is introduced here.
    Definition,
    /// The name is referred to here.
    Use,
}

/// One place where a name is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NameOccurrence {
    /// What the name stands for.
    pub symbol: Symbol,
    /// Whether this defines or uses it.
    pub role: NameRole,
    /// The name alone, also inside an expression or markup.
    pub span: Span,
}

/// Every occurrence of a name that could be resolved, in the order of the files.
#[derive(Debug, Default)]
pub struct NameIndex {
    occurrences: Vec<NameOccurrence>,
}

impl NameIndex {
    /// Text under an anchor is read once for each alias, so an occurrence may be given several times.
    pub(super) fn new(mut occurrences: Vec<NameOccurrence>) -> Self {
        let mut seen = foldhash::HashSet::default();
        occurrences.retain(|occurrence| seen.insert(*occurrence));
        occurrences.sort_by_key(|occurrence| occurrence.span);
        Self { occurrences }
    }

    /// Every definition and use.
    pub fn occurrences(&self) -> &[NameOccurrence] {
        &self.occurrences
    }

    /// Every definition.
    pub fn definitions(&self) -> impl Iterator<Item = &NameOccurrence> {
        let is_definition = |occurrence: &&NameOccurrence| occurrence.role == NameRole::Definition;
        self.occurrences.iter().filter(is_definition)
    }

    /// Where a symbol is first defined. What is built in is defined nowhere.
    pub fn definition(&self, symbol: Symbol) -> Option<Span> {
        let found = self.definitions().find(|occurrence| occurrence.symbol == symbol)?;
        Some(found.span)
    }
}
