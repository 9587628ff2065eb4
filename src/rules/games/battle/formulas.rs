//! The arithmetic of battle, kept simple enough for an author to balance by hand.

/// One hit in this many is critical.
pub const CRITICAL_ONE_IN: usize = 16;
/// The least that a hit does, in percent of its plain damage.
pub const MIN_LUCK: i64 = 90;
/// The most that a hit does unless it is critical, in percent of its plain damage.
pub const MAX_LUCK: i64 = 110;

/// All that decides the damage of one hit.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    /// The striker's attack.
    pub attack: i64,
    /// The target's defense.
    pub defense: i64,
    /// The strength of the skill, in percent of a plain attack.
    pub power: i64,
    /// The roll of the dice, in percent.
    pub luck: i64,
    /// Whether it does half as much again.
    pub is_critical: bool,
    /// Whether it does half.
    pub is_guarded: bool,
}

impl Blow {
    /// `(attack − defense / 2) × power% × luck%`, rounded to the nearest, and at least 1.
    pub fn damage(self) -> i64 {
        /// What four percents, multiplied together, are out of.
        const WHOLE: i128 = 100 * 100 * 100 * 100;
        let critical_percent = if self.is_critical { 150 } else { 100 };
        let guard_percent = if self.is_guarded { 50 } else { 100 };
        let mut product = i128::from(self.attack - self.defense / 2);
        for percent in [self.power, self.luck, critical_percent, guard_percent] {
            product *= i128::from(percent);
        }
        let rounded = (product + WHOLE / 2) / WHOLE;
        rounded.clamp(1, i64::MAX.into()) as i64
    }
}

/// A number times some percents, rounded down.
pub fn scaled(number: i64, percents: impl IntoIterator<Item = i64>) -> i64 {
    // Twelve decimals keep six percents exact.
    const ONE: i128 = 1_000_000_000_000;
    const MAX: i128 = i64::MAX as i128 * ONE;
    let mut product = i128::from(number) * ONE;
    for percent in percents {
        product = (product * i128::from(percent) / 100).min(MAX);
    }
    (product / ONE) as i64
}

/// Damage times some percents, rounded down. It stays at least 1, unless it or one of the percents is 0.
pub fn scaled_damage(damage: i64, percents: &[i64]) -> i64 {
    let is_harmless = damage <= 0 || percents.contains(&0);
    let least = if is_harmless { 0 } else { 1 };
    scaled(damage, percents.iter().copied()).max(least)
}

/// The chance of getting away, in percent.
pub fn escape_chance(runner_speed: i64, fastest_foe_speed: i64) -> i64 {
    (60 + 5 * (runner_speed - fastest_foe_speed)).clamp(25, 95)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_in_the_reference_holds() {
        let plain = Blow {
            attack: 12,
            defense: 5,
            power: 100,
            luck: 100,
            is_critical: false,
            is_guarded: false,
        };
        assert_eq!(
            [MIN_LUCK, 100, MAX_LUCK].map(|luck| Blow { luck, ..plain }.damage()),
            [9, 10, 11]
        );
        assert_eq!(Blow { power: 180, ..plain }.damage(), 18);
        assert_eq!(
            Blow {
                is_critical: true,
                ..plain
            }
            .damage(),
            15
        );
        assert_eq!(
            Blow {
                is_guarded: true,
                ..plain
            }
            .damage(),
            5
        );
        assert_eq!(Blow { defense: 999, ..plain }.damage(), 1);
    }
}
