//! Cards, their totals, and the shoe.

use serde::{Deserialize, Serialize};

use crate::rules::world::Dice;

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUIT_LETTERS: [char; 4] = ['s', 'h', 'd', 'c'];

/// One of the 52.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card(u8);

impl Card {
    /// `A`, `2` … `K`.
    pub fn rank(self) -> &'static str {
        RANKS[usize::from(self.0 % 13)]
    }

    /// Spades, hearts, diamonds or clubs, from 0.
    pub fn suit(self) -> usize {
        usize::from(self.0 / 13)
    }

    /// What it counts, an ace as 1.
    pub fn value(self) -> u32 {
        u32::from(self.0 % 13 + 1).min(10)
    }
}

/// Some cards, stored as text such as `As 10h`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cards(pub Vec<Card>);

impl From<Cards> for String {
    fn from(cards: Cards) -> Self {
        cards
            .0
            .iter()
            .map(|card| format!("{}{}", card.rank(), SUIT_LETTERS[card.suit()]))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl TryFrom<String> for Cards {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let card = |name: &str| {
            (0..52)
                .map(Card)
                .find(|card| name.strip_suffix(SUIT_LETTERS[card.suit()]) == Some(card.rank()))
        };
        text.split_whitespace()
            .map(card)
            .collect::<Option<_>>()
            .map(Self)
            .ok_or("not a card")
    }
}

/// What some cards count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub points: u32,
    /// Whether an ace counts 11 in them.
    pub soft: bool,
}

impl Total {
    /// Aces count 1, and one of them 11 if that fits.
    pub fn of(cards: &[Card]) -> Self {
        let hard: u32 = cards.iter().map(|card| card.value()).sum();
        let soft = hard <= 11 && cards.iter().any(|card| card.value() == 1);
        Self {
            points: if soft { hard + 10 } else { hard },
            soft,
        }
    }
}

/// Several decks, dealt without replacement.
///
/// It is shuffled one card at a time, as each is drawn. That gives the same odds as shuffling all at once, and makes
/// a fresh shuffle free.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shoe {
    cards: Cards,
    /// The cards before this are in their final order.
    shuffled: usize,
    /// The cards before this are out.
    dealt: usize,
    /// The cards before this are discards; those from here to `dealt` are on the table.
    discarded: usize,
}

impl Shoe {
    /// A full shoe.
    pub fn new(decks: usize) -> Self {
        Self {
            cards: Cards((0..52).cycle().take(52 * decks).map(Card).collect()),
            shuffled: 0,
            dealt: 0,
            discarded: 0,
        }
    }

    /// A shoe that deals these cards, in this order.
    pub fn stacked(cards: Cards) -> Self {
        Self {
            shuffled: cards.0.len(),
            cards,
            dealt: 0,
            discarded: 0,
        }
    }

    /// How many cards it has in all.
    pub fn size(&self) -> usize {
        self.cards.0.len()
    }

    /// How many are still to be dealt.
    pub fn left(&self) -> usize {
        self.size() - self.dealt
    }

    /// Whether the cut card, three quarters of the way in, has come out.
    pub fn is_past_cut(&self) -> bool {
        self.left() * 4 <= self.size()
    }

    /// Takes every card back.
    pub fn shuffle(&mut self) {
        (self.shuffled, self.dealt, self.discarded) = (0, 0, 0);
    }

    /// The cards on the table become discards.
    pub fn clear_table(&mut self) {
        self.discarded = self.dealt;
    }

    /// The next card. If it runs out in mid-round, the discards are shuffled in.
    pub fn draw(&mut self, dice: &mut Dice) -> Card {
        if self.left() == 0 {
            self.cards.0.rotate_left(self.discarded);
            let on_table = (self.dealt - self.discarded) % self.size();
            (self.shuffled, self.dealt, self.discarded) = (on_table, on_table, 0);
        }
        if self.dealt == self.shuffled {
            let other = self.dealt + dice.below(self.left());
            self.cards.0.swap(self.dealt, other);
            self.shuffled += 1;
        }
        self.dealt += 1;
        self.cards.0[self.dealt - 1]
    }

    pub(super) fn is_sound(&self) -> bool {
        [self.discarded, self.dealt, self.shuffled, self.size()].is_sorted()
    }
}
