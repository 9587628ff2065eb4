//! Noticing that a band of rows has only moved, which the terminal can do by itself.

use std::ops::Range;

use crate::screen::cell::{Cell, rows_are_equal};
use crate::screen::grid::CellGrid;

/// The moves that are looked for, in rows upward. The furthest is a notch of the wheel.
const MOVES: [i32; 6] = [1, -1, 2, -2, 3, -3];
/// Fewer rows than this are cheaper to send again than to scroll.
pub const MIN_ROWS_SAVED: usize = 3;

/// A band of rows whose content moves up or down.
pub struct Scroll {
    /// The rows that take part, with those whose content is lost and those that are exposed.
    pub band: Range<i32>,
    /// How far the content moves up. A negative number is down.
    pub rows_up: i32,
}

impl Scroll {
    /// The scroll that saves sending the most changed rows, if any saves enough.
    pub fn find(shown: &CellGrid, next: &CellGrid, is_row_changed: &[bool]) -> Option<Self> {
        let row_count = next.area().h;
        let is_on_screen = |y: i32| (0..row_count).contains(&y);
        let mut best = None;
        let mut most_saved = MIN_ROWS_SAVED - 1;
        for rows_up in MOVES {
            // The stretch of rows, from `start` up to `y`, that this move would put right.
            let mut start = 0;
            let mut saved = 0;
            // Going one row past the end closes the last stretch.
            for y in 0..=row_count {
                let source = y + rows_up;
                if is_on_screen(y) && is_on_screen(source) && rows_are_equal(next.row(y), shown.row(source)) {
                    saved += usize::from(is_row_changed[y as usize]);
                    continue;
                }
                if saved > most_saved {
                    most_saved = saved;
                    let band = start + rows_up.min(0)..y + rows_up.max(0);
                    best = Some(Self { band, rows_up });
                }
                start = y + 1;
                saved = 0;
            }
        }
        best
    }

    /// The row of the band at which new rows come in.
    pub fn incoming_edge(&self) -> i32 {
        if self.rows_up > 0 {
            self.band.end - 1
        } else {
            self.band.start
        }
    }

    /// The rows that the move leaves empty.
    pub fn exposed_rows(&self) -> Range<i32> {
        let count = self.rows_up.abs();
        if self.rows_up > 0 {
            self.band.end - count..self.band.end
        } else {
            self.band.start..self.band.start + count
        }
    }

    /// Does to the grid what the terminal does to its screen. The rows that come in are filled with `exposed`.
    pub fn apply(&self, grid: &mut CellGrid, exposed: Cell) {
        let distance = (grid.area().w * self.rows_up.abs()) as usize;
        let cells = grid.rows_mut(self.band.clone());
        if self.rows_up > 0 {
            cells.copy_within(distance.., 0);
        } else {
            cells.copy_within(..cells.len() - distance, distance);
        }
        grid.rows_mut(self.exposed_rows()).fill(exposed);
    }
}
