//! Chance, as a value that is saved and rolled back with everything else.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Seeded dice that fall the same way on every machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(pub Pcg32);

impl Dice {
    /// The dice for a seed.
    pub fn seeded(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0.random_range(low..=high.max(low))
    }

    /// A number from 0 to just below `count`.
    pub fn below(&mut self, count: usize) -> usize {
        // The range is of `u32`, so that the same numbers come up whatever the width of `usize`.
        self.0.random_range(0..count.max(1) as u32) as usize
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: i64) -> bool {
        (self.below(100) as i64) < percent
    }

    /// One of `things`, each as likely as the next, or `None` if there are none.
    pub fn pick<T: Clone>(&mut self, things: &[T]) -> Option<T> {
        things.get(self.below(things.len())).cloned()
    }
}
