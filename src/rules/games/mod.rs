//! Games as scenes.
//!
//! A game's rules know moves, not keys. They never draw, jump or write a save, so every game gets saving, pausing, cheats
//! and plain play without knowing of them. A new game is one folder here, one entry in [`built_in`], and a view in
//! `ui/games`.
//!
//! Each game's folder has the same parts: `kind.rs` says what the engine knows of it before it starts, `mod.rs` plays it,
//! `saved.rs` is its form in a save, and `words.rs` is what it says.

mod arcade;
pub mod battle;
pub mod blackjack;
mod context;
mod declaration;
mod game;
mod kind;
mod label;
mod moves;
mod outcome;
mod saving;
pub mod script;
mod settings;
pub mod shop;
pub mod snake;
pub mod tictactoe;

pub use arcade::{Arcade, ArcadeOption, ArcadeOptionValue, WrittenSetting, WrittenValue};
pub use context::{GameMoment, MoveContext};
pub use declaration::{Bounds, Declaration, DeclaredFact, FactValues, Means, Opposition, Trade, Use, Wager};
pub use game::{FightReport, Game, GameCommand, Opponent, Settlement};
pub use kind::{Allows, GameKind, Started};
pub use label::{Label, OwnText};
pub use moves::{Amount, ENGINE_MOVES, GO_BACK, Move, Numbering, Offer, Prompt, TALK};
pub use outcome::{Outcome, PHRASES};
pub use saving::{AnySavable, Savable};
pub use settings::{Form, GameSettings, Given, Person, Refusal, Setting};

/// The moment of a game that runs by the clock.
pub const TICK: &str = "tick";
/// The fact that every game has.
pub const TURN: &str = "game.turn";
/// The facts that name who uses a skill and on whom, in the skill's `says`.
pub const SKILL_FACTS: [&str; 2] = ["user", "target"];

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
