//! The three fixpoints: what may be reached, what may get somewhere, and what surely does.
//!
//! Each takes the links out of the system while it runs, so that it can read them and change the diagrams at once.

use std::collections::{BTreeSet, VecDeque};

use foldhash::HashSet;

use super::bdd::Set;
use super::{Aim, Link, System};
use crate::check::model::{Control, EdgeKind, Goal};

/// A set of states for each of a system's points.
pub type Sets = Vec<Set>;

/// The states at one point that a backward fixpoint had found by some time.
struct DistanceLayer {
    distance: usize,
    states: Set,
}

/// The states that may get somewhere, numbered in the order in which they were found. So from each there is a link to
/// one with a lower number, which is what a search for a route follows.
pub struct Distances {
    /// For each point, growing sets of states.
    layers: Vec<Vec<DistanceLayer>>,
    /// What counts as getting there.
    pub aim: Aim,
}

impl Distances {
    /// All the states at a point that may get there.
    pub fn all(&self, number: usize) -> Set {
        self.below(number, usize::MAX)
    }

    /// The states that may get there, for every point.
    pub fn sets(&self) -> Sets {
        (0..self.layers.len()).map(|number| self.all(number)).collect()
    }

    /// The states at a point that are nearer than `distance`.
    pub fn below(&self, number: usize, distance: usize) -> Set {
        let nearer = self.layers[number].iter().rfind(|layer| layer.distance < distance);
        nearer.map_or(Set::NONE, |layer| layer.states)
    }

    /// The distance of the first set at a point that `has` some state. The target states themselves are at 0.
    pub fn of(&self, number: usize, mut has: impl FnMut(Set) -> bool) -> Option<usize> {
        let layers = &self.layers[number];
        let first = layers.partition_point(|layer| !has(layer.states));
        layers.get(first).map(|layer| layer.distance)
    }
}

