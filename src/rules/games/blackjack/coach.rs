//! Basic strategy for a shoe of four decks or more, with doubling after a split and late surrender.

use super::round::{Phase, Play, Round};

const ACE: u32 = 11;

/// The best play that the player can afford.
pub fn advice(round: &Round, hits_soft_17: bool, funds: i64) -> Play {
    if round.phase == Phase::Insurance {
        return Play::Decline;
    }
    let up = round
        .showing()
        .first()
        .map_or(10, |card| if card.value() == 1 { ACE } else { card.value() });
    let (total, may) = (round.hand().total(), |play| round.allows(play, funds));
    let pair = may(Play::Split).then(|| round.hand().cards.0[0].value());

    let surrenders = match (total.points, up) {
        (15..=17, ACE) if hits_soft_17 => true,
        (16, 9..) | (15, 10) => pair != Some(8),
        _ => false,
    };
    let splits = matches!(
        (pair, up),
        (Some(1 | 8), _) | (Some(9), 2..=6 | 8 | 9) | (Some(2 | 3 | 7), 2..=7) | (Some(6), 2..=6) | (Some(4), 5 | 6)
    );
    let doubles = match (total.soft, total.points, up) {
        (true, 13 | 14, 5 | 6) | (true, 15 | 16, 4..=6) | (true, 17 | 18, 3..=6) => true,
        (false, 9, 3..=6) | (false, 10, 2..=9) | (false, 11, 2..=10) => true,
        (true, 18, 2) | (true, 19, 6) | (false, 11, ACE) => hits_soft_17,
        _ => false,
    };
    let stands = matches!(
        (total.soft, total.points, up),
        (true, 19.., _) | (true, 18, 2..=8) | (false, 17.., _) | (false, 13.., 2..=6) | (false, 12, 4..=6)
    );

    let wishes = [
        (surrenders && !total.soft, Play::Surrender),
        (splits, Play::Split),
        (doubles, Play::Double),
        (stands, Play::Stand),
    ];
    wishes
        .into_iter()
        .find(|&(wanted, play)| wanted && may(play))
        .map_or(Play::Hit, |(_, play)| play)
}
