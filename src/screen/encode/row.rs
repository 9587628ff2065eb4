//! Sending the cells of one row that have changed.

use unicode_width::UnicodeWidthChar;

use super::writer::TerminalWriter;
use super::{LONG_BLANK, runs};
use crate::base::text::{Color, Style};
use crate::screen::Depth;
use crate::screen::cell::Cell;
use crate::screen::glyph::{Clusters, Glyph};

/// One row, as the terminal shows it and as it should be.
#[derive(Clone, Copy)]
pub struct RowChange<'a> {
    pub old: &'a [Cell],
    pub new: &'a [Cell],
    pub y: i32,
}

impl RowChange<'_> {
    /// Where the cursor is once the cells before `x` have been written. At the right edge, terminals differ on that.
    fn cursor_at(self, x: usize) -> Option<(usize, i32)> {
        (x < self.new.len()).then_some((x, self.y))
    }

    /// The columns of the new glyph that starts at `x`.
    fn glyph_columns(self, x: usize) -> usize {
        1 + self.new[x + 1..].iter().take_while(|cell| cell.glyph.is_tail()).count()
    }
}

/// Buffers that are used again for every row, so that encoding allocates nothing.
#[derive(Debug, Default)]
pub struct RowEncoder {
    stretches: Vec<runs::Stretch>,
    scratch: Vec<u8>,
}

impl RowEncoder {
    /// Writes what it takes to turn the old row into the new.
    pub fn encode(&mut self, row: RowChange, clusters: &Clusters, writer: &mut TerminalWriter) {
        runs::measure(row.old, row.new, &mut self.stretches);
        let mut x = 0;
        // A cluster may have spilt over the cells before this column, so they are sent even if they are unchanged.
        let mut damage_end = 0;
        while x < row.new.len() {
            if x >= damage_end {
                x += usize::from(self.stretches[x].gap);
                if x == row.new.len() {
                    return;
                }
            }
            let cell = row.new[x];
            if cell.glyph.is_tail() {
                x += 1;
                continue;
            }
            writer.move_within(row.new, x, row.y);

            let plain_cells = self.write_plain_runs(row, x, writer);
            if plain_cells > 0 {
                x += plain_cells;
                writer.cursor = row.cursor_at(x);
                continue;
            }

            writer.set_pen_for(cell);
            let columns = row.glyph_columns(x);
            let Some(c) = cell.glyph.char() else {
                let touched = write_cluster(clusters.text(cell.glyph, &mut [0; 4]), row, x, writer);
                damage_end = damage_end.max(x + touched);
                x += columns;
                continue;
            };
            // Pictures and borders are mostly runs of one cell, which are sent together as far as they have changed.
            let run = usize::from(self.stretches[x].run).max(1);
            if cell.is_blank()
                && writer.look.erases_in_color
                && let Some(blanks) = erasable_blanks(row, x, run, damage_end)
            {
                writer.erase(blanks);
                x += blanks;
                continue;
            }
            writer.repeat(if cell.glyph == Glyph::PICTURE { ' ' } else { c }, run);
            x += run + (columns - 1);
            writer.cursor = row.cursor_at(x);
        }
    }

    /// Takes the fast path from `x` on, if the terminal has true colour and no mark is on that shows on spaces. Gives how many cells it wrote.
    #[inline(always)]
    fn write_plain_runs(&mut self, row: RowChange, x: usize, writer: &mut TerminalWriter) -> usize {
        let Some(pen) = &mut writer.pen else { return 0 };
        if pen.marks & Style::SHOWN_ON_SPACES != 0 || writer.look.depth != Depth::True {
            return 0;
        }
        let encoded = runs::encode(&row.new[x..], &self.stretches[x..], pen, &mut self.scratch);
        if encoded.cells > 0 {
            writer.out.extend_from_slice(&self.scratch[..encoded.bytes]);
        }
        encoded.cells
    }
}

/// How many blanks from `x` on to erase instead of writing, if there are enough. The first `run` of them are to be sent;
/// more may follow beyond blanks that the terminal shows already.
#[inline]
fn erasable_blanks(row: RowChange, x: usize, run: usize, damage_end: usize) -> Option<usize> {
    let blank = row.new[x];
    let stretch = run + row.new[x + run..].iter().take_while(|&&cell| cell == blank).count();
    let last_to_send = (x..x + stretch).rfind(|&column| row.old[column] != blank || column < damage_end)?;
    let mut end = last_to_send + 1;
    // tmux forgets the colour of an erased end of a row when it copies or reflows it, so the last cell is written.
    if blank.paper != Color::NONE {
        end = end.min(row.old.len() - 1);
    }
    // Nor does tmux clear the right half of a wide glyph whose left half is erased; writing over it does.
    if row.old.get(end).is_some_and(|cell| cell.glyph.is_tail()) {
        end = end.saturating_sub(1);
    }
    (end >= x + LONG_BLANK).then(|| end - x)
}

/// Writes the grapheme of several characters that stands at `x`, and gives how many columns it may have touched.
///
/// Terminals disagree on how wide a joined emoji, or one with a variation selector, is. So its cells are blanked first,
/// in case it is drawn narrower; and afterwards the cursor is unknown, since it may have been drawn wider.
fn write_cluster(cluster: &str, row: RowChange, x: usize, writer: &mut TerminalWriter) -> usize {
    let columns = row.glyph_columns(x);
    writer.repeat(' ', columns);
    writer.cursor = None;
    writer.move_to(x, row.y);

    let unjoined_columns: usize = cluster.chars().map(|c| c.width().unwrap_or(0)).sum();
    let most_columns = unjoined_columns.max(columns);
    if x + most_columns <= row.new.len() {
        writer.out.extend(cluster.as_bytes());
    } else if let Some(first) = cluster.chars().next() {
        // With no room to spill into, the later characters would overwrite the first.
        writer.repeat(first, 1);
    }
    writer.cursor = None;
    most_columns + 1
}
