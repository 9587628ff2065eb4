//! Drawing text on a canvas.

use std::ops::Range;

use super::Canvas;
use crate::base::text::{self, Style, Styled};
use crate::screen::cell::Cell;
use crate::screen::glyph::Glyph;
use crate::screen::{Rect, ascii};

impl Canvas<'_> {
    /// Draws text on one row, and gives the column after it.
    #[inline]
    pub fn print(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        // The first two are fast paths. Each draws just what the third would, or else nothing at all.
        self.print_repeated_char(x, y, text, style)
            .or_else(|| self.print_simple_text(x, y, text, style))
            .unwrap_or_else(|| self.print_graphemes(x, y, text, style))
    }

    /// Draws some bytes of styled text on one row, over a base style, and gives the column after them.
    pub fn print_styled(&mut self, mut x: i32, y: i32, text: &Styled, range: Range<usize>, base: Style) -> i32 {
        for (bytes, run) in text.runs(range) {
            x = self.print(x, y, &text.text()[bytes], run.style.over(base));
        }
        x
    }

    /// Draws text at the left of a row, shortened to fit, and gives the column after it.
    pub fn left(&mut self, row: Rect, text: &str, style: Style) -> i32 {
        self.within(row).print(row.x, row.y, &text::shorten(text, row.w), style)
    }

    /// Draws text in the middle of a row, shortened to fit.
    pub fn center(&mut self, row: Rect, text: &str, style: Style) {
        self.left(row.centered(text::width(text), row.h), text, style);
    }

    /// Draws text at the right of a row, shortened to fit, and gives the part of the row that is still free.
    pub fn right(&mut self, row: Rect, text: &str, style: Style) -> Rect {
        let (rest, place) = row.split_right(text::width(text));
        self.left(place, text, style);
        rest
    }

    /// Whether some columns from a place on lie wholly inside the clip.
    #[inline]
    fn has_room(&self, x: i32, y: i32, columns: i32) -> bool {
        self.clip.contains(x, y) && x + columns <= self.clip.right()
    }

    /// The fast path for one narrow character over and over, which is what pictures and maps are made of.
    #[inline]
    fn print_repeated_char(&mut self, x: i32, y: i32, text: &str, style: Style) -> Option<i32> {
        let c = text.chars().next()?;
        if text::simple_columns(c) != Some(1) || self.look.ascii {
            return None;
        }
        let bytes = text.as_bytes();
        let char_length = c.len_utf8();
        // Dividing by a constant is much quicker than by a variable. No simple character has four bytes.
        let columns = match char_length {
            1 => bytes.len(),
            2 => bytes.len() / 2,
            _ => bytes.len() / 3,
        } as i32;
        // A text that is unchanged when it is moved by one character has only that character.
        let is_repeated = bytes.len() == char_length || bytes[char_length..] == bytes[..bytes.len() - char_length];
        if !is_repeated || !self.has_room(x, y, columns) {
            return None;
        }
        let drawn = Cell::new(Glyph::of(c), self.themed_style(style));
        for cell in self.grid.cells_to_overwrite(x, y, columns) {
            *cell = drawn.over(*cell);
        }
        Some(x + columns)
    }

    /// The fast path for nearly all other text, which lies inside the clip and is made of characters that are graphemes
    /// by themselves. That spares the segmenter, and the cells can be taken all at once.
    fn print_simple_text(&mut self, x: i32, y: i32, text: &str, style: Style) -> Option<i32> {
        // Unlike `all`, a fold has no early exit, so the compiler tests many bytes at once.
        let is_ascii = text
            .bytes()
            .fold(true, |so_far, byte| so_far & matches!(byte, b' '..=b'~'));
        if !is_ascii && self.look.ascii {
            return None;
        }
        let columns = if is_ascii {
            text.len() as i32
        } else {
            text::simple_width(text)?
        };
        if columns == 0 || !self.has_room(x, y, columns) {
            return None;
        }
        let style = self.themed_style(style);
        let style_over = |cell: &Cell| style.on(style.paper.or(cell.paper));
        let cells = self.grid.cells_to_overwrite(x, y, columns);
        if is_ascii {
            for (cell, byte) in cells.iter_mut().zip(text.bytes()) {
                *cell = Cell::new(Glyph::of(byte.into()), style_over(cell));
            }
            return Some(x + columns);
        }
        let mut cells = cells.iter_mut();
        for c in text.chars() {
            let cell = cells.next()?;
            let style = style_over(cell);
            *cell = Cell::new(Glyph::of(c), style);
            if text::simple_columns(c) == Some(2) {
                *cells.next()? = Cell::new(Glyph::TAIL, style);
            }
        }
        Some(x + columns)
    }

    /// Draws any text, one grapheme at a time.
    fn print_graphemes(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        for (_, grapheme) in text::graphemes(text) {
            let columns = text::grapheme_width(grapheme);
            if columns > 0 {
                let glyph = self.glyph_for(grapheme, columns);
                self.put_glyph(x, y, glyph, columns, style);
                x += columns;
            }
        }
        x
    }

    fn glyph_for(&mut self, grapheme: &str, columns: i32) -> Glyph {
        if self.look.ascii
            && columns == 1
            && let Some(stand_in) = grapheme.chars().next().and_then(ascii::stand_in)
        {
            return Glyph::of(stand_in);
        }
        self.clusters.glyph(grapheme)
    }
}
