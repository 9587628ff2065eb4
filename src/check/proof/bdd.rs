//! Sets of states as binary decision diagrams (BDDs): a table of shared nodes, a cache, and three recursive functions.
//!
//! Nothing is ever freed, since a table lives for one question. It counts its work, so that a budget comes out the same
//! on any machine.

use foldhash::HashMap;

/// A set of assignments to the bits. Diagrams are canonical, so `==` compares the contents of two sets of one table.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Set(u32);

impl Set {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(1);

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }
}

/// The bits of one fact. They come in pairs: the even one is for its present value, and the odd one for its next.
#[derive(Clone, Copy)]
pub struct Bits {
    pub first: u32,
    pub end: u32,
}

impl Bits {
    /// A fact with one class has none. It must stay out of the cache, where it would be taken for the next fact.
    fn is_empty(self) -> bool {
        self.first == self.end
    }
}

/// Which of a fact's two values is meant.
#[derive(Clone, Copy)]
pub enum Time {
    Now,
    Next,
}

/// A test of one bit: the set is `low` where the bit is 0, and `high` where it is 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct BddNode {
    bit: u32,
    low: Set,
    high: Set,
}

// The codes of the operations in the cache. 0 marks an unused entry.
const AND: u32 = 1;
const OR: u32 = 2;
const MINUS: u32 = 3;
// These two are combined with a fact's first bit and a `Time`, by `code_for_fact`.
const EXISTS: u32 = 4;
const RENAME: u32 = 6;

/// The most nodes in a table, which then takes about 250 MiB.
const MAX_NODES: usize = 5_000_000;
/// The cache grows with the table, between these sizes. Its size is always a power of two.
const MIN_CACHE: usize = 1 << 10;
const MAX_CACHE: usize = 1 << 21;

/// The cache's code for `EXISTS` or `RENAME` on one value of one fact.
fn code_for_fact(operation: u32, bits: Bits, time: Time) -> u32 {
    (operation + time as u32) | bits.first << 3
}

#[derive(Clone, Copy, Default)]
struct CacheEntry {
    operation: u32,
    operands: [Set; 2],
    result: Set,
}

/// A table of diagrams. Every [`Set`] belongs to the table that made it.
pub struct Bdd {
    nodes: Vec<BddNode>,
    /// The set of each node in `nodes`, so that no node is made twice.
    unique: HashMap<BddNode, Set>,
    cache: Vec<CacheEntry>,
    /// The operations so far, in the units of the budget.
    pub work: usize,
    limit: usize,
}

impl Bdd {
    /// An empty table, which gives up after `limit` units of work.
    pub fn new(limit: usize) -> Self {
        let leaf = BddNode {
            bit: u32::MAX,
            low: Set::NONE,
            high: Set::NONE,
        };
        Self {
            nodes: vec![leaf; 2],
            unique: HashMap::default(),
            cache: vec![CacheEntry::default(); MIN_CACHE],
            work: 0,
            limit,
        }
    }

    /// Whether the limit has been passed. From then on every operation gives up at once, and no result means anything.
    pub fn is_spent(&self) -> bool {
        self.work > self.limit || self.nodes.len() > MAX_NODES
    }

    /// The set that is `low` where a bit is 0 and `high` where it is 1. Both must have only later bits.
    pub fn node(&mut self, bit: u32, low: Set, high: Set) -> Set {
        if low == high {
            return low;
        }
        if self.nodes.len() > self.cache.len() && self.cache.len() < MAX_CACHE {
            self.cache = vec![CacheEntry::default(); 4 * self.cache.len()];
        }
        *self
            .unique
            .entry(BddNode { bit, low, high })
            .or_insert_with_key(|&node| {
                self.nodes.push(node);
                Set(self.nodes.len() as u32 - 1)
            })
    }

    /// The first bit that a set tests; `u32::MAX` if it tests none.
    fn top(&self, set: Set) -> u32 {
        self.nodes[set.0 as usize].bit
    }

    /// The cofactors of a set: what it is where `bit` is 0, and where it is 1. No earlier bit may be tested.
    fn split(&self, set: Set, bit: u32) -> (Set, Set) {
        let node = self.nodes[set.0 as usize];
        if node.bit == bit {
            (node.low, node.high)
        } else {
            (set, set)
        }
    }

