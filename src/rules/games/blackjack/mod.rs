//! Blackjack: a series of rounds, for gold or for chips.

pub mod cards;
pub mod coach;
mod describe;
mod facts;
mod kind;
pub mod round;
mod saved;
pub(crate) mod words;

use std::cmp::Ordering;

use self::cards::Shoe;
pub(crate) use self::describe::{result_in_words, total_in_words};
use self::facts::DealFacts;
pub(super) use self::kind::kind;
use self::round::{BlackjackRound, HandPlay, RoundPhase};
use super::{Amount, Game, GameMoment, Move, MoveContext, Offer, Outcome, Person, Prompt, Settlement};
use crate::base::text::{Phrase, common_words};
use crate::rules::expr::Value;
use crate::rules::world::Presenter;

/// The id of the move that asks for advice.
pub(crate) const ASK_COACH: &str = "coach";
/// The id of the move that ends the game between two rounds.
pub(crate) const LEAVE_TABLE: &str = "leave";

const ROUND_LOST: &[GameMoment] = &[GameMoment::Named("lost"), GameMoment::TurnOver];
const ROUND_PUSHED: &[GameMoment] = &[GameMoment::Named("push"), GameMoment::TurnOver];
const ROUND_WON: &[GameMoment] = &[GameMoment::Named("won"), GameMoment::TurnOver];

/// A game of blackjack.
#[derive(Clone, Debug)]
pub struct Blackjack {
    // The settings.
    dealer: Option<Person>,
    coach: Option<Person>,
    /// The net winnings that win.
    goal: Option<i64>,
    max_rounds: Option<i64>,
    min_bet: i64,
    max_bet: i64,
    hits_soft_17: bool,

    // What changes in play.
    shoe: Shoe,
    /// The round being played, or else the last one.
    round: Option<BlackjackRound>,
    /// The chips off the table; `None` when playing for gold.
    chips: Option<i64>,
    /// The winnings, less the losses, of the rounds that are over.
    net: i64,
    rounds_played: i64,
    last_bet: i64,
    facts: DealFacts,
    has_left: bool,
}

impl Blackjack {
    pub(crate) fn dealer(&self) -> Option<Person> {
        self.dealer
    }

    pub(crate) fn has_coach(&self) -> bool {
        self.coach.is_some()
    }

    pub(crate) fn hits_soft_17(&self) -> bool {
        self.hits_soft_17
    }

    /// The cards still to be dealt from the shoe.
    pub(crate) fn cards_left(&self) -> usize {
        self.shoe.left()
    }

    /// The bet of the latest round, or 0 before the first.
    pub(crate) fn last_bet(&self) -> i64 {
        self.last_bet
    }

    /// The round being played, or else the last one, whose cards still lie on the table.
    pub(crate) fn latest_round(&self) -> Option<&BlackjackRound> {
        self.round.as_ref()
    }

    /// The round being played, if one is.
    pub(crate) fn open_round(&self) -> Option<&BlackjackRound> {
        self.latest_round().filter(|round| round.phase != RoundPhase::Done)
    }

    /// The chips or the gold that the player has off the table.
    fn funds(&self, presenter: Presenter) -> i64 {
        self.chips.unwrap_or(presenter.world.gold)
    }

    /// Adds to the player's funds, or takes from them. A stake leaves them as soon as it is placed, so that nothing which
    /// interrupts the round can spend it twice.
    fn add_funds(&mut self, amount: i64, cx: &mut MoveContext) {
        match &mut self.chips {
            Some(chips) => *chips = chips.saturating_add(amount).max(0),
            None => cx.ledger.add_gold(amount),
        }
    }

    fn can_bet(&self, presenter: Presenter) -> bool {
        self.min_bet <= self.max_bet.min(self.funds(presenter))
    }

