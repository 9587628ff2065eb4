//! Sets of states as binary decision diagrams: a table of shared nodes, a cache, and three recursive functions.
//!
//! Nothing is ever freed, since a table lives for one question. It counts its work, so that a budget comes out the same
//! on any machine.

use foldhash::HashMap;

/// A set of assignments to the bits. Two sets of one table are equal only if they are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Set(u32);

impl Set {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(1);

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }
}

/// The bits of one fact. They come in pairs: the even one is for its present value, and the odd one for its next.
#[derive(Clone, Copy, Debug)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    Now,
    Next,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    bit: u32,
    low: Set,
    high: Set,
}

const AND: u32 = 1;
const OR: u32 = 2;
const MINUS: u32 = 3;
/// These two go together with a fact's first bit and a [`Time`].
const EXISTS: u32 = 4;
const RENAME: u32 = 6;

/// About 250 MiB.
const MAX_NODES: usize = 5_000_000;

#[derive(Clone, Copy, Default)]
struct Cached {
    operation: u32,
    operands: [Set; 2],
    result: Set,
}

pub struct Bdd {
    nodes: Vec<Node>,
    unique: HashMap<Node, Set>,
    cache: Vec<Cached>,
    pub work: usize,
    limit: usize,
}

impl Bdd {
    pub fn new(limit: usize) -> Self {
        let leaf = Node {
            bit: u32::MAX,
            low: Set::NONE,
            high: Set::NONE,
        };
        Self {
            nodes: vec![leaf; 2],
            unique: HashMap::default(),
            cache: vec![Cached::default(); 1 << 10],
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
        if self.nodes.len() > self.cache.len() && self.cache.len() < 1 << 21 {
            self.cache = vec![Cached::default(); 4 * self.cache.len()];
        }
        *self.unique.entry(Node { bit, low, high }).or_insert_with_key(|&node| {
            self.nodes.push(node);
            Set(self.nodes.len() as u32 - 1)
        })
    }

    fn top(&self, set: Set) -> u32 {
        self.nodes[set.0 as usize].bit
    }

    fn split(&self, set: Set, bit: u32) -> (Set, Set) {
        let node = self.nodes[set.0 as usize];
        if node.bit == bit {
            (node.low, node.high)
        } else {
            (set, set)
        }
    }

    fn cached(&mut self, operation: u32, operands: [Set; 2], work_out: impl FnOnce(&mut Self) -> Set) -> Set {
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
        let (result, last) = (work_out(self), self.cache.len() - 1);
        self.cache[hash & last] = Cached {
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
        self.cached(
            operation,
            if operation != MINUS && b.0 < a.0 {
                [b, a]
            } else {
                [a, b]
            },
            |bdd| {
                let bit = bdd.top(a).min(bdd.top(b));
                let ((a_low, a_high), (b_low, b_high)) = (bdd.split(a, bit), bdd.split(b, bit));
                let (low, high) = (
                    bdd.combine(operation, a_low, b_low),
                    bdd.combine(operation, a_high, b_high),
                );
                bdd.node(bit, low, high)
            },
        )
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

    /// What is in both sets, with one value of a fact forgotten.
    pub fn exists(&mut self, a: Set, b: Set, bits: Bits, time: Time) -> Set {
        let bit = self.top(a).min(self.top(b));
        if a.is_empty() || b.is_empty() || bit >= bits.end || bits.is_empty() {
            return self.and(a, b);
        }
        self.cached((EXISTS + time as u32) | bits.first << 3, [a, b], |bdd| {
            let ((a_low, a_high), (b_low, b_high)) = (bdd.split(a, bit), bdd.split(b, bit));
            let (low, high) = (
                bdd.exists(a_low, b_low, bits, time),
                bdd.exists(a_high, b_high, bits, time),
            );
            if bit >= bits.first && bit % 2 == time as u32 {
                bdd.or(low, high)
            } else {
                bdd.node(bit, low, high)
            }
        })
    }

    /// A set that speaks of only one value of a fact, made to speak of its value at `time`.
    pub fn rename(&mut self, set: Set, bits: Bits, time: Time) -> Set {
        let Node { bit, low, high } = self.nodes[set.0 as usize];
        if bit >= bits.end || bits.is_empty() {
            return set;
        }
        self.cached((RENAME + time as u32) | bits.first << 3, [set, Set::NONE], |bdd| {
            let (low, high) = (bdd.rename(low, bits, time), bdd.rename(high, bits, time));
            bdd.node(if bit >= bits.first { bit & !1 | time as u32 } else { bit }, low, high)
        })
    }

    /// Whether a set has the assignment that `is_set` gives.
    pub fn contains(&self, mut set: Set, is_set: impl Fn(u32) -> bool) -> bool {
        while set.0 > 1 {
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
        let (mut bdd, mut dice) = (Bdd::new(usize::MAX), Dice::seeded(1));
        let table = |holds: &dyn Fn(u32) -> bool| (0..64).fold(0u64, |table, row| table | u64::from(holds(row)) << row);
        let mut sets: Vec<_> = (0..6)
            .map(|bit| (bdd.node(bit, Set::NONE, Set::ALL), table(&|row| row >> bit & 1 == 1)))
            .collect();
        for _ in 0..5000 {
            let [(a, in_a), (b, in_b)] = [(); 2].map(|()| sets[dice.below(sets.len())]);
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
