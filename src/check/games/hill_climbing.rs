//! Playing for score against a clock, by enforced hill climbing: the fewest moves to the next point, again and again.

use std::collections::VecDeque;

use super::features::FieldKinds;
use super::game_search::{GameSearch, Position};
use super::novelty::{Novelty, SeenValues};

impl GameSearch<'_, '_> {
    /// Goes from each rise of the score to the nearest next one, for as long as there is one.
    pub(super) fn climb_by_score(&mut self, start: &Position, kinds: &FieldKinds) {
        let mut position = self.replay_best_prefix(start).unwrap_or_else(|| start.clone());
        while let Some(further) = self.nearest_rise(position, kinds) {
            self.keep_best_prefix(&further);
            position = further;
        }
    }

    /// Searches breadth first for a higher score, and goes on only from positions with a new value or pair of values.
    fn nearest_rise(&mut self, start: Position, kinds: &FieldKinds) -> Option<Position> {
        let score = self.game(&start.state)?.game.score();
        let mut seen = SeenValues::default();
        let mut pending = VecDeque::from([start]);
        while let Some(position) = pending.pop_front()
            && !self.is_done()
        {
            for action in self.moves(&position.state) {
                let Some(next) = self.advance(&position, Some(action)) else {
                    continue;
                };
                if self.game(&next.state)?.game.score() > score {
                    return Some(next);
                }
                if seen.add(&self.features(&next.state, kinds)?.atoms) != Novelty::Combination {
                    pending.push_back(next);
                }
            }
        }
        None
    }
}
