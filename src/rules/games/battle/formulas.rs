//! The arithmetic of battle, kept simple enough for an author to balance by hand.

/// One hit in this many is critical.
pub const CRITICAL_ONE_IN: usize = 16;
/// A hit does from this to [`LUCKIEST`] percent of its plain damage.
pub const UNLUCKIEST: i64 = 90;
/// See [`UNLUCKIEST`].
pub const LUCKIEST: i64 = 110;

/// All that decides the damage of one hit.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    /// The striker's attack.
    pub attack: i64,
    /// The target's defense.
    pub defense: i64,
    /// In percent of a plain attack.
    pub power: i64,
    /// In percent.
    pub luck: i64,
    /// Whether it does half as much again.
    pub critical: bool,
    /// Whether it does half.
    pub guarded: bool,
}

impl Blow {
    /// `(attack − defense / 2) × power% × luck%`, rounded to the nearest, and at least 1.
    pub fn damage(self) -> i64 {
        let quarters = if self.critical { 3 } else { 2 } * if self.guarded { 1 } else { 2 };
        let scaled = [self.attack - self.defense / 2, self.power, self.luck, quarters]
            .map(i128::from)
            .iter()
            .product::<i128>();
        ((scaled + 20_000) / 40_000).clamp(1, i64::MAX.into()) as i64
    }
}

/// A number times some percents, rounded down.
pub fn scaled(number: i64, percents: impl IntoIterator<Item = i64>) -> i64 {
    // Twelve decimals keep six percents exact.
    const ONE: i128 = 1_000_000_000_000;
    let times = |so_far: i128, percent| (so_far * i128::from(percent) / 100).min(i128::from(i64::MAX) * ONE);
    (percents.into_iter().fold(i128::from(number) * ONE, times) / ONE) as i64
}

/// The same for damage, which stays at least 1 unless something makes it nothing at all.
pub fn softened(damage: i64, percents: &[i64]) -> i64 {
    scaled(damage, percents.iter().copied()).max((damage > 0 && !percents.contains(&0)).into())
}

/// The chance of getting away, in percent.
pub fn escape(runner_speed: i64, fastest_foe: i64) -> i64 {
    (60 + 5 * (runner_speed - fastest_foe)).clamp(25, 95)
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
            critical: false,
            guarded: false,
        };
        assert_eq!(
            [UNLUCKIEST, 100, LUCKIEST].map(|luck| Blow { luck, ..plain }.damage()),
            [9, 10, 11]
        );
        assert_eq!(Blow { power: 180, ..plain }.damage(), 18);
        assert_eq!(
            Blow {
                critical: true,
                ..plain
            }
            .damage(),
            15
        );
        assert_eq!(Blow { guarded: true, ..plain }.damage(), 5);
        assert_eq!(Blow { defense: 999, ..plain }.damage(), 1);
    }
}