    /// Looks an operation up in the cache, or else computes it and counts one unit of work.
    fn cached(&mut self, operation: u32, operands: [Set; 2], compute: impl FnOnce(&mut Self) -> Set) -> Set {
        let key = (u64::from(operands[0].0) << 32 | u64::from(operands[1].0)) ^ u64::from(operation) << 47;
        let hash = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 43) as usize ^ operands[0].0 as usize;
        let known = self.cache[hash & (self.cache.len() - 1)];
        if known.operation == operation && known.operands == operands {
            return known.result;
        }
        self.work += 1;
        if self.is_spent() {
            return Set::NONE;
        }
        let result = compute(self);
        // The cache may have grown meanwhile.
        let slot = hash & (self.cache.len() - 1);
        self.cache[slot] = CacheEntry {
            operation,
            operands,
            result,
        };
        result
    }

    fn combine(&mut self, operation: u32, a: Set, b: Set) -> Set {
        match (operation, a, b) {
            (AND | OR, ..) if a == b => return a,
            (MINUS, ..) if a == b => return Set::NONE,
            (AND | MINUS, Set::NONE, _) | (AND, _, Set::NONE) | (MINUS, _, Set::ALL) => return Set::NONE,
            (OR, Set::ALL, _) | (OR, _, Set::ALL) => return Set::ALL,
            (AND, Set::ALL, only) | (AND, only, Set::ALL) | (OR, Set::NONE, only) | (OR | MINUS, only, Set::NONE) => {
                return only;
            }
            _ => {}
        }
        // `AND` and `OR` commute, so both orders of their operands share one entry.
        let operands = if operation != MINUS && b.0 < a.0 {
            [b, a]
        } else {
            [a, b]
        };
        self.cached(operation, operands, |bdd| {
            let bit = bdd.top(a).min(bdd.top(b));
            let (a_low, a_high) = bdd.split(a, bit);
            let (b_low, b_high) = bdd.split(b, bit);
            let low = bdd.combine(operation, a_low, b_low);
            let high = bdd.combine(operation, a_high, b_high);
            bdd.node(bit, low, high)
        })
    }

    pub fn and(&mut self, a: Set, b: Set) -> Set {
        self.combine(AND, a, b)
    }

    pub fn or(&mut self, a: Set, b: Set) -> Set {
        self.combine(OR, a, b)
    }

    pub fn minus(&mut self, a: Set, b: Set) -> Set {
        self.combine(MINUS, a, b)
    }

    /// Whether two sets have an assignment in common.
    pub fn intersects(&mut self, a: Set, b: Set) -> bool {
        !self.and(a, b).is_empty()
    }

    /// Whether every assignment of `part` is in `whole`.
    pub fn is_subset(&mut self, part: Set, whole: Set) -> bool {
        self.minus(part, whole).is_empty()
    }

    /// The relational product: the intersection of two sets, with a fact's value at `time` quantified away.
    pub fn exists(&mut self, a: Set, b: Set, bits: Bits, time: Time) -> Set {
        let bit = self.top(a).min(self.top(b));
        if a.is_empty() || b.is_empty() || bit >= bits.end || bits.is_empty() {
            return self.and(a, b);
        }
        self.cached(code_for_fact(EXISTS, bits, time), [a, b], |bdd| {
            let (a_low, a_high) = bdd.split(a, bit);
            let (b_low, b_high) = bdd.split(b, bit);
            let low = bdd.exists(a_low, b_low, bits, time);
            let high = bdd.exists(a_high, b_high, bits, time);
            if bit >= bits.first && bit % 2 == time as u32 {
                bdd.or(low, high)
            } else {
                bdd.node(bit, low, high)
            }
        })
    }

    /// Moves a set's tests of a fact to the bits of its value at `time`. The set must test only one of the two values.
    pub fn rename(&mut self, set: Set, bits: Bits, time: Time) -> Set {
        let BddNode { bit, low, high } = self.nodes[set.0 as usize];
        if bit >= bits.end || bits.is_empty() {
            return set;
        }
        self.cached(code_for_fact(RENAME, bits, time), [set, Set::NONE], |bdd| {
            let low = bdd.rename(low, bits, time);
            let high = bdd.rename(high, bits, time);
            let renamed = if bit >= bits.first { bit & !1 | time as u32 } else { bit };
            bdd.node(renamed, low, high)
        })
    }

    /// Whether a set has the assignment that `is_set` gives.
    pub fn contains(&self, mut set: Set, is_set: impl Fn(u32) -> bool) -> bool {
        while set != Set::NONE && set != Set::ALL {
            let node = self.nodes[set.0 as usize];
            set = if is_set(node.bit) { node.high } else { node.low };
        }
        set == Set::ALL
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::world::Dice;

    /// Sets over six bits, each beside its truth table.
    #[test]
    fn every_operation_agrees_with_truth_tables() {
        let mut bdd = Bdd::new(usize::MAX);
        let mut dice = Dice::seeded(1);
        let table = |holds: &dyn Fn(u32) -> bool| (0..64).fold(0u64, |table, row| table | u64::from(holds(row)) << row);
        let mut sets: Vec<_> = (0..6)
            .map(|bit| (bdd.node(bit, Set::NONE, Set::ALL), table(&|row| row >> bit & 1 == 1)))
            .collect();
        for _ in 0..5000 {
            let (a, in_a) = sets[dice.below(sets.len())];
            let (b, in_b) = sets[dice.below(sets.len())];
            let (first, end) = [(0, 0), (0, 2), (2, 2), (2, 6)][dice.below(4)];
            let forgotten: u32 = (first..end).step_by(2).map(|bit| 1 << bit).sum();
            let exists =
                |row: u32| (0..64).any(|other| (other ^ row) & !forgotten == 0 && (in_a & in_b) >> other & 1 == 1);
            let results = [
                (bdd.or(a, b), in_a | in_b),
                (bdd.minus(a, b), in_a & !in_b),
                (bdd.exists(a, b, Bits { first, end }, Time::Now), table(&exists)),
                (bdd.exists(a, b, Bits { first, end: first }, Time::Now), in_a & in_b),
            ];
            for (set, expected) in results {
                assert_eq!(table(&|row| bdd.contains(set, |bit| row >> bit & 1 == 1)), expected);
            }
            sets.push(results[dice.below(2)]);
        }
    }
}
