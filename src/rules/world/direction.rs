//! Cells of a grid, and the four directions between them.

use serde::{Deserialize, Serialize};

/// A column and a row.
pub type Point = (i32, i32);

/// How many steps apart two cells are, walls aside.
pub fn distance((from_x, from_y): Point, (to_x, to_y): Point) -> i32 {
    (from_x - to_x).abs() + (from_y - to_y).abs()
}

/// One of the four directions on a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Direction {
    Up,
    Right,
    #[default]
    Down,
    Left,
}

impl Direction {
    /// Every direction, clockwise from `Up`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction after some quarter turns clockwise.
    #[must_use]
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The direction that leads back.
    #[must_use]
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The direction in which one cell mostly lies from another, unless they are the same.
    pub fn between((from_x, from_y): Point, (to_x, to_y): Point) -> Option<Self> {
        let across = to_x - from_x;
        let down = to_y - from_y;
        if across.abs() > down.abs() {
            Some(if across > 0 { Self::Right } else { Self::Left })
        } else if down != 0 {
            Some(if down > 0 { Self::Down } else { Self::Up })
        } else {
            None
        }
    }

    /// The cell that is one step in this direction from the given one.
    pub fn from(self, (x, y): Point) -> Point {
        match self {
            Self::Up => (x, y - 1),
            Self::Right => (x + 1, y),
            Self::Down => (x, y + 1),
            Self::Left => (x - 1, y),
        }
    }
}
