//! The three fixpoints: what may be reached, what may get somewhere, and what surely does.

use foldhash::HashSet;

use super::bdd::Set;
use super::system::{Link, System};
use crate::check::model::{Control, Goal, Means};

/// A set of states for each of a system's points.
pub type Sets = Vec<Set>;

/// The points that have to be looked at again.
pub(super) struct Worklist(std::collections::BTreeSet<usize>);

impl Worklist {
    pub fn full(count: usize) -> Self {
        Self((0..count).collect())
    }

    pub fn pop_last(&mut self) -> Option<usize> {
        self.0.pop_last()
    }

    pub fn extend(&mut self, points: &[usize]) {
        self.0.extend(points);
    }
}

/// The states that may get somewhere, numbered in the order in which they were found. So from each there is a way to
/// one with a lower number, which is what a search for a route follows.
pub struct Distances {
    /// For each point, growing sets of states, each with its number.
    layers: Vec<Vec<(usize, Set)>>,
    /// Whether meeting a wanted goal counts as getting there.
    pub or_goals: bool,
}

impl Distances {
    pub fn all(&self, point: usize) -> Set {
        self.below(point, usize::MAX)
    }

    /// The same for every point.
    pub fn sets(&self) -> Sets {
        (0..self.layers.len()).map(|point| self.all(point)).collect()
    }

    /// The states at a point whose number is below `distance`.
    pub fn below(&self, point: usize, distance: usize) -> Set {
        self.layers[point]
            .iter()
            .rfind(|(number, _)| *number < distance)
            .map_or(Set::NONE, |&(_, states)| states)
    }

    /// The number of the first set at a point that `has` some state. The states that were given at the start have 0.
    pub fn of(&self, point: usize, mut has: impl FnMut(Set) -> bool) -> Option<usize> {
        let layers = &self.layers[point];
        layers
            .get(layers.partition_point(|&(_, states)| !has(states)))
            .map(|&(number, _)| number)
    }
}

