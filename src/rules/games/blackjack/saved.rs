//! Blackjack in a save.
//!
//! Saves of format 1 have no `noted`. Its facts are worked out from the round, as far as that tells them.

use serde::{Deserialize, Serialize};

use super::Blackjack;
use super::cards::{Card, Shoe, Suit};
use super::facts::DealFacts;
use super::round::{BlackjackRound, Hand, MAX_HANDS, RoundPhase};
use crate::rules::games::Savable;
use crate::rules::world::Presenter;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct SavedBlackjack {
    shoe: SavedShoe,
    round: Option<SavedRound>,
    chips: Option<i64>,
    net: i64,
    /// The rounds that are over.
    played: i64,
    last_bet: i64,
    #[serde(default)]
    noted: SavedDealFacts,
}

impl Savable for Blackjack {
    type Saved = SavedBlackjack;

    fn to_saved(&self) -> SavedBlackjack {
        SavedBlackjack {
            shoe: SavedShoe::of(&self.shoe),
            round: self.round.as_ref().map(SavedRound::of),
            chips: self.chips,
            net: self.net,
            played: self.rounds_played,
            last_bet: self.last_bet,
            noted: SavedDealFacts::of(&self.facts),
        }
    }

    fn resumed(&self, saved: SavedBlackjack, _: Presenter) -> Option<Self> {
        let shoe = saved.shoe.restore()?;
        let is_same_table = shoe.cards.len() == self.shoe.cards.len() && saved.chips.is_some() == self.chips.is_some();
        if !is_same_table || !(0..i64::MAX / 2).contains(&saved.played) {
            return None;
        }
        let round = match saved.round {
            Some(round) => Some(round.restore(self.max_bet)?),
            None => None,
        };
        let mut facts = saved.noted.restore();
        if let Some(round) = &round {
            let is_counted = round.phase == RoundPhase::Done;
            let round_number = if is_counted { saved.played } else { saved.played + 1 };
            facts.update(round, round_number, saved.last_bet);
        }
        Some(Self {
            shoe,
            round,
            chips: saved.chips,
            net: saved.net,
            rounds_played: saved.played,
            last_bet: saved.last_bet,
            facts,
            has_left: false,
            ..*self
        })
    }
}

/// Some cards, as text such as `As 10h`.
#[derive(PartialEq, Serialize, Deserialize)]
struct SavedCards(String);

impl SavedCards {
    fn of(cards: &[Card]) -> Self {
        let mut text = String::new();
        for card in cards {
            if !text.is_empty() {
                text.push(' ');
            }
            text.push_str(card.rank());
            text.push(suit_letter(card.suit()));
        }
        Self(text)
    }

    fn restore(&self) -> Option<Vec<Card>> {
        self.0.split_whitespace().map(card_named).collect()
    }
}

fn suit_letter(suit: Suit) -> char {
    match suit {
        Suit::Spades => 's',
        Suit::Hearts => 'h',
        Suit::Diamonds => 'd',
        Suit::Clubs => 'c',
    }
}

