//! One cell of the screen.

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};

use super::glyph::Glyph;
use crate::base::text::{Color, Style};

/// One cell, in 12 bytes that are all zero for an uncoloured blank. So rows are cleared and compared as plain memory.
#[derive(Clone, Copy, Debug, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Cell {
    pub glyph: Glyph,
    pub ink: Color,
    pub paper: Color,
}

impl PartialEq for Cell {
    /// Compares the cells as memory, which takes one branch and not three.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        bytemuck::bytes_of(self) == bytemuck::bytes_of(other)
    }
}

impl Cell {
    /// Stands where the terminal's content is not known. It differs from all that can be drawn, so it is always sent over.
    pub const UNKNOWN: Self = Self {
        glyph: Glyph::UNKNOWN,
        ink: Color::NONE,
        paper: Color::NONE,
    };

    pub fn new(glyph: Glyph, style: Style) -> Self {
        // A space shows no ink, so spaces that look alike are made equal.
        let is_blank = (glyph == Glyph::SPACE) & (style.marks & Style::SHOWN_ON_SPACES == 0);
        let marked = glyph.with_marks(style.marks);
        let (glyph, ink) = select_unpredictable(is_blank, (Glyph::SPACE, Color::NONE), (marked, style.ink));
        Self {
            glyph,
            ink,
            paper: style.paper,
        }
    }

    /// A cell that shows only its paper.
    pub fn blank(paper: Color) -> Self {
        Self {
            glyph: Glyph::SPACE,
            ink: Color::NONE,
            paper,
        }
    }

    pub fn style(self) -> Style {
        Style {
            ink: self.ink,
            paper: self.paper,
            marks: self.glyph.marks(),
        }
    }

    pub fn is_blank(self) -> bool {
        self.glyph == Glyph::SPACE
    }

    /// The colours of the cell's upper and lower half, unless it holds text.
    pub fn halves(self) -> Option<(Color, Color)> {
        match self.glyph.char()? {
            ' ' => Some((self.paper, self.paper)),
            '▀' => Some((self.ink, self.paper)),
            '▄' => Some((self.paper, self.ink)),
            '█' => Some((self.ink, self.ink)),
            _ => None,
        }
    }

    /// This cell drawn over another, whose paper shows through if this one has none.
    #[inline]
    pub fn over(self, beneath: Self) -> Self {
        Self {
            paper: self.paper.or(beneath.paper),
            ..self
        }
    }
}

/// Compares two rows as one stretch of memory each, which is quicker than cell by cell.
pub fn rows_are_equal(row: &[Cell], other: &[Cell]) -> bool {
    bytemuck::cast_slice::<_, u8>(row) == bytemuck::cast_slice::<_, u8>(other)
}
