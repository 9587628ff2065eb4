//! Typed indexes into a story's tables, so that an item is never mistaken for an enemy; the tables; and fingerprints.

mod fingerprint;
mod table;
mod variants;

pub use fingerprint::Fingerprint;
pub use table::{Named, Rows};
pub(crate) use variants::is_variant;
pub use variants::unified;

/// A position in one kind of table.
pub trait Id: Copy + Eq {
    /// The id of the row at `index`.
    fn at(index: usize) -> Self;
    /// The row's position.
    fn index(self) -> usize;
}

/// Declares a type of [`Id`] for each name.
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);

        impl $name {
            /// The first row of its table.
            #[allow(dead_code, reason = "not every kind of id has a use for it")]
            pub const FIRST: Self = Self(0);
        }

        impl Id for $name {
            fn at(index: usize) -> Self {
                // The size limits on a story keep every table far below four billion rows.
                Self(index as u32)
            }
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A variable.
    VarId,
    /// A speaker or party member.
    CharacterId,
    /// A background scene.
    BackgroundId,
    /// A place to walk in.
    MapId,
    /// An event scene.
    EventId,
    /// Somewhere to go, whose visits are counted: an event, a label or an option.
    PlaceId,
    /// One step.
    StepId,
    /// A list of steps.
    BlockId,
    /// A piece of the author's text.
    TextId,
    /// A picture.
    ArtId,
    /// A piece of music, or an effect.
    SoundId,
    /// An ending.
    EndingId,
    /// An achievement.
    AchievementId,
    /// A quest.
    QuestId,
    /// A cheat code.
    CheatId,
    /// An item.
    ItemId,
    /// A part of the inventory.
    GroupId,
    /// One of the author's own pages.
    ScreenId,
    /// A skill.
    SkillId,
    /// A kind of enemy.
    EnemyId,
    /// Something that lasts a few turns of a battle.
    StatusId,
    /// A kind of damage.
    ElementId,
    /// A gauge in the top row.
    MeterId,
    /// A named expression.
    DefinitionId,
    /// A kind of game.
    GameId,
    /// Something that a running game can be asked, such as `foe.hp`.
    GameFactId,
}
