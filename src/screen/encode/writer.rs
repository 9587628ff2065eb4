//! Writing to a terminal while keeping track of its cursor and style, so that nothing is sent twice.

use super::csi;
use super::scroll::Scroll;
use crate::base::text::Style;
use crate::screen::Look;
use crate::screen::cell::Cell;

const SHOW_CARET: &[u8] = b"\x1b[?25h";
const HIDE_CARET: &[u8] = b"\x1b[?25l";
const LINE_FEED: &[u8] = b"\n";
const REVERSE_LINE_FEED: &[u8] = b"\x1bM";
const BACKSPACE: u8 = 0x08;
/// Up to this many columns, a byte for each column is shorter than a sequence that moves the cursor.
const SHORT_MOVE: usize = 3;

/// The bytes of the frame being encoded, and the state in which they leave the terminal.
#[derive(Debug)]
pub struct TerminalWriter {
    pub look: Look,
    pub out: Vec<u8>,
    /// The cursor's column and row, if they are known.
    pub cursor: Option<(usize, i32)>,
    /// The style that the next glyph would get, if it is known.
    pub pen: Option<Style>,
    is_caret_shown: bool,
}

impl TerminalWriter {
    /// The caret is taken to be showing, so that the first frame hides it.
    pub fn new(look: Look) -> Self {
        Self {
            look,
            out: Vec::new(),
            cursor: None,
            pen: None,
            is_caret_shown: true,
        }
    }

    pub fn show_caret(&mut self) {
        if !self.is_caret_shown {
            self.is_caret_shown = true;
            self.out.extend(SHOW_CARET);
        }
    }

    pub fn hide_caret(&mut self) {
        if self.is_caret_shown {
            self.is_caret_shown = false;
            self.out.extend(HIDE_CARET);
        }
    }

    /// Blanks some cells from the cursor on. The cursor stays where it is.
    pub fn erase(&mut self, cells: usize) {
        csi::push_counted(&mut self.out, cells, csi::ERASE_CELLS);
    }

    /// Writes one character several times. The caller must note where that leaves the cursor.
    #[inline]
    pub fn repeat(&mut self, c: char, times: usize) {
        if c.is_ascii() {
            self.out.resize(self.out.len() + times, c as u8);
            return;
        }
        let mut buffer = [0; 4];
        let bytes = c.encode_utf8(&mut buffer).as_bytes();
        for _ in 0..times {
            self.out.extend_from_slice(bytes);
        }
    }

    /// Scrolls by stepping over the edge of the band, which works everywhere: the Linux console has no sequence for it.
    pub fn scroll(&mut self, scroll: &Scroll) {
        let out = &mut self.out;
        csi::push(
            out,
            &[scroll.band.start as usize + 1, scroll.band.end as usize],
            csi::SET_SCROLL_REGION,
        );
        csi::push_counted(out, scroll.incoming_edge() as usize + 1, csi::CURSOR_TO_PLACE);
        let step = if scroll.rows_up > 0 {
            LINE_FEED
        } else {
            REVERSE_LINE_FEED
        };
        for _ in 0..scroll.rows_up.abs() {
            out.extend(step);
        }
        csi::push(out, &[], csi::SET_SCROLL_REGION);
        self.cursor = Some((0, 0));
    }

    /// Moves the cursor by the shortest sequence.
    pub fn move_to(&mut self, x: usize, y: i32) {
        self.move_within(&[], x, y);
    }

    /// Moves the cursor by the fewest bytes, which may be by typing again a few cells of the `row` that it moves to.
    pub fn move_within(&mut self, row: &[Cell], x: usize, y: i32) {
        let from = self.cursor.replace((x, y));
        let out = &mut self.out;
        match from {
            Some(from) if from == (x, y) => {}
            Some((from_x, from_y)) if from_y == y && from_x < x => self.move_right(row, from_x, x),
            Some((from_x, from_y)) if from_y == y && from_x - x <= SHORT_MOVE => {
                out.resize(out.len() + from_x - x, BACKSPACE);
            }
            Some((_, from_y)) if from_y == y => csi::push_counted(out, x + 1, csi::CURSOR_TO_COLUMN),
            Some((_, from_y)) if from_y + 1 == y && x == 0 => out.extend(b"\r\n"),
            Some((from_x, from_y)) if from_x == x => {
                let letter = if from_y < y { csi::CURSOR_DOWN } else { csi::CURSOR_UP };
                csi::push_counted(out, from_y.abs_diff(y) as usize, letter);
            }
            _ if x == 0 => csi::push_counted(out, y as usize + 1, csi::CURSOR_TO_PLACE),
            _ => csi::push(out, &[y as usize + 1, x + 1], csi::CURSOR_TO_PLACE),
        }
    }

    #[inline]
    fn move_right(&mut self, row: &[Cell], from_x: usize, x: usize) {
        if let Some(gap) = row.get(from_x..x)
            && gap.len() <= SHORT_MOVE
            && gap.iter().all(|&cell| self.is_retypable(cell))
        {
            self.out
                .extend(gap.iter().filter_map(|cell| cell.glyph.char()).map(|c| c as u8));
        } else {
            csi::push_counted(&mut self.out, x - from_x, csi::CURSOR_RIGHT);
        }
    }

    /// Whether sending a cell again takes one byte.
    fn is_retypable(&self, cell: Cell) -> bool {
        matches!(cell.glyph.char(), Some(' '..='~')) && self.pen == Some(self.pen_for(cell))
    }

    /// Changes the terminal's style, if need be, to one in which `cell` can be written.
    pub fn set_pen_for(&mut self, cell: Cell) {
        let wanted = self.pen_for(cell);
        if self.pen != Some(wanted) {
            csi::push_style_change(&mut self.out, self.pen, wanted);
            self.pen = Some(wanted);
        }
    }

    /// The style in which to write a cell, in the terminal's colours. A blank keeps all of the pen that does not show.
    #[inline(always)]
    fn pen_for(&self, cell: Cell) -> Style {
        let style = cell.style();
        let paper = self.look.depth.reduce(style.paper);
        match self.pen {
            Some(pen) if cell.is_blank() && pen.marks & Style::SHOWN_ON_SPACES == 0 => pen.on(paper),
            _ => Style {
                ink: self.look.depth.reduce(style.ink),
                paper,
                marks: style.marks,
            },
        }
    }
}
