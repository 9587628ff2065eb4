//! Games as scenes.
//!
//! A game's rules know moves, not keys, and never jump or save. Its view draws it and turns keys into moves. So every
//! game gets saving, pausing, cheats and plain play without knowing of them. A new game is one folder here and one
//! entry in [`built_in`].

pub mod battle;
pub mod blackjack;
mod declaration;
mod kind;
mod label;
mod outcome;
pub mod script;
mod seat;
mod settings;
pub mod shop;
pub mod snake;
pub mod tictactoe;
mod view;

use std::any::Any;

pub use declaration::{Bounds, Declaration, DeclaredFact, FactValues, Reward, Trade, Wager};
pub use kind::{Allows, GameKind, Started};
pub use label::{Label, OwnText};
pub use outcome::{Outcome, PHRASES};
pub use seat::Remark;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use settings::{Arcade, Dial, Form, GameSettings, Given, Notch, Person, Refusal, Setting};
pub use view::{AnyView, View, ViewContext};

use crate::base::diagnostic::Diagnostic;
use crate::base::id::{EnemyId, GameFactId};
use crate::base::text::{Language, Phrase};
use crate::rules::expr::Value;
use crate::rules::world::{Dice, Ledger, Presenter};
use crate::screen::widgets::MenuEntry;

/// The games that every story starts out with.
pub fn built_in() -> [GameKind; 5] {
    [
        snake::kind(),
        blackjack::kind(),
        tictactoe::kind(),
        battle::kind(),
        shop::kind(),
    ]
}

/// The move that leaves one of a game's menus. No item, skill or character can have this id, since it starts with a sign.
const GO_BACK: &str = "-back";

/// The move with which a view asks for the story's actions.
pub const TALK: &str = "-talk";
/// The moment of a game that runs by the clock.
pub const TICK: &str = "tick";
/// The fact that every game has.
pub const TURN: &str = "game.turn";
/// Who uses a skill and on whom, in its `says`.
pub const SKILL_FACTS: [&str; 2] = ["user", "target"];

/// The moves that the engine adds to any game's.
pub const ENGINE_MOVES: [&str; 3] = ["give_up", "skip", "retry"];

/// Something that happens in a game, and that an entry of `during` can wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameMoment {
    /// One that `after` can name.
    Named(&'static str),
    /// One of the things that [`TURN`] counts is over. A repeating entry with no `after` waits for this.
    TurnOver,
}

/// One move that a game offers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offer {
    /// Its name in any language.
    pub id: String,
    /// What it says.
    pub text: String,
    /// A price or a count.
    pub note: String,
    /// A longer description.
    pub about: String,
    /// Why it cannot be picked.
    pub locked: Option<String>,
}

impl Offer {
    /// A move that can be picked.
    pub fn new(id: &str, text: String) -> Self {
        Self {
            id: id.to_owned(),
            text,
            ..Self::default()
        }
    }

    /// The move as a row of a menu.
    pub fn entry(&self) -> MenuEntry {
        MenuEntry::new(self.text.as_str())
            .note(&self.note)
            .locked(self.locked.is_some())
    }

    /// The move that picks it.
    pub fn pick(&self) -> Move {
        Move::Pick(self.id.clone())
    }
}

/// A number that a game asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Amount {
    /// The question, with the range in it.
    pub question: String,
    /// The least.
    pub low: i64,
    /// The most.
    pub high: i64,
    /// The distance between answers.
    pub step: i64,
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
    /// A plain menu.
    pub fn menu(offers: Vec<Offer>) -> Self {
        Self { offers, amount: None }
    }

    /// Whether a move is legal.
    pub fn allows(&self, wanted: &Move) -> bool {
        match wanted {
            Move::Go => *self == Self::default(),
            Move::Pick(id) | Move::AtOnce(id) => self
                .offers
                .iter()
                .any(|offer| offer.id == *id && offer.locked.is_none()),
            Move::Number(number) => self.amount.as_ref().is_some_and(|amount| {
                (amount.low..=amount.high).contains(number) && (number - amount.low) % amount.step == 0
            }),
        }
    }
}

/// One move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Lets the game take its own next step: deal a card, or move a foe.
    Go,
    /// The offer with this id.
    Pick(String),
    /// The same in a game whose own clock is running, so that no time passes with it.
    AtOnce(String),
    /// An amount.
    Number(i64),
}

/// What a story's steps do to the running game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameCommand {
    /// The first foe turns into this one.
    Become(EnemyId),
    /// This foe joins the others.
    Summon(EnemyId),
    /// A fact is given this number.
    Set(GameFactId, i64),
}

/// A command that stands in a game's `during` or actions. What a `set` comes to is not known yet.
#[derive(Clone, Copy, Debug)]
pub struct PlannedCommand {
    pub command: GameCommand,
    /// Whether it may be given more than once in a game.
    pub repeats: bool,
}

/// Why a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settlement {
    /// It was played out.
    Played(Outcome),
    /// A cheat, `during` or playthrough decided it, perhaps with a score.
    Forced(Outcome, Option<i64>),
    /// The player gave up.
    GaveUp,
    /// The story went elsewhere.
    Abandoned,
}

