//! How text looks: its colours and its marks.

use super::Color;

/// How text looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    /// The colour of the glyphs.
    pub ink: Color,
    /// The colour behind them.
    pub paper: Color,
    /// A set of bits, such as [`Style::BOLD`] and [`Style::ITALIC`].
    pub marks: u8,
}

impl Style {
    /// The mark for bold text.
    pub const BOLD: u8 = 1;
    /// The mark for faint text.
    pub const DIM: u8 = 2;
    /// The mark for italic text.
    pub const ITALIC: u8 = 4;
    /// The mark for underlined text.
    pub const UNDERLINE: u8 = 8;
    /// The mark that swaps ink and paper.
    pub const REVERSE: u8 = 16;
    /// The marks that can be seen even on a space.
    pub const SHOWN_ON_SPACES: u8 = Self::UNDERLINE | Self::REVERSE;
    /// A style without colours or marks of its own.
    pub const PLAIN: Self = Self::ink(Color::NONE);

    /// Glyphs of one colour on whatever lies beneath.
    pub const fn ink(ink: Color) -> Self {
        Self {
            ink,
            paper: Color::NONE,
            marks: 0,
        }
    }

    /// This style on another paper.
    #[must_use]
    pub const fn on(self, paper: Color) -> Self {
        Self { paper, ..self }
    }

    /// This style with more marks.
    #[must_use]
    pub const fn with(self, marks: u8) -> Self {
        Self {
            marks: self.marks | marks,
            ..self
        }
    }

    /// This style in bold.
    #[must_use]
    pub const fn bold(self) -> Self {
        self.with(Self::BOLD)
    }

    /// This style, with `base` filling in what it leaves open.
    #[must_use]
    pub fn over(self, base: Self) -> Self {
        Self {
            ink: self.ink.or(base.ink),
            paper: self.paper.or(base.paper),
            marks: self.marks | base.marks,
        }
    }
}
