//! What is worth trying in a game. Nothing here goes beyond what the game declares.

use super::attempts::{Attempt, FEW_VALUES, SearchFocus, samples};
use super::{Search, SearchTransition};
use crate::check::model::{Fact, GOLD, Interval, SCORE};
use crate::play::controller::{Action, RunningGame, State};
use crate::rules::expr::Read;
use crate::rules::games::{Declaration, Means, Opposition, Outcome};
use crate::story::Play;

/// How many other dice a win is tried with, when what it drops matters.
const SEEDS_FOR_DROPS: u64 = 40;
/// Up to this many possible scores, each is tried, when the score matters.
const SCORE_VALUES: usize = 10 * FEW_VALUES;
/// How many times a game is really played, when its course matters.
const PLAYOUTS: usize = 4;

/// A running game, with what it declares now that its settings are known.
pub(super) struct DeclaredGame<'g> {
    pub state: &'g State,
    pub play: &'g Play,
    pub running: &'g RunningGame,
    pub declared: Declaration,
}

impl DeclaredGame<'_> {
    /// The scores that the game can end with in an outcome, if it can end so.
    pub fn scores(&self, outcome: Outcome) -> Option<Interval> {
        let scores = Interval::from(&self.declared.scores(outcome)?);
        let so_far = self.running.game.score();
        if !self.declared.trades.is_empty() {
            // Only trading changes the score.
            return Some(Interval::only(so_far));
        }
        if self.declared.wager.is_none() {
            return Some(scores);
        }
        let with_empty_purse = so_far - self.state.now.world.gold;
        if with_empty_purse > scores.high {
            return None;
        }
        Some(Interval::new(scores.low.max(with_empty_purse), scores.high))
    }

    /// The score nearest to the one that is `wanted`, or else to the score so far, that an outcome can really have.
    pub fn nearest_score(&self, outcome: Outcome, wanted: Option<i64>) -> Option<i64> {
        let scores = self.scores(outcome)?;
        let wanted = wanted.unwrap_or_else(|| self.running.game.score());
        Some(wanted.clamp(scores.low, scores.high))
    }

    /// The scores at which the score, or the purse that goes with it, starts to count as something else.
    fn score_thresholds(&self, focus: &SearchFocus) -> Vec<i64> {
        let mut thresholds = (focus.thresholds)(SCORE);
        if self.declared.wager.is_some() {
            let gold_to_score = self.running.game.score() - self.state.now.world.gold;
            for gold in (focus.thresholds)(GOLD) {
                thresholds.push(gold.saturating_add(gold_to_score));
            }
        }
        thresholds
    }
}

