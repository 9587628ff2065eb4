//! Looking for a real way to somewhere, by always going on from the spot that a proof puts nearest to it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashSet;

use super::attempts::{Attempt, Focus};
use super::{Reach, Search, Spot};
use crate::base::id::EndingId;
use crate::check::model::{Fact, Goal};
use crate::check::proof::{Distances, Sets, System};
use crate::rules::expr::Read;

/// How many attempts are made from a spot before the nearest is looked for again.
const BATCH: usize = 12;
/// Every mix of this many earlier endings is tried.
const MIXED_ENDINGS: usize = 6;

/// Where a search is to go.
#[derive(Clone, Copy)]
pub struct Guide<'a> {
    pub system: &'a System<'a>,
    pub distances: &'a Distances,
    pub reach: Reach,
    /// How many batches of attempts in a row may come no nearer.
    pub patience: usize,
    /// The search's work at which it gives up.
    pub limit: usize,
}

/// A search that did not get there, with the nearest spot that it found.
pub struct Missed(pub Option<Spot>);

/// The spots that can be gone on from.
#[derive(Default)]
struct Frontier {
    /// The distance and the place in `spots` of each.
    nearest: BinaryHeap<Reverse<(usize, usize)>>,
    /// With the attempts that are left, the next last, once they have been worked out.
    spots: Vec<(Spot, Option<Vec<Attempt>>)>,
    seen: HashSet<(usize, Vec<i64>)>,
}

impl Search<'_> {
    /// The values of a system's facts at a spot, and the number of its point.
    fn position(&self, system: &System, spot: &Spot) -> Option<(usize, Vec<i64>)> {
        let (number, encoding) = (system.number(spot.point?)?, &system.encoding);
        Some((
            number,
            encoding
                .variables
                .iter()
                .map(|variable| self.value(system, spot, variable.fact))
                .collect(),
        ))
    }

    /// Whether a spot's state is among some of a system's.
    pub fn is_in(&self, system: &System, sets: &Sets, spot: &Spot) -> bool {
        let encoding = &system.encoding;
        self.position(system, spot)
            .is_some_and(|(number, values)| encoding.contains(sets[number], &encoding.bits(&values)))
    }

    pub fn value(&self, system: &System, spot: &Spot, fact: Fact) -> i64 {
        self.value_of(system.encoding.model, spot, fact)
    }

    pub fn value_of(&self, model: &crate::check::model::Model, spot: &Spot, fact: Fact) -> i64 {
        model.value(&self.scene, &spot.state, fact)
    }

    /// Searches until `is_there`, which is given each new spot's distance.
    pub fn approach(&mut self, guide: Guide, is_there: impl Fn(&Self, Option<usize>) -> bool) -> Result<Spot, Missed> {
        let (encoding, mut frontier) = (&guide.system.encoding, Frontier::default());
        let class_starts = |place: usize| {
            encoding.variables[place]
                .classes
                .iter()
                .skip(1)
                .map(|class| class.low)
                .collect()
        };
        let focus = Focus {
            model: encoding.model,
            reach: guide.reach,
            follows: &|fact| encoding.place(fact).is_some(),
            cuts: &|fact| encoding.place(fact).map(class_starts).unwrap_or_default(),
            picks: &|_| true,
            sets_off: &|_| true,
            strolls: true,
        };
        let (mut found, mut best, mut idle) = (self.starts(guide), None::<(usize, Spot)>, 0);
        loop {
            for spot in found.drain(..).filter(|spot| spot.reach <= guide.reach) {
                let distance = self.add_to_frontier(guide, &mut frontier, &spot);
                if is_there(self, distance) {
                    return Ok(spot);
                }
                if let Some(distance) =
                    distance.filter(|&distance| best.as_ref().is_none_or(|(least, _)| distance < *least))
                {
                    (best, idle) = (Some((distance, spot)), 0);
                }
            }
            idle += 1;
            let next = frontier
                .nearest
                .pop()
                .filter(|_| idle <= guide.patience && self.work < guide.limit);
            let Some(Reverse((distance, place))) = next else {
                return Err(Missed(best.map(|(_, spot)| spot)));
            };
            let (spot, attempts) = &mut frontier.spots[place];
            let attempts = attempts.get_or_insert_with(|| self.attempts(spot, &focus).into_iter().rev().collect());
            for attempt in attempts
                .split_off(attempts.len().saturating_sub(BATCH))
                .into_iter()
                .rev()
            {
                let is_long = matches!(attempt, Attempt::Squander(_));
                idle += if is_long { BATCH } else { 0 };
                found.extend(self.attempt(spot, attempt, guide.reach));
            }
            frontier
                .nearest
                .extend((!attempts.is_empty()).then_some(Reverse((distance, place))));
        }
    }

    /// Gives the spot's distance, unless it is known already or leads nowhere.
    fn add_to_frontier(&mut self, guide: Guide, frontier: &mut Frontier, spot: &Spot) -> Option<usize> {
        let (encoding, (number, mut values)) = (&guide.system.encoding, self.position(guide.system, spot)?);
        self.work += 10 + 2 * values.len();
        let bits = encoding.bits(&values);
        let distance = guide.distances.of(number, |states| encoding.contains(states, &bits))?;
        // A game that has yet to make its own moves offers other things than one that has.
        values.push(self.scene.forced_action(&spot.state).is_some().into());
        frontier.seen.insert((number, values)).then(|| {
            frontier.nearest.push(Reverse((distance, frontier.spots.len())));
            frontier.spots.push((spot.clone(), None));
            distance
        })
    }

    /// The beginning with each mix of the earlier endings that matter, and the spots that are known, the fairest first.
    fn starts(&mut self, guide: Guide) -> Vec<Spot> {
        let is_seen = |ending: EndingId| self.met(Goal::End(ending)).is_some();
        let endings = guide
            .system
            .encoding
            .variables
            .iter()
            .filter_map(|variable| match variable.fact {
                Fact::Story(Read::Reached(ending)) if is_seen(ending) => Some(ending),
                _ => None,
            });
        let endings: Vec<EndingId> = endings.collect();
        let (mixed, rest) = endings.split_at(endings.len().min(MIXED_ENDINGS));
        let mix = |mask: usize| {
            mixed
                .iter()
                .enumerate()
                .filter(move |(bit, _)| mask >> bit & 1 == 1)
                .map(|(_, &ending)| ending)
        };
        let mixes =
            (0..1 << mixed.len()).map(|mask| mix(mask).chain(rest.iter().copied().filter(|_| mask > 0)).collect());
        let mut starts: Vec<Spot> = mixes.filter_map(|reached| self.begin(reached, guide.reach)).collect();
        starts.extend(
            guide
                .system
                .points
                .iter()
                .flat_map(|&point| &self.bases[point])
                .cloned(),
        );
        starts.sort_by_key(|spot| (spot.reach, spot.moves));
        starts
    }
}
