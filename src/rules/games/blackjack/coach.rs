//! Basic strategy for a shoe of four decks or more, with doubling after a split and late surrender.
//!
//! Each table below is matched on the player's points or pair, and then on `up`: what the dealer's up-card counts.

use super::cards::Total;
use super::round::{BlackjackRound, HandPlay, RoundPhase};

const ACE: u32 = 11;

/// The best play that the player can afford.
pub fn advice(round: &BlackjackRound, hits_soft_17: bool, funds: i64) -> HandPlay {
    if round.phase == RoundPhase::Insurance {
        return HandPlay::Decline;
    }
    let up = round
        .dealer_face_up()
        .first()
        .map_or(10, |card| card.value_with_high_ace());
    let hand = round.active_hand();
    let total = hand.total();
    let pair = if round.allows(HandPlay::Split, funds) {
        Some(hand.cards[0].value_with_high_ace())
    } else {
        None
    };

    if should_surrender(total, pair, up, hits_soft_17) && round.allows(HandPlay::Surrender, funds) {
        HandPlay::Surrender
    } else if pair.is_some_and(|pair| should_split(pair, up)) {
        HandPlay::Split
    } else if should_double(total, up, hits_soft_17) && round.allows(HandPlay::Double, funds) {
        HandPlay::Double
    } else if should_stand(total, up) && round.allows(HandPlay::Stand, funds) {
        HandPlay::Stand
    } else {
        HandPlay::Hit
    }
}

fn should_surrender(total: Total, pair: Option<u32>, up: u32, hits_soft_17: bool) -> bool {
    if total.is_soft {
        return false;
    }
    match (total.points, up) {
        (15..=17, ACE) if hits_soft_17 => true,
        (16, 9..) | (15, 10) => pair != Some(8),
        _ => false,
    }
}

fn should_split(pair: u32, up: u32) -> bool {
    match pair {
        ACE | 8 => true,
        9 => matches!(up, 2..=6 | 8 | 9),
        2 | 3 | 7 => matches!(up, 2..=7),
        6 => matches!(up, 2..=6),
        4 => matches!(up, 5 | 6),
        _ => false,
    }
}

fn should_double(total: Total, up: u32, hits_soft_17: bool) -> bool {
    if total.is_soft {
        match (total.points, up) {
            (13 | 14, 5 | 6) | (15 | 16, 4..=6) | (17 | 18, 3..=6) => true,
            (18, 2) | (19, 6) => hits_soft_17,
            _ => false,
        }
    } else {
        match (total.points, up) {
            (9, 3..=6) | (10, 2..=9) | (11, 2..=10) => true,
            (11, ACE) => hits_soft_17,
            _ => false,
        }
    }
}

fn should_stand(total: Total, up: u32) -> bool {
    if total.is_soft {
        matches!((total.points, up), (19.., _) | (18, 2..=8))
    } else {
        matches!((total.points, up), (17.., _) | (13.., 2..=6) | (12, 4..=6))
    }
}
