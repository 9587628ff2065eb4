//! What a story defines for its battles: statuses, elements, skills and foes.

use super::Stats;
use crate::base::diagnostic::Span;
use crate::base::id::{ArtId, ElementId, ItemId, SkillId, StatusId, TextId};
use crate::rules::expr::Expr;

/// The statuses that every story has, unless it defines its own of the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named as authors write it")]
pub enum UsualStatus {
    Poison,
    Stun,
    Guard,
}

impl UsualStatus {
    /// Each with its id, in the order in which they begin the table of statuses.
    pub const ALL: [(&str, Self); 3] = [("poison", Self::Poison), ("stun", Self::Stun), ("guard", Self::Guard)];

    /// Its definition.
    pub fn status(self) -> Status {
        let usual = Status {
            name: StatusName::Usual(self),
            countdown: Countdown::AtEachEnd,
            ..Status::default()
        };
        match self {
            Self::Poison => Status {
                hp: HpChange::Share(-1, 8),
                ..usual
            },
            Self::Stun => Status {
                turns: 1,
                skips: true,
                is_never_twice: true,
                ..usual
            },
            Self::Guard => Status {
                halves_blows: true,
                countdown: Countdown::AtEachStart,
                ..usual
            },
        }
    }
}

/// What a status is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatusName {
    /// By the engine's words, which has whole sentences for it too.
    Usual(UsualStatus),
    /// By the author's.
    Own(TextId),
}

/// When a status loses one of its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Countdown {
    /// At the end of each of its bearer's turns, but for the one in which it was given.
    AtLaterEnds,
    /// At the end of that one too.
    AtEachEnd,
    /// As each of them begins.
    AtEachStart,
}

/// What a status does to its bearer's hit points after each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HpChange {
    /// It adds so many.
    Points(i64),
    /// It adds this fraction of the maximum.
    Share(i64, i64),
}

impl HpChange {
    /// The change for a bearer with that maximum. A share is rounded toward 0, but is never nothing.
    pub fn of(self, max_hp: i64) -> i64 {
        match self {
            Self::Points(points) => points,
            Self::Share(parts, whole) => parts.signum() * (max_hp * parts.abs() / whole).max(1),
        }
    }
}

/// Something that lasts a few turns of a battle.
#[derive(Clone, Debug)]
pub struct Status {
    /// Where the story defines it, if it does.
    pub span: Option<Span>,
    pub name: StatusName,
    /// How many of its bearer's turns it lasts.
    pub turns: i64,
    pub countdown: Countdown,
    /// What it makes of attack, defense and speed, in percent.
    pub prowess: [i64; 3],
    /// The same of the damage that its bearer takes.
    pub damage: i64,
    /// Whether attacks and skills do half, before they are rounded.
    pub halves_blows: bool,
    pub hp: HpChange,
    /// Whether its bearer loses each turn.
    pub skips: bool,
    pub ends_on_hit: bool,
    /// Whether its bearer must have had a turn without it before it takes again.
    pub is_never_twice: bool,
}

impl Default for Status {
    fn default() -> Self {
        Self {
            span: None,
            name: StatusName::Own(TextId::FIRST),
            turns: 3,
            countdown: Countdown::AtLaterEnds,
            prowess: [100; 3],
            damage: 100,
            halves_blows: false,
            hp: HpChange::Points(0),
            skips: false,
            ends_on_hit: false,
            is_never_twice: false,
        }
    }
}

/// A kind of damage. It needs no definition: naming it makes it.
#[derive(Clone, Debug)]
pub struct Element {
    /// Its id, for players and translators.
    pub name: TextId,
    /// Where something first deals it.
    pub dealt: Option<Span>,
    /// Where a `takes` first names it.
    pub taken: Option<Span>,
}

/// How a fighter stands up to elements and statuses.
#[derive(Clone, Debug, Default)]
pub struct Resistances {
    /// The damage taken from each element, in percent.
    pub takes: Vec<(ElementId, i64)>,
    pub immune: Vec<StatusId>,
}

/// A skill that a foe uses when a condition holds.
#[derive(Clone, Debug)]
pub struct Tactic {
    /// The condition, and where it is written.
    pub condition: Option<(Expr, Span)>,
    pub skill: SkillId,
}

/// Whom a skill reaches, as its user sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named as authors write it")]
pub enum Targets {
    #[default]
    Enemy,
    Enemies,
    Ally,
    Allies,
    Itself,
}

impl Targets {
    /// Every kind, with the name that authors write.
    pub const ALL: [(&str, Self); 5] = [
        ("enemy", Self::Enemy),
        ("enemies", Self::Enemies),
        ("ally", Self::Ally),
        ("allies", Self::Allies),
        ("self", Self::Itself),
    ];

    /// Whether they are on the other side.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Enemy | Self::Enemies)
    }
}

/// Something to do in battle besides attacking.
#[derive(Clone, Debug, Default)]
pub struct Skill {
    pub name: TextId,
    /// Its description.
    pub about: Option<TextId>,
    /// The magic points it takes.
    pub cost: i64,
    /// Whom it reaches.
    pub targets: Targets,
    /// Its damage, in percent of a plain attack.
    pub power: i64,
    /// The hit points it gives.
    pub heal: i64,
    /// What it leaves on each target.
    pub status: Option<StatusId>,
    /// How often that takes, in percent.
    pub chance: i64,
    pub element: Option<ElementId>,
    /// What is shown for a turn before it strikes.
    pub warn: Option<TextId>,
    /// What the log says of its use.
    pub says: Option<TextId>,
    /// The level at which it is learnt.
    pub level: i64,
}

/// A kind of foe.
#[derive(Clone, Debug, Default)]
pub struct Enemy {
    pub name: TextId,
    /// Its picture.
    pub art: Option<ArtId>,
    /// Its numbers.
    pub stats: Stats,
    /// What it can do.
    pub skills: Vec<SkillId>,
    /// What it does before thinking of those.
    pub tactics: Vec<Tactic>,
    pub resistances: Resistances,
    /// What the log says as it appears.
    pub enters: Option<TextId>,
    /// The experience for beating it.
    pub xp: i64,
    /// The gold for beating it.
    pub gold: i64,
    /// What it may leave, and how likely, in percent.
    pub drops: Vec<(ItemId, i64)>,
}
