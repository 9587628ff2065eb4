//! Whether play can go on from a saved position without a gain or a loss coming twice, or being passed over.

use std::collections::HashMap;

use super::alignment::Alignment;
use super::outline::{EFFECT, Outline, Signature};

/// Something on each side of a position.
#[derive(Clone, Copy, Default)]
struct BothSides<T> {
    behind: T,
    ahead: T,
}

/// The steps with consequences that run before a node and after it. Other branches of the steps around it are left out.
fn effects_around(outline: &Outline, mut node: usize) -> BothSides<Vec<usize>> {
    let mut effects: BothSides<Vec<usize>> = BothSides::default();
    let has_consequences = |&other: &usize| outline.has_consequences(other);
    while node != 0 {
        let parent = outline.parent(node);
        if outline.is_block(parent) {
            let list = outline.descendants(parent);
            effects.behind.extend((list.start..node).filter(has_consequences));
            effects
                .ahead
                .extend((outline.descendants(node).end..list.end).filter(has_consequences));
        }
        node = parent;
    }
    effects
}

/// How often each of some `effects` stands on either side; and with `counts_statements`, each statement of a `set` too.
fn tally(
    outline: &Outline,
    effects: &BothSides<Vec<usize>>,
    counts_statements: bool,
) -> HashMap<Signature, BothSides<i32>> {
    let signatures = |&node: &usize| {
        let statements = if counts_statements {
            outline.statements(node)
        } else {
            &[]
        };
        let of_statements = statements.iter().map(|&statement| (EFFECT, statement));
        of_statements.chain([outline.signature_with_branches(node)])
    };
    let mut counts: HashMap<Signature, BothSides<i32>> = HashMap::new();
    for signature in effects.behind.iter().flat_map(signatures) {
        counts.entry(signature).or_default().behind += 1;
    }
    for signature in effects.ahead.iter().flat_map(signatures) {
        counts.entry(signature).or_default().ahead += 1;
    }
    counts
}

impl Alignment {
    /// Whether no effect has crossed from behind an old node to ahead of it, or back. One can cross within the event, by
    /// being merged into a step on the other side, or by leaving for an event that it `has_moved_on` to.
    pub fn is_safe(&self, old: usize, has_moved_on: impl Fn(u32) -> bool) -> bool {
        let Some(&Some(new)) = self.pairs.get(old) else {
            return false;
        };
        let old_effects = effects_around(&self.old, old);
        // The outlines of format 1 have no statements.
        let knows_statements = (0..self.old.len()).any(|node| !self.old.statements(node).is_empty());
        let new_counts = tally(&self.new, &effects_around(&self.new, new), knows_statements);
        for (signature, then) in tally(&self.old, &old_effects, knows_statements) {
            let now = new_counts.get(&signature).copied().unwrap_or_default();
            let has_moved_ahead = now.behind < then.behind && now.ahead > then.ahead;
            let has_moved_behind = now.behind > then.behind && now.ahead < then.ahead;
            let (_, fingerprint) = signature;
            if has_moved_ahead || has_moved_behind || (now.behind < then.behind && has_moved_on(fingerprint)) {
                return false;
            }
        }
        !self.may_be_merged(&old_effects.behind, &old_effects.ahead, knows_statements)
            && !self.may_be_merged(&old_effects.ahead, &old_effects.behind, knows_statements)
    }

    /// Whether a `set` is gone from one side while a `set` on the other has changed, and so may have taken it in.
    fn may_be_merged(&self, one_side: &[usize], other_side: &[usize], knows_statements: bool) -> bool {
        let is_lost_set = |&old: &usize| {
            let may_be_set = !knows_statements || !self.old.statements(old).is_empty();
            self.old.class(old) == EFFECT && may_be_set && self.pairs[old].is_none()
        };
        let is_changed_set = |&old: &usize| match self.pairs[old] {
            Some(new) => self.old.signature(old) != self.new.signature(new) && !self.new.statements(new).is_empty(),
            None => false,
        };
        one_side.iter().any(is_lost_set) && other_side.iter().any(is_changed_set)
    }
}
