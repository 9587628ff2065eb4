//! Which variables are live, that is, may be read before they are next written. Dead ones are quantified away, which
//! keeps the diagrams small.

use super::compile::{AbstractEffect, CompiledRule, Relation};
use super::slice::MAX_FACTS;

/// Some of a slice's variables, by their indices.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct VariableSet([u64; MAX_FACTS / 64]);

impl VariableSet {
    pub fn contains(self, variable_index: usize) -> bool {
        self.0[variable_index / 64] >> (variable_index % 64) & 1 == 1
    }

    pub fn insert(&mut self, variable_index: usize) {
        self.0[variable_index / 64] |= 1 << (variable_index % 64);
    }

    fn remove(&mut self, variable_index: usize) {
        self.0[variable_index / 64] &= !(1 << (variable_index % 64));
    }

    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl CompiledRule {
    /// The variables that are live before the rule, given those that are live after it. `keep` is told of each relation
    /// that matters, the last one first; a write to a dead variable does not.
    pub fn live_before(&self, live_after: VariableSet, mut keep: impl FnMut(&Relation)) -> VariableSet {
        let mut live = live_after;
        for relation in self.relations.iter().rev() {
            if let AbstractEffect::Writes { variable_index, .. } = relation.change {
                if !live.contains(variable_index) {
                    continue;
                }
                live.remove(variable_index);
            }
            live = live.union(relation.reads);
            keep(relation);
        }
        live.union(self.guard_reads)
    }
}
