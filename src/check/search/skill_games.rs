//! The games of skills. The model takes each for a part of its battle, so the search never rests inside one.

use super::{NodeRef, Search, SearchTransition};
use crate::check::random::random_move;
use crate::play::controller::{Action, State, Waiting};

/// How many times each battle is played for a while, in order to come to the games of its skills.
const PLAYOUTS_PER_BATTLE: usize = 6;
/// The most moves that are made to get out of the games of a battle's skills, one after another.
const MAX_MOVES_OUT: usize = 100;

/// Whether a state waits for a move in a skill's game.
pub(super) fn is_in_skill_game(state: &State) -> bool {
    state.waiting == Waiting::Move && state.outer_game().is_some()
}

impl Search<'_> {
    /// What brings a skill's game nearer to its end: settling it in any outcome that it declares. A playthrough could
    /// not spell that before the player's first move, so then it is a move.
    pub(super) fn way_out_of_skill_game(&mut self, state: &State) -> Option<SearchTransition> {
        if self.scene.forced_action(state).is_some() {
            return Some(SearchTransition::GoOn);
        }
        if state.untouched_battle().is_some() {
            return random_move(&self.scene, state, &mut self.rng).map(SearchTransition::Act);
        }
        let game = self.declared_game(state)?;
        let outcomes: Vec<_> = game.declared.results.iter().map(|&(outcome, _)| outcome).collect();
        let outcome = self.rng.pick(&outcomes)?;
        let score = game.nearest_score(outcome, None);
        Some(SearchTransition::Act(Action::Settle(outcome, score)))
    }

    /// The first node from this one on that is in no skill's game.
    pub(super) fn leave_skill_games(&mut self, mut node: NodeRef) -> Option<NodeRef> {
        for _ in 0..MAX_MOVES_OUT {
            if node.fault.is_some() || !is_in_skill_game(&node.state) {
                return Some(node);
            }
            let transition = self.way_out_of_skill_game(&node.state)?;
            node = self.take_in_game(&node, transition)?;
        }
        None
    }

    /// Plays each battle that has been come to, so as to meet the games of its skills, and enters the cheats there.
    pub fn try_skill_games(&mut self) {
        if self.story.skill_games().next().is_none() {
            return;
        }
        for battle in self.one_base_in_each_battle() {
            for _ in 0..PLAYOUTS_PER_BATTLE {
                if self.skill_game_starts.len() == self.story.skill_games().count() {
                    break;
                }
                if let Some(begun) = self.take_in_game(&battle, SearchTransition::GoOn) {
                    self.run_playout(&begun, &[]);
                }
            }
        }
        for start in self.skill_game_starts.clone().values() {
            for cheat in self.scene.cheats(&start.state) {
                self.take_in_game(start, SearchTransition::Act(Action::Cheat(cheat)));
            }
        }
    }

    fn one_base_in_each_battle(&self) -> Vec<NodeRef> {
        let is_in_battle = |node: &&NodeRef| {
            node.state.waiting == Waiting::Move
                && self
                    .declared_game(&node.state)
                    .is_some_and(|game| game.declared.uses_skills)
        };
        let latest = self.bases.iter().filter_map(|bases| bases.last());
        latest.filter(is_in_battle).cloned().collect()
    }
}
