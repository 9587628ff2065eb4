//! What is worth trying in a game. Nothing here goes beyond what the game declares.

use super::attempts::{Attempt, FEW, Focus, samples};
use super::{Reach, Search, Spot, Way};
use crate::check::model::{Fact, GOLD, Range, SCORE};
use crate::check::random::any_move;
use crate::play::controller::{Action, State, Waiting};
use crate::rules::expr::{Read, Stat};
use crate::rules::games::{Declaration, Move, Outcome, Trade};

/// How many other dice a win is tried with, when what it drops matters.
const LUCKS: u64 = 40;
/// How many times a game is really played, and for how many moves.
const BOUTS: usize = 4;
const BOUT_MOVES: usize = 80;
/// The work that all bouts of opaque games may take together, and one of them. A script's move can cost a hundred of ours.
const OPAQUE_EFFORT: usize = 250_000;
const OPAQUE_BOUT_EFFORT: usize = OPAQUE_EFFORT / 16;
/// The most purchases in squandering a purse.
const SPREES: usize = 60;

impl Search<'_> {
    /// What the running game declares, now that its settings are known.
    fn declared(&self, state: &State) -> Option<Declaration> {
        Some(
            self.scene
                .playing(state)?
                .declaration_with(&state.game()?.settings, &self.story.catalog),
        )
    }

    /// The scores that the running game can end with in an outcome.
    pub(super) fn scores(state: &State, declared: &Declaration, outcome: Outcome) -> Option<Range> {
        let (scores, so_far) = (Range::from(&declared.scores(outcome)?), state.game()?.game.score());
        let all_lost = if declared.wager.is_some() {
            so_far - state.now.world.gold
        } else {
            i64::MIN
        };
        match declared.trades.is_empty() {
            true => (all_lost <= scores.high).then(|| Range::new(scores.low.max(all_lost), scores.high)),
            false => Some(Range::only(so_far)),
        }
    }

    /// The nearest thing to a playthrough's `outcome` that real play can bring.
    pub(super) fn lawful(&self, state: &State, outcome: Outcome, score: Option<i64>) -> Option<Action> {
        let scores = Self::scores(state, &self.declared(state)?, outcome)?;
        Some(Action::Settle(
            outcome,
            Some(
                score
                    .unwrap_or(state.game()?.game.score())
                    .clamp(scores.low, scores.high),
            ),
        ))
    }

    pub(super) fn settlements(&self, state: &State, focus: &Focus) -> Vec<Attempt> {
        let (Some(play), Some(running), Some(declared)) =
            (self.scene.playing(state), state.game(), self.declared(state))
        else {
            return Vec::new();
        };
        let mut cuts = (focus.cuts)(SCORE);
        if declared.wager.is_some() {
            let to_score = running.game.score() - state.now.world.gold;
            cuts.extend((focus.cuts)(GOLD).into_iter().map(|gold| gold.saturating_add(to_score)));
        }
        let drops_matter = declared
            .reward
            .drops
            .iter()
            .any(|&(item, _)| (focus.follows)(Fact::Story(Read::Count(item))));
        let (mut usual, mut others) = (Vec::new(), Vec::new());
        for &outcome in play.game.outcomes.iter().filter(|&&outcome| !play.is_fatal(outcome)) {
            let Some(scores) = Self::scores(state, &declared, outcome) else {
                continue;
            };
            let settle = |score| Action::Settle(outcome, Some(score));
            let plain = running.game.score().clamp(scores.low, scores.high);
            usual.push(settle(plain).into());
            if (focus.follows)(SCORE) || !cuts.is_empty() {
                let room = if (focus.follows)(SCORE) { 10 * FEW } else { 0 };
                others.extend(
                    samples(scores, room, cuts.iter().copied())
                        .into_iter()
                        .map(|score| settle(score).into()),
                );
            }
            others.extend(
                (0..LUCKS)
                    .filter(|_| drops_matter && outcome == Outcome::Win)
                    .map(|seed| Attempt::Both(Way::Luck(seed), settle(plain))),
            );
        }
        [usual, others].concat()
    }

    /// The author's actions, trades, and real play where its course can matter.
    pub(super) fn plays(&self, state: &State, focus: &Focus) -> Vec<Attempt> {
        let (Some(play), Some(declared)) = (self.scene.playing(state), self.declared(state)) else {
            return Vec::new();
        };
        let (world, catalog) = (&state.now.world, &self.story.catalog);
        let counts = |item| (focus.follows)(Fact::Story(Read::Count(item)));
        let money_matters = (focus.follows)(GOLD) || (focus.follows)(SCORE);
        let mut attempts = Vec::from_iter(
            (money_matters && !declared.trades.is_empty()).then(|| Attempt::Squander(declared.trades.clone())),
        );
        let actions = play
            .actions
            .iter()
            .enumerate()
            .filter(|(_, action)| (focus.picks)(action.option.body));
        attempts.extend(actions.map(|(nth, _)| Attempt::from(Action::Choose(nth))));
        let is_asked = catalog
            .game_facts
            .ids()
            .any(|fact| (focus.follows)(Fact::Story(Read::Game(fact))));
        let is_heard = play
            .during
            .iter()
            .any(|entry| entry.is_timed() && (focus.sets_off)(entry.body));
        let is_possible = |trade: &Trade| world.gold >= -trade.gold && world.spare(catalog, trade.item) >= -trade.count;
        let trades = declared
            .trades
            .iter()
            .filter(|trade| (money_matters || is_asked || is_heard || counts(trade.item)) && is_possible(trade));
        let quantities = if is_asked || is_heard {
            &[1, 2, i64::MAX][..]
        } else {
            &[1]
        };
        attempts.extend(trades.flat_map(|trade| quantities.iter().map(|&times| Attempt::Trade(trade.clone(), times))));

        let is_owned = |item| counts(item) && world.spare(catalog, item) > 0;
        attempts.extend(
            declared
                .uses_up
                .into_iter()
                .filter(|&(item, _)| is_owned(item))
                .map(|(_, moves)| Attempt::Bout(moves)),
        );
        let ails = |who| {
            [Stat::Hp, Stat::Mp]
                .into_iter()
                .any(|stat| (focus.follows)(Fact::Story(Read::Stat(who, stat))))
        };
        let is_watched = is_asked || is_heard || (0..play.during.len()).any(|nth| (focus.follows)(Fact::Fired(nth)));
        let course_matters =
            is_watched || declared.wounds && (world.fighters(catalog).any(ails) || catalog.items.ids().any(is_owned));
        attempts.extend(vec![Attempt::Bout(Vec::new()); if course_matters { BOUTS } else { 0 }]);
        attempts
    }

    /// Makes a trade. It stops early if something else comes up.
    pub(super) fn trade(&mut self, from: &Spot, trade: &Trade, times: i64) -> Option<Spot> {
        let mut spot = from.clone();
        for chosen in &trade.moves {
            let chosen = match chosen {
                _ if spot.point != from.point => break,
                Move::Number(_) => Move::Number(times.min(self.scene.prompt(&spot.state).amount?.high)),
                other => other.clone(),
            };
            spot = self.leg_in_game(&spot, Action::Move(chosen))?;
        }
        Some(spot)
    }

    /// A move whose spot is no place to start from later: it may be half way through the game's menus.
    pub(super) fn leg_in_game(&mut self, from: &Spot, action: Action) -> Option<Spot> {
        let spot = self.leg(Some(from), Way::Act(action), false)?;
        self.note(&spot, spot.point != from.point);
        Some(spot)
    }

    pub(super) fn squander(&mut self, from: &Spot, trades: &[Trade]) -> Vec<Spot> {
        let (catalog, mut spot, mut spots) = (&self.story.catalog, from.clone(), Vec::new());
        for _ in 0..SPREES {
            for sale in trades.iter().filter(|trade| trade.count < 0) {
                while spot.point == from.point && spot.state.now.world.spare(catalog, sale.item) > 0 {
                    let Some(sold) = self.trade(&spot, sale, i64::MAX) else {
                        return spots;
                    };
                    spot = sold;
                }
            }
            spots.push(spot.clone());
            let affordable = trades
                .iter()
                .filter(|trade| (1..=spot.state.now.world.gold).contains(&-trade.gold));
            let dearest = affordable
                .min_by_key(|trade| trade.gold)
                .filter(|_| spot.point == from.point);
            let Some(bought) = dearest.and_then(|purchase| self.trade(&spot, purchase, i64::MAX)) else {
                break;
            };
            spot = bought;
            spots.push(spot.clone());
        }
        spots
    }

    /// The spot after taking everything off, or after losing all that can be lost in a game.
    pub(super) fn impoverished(&mut self, from: &Spot) -> Option<Spot> {
        if let Some(declared) = self
            .declared(&from.state)
            .filter(|_| from.state.waiting == Waiting::Move)
        {
            let worst = Self::scores(&from.state, &declared, Outcome::Lose).filter(|_| declared.wager.is_some());
            return match worst {
                Some(scores) => self.go(
                    Some(from),
                    Way::Act(Action::Settle(Outcome::Lose, Some(scores.low))),
                    Reach::Fair,
                ),
                None => self.squander(from, &declared.trades).pop(),
            };
        }
        let worn = from
            .state
            .now
            .world
            .members
            .iter()
            .flat_map(|(who, member)| member.worn.into_iter().flatten().map(move |item| (who, item)));
        let items = &self.story.catalog.items;
        let mut actions = worn.filter_map(|(who, item)| Some(Action::Unequip(who, items[item].slot?)));
        actions.try_fold(from.clone(), |spot, action| {
            self.go(Some(&spot), Way::Act(action), Reach::Fair)
        })
    }

    pub(super) fn bout(&mut self, from: &Spot, opening: Vec<Move>) -> Vec<Spot> {
        let (mut spot, mut spots, is_short) = (from.clone(), Vec::new(), !opening.is_empty());
        let mut opening = opening.into_iter().map(Action::Move);
        let (is_opaque, work) = (
            self.declared(&from.state).is_some_and(|declared| declared.is_opaque),
            self.work,
        );
        let effort = OPAQUE_EFFORT.saturating_sub(self.opaque_work).min(OPAQUE_BOUT_EFFORT);
        for _ in 0..BOUT_MOVES {
            if is_opaque && self.work - work >= effort {
                break;
            }
            let action = opening
                .next()
                .or_else(|| any_move(&self.scene, &spot.state, &mut self.whim));
            let Some(next) = action.and_then(|action| self.leg_in_game(&spot, action)) else {
                break;
            };
            spot = next;
            let running = spot
                .state
                .game()
                .filter(|_| spot.point == from.point && spot.state.waiting == Waiting::Move);
            if running.is_none_or(|running| running.game.is_between_turns()) {
                spots.push(spot.clone());
            }
            if running.is_none() || is_short && !spots.is_empty() {
                break;
            }
        }
        self.opaque_work += if is_opaque { self.work - work } else { 0 };
        spots
    }
}
