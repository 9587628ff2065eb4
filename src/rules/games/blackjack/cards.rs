//! Cards, their totals, and the shoe.

use crate::rules::world::Dice;

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/// The suit of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

/// One of the 52 playing cards, as its place in a new deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(u8);

impl Card {
    /// A new deck: ace to king of spades, then of hearts, diamonds and clubs.
    pub fn deck() -> impl Iterator<Item = Self> {
        (0..52).map(Self)
    }

    /// `A`, `2` … `K`.
    pub fn rank(self) -> &'static str {
        RANKS[usize::from(self.0 % 13)]
    }

    pub(crate) fn suit(self) -> Suit {
        match self.0 / 13 {
            0 => Suit::Spades,
            1 => Suit::Hearts,
            2 => Suit::Diamonds,
            _ => Suit::Clubs,
        }
    }

    /// What the card counts, an ace as 1.
    pub(super) fn value(self) -> u32 {
        u32::from(self.0 % 13 + 1).min(10)
    }

    /// What the card counts, an ace as 11.
    pub(super) fn value_with_high_ace(self) -> u32 {
        if self.is_ace() { 11 } else { self.value() }
    }

    pub(super) fn is_ace(self) -> bool {
        self.value() == 1
    }
}

/// What some cards count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub points: u32,
    /// Whether an ace counts 11 in the points.
    pub is_soft: bool,
}

impl Total {
    /// Counts some cards. Aces count 1, and one of them 11 if that fits.
    pub fn of(cards: &[Card]) -> Self {
        let hard: u32 = cards.iter().map(|card| card.value()).sum();
        let is_soft = hard <= 11 && cards.iter().any(|card| card.is_ace());
        let points = if is_soft { hard + 10 } else { hard };
        Self { points, is_soft }
    }
}

/// Several decks, dealt without replacement.
///
/// It is shuffled one card at a time, as each is drawn. That gives the same odds as shuffling all at once, and makes
/// a fresh shuffle free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shoe {
    /// Every card, whether dealt or not.
    pub cards: Vec<Card>,
    /// The cards before this index are in their final order.
    pub shuffled: usize,
    /// The cards before this index are out. It is never past `shuffled`.
    pub dealt: usize,
    /// The cards before this index are discards; those from here to `dealt` are on the table.
    pub discarded: usize,
}

impl Shoe {
    /// A full shoe.
    pub fn new(decks: usize) -> Self {
        Self {
            cards: (0..decks).flat_map(|_| Card::deck()).collect(),
            shuffled: 0,
            dealt: 0,
            discarded: 0,
        }
    }

    /// How many cards are still to be dealt.
    pub fn left(&self) -> usize {
        self.cards.len() - self.dealt
    }

    /// Whether the cut card, three quarters of the way in, has come out.
    pub fn is_past_cut(&self) -> bool {
        self.left() * 4 <= self.cards.len()
    }

    /// Takes every card back.
    pub fn shuffle(&mut self) {
        self.shuffled = 0;
        self.dealt = 0;
        self.discarded = 0;
    }

    /// Makes discards of the cards on the table.
    pub fn clear_table(&mut self) {
        self.discarded = self.dealt;
    }

    /// Deals the next card. If the shoe runs out in mid-round, the discards are shuffled in.
    pub fn draw(&mut self, dice: &mut Dice) -> Card {
        if self.left() == 0 {
            self.take_back_discards();
        }
        if self.dealt == self.shuffled {
            let other = self.dealt + dice.below(self.left());
            self.cards.swap(self.dealt, other);
            self.shuffled += 1;
        }
        let card = self.cards[self.dealt];
        self.dealt += 1;
        card
    }

    fn take_back_discards(&mut self) {
        self.cards.rotate_left(self.discarded);
        // If every card is on the table, all are taken back, so that there is always one to deal.
        let on_table = (self.dealt - self.discarded) % self.cards.len();
        self.shuffled = on_table;
        self.dealt = on_table;
        self.discarded = 0;
    }
}
