//! Keys, their names, and the keystrokes behind what is typed.

use super::{CONFIRM, Command, layout};
use crate::base::id::unified;
use crate::base::text::hangul;

/// A key, whatever terminal it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is named after its key")]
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
    /// Whichever key the player has given to this command.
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
        if let Some(first) = chars.next()
            && chars.next().is_none()
        {
            return Some(Self::Char(first));
        }
        let (_, key) = KEY_NAMES
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(key)
    }

    /// Ctrl with the key that types a character, whatever the layout and Caps Lock.
    pub fn with_ctrl(typed: char) -> Self {
        match Self::Char(typed).strokes()[..] {
            [Self::Char(c)] => Self::Ctrl(layout::latin(c).unwrap_or(c)),
            _ => Self::Ctrl(typed),
        }
    }

    /// How hints and the settings write this key.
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

    /// The key that [`Key::cap`] writes so, in any case, or else the key that has that name.
    pub(super) fn with_cap(cap: &str) -> Option<Self> {
        let named_keys = KEY_NAMES.into_iter().map(|(_, key)| key);
        let function_keys = (1..=24).map(Self::F);
        // Backwards, so that a lower-case letter is met before its capital, which is written alike.
        let ctrl_keys = (' '..='~').rev().map(Self::Ctrl);
        let mut all_keys = named_keys.chain(function_keys).chain(ctrl_keys);
        let key = all_keys
            .find(|key| key.cap().eq_ignore_ascii_case(cap))
            .or_else(|| Self::named(cap))?;
        key.strokes().first().copied()
    }

    /// The physical keys behind this one: letters in lower case, and Hangul as the two-set keys that type it.
    pub fn strokes(self) -> Vec<Self> {
        let Self::Char(c) = self else { return vec![self] };
        if let Some(keys) = hangul::two_set_keys(c) {
            return keys.map(Self::Char).collect();
        }
        match c {
            '‘' | '’' | 'ʼ' => vec![Self::Char('\'')],
            '“' | '”' => vec![Self::Char('"')],
            _ if c.is_whitespace() => vec![Self::Char(' ')],
            _ => unified(&c.to_lowercase().to_string()).chars().map(Self::Char).collect(),
        }
    }

    /// The place in a menu that this key picks, from 0.
    pub fn digit(self) -> Option<usize> {
        match self {
            Self::Char(digit @ '1'..='9') => Some(digit as usize - '1' as usize),
            _ => None,
        }
    }

    /// Whether this key is Enter or Space.
    pub fn confirms(self) -> bool {
        CONFIRM.contains(&self)
    }
}
