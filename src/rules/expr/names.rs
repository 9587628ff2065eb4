//! What the names in an expression can stand for.

use super::Type;
use crate::base::id::{CharacterId, EndingId, GameFactId, ItemId, PlaceId, QuestId, VarId};

/// What `quest()` can give.
pub const QUEST_STATES: [&str; 4] = ["none", "active", "done", "failed"];
/// The functions that take an id, and those that take values.
pub(super) const QUESTIONS: [&str; 6] = ["has", "count", "visits", "in_party", "quest", "reached"];
pub(super) const CALCULATIONS: [&str; 4] = ["min", "max", "if", "random"];
pub(super) const BUILT_IN: [&str; 3] = ["gold", "score", "cheated"];

/// Whether `name` is a built-in value or an operator, and so cannot name a variable.
pub fn is_reserved(name: &str) -> bool {
    BUILT_IN.contains(&name) || ["and", "or", "not"].contains(&name) || super::flag(name).is_some()
}

/// One of a character's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "each is named as authors write it")]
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

/// A question about the game's state.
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
    /// A fact of the running game, such as `foe.hp`.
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

/// The kinds of thing that a function can be asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its section")]
pub enum NameKind {
    Item,
    Place,
    Character,
    Quest,
    Ending,
}

/// The names that a story defines. A failed look-up gives a message and a hint.
pub trait Scope {
    /// The variable of that name.
    fn variable(&self, name: &str) -> Option<(VarId, Type)>;
    /// What the definition of that name means, unless it is faulty.
    fn definition(&self, name: &str) -> Option<Option<&(super::Expr, Type)>>;
    /// The variable or definition that `name` most likely misspells.
    fn variable_like(&self, name: &str) -> Option<&str>;
    /// The question that asks about `name`, a thing of that kind.
    fn question(&self, kind: NameKind, name: &str) -> Result<Read, (String, String)>;
    /// The character of that name, who must have stats.
    fn fighter(&self, name: &str) -> Result<CharacterId, (String, String)>;
    /// The fact of that name, if the game that this stands in has it.
    fn game_fact(&self, name: &str) -> Option<(GameFactId, Type)>;
    /// The names of all that game's facts.
    fn game_facts(&self) -> Vec<&str>;
    /// Whether one of them can be set here.
    fn can_set(&self, fact: &str) -> bool;
}
