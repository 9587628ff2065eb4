//! Winning a battle unplayed by felling its foes, where settling it would pass over what the story does at a fall.

use super::attempts::Attempt;
use super::games::DeclaredGame;
use super::{NodeRef, Search, SearchTransition};
use crate::play::controller::{Action, State};

/// The most foes that are felled in a row. A story may raise them for ever.
pub(super) const MAX_FELLINGS: usize = 40;

impl Search<'_> {
    /// Whether a win cannot be settled, since an entry may still fire at a fall.
    pub(super) fn must_fell(&self, game: &DeclaredGame) -> bool {
        let Some(foes) = &game.declared.opposition else {
            return false;
        };
        let mut entries = game.play.during.iter();
        self.won_by_felling.contains(&game.running.step)
            && entries.any(|entry| {
                entry.hears(foes.fall, true) && (entry.repeats || !game.running.fired.contains(&entry.body))
            })
    }

    /// Felling all foes in their order; and, where there are several, each kind alone.
    pub(super) fn fellings(&self, state: &State) -> Vec<Attempt> {
        let mut attempts = vec![Attempt::FellAll(None)];
        let mut kinds = self.scene.standing_foes(state);
        if kinds.len() > 1 {
            kinds.sort_unstable();
            kinds.dedup();
            attempts.extend(kinds.into_iter().map(|kind| Attempt::from(Action::Fell(kind))));
        }
        attempts
    }

    /// Fells one foe after another, until the story leaves the game's prompt. Gives the node after each.
    pub(super) fn fell_all(&mut self, start: &NodeRef, seed: Option<u64>) -> Vec<NodeRef> {
        let mut nodes = Vec::new();
        let mut latest = match seed {
            Some(seed) => self.take_in_game(start, SearchTransition::Reseed(seed)),
            None => Some(start.clone()),
        };
        while let Some(node) = latest
            && nodes.len() < MAX_FELLINGS
            && node.is_in_game_of(start)
            && let Some(&foe) = self.scene.standing_foes(&node.state).first()
        {
            latest = self.take_in_game(&node, SearchTransition::Act(Action::Fell(foe)));
            nodes.extend(latest.clone());
        }
        nodes
    }
}
