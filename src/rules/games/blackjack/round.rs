//! One round, from the bet to the payout, a card at a time.

use super::cards::{Card, Shoe, Total};
use crate::rules::world::Dice;

/// The most hands that splitting can give the player.
pub(super) const MAX_HANDS: usize = 4;

/// What the player can do with a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the game's own")]
pub enum HandPlay {
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
    /// Turns down insurance.
    Decline,
    Insure,
}

impl HandPlay {
    /// Every play, in the order in which they are offered.
    pub const ALL: [Self; 7] = [
        Self::Hit,
        Self::Stand,
        Self::Double,
        Self::Split,
        Self::Surrender,
        Self::Decline,
        Self::Insure,
    ];

    /// The id of the move that makes this play.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::Stand => "stand",
            Self::Double => "double",
            Self::Split => "split",
            Self::Surrender => "surrender",
            Self::Decline => "no_insurance",
            Self::Insure => "insurance",
        }
    }

    pub(super) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|play| play.id() == id)
    }
}

/// What happens next in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundPhase {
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
    /// The dealer draws a card.
    Drawing,
    /// The bets can be settled.
    Done,
}

/// How one hand came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HandResult {
    Natural,
    Won,
    Pushed,
    Lost,
    Bust,
    Surrendered,
}

/// One of the player's hands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    pub cards: Vec<Card>,
    /// What rides on it.
    pub bet: i64,
}

impl Hand {
    pub(super) fn total(&self) -> Total {
        Total::of(&self.cards)
    }
}

/// The cards and bets on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlackjackRound {
    /// The player's hands.
    pub hands: Vec<Hand>,
    /// The index of the hand being played.
    pub active: usize,
    /// The up-card, the hole card, and what the dealer drew.
    pub dealer: Vec<Card>,
    /// The side bet.
    pub insurance: i64,
    /// What happens next.
    pub phase: RoundPhase,
    pub(super) has_surrendered: bool,
}

fn is_natural(cards: &[Card]) -> bool {
    cards.len() == 2 && Total::of(cards).points == 21
}

impl BlackjackRound {
    /// A round for an even bet, before any card.
    pub fn new(bet: i64) -> Self {
        Self {
            hands: vec![Hand { cards: Vec::new(), bet }],
            active: 0,
            dealer: Vec::new(),
            insurance: 0,
            phase: RoundPhase::Dealing,
            has_surrendered: false,
        }
    }

    pub(super) fn active_hand(&self) -> &Hand {
        &self.hands[self.active]
    }

    /// Whether the player must decide something.
    pub fn awaits_player(&self) -> bool {
        matches!(self.phase, RoundPhase::Insurance | RoundPhase::Playing)
    }

    /// The dealer's cards that lie face up.
    pub(crate) fn dealer_face_up(&self) -> &[Card] {
        let is_hole_card_shown = matches!(self.phase, RoundPhase::Drawing | RoundPhase::Done);
        if is_hole_card_shown {
            &self.dealer
        } else {
            self.dealer.get(..1).unwrap_or_default()
        }
    }

    /// What a play adds to the stake.
    pub(super) fn cost(&self, play: HandPlay) -> i64 {
        match play {
            HandPlay::Double | HandPlay::Split => self.active_hand().bet,
            HandPlay::Insure => self.active_hand().bet / 2,
            _ => 0,
        }
    }

    /// Whether a play is legal, and affordable with `funds` off the table.
    pub fn allows(&self, play: HandPlay, funds: i64) -> bool {
        let cards = &self.active_hand().cards;
        let is_playing = self.phase == RoundPhase::Playing;
        let is_first_play = is_playing && cards.len() == 2;
        let is_legal = match play {
            HandPlay::Decline | HandPlay::Insure => self.phase == RoundPhase::Insurance,
            HandPlay::Hit | HandPlay::Stand => is_playing,
            HandPlay::Double => is_first_play,
            HandPlay::Split => is_first_play && cards[0].value() == cards[1].value() && self.hands.len() < MAX_HANDS,
            HandPlay::Surrender => is_first_play && self.hands.len() == 1,
        };
        is_legal && self.cost(play) <= funds
    }

    /// Makes a play that is allowed.
    pub fn play(&mut self, play: HandPlay, shoe: &mut Shoe, dice: &mut Dice) {
        let cost = self.cost(play);
        let hand = &mut self.hands[self.active];
        match play {
            HandPlay::Decline | HandPlay::Insure => {
                self.insurance = cost;
                self.phase = RoundPhase::Peek;
            }
            HandPlay::Surrender => {
                self.has_surrendered = true;
                self.phase = RoundPhase::Reveal;
            }
            HandPlay::Stand => self.finish_hand(),
            HandPlay::Hit | HandPlay::Double => {
                hand.bet += cost;
                hand.cards.push(shoe.draw(dice));
                if play == HandPlay::Double || hand.total().points >= 21 {
                    self.finish_hand();
                }
            }
            HandPlay::Split => {
                let cards = hand.cards.split_off(1);
                self.hands.insert(self.active + 1, Hand { cards, bet: cost });
                self.phase = RoundPhase::SecondCard;
            }
        }
    }

