//! Looking for another way to a goal, when the games on the first one could not be played as it had them.

use super::{NodeRef, Search, SearchTransition, path};
use crate::check::model::Goal;
use crate::play::controller::Action;

/// What a search for another way has to keep to.
pub struct Detour {
    /// The node that the way must go through, if any.
    pub from: Option<NodeRef>,
    /// The feats in games that it must do without.
    pub avoided: Vec<Goal>,
    pub may_cheat: bool,
}

impl Detour {
    /// Whether the transition to a node keeps to this.
    pub(super) fn allows(&self, node: &NodeRef) -> bool {
        let cheats = matches!(node.transition, SearchTransition::Act(Action::Cheat(_)));
        (self.may_cheat || !cheats) && !node.feats.iter().any(|feat| self.avoided.contains(feat))
    }

    /// Whether the whole path to a node keeps to this.
    pub(super) fn allows_path_to(&self, node: &NodeRef) -> bool {
        path(node).into_iter().all(|earlier| self.allows(earlier))
    }
}

impl Search<'_> {
    /// The node that play starts from, if the search is on a detour that must go through one.
    pub fn detour_start(&self) -> Option<&NodeRef> {
        self.detour.as_ref()?.from.as_ref()
    }
}
