//! A story's own games, written in Rhai.
//!
//! | File | Job |
//! |---|---|
//! | `kind.rs`, `game.rs`, `saved.rs` | make a script one more game |
//! | `caller.rs` | calls the script's functions, and checks what they give |
//! | `program.rs`, `faults.rs` | compile and run the script, and say where it went wrong |
//! | `sandbox.rs` | the Rhai engine and its limits |
//! | `library.rs`, `arithmetic.rs`, `drawing.rs` | the functions that a script can call |
//! | `data.rs` | a script's state as plain data |
//! | `comments.rs` | a script without its comments, for a packed game |

mod arithmetic;
mod caller;
pub mod comments;
mod data;
pub(crate) mod drawing;
mod faults;
mod game;
mod kind;
mod library;
mod program;
mod sandbox;
mod saved;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use game::ScriptGame;
pub use program::Program;

use super::{Outcome, OwnText};
use crate::base::art::Art;
use crate::base::audio::Clip;
use crate::keys::Key;
use crate::rules::expr::Value;

/// The move that only lets time pass.
pub const WAIT: &str = "wait";
/// The columns and rows of a canvas that leaves room for a seat and a menu at 80×24.
pub const USUAL_SIZE: (i32, i32) = (52, 18);

/// One of the `moves` of a story's own game.
#[derive(Debug)]
pub struct OwnMove {
    /// What the script calls it.
    pub id: String,
    /// What the player reads.
    pub text: Arc<OwnText>,
    /// The keys that make it.
    pub keys: Vec<Key>,
}

/// All that a story says of a game of its own.
#[derive(Debug)]
pub struct Script {
    pub program: Program,
    /// The constants at the top of the script.
    pub constants: BTreeMap<String, rhai::Dynamic>,
    /// Its settings, with their defaults.
    pub settings: Vec<(String, Value)>,
    /// How it can end, with the names that its script gives.
    pub outcomes: Vec<(String, Outcome)>,
    pub moves: Vec<OwnMove>,
    /// Its texts, with their ids.
    pub texts: Vec<(String, Arc<OwnText>)>,
    /// Its pictures, with their ids.
    pub pictures: Vec<(String, Art)>,
    /// Its sounds, with their ids.
    pub sounds: Vec<(String, Clip)>,
    /// Its ticks a second, if it runs in real time.
    pub pace: Option<u32>,
    /// The columns and rows of its canvas.
    pub size: (i32, i32),
    /// How many of those rows, from the top, may be shrunk, if the author allows it.
    pub picture_rows: Option<i32>,
}

impl Script {
    /// Whether the script draws its game. Otherwise it only describes it.
    pub(crate) fn draws(&self) -> bool {
        self.program.has_function("draw")
    }

    pub(crate) fn keeps_score(&self) -> bool {
        self.program.has_function("score")
    }

    pub(crate) fn runs_in_real_time(&self) -> bool {
        self.pace.is_some()
    }

    fn index_of_move(&self, id: &str) -> Option<usize> {
        self.moves.iter().position(|known| known.id == id)
    }
}