/// What a game may touch while it moves.
pub struct MoveContext<'a> {
    /// The world.
    pub ledger: Ledger<'a>,
    pub dice: &'a mut Dice,
    /// The player's language.
    pub language: Language<'a>,
    /// What has happened, a sentence each.
    pub told: Vec<String>,
    /// The lines for the result card, if this move ends the game.
    pub card: Vec<String>,
    /// What people have said, each with who.
    pub spoken: Vec<(Person, String)>,
    /// Which of its kind's moments have come. The story takes them as one.
    pub moments: Vec<GameMoment>,
    /// Whether the story has anything to say at a moment.
    pub is_heard: &'a dyn Fn(GameMoment) -> bool,
    /// What has gone wrong in something that the author wrote.
    pub fault: Option<Diagnostic>,
    /// The work that this has taken, in about the bytes that a `set` would have handled meanwhile.
    pub work: usize,
}

impl MoveContext<'_> {
    /// The world as it is shown.
    pub fn presenter(&self) -> Presenter<'_> {
        Presenter {
            world: self.ledger.world,
            catalog: self.ledger.catalog,
            language: self.language,
        }
    }

    /// Tells the player what happened.
    pub fn tell(&mut self, phrase: Phrase, values: &[&dyn std::fmt::Display]) {
        self.told.push(self.language.fill(phrase, values));
    }

    /// Reports one of the moments that its kind declares.
    pub fn mark(&mut self, moment: &'static str) {
        self.moments.push(GameMoment::Named(moment));
    }

    /// Adds a line to the result card.
    pub fn conclude(&mut self, phrase: Phrase, values: &[&dyn std::fmt::Display]) {
        self.card.push(self.language.fill(phrase, values));
    }
}

/// The rules of a game in progress.
pub trait Game: Stored + Any + std::fmt::Debug + Send + Sync {
    /// The legal moves.
    fn prompt(&self, presenter: Presenter) -> Prompt;

    /// Makes a move that [`Game::prompt`] allows, as far as its first moments.
    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext);
    /// Goes on with that move as far as its next moments, once the story has had its say. Marking none ends the move.
    fn proceed(&mut self, _cx: &mut MoveContext) {}
    /// How it ends by its own rules, if it does as things stand. It is asked only after a move.
    fn outcome(&self, presenter: Presenter) -> Option<Outcome>;
    /// Ends it: puts the world in order, and writes the result card.
    fn settle(&mut self, _how: Settlement, _cx: &mut MoveContext) {}
    /// The player has taken one of the story's actions instead of a move.
    fn pass_turn(&mut self, _cx: &mut MoveContext) {}
    /// Carries out one of the commands that its kind takes.
    fn obey(&mut self, _command: GameCommand, _cx: &mut MoveContext) {}
    /// The story's own steps have taken a member's last hit point, or given some back.
    fn member_fell_or_rose(&mut self, _who: crate::base::id::CharacterId, _cx: &mut MoveContext) {}

    /// The score so far.
    fn score(&self) -> i64;

    /// The state in words, for plain play.
    fn describe(&self, presenter: Presenter) -> Vec<String>;

    /// Whether `during` may interrupt now.
    fn is_between_turns(&self) -> bool {
        true
    }

    /// Whether a playthrough may settle it now, although it would go on to move by itself.
    fn can_settle_early(&self) -> bool {
        false
    }

    /// Whether both sides are at the keyboard, so that either one's win is a player's win.
    fn has_two_players(&self) -> bool {
        false
    }

    /// The heading of its result card.
    fn heading(&self, outcome: Outcome, presenter: Presenter) -> String {
        presenter.say(outcome.heading())
    }

    /// One of the facts that its kind declares.
    fn fact(&self, name: &str, presenter: Presenter) -> Option<Value>;

    /// A fresh view of it.
    fn view(&self) -> Box<dyn AnyView>;
}

/// The part of a game that changes. It holds names, never ids, so that it outlives edits to the story.
pub trait Saved: Clone {
    /// That part.
    type State: Serialize + DeserializeOwned;

    fn state(&self) -> &Self::State;

    /// This freshly started game in a saved state; `None` if the state makes no sense for it.
    fn resumed(&self, state: Self::State, presenter: Presenter) -> Option<Self>;
}

/// [`Saved`] with its types erased.
pub trait Stored {
    fn copy(&self) -> Box<dyn Game>;
    /// Its state as data.
    fn store(&self) -> serde_json::Value;
    /// This freshly started game in a stored state.
    fn restore(&self, state: &serde_json::Value, presenter: Presenter) -> Option<Box<dyn Game>>;
}

impl<G: Game + Saved> Stored for G {
    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn store(&self) -> serde_json::Value {
        serde_json::to_value(self.state()).unwrap_or_default()
    }

    fn restore(&self, state: &serde_json::Value, presenter: Presenter) -> Option<Box<dyn Game>> {
        Some(Box::new(self.resumed(G::State::deserialize(state).ok()?, presenter)?))
    }
}

impl Clone for Box<dyn Game> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl PartialEq for dyn Game {
    fn eq(&self, other: &Self) -> bool {
        self.store() == other.store()
    }
}
