//! The one loop that walks the story. A [`Policy`] says what to try from where, and when to stop.

use super::attempts::Attempt;
use super::transitions::Granularity;
use super::{Assumptions, NodeRef, Search, SearchTransition};

/// Decides where a walk goes. It keeps its own frontier: one node for a single play, a queue for a wider search.
pub(super) trait Policy {
    /// What to try next, or `None` to end the walk.
    fn next_expansion(&mut self, search: &mut Search) -> Option<Expansion>;

    /// Takes in what one attempt of the expansion came to.
    fn observe(&mut self, search: &mut Search, tried: Tried) -> AfterAttempt;
}

/// Some attempts to make from one node, in order.
pub(super) struct Expansion {
    pub from: NodeRef,
    pub attempts: Vec<Attempt>,
    /// What the walk may assume. If that is interrupting lines, each attempt stops at the next one.
    pub allowed: Assumptions,
}

impl Expansion {
    /// The expansion of a policy that makes one play: a single transition, which may be a move within a game.
    pub fn playing(from: NodeRef, transition: SearchTransition) -> Self {
        Self {
            from,
            attempts: vec![Attempt::Playing(transition)],
            allowed: Assumptions::Fair,
        }
    }
}

/// An attempt that has been made.
pub(super) struct Tried<'t> {
    pub from: &'t NodeRef,
    pub attempt: &'t Attempt,
    /// The nodes that it came to and that are worth going on from, in order. There are none if it was refused.
    pub reached: Vec<NodeRef>,
    /// Whether it covered anything new, or came to a point for the first time.
    pub is_discovery: bool,
}

/// What the walker does after an attempt.
#[derive(PartialEq, Eq)]
pub(super) enum AfterAttempt {
    /// Makes the expansion's next attempt, or asks for a new expansion if there is none.
    Continue,
    /// Drops the rest of the expansion, and asks for a new one.
    Replan,
}

impl Search<'_> {
    /// Walks the story until the policy has nothing more to try. All that happens on the way is recorded.
    pub(super) fn walk_with(&mut self, policy: &mut impl Policy) {
        while let Some(expansion) = policy.next_expansion(self) {
            for attempt in &expansion.attempts {
                let discoveries_before = self.discoveries;
                let reached = self.attempt(&expansion.from, attempt, expansion.allowed);
                let tried = Tried {
                    from: &expansion.from,
                    attempt,
                    reached,
                    is_discovery: self.discoveries > discoveries_before,
                };
                if policy.observe(self, tried) == AfterAttempt::Replan {
                    break;
                }
            }
        }
    }

    /// Makes an attempt, and gives the nodes that it comes to and that are worth going on from.
    fn attempt(&mut self, from: &NodeRef, attempt: &Attempt, allowed: Assumptions) -> Vec<NodeRef> {
        let node = match attempt {
            Attempt::Transition(transition) => self.take_transition(Some(from), transition.clone(), allowed),
            Attempt::Playing(transition) => self.take_in_game(from, transition.clone()),
            Attempt::Prepared(preparation, action) => {
                match self.successor(Some(from), preparation.clone(), Granularity::Prompts) {
                    Some(prepared) if prepared.point == from.point => {
                        self.take_transition(Some(&prepared), SearchTransition::Act(action.clone()), allowed)
                    }
                    _ => None,
                }
            }
            Attempt::Trade(trade, times) => self.trade(from, trade, *times),
            Attempt::EmptyPurse(trades) => return self.empty_purse(from, trades),
            Attempt::FellAll(seed) => return self.fell_all(from, *seed),
            Attempt::Playout(opening) => return self.run_playout(from, opening),
        };
        Vec::from_iter(node)
    }
}
