//! Playing a script at random for a moment. Nothing can be proven of one, so this is the only way to meet its faults.

use super::{Reach, Search, Spot, Way, path};
use crate::base::id::StepId;
use crate::play::controller::{Action, Waiting};

/// The work that goes into each game, and into each `play` of it.
const EFFORT: usize = 500_000;
const PLAYS: usize = 8;
/// The most moves of one play.
const MOVES: usize = 600;

impl Search<'_> {
    /// Plays the games that declare nothing of their course, and gives the names of those that it came to.
    pub fn try_opaque_games(&mut self) -> Vec<String> {
        let is_opaque = |step: StepId| {
            self.story
                .play(step)
                .is_some_and(|play| play.declaration(&self.story.catalog).is_opaque)
        };
        let starts = self
            .bases
            .iter()
            .filter_map(|bases| bases.iter().min_by_key(|spot| (spot.reach, spot.moves)));
        let starts = starts.filter(|spot| spot.state.waiting == Waiting::Move && is_opaque(spot.state.now.at));
        let mut starts: Vec<(String, Spot)> = starts
            .filter_map(|spot| Some((spot.state.game()?.kind.name.clone(), spot.clone())))
            .collect();
        starts.sort_by_key(|(name, spot)| (name.clone(), spot.state.now.at));
        starts.dedup_by_key(|(_, spot)| spot.state.now.at);
        for same_game in starts.chunk_by(|one, next| one.0 == next.0) {
            for (_, start) in same_game.iter().take(PLAYS) {
                self.try_game(start, self.work + EFFORT / same_game.len().min(PLAYS));
            }
        }
        starts.into_iter().map(|(name, _)| name).collect()
    }

    fn try_game(&mut self, start: &Spot, limit: usize) {
        for seed in 0..200 {
            // The same way with other dice, where that still leads to the game.
            let mut ways = path(start).into_iter().map(|spot| match &spot.way {
                Way::Begin { reached, .. } => Way::Begin {
                    seed,
                    reached: reached.clone(),
                },
                way => way.clone(),
            });
            let again = ways.try_fold(None, |spot: Option<Spot>, way| {
                self.go(spot.as_ref(), way, Reach::Fair).map(Some)
            });
            let mut spot = again
                .flatten()
                .filter(|spot| spot.point == start.point)
                .unwrap_or_else(|| start.clone());
            // Some plays keep to one move for a while, as a player who waits or who is in a hurry does.
            let (stubbornness, mut last) = ([0, 60, 0, 95][seed as usize % 4], None);
            for _ in 0..MOVES {
                let moves: Vec<_> = self
                    .scene
                    .prompt(&spot.state)
                    .offers
                    .iter()
                    .map(|offer| offer.pick())
                    .collect();
                last = last
                    .filter(|last| moves.contains(last) && self.whim.chance(stubbornness))
                    .or_else(|| self.whim.pick(&moves));
                let next = last
                    .clone()
                    .and_then(|chosen| self.leg_in_game(&spot, Action::Move(chosen)));
                let Some(next) = next.filter(|next| next.point == start.point && self.work < limit) else {
                    break;
                };
                spot = next;
            }
            if self.work >= limit {
                return;
            }
        }
    }
}