impl<'a> Search<'a> {
    /// The game that is running in a state, if any.
    pub(super) fn declared_game<'g>(&self, state: &'g State) -> Option<DeclaredGame<'g>>
    where
        'a: 'g,
    {
        let play = self.scene.playing(state)?;
        let running = state.game()?;
        let declared = play.declaration_with(&running.settings, &self.story.catalog);
        Some(DeclaredGame {
            state,
            play,
            running,
            declared,
        })
    }

    /// Ending the game unplayed: first in each outcome with its usual score, and then with other scores and dice.
    pub(super) fn settlements(&self, state: &State, focus: &SearchFocus) -> Vec<Attempt> {
        let Some(game) = self.declared_game(state) else {
            return Vec::new();
        };
        let follows_score = (focus.follows)(SCORE);
        let thresholds = game.score_thresholds(focus);
        let foes = game.declared.opposition.iter().flat_map(Opposition::all);
        let mut drops = foes.flat_map(|enemy| &self.story.catalog.enemies[enemy].drops);
        let seeds = if drops.any(|&(item, _)| focus.follows_count(item)) {
            SEEDS_FOR_DROPS
        } else {
            0
        };

        let mut attempts = Vec::new();
        let mut variations = Vec::new();
        for &outcome in game.play.game.outcomes.iter() {
            if game.play.is_fatal(outcome) {
                continue;
            }
            if outcome == Outcome::Win && self.must_fell(&game) {
                attempts.extend(self.fellings(state));
                variations.extend((0..seeds).map(|seed| Attempt::FellAll(Some(seed))));
                continue;
            }
            let Some(scores) = game.scores(outcome) else { continue };
            let settle = |score| Action::Settle(outcome, Some(score));
            let usual_score = game.running.game.score().clamp(scores.low, scores.high);
            attempts.push(settle(usual_score).into());
            if follows_score || !thresholds.is_empty() {
                let room = if follows_score { SCORE_VALUES } else { 0 };
                for score in samples(scores, room, &thresholds) {
                    variations.push(settle(score).into());
                }
            }
            if outcome == Outcome::Win {
                for seed in 0..seeds {
                    variations.push(Attempt::Prepared(SearchTransition::Reseed(seed), settle(usual_score)));
                }
            }
        }
        attempts.extend(variations);
        attempts
    }

    /// The author's actions, trades, and real play where its course can matter.
    pub(super) fn plays(&self, state: &State, focus: &SearchFocus) -> Vec<Attempt> {
        let Some(game) = self.declared_game(state) else {
            return Vec::new();
        };
        let mut attempts = Vec::new();
        if money_matters(focus) && !game.declared.trades.is_empty() {
            attempts.push(Attempt::EmptyPurse(game.declared.trades.clone()));
        }
        for (index, action) in game.play.actions.iter().enumerate() {
            if (focus.picks)(action.option.body) {
                attempts.push(Action::Choose(index).into());
            }
        }
        attempts.extend(self.trades(&game, focus));
        attempts.extend(self.playouts(&game, focus));
        attempts
    }

    /// Whether each move of a game can matter: one of its facts is followed, or an entry waits for one of its moments.
    fn moves_matter(&self, play: &Play, focus: &SearchFocus) -> bool {
        let mut facts = self.story.catalog.game_facts.ids();
        let mut timed_entries = play.during.iter().filter(|entry| entry.is_timed());
        facts.any(|fact| focus.follows_read(Read::Game(fact)))
            || timed_entries.any(|entry| (focus.sets_off)(entry.body))
    }

    /// The trades that the player can make, and that change something that matters.
    fn trades(&self, game: &DeclaredGame, focus: &SearchFocus) -> Vec<Attempt> {
        let world = &game.state.now.world;
        let moves_matter = self.moves_matter(game.play, focus);
        let all_matter = moves_matter || money_matters(focus);
        let mut attempts = Vec::new();
        for trade in &game.declared.trades {
            let stock_matters = trade.stock.is_some_and(|stock| focus.follows_read(Read::Var(stock)));
            if !all_matter && !stock_matters && !focus.follows_count(trade.item) {
                continue;
            }
            if !trade.is_possible(world, &self.story.catalog) {
                continue;
            }
            attempts.push(Attempt::Trade(trade.clone(), 1));
            if moves_matter {
                attempts.push(Attempt::Trade(trade.clone(), 2));
                attempts.push(Attempt::Trade(trade.clone(), i64::MAX));
            }
        }
        attempts
    }

    /// Real play: to use each item and skill that matters, and at random if the course of the game can matter.
    fn playouts(&self, game: &DeclaredGame, focus: &SearchFocus) -> Vec<Attempt> {
        let world = &game.state.now.world;
        let catalog = &self.story.catalog;
        let is_followed_and_owned = |item| focus.follows_count(item) && world.spare(catalog, item) > 0;
        let mut attempts = Vec::new();
        for used in &game.declared.uses {
            let is_asked_about = catalog
                .game_facts
                .first_named(used.fact)
                .is_some_and(|fact| focus.follows_read(Read::Game(fact)));
            let is_awaited = game
                .play
                .during
                .iter()
                .any(|entry| entry.hears(used.moments, true) && (focus.sets_off)(entry.body));
            let is_followed = matches!(used.means, Means::Item(item) if focus.follows_count(item));
            if (is_followed || is_awaited || is_asked_about) && used.means.is_at_hand(world, catalog) {
                attempts.push(Attempt::Playout(used.moves.clone()));
            }
        }
        let follows_entries = (0..game.play.during.len()).any(|nth| (focus.follows)(Fact::Fired(nth)));
        let wounds_matter = || {
            world.roster(catalog).any(|who| focus.follows_vitals(who)) || catalog.items.ids().any(is_followed_and_owned)
        };
        if follows_entries || self.moves_matter(game.play, focus) || (game.declared.wounds && wounds_matter()) {
            attempts.extend(vec![Attempt::Playout(Vec::new()); PLAYOUTS]);
        }
        attempts
    }
}

fn money_matters(focus: &SearchFocus) -> bool {
    (focus.follows)(GOLD) || (focus.follows)(SCORE)
}
