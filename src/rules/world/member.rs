//! A character's numbers: stats, hit points, magic points, experience and equipment.

use crate::base::id::ItemId;
use crate::rules::expr::Stat;

/// No stat goes higher, so that no formula can overflow.
pub const MAX_STAT: i64 = 999_999_999;
/// The highest level.
pub const MAX_LEVEL: i64 = 99;

/// The total experience at which `level` is reached.
pub fn xp_for_level(level: i64) -> i64 {
    10 * level * (level - 1)
}

/// The five stats of a fighter. Here `hp` and `mp` are the maximums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is named as authors write it")]
pub struct Stats {
    pub hp: i64,
    pub mp: i64,
    pub attack: i64,
    pub defense: i64,
    pub speed: i64,
}

impl Stats {
    /// The names that authors write, in the order of [`Stats::numbers`].
    pub const NAMES: [&str; 5] = ["hp", "mp", "attack", "defense", "speed"];

    /// The stats as an array, in the order in which the fields are declared.
    pub fn numbers(self) -> [i64; 5] {
        [self.hp, self.mp, self.attack, self.defense, self.speed]
    }

    /// The sum of these stats and `others`, with each brought into the range from 0 to [`MAX_STAT`] at the end.
    #[must_use]
    pub fn plus(self, others: impl IntoIterator<Item = Self>) -> Self {
        let mut sums = self.numbers();
        for other in others {
            for (sum, number) in sums.iter_mut().zip(other.numbers()) {
                *sum = sum.saturating_add(number);
            }
        }
        Self::from(sums).clamped()
    }

    fn clamped(self) -> Self {
        self.numbers().map(|number| number.clamp(0, MAX_STAT)).into()
    }
}

impl From<[i64; 5]> for Stats {
    fn from([hp, mp, attack, defense, speed]: [i64; 5]) -> Self {
        Self {
            hp,
            mp,
            attack,
            defense,
            speed,
        }
    }
}

/// The changing numbers of a character with stats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Member {
    /// Stats without equipment; its `hp` and `mp` are the maximums.
    pub base: Stats,
    /// Hit points left.
    pub hp: i64,
    /// Magic points left.
    pub mp: i64,
    /// The total experience.
    pub xp: i64,
    /// The level, from 1.
    pub level: i64,
    /// What is worn in each [`GearSlot`](super::GearSlot).
    pub worn: [Option<ItemId>; 3],
}

impl Member {
    /// A character at level 1, in full health.
    pub fn fresh(base: Stats) -> Self {
        Self {
            base,
            hp: base.hp,
            mp: base.mp,
            level: 1,
            ..Self::default()
        }
    }

    /// The value of one stat, without equipment.
    pub fn get(mut self, stat: Stat) -> i64 {
        *self.stat_mut(stat)
    }

    pub(super) fn wears(&self, item: ItemId) -> bool {
        self.worn.contains(&Some(item))
    }

    pub(super) fn stat_mut(&mut self, stat: Stat) -> &mut i64 {
        match stat {
            Stat::Hp => &mut self.hp,
            Stat::MaxHp => &mut self.base.hp,
            Stat::Mp => &mut self.mp,
            Stat::MaxMp => &mut self.base.mp,
            Stat::Attack => &mut self.base.attack,
            Stat::Defense => &mut self.base.defense,
            Stat::Speed => &mut self.base.speed,
            Stat::Xp => &mut self.xp,
            Stat::Level => &mut self.level,
        }
    }

    /// Brings every number into its range. Hit points go no lower than `min_hp`.
    pub fn clamp_to_limits(&mut self, min_hp: i64) {
        self.base = self.base.clamped();
        self.base.hp = self.base.hp.max(1);
        self.hp = self.hp.clamp(min_hp, self.base.hp);
        self.mp = self.mp.clamp(0, self.base.mp);
        self.xp = self.xp.clamp(0, MAX_STAT);
        self.level = self.level.clamp(1, MAX_LEVEL);
    }
}
