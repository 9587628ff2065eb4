//! The board, and how well the computer plays on it.

use std::sync::LazyLock;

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

/// A side in tic-tac-toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlayerMark {
    /// The side that moves first.
    O,
    /// The side that moves second.
    X,
}

impl PlayerMark {
    /// The other side.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::O => Self::X,
            Self::X => Self::O,
        }
    }

    pub(crate) fn letter(self) -> char {
        match self {
            Self::O => 'O',
            Self::X => 'X',
        }
    }
}

/// Three in a row.
#[derive(Clone, Copy, Debug)]
pub struct WinningLine {
    pub mark: PlayerMark,
    pub squares: [usize; 3],
}

/// A position in tic-tac-toe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TicTacToeBoard {
    /// The nine squares, row by row.
    pub squares: [Option<PlayerMark>; 9],
}

impl TicTacToeBoard {
    /// The squares that nobody has taken.
    pub fn free_squares(self) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&square| self.squares[square].is_none())
    }

    /// How many squares a side has taken.
    pub(super) fn count(self, mark: PlayerMark) -> i64 {
        self.squares.iter().filter(|&&square| square == Some(mark)).count() as i64
    }

    /// Whose turn it is.
    pub fn turn(self) -> PlayerMark {
        if self.free_squares().count() % 2 == 1 {
            PlayerMark::O
        } else {
            PlayerMark::X
        }
    }

    /// The board after the side to move takes a square; `None` if it is taken already.
    pub fn after(self, square: usize) -> Option<Self> {
        if self.squares.get(square)?.is_some() {
            return None;
        }
        Some(self.with(self.turn(), square))
    }

    fn with(mut self, mark: PlayerMark, square: usize) -> Self {
        self.squares[square] = Some(mark);
        self
    }

    /// The line that has won the game, if one has.
    pub fn winning_line(self) -> Option<WinningLine> {
        for squares in LINES {
            if let Some(mark) = self.squares[squares[0]]
                && squares.iter().all(|&square| self.squares[square] == Some(mark))
            {
                return Some(WinningLine { mark, squares });
            }
        }
        None
    }

    /// Whether somebody has won, or the board is full.
    pub fn is_over(self) -> bool {
        self.winning_line().is_some() || self.free_squares().next().is_none()
    }

    /// Whether a side could win with one more mark.
    pub(super) fn can_win_at_once(self, mark: PlayerMark) -> bool {
        !self.is_over() && self.free_squares().any(|square| self.completes_line(mark, square))
    }

    fn completes_line(self, mark: PlayerMark, square: usize) -> bool {
        self.with(mark, square).winning_line().is_some()
    }

    /// The position as a number in base 3, for tables of positions.
    fn index(self) -> usize {
        let mut index = 0;
        for square in self.squares {
            let digit = match square {
                None => 0,
                Some(PlayerMark::O) => 1,
                Some(PlayerMark::X) => 2,
            };
            index = index * 3 + digit;
        }
        index
    }
}

/// The [`negamax`] value of every position that play can reach, by its index.
static POSITION_VALUES: LazyLock<Vec<Option<i8>>> = LazyLock::new(|| {
    let mut values = vec![None; 3usize.pow(9)];
    negamax(TicTacToeBoard::default(), &mut values);
    values
});

/// What a position is worth to the side to move, with best play: more for a quicker win, and 0 for a draw.
fn negamax(board: TicTacToeBoard, known: &mut [Option<i8>]) -> i8 {
    if let Some(value) = known[board.index()] {
        return value;
    }
    let value = if board.winning_line().is_some() {
        // The other side has just won.
        -1 - board.free_squares().count() as i8
    } else {
        let next_boards = board.free_squares().filter_map(|square| board.after(square));
        next_boards.map(|next| -negamax(next, known)).max().unwrap_or(0)
    };
    known[board.index()] = Some(value);
    value
}

/// How well the computer plays tic-tac-toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// Takes a win that it is handed, and otherwise plays anywhere.
    Easy,
    /// Takes a win or blocks one, but does not see a fork coming.
    Normal,
    /// Never loses.
    Perfect,
}

impl Difficulty {
    /// The squares that seem best at this difficulty, all equally so.
    pub fn best_squares(self, board: TicTacToeBoard) -> Vec<usize> {
        let best_rating = board.free_squares().map(|square| self.rate(board, square)).max();
        let is_best = |&square: &usize| Some(self.rate(board, square)) == best_rating;
        board.free_squares().filter(is_best).collect()
    }

    /// One of the best squares, at random.
    pub(super) fn choose(self, board: TicTacToeBoard, dice: &mut Dice) -> Option<usize> {
        dice.pick(&self.best_squares(board))
    }

    /// How good a free square seems for the side to move.
    fn rate(self, board: TicTacToeBoard, square: usize) -> i8 {
        let mark = board.turn();
        match self {
            Self::Perfect => -POSITION_VALUES[board.with(mark, square).index()].unwrap_or(0),
            Self::Easy | Self::Normal if board.completes_line(mark, square) => 2,
            Self::Normal if board.completes_line(mark.other(), square) => 1,
            Self::Easy | Self::Normal => 0,
        }
    }
}