impl System<'_> {
    pub fn is_spent(&self) -> bool {
        self.encoding.bdd.is_spent()
    }

    /// No state at any point.
    pub fn nothing(&self) -> Sets {
        vec![Set::NONE; self.points.len()]
    }

    /// The wanted goals that may be met from some states.
    pub fn goals_met(&mut self, from: &Sets) -> HashSet<Goal> {
        let (mut met, links) = (HashSet::default(), std::mem::take(&mut self.links));
        for (links, &states) in links.iter().zip(from).filter(|(_, states)| !states.is_empty()) {
            for link in links {
                self.follow(link, states, |goal| _ = met.insert(goal));
            }
        }
        self.links = links;
        met
    }

    /// The states of `all` that are not in `except`.
    pub fn minus(&mut self, all: &Sets, except: &Sets) -> Sets {
        all.iter()
            .zip(except)
            .map(|(&all, &except)| self.encoding.bdd.minus(all, except))
            .collect()
    }

    /// The states of `all` that are among some others, at whichever point.
    pub fn among(&mut self, all: &Sets, others: Set) -> Sets {
        all.iter().map(|&all| self.encoding.bdd.and(all, others)).collect()
    }

    /// All that may be reached from some states at one point, by the links that are allowed.
    pub fn forward(&mut self, start: usize, states: Set, allows: impl Fn(&Link) -> bool) -> Sets {
        let (mut reached, links) = (vec![Set::NONE; self.points.len()], std::mem::take(&mut self.links));
        reached[start] = self.forget_dead(start, states);
        let mut pending = std::collections::BTreeSet::from([start]);
        while let Some(from) = pending.pop_first().filter(|_| !self.is_spent()) {
            for (link, to) in links[from]
                .iter()
                .filter(|link| allows(link))
                .filter_map(|link| Some((link, link.to?)))
            {
                let states = self.after(link, reached[from]);
                let all = self.encoding.bdd.or(reached[to], states);
                if std::mem::replace(&mut reached[to], all) != all {
                    pending.insert(to);
                }
            }
        }
        self.links = links;
        reached
    }

    /// Those of the states `within` from which one of the states `given` may be reached, `or_goals` that are wanted.
    pub fn backward(
        &mut self,
        within: &Sets,
        given: &Sets,
        or_goals: bool,
        allows: impl Fn(&Link) -> bool,
    ) -> Distances {
        let first = |&states: &Set| Vec::from_iter((!states.is_empty()).then_some((0, states)));
        let (mut found, mut layers) = (given.clone(), Vec::from_iter(given.iter().map(first)));
        let (links, mut count) = (std::mem::take(&mut self.links), 0);
        // First come, first served, so that the numbers are near enough to distances.
        let mut pending: std::collections::VecDeque<usize> = (0..self.points.len()).rev().collect();
        let mut is_pending = vec![true; self.points.len()];
        while let Some(from) = pending.pop_front().filter(|_| !self.is_spent()) {
            is_pending[from] = false;
            let before = found[from];
            for link in links[from].iter().filter(|link| allows(link)) {
                if found[from] == within[from] {
                    break;
                }
                let states = self.before(link, link.to.map_or(Set::NONE, |to| found[to]), or_goals);
                let states = self.encoding.bdd.and(states, within[from]);
                let all = self.encoding.bdd.or(found[from], states);
                if std::mem::replace(&mut found[from], all) != all {
                    count += 1;
                    layers[from].push((count, all));
                }
            }
            if found[from] != before {
                pending.extend(
                    self.entrances[from]
                        .iter()
                        .filter(|&&point| !std::mem::replace(&mut is_pending[point], true)),
                );
            }
        }
        self.links = links;
        Distances { layers, or_goals }
    }

    /// Those of the states `within` from which the player can make play stop, or come to one of the states `given`,
    /// however the unknowns fall.
    pub fn surely(&mut self, within: &Sets, given: &Sets) -> Sets {
        let (mut sure, links) = (given.clone(), std::mem::take(&mut self.links));
        let mut pending = Worklist::full(self.points.len());
        while let Some(from) = pending.pop_last().filter(|_| !self.is_spent()) {
            let before = sure[from];
            if before != within[from] {
                self.add_sure_states(from, &links[from], within[from], &mut sure);
            }
            if sure[from] != before {
                pending.extend(&self.entrances[from]);
            }
        }
        self.links = links;
        sure
    }

    /// The points that a player who starts at some needs to go through. At a place on a map, that leaves out what only comes
    /// back with nothing changed, which is most things, and what is `barred`.
    pub fn needed_from(
        &mut self,
        starts: Vec<usize>,
        is_place: impl Fn(usize) -> bool,
        is_barred: impl Fn(&Link) -> bool,
    ) -> Vec<bool> {
        let (mut is_needed, mut pending) = (vec![false; self.points.len()], starts);
        while let Some(from) = pending.pop() {
            if std::mem::replace(&mut is_needed[from], true) {
                continue;
            }
            for nth in 0..self.links[from].len() {
                let link = &self.links[from][nth];
                let is_needless = is_place(from) && (is_barred(link) || self.only_comes_back(from, link, &is_place));
                pending.extend(link.to.filter(|_| !is_needless && link.means <= Means::Extra));
                self.links[from][nth].is_needless = is_needless;
                self.encoding.bdd.work += 4;
            }
        }
        is_needed
    }

    fn only_comes_back(&self, from: usize, link: &Link, is_place: &impl Fn(usize) -> bool) -> bool {
        let (mut seen, mut pending) = (HashSet::from_iter([from]), vec![link]);
        while let Some(link) = pending.pop() {
            let Some(to) = link
                .to
                .filter(|&to| link.relations.is_empty() && (to == from || !is_place(to)))
            else {
                return false;
            };
            pending.extend(
                seen.insert(to)
                    .then(|| &self.links[to])
                    .into_iter()
                    .flatten()
                    .filter(|link| link.means <= Means::Extra),
            );
        }
        true
    }

    /// A state is sure if every way that may be open is good, or if the player can pick a good one that must be open.
    fn add_sure_states(&mut self, from: usize, links: &[Link], within: Set, sure: &mut Sets) {
        let (can_pick, mut all_good) = (matches!(self.control(from), Control::Prompt | Control::Dice), within);
        for link in links.iter().filter(|link| link.means <= Means::Extra) {
            if link.is_needless {
                all_good = Set::NONE;
                continue;
            }
            let good = self.must_lead(link, link.to.map_or(Set::NONE, |to| sure[to]));
            let bdd = &mut self.encoding.bdd;
            if link.means == Means::Course {
                let bad = bdd.minus(link.guard(self.is_assuming).may, good);
                all_good = bdd.minus(all_good, bad);
            }
            if can_pick {
                let open = bdd.and(link.guard(self.is_assuming).must, good);
                let open = bdd.and(open, within);
                sure[from] = bdd.or(sure[from], open);
            }
        }
        sure[from] = self.encoding.bdd.or(sure[from], all_good);
    }
}
