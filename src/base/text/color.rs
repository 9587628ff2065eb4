//! Colours: the terminal's numbered ones, and exact ones.

/// A colour, packed into 32 bits so that cells compare quickly.
///
/// The low 24 bits hold an index, or red, green and blue. The next two say which, and the top four give the colour's role
/// in the theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Color(u32);

/// The bit that marks a numbered colour.
const INDEXED: u32 = 1 << 24;
/// The bit that marks an exact colour.
const RGB: u32 = 2 << 24;
/// The bits from this one up say which of the theme's colours it is, if any.
const ROLE_SHIFT: u32 = 28;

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
    /// No colour of its own: the terminal's default, or in a [`Style`](super::Style) whatever lies beneath.
    pub const NONE: Self = Self(0);
    /// The six levels of each channel in the 256-colour cube.
    pub(crate) const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
    /// The number of the first colour of the cube, which follows the sixteen basic colours.
    pub(crate) const FIRST_IN_CUBE: u8 = 16;
    /// The number of the first of the 24 greys, which follow the cube.
    pub(crate) const FIRST_GRAY: u8 = 232;

    /// One of the terminal's 256 numbered colours.
    pub const fn indexed(index: u8) -> Self {
        Self(INDEXED | index as u32)
    }

    /// An exact colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self(RGB | (rgb & 0xff_ffff))
    }

    /// An exact colour that a story's theme may replace. Each has its own `role`, from 1 to 15.
    pub(super) const fn themed(role: u32, rgb: u32) -> Self {
        Self((role << ROLE_SHIFT) | Self::hex(rgb).0)
    }

    /// Which of the theme's colours this is, or 0 if it is none of them.
    pub(super) fn role(self) -> usize {
        (self.0 >> ROLE_SHIFT) as usize
    }

    /// An exact colour from its red, green and blue.
    pub const fn rgb([red, green, blue]: [u8; 3]) -> Self {
        Self::hex(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Reads a colour's name, `#rgb` or `#rrggbb`.
    pub fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix('#') {
            Some(digits) => Self::from_hex_digits(digits),
            None => {
                let (_, color) = COLOR_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text))?;
                Some(*color)
            }
        }
    }

    fn from_hex_digits(digits: &str) -> Option<Self> {
        // `from_str_radix` would take a sign.
        if digits.starts_with('+') {
            return None;
        }
        let value = u32::from_str_radix(digits, 16).ok()?;
        let doubled_digit = |shift: u32| ((value >> shift) & 0xf) as u8 * 0x11;
        match digits.len() {
            3 => Some(Self::rgb([doubled_digit(8), doubled_digit(4), doubled_digit(0)])),
            6 => Some(Self::hex(value)),
            _ => None,
        }
    }

    /// The colour's number, if it is a numbered colour.
    pub fn index(self) -> Option<u8> {
        (self.0 & INDEXED != 0).then_some(self.0 as u8)
    }

    /// Whether this is an exact colour, given by its red, green and blue.
    pub fn is_true(self) -> bool {
        self.0 & RGB != 0
    }

    /// The red, green and blue of an exact colour. This is quicker than [`Color::channels`], but wrong for a numbered colour.
    pub(crate) fn true_channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour's red, green and blue. For a numbered colour, they are xterm's.
    pub fn channels(self) -> [u8; 3] {
        match self.index() {
            None => self.true_channels(),
            Some(index @ ..Self::FIRST_IN_CUBE) => Self::hex(BASIC[usize::from(index)]).true_channels(),
            Some(index @ ..Self::FIRST_GRAY) => {
                let in_cube = usize::from(index - Self::FIRST_IN_CUBE);
                [
                    Self::CUBE[in_cube / 36],
                    Self::CUBE[in_cube / 6 % 6],
                    Self::CUBE[in_cube % 6],
                ]
            }
            Some(index) => [8 + (index - Self::FIRST_GRAY) * 10; 3],
        }
    }

    /// How bright the colour looks, from 0 to 255.
    pub fn brightness(self) -> u8 {
        let [red, green, blue] = self.channels().map(u32::from);
        ((red * 77 + green * 150 + blue * 29) >> 8) as u8
    }

    /// This colour moved `percent` of the way to `other`.
    #[must_use]
    pub fn toward(self, other: Self, percent: i32) -> Self {
        if percent <= 0 {
            return self;
        }
        if percent >= 100 {
            return other;
        }
        let from = self.channels().map(i32::from);
        let to = other.channels().map(i32::from);
        let mixed = |channel: usize| (from[channel] + (to[channel] - from[channel]) * percent / 100) as u8;
        Self::rgb([mixed(0), mixed(1), mixed(2)])
    }

    /// This colour, or `other` if it is [`Color::NONE`].
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        if self == Self::NONE { other } else { self }
    }
}
