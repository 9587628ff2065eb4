//! One round, from the bet to the payout, a card at a time.

use serde::{Deserialize, Serialize};

use super::cards::{Card, Cards, Shoe, Total};
use crate::rules::world::Dice;

const MAX_HANDS: usize = 4;

/// What the player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the game's own")]
pub enum Play {
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
    Decline,
    Insure,
}

impl Play {
    /// Every play, in the order they are offered.
    pub const ALL: [Self; 7] = [
        Self::Hit,
        Self::Stand,
        Self::Double,
        Self::Split,
        Self::Surrender,
        Self::Decline,
        Self::Insure,
    ];
}

/// What happens next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The first four cards come out.
    Dealing,
    /// The player takes or declines insurance.
    Insurance,
    /// The dealer looks for a natural.
    Peek,
    /// A split hand gets its second card.
    SecondCard,
    /// The player plays the active hand.
    Playing,
    /// The hole card is turned over.
    Reveal,
    /// The dealer draws or stands.
    Drawing,
    /// The bets can be settled.
    Done,
}

/// How one hand came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the game's own")]
pub enum Fate {
    Natural,
    Won,
    Pushed,
    Lost,
    Bust,
    Surrendered,
}

/// One of the player's hands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub cards: Cards,
    /// What rides on it.
    pub bet: i64,
}

impl Hand {
    /// What it counts.
    pub fn total(&self) -> Total {
        Total::of(&self.cards.0)
    }
}

/// The cards and bets on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The player's hands.
    pub hands: Vec<Hand>,
    /// The one being played.
    pub active: usize,
    /// The up-card, the hole card, and what the dealer drew.
    pub dealer: Cards,
    /// The side bet.
    pub insurance: i64,
    /// What happens next.
    pub phase: Phase,
    surrendered: bool,
}

fn is_natural(cards: &Cards) -> bool {
    cards.0.len() == 2 && Total::of(&cards.0).points == 21
}

impl Round {
    /// A round for an even bet, before any card.
    pub fn new(bet: i64) -> Self {
        let hands = vec![Hand {
            cards: Cards::default(),
            bet,
        }];
        Self {
            hands,
            active: 0,
            dealer: Cards::default(),
            insurance: 0,
            phase: Phase::Dealing,
            surrendered: false,
        }
    }

    /// The hand being played.
    pub fn hand(&self) -> &Hand {
        &self.hands[self.active]
    }

    /// Whether the player must decide something.
    pub fn awaits_player(&self) -> bool {
        matches!(self.phase, Phase::Insurance | Phase::Playing)
    }

    /// The dealer's cards that lie face up.
    pub fn showing(&self) -> &[Card] {
        let cards = &self.dealer.0;
        if matches!(self.phase, Phase::Drawing | Phase::Done) {
            cards
        } else {
            &cards[..cards.len().min(1)]
        }
    }

    /// What a play adds to the stake.
    pub fn cost(&self, play: Play) -> i64 {
        match play {
            Play::Double | Play::Split => self.hand().bet,
            Play::Insure => self.hand().bet / 2,
            _ => 0,
        }
    }

    /// Whether a play is legal, and affordable with `funds` off the table.
    pub fn allows(&self, play: Play, funds: i64) -> bool {
        let legal = match (self.phase, play, self.hand().cards.0.as_slice()) {
            (Phase::Insurance, Play::Decline | Play::Insure, _) | (Phase::Playing, Play::Hit | Play::Stand, _) => true,
            (Phase::Playing, Play::Double, [_, _]) => true,
            (Phase::Playing, Play::Split, [a, b]) => a.value() == b.value() && self.hands.len() < MAX_HANDS,
            (Phase::Playing, Play::Surrender, [_, _]) => self.hands.len() == 1,
            _ => false,
        };
        legal && self.cost(play) <= funds
    }

    /// Makes a play that is allowed.
    pub fn play(&mut self, play: Play, shoe: &mut Shoe, dice: &mut Dice) {
        let cost = self.cost(play);
        let hand = &mut self.hands[self.active];
        match play {
            Play::Decline | Play::Insure => (self.insurance, self.phase) = (cost, Phase::Peek),
            Play::Surrender => (self.surrendered, self.phase) = (true, Phase::Reveal),
            Play::Stand => self.next_hand(),
            Play::Hit | Play::Double => {
                hand.bet += cost;
                hand.cards.0.push(shoe.draw(dice));
                if play == Play::Double || hand.total().points >= 21 {
                    self.next_hand();
                }
            }
            Play::Split => {
                let cards = Cards(hand.cards.0.split_off(1));
                self.hands.insert(self.active + 1, Hand { cards, bet: cost });
                self.phase = Phase::SecondCard;
            }
        }
    }

