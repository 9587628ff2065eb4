//! The encoder's inner loop: runs of plain narrow cells. Pictures and maps are made of them, and so is nearly all that is sent.
//!
//! Such cells change colour at no foreseeable place. So this code writes each colour whether or not it is needed, and
//! then multiplies its length by 0 or 1, which is quicker than a branch that cannot be predicted. For the same reason it
//! joins conditions with `&` and `|`. Measure it with `cargo bench --bench screen` after any change.

use super::LONG_BLANK;
use super::csi::{self, ColorUse};
use crate::base::text::Style;
use crate::screen::cell::Cell;

/// The most bytes that are written for one cell, counting those that the next cell overwrites.
const MAX_CELL_BYTES: usize = 48;
/// How many copies of a glyph are written at once.
const BATCH: usize = 8;

/// How far [`encode`] got.
pub struct EncodedRuns {
    /// How many bytes of the buffer are to be sent.
    pub bytes: usize,
    /// How many cells those draw.
    pub cells: usize,
}

/// Finds, for each cell of a row, how many cells from there on are equal to it and have changed.
pub fn measure(old: &[Cell], new: &[Cell], run_lengths: &mut Vec<u16>) {
    run_lengths.resize(new.len(), 0);
    let mut to_the_right = Cell::UNKNOWN;
    let mut length = 0;
    for ((&old, &new), slot) in old.iter().zip(new).zip(run_lengths).rev() {
        let rest_of_run = u16::from(new == to_the_right) * length;
        length = u16::from(new != old) * (1 + rest_of_run);
        *slot = length;
        to_the_right = new;
    }
}

/// Encodes the first of the `cells` into `buffer`, for as long as they are plain and narrow and have changed. The `pen`
/// must have no marks, and is left as those bytes leave the terminal's style.
pub fn encode(cells: &[Cell], run_lengths: &[u16], pen: &mut Style, buffer: &mut Vec<u8>) -> EncodedRuns {
    let most_bytes = MAX_CELL_BYTES * (cells.len() + 1);
    if buffer.len() < most_bytes {
        buffer.resize(most_bytes, 0);
    }
    let buffer = buffer.as_mut_slice();
    // A local copy stays in registers.
    let mut style = *pen;
    let mut end = 0;
    let mut x = 0;
    while let Some(run @ 1..) = run_lengths.get(x).copied().map(usize::from) {
        let cell = cells[x];
        let Some((glyph, glyph_length)) = cell.glyph.narrow_bytes() else {
            break;
        };
        if starts_long_blank(cells, x) {
            break;
        }
        end += write_color_change(&mut buffer[end..end + MAX_CELL_BYTES], cell, &mut style);
        write_copies(buffer, end, glyph, glyph_length, run);
        end += run * glyph_length;
        x += run;
    }
    *pen = style;
    EncodedRuns { bytes: end, cells: x }
}

/// Whether so many equal blanks start at `x` that they are better erased.
#[inline(always)]
fn starts_long_blank(cells: &[Cell], x: usize) -> bool {
    let cell = cells[x];
    let is_likely = cell.is_blank() & (cells.get(x + LONG_BLANK - 1) == Some(&cell));
    is_likely && cells[x..x + LONG_BLANK].iter().all(|&next| next == cell)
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
