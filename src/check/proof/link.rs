//! The transitions of the abstract system.

use std::rc::Rc;

use super::bdd::Set;
use super::compile::{AbstractEffect, AbstractGuard, Relation};
use crate::check::model::{EdgeKind, RuleId};

/// An edge of the model as a slice sees it, with only the effects that can matter afterwards.
#[derive(Clone)]
pub struct Link {
    pub rule: RuleId,
    pub kind: EdgeKind,
    /// Whether the link interrupts a line, which plain play and playthroughs cannot do.
    pub is_mid_line: bool,
    /// Whether the link needs a feat that no way out can count on.
    pub is_barred: bool,
    /// Whether a proof of a way out has no use for the link; see [`System::prune`](super::System::prune).
    pub(super) is_pruned: bool,
    /// The number of the point that the link leads to; `None` if that is outside the system.
    pub to: Option<usize>,
    pub(super) guard: AbstractGuard,
    pub(super) relations: Rc<[Relation]>,
    /// The indices of the variables that die along the link.
    pub(super) forgets: Rc<[usize]>,
}

impl Link {
    /// The one of a system's sets that belongs to the link's target. No state is outside the system.
    pub fn at_target(&self, sets: &[Set]) -> Set {
        self.to.map_or(Set::NONE, |to| sets[to])
    }

    /// Whether a proof of a way out may count on the link: it is neither doubtful nor a cheat.
    pub(super) fn is_dependable(&self) -> bool {
        self.kind <= EdgeKind::Optional
    }

    /// Whether the link may be part of a way out: it needs neither a cheat nor a feat that is barred.
    pub fn may_lead_out(&self) -> bool {
        self.kind != EdgeKind::Cheat && !self.is_barred
    }

    /// Whether there is no state in which the link is surely open, even under the slice's premises.
    pub fn is_never_sure(&self) -> bool {
        self.guard.with_premises.must.is_empty()
    }

    /// Whether the effect with this index in the link's rule meets a wanted goal.
    pub fn meets_goal(&self, effect: usize) -> bool {
        let mut relations = self.relations.iter();
        relations.any(|relation| relation.effect == effect && matches!(relation.change, AbstractEffect::Meets(_)))
    }

    /// The indices, in the link's rule, of the effects that the slice sees.
    pub fn visible_effects(&self) -> impl Iterator<Item = usize> {
        self.relations.iter().map(|relation| relation.effect)
    }
}
