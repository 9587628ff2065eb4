//! Making the path to a node fit to show: without other dice, without needless cycles, and without needless scores.
//!
//! Each pass proposes edits to the [route shortener](crate::check::route::shorten), and keeps one only if the real
//! interpreter still gets there.

use foldhash::HashSet;

use super::transitions::Granularity;
use super::{Assumptions, NodeRef, Search, SearchTransition, path};
use crate::base::id::EndingId;
use crate::check::model::Goal;
use crate::check::route::{RouteEdit, shorten};
use crate::play::controller::Action;

/// The work that may go into one pass over one path. It is enough for the path of a long walk, most of which is needless.
const WORK_PER_PASS: usize = 10_000_000;
/// How many seeds of the whole story are tried in place of swapping the dice on the way.
const SEEDS: u64 = 400;
/// How many of the shortest cycles from a prompt are tried, after the longest. A trade is four moves.
const SHORT_CYCLES: usize = 4;

/// The transitions that led to some nodes. Reading on past a line is left out, since a replay does that by itself.
fn transitions_to(nodes: &[&NodeRef]) -> Vec<SearchTransition> {
    let needed = nodes
        .iter()
        .filter(|node| node.transition != SearchTransition::GoOn || node.let_game_move_first());
    needed.map(|node| node.transition.clone()).collect()
}

/// Whether the path to a node comes to some prompt twice.
fn has_cycle(end: &NodeRef) -> bool {
    let mut points = HashSet::default();
    for node in path(end) {
        if node.is_prompt() && !points.insert(node.point) {
            return true;
        }
    }
    false
}

/// The later positions at which a path is back at the prompt of position `at`, in the order in which to try them.
fn cycle_ends(nodes: &[&NodeRef], at: usize) -> Vec<usize> {
    if !nodes[at].is_prompt() {
        return Vec::new();
    }
    let later = at + 1..nodes.len();
    let mut ends: Vec<usize> = later.filter(|&later| nodes[later].point == nodes[at].point).collect();
    if let Some(longest) = ends.pop() {
        ends.truncate(SHORT_CYCLES);
        ends.insert(0, longest);
    }
    ends
}

impl Search<'_> {
    /// A node that `is_there` and has a short path, given any node that `is_there`.
    pub fn shortened(&mut self, node: &NodeRef, is_there: impl Fn(&Self, &NodeRef) -> bool) -> NodeRef {
        let first_there = path(node).into_iter().find(|earlier| is_there(self, earlier));
        let mut best = first_there.unwrap_or(node).clone();
        if let Some(with_own_dice) = self.without_reseeding(&best, &is_there) {
            best = with_own_dice;
        }
        if !has_cycle(&best) {
            return best;
        }
        let work_limit = self.work + WORK_PER_PASS;
        shorten(best, |best, at| {
            let nodes = path(best);
            if self.work >= work_limit || at >= nodes.len() {
                return RouteEdit::Done;
            }
            self.work += nodes.len() / 8;
            for end in cycle_ends(&nodes, at) {
                let rest = transitions_to(&nodes[end + 1..]);
                if let Some(shorter) = self.retrace(Some(nodes[at]), rest, best.assumptions, &is_there) {
                    return RouteEdit::Keep(shorter);
                }
            }
            RouteEdit::Skip(1)
        })
    }

    /// A node that `is_there` by the same path as `node`, with the scores left out that make no difference.
    pub fn without_scores(&mut self, node: &NodeRef, is_there: impl Fn(&Self, &NodeRef) -> bool) -> NodeRef {
        let work_limit = self.work + WORK_PER_PASS;
        shorten(node.clone(), |best, at| {
            let nodes = path(best);
            if self.work >= work_limit || at >= nodes.len() {
                return RouteEdit::Done;
            }
            let SearchTransition::Act(Action::Settle(outcome, Some(_))) = nodes[at].transition else {
                return RouteEdit::Skip(1);
            };
            let mut rest = vec![SearchTransition::Act(Action::Settle(outcome, None))];
            rest.extend(transitions_to(&nodes[at + 1..]));
            match self.retrace(nodes[at].parent.as_ref(), rest, best.assumptions, &is_there) {
                Some(plainer) => RouteEdit::Keep(plainer),
                None => RouteEdit::Skip(1),
            }
        })
    }

    /// If a path swaps the dice on the way, which no playthrough can, looks for a seed that needs no swap.
    fn without_reseeding(&mut self, end: &NodeRef, is_there: &impl Fn(&Self, &NodeRef) -> bool) -> Option<NodeRef> {
        let is_reseed = |transition: &SearchTransition| matches!(transition, SearchTransition::Reseed(_));
        let nodes = path(end);
        if !nodes.iter().any(|node| is_reseed(&node.transition)) {
            return None;
        }
        let mut transitions = transitions_to(&nodes);
        transitions.retain(|transition| !is_reseed(transition));
        for other_seed in 0..SEEDS {
            if let Some(SearchTransition::Begin { seed, .. }) = transitions.first_mut() {
                *seed = other_seed;
            }
            if let Some(found) = self.retrace(None, transitions.clone(), end.assumptions, is_there) {
                return Some(found);
            }
        }
        None
    }

    /// Whether the best known path to an ending also leads there for a player who has seen just some others.
    pub fn known_route_works_after(&mut self, seen: &[EndingId], ending: EndingId) -> bool {
        let goal = Goal::End(ending);
        let Some(end) = self.witnesses.get(&goal).cloned() else {
            return false;
        };
        let mut transitions: Vec<_> = path(&end).iter().map(|node| node.transition.clone()).collect();
        if let Some(SearchTransition::Begin { reached, .. }) = transitions.first_mut() {
            *reached = seen.to_vec();
        }
        self.retrace(None, transitions, end.assumptions, &|_, node| node.meets(goal))
            .is_some()
    }

    /// Takes some transitions, unrecorded, until a node `is_there`. It gives up if that assumes more than is `allowed`.
    fn retrace(
        &mut self,
        from: Option<&NodeRef>,
        transitions: Vec<SearchTransition>,
        allowed: Assumptions,
        is_there: &impl Fn(&Self, &NodeRef) -> bool,
    ) -> Option<NodeRef> {
        let mut node = from.cloned();
        for transition in transitions {
            let next = self.successor(node.as_ref(), transition, Granularity::Prompts)?;
            if next.assumptions > allowed {
                return None;
            }
            if is_there(self, &next) {
                return Some(next);
            }
            node = Some(next);
        }
        None
    }
}
