//! Playing a game of which nothing is known but its moves: first at random, and then by novelty search.

use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::HashSet;
use foldhash::fast::FixedState;

use super::features::{Features, FieldKinds};
use super::frontier::{Frontier, OpenPosition, Progress};
use super::game_search::{GameSearch, Position};
use super::novelty::MAX_PAIRED_ATOMS;
use crate::play::controller::State;

/// How many random plays are made before the search, at most.
const FIRST_ROLLOUTS: usize = 60;
/// How many random plays are made after a search that has not tried everything, at most.
const LAST_ROLLOUTS: usize = 3000;
/// Of the effort, the random plays before the search may take one part in this many, and so may those after it.
const ROLLOUT_SHARE: usize = 5;
/// Of the effort that is left after the first random plays, playing for score may take one part in this many.
const HILL_CLIMBING_SHARE: usize = 2;
/// The most work that goes into the random plays before the search.
const MAX_FIRST_ROLLOUT_WORK: usize = 1_500_000;

impl GameSearch<'_, '_> {
    pub(super) fn solve_puzzle(&mut self, start: &Position) {
        let share = self.work_limit.saturating_sub(self.player.work) / ROLLOUT_SHARE;
        let mut kinds = FieldKinds::default();
        self.roll_out(start, FIRST_ROLLOUTS, share.min(MAX_FIRST_ROLLOUT_WORK), &mut kinds);
        let work_limit = self.work_limit;
        if self.has_clock(start) && !kinds.is_score_a_tally() {
            self.work_limit = self.player.work + work_limit.saturating_sub(self.player.work) / HILL_CLIMBING_SHARE;
            self.climb_by_score(start, &kinds);
            self.work_limit = work_limit;
        }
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

    fn has_clock(&self, position: &Position) -> bool {
        let script = self
            .game(&position.state)
            .and_then(|running| running.kind.script.as_ref());
        script.is_some_and(|script| script.runs_in_real_time())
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

    /// Goes on until the search is done, or no position is left. Tells whether every position has been tried.
    fn search_by_novelty(&mut self, start: &Position, kinds: &FieldKinds) -> bool {
        let mut frontier = Frontier::default();
        if let Some(features) = self.features(&start.state, kinds) {
            frontier.begin_at(&features);
        }
        let mut has_tried_all = self.expand(start.clone(), Progress::default(), kinds, &mut frontier);
        // In a game with a clock, the best prefix is that of hill climbing.
        let keeps_prefixes = !self.has_clock(start);
        let mut furthest_stage = 0;
        if let Some(best_prefix) = self.replay_best_prefix(start) {
            furthest_stage = 1;
            frontier.truths_of_success = self.truths_on_way(start, &best_prefix, kinds);
            self.expand(best_prefix, Progress::at_stage(furthest_stage), kinds, &mut frontier);
        }
        while !self.is_done() {
            let Some(open) = frontier.take() else {
                return has_tried_all && !frontier.has_dropped_repeats();
            };
            if let Some(position) = self.advance(&open.parent, Some(open.action)) {
                if keeps_prefixes && open.progress.stage > furthest_stage {
                    furthest_stage = open.progress.stage;
                    self.keep_best_prefix(&position);
                    frontier.truths_of_success = self.truths_on_way(start, &position, kinds);
                }
                has_tried_all &= self.expand(position, open.progress, kinds, &mut frontier);
            }
        }
        false
    }

    /// The values that truths have had on the way from the start to a position.
    fn truths_on_way(&mut self, start: &Position, end: &Position, kinds: &FieldKinds) -> HashSet<u64> {
        let mut truths = HashSet::default();
        let mut state = start.state.clone();
        for action in self.moves_to(end) {
            if self.act(&mut state, Some(action)).is_ok()
                && let Some(features) = self.features(&state, kinds)
            {
                truths.extend(features.truths);
            }
        }
        truths
    }

    /// Adds the positions that follow one. Tells whether those are all, which they are not where an answer is typed.
    fn expand(&mut self, position: Position, progress: Progress, kinds: &FieldKinds, frontier: &mut Frontier) -> bool {
        let parent = Rc::new(position);
        let mut has_tried_all = true;
        for action in self.moves(&parent.state) {
            if frontier.is_idle(&action) {
                has_tried_all = false;
            } else if let Some(next) = self.advance(&parent, Some(action.clone()))
                && let Some(features) = self.features(&next.state, kinds)
            {
                self.player.work += features.atoms.len().min(MAX_PAIRED_ATOMS).pow(2) / 8;
                let parent = parent.clone();
                let score = self.game(&next.state).map_or(0, |running| running.game.score());
                // A score that only counts the moves is no sign of progress.
                let gain = if kinds.is_score_a_tally() { 0 } else { score };
                let open = OpenPosition {
                    parent,
                    action,
                    progress,
                };
                frontier.add(open, &features, gain);
            }
        }
        let scene = &self.player.scene;
        has_tried_all && scene.prompt(&parent.state).amount.is_none() && parent.state.question(scene.story).is_none()
    }

    /// The features of the game's own state, with those of the story and the dice added.
    pub(super) fn features(&self, state: &State, kinds: &FieldKinds) -> Option<Features> {
        let hasher = FixedState::default();
        let mut features = kinds.features(&self.game(state)?.game.position());
        let story = self.fingerprint_of_story(state);
        features.significant ^= story;
        features.atoms.push(story);
        features.tallies ^= hasher.hash_one(state.now.dice.clone().between(0, i64::MAX));
        features.milestone ^= hasher.hash_one(self.wanted_interludes_run(state));
        Some(features)
    }
}