    fn next_hand(&mut self) {
        if self.active + 1 < self.hands.len() {
            (self.active, self.phase) = (self.active + 1, Phase::SecondCard);
        } else {
            self.phase = Phase::Reveal;
        }
    }

    /// Takes the dealer's next step. Insurance is offered only if `funds` would pay for it.
    pub fn advance(&mut self, hits_soft_17: bool, funds: i64, shoe: &mut Shoe, dice: &mut Dice) {
        match self.phase {
            Phase::Dealing => {
                let player = &mut self.hands[0].cards.0;
                let to = if player.len() == self.dealer.0.len() {
                    player
                } else {
                    &mut self.dealer.0
                };
                to.push(shoe.draw(dice));
                if let [up, _] = self.dealer.0[..] {
                    self.phase = if up.value() == 1 && self.cost(Play::Insure) <= funds {
                        Phase::Insurance
                    } else {
                        Phase::Peek
                    };
                }
            }
            Phase::Peek if is_natural(&self.dealer) || self.has_natural() => self.phase = Phase::Reveal,
            Phase::Peek => self.phase = Phase::Playing,
            Phase::SecondCard => {
                let hand = &mut self.hands[self.active];
                hand.cards.0.push(shoe.draw(dice));
                self.phase = Phase::Playing;
                // A split ace gets one card and no more.
                if hand.cards.0[0].value() == 1 || hand.total().points == 21 {
                    self.next_hand();
                }
            }
            Phase::Reveal | Phase::Drawing => {
                if self.phase == Phase::Drawing {
                    self.dealer.0.push(shoe.draw(dice));
                }
                let Total { points, soft } = Total::of(&self.dealer.0);
                let is_decided =
                    self.surrendered || self.has_natural() || self.hands.iter().all(|hand| hand.total().points > 21);
                let draws = points < 17 || points == 17 && soft && hits_soft_17;
                self.phase = if draws && !is_decided {
                    Phase::Drawing
                } else {
                    Phase::Done
                };
            }
            Phase::Insurance | Phase::Playing | Phase::Done => {}
        }
    }

    /// 21 after a split is no natural.
    fn has_natural(&self) -> bool {
        self.hands.len() == 1 && is_natural(&self.hands[0].cards)
    }

    /// How a hand came out, once the round is done.
    pub fn fate(&self, hand: &Hand) -> Fate {
        let (player, dealer) = (hand.total().points, Total::of(&self.dealer.0).points);
        match (self.has_natural(), is_natural(&self.dealer)) {
            (true, true) => Fate::Pushed,
            (true, false) => Fate::Natural,
            (false, true) => Fate::Lost,
            _ if self.surrendered => Fate::Surrendered,
            _ if player > 21 => Fate::Bust,
            _ if dealer > 21 || player > dealer => Fate::Won,
            _ if player == dealer => Fate::Pushed,
            _ => Fate::Lost,
        }
    }

    /// What a hand wins or loses, once the round is done.
    pub fn winnings(&self, hand: &Hand) -> i64 {
        match self.fate(hand) {
            Fate::Natural => hand.bet * 3 / 2,
            Fate::Won => hand.bet,
            Fate::Pushed => 0,
            Fate::Surrendered => -hand.bet / 2,
            Fate::Lost | Fate::Bust => -hand.bet,
        }
    }

    /// What the side bet wins or loses, once the round is done.
    pub fn insurance_winnings(&self) -> i64 {
        if is_natural(&self.dealer) {
            2 * self.insurance
        } else {
            -self.insurance
        }
    }

    /// What the whole round wins or loses, once it is done.
    pub fn net(&self) -> i64 {
        self.hands.iter().map(|hand| self.winnings(hand)).sum::<i64>() + self.insurance_winnings()
    }

    /// All that the player has put on the table.
    pub fn staked(&self) -> i64 {
        self.hands.iter().map(|hand| hand.bet).sum::<i64>() + self.insurance
    }

    pub(super) fn is_sound(&self, max_bet: i64) -> bool {
        let in_range = |bet: i64| (0..=2 * max_bet).contains(&bet);
        let dealt = match self.phase {
            Phase::Dealing => self.dealer.0.len() < 2 && self.hands.len() == 1,
            _ => self.dealer.0.len() >= 2 && self.hands.iter().all(|hand| !hand.cards.0.is_empty()),
        };
        let counted = self.active < self.hands.len() && self.hands.len() <= MAX_HANDS;
        dealt && counted && in_range(self.insurance) && self.hands.iter().all(|hand| in_range(hand.bet))
    }
}
