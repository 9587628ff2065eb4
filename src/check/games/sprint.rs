//! Playing for score against a clock: by the fewest moves to the next point, and so on from there.

use std::collections::VecDeque;

use super::contest::{Contest, Position};
use super::features::FieldKinds;
use super::novelty::{Novelty, SeenValues};

impl Contest<'_, '_> {
    /// Goes from each rise of the score to the nearest next one, for as long as there is one.
    pub(super) fn sprint(&mut self, start: &Position, kinds: &FieldKinds) {
        let mut position = self.climb_to_foothold(start).unwrap_or_else(|| start.clone());
        while let Some(further) = self.nearest_rise(position, kinds) {
            self.keep_foothold(&further);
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
