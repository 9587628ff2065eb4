//! The size of the screen: which sizes the game is played in, and how one is shared between the pages and the hint bar.

use crate::screen::Rect;
use crate::screen::widgets::TapSize;

/// The least columns and rows that the game is played in: upright, and sideways.
pub const LEAST_SIZES: [(i32, i32); 2] = [(36, 20), (60, 14)];
/// The least for a finger. A phone comes below [`LEAST_SIZES`] only if its player asks for larger text.
const LEAST_TOUCH_SIZES: [(i32, i32); 2] = [(28, 20), (50, 12)];
/// The columns and rows that the game is composed for, and that `check` measures a story against.
pub const USUAL_SIZE: (i32, i32) = (80, 24);
/// The columns of a hint bar that stands at the side.
const SIDE_BAR_COLUMNS: i32 = 11;
/// A page of fewer columns is narrow, and stacks what would stand side by side.
const NARROW_COLUMNS: i32 = 56;
/// A page of fewer rows is short, and gives up its margins.
const SHORT_ROWS: i32 = 19;

/// The screen, and what the player points at it with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    /// Its columns.
    pub columns: i32,
    /// Its rows.
    pub rows: i32,
    /// How large the things to click must be.
    pub tap: TapSize,
}

impl Viewport {
    /// A terminal of so many columns and rows.
    pub fn terminal((columns, rows): (i32, i32)) -> Self {
        Self {
            columns,
            rows,
            tap: TapSize::default(),
        }
    }

    /// Whether the game cannot be played in it.
    pub fn is_too_small(self) -> bool {
        let least_sizes = if self.tap.is_finger {
            LEAST_TOUCH_SIZES
        } else {
            LEAST_SIZES
        };
        !least_sizes
            .iter()
            .any(|&(columns, rows)| self.columns >= columns && self.rows >= rows)
    }

    /// The area of the pages, and that of the hint bar. On a phone that lies sideways, rows are too scarce for a bar of
    /// buttons, so it stands at the right.
    pub fn split(self) -> (Rect, Rect) {
        let (columns, rows) = if self.is_too_small() {
            USUAL_SIZE
        } else {
            (self.columns, self.rows)
        };
        let screen = Rect::new(0, 0, columns, rows);
        let is_sideways = rows < USUAL_SIZE.1 && columns - SIDE_BAR_COLUMNS >= NARROW_COLUMNS;
        if self.tap.is_finger && is_sideways {
            screen.split_right(SIDE_BAR_COLUMNS)
        } else {
            screen.split_bottom(self.tap.rows)
        }
    }
}

/// Whether an area is as narrow as an upright phone.
pub fn is_narrow(area: Rect) -> bool {
    area.w < NARROW_COLUMNS
}

/// Whether an area is as low as a phone that lies sideways.
pub fn is_short(area: Rect) -> bool {
    area.h < SHORT_ROWS
}
