//! Lining up the outline in a save with that of the same event after an edit.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use similar::{Algorithm, DiffOp};

use super::outline::{LINE, Outline, OutlinePart, Signature};

/// What a saved node is in the story now.
#[derive(Clone, Copy)]
pub struct Counterpart {
    pub part: OutlinePart,
    /// Whether it still says the same.
    pub is_unchanged: bool,
}

/// Some nodes of the old outline, and some of the new one.
#[derive(Default)]
struct NodeSets {
    old: Vec<usize>,
    new: Vec<usize>,
}

fn signatures(outline: &Outline, nodes: &[usize]) -> Vec<Signature> {
    nodes
        .iter()
        .map(|&node| outline.signature_with_branches(node))
        .collect()
}

/// Which node of an event as it is now stands for each node of the event as it was saved.
pub struct Alignment {
    pub(super) old: Outline,
    pub(super) new: Outline,
    /// For each old node, its new one.
    pub(super) pairs: Vec<Option<usize>>,
    /// For each new node, whether it has an old one.
    is_paired: Vec<bool>,
}

impl Alignment {
    pub fn new(old: Outline, new: Outline) -> Self {
        let steps = |outline: &Outline| (1..outline.len()).filter(|&node| !outline.is_block(node)).collect();
        let all_steps = NodeSets {
            old: steps(&old),
            new: steps(&new),
        };
        let mut alignment = Self {
            pairs: vec![None; old.len()],
            is_paired: vec![false; new.len()],
            old,
            new,
        };
        alignment.pair(0, 0);
        // What is left may have moved into or out of a branch.
        alignment.pair_unique(&all_steps);
        alignment.pair_reworded();
        alignment
    }

    pub fn find(&self, old: usize) -> Option<Counterpart> {
        let new = (*self.pairs.get(old)?)?;
        Some(Counterpart {
            part: self.new.parts[new],
            is_unchanged: self.old.signature(old) == self.new.signature(new),
        })
    }

    /// Pairs two nodes unless either is taken, and then as many of their descendants as it can.
    fn pair(&mut self, old: usize, new: usize) {
        if self.pairs[old].is_some() || self.is_paired[new] {
            return;
        }
        self.pairs[old] = Some(new);
        self.is_paired[new] = true;
        let children = NodeSets {
            old: self.old.children(old),
            new: self.new.children(new),
        };
        let before = signatures(&self.old, &children.old);
        let after = signatures(&self.new, &children.new);
        // Branches may be reordered freely, so their order says nothing once it has changed.
        if self.old.is_block(old) || before == after {
            for change in similar::capture_diff_slices(Algorithm::Patience, &before, &after) {
                let DiffOp::Equal {
                    old_index,
                    new_index,
                    len,
                } = change
                else {
                    continue;
                };
                for offset in 0..len {
                    self.pair(children.old[old_index + offset], children.new[new_index + offset]);
                }
            }
        }
        self.pair_unique(&children);
        self.pair_by_content(&children);
    }

    fn unpaired(&self, old: &[usize], new: &[usize]) -> NodeSets {
        NodeSets {
            old: old.iter().copied().filter(|&node| self.pairs[node].is_none()).collect(),
            new: new.iter().copied().filter(|&node| !self.is_paired[node]).collect(),
        }
    }

    /// Pairs the unpaired nodes that are the only ones of their signature on both sides.
    fn pair_unique(&mut self, among: &NodeSets) {
        let unpaired = self.unpaired(&among.old, &among.new);
        let mut by_signature: HashMap<Signature, NodeSets> = HashMap::new();
        for &old in &unpaired.old {
            let signature = self.old.signature_with_branches(old);
            by_signature.entry(signature).or_default().old.push(old);
        }
        for &new in &unpaired.new {
            let signature = self.new.signature_with_branches(new);
            by_signature.entry(signature).or_default().new.push(new);
        }
        for old in unpaired.old {
            let alike = &by_signature[&self.old.signature_with_branches(old)];
            if alike.old.len() == 1 && alike.new.len() == 1 {
                self.pair(old, alike.new[0]);
            }
        }
    }

    /// Pairs unpaired nodes by what is in them, as a menu with one more option or an option with new words needs.
    fn pair_by_content(&mut self, among: &NodeSets) {
        let unpaired = self.unpaired(&among.old, &among.new);
        let mut candidates = Vec::new();
        for &old in &unpaired.old {
            let content: HashSet<Signature> = self.old.descendants(old).map(|node| self.old.signature(node)).collect();
            if content.is_empty() {
                continue;
            }
            for &new in &unpaired.new {
                if self.new.class(new) != self.old.class(old) {
                    continue;
                }
                let shared = self
                    .new
                    .descendants(new)
                    .filter(|&node| content.contains(&self.new.signature(node)))
                    .count();
                if shared > 0 {
                    candidates.push((Reverse(shared), old, new));
                }
            }
        }
        candidates.sort();
        for (_, old, new) in candidates {
            self.pair(old, new);
        }
    }

    /// Pairs what is still unpaired with a node of its class between the same surviving neighbours, as a mended typo needs.
    fn pair_reworded(&mut self) {
        for old_parent in 0..self.old.len() {
            let Some(new_parent) = self.pairs[old_parent] else {
                continue;
            };
            let children = NodeSets {
                old: self.old.children(old_parent),
                new: self.new.children(new_parent),
            };
            let mut boundaries = if self.old.is_block(old_parent) {
                self.survivors(&children)
            } else {
                Vec::new()
            };
            boundaries.push((children.old.len(), children.new.len()));
            let mut old_start = 0;
            let mut new_start = 0;
            for (old_end, new_end) in boundaries {
                let new_stretch = children.new.get(new_start..new_end).unwrap_or_default();
                let unpaired = self.unpaired(&children.old[old_start..old_end], new_stretch);
                self.pair_in_order(&unpaired);
                old_start = old_end + 1;
                new_start = new_end + 1;
            }
        }
    }

    /// For each step that is still in the same list, its place in the old list and its place in the new one.
    fn survivors(&self, children: &NodeSets) -> Vec<(usize, usize)> {
        let mut survivors = Vec::new();
        for (old_place, &old) in children.old.iter().enumerate() {
            if let Some(new) = self.pairs[old]
                && let Ok(new_place) = children.new.binary_search(&new)
            {
                survivors.push((old_place, new_place));
            }
        }
        survivors
    }

    fn pair_in_order(&mut self, unpaired: &NodeSets) {
        let mut by_class: BTreeMap<u8, NodeSets> = BTreeMap::new();
        for &old in &unpaired.old {
            by_class.entry(self.old.class(old)).or_default().old.push(old);
        }
        for &new in &unpaired.new {
            by_class.entry(self.new.class(new)).or_default().new.push(new);
        }
        for (class, nodes) in by_class {
            // Where more came than went, which is which is a guess. For lines, the worst that costs is reading one more.
            let may_guess = class == LINE && nodes.old.len() < nodes.new.len();
            if nodes.old.len() == nodes.new.len() || may_guess {
                for (old, new) in nodes.old.into_iter().zip(nodes.new) {
                    self.pair(old, new);
                }
            }
        }
    }
}
