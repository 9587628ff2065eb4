//! Where an expression uses a name, and what the name refers to.

use std::ops::Range;

use super::Read;
use crate::base::id::{CharacterId, EndingId, GameFactId, GroupId, ItemId, PlaceId, QuestId, VarId};

/// One use of a name in an expression or in markup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// The bytes of the name alone: `mina` in `mina.hp`, and `lamp` in `has("lamp")`.
    pub range: Range<usize>,
    /// What the name refers to.
    pub referent: Referent,
}

/// What a name in an expression refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Referent {
    /// A variable, or an input of the event.
    Variable(VarId),
    /// The definition of that name, whether or not the definition is itself faulty.
    Definition,
    /// A character, in `in_party(…)` or before a stat.
    Character(CharacterId),
    /// An item, in `has(…)` or `count(…)`.
    Item(ItemId),
    /// A group, in `found(…)`.
    Group(GroupId),
    /// An event, label or option, in `visits(…)`. `EVENT.LABEL` is one mention, of the label.
    Place(PlaceId),
    /// A quest, in `quest(…)`.
    Quest(QuestId),
    /// An ending, in `reached(…)`.
    Ending(EndingId),
    /// A fact of a game. The mention includes the prefix, as in `game.turn`.
    GameFact(GameFactId),
}

impl Referent {
    /// The thing whose name is written in order to make `read`. Built-in values such as `gold` have none.
    pub(super) fn of(read: Read) -> Option<Self> {
        match read {
            Read::Var(variable) => Some(Self::Variable(variable)),
            Read::Stat(who, _) | Read::BareStat(who, _) | Read::InParty(who) => Some(Self::Character(who)),
            Read::Count(item) => Some(Self::Item(item)),
            Read::Visits(place) => Some(Self::Place(place)),
            Read::Quest(quest) => Some(Self::Quest(quest)),
            Read::Reached(ending) => Some(Self::Ending(ending)),
            Read::Game(fact) => Some(Self::GameFact(fact)),
            Read::Gold | Read::Score | Read::Cheated => None,
        }
    }
}
