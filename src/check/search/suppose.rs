//! Ways that a game declares it can go, and that real play has not found. No route can spell them out.

use std::sync::Arc;

use super::attempts::{Attempt, SearchFocus};
use super::cases::{Case, GamePhase};
use super::games::DeclaredGame;
use super::{Assumptions, Search, SearchTransition};
use crate::base::id::BlockId;
use crate::play::controller::{Action, State, Supposition};
use crate::rules::expr::{Env, Read, Value};
use crate::rules::games::{GameMoment, Outcome};
use crate::rules::world::Catalog;
use crate::story::DuringEntry;

impl DeclaredGame<'_> {
    /// Whether something that the story can read is the game's alone. A wager's score is not: the purse goes with it.
    fn owns(&self, read: Read) -> bool {
        matches!(read, Read::Game(_)) || (read == Read::Score && self.declared.wager.is_none())
    }

    /// The transition that takes a case to be so, as some moments come. Only the game's own values are kept: those of
    /// the party and the purse are seen once, by [`SearchTransition::Fire`].
    fn suppose(&self, phase: GamePhase, mut facts: Case, moments: &'static [GameMoment]) -> SearchTransition {
        let mut ending = None;
        if let GamePhase::Ending(outcome) = phase {
            let supposed_score = facts.iter().find(|(read, _)| *read == Read::Score);
            let score = self.nearest_score(outcome, supposed_score.map(|(_, score)| score.number()));
            ending = score.map(|score| (outcome, score));
        }
        facts.retain(|&(read, _)| self.owns(read));
        SearchTransition::Suppose(Arc::new(Supposition { facts, moments, ending }))
    }

    /// Each time at which an entry of `during` can come up, with the moments that come then.
    fn occasions_for(&self, entry: &DuringEntry, catalog: &Catalog) -> Vec<(GamePhase, &'static [GameMoment])> {
        let mut occasions = Vec::new();
        for &moments in &self.declared.moments {
            occasions.push((GamePhase::Running, moments));
        }
        for &(outcome, moments) in &self.declared.last_moments {
            if self.declared.scores(outcome).is_some() {
                occasions.push((GamePhase::Ending(outcome), moments));
            }
        }
        occasions.retain(|&(phase, moments)| entry.hears(moments, phase != GamePhase::Running));
        occasions.retain(|&(_, moments)| self.can_come(moments, catalog));
        if !entry.is_timed() {
            occasions.push((GamePhase::Running, &[]));
        }
        occasions
    }

    /// Whether some moments can still come: the game has turns left, and the party has what they need.
    fn can_come(&self, moments: &[GameMoment], catalog: &Catalog) -> bool {
        let is_out_of_turns = self
            .declared
            .most_turns
            .is_some_and(|most| self.running.turns_over >= most);
        if is_out_of_turns && moments.contains(&GameMoment::TurnOver) {
            return false;
        }
        let uses = || self.declared.uses.iter().filter(|used| used.moments == moments);
        let needs_use = uses().next().is_some();
        !needs_use || uses().any(|used| used.means.is_at_hand(&self.state.now.world, catalog))
    }

    fn has_fired(&self, body: BlockId) -> bool {
        self.running.fired.contains(&body)
    }
}

impl Search<'_> {
    /// What could make an entry fire, open an action, or give the facts that matter other values.
    pub(super) fn suppositions(&self, state: &State, focus: &SearchFocus) -> Vec<Attempt> {
        if focus.allowed < Assumptions::Assumed {
            return Vec::new();
        }
        let Some(game) = self.declared_game(state) else {
            return Vec::new();
        };
        let mut attempts = self.suppose_entries_fire(&game, focus);
        attempts.extend(self.suppose_actions_open(&game, focus));
        attempts.extend(self.suppose_last_facts(&game, focus));
        attempts
    }

    fn suppose_entries_fire(&self, game: &DeclaredGame, focus: &SearchFocus) -> Vec<Attempt> {
        let env = self.scene.env(game.state);
        let can_be_supposed = |(read, value): &(Read, Value)| game.owns(*read) || env.read(*read) == *value;
        let mut attempts = Vec::new();
        for (nth, entry) in game.play.during.iter().enumerate() {
            let is_spent = !entry.repeats && game.has_fired(entry.body);
            if is_spent || !(focus.sets_off)(entry.body) {
                continue;
            }
            for (phase, moments) in game.occasions_for(entry, &self.story.catalog) {
                if phase == GamePhase::Ending(Outcome::Win) && self.must_fell(game) {
                    continue;
                }
                for case in self.cases(game, phase, entry.condition.as_ref(), focus) {
                    let transition = if case.iter().all(can_be_supposed) {
                        game.suppose(phase, case, moments)
                    } else {
                        SearchTransition::Fire(nth)
                    };
                    attempts.push(transition.into());
                }
            }
        }
        attempts
    }

    fn suppose_actions_open(&self, game: &DeclaredGame, focus: &SearchFocus) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for (index, action) in game.play.actions.iter().enumerate() {
            let option = &action.option;
            let is_spent = option.once && game.has_fired(option.body);
            if is_spent || !(focus.sets_off)(option.body) {
                continue;
            }
            for case in self.cases(game, GamePhase::Running, option.condition.as_ref(), focus) {
                if !case.is_empty() {
                    let supposition = game.suppose(GamePhase::Running, case, &[]);
                    attempts.push(Attempt::Prepared(supposition, Action::Choose(index)));
                }
            }
        }
        attempts
    }

    /// Ends the game with other values for the facts that the steps of its outcomes read.
    fn suppose_last_facts(&self, game: &DeclaredGame, focus: &SearchFocus) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        let mut last_facts = game.play.last_facts.iter();
        if !last_facts.any(|&fact| focus.follows_read(Read::Game(fact))) {
            return attempts;
        }
        for &(outcome, _) in &game.declared.results {
            if game.play.is_fatal(outcome) || (outcome == Outcome::Win && self.must_fell(game)) {
                continue;
            }
            let phase = GamePhase::Ending(outcome);
            for case in self.cases(game, phase, None, focus) {
                attempts.push(game.suppose(phase, case, &[]).into());
            }
        }
        attempts
    }
}
