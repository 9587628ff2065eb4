//! What the names in an expression can stand for.

use super::{Expr, Type, parse_flag};
use crate::base::id::{CharacterId, EndingId, GameFactId, GroupId, ItemId, PlaceId, QuestId, VarId};

/// The values that `quest()` can return.
pub const QUEST_STATES: [&str; 4] = ["none", "active", "done", "failed"];
/// The functions that take an id.
pub const ID_FUNCTIONS: [&str; 7] = ["has", "count", "found", "visits", "in_party", "quest", "reached"];
/// The functions that take values.
pub const VALUE_FUNCTIONS: [&str; 4] = ["min", "max", "if", "random"];
/// The values that every story can read without declaring them.
pub const BUILT_IN_VALUES: [&str; 3] = ["gold", "score", "cheated"];
/// The operators that are written as words.
pub const WORD_OPERATORS: [&str; 3] = ["and", "or", "not"];

/// Whether `name` is a built-in value or an operator, and so cannot name a variable.
pub fn is_reserved(name: &str) -> bool {
    BUILT_IN_VALUES.contains(&name) || WORD_OPERATORS.contains(&name) || parse_flag(name).is_some()
}

/// One of a character's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each is named as authors write it")]
pub enum Stat {
    Hp,
    MaxHp,
    Mp,
    MaxMp,
    Attack,
    Defense,
    Speed,
    Xp,
    Level,
}

impl Stat {
    /// Every stat, with the name that authors write.
    pub const ALL: [(&str, Self); 9] = [
        ("hp", Self::Hp),
        ("max_hp", Self::MaxHp),
        ("mp", Self::Mp),
        ("max_mp", Self::MaxMp),
        ("attack", Self::Attack),
        ("defense", Self::Defense),
        ("speed", Self::Speed),
        ("xp", Self::Xp),
        ("level", Self::Level),
    ];
}

/// A part of the game's state that an expression can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Read {
    /// A variable.
    Var(VarId),
    /// `gold`.
    Gold,
    /// `score`.
    Score,
    /// `cheated`.
    Cheated,
    /// `ID.hp` and the like.
    Stat(CharacterId, Stat),
    /// A stat without what equipment adds, as it reads on the right of a `set` that changes it.
    BareStat(CharacterId, Stat),
    /// A fact of the running game, such as `game.turn`.
    Game(GameFactId),
    /// `count(item)`.
    Count(ItemId),
    /// `visits(place)`.
    Visits(PlaceId),
    /// `in_party(character)`.
    InParty(CharacterId),
    /// `quest(id)`.
    Quest(QuestId),
    /// `reached(ending)`.
    Reached(EndingId),
}

/// The kinds of id that a function such as `has` or `visits` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after its section")]
pub enum NameKind {
    Item,
    Place,
    Character,
    Quest,
    Ending,
}

/// The names that are visible where an expression stands. A failed look-up returns a message and a hint.
pub trait Scope {
    /// The variable called `name`, and its type.
    fn variable(&self, name: &str) -> Option<(VarId, Type)>;

    /// The expression and type of the definition called `name`. A definition that is itself faulty is `Some(None)`.
    fn definition(&self, name: &str) -> Option<Option<&(Expr, Type)>>;

    /// The variable or definition that `name` most likely misspells.
    fn nearest_variable(&self, name: &str) -> Option<&str>;

    /// The read that a function makes of the id `name`: [`Read::Count`] for an item, [`Read::Visits`] for a place, and
    /// so on.
    fn question(&self, kind: NameKind, name: &str) -> Result<Read, (String, String)>;

    /// The group called `name`, and its items.
    fn group(&self, name: &str) -> Result<(GroupId, &[ItemId]), (String, String)>;

    /// The character called `name`, who must have stats.
    fn fighter(&self, name: &str) -> Result<CharacterId, (String, String)>;

    /// The fact called `name` and its type, if the game that is in scope has such a fact.
    fn game_fact(&self, name: &str) -> Option<(GameFactId, Type)>;

    /// The names of all the facts of the game that is in scope.
    fn game_facts(&self) -> Vec<&str>;

    /// Whether `set` can change the game's fact called `fact` here.
    fn can_set(&self, fact: &str) -> bool;

    /// A hint that says where names such as `PREFIX.x` can be read, if games use `prefix` for their facts.
    fn fact_prefix_hint(&self, prefix: &str) -> Option<String>;

    /// A hint that says where `name` can be read, if some game has a fact of that name without a prefix.
    fn bare_fact_hint(&self, name: &str) -> Option<String>;
}
