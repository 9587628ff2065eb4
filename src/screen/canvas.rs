//! Drawing into the next frame. All places are screen places; whatever falls outside the clip is dropped.

use std::ops::Range;

use super::grid::{Cell, Clusters, Glyph, Grid};
use super::{Depth, Look, Rect, ascii};
use crate::base::text::theme::Palette;
use crate::base::text::{self, Color, Style, Styled};

/// A clipped view of the frame being drawn.
pub struct Canvas<'a> {
    grid: &'a mut Grid,
    clusters: &'a mut Clusters,
    clip: Rect,
    look: Look,
    palette: Option<&'a Palette>,
    /// How far, in percent, pictures are darkened.
    shade: i32,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(grid: &'a mut Grid, clusters: &'a mut Clusters, look: Look) -> Self {
        Self {
            clip: grid.area(),
            grid,
            clusters,
            look,
            palette: None,
            shade: 0,
        }
    }

    /// The cells that can be drawn on.
    pub fn area(&self) -> Rect {
        self.clip
    }

    /// Whether only ASCII symbols may be drawn.
    pub fn is_ascii(&self) -> bool {
        self.look.ascii
    }

    /// Whether colours will show.
    pub fn has_color(&self) -> bool {
        self.look.depth != Depth::None
    }

    /// Whether shades of one colour can be told apart.
    pub fn has_shades(&self) -> bool {
        self.look.depth >= Depth::Indexed
    }

    /// The same frame, clipped further.
    pub fn within(&mut self, area: Rect) -> Canvas<'_> {
        Canvas {
            grid: self.grid,
            clusters: self.clusters,
            clip: self.clip.meet(area),
            ..*self
        }
    }

    /// The same frame, on which the engine's colours come out as a story's.
    pub fn themed<'b>(&'b mut self, palette: Option<&'b Palette>) -> Canvas<'b> {
        Canvas {
            palette,
            ..self.within(self.clip)
        }
    }

    /// The same frame, on which pictures are darkened by some percent, if it has the shades for that.
    pub fn shaded(&mut self, percent: i32) -> Canvas<'_> {
        Canvas {
            shade: if self.has_shades() { percent } else { 0 },
            ..self.within(self.clip)
        }
    }

    /// What a picture's colour comes to.
    pub fn in_shade(&self, color: Color) -> Color {
        if self.shade == 0 || color == Color::NONE {
            color
        } else {
            self.color(color).toward(self.color(text::theme::NIGHT), self.shade)
        }
    }

    /// The colour that is drawn for one.
    pub fn color(&self, color: Color) -> Color {
        self.palette.map_or(color, |palette| palette.apply(color))
    }

    fn style(&self, style: Style) -> Style {
        Style {
            ink: self.color(style.ink),
            paper: self.color(style.paper),
            ..style
        }
    }

    /// Blanks an area to one colour.
    pub fn fill(&mut self, area: Rect, paper: Color) {
        let (area, paper) = (area.meet(self.clip), self.color(paper));
        for y in (area.y..area.bottom()).filter(|_| area.w > 0) {
            self.grid.claim(area.x, y, area.w).fill(Cell { paper, ..Cell::BLANK });
        }
    }

    /// Fills an area with one narrow character.
    pub fn repeat(&mut self, area: Rect, c: char, style: Style) {
        let style = self.style(style);
        let (area, drawn) = (area.meet(self.clip), Cell::new(Glyph::of(self.allowed(c)), style));
        for y in (area.y..area.bottom()).filter(|_| area.w > 0) {
            for cell in self.grid.claim(area.x, y, area.w) {
                *cell = Cell {
                    paper: style.paper.or(cell.paper),
                    ..drawn
                };
            }
        }
    }

    /// Draws one narrow character.
    pub fn put(&mut self, x: i32, y: i32, c: char, style: Style) {
        self.place(x, y, Glyph::of(self.allowed(c)), 1, style);
    }

    /// Draws text on one row, and gives the column after it.
    #[inline]
    pub fn print(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        let simply = self
            .print_run(x, y, text, style)
            .or_else(|| self.print_simply(x, y, text, style));
        simply.unwrap_or_else(|| self.print_graphemes(x, y, text, style))
    }

    /// Draws one narrow character over and over, which is what pictures and maps are made of.
    #[inline]
    fn print_run(&mut self, x: i32, y: i32, text: &str, style: Style) -> Option<i32> {
        let c = text
            .chars()
            .next()
            .filter(|&c| text::simple_columns(c) == Some(1) && !self.look.ascii)?;
        let (bytes, size) = (text.as_bytes(), c.len_utf8());
        let columns = [bytes.len(), bytes.len() / 2, bytes.len() / 3][size - 1] as i32;
        // A text that is the same when moved by one character has only that one.
        let is_run = bytes.len() == size || bytes[size..] == bytes[..bytes.len() - size];
        if !is_run || !self.clip.contains(x, y) || x + columns > self.clip.right() {
            return None;
        }
        let drawn = Cell::new(Glyph::of(c), self.style(style));
        for cell in self.grid.claim(x, y, columns) {
            *cell = Cell {
                paper: drawn.paper.or(cell.paper),
                ..drawn
            };
        }
        Some(x + columns)
    }

    fn print_graphemes(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        for (_, grapheme) in text::graphemes(text) {
            let columns = text::grapheme_width(grapheme);
            let stand_in = grapheme
                .chars()
                .next()
                .filter(|_| self.look.ascii && columns == 1)
                .and_then(ascii::stand_in);
            if columns > 0 {
                let glyph = stand_in.map_or_else(|| self.clusters.glyph(grapheme), Glyph::of);
                self.place(x, y, glyph, columns, style);
            }
            x += columns;
        }
        x
    }

    /// Nearly all text lies inside the clip and is made of characters that are graphemes by themselves. That spares
    /// the segmenter, and its cells can be claimed all at once.
    fn print_simply(&mut self, x: i32, y: i32, text: &str, style: Style) -> Option<i32> {
        let is_ascii = text
            .bytes()
            .fold(true, |so_far, byte| so_far & matches!(byte, b' '..=b'~'));
        let columns = if is_ascii {
            text.len() as i32
        } else {
            text::simple_width(text).filter(|_| !self.look.ascii)?
        };
        if columns == 0 || !self.clip.contains(x, y) || x + columns > self.clip.right() {
            return None;
        }
        let style = self.style(style);
        let cells = self.grid.claim(x, y, columns);
        let over = |cell: &Cell| style.on(style.paper.or(cell.paper));
        if is_ascii {
            for (cell, byte) in cells.iter_mut().zip(text.bytes()) {
                *cell = Cell::new(Glyph::of(byte.into()), over(cell));
            }
            return Some(x + columns);
        }
        let mut cells = cells.iter_mut();
        for c in text.chars() {
            let cell = cells.next()?;
            let style = over(cell);
            *cell = Cell::new(Glyph::of(c), style);
            if text::simple_columns(c) == Some(2) {
                *cells.next()? = Cell::new(Glyph::TAIL, style);
            }
        }
        Some(x + columns)
    }

    /// Draws some bytes of styled text on one row, over a base style, and gives the column after them.
    pub fn print_styled(&mut self, x: i32, y: i32, text: &Styled, range: Range<usize>, base: Style) -> i32 {
        text.runs(range).fold(x, |x, (part, run)| {
            self.print(x, y, &text.text()[part], run.style.over(base))
        })
    }

    /// Draws text at the left of a row, shortened to fit, and gives the column after it.
    pub fn left(&mut self, row: Rect, text: &str, style: Style) -> i32 {
        self.within(row).print(row.x, row.y, &text::shorten(text, row.w), style)
    }

    /// Draws text in the middle of a row, shortened to fit.
    pub fn center(&mut self, row: Rect, text: &str, style: Style) {
        self.left(row.centered(text::width(text), row.h), text, style);
    }

    /// Draws text at the right of a row, shortened to fit, and gives what is left of the row.
    pub fn right(&mut self, row: Rect, text: &str, style: Style) -> Rect {
        let (rest, place) = row.split_right(text::width(text));
        self.left(place, text, style);
        rest
    }

    /// The colours of the upper and the lower half of a cell.
    pub fn halves(&self, x: i32, y: i32) -> (Color, Color) {
        let Some(cell) = self.clip.contains(x, y).then(|| self.grid.row(y)[x as usize]) else {
            return Default::default();
        };
        match cell.glyph.char() {
            Some('▀') => (cell.ink, cell.paper),
            Some('▄') => (cell.paper, cell.ink),
            _ => (cell.paper, cell.paper),
        }
    }

    /// The longest stretch of a row with nothing on it but a border.
    pub fn longest_free(&self, row: Rect) -> Rect {
        let row = row.meet(self.clip);
        let is_free = |x: &i32| {
            let cell = self.grid.row(row.y)[*x as usize];
            cell.is_blank() || cell.glyph.char() == Some(self.allowed('─'))
        };
        let taken = (row.x..row.right())
            .filter(|x| row.h > 0 && !is_free(x))
            .chain([row.right()]);
        let stretches = taken.scan(row.x, |start, end| {
            Some(Rect::new(*start, row.y, end - std::mem::replace(start, end + 1), row.h))
        });
        stretches.max_by_key(|stretch| stretch.w).unwrap_or_default()
    }

    /// Moves every colour in an area `percent` of the way to `color`.
    pub fn tint(&mut self, area: Rect, color: Color, percent: i32) {
        let (area, color) = (area.meet(self.clip), self.color(color));
        for y in (area.y..area.bottom()).filter(|_| area.w > 0) {
            let row = self.grid.row_mut(y);
            for x in area.x as usize..area.right() as usize {
                if row[x].glyph.is_tail() {
                    continue;
                }
                if !row[x].is_blank() {
                    row[x].ink = row[x].ink.or(Color::indexed(7)).toward(color, percent);
                }
                row[x].paper = row[x].paper.toward(color, percent);
                let style = row[x].style();
                for tail in row[x + 1..].iter_mut().take_while(|next| next.glyph.is_tail()) {
                    *tail = Cell::new(Glyph::TAIL, style);
                }
            }
        }
    }

    /// Shows the terminal's own cursor, where an input method draws the syllable being composed; or hides it.
    pub fn caret(&mut self, place: Option<(i32, i32)>) {
        self.grid.caret = place.filter(|&(x, y)| self.clip.contains(x, y));
    }

    fn allowed(&self, c: char) -> char {
        if self.look.ascii {
            ascii::stand_in(c).unwrap_or(c)
        } else {
            c
        }
    }

    fn place(&mut self, x: i32, y: i32, glyph: Glyph, columns: i32, style: Style) {
        let (start, end) = (x.max(self.clip.x), (x + columns).min(self.clip.right()));
        if start >= end || y < self.clip.y || y >= self.clip.bottom() {
            return;
        }
        let style = self.style(style);
        let cells = self.grid.claim(start, y, end - start);
        let style = style.on(style.paper.or(cells[0].paper));
        // Part of a wide glyph cannot be shown.
        let (head, tail) = if end - start == columns {
            (glyph, Glyph::TAIL)
        } else {
            (Glyph::SPACE, Glyph::SPACE)
        };
        cells[0] = Cell::new(head, style);
        cells[1..].fill(Cell::new(tail, style));
    }
}
