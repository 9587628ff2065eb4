//! Whole playthroughs within the search. Going wide alone never reaches the far end of a long story, nor a late line
//! that answers an early choice.

use std::collections::HashMap;

use super::search::Node;
use crate::id::StepId;
use crate::scene::Waiting;
use crate::world::Dice;

/// How often, in percent, a dive takes a cheat that is on offer.
const CHEATS: i64 = 2;

pub struct Diver {
    /// The node that it has come to.
    pub at: usize,
    /// The search's effort that has gone into dives.
    pub effort: usize,
    dives: usize,
    depth: usize,
    passes: HashMap<StepId, usize>,
    whim: Dice,
}

impl Diver {
    pub fn new() -> Self {
        Self { at: 0, effort: 0, dives: 0, depth: 0, passes: HashMap::new(), whim: Dice::seeded(0) }
    }

    /// Moves on from a node that has been explored, or starts again from one of `starts`.
    pub fn go_on(&mut self, nodes: &[Node], starts: &[usize], longest: usize) {
        let node = &nodes[self.at];
        let ways = if !node.detours.is_empty() && self.whim.chance(CHEATS) { &node.detours } else { &node.exits };
        let mut ways: Vec<usize> = ways
            .iter()
            .copied()
            .filter(|&way| !matches!(nodes[way].waiting, Waiting::Line | Waiting::Pause | Waiting::Aside))
            .collect();
        // Every other dive keeps to where it has been least; the rest go anywhere.
        let passes = |way: &usize| {
            if self.dives.is_multiple_of(2) { self.passes.get(&nodes[*way].at).copied().unwrap_or(0) } else { 0 }
        };
        let fewest = ways.iter().map(passes).min();
        ways.retain(|way| Some(passes(way)) == fewest);
        match self.whim.pick(&ways).filter(|_| self.depth < longest) {
            Some(next) => (self.at, self.depth) = (next, self.depth + 1),
            None => (self.at, self.depth, self.dives) = (self.whim.pick(starts).unwrap_or(0), 0, self.dives + 1),
        }
        *self.passes.entry(nodes[self.at].at).or_default() += 1;
    }
}
