//! Cells, and the table that holds the few glyphs too long for one.

use std::collections::HashMap;
use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};

use super::Rect;
use crate::base::text::{Color, Style};

/// Glyph numbers from here on are rows of [`Clusters`]; those below are characters.
const FIRST_CLUSTER: u32 = 0x11_0000;
/// Far more distinct clusters than a story shows; past it the table starts afresh.
const CROWDED: usize = 20_000;

/// One cell, in 12 bytes that are all zero for a blank. So rows are cleared and compared as plain memory.
#[derive(Clone, Copy, Debug, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Cell {
    pub glyph: Glyph,
    pub ink: Color,
    pub paper: Color,
}

impl PartialEq for Cell {
    /// As memory, which takes one branch and not three.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        bytemuck::bytes_of(self) == bytemuck::bytes_of(other)
    }
}

/// A character or cluster in the low 24 bits, flipped so that a space is zero; and the style's marks in the high 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Glyph(u32);

impl Glyph {
    pub const SPACE: Self = Self::of(' ');
    /// Each column of a wide glyph but its first.
    pub const TAIL: Self = Self::numbered(0);
    /// Equal to nothing that can be drawn.
    const UNKNOWN: Self = Self::numbered(1);

    pub const fn of(c: char) -> Self {
        Self::numbered(c as u32)
    }

    const fn numbered(number: u32) -> Self {
        Self(number ^ ' ' as u32)
    }

    fn number(self) -> u32 {
        self.0 & 0xff_ffff ^ ' ' as u32
    }

    /// Its character, unless it is a cluster.
    pub fn char(self) -> Option<char> {
        char::from_u32(self.number())
    }

    /// Its UTF-8 and how many bytes of that count, if it is unmarked and is ASCII, a dot, or a box or block symbol.
    #[inline]
    pub fn narrow_bytes(self) -> Option<([u8; 4], usize)> {
        let c = self.0 ^ ' ' as u32;
        let (is_ascii, is_dot, is_symbol) = (
            (0x20..0x7f).contains(&c),
            c == '·' as u32,
            (0x2500..0x25a0).contains(&c),
        );
        let symbol = 0x80_80e2 | (c >> 6 & 0x3f) << 8 | (c & 0x3f) << 16;
        let (bytes, size) =
            select_unpredictable(is_ascii, (c, 1), select_unpredictable(is_dot, (0xb7c2, 2), (symbol, 3)));
        (is_ascii | is_dot | is_symbol).then_some((bytes.to_le_bytes(), size))
    }

    pub fn is_tail(self) -> bool {
        self.number() == 0
    }
}

/// Whether two rows are the same.
pub fn alike(row: &[Cell], other: &[Cell]) -> bool {
    bytemuck::cast_slice::<_, u8>(row) == bytemuck::cast_slice::<_, u8>(other)
}

impl Cell {
    pub const BLANK: Self = Self {
        glyph: Glyph::SPACE,
        ink: Color::NONE,
        paper: Color::NONE,
    };
    pub const UNKNOWN: Self = Self {
        glyph: Glyph::UNKNOWN,
        ..Self::BLANK
    };

    pub fn new(glyph: Glyph, style: Style) -> Self {
        // A space shows no ink, so spaces that look alike are made equal.
        let is_blank = (glyph == Glyph::SPACE) & (style.marks & (Style::UNDERLINE | Style::REVERSE) == 0);
        let marked = Glyph(glyph.0 & 0xff_ffff | u32::from(style.marks) << 24);
        let (glyph, ink) = select_unpredictable(is_blank, (Glyph::SPACE, Color::NONE), (marked, style.ink));
        Self {
            glyph,
            ink,
            paper: style.paper,
        }
    }

    pub fn style(self) -> Style {
        Style {
            ink: self.ink,
            paper: self.paper,
            marks: (self.glyph.0 >> 24) as u8,
        }
    }

    pub fn is_blank(self) -> bool {
        self.glyph == Glyph::SPACE
    }
}

/// Graphemes of more than one character.
#[derive(Debug, Default)]
pub struct Clusters {
    texts: Vec<Box<str>>,
    numbers: HashMap<Box<str>, u32>,
}

impl Clusters {
    pub fn glyph(&mut self, grapheme: &str) -> Glyph {
        let mut chars = grapheme.chars();
        if let (Some(only), None) = (chars.next(), chars.next()) {
            return Glyph::of(only);
        }
        if let Some(&number) = self.numbers.get(grapheme) {
            return Glyph::numbered(number);
        }
        let number = FIRST_CLUSTER + self.texts.len() as u32;
        self.texts.push(grapheme.into());
        self.numbers.insert(grapheme.into(), number);
        Glyph::numbered(number)
    }

    pub fn text<'a>(&'a self, glyph: Glyph, buffer: &'a mut [u8; 4]) -> &'a str {
        match glyph.char() {
            Some(c) if c < ' ' => "",
            Some(c) => c.encode_utf8(buffer),
            None => &self.texts[(glyph.number() - FIRST_CLUSTER) as usize],
        }
    }

    pub fn is_crowded(&self) -> bool {
        self.texts.len() > CROWDED
    }
}

#[cold]
fn blank_cut_glyphs(row: &mut [Cell], start: usize, end: usize) {
    if row[start].glyph.is_tail() {
        let (head, paper) = (
            row[..start].iter().rposition(|cell| !cell.glyph.is_tail()).unwrap_or(0),
            row[start].paper,
        );
        row[head..start].fill(Cell { paper, ..Cell::BLANK });
    }
    for orphan in row[end..].iter_mut().take_while(|cell| cell.glyph.is_tail()) {
        *orphan = Cell {
            paper: orphan.paper,
            ..Cell::BLANK
        };
    }
}

/// One frame.
#[derive(Clone, Debug)]
pub struct Grid {
    columns: i32,
    rows: i32,
    cells: Vec<Cell>,
    /// Where the real cursor shows, if anywhere.
    pub caret: Option<(i32, i32)>,
}

impl Grid {
    pub fn unknown(columns: i32, rows: i32) -> Self {
        Self {
            columns,
            rows,
            cells: vec![Cell::UNKNOWN; (columns * rows) as usize],
            caret: None,
        }
    }

    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.columns, self.rows)
    }

    pub fn clear(&mut self) {
        bytemuck::fill_zeroes(&mut self.cells);
        self.caret = None;
    }

    pub fn forget(&mut self) {
        self.cells.fill(Cell::UNKNOWN);
    }

    pub fn row(&self, y: i32) -> &[Cell] {
        &self.cells[(y * self.columns) as usize..][..self.columns as usize]
    }

    pub fn row_mut(&mut self, y: i32) -> &mut [Cell] {
        self.rows_mut(y..y + 1)
    }

    pub fn rows_mut(&mut self, rows: std::ops::Range<i32>) -> &mut [Cell] {
        &mut self.cells[(rows.start * self.columns) as usize..(rows.end * self.columns) as usize]
    }

    /// Some cells of a row, about to be overwritten. A wide glyph that would lose one column loses the others too,
    /// because not every terminal sees to that.
    #[inline(always)]
    pub fn claim(&mut self, x: i32, y: i32, columns: i32) -> &mut [Cell] {
        let (row, start, end) = (self.row_mut(y), x as usize, (x + columns) as usize);
        if row[start].glyph.is_tail() || row.get(end).is_some_and(|after| after.glyph.is_tail()) {
            blank_cut_glyphs(row, start, end);
        }
        &mut row[start..end]
    }
}
