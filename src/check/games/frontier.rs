//! The positions that a novelty search has yet to go on from, and the order in which it takes them.
//!
//! It sorts positions into niches, by their numbers and truths, and gives each niche the same share of the work.
//! Within one it goes on first from a position that has a value, or a pair of values, not seen there before. Most of the
//! work goes to the positions that have passed the most milestones, of which a new best score is one.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::features::Features;
use super::game_search::Position;
use super::novelty::{Novelty, SeenValues};
use crate::play::controller::Action;

/// The most positions that are gone on from although they differ from an earlier one only in tallies or dice.
const MAX_REPEATS: usize = 2000;
/// How often a move is made that has never led to a new position.
const MAX_IDLE_TRIES: usize = 200;
/// A niche that is unlike the way to the last milestone gets this many times less work than another.
const UNLIKELY_NICHE_WEIGHT: usize = 12;
/// One in this many positions is taken from those that have not passed the most milestones.
const FALLBACK_INTERVAL: usize = 8;

/// A position that has yet to be gone on from. It is made again when it is needed, since states can be large.
pub(super) struct OpenPosition {
    pub parent: Rc<Position>,
    pub action: Action,
    pub progress: Progress,
}

/// How far the play that leads to a position has got.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    /// How many milestones it has passed.
    pub stage: usize,
    /// How many of its positions have had a value that was new to their stage.
    discoveries: usize,
}

impl Progress {
    pub fn at_stage(stage: usize) -> Self {
        Self { stage, discoveries: 0 }
    }
}

/// Positions of one stage that agree in their numbers and truths.
#[derive(Default)]
struct Niche {
    /// The novelty, the depth and the index of each open position.
    open: BinaryHeap<Reverse<(Novelty, usize, usize)>>,
    seen: SeenValues,
    expansions: usize,
    /// How many expansions each of its own counts as.
    weight: usize,
}

/// A niche's place in the queue of its stage. The least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct NicheTurn {
    /// How many of its positions have been gone on from.
    expansions: usize,
    /// How new to the stage the position was that has put it in the queue.
    novelty: Novelty,
    discoveries: Reverse<usize>,
    niche: usize,
}

/// The positions that have passed some number of milestones.
#[derive(Default)]
struct Stage {
    /// The niches that have open positions.
    queue: BinaryHeap<Reverse<NicheTurn>>,
    seen: SeenValues,
}

/// What has come of making one move, in all positions so far.
struct MoveRecord {
    action: Action,
    tries: usize,
    /// Whether the move has ever led to a position that differs from all others in more than tallies and dice.
    was_fruitful: bool,
}

/// The open positions of one novelty search.
#[derive(Default)]
pub(super) struct Frontier {
    positions: Vec<Option<OpenPosition>>,
    niches: Vec<Niche>,
    niche_indices: HashMap<(usize, u64), usize>,
    stages: Vec<Stage>,
    /// The positions that differ from an earlier one only in tallies or dice.
    repeats: VecDeque<OpenPosition>,
    repeats_taken: usize,
    seen_exactly: HashSet<u64>,
    seen_significantly: HashSet<u64>,
    move_records: Vec<MoveRecord>,
    best_score: i64,
    /// The values that truths have had on the way to the last milestone. Any other, such as being stuck, may be a bad sign.
    pub truths_of_success: HashSet<u64>,
    seen_milestones: HashSet<u64>,
    taken: usize,
}

impl Frontier {
    /// Notes the position that a search starts from.
    pub fn begin_at(&mut self, features: &Features) {
        self.seen_exactly.insert(features.significant ^ features.tallies);
        self.seen_significantly.insert(features.significant);
        self.seen_milestones.insert(features.milestone);
    }

    /// Whether positions have been left out because they were too much like others.
    pub fn has_dropped_repeats(&self) -> bool {
        self.repeats_taken > MAX_REPEATS
    }

