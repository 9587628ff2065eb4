//! Proofs over sets of states.
//!
//! A [`Slice`] picks the few facts that a question hangs on. A [`System`] is the model over just those, with a set of
//! states for each point. It goes forward to what may be reached, and backward to what may, or surely does, get
//! somewhere.

mod bdd;
mod classes;
mod encode;
mod graph;
mod latches;
mod outlook;
mod retreat;
mod solve;
mod system;

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};

pub use bdd::Set;
pub use graph::Graph;
pub use outlook::{Outlook, Standpoint};
pub use solve::{Distances, Sets};
pub use system::{Link, System};

use super::model::{Fact, Range};

/// The most facts in a slice.
const MAX_FACTS: usize = 256;

/// The facts that a proof follows.
#[derive(Clone, Debug, Default)]
pub struct Slice {
    /// Each with its level of detail.
    facts: BTreeMap<Fact, usize>,
    /// Those that are followed even where nothing reads them any more.
    pinned: Vec<Fact>,
    /// Those that may not be added.
    barred: Rc<HashSet<Fact>>,
    /// What a system that [is assuming](System::is_assuming) takes others to be within.
    assumed: Rc<HashMap<Fact, Range>>,
}

impl Slice {
    pub fn assuming(assumed: Rc<HashMap<Fact, Range>>) -> Self {
        Self {
            assumed,
            ..Self::default()
        }
    }

    /// The slice for showing that the `next` latches can be shut without the `later`, once some are `granted`.
    pub fn for_stage(
        next: impl Iterator<Item = Fact>,
        later: impl Iterator<Item = Fact>,
        granted: &HashMap<Fact, Range>,
    ) -> Self {
        let pinned: Vec<Fact> = next.collect();
        let facts = pinned.iter().map(|&fact| (fact, 0)).collect();
        Self {
            facts,
            pinned,
            barred: Rc::new(later.collect()),
            assumed: Rc::new(granted.clone()),
        }
    }

    pub fn assumed(&self, fact: Fact) -> Option<Range> {
        self.assumed.get(&fact).copied()
    }

    pub fn bars(&self, fact: Fact) -> bool {
        self.barred.contains(&fact)
    }

    /// Whether a fact could be added.
    pub fn lacks(&self, fact: Fact) -> bool {
        !self.facts.contains_key(&fact) && !self.bars(fact)
    }

    /// Whether it follows a fact in the least detail.
    pub fn is_coarsest(&self, fact: Fact) -> bool {
        self.facts.get(&fact) == Some(&0)
    }

    /// Adds those of some facts that it lacks, and tells whether there were any.
    pub fn add(&mut self, facts: impl IntoIterator<Item = Fact>) -> bool {
        let before = self.facts.len();
        for fact in facts {
            if self.facts.len() < MAX_FACTS && self.lacks(fact) {
                self.facts.entry(fact).or_default();
            }
        }
        self.facts.len() > before
    }

    /// Tells more values apart of the coarsest of some facts, and tells whether that could be done.
    pub fn sharpen(&mut self, facts: &[Fact]) -> bool {
        let coarsest = facts
            .iter()
            .filter_map(|fact| self.facts.get(fact))
            .copied()
            .min()
            .filter(|&detail| detail < classes::FINEST);
        for fact in facts {
            if let Some(detail) = self.facts.get_mut(fact).filter(|detail| Some(**detail) == coarsest) {
                *detail += 1;
            }
        }
        coarsest.is_some()
    }
}
