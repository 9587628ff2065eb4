//! What a cell shows, packed into 32 bits, and the table that holds the few graphemes too long for that.

use std::collections::HashMap;
use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};

/// Glyph numbers from here on are rows of [`Clusters`]; those below are characters.
const FIRST_CLUSTER: u32 = 0x11_0000;
/// Far more distinct clusters than a story shows. Past this, the table starts afresh.
const MAX_CLUSTERS: usize = 20_000;
const MARKS_SHIFT: u32 = 24;
const NUMBER_MASK: u32 = (1 << MARKS_SHIFT) - 1;
/// A glyph's number is stored XORed with this, so that a space is zero.
const SPACE_FLIP: u32 = ' ' as u32;

/// The number of a character or cluster in the low 24 bits, and the marks of its style in the high 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Glyph(u32);

impl Glyph {
    pub const SPACE: Self = Self::of(' ');
    /// Fills each column of a wide glyph but its first.
    pub const TAIL: Self = Self::numbered(0);
    /// Equal to nothing that can be drawn.
    pub const UNKNOWN: Self = Self::numbered(1);
    /// Stands where a true picture shows. Whatever is drawn over it takes the cell back for text.
    pub const PICTURE: Self = Self::numbered(2);

    /// The glyph of a character, without marks.
    pub const fn of(c: char) -> Self {
        Self::numbered(c as u32)
    }

    const fn numbered(number: u32) -> Self {
        Self(number ^ SPACE_FLIP)
    }

    fn number(self) -> u32 {
        (self.0 & NUMBER_MASK) ^ SPACE_FLIP
    }

    /// This glyph with `marks` in place of its own.
    pub fn with_marks(self, marks: u8) -> Self {
        Self((self.0 & NUMBER_MASK) | (u32::from(marks) << MARKS_SHIFT))
    }

    pub fn marks(self) -> u8 {
        (self.0 >> MARKS_SHIFT) as u8
    }

    /// The glyph's character, unless it is a cluster.
    pub fn char(self) -> Option<char> {
        char::from_u32(self.number())
    }

    /// Whether this is [`Glyph::TAIL`], with any marks.
    pub fn is_tail(self) -> bool {
        self.number() == 0
    }

    /// The glyph's UTF-8 and how many bytes that is, if it has no marks and is ASCII, a middle dot, or a box or block
    /// symbol. Pictures mix these at random, so the bytes are chosen without a branch.
    #[inline]
    pub fn narrow_bytes(self) -> Option<([u8; 4], usize)> {
        const DOT_UTF8: u32 = u32::from_le_bytes([0xc2, 0xb7, 0, 0]);
        /// The bits that the UTF-8 of all characters from U+2000 to U+2FFF has in common.
        const SYMBOL_UTF8: u32 = u32::from_le_bytes([0xe2, 0x80, 0x80, 0]);

        // The marks are left in, so that a marked glyph falls in none of the ranges.
        let code = self.0 ^ SPACE_FLIP;
        let is_ascii = (0x20..0x7f).contains(&code);
        let is_dot = code == '·' as u32;
        let is_symbol = (0x2500..0x25a0).contains(&code);

        let symbol_utf8 = SYMBOL_UTF8 | (((code >> 6) & 0x3f) << 8) | ((code & 0x3f) << 16);
        let unless_ascii = select_unpredictable(is_dot, (DOT_UTF8, 2), (symbol_utf8, 3));
        let (utf8, length) = select_unpredictable(is_ascii, (code, 1), unless_ascii);
        (is_ascii | is_dot | is_symbol).then_some((utf8.to_le_bytes(), length))
    }
}

/// The graphemes of more than one character that have been drawn, each with the number by which glyphs refer to it.
#[derive(Debug, Default)]
pub struct Clusters {
    texts: Vec<Box<str>>,
    numbers: HashMap<Box<str>, u32>,
}

impl Clusters {
    /// The glyph for a grapheme, which is added to the table if it is a new cluster.
    pub fn glyph(&mut self, grapheme: &str) -> Glyph {
        let mut chars = grapheme.chars();
        if let Some(first) = chars.next()
            && chars.next().is_none()
        {
            return Glyph::of(first);
        }
        if let Some(&number) = self.numbers.get(grapheme) {
            return Glyph::numbered(number);
        }
        let number = FIRST_CLUSTER + self.texts.len() as u32;
        self.texts.push(grapheme.into());
        self.numbers.insert(grapheme.into(), number);
        Glyph::numbered(number)
    }

    /// The text of a glyph, for which a single character uses `buffer`. A tail and an unknown glyph have none.
    pub fn text<'a>(&'a self, glyph: Glyph, buffer: &'a mut [u8; 4]) -> &'a str {
        match glyph.char() {
            _ if glyph == Glyph::PICTURE => " ",
            Some(c) if c < ' ' => "",
            Some(c) => c.encode_utf8(buffer),
            None => &self.texts[(glyph.number() - FIRST_CLUSTER) as usize],
        }
    }

    /// Whether the table has grown so large that it should start afresh.
    pub fn is_full(&self) -> bool {
        self.texts.len() > MAX_CLUSTERS
    }
}
