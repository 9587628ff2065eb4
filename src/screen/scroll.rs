//! Noticing that a band of rows has only moved, which the terminal can do by itself.

use std::ops::Range;

use super::grid::{Cell, Grid, alike};

/// The furthest move looked for: a notch of the wheel.
const REACH: i32 = 3;
/// Fewer rows than this are cheaper to send again.
const WORTHWHILE: usize = 3;

/// Rows that move together.
pub struct Scroll {
    pub band: Range<i32>,
    /// How far up; negative is down.
    pub up: i32,
}

/// The move that saves sending the most of the `changed` rows.
pub fn find(shown: &Grid, next: &Grid, changed: &[bool]) -> Option<Scroll> {
    if changed.iter().filter(|&&changed| changed).count() < WORTHWHILE {
        return None;
    }
    let rows = next.area().h;
    let mut best = (WORTHWHILE - 1, None);
    for up in (1..=REACH).flat_map(|distance| [distance, -distance]) {
        let (mut start, mut saved) = (0, 0);
        for y in 0..=rows {
            if y < rows && (0..rows).contains(&(y + up)) && alike(next.row(y), shown.row(y + up)) {
                saved += usize::from(changed[y as usize]);
                continue;
            }
            if saved > best.0 {
                best = (
                    saved,
                    Some(Scroll {
                        band: start + up.min(0)..y + up.max(0),
                        up,
                    }),
                );
            }
            (start, saved) = (y + 1, 0);
        }
    }
    best.1
}

impl Scroll {
    /// Does to the grid what the terminal does to its screen; `exposed` fills the rows that come in.
    pub fn apply(&self, grid: &mut Grid, exposed: Cell) {
        let moved = (grid.area().w * self.up.abs()) as usize;
        let cells = grid.rows_mut(self.band.clone());
        let kept = cells.len() - moved;
        if self.up > 0 {
            cells.copy_within(moved.., 0);
            cells[kept..].fill(exposed);
        } else {
            cells.copy_within(..kept, moved);
            cells[..moved].fill(exposed);
        }
    }
}
