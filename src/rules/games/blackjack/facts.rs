//! What the story can ask of a game of blackjack.

use super::round::{BlackjackRound, RoundPhase};
use crate::rules::expr::Value;
use crate::rules::games::TURN;

pub const BET: &str = "game.bet";
pub const TOTAL: &str = "game.total";
pub const UP: &str = "game.up";
pub const HOLE: &str = "game.hole";
pub const ADVICE: &str = "game.advice";

/// The facts of the latest deal, which stand until the next.
#[derive(Clone, Debug, Default)]
pub struct DealFacts {
    /// Which round it is, counted from 1.
    pub round_number: i64,
    pub bet: i64,
    /// What the player's active hand counts.
    pub total: i64,
    /// What the dealer's up-card counts, an ace as 11.
    pub up: i64,
    /// What the dealer's hole card counts, an ace as 11.
    pub hole: i64,
    /// The id of the play that was last advised.
    pub advice: String,
}

impl DealFacts {
    /// Brings the facts up to date with a round, unless that is still being dealt.
    pub fn update(&mut self, round: &BlackjackRound, round_number: i64, bet: i64) {
        if round.phase == RoundPhase::Dealing {
            return;
        }
        let [up, hole, ..] = round.dealer[..] else {
            return;
        };
        self.round_number = round_number;
        self.bet = bet;
        self.total = round.active_hand().total().points.into();
        self.up = up.value_with_high_ace().into();
        self.hole = hole.value_with_high_ace().into();
    }

    pub fn get(&self, name: &str) -> Option<Value> {
        match name {
            TURN => Some(Value::Number(self.round_number)),
            BET => Some(Value::Number(self.bet)),
            TOTAL => Some(Value::Number(self.total)),
            UP => Some(Value::Number(self.up)),
            HOLE => Some(Value::Number(self.hole)),
            ADVICE => Some(Value::Text(self.advice.as_str().into())),
            _ => None,
        }
    }
}
