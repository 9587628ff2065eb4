//! How new a position of a game is. A search that keeps to new ones gets far on little work.

use foldhash::HashSet;

/// In a position with more values than this, pairs of them are not looked at.
pub(super) const MAX_PAIRED_ATOMS: usize = 40;

/// What is new in a position, among some others. The newest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Novelty {
    Value,
    Pair,
    Combination,
}

/// The values, and the pairs of values, that some positions have had.
#[derive(Default)]
pub(super) struct SeenValues(HashSet<u64>);

impl SeenValues {
    /// Takes in a position's values, and tells how new it is.
    pub fn add(&mut self, atoms: &[u64]) -> Novelty {
        let mut novelty = Novelty::Combination;
        for (index, &atom) in atoms.iter().enumerate() {
            if self.0.insert(atom) {
                novelty = Novelty::Value;
            }
            if atoms.len() > MAX_PAIRED_ATOMS {
                continue;
            }
            for &other in &atoms[..index] {
                if self.0.insert(atom ^ other) {
                    novelty = novelty.min(Novelty::Pair);
                }
            }
        }
        novelty
    }
}