    fn bet_prompt(&self, presenter: Presenter) -> Prompt {
        let funds = self.funds(presenter);
        let low = self.min_bet;
        let high = self.max_bet.min(funds - funds % 2);
        Prompt {
            amount: Some(Amount {
                question: presenter.fill(words::ASK_BET, &[&low, &high]),
                low,
                high,
                step: 2,
            }),
            offers: vec![Offer::new(LEAVE_TABLE, presenter.say(common_words::LEAVE))],
        }
    }

    fn play_prompt(&self, round: &BlackjackRound, presenter: Presenter) -> Prompt {
        let funds = self.funds(presenter);
        let mut offers = Vec::new();
        for play in HandPlay::ALL {
            if round.allows(play, funds) {
                offers.push(Offer::new(play.id(), presenter.say(words::name_of(play))));
            }
        }
        offers.push(Offer::new(ASK_COACH, presenter.say(words::COACH)));
        Prompt::menu(offers)
    }

    fn begin_round(&mut self, bet: i64, cx: &mut MoveContext) {
        self.add_funds(-bet, cx);
        self.shoe.clear_table();
        if self.shoe.is_past_cut() {
            self.shoe.shuffle();
            cx.tell(words::SHUFFLED, &[]);
        }
        self.round = Some(BlackjackRound::new(bet));
        self.last_bet = bet;
    }

    fn take_player_step(&mut self, play: HandPlay, cx: &mut MoveContext) {
        let Some(round) = &mut self.round else {
            return;
        };
        let cost = round.cost(play);
        let hand = round.active;
        round.play(play, &mut self.shoe, cx.dice);
        if matches!(play, HandPlay::Hit | HandPlay::Double) {
            describe::tell_player_draw(&round.hands[hand], cx);
        }
        self.add_funds(-cost, cx);
        self.finish_step(cx);
    }

    fn take_dealer_step(&mut self, cx: &mut MoveContext) {
        let funds = self.funds(cx.presenter());
        let dealer = self.dealer_name(cx.presenter());
        let Some(round) = &mut self.round else {
            return;
        };
        let phase = round.phase;
        let hand = round.active;
        round.advance(self.hits_soft_17, funds, &mut self.shoe, cx.dice);
        match phase {
            RoundPhase::SecondCard => describe::tell_player_draw(&round.hands[hand], cx),
            RoundPhase::Reveal => describe::tell_dealer_card(words::REVEALS, &dealer, round, cx),
            RoundPhase::Drawing => describe::tell_dealer_card(words::DRAWS, &dealer, round, cx),
            RoundPhase::Peek if round.phase == RoundPhase::Playing => {
                let could_have_natural = matches!(round.dealer[0].value(), 1 | 10);
                if could_have_natural {
                    cx.tell(words::PEEKS, &[&dealer]);
                }
                cx.mark("deal");
            }
            _ => {}
        }
        self.finish_step(cx);
    }

    /// Brings the facts up to date after a step of the round, and pays out if that was its last.
    fn finish_step(&mut self, cx: &mut MoveContext) {
        let Some(round) = &self.round else {
            return;
        };
        self.facts.update(round, self.rounds_played + 1, self.last_bet);
        if round.phase != RoundPhase::Done {
            return;
        }
        let net = round.net();
        let payout = round.staked() + net;
        cx.told.push(describe::round_in_words(round, cx.presenter()));
        cx.moments.extend(match net.cmp(&0) {
            Ordering::Less => ROUND_LOST,
            Ordering::Equal => ROUND_PUSHED,
            Ordering::Greater => ROUND_WON,
        });
        self.add_funds(payout, cx);
        self.net = self.net.saturating_add(net);
        self.rounds_played += 1;
    }

    fn give_advice(&mut self, play: HandPlay, cx: &mut MoveContext) {
        self.facts.advice = play.id().into();
        cx.mark("advice");
        // A story that listens for advice gives it in its own words.
        if (cx.has_listener)(GameMoment::Named("advice")) {
            return;
        }
        match self.coach {
            Some(coach) => cx.spoken.push((coach, cx.language.say(words::advice_for(play)).into())),
            None => cx.tell(words::ADVICE, &[&cx.language.say(words::name_of(play))]),
        }
    }

