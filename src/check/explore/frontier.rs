//! The order in which the search takes its states: first those that show something new.

use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};

use super::likeness::{Likeness, hash};
use crate::id::StepId;

/// States are taken strictly nearest first up to this many, so that small stories get the shortest routes.
const NEAREST_FIRST: usize = 1500;

/// How a state was come to. Fair ways are tried first, so that routes use them where they can.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Means {
    Fair,
    Cheating,
    /// No playthrough can spell it out, as for a cheat typed in mid-line.
    OffRoute,
}

/// The queues for each [`Means`], by what is new about a state: which side of some constant a fact is on; only a
/// fact's exact value; or nothing.
const TELLING: usize = 0;
const FRESH: usize = 1;
const STALE: usize = 2;
/// Whose turn it is once the nearest states are done, so that no queue starves.
const TURNS: [(Means, usize); 12] = {
    use Means::{Cheating, Fair, OffRoute};
    [
        (Fair, TELLING),
        (Fair, FRESH),
        (Cheating, TELLING),
        (Fair, TELLING),
        (Fair, STALE),
        (OffRoute, TELLING),
        (Fair, TELLING),
        (Fair, FRESH),
        (Cheating, TELLING),
        (Fair, TELLING),
        (Cheating, FRESH),
        (OffRoute, FRESH),
    ]
};

#[derive(Default)]
pub struct Frontier {
    queues: [[VecDeque<usize>; 3]; 3],
    seen: HashSet<u64>,
    /// The highest that each number has been at each step.
    records: HashMap<(StepId, usize, Means), i64>,
    taken: usize,
}

impl Frontier {
    /// Whether the nearest states are done.
    pub fn has_spread(&self) -> bool {
        self.taken >= NEAREST_FIRST
    }

    pub fn is_empty(&self) -> bool {
        self.queues.iter().flatten().all(VecDeque::is_empty)
    }

    pub fn push(&mut self, node: usize, at: StepId, means: Means, likeness: &Likeness) {
        // Counting how much has changed since the start makes an old value new again further into the story.
        let progress = likeness.parts.iter().filter(|part| part.has_moved).count();
        let (mut is_telling, mut is_fresh, mut is_record) = (self.seen.insert(hash((at, means))), false, false);
        for part in &likeness.parts {
            is_telling |= self.seen.insert(hash((at, means, progress, part.fact, part.side)));
            is_fresh |= self.seen.insert(hash((at, means, part.exact)));
            if let Some(height) = part.height {
                let record = self.records.entry((at, part.fact, means)).or_insert(i64::MIN);
                is_record |= height > *record;
                *record = height.max(*record);
            }
        }
        let queues = &mut self.queues[means as usize];
        match (is_telling || self.taken < NEAREST_FIRST && means == Means::Fair, is_fresh) {
            (true, _) => queues[TELLING].push_back(node),
            // Following a record at once grinds gold up to a price without trying everything else at each coin.
            _ if is_record => queues[FRESH].push_front(node),
            (_, true) => queues[FRESH].push_back(node),
            _ => queues[STALE].push_back(node),
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        self.taken += 1;
        let (means, news) = TURNS[if self.taken < NEAREST_FIRST { 0 } else { self.taken % TURNS.len() }];
        let turn = self.queues[means as usize][news].pop_front();
        turn.or_else(|| self.queues.iter_mut().flatten().find_map(VecDeque::pop_front))
    }
}
