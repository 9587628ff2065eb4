//! The encoder's inner loop: runs of plain narrow cells. Pictures and maps are made of them, and so is nearly all that is sent.
//!
//! Such cells change colour at no foreseeable place. So this code writes each colour whether or not it is needed, and
//! then multiplies its length by 0 or 1, which is quicker than a branch that cannot be predicted. For the same reason it
//! joins conditions with `&` and `|`. Measure it with `cargo bench --bench screen` after any change.

use std::hint::select_unpredictable;

use super::LONG_BLANK;
use super::csi::{self, ColorUse};
use crate::base::text::Style;
use crate::screen::cell::Cell;

/// The most bytes that are written for one cell, counting those that the next cell overwrites.
const MAX_CELL_BYTES: usize = 64;
/// How many copies of a glyph are written at once.
const BATCH: usize = 4;

/// How far [`encode`] got.
pub struct EncodedRuns {
    /// How many bytes of the buffer are to be sent.
    pub bytes: usize,
    /// How many cells those draw.
    pub cells: usize,
}

/// What starts at one cell of a row. One of the two lengths is 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stretch {
    /// How many cells from here on are equal to this one and have changed.
    pub run: u16,
    /// How many cells from here on have not changed.
    pub gap: u16,
}

/// Finds the stretch that starts at each cell of a row, and adds an empty one for its end.
pub fn measure(old: &[Cell], new: &[Cell], stretches: &mut Vec<Stretch>) {
    stretches.resize(new.len() + 1, Stretch::default());
    stretches[new.len()] = Stretch::default();
    let mut to_the_right = Cell::UNKNOWN;
    let mut run = 0;
    let mut gap = 0;
    for ((&old, &new), slot) in old.iter().zip(new).zip(stretches).rev() {
        let has_changed = new != old;
        let rest_of_run = select_unpredictable(new == to_the_right, run, 0);
        run = select_unpredictable(has_changed, rest_of_run + 1, 0);
        gap = select_unpredictable(has_changed, 0, gap + 1);
        *slot = Stretch { run, gap };
        to_the_right = new;
    }
}

/// Encodes the first of the `cells` into `buffer`, for as long as those that have changed are plain and narrow. The `pen`
/// must have no mark that shows on a space, and is left as those bytes leave the terminal's style.
pub fn encode(cells: &[Cell], stretches: &[Stretch], pen: &mut Style, buffer: &mut Vec<u8>) -> EncodedRuns {
    let most_bytes = MAX_CELL_BYTES * (cells.len() + 1);
    if buffer.len() < most_bytes {
        buffer.resize(most_bytes, 0);
    }
    let buffer = buffer.as_mut_slice();
    // A local copy stays in registers.
    let mut style = *pen;
    let mut end = 0;
    let mut cursor = 0;
    let mut x = 0;
    while let Some(&cell) = cells.get(x) {
        let run = usize::from(stretches[x].run);
        let next = x + run + usize::from(stretches[x + run].gap);
        let Some((glyph, glyph_length)) = cell.glyph.narrow_bytes() else {
            break;
        };
        let gap = x - cursor;
        // A blank shows none of the pen's marks, and the caller sees to any other cell that must be rid of them.
        let has_wrong_marks = (style.marks != 0) & !cell.is_blank();
        let goes_on = (run >= LONG_BLANK) | (cells.get(next) == Some(&cell));
        let is_long_blank = cell.is_blank() & goes_on & (cells.get(x + LONG_BLANK - 1) == Some(&cell));
        if (run == 0) | (gap > usize::from(u8::MAX)) | has_wrong_marks | is_long_blank {
            break;
        }
        let out = &mut buffer[end..end + MAX_CELL_BYTES];
        let is_one_space = (gap == 1) & (cells[cursor] == Cell::blank(style.paper));
        let move_length = write_move(out, gap as u8, is_one_space);
        end += move_length + write_color_change(&mut out[move_length..], cell, &mut style);
        write_copies(buffer, end, glyph, glyph_length, run);
        end += run * glyph_length;
        cursor = x + run;
        x = next;
    }
    *pen = style;
    EncodedRuns {
        bytes: end,
        cells: cursor,
    }
}

/// Writes what moves the cursor over a gap, and gives its length. The space between two words is shorter to type again.
#[inline(always)]
fn write_move(out: &mut [u8], gap: u8, is_one_space: bool) -> usize {
    let length = csi::write_move_right(out, gap);
    out[0] = select_unpredictable(is_one_space, b' ', out[0]);
    select_unpredictable(is_one_space, 1, length)
}

/// Writes the sequence that gives the `pen` the colours of `cell`. Gives its length, which is 0 if the pen has them already.
#[inline(always)]
fn write_color_change(out: &mut [u8], cell: Cell, pen: &mut Style) -> usize {
    // A blank shows no ink, so it keeps the pen's.
    let is_blank = cell.is_blank();
    let changes_ink = !is_blank & (cell.ink != pen.ink);
    let changes_paper = cell.paper != pen.paper;
    pen.ink = if is_blank { pen.ink } else { cell.ink };
    pen.paper = cell.paper;

    let mut length = csi::INTRODUCER.len();
    out[..length].copy_from_slice(csi::INTRODUCER);
    length += usize::from(changes_ink) * csi::write_color(&mut out[length..], ColorUse::Ink, pen.ink);
    length += usize::from(changes_paper) * csi::write_color(&mut out[length..], ColorUse::Paper, pen.paper);
    // The letter takes the place of the last `;`.
    out[length - 1] = csi::SET_STYLE;
    usize::from(changes_ink | changes_paper) * length
}

/// Writes at least `count` copies of a glyph from `start` on. It writes whole batches, and four bytes for every copy;
/// what is too much is overwritten or never sent.
#[inline(always)]
fn write_copies(buffer: &mut [u8], start: usize, glyph: [u8; 4], glyph_length: usize, count: usize) {
    for written in (0..count).step_by(BATCH) {
        let batch = &mut buffer[start + written * glyph_length..][..4 * BATCH];
        for nth in 0..BATCH {
            // The `min` changes nothing, but lets the compiler drop the bounds checks.
            batch[nth * glyph_length.min(3)..][..4].copy_from_slice(&glyph);
        }
    }
}
