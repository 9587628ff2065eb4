//! The board, and how well the opponent plays on it.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::rules::world::Dice;

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// A side. O moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Mark {
    O,
    X,
}

impl Mark {
    /// The other side.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::O { Self::X } else { Self::O }
    }

    pub fn letter(self) -> char {
        if self == Self::O { 'O' } else { 'X' }
    }
}

/// Nine squares, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board(pub [Option<Mark>; 9]);

impl Board {
    /// The squares that nobody has taken.
    pub fn free(self) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&square| self.0[square].is_none())
    }

    /// Whose turn it is.
    pub fn turn(self) -> Mark {
        if self.free().count() % 2 == 1 { Mark::O } else { Mark::X }
    }

    /// The board after the side to move takes a square; `None` if it is taken already.
    pub fn after(mut self, square: usize) -> Option<Self> {
        let mark = self.turn();
        self.0.get_mut(square)?.replace(mark).is_none().then_some(self)
    }

    /// The winner and the winning line.
    pub fn line(self) -> Option<(Mark, [usize; 3])> {
        LINES.iter().find_map(|&line| {
            self.0[line[0]]
                .filter(|&mark| line.iter().all(|&at| self.0[at] == Some(mark)))
                .map(|mark| (mark, line))
        })
    }

    /// Whether somebody has won, or the board is full.
    pub fn is_over(self) -> bool {
        self.line().is_some() || self.free().next().is_none()
    }

    fn number(self) -> usize {
        self.0.iter().fold(0, |number, square| {
            number * 3 + square.map_or(0, |mark| mark as usize + 1)
        })
    }

    /// What the position is worth to the side to move, with best play: more for a quicker win, 0 for a draw.
    fn worth(self, known: &mut [Option<i8>]) -> i8 {
        if let Some(worth) = known[self.number()] {
            return worth;
        }
        let worth = match self.line() {
            Some(_) => -1 - self.free().count() as i8,
            None => self
                .free()
                .filter_map(|square| self.after(square))
                .map(|next| -next.worth(known))
                .max()
                .unwrap_or(0),
        };
        *known[self.number()].insert(worth)
    }

    /// Whether a side could win with one more mark.
    pub fn can_win_at_once(self, mark: Mark) -> bool {
        !self.is_over() && self.free().any(|square| self.completes_line(mark, square))
    }

    fn completes_line(mut self, mark: Mark, square: usize) -> bool {
        self.0[square] = Some(mark);
        self.line().is_some()
    }
}

static WORTH: LazyLock<Vec<Option<i8>>> = LazyLock::new(|| {
    let mut known = vec![None; 3usize.pow(9)];
    Board::default().worth(&mut known);
    known
});

/// How well the opponent plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Takes a win that it is handed, and otherwise plays anywhere.
    Easy,
    /// Also blocks, but does not see a fork coming.
    Normal,
    /// Never loses.
    Perfect,
}

impl Level {
    /// The moves that seem equally good at this level.
    pub fn candidates(self, board: Board) -> Vec<usize> {
        let merit = |square: usize| match self {
            Self::Perfect => board
                .after(square)
                .and_then(|next| WORTH[next.number()])
                .map_or(0, |worth| -worth),
            _ if board.completes_line(board.turn(), square) => 2,
            _ => i8::from(self == Self::Normal && board.completes_line(board.turn().other(), square)),
        };
        let best = board.free().map(merit).max();
        board.free().filter(|&square| Some(merit(square)) == best).collect()
    }

    /// One of them.
    pub fn choose(self, board: Board, dice: &mut Dice) -> Option<usize> {
        dice.pick(&self.candidates(board))
    }
}
