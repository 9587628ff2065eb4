//! What the story can ask of a sitting, and what the checker may take for granted.

use serde::{Deserialize, Serialize};

use super::round::{Phase, Round};
use super::{MAX_BET, PLAYS, bet_limits};
use crate::rules::expr::Value;
use crate::rules::games::{Declaration, DeclaredFact, GameMoment, GameSettings, Outcome, TURN, Wager};

pub const BET: &str = "game.bet";
pub const TOTAL: &str = "game.total";
pub const UP: &str = "game.up";
pub const HOLE: &str = "game.hole";
pub const ADVICE: &str = "game.advice";
/// The moments at the end of a round that was lost, drawn or won.
pub const ROUND_OVER: [&[GameMoment]; 3] = [
    &[GameMoment::Named("lost"), GameMoment::TurnOver],
    &[GameMoment::Named("push"), GameMoment::TurnOver],
    &[GameMoment::Named("won"), GameMoment::TurnOver],
];

/// The facts of the latest deal, which stand until the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Noted {
    rounds: i64,
    bet: i64,
    total: i64,
    up: i64,
    hole: i64,
    /// The play that was last advised.
    pub advice: String,
}

impl Noted {
    /// Takes in the `nth` round, once it has been dealt.
    pub fn follow(&mut self, round: &Round, nth: i64, bet: i64) {
        if let (&[up, hole, ..], true) = (&round.dealer.0[..], round.phase != Phase::Dealing) {
            [self.up, self.hole] = [up, hole].map(|card| if card.value() == 1 { 11 } else { card.value().into() });
            (self.rounds, self.bet, self.total) = (nth, bet, round.hand().total().points.into());
        }
    }

    pub fn fact(&self, name: &str) -> Option<Value> {
        Some(Value::Number(match name {
            TURN => self.rounds,
            BET => self.bet,
            TOTAL => self.total,
            UP => self.up,
            HOLE => self.hole,
            ADVICE => return Some(Value::Text(self.advice.as_str().into())),
            _ => return None,
        }))
    }
}

/// The most hands that are played, unless there is no limit.
pub fn hands(settings: &GameSettings) -> Option<i64> {
    settings.number("hands").or((!settings.has("goal")).then_some(5))
}

pub fn declare(settings: &GameSettings) -> Declaration {
    let is_unknown = |name| settings.any_unknown(&[name]);
    let (least, most) = bet_limits(settings);
    let (least_bet, most) = if is_unknown("bet") {
        (2..=MAX_BET, MAX_BET)
    } else {
        (least..=least, most)
    };
    // A round has at most four hands, each doubled, and half a bet of insurance.
    let (best_round, most_staked) = (8 * most, 8 * most + most / 2);
    let hands = hands(settings).filter(|_| !is_unknown("hands")).unwrap_or(i64::MAX);
    let best = hands.saturating_mul(best_round);
    let worst = -hands
        .saturating_mul(most_staked)
        .min(settings.number("chips").unwrap_or(i64::MAX));
    let short_of_goal = settings.number("goal").map_or(best, |goal| best.min(goal - 1));
    let wins = settings.number("goal").unwrap_or(1)..=short_of_goal.saturating_add(best_round).min(best);
    let numbers = [(TURN, hands), (BET, most), (TOTAL, 30), (UP, 11), (HOLE, 11)];
    let numbers = numbers.map(|(name, most)| DeclaredFact::number(name, 0..=most));
    let facts = numbers
        .into_iter()
        .chain([DeclaredFact::id(ADVICE, PLAYS.iter().copied())])
        .collect();
    if settings.number("chips").is_some_and(|chips| chips < *least_bet.start()) {
        return Declaration {
            facts,
            ..Declaration::scoring(0..=0, [(Outcome::Lose, 0..=0)])
        };
    }
    let results = [
        (Outcome::Win, wins),
        (Outcome::Lose, worst..=short_of_goal),
        (Outcome::Leave, worst..=short_of_goal),
    ];
    Declaration {
        facts,
        moments: [&[GameMoment::Named("deal")][..], &[GameMoment::Named("advice")]]
            .into_iter()
            .chain(ROUND_OVER)
            .collect(),
        last_moments: ROUND_OVER
            .into_iter()
            .flat_map(|over| [(Outcome::Win, over), (Outcome::Lose, over)])
            .collect(),
        is_vague: settings.any_unknown(&["chips", "goal", "hands", "bet"]),
        wager: (!settings.has("chips")).then_some(Wager { least_bet, most_staked }),
        ..Declaration::scoring(worst..=short_of_goal, results)
    }
}
