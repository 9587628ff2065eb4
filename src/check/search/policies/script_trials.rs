//! Playing a script at random for a moment. Nothing can be proven of one, so this is the only way to meet its faults.

use std::collections::BTreeMap;

use crate::check::search::walker::{AfterAttempt, Expansion, Policy, Tried};
use crate::check::search::{Assumptions, NodeRef, Search, SearchTransition, path};
use crate::play::controller::Action;
use crate::rules::games::Move;

/// The work that goes into each game, shared among its `play` steps and their settings.
const WORK_PER_GAME: usize = 500_000;
/// The work that each `play` step and its settings get, however many share one game.
const LEAST_WORK_PER_START: usize = 50_000;
/// The most `play` steps at which one game is tried with the same settings.
const MAX_PLAY_STEPS: usize = 8;
/// The most trials at one `play` step, each with its own seed.
const MAX_TRIALS: usize = 200;
/// The most moves of one trial.
const MAX_TRIAL_MOVES: usize = 600;
/// The percent chance of making the last move again, for each trial in turn. Some trials keep to one move for a while,
/// as a player who waits or who is in a hurry does.
const REPEAT_CHANCES: [i64; 4] = [0, 60, 0, 95];

/// One random play of a game, until that leaves its prompt.
struct ScriptTrial {
    /// Where the play stands, until the trial is over.
    node: Option<NodeRef>,
    last_move: Option<Move>,
    repeat_chance: i64,
    moves_left: usize,
    work_limit: usize,
}

impl Policy for ScriptTrial {
    fn next_expansion(&mut self, search: &mut Search) -> Option<Expansion> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        let node = self.node.take()?;
        let offers = search.scene.prompt(&node.state).offers;
        let moves: Vec<Move> = offers.iter().map(|offer| offer.pick()).collect();
        let can_repeat = self.last_move.as_ref().is_some_and(|last| moves.contains(last));
        let repeats = can_repeat && search.rng.chance(self.repeat_chance);
        if !repeats {
            self.last_move = search.rng.pick(&moves);
        }
        let action = Action::Move(self.last_move.clone()?);
        Some(Expansion::playing(node, SearchTransition::Act(action)))
    }

    fn observe(&mut self, search: &mut Search, mut tried: Tried) -> AfterAttempt {
        if search.work < self.work_limit {
            self.node = tried.reached.pop().filter(|next| is_in_same_game(next, tried.from));
        }
        AfterAttempt::Continue
    }
}

fn is_in_same_game(node: &NodeRef, other: &NodeRef) -> bool {
    node.point == other.point && node.state.now.at == other.state.now.at
}

impl Search<'_> {
    /// Plays the scripts that have been come to, with each of their settings, and gives their names.
    pub fn try_scripts(&mut self) -> Vec<String> {
        let mut games = BTreeMap::<String, Vec<NodeRef>>::new();
        for start in self.game_starts.values().flatten() {
            let Some(running) = start.state.game().filter(|running| running.kind.script.is_some()) else {
                continue;
            };
            let starts = games.entry(running.kind.name.clone()).or_default();
            let alike = starts.iter().filter(|other| other.has_game_with(&running.settings));
            if alike.count() < MAX_PLAY_STEPS {
                starts.push(start.clone());
            }
        }
        for starts in games.values() {
            let work_per_start = LEAST_WORK_PER_START.max(WORK_PER_GAME / starts.len());
            for start in starts {
                self.try_game(start, self.work + work_per_start);
            }
        }
        games.into_keys().collect()
    }

    fn try_game(&mut self, start: &NodeRef, work_limit: usize) {
        for trial in 0..MAX_TRIALS {
            let node = self
                .with_other_seed(start, trial as u64)
                .unwrap_or_else(|| start.clone());
            self.walk_with(&mut ScriptTrial {
                node: Some(node),
                last_move: None,
                repeat_chance: REPEAT_CHANCES[trial % REPEAT_CHANCES.len()],
                moves_left: MAX_TRIAL_MOVES,
                work_limit,
            });
            if self.work >= work_limit {
                return;
            }
        }
    }

    /// Takes the path to a node again with other dice, if that still leads to the same point.
    fn with_other_seed(&mut self, end: &NodeRef, other_seed: u64) -> Option<NodeRef> {
        let mut node = None;
        for original in path(end) {
            let mut transition = original.transition.clone();
            if let SearchTransition::Begin { seed, .. } = &mut transition {
                *seed = other_seed;
            }
            node = Some(self.take_transition(node.as_ref(), transition, Assumptions::Fair)?);
        }
        node.filter(|node| is_in_same_game(node, end))
    }
}
