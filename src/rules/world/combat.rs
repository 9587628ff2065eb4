//! What a story defines for fighting: statuses, elements, skills and enemies.

use super::{Remedy, Stats};
use crate::base::diagnostic::Span;
use crate::base::id::{ArtId, ElementId, ItemId, SkillId, StatusId, StepId, TextId};
use crate::rules::expr::Expr;

/// The statuses that every story has, unless it defines its own of the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named as authors write it")]
pub enum BuiltInStatus {
    Poison,
    Stun,
    Guard,
}

impl BuiltInStatus {
    /// Every built-in status with its id, in the order in which they begin the table of statuses.
    pub const ALL: [(&str, Self); 3] = [("poison", Self::Poison), ("stun", Self::Stun), ("guard", Self::Guard)];

    /// The definition of this built-in status.
    pub fn status(self) -> Status {
        let common = Status {
            name: StatusName::BuiltIn(self),
            countdown: Countdown::EveryTurnEnd,
            ..Status::default()
        };
        match self {
            Self::Poison => Status {
                hp: HpChange::Share(-1, 8),
                ..common
            },
            Self::Stun => Status {
                turns: 1,
                skips: true,
                is_never_twice: true,
                ..common
            },
            Self::Guard => Status {
                halves_blows: true,
                countdown: Countdown::EveryTurnStart,
                ..common
            },
        }
    }
}

/// What a status is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatusName {
    /// A built-in status, for which the engine has a name and whole sentences.
    BuiltIn(BuiltInStatus),
    /// A name that the author gave.
    Own(TextId),
}

/// When a status loses one of its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Countdown {
    /// At the end of each of its bearer's turns, except the turn in which it was given.
    LaterTurnEnds,
    /// At the end of each of its bearer's turns, including the turn in which it was given.
    EveryTurnEnd,
    /// At the start of each of its bearer's turns.
    EveryTurnStart,
    /// Never. On a member, the status also outlasts the battle.
    Never,
}

/// What a status does to its bearer's hit points after each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HpChange {
    /// Adds this many points, or takes them if it is negative.
    Points(i64),
    /// Adds a fraction of the maximum, given as its numerator and denominator.
    Share(i64, i64),
}

impl HpChange {
    /// The change for a bearer whose maximum is `max_hp`. A share is rounded toward 0, but is at least one point.
    pub fn of(self, max_hp: i64) -> i64 {
        match self {
            Self::Points(points) => points,
            Self::Share(numerator, denominator) => {
                let points = max_hp * numerator.abs() / denominator;
                numerator.signum() * points.max(1)
            }
        }
    }
}

/// An effect on a fighter that lasts a few turns, such as poison.
#[derive(Clone, Debug)]
pub struct Status {
    /// Where the story defines the status. A built-in one has no span.
    pub span: Option<Span>,
    pub name: StatusName,
    /// How many of its bearer's turns the status lasts.
    pub turns: i64,
    pub countdown: Countdown,
    /// The bearer's attack, in percent of the usual.
    pub attack: i64,
    /// The bearer's defense, in percent of the usual.
    pub defense: i64,
    /// The bearer's speed, in percent of the usual.
    pub speed: i64,
    /// The damage that the bearer takes, in percent of the usual.
    pub damage: i64,
    /// Whether attacks and skills do half their damage to the bearer, before it is rounded.
    pub halves_blows: bool,
    pub hp: HpChange,
    /// Whether the bearer loses each turn.
    pub skips: bool,
    /// Whether the status ends when the bearer is hit.
    pub ends_on_hit: bool,
    /// Whether the bearer must have had a turn without the status before it can take hold again.
    pub is_never_twice: bool,
}

impl Status {
    /// Whether the status lasts until it is cured.
    pub fn persists(&self) -> bool {
        self.countdown == Countdown::Never
    }
}

impl Default for Status {
    fn default() -> Self {
        Self {
            span: None,
            name: StatusName::Own(TextId::FIRST),
            turns: 3,
            countdown: Countdown::LaterTurnEnds,
            attack: 100,
            defense: 100,
            speed: 100,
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
    /// The element's id, as a text for players and translators.
    pub name: TextId,
    /// Where something first deals damage of this element.
    pub dealt: Option<Span>,
    /// Where a `takes` first names this element.
    pub taken: Option<Span>,
}

/// How a fighter stands up to elements and statuses.
#[derive(Clone, Debug, Default)]
pub struct Resistances {
    /// The damage taken from each element, in percent.
    pub takes: Vec<(ElementId, i64)>,
    /// The statuses that never take hold.
    pub immune: Vec<StatusId>,
}

/// A skill that an enemy uses when a condition holds.
#[derive(Clone, Debug)]
pub struct Tactic {
    /// The condition, and where it is written.
    pub condition: Option<(Expr, Span)>,
    pub skill: SkillId,
}

/// Whom a skill reaches, as its user sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named as authors write it")]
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

    /// Whether the targets are on the side opposite the skill's user.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Enemy | Self::Enemies)
    }
}

/// Something that a fighter can do in place of a plain attack.
#[derive(Clone, Debug, Default)]
pub struct Skill {
    pub name: TextId,
    /// The skill's description.
    pub about: Option<TextId>,
    /// The magic points that using the skill takes.
    pub cost: i64,
    /// Whom the skill reaches.
    pub targets: Targets,
    /// The skill's damage, in percent of a plain attack.
    pub power: i64,
    /// The good that the skill does to each target.
    pub remedy: Remedy,
    /// Whether the skill can be used outside battles too.
    pub is_field: bool,
    /// The `play` step that the loader has made of the skill's game, if it has one.
    pub game: Option<StepId>,
    /// The status that the skill leaves on each target.
    pub status: Option<StatusId>,
    /// How likely the status is to take hold, in percent.
    pub chance: i64,
    pub element: Option<ElementId>,
    /// The warning that is shown for a turn before the skill strikes.
    pub warn: Option<TextId>,
    /// What the log says when the skill is used.
    pub says: Option<TextId>,
    /// The level at which the skill is learnt.
    pub level: i64,
}

/// A kind of enemy.
#[derive(Clone, Debug, Default)]
pub struct Enemy {
    pub name: TextId,
    /// The enemy's picture.
    pub art: Option<ArtId>,
    /// The enemy's stats.
    pub stats: Stats,
    /// The skills that the enemy can use.
    pub skills: Vec<SkillId>,
    /// The rules that the enemy tries first, before it chooses among its skills.
    pub tactics: Vec<Tactic>,
    pub resistances: Resistances,
    /// What the log says as the enemy appears.
    pub enters: Option<TextId>,
    /// The experience for beating the enemy.
    pub xp: i64,
    /// The gold for beating the enemy.
    pub gold: i64,
    /// The items that the enemy may leave behind, each with its chance in percent.
    pub drops: Vec<(ItemId, i64)>,
}
