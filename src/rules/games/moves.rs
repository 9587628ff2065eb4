//! The moves that a game offers, and the move that the player makes.

/// The move that leaves one of a game's menus. No item, skill or character can have this id, since it starts with a sign.
pub const GO_BACK: &str = "-back";
/// The move with which a view asks for the story's actions.
pub const TALK: &str = "-talk";
/// The moves that the engine adds to any game's own.
pub const ENGINE_MOVES: [&str; 3] = ["give_up", "skip", "retry"];

/// One move in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Lets the game take its own next step: deal a card, or move a foe.
    Go,
    /// Picks the offer with this id.
    Pick(String),
    /// Picks the offer with this id in a game whose own clock is running, so that no time passes with the move.
    AtOnce(String),
    /// Answers with an amount.
    Number(i64),
}

/// One move that a game offers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offer {
    /// Its name, which is the same in every language.
    pub id: String,
    /// What the player reads.
    pub text: String,
    /// A price or a count.
    pub note: String,
    /// A longer description.
    pub about: String,
    /// Why it cannot be picked, if it cannot.
    pub locked: Option<String>,
}

impl Offer {
    /// An offer that can be picked, with no note or description.
    pub fn new(id: &str, text: String) -> Self {
        Self {
            id: id.to_owned(),
            text,
            ..Self::default()
        }
    }

    /// The move that picks this offer.
    pub fn pick(&self) -> Move {
        Move::Pick(self.id.clone())
    }
}

/// How the rows of a menu are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// Only the rows that can be picked count, as in a story's menus and in playthroughs.
    OpenRows,
    /// Every row counts, so that a game's command keeps its number while another is locked.
    AllRows,
}

impl Numbering {
    /// Whether a row takes up a number.
    pub fn counts(self, is_locked: bool) -> bool {
        self == Self::AllRows || !is_locked
    }
}

/// A number that a game asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Amount {
    /// The question, with the range in it.
    pub question: String,
    /// The least answer.
    pub low: i64,
    /// The greatest answer.
    pub high: i64,
    /// The distance between answers, counted from `low`.
    pub step: i64,
}

impl Amount {
    fn allows(&self, number: i64) -> bool {
        (self.low..=self.high).contains(&number) && (number - self.low) % self.step == 0
    }
}

/// The legal moves. With none, the game moves by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompt {
    /// Moves to pick from.
    pub offers: Vec<Offer>,
    /// A number to give instead.
    pub amount: Option<Amount>,
}

impl Prompt {
    /// A prompt that asks for no number.
    pub fn menu(offers: Vec<Offer>) -> Self {
        Self { offers, amount: None }
    }

    /// Whether a move is legal.
    pub fn allows(&self, wanted: &Move) -> bool {
        match wanted {
            Move::Go => self.offers.is_empty() && self.amount.is_none(),
            Move::Pick(id) | Move::AtOnce(id) => self
                .offers
                .iter()
                .any(|offer| offer.id == *id && offer.locked.is_none()),
            Move::Number(number) => self.amount.as_ref().is_some_and(|amount| amount.allows(*number)),
        }
    }
}
