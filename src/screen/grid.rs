//! The cells of one frame.

use std::ops::Range;

use super::Rect;
use super::cell::Cell;

/// The cells of one frame, and the place of its caret.
#[derive(Clone, Debug)]
pub struct CellGrid {
    columns: i32,
    rows: i32,
    cells: Vec<Cell>,
    /// The column and row at which the terminal's own cursor shows, if it does.
    pub caret: Option<(i32, i32)>,
}

impl CellGrid {
    /// A grid that is full of [`Cell::UNKNOWN`].
    pub fn unknown(columns: i32, rows: i32) -> Self {
        let cells = vec![Cell::UNKNOWN; (columns * rows) as usize];
        Self {
            columns,
            rows,
            cells,
            caret: None,
        }
    }

    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.columns, self.rows)
    }

    /// Makes every cell an uncoloured blank, and hides the caret.
    pub fn clear(&mut self) {
        bytemuck::fill_zeroes(&mut self.cells);
        self.caret = None;
    }

    /// Makes every cell unknown, so that all of the next frame is sent.
    pub fn invalidate(&mut self) {
        self.cells.fill(Cell::UNKNOWN);
    }

    pub fn row(&self, y: i32) -> &[Cell] {
        &self.cells[(y * self.columns) as usize..][..self.columns as usize]
    }

    pub fn row_mut(&mut self, y: i32) -> &mut [Cell] {
        self.rows_mut(y..y + 1)
    }

    /// The cells of some rows, one row after the other.
    pub fn rows_mut(&mut self, rows: Range<i32>) -> &mut [Cell] {
        &mut self.cells[(rows.start * self.columns) as usize..(rows.end * self.columns) as usize]
    }

    /// One cell or more of a row, which the caller is about to overwrite. A wide glyph that would lose one of its columns
    /// is blanked altogether, because not every terminal sees to that.
    #[inline(always)]
    pub fn cells_to_overwrite(&mut self, x: i32, y: i32, columns: i32) -> &mut [Cell] {
        let row = self.row_mut(y);
        let start = x as usize;
        let end = (x + columns) as usize;
        if row[start].glyph.is_tail() || row.get(end).is_some_and(|after| after.glyph.is_tail()) {
            blank_cut_glyphs(row, start, end);
        }
        &mut row[start..end]
    }
}

/// Blanks what lies outside `start..end` of the wide glyphs that straddle either end of it.
#[cold]
fn blank_cut_glyphs(row: &mut [Cell], start: usize, end: usize) {
    if row[start].glyph.is_tail() {
        let head = row[..start].iter().rposition(|cell| !cell.glyph.is_tail()).unwrap_or(0);
        let blank = Cell::blank(row[start].paper);
        row[head..start].fill(blank);
    }
    for tail in row[end..].iter_mut().take_while(|cell| cell.glyph.is_tail()) {
        *tail = Cell::blank(tail.paper);
    }
}