    /// How the game has ended, and why, if it has.
    fn ending(&self, presenter: Presenter) -> Option<(Outcome, Phrase)> {
        if self.has_left {
            return Some((Outcome::Leave, words::NET));
        }
        if self.open_round().is_some() {
            return None;
        }
        let was_last_round = self.max_rounds.is_some_and(|rounds| self.rounds_played >= rounds);
        if self.goal.is_some_and(|goal| self.net >= goal) {
            Some((Outcome::Win, words::GOAL_REACHED))
        } else if was_last_round && self.goal.is_none() && self.net > 0 {
            Some((Outcome::Win, words::AHEAD))
        } else if was_last_round {
            Some((Outcome::Lose, words::OUT_OF_HANDS))
        } else if !self.can_bet(presenter) {
            Some((Outcome::Lose, words::BROKE))
        } else {
            None
        }
    }

    /// Puts the funds in order when the game is ended from outside. Only a player who gives up loses what is on the table.
    fn break_off(&mut self, how: Settlement, cx: &mut MoveContext) {
        let unfinished = self.round.take_if(|round| round.phase != RoundPhase::Done);
        let staked = unfinished.map_or(0, |round| round.staked());
        if how == Settlement::GaveUp {
            self.net = self.net.saturating_sub(staked);
        } else {
            self.add_funds(staked, cx);
        }
        if let Settlement::Forced(_, Some(score)) = how {
            self.add_funds(score.saturating_sub(self.net), cx);
            self.net = score;
        }
    }
}

impl Game for Blackjack {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        match self.open_round() {
            None if self.can_bet(presenter) => self.bet_prompt(presenter),
            Some(round) if round.awaits_player() => self.play_prompt(round, presenter),
            _ => Prompt::default(),
        }
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) {
        let Some(round) = self.open_round() else {
            match chosen {
                Move::Number(bet) => self.begin_round(*bet, cx),
                Move::Pick(_) | Move::AtOnce(_) => self.has_left = true,
                Move::Go => {}
            }
            return;
        };
        match chosen {
            Move::Go => self.take_dealer_step(cx),
            Move::Pick(id) | Move::AtOnce(id) => match HandPlay::from_id(id) {
                Some(play) => self.take_player_step(play, cx),
                None => {
                    let play = coach::advice(round, self.hits_soft_17, self.funds(cx.presenter()));
                    self.give_advice(play, cx);
                }
            },
            // No bet is asked for during a round.
            Move::Number(_) => {}
        }
    }

    fn outcome(&self, presenter: Presenter) -> Option<Outcome> {
        self.ending(presenter).map(|(outcome, _)| outcome)
    }

    fn fact(&self, name: &str, _: Presenter) -> Option<Value> {
        self.facts.get(name)
    }

    fn settle(&mut self, how: Settlement, cx: &mut MoveContext) {
        let reason = match (how, self.ending(cx.presenter())) {
            (Settlement::Played(_), Some((_, reason))) => reason,
            _ => {
                self.break_off(how, cx);
                words::NET
            }
        };
        cx.add_to_card(reason, &[&format!("{:+}", self.net)]);
    }

    /// The net winnings.
    fn score(&self) -> i64 {
        self.net
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        match self.open_round() {
            Some(round) => self.describe_round(round, presenter),
            None => vec![self.describe_standing(presenter)],
        }
    }

    /// Bets what would reach the goal at once, and plays by the book.
    fn advice(&self, presenter: Presenter) -> Option<Move> {
        let funds = self.funds(presenter);
        if let Some(round) = self.open_round() {
            return Some(Move::Pick(coach::advice(round, self.hits_soft_17, funds).id().into()));
        }
        let lacking = self.goal.unwrap_or(1).saturating_sub(self.net).clamp(0, self.max_bet);
        let bet = (lacking + lacking % 2).min(funds - funds % 2).max(self.min_bet);
        Some(Move::Number(bet))
    }

    fn is_between_turns(&self) -> bool {
        self.open_round().is_none_or(BlackjackRound::awaits_player)
    }
}