    /// Whether a move has so often led only to known positions, as undoing does, that it is no longer worth making.
    pub fn is_idle(&self, action: &Action) -> bool {
        let record = self.move_records.iter().find(|record| record.action == *action);
        record.is_some_and(|record| !record.was_fruitful && record.tries > MAX_IDLE_TRIES)
    }

    fn count_try(&mut self, action: &Action, is_fruitful: bool) {
        match self.move_records.iter_mut().find(|record| record.action == *action) {
            Some(record) => {
                record.tries += 1;
                record.was_fruitful |= is_fruitful;
            }
            None => self.move_records.push(MoveRecord {
                action: action.clone(),
                tries: 1,
                was_fruitful: is_fruitful,
            }),
        }
    }

    /// Takes in a position that a move has led to. A new milestone, or a new best `score`, begins a new stage.
    pub fn add(&mut self, mut open: OpenPosition, features: &Features, score: i64) {
        let is_new = self.seen_exactly.insert(features.significant ^ features.tallies);
        let is_significantly_new = self.seen_significantly.insert(features.significant);
        self.count_try(&open.action, is_significantly_new);
        if !is_significantly_new {
            if is_new && self.repeats.len() <= MAX_REPEATS {
                self.repeats.push_back(open);
            }
            return;
        }
        let is_record = score > self.best_score;
        self.best_score = self.best_score.max(score);
        if self.seen_milestones.insert(features.milestone) || is_record {
            open.progress.stage += 1;
        }
        self.enqueue(open, features);
    }

    /// Puts a position in its niche, and that niche in the queue of its stage.
    fn enqueue(&mut self, mut open: OpenPosition, features: &Features) {
        let stage = open.progress.stage;
        self.stages
            .resize_with(self.stages.len().max(stage + 1), Stage::default);
        let novelty = self.stages[stage].seen.add(&features.atoms);
        open.progress.discoveries += usize::from(novelty == Novelty::Value);

        let index = *self
            .niche_indices
            .entry((stage, features.niche))
            .or_insert(self.niches.len());
        self.niches
            .resize_with(self.niches.len().max(index + 1), Niche::default);
        let niche = &mut self.niches[index];
        let is_like_success = features
            .truths
            .iter()
            .all(|truth| self.truths_of_success.contains(truth));
        niche.weight = if is_like_success || stage == 0 {
            1
        } else {
            UNLIKELY_NICHE_WEIGHT
        };
        if niche.open.is_empty() {
            self.stages[stage].queue.push(Reverse(NicheTurn {
                expansions: niche.expansions,
                novelty,
                discoveries: Reverse(open.progress.discoveries),
                niche: index,
            }));
        }
        let novelty = niche.seen.add(&features.atoms);
        niche
            .open
            .push(Reverse((novelty, open.parent.depth, self.positions.len())));
        self.positions.push(Some(open));
    }

    /// The position to go on from next. Those that repeat another come only once no other is left.
    pub fn take(&mut self) -> Option<OpenPosition> {
        self.taken += 1;
        let queues = self.stages.iter_mut().map(|stage| &mut stage.queue);
        let mut open_queues: Vec<_> = queues.filter(|queue| !queue.is_empty()).collect();
        if open_queues.is_empty() {
            self.repeats_taken += 1;
            if self.has_dropped_repeats() {
                return None;
            }
            return self.repeats.pop_front();
        }
        let mut chosen = open_queues.len() - 1;
        if self.taken.is_multiple_of(FALLBACK_INTERVAL) {
            chosen = self.taken / FALLBACK_INTERVAL % open_queues.len();
        }
        let Reverse(mut turn) = open_queues[chosen].pop()?;
        let niche = &mut self.niches[turn.niche];
        let Reverse((_, _, position)) = niche.open.pop()?;
        niche.expansions += niche.weight;
        if !niche.open.is_empty() {
            turn.expansions = niche.expansions;
            open_queues[chosen].push(Reverse(turn));
        }
        self.positions[position].take()
    }
}
