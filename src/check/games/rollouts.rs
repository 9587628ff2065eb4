//! Single plays from start to end, with no search.

use super::game_search::{GameSearch, Position};
use crate::play::controller::{Action, State, Waiting};

/// The most moves of a play that follows a game's advice, or that wears a foe down.
const MAX_PURPOSEFUL_MOVES: usize = 20_000;
/// The most moves of any other play.
const MAX_AIMLESS_MOVES: usize = 600;
/// The percent chance of making the last move again, for each random play in turn.
const REPEAT_CHANCES: [i64; 4] = [0, 70, 30, 95];
/// The percent chance of taking the game's advice, for each random play in turn.
const ADVICE_CHANCES: [i64; 3] = [95, 75, 0];
/// Of the effort that is left, a plain play may take one part in this many.
const PLAIN_SHARE: usize = 3;

impl GameSearch<'_, '_> {
    /// Plays the aim's opening, and each play that has worked at this game before.
    pub(super) fn replay_known_plays(&mut self, start: &Position) {
        if !self.aim.opening.is_empty()
            && let Some(position) = self.play_moves(start, &self.aim.opening.clone())
        {
            self.play_plainly(&position);
        }
        for (outcome, moves) in self.player.remembered.get(&self.step).cloned().unwrap_or_default() {
            if outcome == self.aim.outcome {
                self.play_moves(start, &moves);
            }
        }
    }

    /// Makes some moves. Gives the position after them, unless one is refused or the game is over.
    pub(super) fn play_moves(&mut self, start: &Position, moves: &[Action]) -> Option<Position> {
        let mut position = start.clone();
        for action in moves {
            position = self.advance(&position, Some(action.clone()))?;
        }
        Some(position)
    }

    /// Takes the game's advice, and where it has none makes the first move on offer.
    pub(super) fn play_plainly(&mut self, start: &Position) {
        let is_fight = self.fight_report(&start.state).is_some();
        let limit = self.player.work + self.work_limit.saturating_sub(self.player.work) / PLAIN_SHARE;
        let mut aimless_moves = 0;
        let mut position = start.clone();
        while position.depth < MAX_PURPOSEFUL_MOVES && aimless_moves < MAX_AIMLESS_MOVES && !self.is_done() {
            let next = if is_fight && position.state.outer_game().is_some() {
                self.finish_skill_games(position, self.player.plays_skill_games)
            } else if let Some(advised) = self.advice(&position.state) {
                self.advance(&position, Some(advised))
            } else if self.player.work < limit {
                aimless_moves += usize::from(!is_fight);
                let first = self.moves(&position.state).into_iter().next();
                first.and_then(|first| self.advance(&position, Some(first)))
            } else {
                None
            };
            let Some(next) = next else { return };
            position = next;
        }
    }

    fn advice(&mut self, state: &State) -> Option<Action> {
        if state.waiting != Waiting::Move {
            return None;
        }
        let scene = &self.player.scene;
        let advised = state.game()?.game.advice(scene.presenter(&state.now.world))?;
        self.player.work += 500;
        scene.prompt(state).allows(&advised).then_some(Action::Move(advised))
    }

    /// Makes the `nth` random play from a position, for up to some work. Gives every position on its way, the start first.
    pub(super) fn play_at_random(&mut self, start: &Position, nth: usize, work: usize) -> Vec<Position> {
        let limit = self.player.work + work;
        let mut trail = vec![start.clone()];
        let mut last_move = None;
        while trail.len() < MAX_AIMLESS_MOVES && self.player.work < limit && !self.is_done() {
            let position = &trail[trail.len() - 1];
            let moves = self.moves(&position.state);
            let can_repeat = last_move.as_ref().is_some_and(|last| moves.contains(last));
            if self.player.rng.chance(ADVICE_CHANCES[nth % ADVICE_CHANCES.len()])
                && let Some(advised) = self.advice(&position.state)
            {
                last_move = Some(advised);
            } else if !can_repeat || !self.player.rng.chance(REPEAT_CHANCES[nth % REPEAT_CHANCES.len()]) {
                last_move = self.player.rng.pick(&moves);
            }
            let Some(action) = last_move.clone() else { break };
            let Some(next) = self.advance(position, Some(action)) else {
                break;
            };
            trail.push(next);
        }
        trail
    }
}
