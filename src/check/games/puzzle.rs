//! Playing a game of which nothing is known but its moves: first at random, and then by novelty search.
//!
//! The search sorts positions into niches, by their numbers and truths, and gives each niche the same share of the work.
//! Within one it goes on first from a position that has a value, or a pair of values, not seen there before. Most of the
//! work goes to the positions that have passed the most milestones, of which a new best score is one.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::fast::FixedState;
use foldhash::{HashMap, HashSet};

use super::contest::{Contest, Position};
use super::features::{Features, FieldKinds};
use crate::play::controller::{Action, State};

/// How many random plays are made before the search, at most.
const FIRST_ROLLOUTS: usize = 60;
/// How many random plays are made after a search that has not tried everything, at most.
const LAST_ROLLOUTS: usize = 3000;
/// Of the effort, the random plays before the search may take one part in this many, and so may those after it.
const ROLLOUT_SHARE: usize = 5;
/// The most work that goes into the random plays before the search.
const MAX_FIRST_ROLLOUT_WORK: usize = 1_500_000;
/// In a position with more values than this, pairs of them are not looked at.
const MAX_PAIRED_ATOMS: usize = 40;
/// The most positions that are gone on from although they differ from an earlier one only in tallies or dice.
const MAX_REPEATS: usize = 2000;
/// One in this many positions is taken from those that have not passed the most milestones.
const FALLBACK_INTERVAL: usize = 8;

/// A position that has yet to be gone on from. It is made again when it is needed, since states can be large.
struct OpenPosition {
    parent: Rc<Position>,
    action: Action,
    progress: Progress,
}

/// How far the play that leads to a position has got.
#[derive(Clone, Copy, Default)]
struct Progress {
    /// How many milestones it has passed.
    stage: usize,
    /// How many of its positions have had a value that was new to their stage.
    discoveries: usize,
}

/// How new a position is within its niche, the newest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Novelty {
    NewValue,
    NewPair,
    NewCombination,
}

/// The values, and the pairs of values, that some positions have had.
#[derive(Default)]
struct SeenValues(HashSet<u64>);

impl SeenValues {
    /// Takes in a position's values, and tells how new it is.
    fn add(&mut self, atoms: &[u64]) -> Novelty {
        let mut novelty = Novelty::NewCombination;
        for (index, &atom) in atoms.iter().enumerate() {
            if self.0.insert(atom) {
                novelty = Novelty::NewValue;
            }
            if atoms.len() > MAX_PAIRED_ATOMS {
                continue;
            }
            for &other in &atoms[..index] {
                if self.0.insert(atom ^ other) {
                    novelty = novelty.min(Novelty::NewPair);
                }
            }
        }
        novelty
    }
}

/// Positions of one stage that agree in their numbers and truths.
#[derive(Default)]
struct Niche {
    /// The novelty, the depth and the index of each open position.
    open: BinaryHeap<Reverse<(Novelty, usize, usize)>>,
    seen: SeenValues,
    expansions: usize,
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

#[derive(Default)]
struct Frontier {
    positions: Vec<Option<OpenPosition>>,
    niches: Vec<Niche>,
    niche_indices: HashMap<(usize, u64), usize>,
    stages: Vec<Stage>,
    /// The positions that differ from an earlier one only in tallies or dice.
    repeats: VecDeque<OpenPosition>,
    repeats_taken: usize,
    seen_exactly: HashSet<u64>,
    seen_in_essence: HashSet<u64>,
    best_score: i64,
    seen_milestones: HashSet<u64>,
    taken: usize,
}

impl Frontier {
    /// Notes a position. Tells whether it is unlike any before it, and whether it is so in more than tallies and dice.
    fn note(&mut self, features: &Features) -> (bool, bool) {
        let is_new = self.seen_exactly.insert(features.essence ^ features.tallies);
        (is_new, self.seen_in_essence.insert(features.essence))
    }

