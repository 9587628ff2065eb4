//! Tic-tac-toe in a save.

use serde::{Deserialize, Serialize};

use super::TicTacToe;
use super::rules::{PlayerMark, TicTacToeBoard};
use crate::rules::games::Savable;
use crate::rules::world::Presenter;

/// The nine squares, row by row.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct SavedTicTacToe([Option<SavedPlayerMark>; 9]);

#[derive(PartialEq, Serialize, Deserialize)]
enum SavedPlayerMark {
    O,
    X,
}

impl Savable for TicTacToe {
    type Saved = SavedTicTacToe;

    fn to_saved(&self) -> SavedTicTacToe {
        SavedTicTacToe(self.board.squares.map(|square| match square? {
            PlayerMark::O => Some(SavedPlayerMark::O),
            PlayerMark::X => Some(SavedPlayerMark::X),
        }))
    }

    fn resumed(&self, saved: SavedTicTacToe, _: Presenter) -> Option<Self> {
        let squares = saved.0.map(|square| match square? {
            SavedPlayerMark::O => Some(PlayerMark::O),
            SavedPlayerMark::X => Some(PlayerMark::X),
        });
        let board = TicTacToeBoard { squares };
        // The sides take turns, and O moves first.
        let lead_of_o = board.count(PlayerMark::O) - board.count(PlayerMark::X);
        if !(0..=1).contains(&lead_of_o) {
            return None;
        }
        Some(Self { board, ..self.clone() })
    }
}
