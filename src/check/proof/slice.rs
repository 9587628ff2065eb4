//! The abstraction that a proof works in: which facts it follows, and in how much detail.

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::classes::FINEST;
use crate::check::model::{Fact, Interval};

/// The most facts in a slice.
pub(super) const MAX_FACTS: usize = 256;

/// The facts that a proof follows. Any other fact may have any value, so every slice over-approximates the story.
#[derive(Clone, Default)]
pub struct Slice {
    /// Each fact with its level of detail, from 0 to [`FINEST`].
    pub(super) facts: BTreeMap<Fact, usize>,
    /// The facts that are followed even where nothing reads them any more.
    pub(super) pinned: Vec<Fact>,
    /// The facts that may not be added.
    excluded: Rc<HashSet<Fact>>,
    /// The ranges that facts are taken to lie in while a system [uses premises](super::System::uses_premises).
    pub(super) premises: Rc<HashMap<Fact, Interval>>,
}

impl Slice {
    /// A slice that follows no fact, and knows only some premises.
    pub fn with_premises(premises: HashMap<Fact, Interval>) -> Self {
        Self {
            premises: Rc::new(premises),
            ..Self::default()
        }
    }

    /// A slice that tells the values of some facts apart everywhere, also past the last step that reads them.
    pub fn pinned_to(facts: Vec<Fact>) -> Self {
        let mut slice = Self::default();
        slice.add(facts.iter().copied());
        slice.split_classes(&facts);
        slice.pinned = facts;
        slice
    }

    /// The slice for showing that the `next` monotone facts can be achieved without the `later` ones, given those that
    /// are `achieved` already.
    pub fn for_stage(
        next: &[(Fact, Interval)],
        later: &[(Fact, Interval)],
        achieved: &HashMap<Fact, Interval>,
    ) -> Self {
        Self {
            facts: next.iter().map(|&(fact, _)| (fact, 0)).collect(),
            pinned: next.iter().map(|&(fact, _)| fact).collect(),
            excluded: Rc::new(later.iter().map(|&(fact, _)| fact).collect()),
            premises: Rc::new(achieved.clone()),
        }
    }

    /// The range that the slice's premises give to a fact.
    pub fn premise(&self, fact: Fact) -> Option<Interval> {
        self.premises.get(&fact).copied()
    }

    /// Whether a fact must stay out of the slice.
    pub fn excludes(&self, fact: Fact) -> bool {
        self.excluded.contains(&fact)
    }

    /// Whether a fact is neither in the slice nor excluded from it.
    pub fn can_add(&self, fact: Fact) -> bool {
        !self.facts.contains_key(&fact) && !self.excludes(fact)
    }

    /// Whether the slice follows a fact, and in the least detail.
    pub fn is_coarsest(&self, fact: Fact) -> bool {
        self.facts.get(&fact) == Some(&0)
    }

    /// Adds facts in the least detail, as far as there is room. Returns whether the slice grew.
    pub fn add(&mut self, facts: impl IntoIterator<Item = Fact>) -> bool {
        let before = self.facts.len();
        for fact in facts {
            if self.facts.len() < MAX_FACTS && self.can_add(fact) {
                self.facts.insert(fact, 0);
            }
        }
        self.facts.len() > before
    }

    /// Gives finer classes to the coarsest of some facts. Returns whether any could be made finer.
    pub fn split_classes(&mut self, facts: &[Fact]) -> bool {
        let details = facts.iter().filter_map(|fact| self.facts.get(fact).copied());
        let Some(coarsest) = details.min() else {
            return false;
        };
        if coarsest >= FINEST {
            return false;
        }
        for fact in facts {
            if let Some(detail) = self.facts.get_mut(fact)
                && *detail == coarsest
            {
                *detail += 1;
            }
        }
        true
    }
}
