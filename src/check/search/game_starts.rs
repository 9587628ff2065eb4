//! The settings that each game has been started with.

use super::{NodeRef, Search};
use crate::base::id::StepId;
use crate::play::controller::Waiting;

impl Search<'_> {
    /// A node in the game of a `play` step for each of the settings that it has been given.
    pub fn game_starts(&self, step: StepId) -> &[NodeRef] {
        self.game_starts.get(&step).map_or(&[], Vec::as_slice)
    }

    /// Keeps a node at a game's prompt, if it is the best yet with its settings, and the game has `room` for them.
    pub fn note_game_start(&mut self, node: &NodeRef, room: usize) {
        let Some(running) = node.state.game() else {
            return;
        };
        if node.fault.is_some() || node.state.waiting != Waiting::Move {
            return;
        }
        let starts = self.game_starts.entry(running.step).or_default();
        match starts.iter().position(|start| start.has_game_with(&running.settings)) {
            Some(known) if node.assumptions < starts[known].assumptions => starts[known] = node.clone(),
            None if starts.len() < room => starts.push(node.clone()),
            Some(_) | None => {}
        }
    }
}
