//! The author's own tests, as loaded.

use crate::base::diagnostic::Span;
use crate::base::id::{CharacterId, EndingId, EnemyId, ItemId, ScreenId, SkillId};
use crate::rules::expr::Expr;
use crate::rules::games::Outcome;

/// One move of a playthrough.
#[derive(Clone, Debug, PartialEq)]
pub enum PlaythroughMove {
    /// An option, by id, number, whole text or unique start.
    Choose(String),
    /// Text for `ask`, or an amount.
    Answer(String),
    /// A game settled unplayed, perhaps with a score.
    Outcome(Outcome, Option<i64>),
    /// A foe of this kind felled unplayed.
    Fell(EnemyId),
    /// A cheat code.
    Cheat(String),
    /// An item used, perhaps on somebody in particular.
    Use(ItemId, Option<CharacterId>),
    /// An item put on, perhaps by somebody in particular.
    Equip(ItemId, Option<CharacterId>),
    /// An item taken off, perhaps by somebody in particular.
    Unequip(ItemId, Option<CharacterId>),
    /// A field skill used, perhaps by somebody in particular, and perhaps on somebody in particular.
    Skill {
        /// The skill.
        skill: SkillId,
        /// Its user.
        by: Option<CharacterId>,
        /// Its target.
        target: Option<CharacterId>,
    },
    /// A member brought out of the reserve, perhaps for a fighter in particular.
    Swap(CharacterId, Option<CharacterId>),
    /// One of the story's screens looked at.
    Screen(ScreenId),
    /// A companion spoken to.
    Talk(CharacterId),
    /// The encounter of the tile with this key.
    Encounter(String),
    /// What the dice give next.
    Roll(i64),
    /// Asserts that text was shown.
    See(String),
    /// Asserts a condition.
    Expect(Expr),
}

/// One of the author's tests: moves to make, and what must come of them.
#[derive(Clone, Debug, Default)]
pub struct Playthrough {
    /// Its id.
    pub name: String,
    /// Where it is defined.
    pub span: Span,
    /// The seed of its dice.
    pub seed: u64,
    /// The endings that count as seen before.
    pub reached: Vec<EndingId>,
    /// Whether walking brings encounters.
    pub meets_encounters: bool,
    /// Its moves, each with its place.
    pub moves: Vec<(PlaythroughMove, Span)>,
    /// Where it must end, and where that is written.
    pub ending: Option<(EndingId, Span)>,
}
