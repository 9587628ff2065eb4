//! Proofs over sets of states.
//!
//! A [`Slice`] picks the few facts that a question hangs on. A [`System`] is the model over just those, with a set of
//! states for each point. It goes forward to what may be reached, and backward to what may, or surely does, get
//! somewhere.

mod bdd;
mod classes;
mod encode;
mod graph;
mod solve;
mod system;

use std::collections::BTreeMap;

pub use bdd::Set;
pub use graph::Graph;
pub use solve::{Distances, Sets};
pub use system::{Link, System};

use super::model::Fact;

/// The most facts in a slice.
const MAX_FACTS: usize = 256;

/// The facts that a proof follows, each with its level of detail.
#[derive(Clone, Debug, Default)]
pub struct Slice(BTreeMap<Fact, usize>);

impl Slice {
    pub fn has(&self, fact: Fact) -> bool {
        self.0.contains_key(&fact)
    }

    /// Whether it follows a fact in the least detail.
    pub fn is_coarsest(&self, fact: Fact) -> bool {
        self.0.get(&fact) == Some(&0)
    }

    /// Adds those of some facts that it lacks, and tells whether there were any.
    pub fn add(&mut self, facts: impl IntoIterator<Item = Fact>) -> bool {
        let before = self.0.len();
        for fact in facts {
            if self.0.len() < MAX_FACTS {
                self.0.entry(fact).or_default();
            }
        }
        self.0.len() > before
    }

    /// Tells more values apart of the coarsest of some facts, and tells whether that could be done.
    pub fn sharpen(&mut self, facts: &[Fact]) -> bool {
        let coarsest =
            facts.iter().filter_map(|fact| self.0.get(fact)).copied().min().filter(|&detail| detail < classes::FINEST);
        for fact in facts {
            if let Some(detail) = self.0.get_mut(fact).filter(|detail| Some(**detail) == coarsest) {
                *detail += 1;
            }
        }
        coarsest.is_some()
    }
}
