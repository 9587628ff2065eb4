//! Blackjack in words, for the log, for plain play and for the labels on the screen.

use super::cards::{Card, Total};
use super::round::{BlackjackRound, Hand, HandPlay, RoundPhase};
use super::{Blackjack, words};
use crate::base::text::{Phrase, common_words};
use crate::rules::games::MoveContext;
use crate::rules::world::Presenter;

/// What some cards count, such as `soft 17`.
pub fn total_in_words(cards: &[Card], presenter: Presenter) -> String {
    let total = Total::of(cards);
    if total.is_soft && total.points < 21 {
        presenter.fill(words::SOFT, &[&total.points])
    } else {
        total.points.to_string()
    }
}

/// Some cards with their total, such as `K 7 (17)`.
fn cards_in_words(cards: &[Card], presenter: Presenter) -> String {
    let ranks: Vec<&str> = cards.iter().map(|card| card.rank()).collect();
    format!("{} ({})", ranks.join(" "), total_in_words(cards, presenter))
}

/// How a hand of a finished round came out, such as `Won +10`.
pub fn result_in_words(round: &BlackjackRound, hand: &Hand, presenter: Presenter) -> String {
    let winnings = format!("{:+}", round.winnings(hand));
    presenter.fill(words::result(round.result_of(hand)), &[&winnings])
}

/// How each hand of a finished round came out, and its insurance.
pub(super) fn round_in_words(round: &BlackjackRound, presenter: Presenter) -> String {
    let mut results = Vec::new();
    for hand in &round.hands {
        let cards = cards_in_words(&hand.cards, presenter);
        results.push(format!("{cards}: {}", result_in_words(round, hand, presenter)));
    }
    if round.insurance > 0 {
        let winnings = format!("{:+}", round.insurance_winnings());
        results.push(presenter.fill(words::INSURED, &[&winnings]));
    }
    results.join("; ")
}

fn newest_rank(cards: &[Card]) -> &'static str {
    cards.last().map_or("", |card| card.rank())
}

/// Tells of the card that one of the player's hands has just been given.
pub(super) fn tell_player_draw(hand: &Hand, cx: &mut MoveContext) {
    let total = total_in_words(&hand.cards, cx.presenter());
    cx.tell(words::YOU_DRAW, &[&newest_rank(&hand.cards), &total]);
}

/// Tells of the card that the dealer has just turned over or drawn.
pub(super) fn tell_dealer_card(phrase: Phrase, dealer: &str, round: &BlackjackRound, cx: &mut MoveContext) {
    let total = total_in_words(&round.dealer, cx.presenter());
    cx.tell(phrase, &[&dealer, &newest_rank(&round.dealer), &total]);
}

impl Blackjack {
    pub(crate) fn dealer_name(&self, presenter: Presenter) -> String {
        match self.dealer {
            Some(dealer) => presenter.name(dealer.name),
            None => presenter.say(words::DEALER),
        }
    }

    /// Which round is being played or comes next, such as `Hand 2/5`.
    pub(crate) fn hand_number_in_words(&self, presenter: Presenter) -> String {
        let next = self.rounds_played + 1;
        let number = match self.max_rounds {
            Some(rounds) => format!("{}/{rounds}", next.min(rounds)),
            None => next.to_string(),
        };
        presenter.fill(words::HAND, &[&number])
    }

    /// The net winnings, and the goal if there is one.
    pub(crate) fn net_in_words(&self, presenter: Presenter) -> String {
        let net = format!("{:+}", self.net);
        match self.goal {
            Some(goal) => presenter.fill(words::NET_OF, &[&net, &goal]),
            None => presenter.fill(words::NET, &[&net]),
        }
    }

    /// The chips or the gold that the player has off the table.
    pub(crate) fn funds_in_words(&self, presenter: Presenter) -> String {
        let currency = match self.chips {
            Some(_) => words::CHIPS,
            None => common_words::GOLD,
        };
        format!("{} {}", presenter.say(currency), self.funds(presenter))
    }

    /// What insurance costs and pays, while it is on offer.
    pub(crate) fn insurance_question(&self, presenter: Presenter) -> Option<String> {
        let round = self.open_round()?;
        if round.phase != RoundPhase::Insurance {
            return None;
        }
        Some(presenter.fill(words::ASK_INSURANCE, &[&round.cost(HandPlay::Insure)]))
    }

    /// How the player stands between two rounds.
    pub(super) fn describe_standing(&self, presenter: Presenter) -> String {
        format!(
            "{}, {}, {}.",
            self.hand_number_in_words(presenter),
            self.net_in_words(presenter),
            self.funds_in_words(presenter)
        )
    }

    /// What lies on the table in mid-round.
    pub(super) fn describe_round(&self, round: &BlackjackRound, presenter: Presenter) -> Vec<String> {
        let up_card = round.dealer_face_up().first().map_or("", |card| card.rank());
        let dealer_line = presenter.fill(words::SHOWS, &[&self.dealer_name(presenter), &up_card]);

        let hand = round.active_hand();
        let cards = cards_in_words(&hand.cards, presenter);
        let player_line = match round.hands.len() {
            1 => presenter.fill(words::YOU_HOLD, &[&cards, &hand.bet]),
            hands => presenter.fill(words::YOU_HOLD_SPLIT, &[&cards, &hand.bet, &(round.active + 1), &hands]),
        };
        let mut lines = vec![dealer_line, player_line];
        if let Some(question) = self.insurance_question(presenter) {
            lines.push(question);
        }
        lines
    }
}
