//! Following the author's playthroughs, which often know the way to what is hardest to reach.
//!
//! A move means here what it means to the playthrough runner. But the dice are held, so that each throw is a node, and
//! a game is settled only with a score that it can really have.

use std::collections::VecDeque;

use crate::base::id::EndingId;
use crate::check::model::Goal;
use crate::check::playthrough::action_for;
use crate::check::route::Route;
use crate::check::search::felling::MAX_FELLINGS;
use crate::check::search::walker::{AfterAttempt, Expansion, Policy, Tried};
use crate::check::search::{Assumptions, NodeRef, Search, SearchTransition};
use crate::play::controller::{Action, Waiting};
use crate::rules::games::Outcome;
use crate::story::{Playthrough, PlaythroughMove};

/// How many more transitions than it has moves a playthrough may take. A loop that throws dice never ends.
const SPARE_TRANSITIONS: usize = 10_000;

struct FollowPlaythrough {
    /// Where the play stands, until a move is refused.
    node: Option<NodeRef>,
    /// The moves that are still to be made.
    moves: VecDeque<PlaythroughMove>,
    /// What the next throws are to give.
    loaded_dice: Vec<i64>,
    transitions_left: usize,
    /// The node at which the foes of a battle began to be felled, in place of settling it as won.
    felling_start: Option<NodeRef>,
    /// The last node that play came to.
    latest: Option<NodeRef>,
    /// Whether every game has been given the result that the playthrough names.
    is_faithful: bool,
}

impl FollowPlaythrough {
    /// Loads the dice with the `roll`s that come next, and tells how many there were.
    fn load_dice(&mut self) -> usize {
        let mut count = 0;
        while let Some(&PlaythroughMove::Roll(value)) = self.moves.front() {
            self.moves.pop_front();
            self.loaded_dice.push(value);
            count += 1;
        }
        count
    }

    fn next_transition(&mut self, search: &mut Search, node: &NodeRef) -> Option<SearchTransition> {
        let state = &node.state;
        if state.waiting == Waiting::Throw {
            let throws = search.ranges_thrown(node, &self.loaded_dice).len();
            let values = self.loaded_dice.drain(..throws.min(self.loaded_dice.len()));
            return Some(SearchTransition::Throw(values.collect()));
        }
        if let Some(start) = self.felling_start.take()
            && node.is_in_game_of(&start)
            && node.moves < start.moves + MAX_FELLINGS
        {
            self.felling_start = Some(start);
            let foe = *search.scene.standing_foes(state).first()?;
            return Some(SearchTransition::Act(Action::Fell(foe)));
        }
        let rolls = self.load_dice();
        self.transitions_left = self.transitions_left.checked_sub(rolls)?;
        if let Some(&PlaythroughMove::Outcome(outcome, score)) = self.moves.front() {
            self.moves.pop_front();
            if state.untouched_battle().is_some() {
                return Some(SearchTransition::Act(Action::SettleBattle(outcome, None)));
            }
            let game = search.declared_game(state)?;
            if outcome == Outcome::Win && search.must_fell(&game) {
                self.felling_start = Some(node.clone());
                return self.next_transition(search, node);
            }
            let nearest = game.nearest_score(outcome, score);
            self.is_faithful &= nearest.is_some() && score.is_none_or(|score| nearest == Some(score));
            return Some(SearchTransition::Act(Action::Settle(outcome, Some(nearest?))));
        }
        let fells = matches!(self.moves.front(), Some(PlaythroughMove::Fell(_)));
        if !fells && search.scene.forced_action(state).is_some() {
            return Some(SearchTransition::GoOn);
        }
        let action = action_for(&search.scene, state, &self.moves.pop_front()?)?;
        if action == Action::WalkAbout {
            // Which encounter that brings is up to the dice, which a route cannot load.
            let encounter = *search.scene.open_encounters(state).first()?;
            return Some(SearchTransition::Act(Action::Encounter(encounter)));
        }
        Some(SearchTransition::Act(action))
    }
}

impl Policy for FollowPlaythrough {
    fn next_expansion(&mut self, search: &mut Search) -> Option<Expansion> {
        self.transitions_left = self.transitions_left.checked_sub(1)?;
        let node = self.node.take()?;
        let transition = self.next_transition(search, &node)?;
        Some(Expansion::playing(node, transition))
    }

    fn observe(&mut self, _: &mut Search, mut tried: Tried) -> AfterAttempt {
        self.node = tried.reached.pop();
        if self.node.is_some() {
            self.latest = self.node.clone();
        }
        AfterAttempt::Continue
    }
}

/// How far a playthrough has been followed.
pub struct Followed {
    pub end: NodeRef,
    /// Whether all its moves were made as written.
    pub is_whole: bool,
}

impl Search<'_> {
    /// Follows one of the author's playthroughs as far as real play can. One that
    /// starts with endings seen before is followed only if those have been met.
    pub fn follow(&mut self, playthrough: &Playthrough) -> Option<Followed> {
        let Route {
            seed, reached, moves, ..
        } = Route::of(playthrough);
        let is_met = |&ending: &EndingId| self.witnesses.contains_key(&Goal::End(ending));
        if !reached.iter().all(is_met) {
            return None;
        }
        let mut policy = FollowPlaythrough {
            node: self.take_transition(None, SearchTransition::Begin { seed, reached }, Assumptions::Fair),
            moves: moves.into(),
            loaded_dice: Vec::new(),
            transitions_left: playthrough.moves.len() + SPARE_TRANSITIONS,
            felling_start: None,
            latest: None,
            is_faithful: true,
        };
        policy.load_dice();
        self.walk_with(&mut policy);
        Some(Followed {
            end: policy.latest?,
            is_whole: policy.moves.is_empty() && policy.is_faithful,
        })
    }
}
