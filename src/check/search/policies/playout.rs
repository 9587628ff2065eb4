//! Really playing a game for a while, where the story can tell how it goes.

use crate::check::random::random_move;
use crate::check::search::skill_games::is_in_skill_game;
use crate::check::search::walker::{AfterAttempt, Expansion, Policy, Tried};
use crate::check::search::{NodeRef, Search, SearchTransition};
use crate::play::controller::{Action, Waiting};
use crate::rules::games::Move;

/// The most moves of one playout.
const MAX_PLAYOUT_MOVES: usize = 80;
/// The work that all playouts of opaque games may take together. A script's move can cost a hundred of ours.
const OPAQUE_WORK: usize = 250_000;
/// The work that one playout of an opaque game may take.
const OPAQUE_WORK_PER_PLAYOUT: usize = OPAQUE_WORK / 16;

/// Makes some opening moves, and then random ones. With an opening, it stops as soon as that turn is over.
struct Playout<'b> {
    opening: &'b [Move],
    /// Where the play stands, until the playout is over.
    node: Option<NodeRef>,
    moves_made: usize,
    work_limit: usize,
    /// The nodes between two turns, and the first one away from the game's prompt.
    reached: Vec<NodeRef>,
}

impl Policy for Playout<'_> {
    fn next_expansion(&mut self, search: &mut Search) -> Option<Expansion> {
        if self.moves_made == MAX_PLAYOUT_MOVES || search.work >= self.work_limit {
            return None;
        }
        let node = self.node.take()?;
        if is_in_skill_game(&node.state) {
            let transition = search.way_out_of_skill_game(&node.state)?;
            return Some(Expansion::playing(node, transition));
        }
        let action = match self.opening.get(self.moves_made) {
            Some(chosen) => Action::Move(chosen.clone()),
            None => random_move(&search.scene, &node.state, &mut search.rng)?,
        };
        self.moves_made += 1;
        Some(Expansion::playing(node, SearchTransition::Act(action)))
    }

    fn observe(&mut self, _: &mut Search, mut tried: Tried) -> AfterAttempt {
        let Some(node) = tried.reached.pop() else {
            return AfterAttempt::Continue;
        };
        let is_in_game = node.point == tried.from.point && node.state.waiting == Waiting::Move;
        let is_in_menus = node
            .state
            .game()
            .is_some_and(|running| !running.game.is_between_turns());
        let is_mid_turn = (is_in_game && is_in_menus) || (node.fault.is_none() && is_in_skill_game(&node.state));
        if !is_mid_turn {
            self.reached.push(node.clone());
        }
        if is_mid_turn || (is_in_game && self.opening.is_empty()) {
            self.node = Some(node);
        }
        AfterAttempt::Continue
    }
}

impl Search<'_> {
    /// Plays the game at a node for a while, with some `opening` moves first. Gives the nodes worth going on from.
    pub(in crate::check::search) fn run_playout(&mut self, start: &NodeRef, opening: &[Move]) -> Vec<NodeRef> {
        let is_opaque = self
            .declared_game(&start.state)
            .is_some_and(|game| game.declared.is_opaque);
        let work_before = self.work;
        let work_limit = if is_opaque {
            let work_left = OPAQUE_WORK.saturating_sub(self.opaque_work);
            work_before + work_left.min(OPAQUE_WORK_PER_PLAYOUT)
        } else {
            usize::MAX
        };
        let mut playout = Playout {
            opening,
            node: Some(start.clone()),
            moves_made: 0,
            work_limit,
            reached: Vec::new(),
        };
        self.walk_with(&mut playout);
        if is_opaque {
            self.opaque_work += self.work - work_before;
        }
        playout.reached
    }
}