    fn add(&mut self, mut open: OpenPosition, features: &Features, score: i64) {
        let (is_new, is_new_in_essence) = self.note(features);
        if !is_new_in_essence {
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
        let stage = open.progress.stage;
        self.stages
            .resize_with(self.stages.len().max(stage + 1), Stage::default);
        let novelty = self.stages[stage].seen.add(&features.atoms);
        open.progress.discoveries += usize::from(novelty == Novelty::NewValue);

        let index = *self
            .niche_indices
            .entry((stage, features.niche))
            .or_insert(self.niches.len());
        self.niches
            .resize_with(self.niches.len().max(index + 1), Niche::default);
        let niche = &mut self.niches[index];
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

    fn take(&mut self) -> Option<OpenPosition> {
        self.taken += 1;
        let queues = self.stages.iter_mut().map(|stage| &mut stage.queue);
        let mut open_queues: Vec<_> = queues.filter(|queue| !queue.is_empty()).collect();
        if open_queues.is_empty() {
            self.repeats_taken += 1;
            return if self.repeats_taken > MAX_REPEATS {
                None
            } else {
                self.repeats.pop_front()
            };
        }
        let mut chosen = open_queues.len() - 1;
        if self.taken.is_multiple_of(FALLBACK_INTERVAL) {
            chosen = self.taken / FALLBACK_INTERVAL % open_queues.len();
        }
        let Reverse(mut turn) = open_queues[chosen].pop()?;
        let niche = &mut self.niches[turn.niche];
        let Reverse((_, _, position)) = niche.open.pop()?;
        niche.expansions += 1;
        if !niche.open.is_empty() {
            turn.expansions = niche.expansions;
            open_queues[chosen].push(Reverse(turn));
        }
        self.positions[position].take()
    }
}

impl Contest<'_, '_> {
    pub(super) fn puzzle_out(&mut self, start: &Position) {
        let share = self.work_limit.saturating_sub(self.player.work) / ROLLOUT_SHARE;
        let mut kinds = FieldKinds::default();
        self.roll_out(start, FIRST_ROLLOUTS, share.min(MAX_FIRST_ROLLOUT_WORK), &mut kinds);
        let work_limit = self.work_limit;
        // Where there are no dice, random play finds nothing that the search would not.
        if self.shortfall.has_chance {
            self.work_limit = work_limit.saturating_sub(share);
        }
        let has_tried_all = self.search_by_novelty(start, &kinds);
        self.work_limit = work_limit;
        self.shortfall.is_exhaustive = has_tried_all && !self.shortfall.has_chance;
        if !has_tried_all {
            self.roll_out(start, LAST_ROLLOUTS, share, &mut kinds);
        }
    }

    /// Makes up to `count` random plays. Every other one starts from late in the best so far, which gets through a
    /// game in which one must only survive.
    fn roll_out(&mut self, start: &Position, count: usize, work: usize, kinds: &mut FieldKinds) {
        let limit = self.player.work + work;
        let mut best = vec![start.clone()];
        for nth in 0..count {
            if self.player.work >= limit || self.is_done() {
                return;
            }
            let mut from = 0;
            if nth % 2 == 1 {
                let most_undone = self.player.rng.below(best.len()) + 1;
                from = best.len() - 1 - self.player.rng.below(most_undone);
            }
            let trail = self.play_at_random(&best[from], nth / 2, work / 8);
            for pair in trail.windows(2) {
                if let (Some(before), Some(after)) = (self.game(&pair[0].state), self.game(&pair[1].state)) {
                    kinds.learn(&*before.game, &*after.game);
                }
            }
            if self.merit(&trail) > self.merit(&best) {
                best.truncate(from);
                best.extend(trail);
            }
        }
    }

    /// What makes one play that has not reached the aim better than another.
    fn merit(&self, trail: &[Position]) -> Option<(usize, i64, usize)> {
        let last = trail.last()?;
        Some((
            self.wanted_interludes_run(&last.state),
            self.game(&last.state)?.game.score(),
            last.depth,
        ))
    }

    /// Searches until the contest is done, or no position is left. Tells whether every position has been tried.
    fn search_by_novelty(&mut self, start: &Position, kinds: &FieldKinds) -> bool {
        let mut frontier = Frontier::default();
        if let Some(features) = self.features(&start.state, kinds) {
            frontier.note(&features);
            frontier.seen_milestones.insert(features.milestone);
        }
        let mut has_tried_all = self.expand(start.clone(), Progress::default(), kinds, &mut frontier);
        while !self.is_done() {
            let Some(open) = frontier.take() else {
                return has_tried_all && frontier.repeats_taken <= MAX_REPEATS;
            };
            if let Some(position) = self.advance(&open.parent, Some(open.action)) {
                has_tried_all &= self.expand(position, open.progress, kinds, &mut frontier);
            }
        }
        false
    }

    /// Adds the positions that follow one. Tells whether those are all, which they are not where an answer is typed.
    fn expand(&mut self, position: Position, progress: Progress, kinds: &FieldKinds, frontier: &mut Frontier) -> bool {
        let parent = Rc::new(position);
        for action in self.moves(&parent.state) {
            if let Some(next) = self.advance(&parent, Some(action.clone()))
                && let Some(features) = self.features(&next.state, kinds)
            {
                self.player.work += features.atoms.len().min(MAX_PAIRED_ATOMS).pow(2) / 8;
                let parent = parent.clone();
                // A score that only counts the moves is no sign of progress.
                let score = self.game(&next.state).map_or(0, |running| running.game.score());
                let gain = if kinds.is_score_a_tally() { 0 } else { score };
                frontier.add(
                    OpenPosition {
                        parent,
                        action,
                        progress,
                    },
                    &features,
                    gain,
                );
            }
        }
        let scene = &self.player.scene;
        scene.prompt(&parent.state).amount.is_none() && parent.state.question(scene.story).is_none()
    }

    /// The features of the game's own state, with those of the story and the dice added.
    fn features(&self, state: &State, kinds: &FieldKinds) -> Option<Features> {
        let hasher = FixedState::default();
        let mut features = kinds.features(&self.game(state)?.game.position());
        let story = self.fingerprint_of_story(state);
        features.essence ^= story;
        features.atoms.push(story);
        features.tallies ^= hasher.hash_one(state.now.dice.clone().between(0, i64::MAX));
        features.milestone ^= hasher.hash_one(self.wanted_interludes_run(state));
        Some(features)
    }
}
