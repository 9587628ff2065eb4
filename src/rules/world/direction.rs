//! Cells of a grid, and the four ways to go from one.

use serde::{Deserialize, Serialize};

use crate::keys::Key;

/// A column and a row.
pub type Point = (i32, i32);

/// How many steps apart two cells are, walls aside.
pub fn distance(from: Point, to: Point) -> i32 {
    (from.0 - to.0).abs() + (from.1 - to.1).abs()
}

/// A way to go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Direction {
    Up,
    Right,
    #[default]
    Down,
    Left,
}

impl Direction {
    /// Every heading, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Three keys for each of those.
    pub const KEYS: [Key; 12] = {
        use Key::{Char, Down, Left, Right, Up};
        [
            Up,
            Char('w'),
            Char('k'),
            Right,
            Char('d'),
            Char('l'),
            Down,
            Char('s'),
            Char('j'),
            Left,
            Char('a'),
            Char('h'),
        ]
    };

    /// The heading that a key stands for.
    pub fn of(key: Key) -> Option<Self> {
        Self::KEYS
            .iter()
            .position(|&steers| steers == key)
            .map(|at| Self::ALL[at / 3])
    }

    /// The heading from a cell to one beside it.
    pub fn between(from: Point, to: Point) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.from(from) == to)
    }

    /// The heading after some quarter turns clockwise.
    #[must_use]
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The next cell this way.
    pub fn from(self, (x, y): Point) -> Point {
        [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)][self as usize]
    }
}