impl System<'_> {
    /// No state at any point.
    pub fn no_states(&self) -> Sets {
        vec![Set::NONE; self.points.len()]
    }

    /// The states of `all` that are not in `except`, point by point.
    pub fn minus(&mut self, all: &Sets, except: &Sets) -> Sets {
        let pairs = all.iter().zip(except);
        pairs
            .map(|(&all, &except)| self.encoding.bdd.minus(all, except))
            .collect()
    }

    /// The states that are in either of two lists, point by point.
    pub fn union(&mut self, one: &Sets, other: &Sets) -> Sets {
        let pairs = one.iter().zip(other);
        pairs.map(|(&one, &other)| self.encoding.bdd.or(one, other)).collect()
    }

    /// The states of `all` that are also in `kept`, at whichever point.
    pub fn restrict(&mut self, all: &Sets, kept: Set) -> Sets {
        all.iter().map(|&all| self.encoding.bdd.and(all, kept)).collect()
    }

    /// The wanted goals that one link may meet from some states.
    pub fn goals_met(&mut self, from: &Sets) -> HashSet<Goal> {
        self.goals_met_by(from, |_| true)
    }

    /// The wanted goals that one of the links that are allowed may meet from some states.
    pub fn goals_met_by(&mut self, from: &Sets, allows: impl Fn(&Link) -> bool) -> HashSet<Goal> {
        let mut met = HashSet::default();
        let links = std::mem::take(&mut self.links);
        for (links, &states) in links.iter().zip(from) {
            if states.is_empty() {
                continue;
            }
            for link in links.iter().filter(|link| allows(link)) {
                self.image(link, states, |goal| {
                    met.insert(goal);
                });
            }
        }
        self.links = links;
        met
    }

    /// All that may be reached from some states at one point, by the links that are allowed.
    pub fn forward(&mut self, start: usize, states: Set, allows: impl Fn(&Link) -> bool) -> Sets {
        let links = std::mem::take(&mut self.links);
        let mut reached = self.no_states();
        reached[start] = self.forget_dead(start, states);
        let mut pending = BTreeSet::from([start]);
        while !self.is_spent()
            && let Some(from) = pending.pop_first()
        {
            for link in links[from].iter().filter(|link| allows(link)) {
                let Some(to) = link.to else { continue };
                let image = self.image(link, reached[from], |_| {});
                let grown = self.encoding.bdd.or(reached[to], image);
                if grown != reached[to] {
                    reached[to] = grown;
                    pending.insert(to);
                }
            }
        }
        self.links = links;
        reached
    }

    /// The states `within` that may come to a state of `target`, or to a wanted goal if that is the `aim`, by the links
    /// that are allowed.
    pub fn backward(&mut self, within: &Sets, target: &Sets, aim: Aim, allows: impl Fn(&Link) -> bool) -> Distances {
        let links = std::mem::take(&mut self.links);
        let mut found = target.clone();
        let mut layers: Vec<_> = target.iter().map(|&states| first_layers(states)).collect();
        let mut distance = 0;
        // First come, first served, so that the numbers are near enough to distances.
        let mut pending: VecDeque<usize> = (0..self.points.len()).rev().collect();
        let mut is_pending = vec![true; self.points.len()];
        while !self.is_spent()
            && let Some(from) = pending.pop_front()
        {
            is_pending[from] = false;
            let before = found[from];
            for link in links[from].iter().filter(|link| allows(link)) {
                if found[from] == within[from] {
                    break;
                }
                let preimage = self.may_preimage(link, link.at_target(&found), aim);
                let preimage = self.encoding.bdd.and(preimage, within[from]);
                let states = self.encoding.bdd.or(found[from], preimage);
                if states != found[from] {
                    found[from] = states;
                    distance += 1;
                    layers[from].push(DistanceLayer { distance, states });
                }
            }
            if found[from] == before {
                continue;
            }
            for &predecessor in &self.predecessors[from] {
                if !is_pending[predecessor] {
                    is_pending[predecessor] = true;
                    pending.push_back(predecessor);
                }
            }
        }
        self.links = links;
        Distances { layers, aim }
    }

    /// The player's attractor: the states `within` from which they can make play stop, or come to a state of `target`,
    /// whatever values the unknown facts have. This is an under-approximation, unlike the other two fixpoints.
    pub fn attractor(&mut self, within: &Sets, target: &Sets) -> Sets {
        let links = std::mem::take(&mut self.links);
        let mut sure = target.clone();
        let mut pending: BTreeSet<usize> = (0..self.points.len()).collect();
        while !self.is_spent()
            && let Some(from) = pending.pop_last()
        {
            let before = sure[from];
            if before != within[from] {
                self.add_sure_states(from, &links[from], within[from], &mut sure);
            }
            if sure[from] != before {
                pending.extend(&self.predecessors[from]);
            }
        }
        self.links = links;
        sure
    }

    /// A state is sure if every link of the story's course that may be open is good, or if the player can pick a good
    /// link that must be open.
    fn add_sure_states(&mut self, from: usize, links: &[Link], within: Set, sure: &mut Sets) {
        let can_pick = matches!(self.control(from), Control::Prompt | Control::Dice);
        let mut all_good = within;
        for link in links.iter().filter(|link| link.is_dependable()) {
            if link.is_pruned {
                all_good = Set::NONE;
                continue;
            }
            let good = if link.is_barred {
                Set::NONE
            } else {
                self.must_preimage(link, link.at_target(sure))
            };
            let guard = self.guard(link);
            let bdd = &mut self.encoding.bdd;
            if link.kind == EdgeKind::Course {
                let bad = bdd.minus(guard.may, good);
                all_good = bdd.minus(all_good, bad);
            }
            if can_pick {
                let open = bdd.and(guard.must, good);
                let open = bdd.and(open, within);
                sure[from] = bdd.or(sure[from], open);
            }
        }
        sure[from] = self.encoding.bdd.or(sure[from], all_good);
    }
}

/// The layers that a point starts with, given its target states.
fn first_layers(states: Set) -> Vec<DistanceLayer> {
    if states.is_empty() {
        return Vec::new();
    }
    vec![DistanceLayer { distance: 0, states }]
}