fn card_named(name: &str) -> Option<Card> {
    Card::deck().find(|card| name.strip_suffix(suit_letter(card.suit())) == Some(card.rank()))
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedShoe {
    cards: SavedCards,
    shuffled: usize,
    dealt: usize,
    discarded: usize,
}

impl SavedShoe {
    fn of(shoe: &Shoe) -> Self {
        Self {
            cards: SavedCards::of(&shoe.cards),
            shuffled: shoe.shuffled,
            dealt: shoe.dealt,
            discarded: shoe.discarded,
        }
    }

    fn restore(self) -> Option<Shoe> {
        let cards = self.cards.restore()?;
        if ![self.discarded, self.dealt, self.shuffled, cards.len()].is_sorted() {
            return None;
        }
        Some(Shoe {
            cards,
            shuffled: self.shuffled,
            dealt: self.dealt,
            discarded: self.discarded,
        })
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedRound {
    hands: Vec<SavedHand>,
    active: usize,
    dealer: SavedCards,
    insurance: i64,
    phase: SavedRoundPhase,
    surrendered: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedHand {
    cards: SavedCards,
    bet: i64,
}

impl SavedRound {
    fn of(round: &BlackjackRound) -> Self {
        let saved_hand = |hand: &Hand| SavedHand {
            cards: SavedCards::of(&hand.cards),
            bet: hand.bet,
        };
        Self {
            hands: round.hands.iter().map(saved_hand).collect(),
            active: round.active,
            dealer: SavedCards::of(&round.dealer),
            insurance: round.insurance,
            phase: SavedRoundPhase::of(round.phase),
            surrendered: round.has_surrendered,
        }
    }

    fn restore(self, max_bet: i64) -> Option<BlackjackRound> {
        let mut hands = Vec::new();
        for hand in self.hands {
            let cards = hand.cards.restore()?;
            hands.push(Hand { cards, bet: hand.bet });
        }
        let round = BlackjackRound {
            hands,
            active: self.active,
            dealer: self.dealer.restore()?,
            insurance: self.insurance,
            phase: self.phase.restore(),
            has_surrendered: self.surrendered,
        };
        can_be_played(&round, max_bet).then_some(round)
    }
}

/// Whether a round has the cards that its phase needs, and bets that the table allows.
fn can_be_played(round: &BlackjackRound, max_bet: i64) -> bool {
    let has_its_cards = if round.phase == RoundPhase::Dealing {
        round.dealer.len() < 2 && round.hands.len() == 1
    } else {
        round.dealer.len() >= 2 && round.hands.iter().all(|hand| !hand.cards.is_empty())
    };
    let has_its_hands = round.active < round.hands.len() && round.hands.len() <= MAX_HANDS;
    // A hand may have been doubled.
    let allowed_bets = 0..=2 * max_bet;
    let are_bets_allowed =
        allowed_bets.contains(&round.insurance) && round.hands.iter().all(|hand| allowed_bets.contains(&hand.bet));
    has_its_cards && has_its_hands && are_bets_allowed
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedRoundPhase {
    Dealing,
    Insurance,
    Peek,
    SecondCard,
    Playing,
    Reveal,
    Drawing,
    Done,
}

impl SavedRoundPhase {
    fn of(phase: RoundPhase) -> Self {
        match phase {
            RoundPhase::Dealing => Self::Dealing,
            RoundPhase::Insurance => Self::Insurance,
            RoundPhase::Peek => Self::Peek,
            RoundPhase::SecondCard => Self::SecondCard,
            RoundPhase::Playing => Self::Playing,
            RoundPhase::Reveal => Self::Reveal,
            RoundPhase::Drawing => Self::Drawing,
            RoundPhase::Done => Self::Done,
        }
    }

    fn restore(self) -> RoundPhase {
        match self {
            Self::Dealing => RoundPhase::Dealing,
            Self::Insurance => RoundPhase::Insurance,
            Self::Peek => RoundPhase::Peek,
            Self::SecondCard => RoundPhase::SecondCard,
            Self::Playing => RoundPhase::Playing,
            Self::Reveal => RoundPhase::Reveal,
            Self::Drawing => RoundPhase::Drawing,
            Self::Done => RoundPhase::Done,
        }
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct SavedDealFacts {
    rounds: i64,
    bet: i64,
    total: i64,
    up: i64,
    hole: i64,
    advice: String,
}

impl SavedDealFacts {
    fn of(facts: &DealFacts) -> Self {
        Self {
            rounds: facts.round_number,
            bet: facts.bet,
            total: facts.total,
            up: facts.up,
            hole: facts.hole,
            advice: facts.advice.clone(),
        }
    }

    fn restore(self) -> DealFacts {
        DealFacts {
            round_number: self.rounds,
            bet: self.bet,
            total: self.total,
            up: self.up,
            hole: self.hole,
            advice: self.advice,
        }
    }
}