    /// Goes on to the player's next hand, or else to the dealer's.
    fn finish_hand(&mut self) {
        if self.active + 1 < self.hands.len() {
            self.active += 1;
            self.phase = RoundPhase::SecondCard;
        } else {
            self.phase = RoundPhase::Reveal;
        }
    }

    /// Takes the dealer's next step. Insurance is offered only if `funds` would pay for it.
    pub fn advance(&mut self, hits_soft_17: bool, funds: i64, shoe: &mut Shoe, dice: &mut Dice) {
        match self.phase {
            RoundPhase::Dealing => self.deal_opening_card(shoe.draw(dice), funds),
            RoundPhase::Peek if is_natural(&self.dealer) || self.has_natural() => self.phase = RoundPhase::Reveal,
            RoundPhase::Peek => self.phase = RoundPhase::Playing,
            RoundPhase::SecondCard => self.deal_to_split_hand(shoe.draw(dice)),
            RoundPhase::Reveal => self.draw_or_stand(hits_soft_17),
            RoundPhase::Drawing => {
                self.dealer.push(shoe.draw(dice));
                self.draw_or_stand(hits_soft_17);
            }
            RoundPhase::Insurance | RoundPhase::Playing | RoundPhase::Done => {}
        }
    }

    /// Deals one of the first four cards, which go to the player and the dealer in turn.
    fn deal_opening_card(&mut self, card: Card, funds: i64) {
        let player = &mut self.hands[0].cards;
        if player.len() == self.dealer.len() {
            player.push(card);
        } else {
            self.dealer.push(card);
        }
        if let [up, _hole] = self.dealer[..] {
            let offers_insurance = up.is_ace() && self.cost(HandPlay::Insure) <= funds;
            self.phase = if offers_insurance {
                RoundPhase::Insurance
            } else {
                RoundPhase::Peek
            };
        }
    }

    fn deal_to_split_hand(&mut self, card: Card) {
        let hand = &mut self.hands[self.active];
        hand.cards.push(card);
        self.phase = RoundPhase::Playing;
        // A split ace gets one card and no more.
        if hand.cards[0].is_ace() || hand.total().points == 21 {
            self.finish_hand();
        }
    }

    /// Decides whether the dealer takes another card. None is taken once no hand depends on it.
    fn draw_or_stand(&mut self, hits_soft_17: bool) {
        let total = Total::of(&self.dealer);
        let must_draw = total.points < 17 || (total.points == 17 && total.is_soft && hits_soft_17);
        let is_decided =
            self.has_surrendered || self.has_natural() || self.hands.iter().all(|hand| hand.total().points > 21);
        self.phase = if must_draw && !is_decided {
            RoundPhase::Drawing
        } else {
            RoundPhase::Done
        };
    }

    /// Whether the player has a natural. 21 after a split is none.
    fn has_natural(&self) -> bool {
        self.hands.len() == 1 && is_natural(&self.hands[0].cards)
    }

    /// How a hand came out, once the round is done.
    pub(super) fn result_of(&self, hand: &Hand) -> HandResult {
        let dealer_has_natural = is_natural(&self.dealer);
        if self.has_natural() {
            return if dealer_has_natural {
                HandResult::Pushed
            } else {
                HandResult::Natural
            };
        }
        let player = hand.total().points;
        let dealer = Total::of(&self.dealer).points;
        if dealer_has_natural {
            HandResult::Lost
        } else if self.has_surrendered {
            HandResult::Surrendered
        } else if player > 21 {
            HandResult::Bust
        } else if dealer > 21 || player > dealer {
            HandResult::Won
        } else if player == dealer {
            HandResult::Pushed
        } else {
            HandResult::Lost
        }
    }

    /// What a hand wins or loses, once the round is done.
    pub(crate) fn winnings(&self, hand: &Hand) -> i64 {
        match self.result_of(hand) {
            HandResult::Natural => hand.bet * 3 / 2,
            HandResult::Won => hand.bet,
            HandResult::Pushed => 0,
            HandResult::Surrendered => -hand.bet / 2,
            HandResult::Lost | HandResult::Bust => -hand.bet,
        }
    }

    /// What the side bet wins or loses, once the round is done.
    pub(crate) fn insurance_winnings(&self) -> i64 {
        if is_natural(&self.dealer) {
            2 * self.insurance
        } else {
            -self.insurance
        }
    }

    /// What the whole round wins or loses, once it is done.
    pub fn net(&self) -> i64 {
        let on_hands: i64 = self.hands.iter().map(|hand| self.winnings(hand)).sum();
        on_hands + self.insurance_winnings()
    }

    /// All that the player has put on the table.
    pub(super) fn staked(&self) -> i64 {
        let on_hands: i64 = self.hands.iter().map(|hand| hand.bet).sum();
        on_hands + self.insurance
    }
}
