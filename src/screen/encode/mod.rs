//! Encoding the difference between two frames in as few bytes as possible.
//!
//! A frame is sent in four steps: rows that have only moved are scrolled (`scroll`), the cells that still differ are
//! written row by row (`row`, with its inner loop in `runs`), any true pictures follow, and the caret is placed. All of them
//! go through a [`TerminalWriter`], which remembers the cursor and the style from frame to frame, and spells its sequences with `csi`.

mod csi;
mod row;
mod runs;
mod scroll;
mod writer;

use self::row::{RowChange, RowEncoder};
use self::scroll::Scroll;
pub(super) use self::writer::TerminalWriter;
use super::cell::{Cell, rows_are_equal};
use super::glyph::{Clusters, Glyph};
use super::graphics::GraphicsEncoder;
use super::grid::CellGrid;
use super::{Frame, Look, Rect};
use crate::base::text::Color;

/// Mode 2026 makes the terminal show a frame all at once. A terminal that lacks it ignores it.
pub const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
/// Ends what [`BEGIN_FRAME`] begins.
pub const END_FRAME: &[u8] = b"\x1b[?2026l";
/// A frame of fewer bytes arrives in one piece anyway, and is sent without mode 2026.
const LARGE_FRAME: usize = 512;
/// From this many blanks on, erasing and then moving is shorter than writing spaces.
const LONG_BLANK: usize = 10;

/// Turns one frame after another into bytes for a terminal whose autowrap is off.
#[derive(Debug)]
pub struct Encoder {
    writer: TerminalWriter,
    row_encoder: RowEncoder,
    /// For each row, whether the terminal shows something other than the next frame there.
    is_row_changed: Vec<bool>,
}

impl Encoder {
    pub fn new(look: Look) -> Self {
        Self {
            writer: TerminalWriter::new(look),
            row_encoder: RowEncoder::default(),
            is_row_changed: Vec::new(),
        }
    }

    /// The bytes that turn the `shown` frame into the `next`. Any scrolling is done to `shown` as well.
    pub fn encode(&mut self, shown: &mut CellGrid, next: &Frame, graphics: Option<&mut GraphicsEncoder>) -> &[u8] {
        // Terminals differ on whether pictures scroll with the text.
        let may_scroll = !next.has_pictures() && graphics.as_ref().is_none_or(|graphics| graphics.shows_nothing());
        self.writer.out.clear();
        self.writer.out.extend(BEGIN_FRAME);

        self.encode_cells(shown, &next.grid, &next.clusters, may_scroll);
        if let Some(graphics) = graphics {
            for damaged in graphics.encode(next, &mut self.writer) {
                self.rewrite_text(damaged, next);
            }
        }
        if let Some((x, y)) = next.grid.caret {
            self.writer.move_to(x as usize, y);
            self.writer.show_caret();
        }

        let out = &mut self.writer.out;
        if out.len() < LARGE_FRAME {
            return &out[BEGIN_FRAME.len()..];
        }
        out.extend(END_FRAME);
        out
    }

    fn encode_cells(&mut self, shown: &mut CellGrid, next: &CellGrid, clusters: &Clusters, may_scroll: bool) {
        let row_count = next.area().h;
        self.is_row_changed.clear();
        self.is_row_changed
            .extend((0..row_count).map(|y| !rows_are_equal(shown.row(y), next.row(y))));
        let changed_rows = self.is_row_changed.iter().filter(|&&is_changed| is_changed).count();

        // With more than one row to write, the caret would be seen to jump about.
        if changed_rows > 1 || next.caret.is_none() {
            self.writer.hide_caret();
        }
        let is_first_frame = self.writer.pen.is_none();
        if is_first_frame {
            self.erase_right_edge(next);
        }
        if may_scroll
            && changed_rows >= scroll::MIN_ROWS_SAVED
            && let Some(scroll) = Scroll::find(shown, next, &self.is_row_changed)
        {
            self.scroll(&scroll, shown, next);
        }
        for y in 0..row_count {
            if self.is_row_changed[y as usize] {
                let row = RowChange {
                    old: shown.row(y),
                    new: next.row(y),
                    y,
                };
                self.row_encoder.encode(row, clusters, &mut self.writer);
            }
        }
    }

    /// Sends again the text in a stretch of one row, and leaves the pictures there alone.
    fn rewrite_text(&mut self, stretch: Rect, frame: &Frame) {
        let new = frame.grid.row(stretch.y);
        let mut old = new.to_vec();
        let first_glyph = (0..=stretch.x as usize)
            .rfind(|&x| !new[x].glyph.is_tail())
            .unwrap_or(0);
        for cell in &mut old[first_glyph..stretch.right() as usize] {
            if cell.glyph != Glyph::PICTURE {
                *cell = Cell::UNKNOWN;
            }
        }
        let row = RowChange {
            old: &old,
            new,
            y: stretch.y,
        };
        self.row_encoder.encode(row, &frame.clusters, &mut self.writer);
    }

    /// A window that has shrunk may hold half of a wide glyph in its last column. Writing over that makes Alacritty
    /// blank the cell before it, and erasing does not.
    fn erase_right_edge(&mut self, grid: &CellGrid) {
        let area = grid.area();
        if area.w == 0 {
            return;
        }
        for y in 0..area.h {
            self.writer.move_to(area.w as usize - 1, y);
            self.writer.erase(1);
        }
    }

    /// Has the terminal scroll, and brings `shown` and the list of changed rows up to date with that.
    fn scroll(&mut self, scroll: &Scroll, shown: &mut CellGrid, next: &CellGrid) {
        // The rows that come in take the current paper, so choose the one that most of their cells probably want.
        let paper = next
            .row(scroll.incoming_edge())
            .last()
            .map_or(Color::NONE, |cell| cell.paper);
        self.writer.set_pen_for(Cell::blank(paper));
        self.writer.scroll(scroll);

        let exposed = if self.writer.look.erases_in_color {
            Cell::blank(paper)
        } else {
            Cell::UNKNOWN
        };
        scroll.apply(shown, exposed);
        if paper != Color::NONE {
            // tmux forgets the colour of a row's end unless its last cell has been written.
            for y in scroll.exposed_rows() {
                if let Some(last) = shown.row_mut(y).last_mut() {
                    *last = Cell::UNKNOWN;
                }
            }
        }
        for y in scroll.band.clone() {
            self.is_row_changed[y as usize] = !rows_are_equal(shown.row(y), next.row(y));
        }
    }
}
