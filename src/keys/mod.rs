//! The key controller: which keys a scene takes, which presses count, and which spell a cheat code.

mod code;
mod escape;
mod filter;
mod gate;
mod keymap;
mod layout;

pub use code::{CheatCode, Matcher, Spelling};
pub use escape::EscapeJoiner;
pub use filter::{ANY_KEY, ANY_TEXT, Binding, CONFIRM, DIGITS, Hint, takes};
pub use gate::{Gate, Verdict};
pub use keymap::{Clash, Command, Keymap};

use crate::base::text::hangul;

/// A key, whatever terminal it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is named after its key")]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    F(u8),
    /// Whichever key the player has given to this.
    Command(Command),
}

/// The keys that a cheat's `keys` may name, besides single characters.
pub const KEY_NAMES: [(&str, Key); 13] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("enter", Key::Enter),
    ("space", Key::Char(' ')),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("home", Key::Home),
    ("end", Key::End),
    ("pageup", Key::PageUp),
    ("pagedown", Key::PageDown),
];

impl Key {
    /// The key of that name, or of that one character.
    pub fn named(name: &str) -> Option<Self> {
        let mut chars = name.chars();
        match (chars.next(), chars.next()) {
            (Some(only), None) => Some(Self::Char(only)),
            _ => KEY_NAMES
                .iter()
                .find(|(known, _)| known.eq_ignore_ascii_case(name))
                .map(|&(_, key)| key),
        }
    }

    /// Ctrl with the key that types this, whatever the layout and Caps Lock.
    pub fn with_ctrl(typed: char) -> Self {
        match Self::Char(typed).strokes()[..] {
            [Self::Char(c)] => Self::Ctrl(layout::latin(c).unwrap_or(c)),
            _ => Self::Ctrl(typed),
        }
    }

    /// How hints and the settings write it.
    pub fn cap(self) -> String {
        match self {
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            Self::Char(' ') => "Space".into(),
            Self::Char(c) => c.to_ascii_uppercase().into(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::F(number) => format!("F{number}"),
            other => format!("{other:?}"),
        }
    }

    /// The key that is written so, or has that name.
    pub fn with_cap(cap: &str) -> Option<Self> {
        let named = KEY_NAMES.into_iter().map(|(_, key)| key);
        let mut all = named
            .chain((1..=24).map(Self::F))
            .chain((' '..='~').rev().map(Self::Ctrl));
        let key = all
            .find(|key| key.cap().eq_ignore_ascii_case(cap))
            .or_else(|| Self::named(cap))?;
        key.strokes().first().copied()
    }

    /// The physical keys behind this one: letters in lower case, and Hangul as the two-set keys that type it.
    pub fn strokes(self) -> Vec<Self> {
        match self {
            Self::Char('‘' | '’' | 'ʼ') => vec![Self::Char('\'')],
            Self::Char('“' | '”') => vec![Self::Char('"')],
            Self::Char(c) => match hangul::two_set_keys(c) {
                Some(keys) => keys.map(Self::Char).collect(),
                None if c.is_whitespace() => vec![Self::Char(' ')],
                None => crate::base::id::unified(&c.to_lowercase().to_string())
                    .chars()
                    .map(Self::Char)
                    .collect(),
            },
            other => vec![other],
        }
    }

    /// The place in a menu that this key picks, from 0.
    pub fn digit(self) -> Option<usize> {
        match self {
            Self::Char(digit @ '1'..='9') => Some(digit as usize - '1' as usize),
            _ => None,
        }
    }

    /// Whether it is Enter or Space.
    pub fn confirms(self) -> bool {
        CONFIRM.contains(&self)
    }
}

/// Anything that the player can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key went down, or repeated.
    Key(Key),
    /// Text was pasted.
    Paste(String),
    /// The left button went down at a column and row.
    Press(i32, i32),
    /// The left button came up there.
    Release(i32, i32),
    /// The wheel turned: negative is up.
    Wheel(i32),
}
