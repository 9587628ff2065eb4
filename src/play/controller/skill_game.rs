//! The game of a skill, which is one more frame on top of the battle that waits for it.

use super::{Cue, SceneController, State, Stop, Waiting};
use crate::rules::games::Outcome;

/// The most that a game can make of its skill, in percent.
const MAX_STRENGTH: i64 = 100_000;

impl SceneController<'_> {
    /// Starts the game that the running one waits for, and tells whether there is one.
    pub(super) fn start_awaited_game(&mut self, state: &mut State) -> Result<bool, Stop> {
        let catalog = &self.story.catalog;
        let awaited = state.game().and_then(|running| running.game.awaited_skill(catalog));
        let Some(step) = awaited.and_then(|skill| catalog.skills[skill].game) else {
            return Ok(false);
        };
        let Some(play) = self.story.play(step) else {
            return Ok(false);
        };
        state.now.at = step;
        self.push_game(state, play)?;
        Ok(true)
    }

    /// Goes from the result of a skill's game back to the battle, where the skill lands.
    pub(super) fn land_skill(&mut self, state: &mut State, outcome: Outcome) -> Result<(), Stop> {
        let strength = match self.playing(state).and_then(|play| play.strength(outcome)) {
            Some(strength) => self.value(state, strength)?.number().clamp(0, MAX_STRENGTH),
            None => 0,
        };
        self.drop_skill_game(state);
        self.change_game(state, |game, cx| game.land_awaited_skill(strength, cx))
    }

    /// Takes a skill's game off the stack, if one is running.
    pub(super) fn drop_skill_game(&mut self, state: &mut State) {
        let Some(battle) = state.outer_game() else { return };
        state.now.at = battle.step;
        state.waiting = Waiting::Move;
        state.line = None;
        self.pop_game(state);
        self.cues.push(Cue::GameResumed);
    }
}
