//! Soft-locks: states that the search has been in, from which either pass shows that no ending can be reached.

use std::collections::{HashMap, HashSet};

use super::prove::Prover;
use super::search::{Node, Search};
use crate::scene::Waiting;

/// How many states at one step, and in all, are put to the prover.
const TRIALS: (usize, usize) = (3, 200);

/// Which nodes lead, without cheating, to one that is a `goal`.
fn leading_to(nodes: &[Node], goal: impl Fn(usize, &Node) -> bool) -> Vec<bool> {
    let mut entrances = vec![Vec::new(); nodes.len()];
    nodes.iter().enumerate().for_each(|(from, node)| node.exits.iter().for_each(|&to| entrances[to].push(from)));
    let mut leads: Vec<bool> = nodes.iter().enumerate().map(|(at, node)| goal(at, node)).collect();
    let mut pending: Vec<usize> = (0..nodes.len()).filter(|&node| leads[node]).collect();
    while let Some(node) = pending.pop() {
        pending.extend(entrances[node].iter().filter(|&&from| !std::mem::replace(&mut leads[from], true)));
    }
    leads
}

/// Which nodes may come to need the player, end or break.
fn getting_out(nodes: &[Node]) -> Vec<bool> {
    leading_to(nodes, |_, node| node.waiting != Waiting::Throw || node.is_open || node.breaks)
}

/// The throws of the dice after which the story never again needs the player.
pub fn endless_throws(search: &Search) -> Vec<usize> {
    let gets_out = getting_out(&search.nodes);
    let mut seen = HashSet::new();
    (0..gets_out.len()).filter(|&node| !gets_out[node] && seen.insert(search.nodes[node].at)).take(8).collect()
}

/// The first state of each trap.
pub fn soft_locks(search: &mut Search, mut effort: usize) -> Vec<usize> {
    // A state that can only go on into a fault is reported as that fault.
    let gets_out = getting_out(&search.nodes);
    let is_settled = |at: usize, node: &Node| matches!(node.waiting, Waiting::Ended(_)) || node.breaks || !gets_out[at];
    let ends = leading_to(&search.nodes, is_settled);
    let may_end = leading_to(&search.nodes, |at, node| is_settled(at, node) || node.is_open);
    let (mut traps, mut inside, mut trials) = (Vec::new(), HashSet::new(), HashMap::new());
    let mut on_route_first: Vec<usize> = (0..ends.len()).filter(|&node| !ends[node]).collect();
    on_route_first.sort_by_key(|&node| search.nodes[node].is_off_route);
    for node in on_route_first {
        let Node { at, waiting, is_off_route, .. } = search.nodes[node];
        if inside.contains(&at) || !matches!(waiting, Waiting::Choice | Waiting::Answer | Waiting::Move) {
            continue;
        }
        let may_try =
            trials.values().sum::<usize>() < TRIALS.1 && !is_off_route && waiting != Waiting::Move && effort > 0;
        let mut is_proven = || {
            let tried = trials.entry(at).or_insert(0);
            *tried += usize::from(*tried < TRIALS.0);
            let story = search.guide.story;
            effort = effort.saturating_sub(story.steps.len());
            let state =
                (*tried < TRIALS.0).then(|| search.state_of(node)).flatten().filter(|state| state.game().is_none())?;
            Some(
                Prover::new(story, search.guide.facts, false)
                    .after(&state, &mut effort)?
                    .endings
                    .iter()
                    .all(|(_, possible)| !possible),
            )
        };
        if !may_end[node] || may_try && is_proven() == Some(true) {
            traps.push(node);
            let (mut pending, mut seen) = (vec![node], HashSet::new());
            while let Some(node) = pending.pop() {
                inside.insert(search.nodes[node].at);
                pending.extend(search.nodes[node].exits.iter().filter(|&&exit| seen.insert(exit)));
            }
        }
    }
    traps
}
