//! Colours and the other ways text can look.

/// A colour, packed into 32 bits so that cells compare quickly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Color(u32);

const INDEXED: u32 = 1 << 24;
const RGB: u32 = 2 << 24;
/// The bits from this one up say which of the theme's colours it is, if any.
const ROLE: u32 = 28;

/// The colours that authors may name. The first eight and their bright forms follow the player's terminal theme.
pub const COLOR_NAMES: [(&str, Color); 23] = [
    ("black", Color::indexed(0)),
    ("red", Color::indexed(1)),
    ("green", Color::indexed(2)),
    ("yellow", Color::indexed(3)),
    ("blue", Color::indexed(4)),
    ("magenta", Color::indexed(5)),
    ("cyan", Color::indexed(6)),
    ("white", Color::indexed(7)),
    ("gray", Color::indexed(8)),
    ("grey", Color::indexed(8)),
    ("bright_black", Color::indexed(8)),
    ("bright_red", Color::indexed(9)),
    ("bright_green", Color::indexed(10)),
    ("bright_yellow", Color::indexed(11)),
    ("bright_blue", Color::indexed(12)),
    ("bright_magenta", Color::indexed(13)),
    ("bright_cyan", Color::indexed(14)),
    ("bright_white", Color::indexed(15)),
    ("orange", Color::hex(0xffa940)),
    ("gold", Color::hex(0xffd700)),
    ("pink", Color::hex(0xff9ec4)),
    ("purple", Color::hex(0xb084f5)),
    ("brown", Color::hex(0xb07d4f)),
];

/// xterm's values for the sixteen basic colours.
const BASIC: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00,
    0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

impl Color {
    /// No colour of its own: the terminal's default, or in a [`Style`] whatever lies beneath.
    pub const NONE: Self = Self(0);
    /// The six levels of each channel in the 256-colour cube.
    pub const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

    /// One of the terminal's 256 numbered colours.
    pub const fn indexed(index: u8) -> Self {
        Self(INDEXED | index as u32)
    }

    /// An exact colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self(RGB | rgb & 0xff_ffff)
    }

    /// An exact colour that a story's theme may replace. Each has its own `role`, from 1 to 15.
    pub(super) const fn themed(role: u32, rgb: u32) -> Self {
        Self(role << ROLE | Self::hex(rgb).0)
    }

    pub(super) fn role(self) -> usize {
        (self.0 >> ROLE) as usize
    }

    /// An exact colour.
    pub const fn rgb([red, green, blue]: [u8; 3]) -> Self {
        Self::hex(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Reads a colour's name, `#rgb` or `#rrggbb`.
    pub fn parse(text: &str) -> Option<Self> {
        let Some(digits) = text.strip_prefix('#') else {
            return COLOR_NAMES
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(text))
                .map(|&(_, color)| color);
        };
        let value = u32::from_str_radix(digits, 16)
            .ok()
            .filter(|_| !digits.starts_with('+'))?;
        match digits.len() {
            3 => Some(Self::rgb([8, 4, 0].map(|shift| (value >> shift & 15) as u8 * 17))),
            6 => Some(Self::hex(value)),
            _ => None,
        }
    }

    /// Its number, if it is a numbered colour.
    pub fn index(self) -> Option<u8> {
        (self.0 & INDEXED != 0).then_some(self.0 as u8)
    }

    /// Whether it is given by its red, green and blue.
    pub fn is_true(self) -> bool {
        self.0 & RGB != 0
    }

    /// Those, if it is.
    pub fn true_channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// Its red, green and blue; for a numbered colour, the usual ones.
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = match self.index() {
            None => self.0,
            Some(index @ ..16) => BASIC[usize::from(index)],
            Some(index @ ..232) => return [36, 6, 1].map(|step| Self::CUBE[usize::from((index - 16) / step % 6)]),
            Some(index) => return [8 + (index - 232) * 10; 3],
        }
        .to_be_bytes();
        [red, green, blue]
    }

    /// How bright it looks, from 0 to 255.
    pub fn brightness(self) -> u8 {
        let [red, green, blue] = self.channels().map(u32::from);
        ((red * 77 + green * 150 + blue * 29) >> 8) as u8
    }

    /// This colour moved `percent` of the way to `other`.
    #[must_use]
    pub fn toward(self, other: Self, percent: i32) -> Self {
        let (from, to) = (self.channels().map(i32::from), other.channels().map(i32::from));
        match percent {
            ..=0 => self,
            100.. => other,
            _ => Self::rgb([0, 1, 2].map(|at| (from[at] + (to[at] - from[at]) * percent / 100) as u8)),
        }
    }

    /// This colour, or `other` if it is [`Color::NONE`].
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        if self == Self::NONE { other } else { self }
    }
}

/// How text looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    /// The colour of the glyphs.
    pub ink: Color,
    /// The colour behind them.
    pub paper: Color,
    /// Any of [`Style::BOLD`] and its kin.
    pub marks: u8,
}

impl Style {
    /// Heavy.
    pub const BOLD: u8 = 1;
    /// Faint.
    pub const DIM: u8 = 2;
    /// Slanted.
    pub const ITALIC: u8 = 4;
    /// Underlined.
    pub const UNDERLINE: u8 = 8;
    /// Ink and paper swapped.
    pub const REVERSE: u8 = 16;
    /// The marks that can be seen even on a space.
    pub const SHOWN_ON_SPACES: u8 = Self::UNDERLINE | Self::REVERSE;
    /// No look of its own.
    pub const PLAIN: Self = Self::ink(Color::NONE);

    /// Glyphs of one colour on whatever lies beneath.
    pub const fn ink(ink: Color) -> Self {
        Self {
            ink,
            paper: Color::NONE,
            marks: 0,
        }
    }

    /// The same on a given paper.
    #[must_use]
    pub const fn on(self, paper: Color) -> Self {
        Self { paper, ..self }
    }

    /// The same with more marks.
    #[must_use]
    pub const fn with(self, marks: u8) -> Self {
        Self {
            marks: self.marks | marks,
            ..self
        }
    }

    /// The same in bold.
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
