//! Per-scene key filters. One list decides both what a scene hears and what its hint bar shows.

use std::borrow::Cow;

use super::{Command, Key, Keymap};
use crate::base::text::Phrase;

/// Enter and Space.
pub const CONFIRM: &[Key] = &[Key::Enter, Key::Char(' ')];

/// The digits that pick from a menu.
pub const DIGITS: &[Key] = &{
    let mut keys = [Key::Enter; 9];
    let mut at = 0;
    while at < keys.len() {
        keys[at] = Key::Char((b'1' + at as u8) as char);
        at += 1;
    }
    keys
};

/// Stands for every character: a scene that binds it is a text field, and gets them exactly as typed.
pub const ANY_TEXT: Key = Key::Char('\0');

/// Stands for every key, whatever the player has made of it.
pub const ANY_KEY: Key = Key::Ctrl('\0');

/// What the hint bar says of some keys.
#[derive(Clone, Debug)]
pub enum Hint {
    /// How the keys are written, and one of the engine's phrases for what they do.
    Phrase { cap: &'static str, does: Phrase },
    /// The author's words for what the first of the keys does, in the player's language.
    Own(String),
}

/// Some keys that a scene takes.
#[derive(Clone, Debug)]
pub struct Binding {
    pub keys: Cow<'static, [Key]>,
    /// `None` if the hint bar leaves them out.
    pub hint: Option<Hint>,
}

impl Binding {
    /// Keys that the hint bar shows as `cap`.
    pub const fn shown(keys: &'static [Key], cap: &'static str, does: Phrase) -> Self {
        Self {
            keys: Cow::Borrowed(keys),
            hint: Some(Hint::Phrase { cap, does }),
        }
    }

    /// The key of a command, with a hint if it `does` something that is worth one.
    pub fn command(command: Command, does: Option<Phrase>) -> Self {
        Self {
            keys: Cow::Borrowed(command.heard()),
            hint: does.map(|does| Hint::Phrase { cap: "", does }),
        }
    }

    /// Keys that work without a hint.
    pub const fn quiet(keys: &'static [Key]) -> Self {
        Self {
            keys: Cow::Borrowed(keys),
            hint: None,
        }
    }
}

/// What a scene with these bindings hears of one press. A Hangul syllable may stand for several hot keys.
pub fn takes(bindings: &[Binding], keymap: &Keymap, key: Key) -> Vec<Key> {
    let bound = |key: &Key| bindings.iter().any(|binding| binding.keys.contains(key));
    if matches!(key, Key::Char(_)) && bound(&ANY_TEXT) {
        return vec![key];
    }
    let latin = |key| {
        if let Key::Char(c) = key {
            Key::Char(super::layout::latin(c).unwrap_or(c))
        } else {
            key
        }
    };
    // A game's own key comes before the player's, or its move could not be made. One that only doubles an arrow does not.
    let is_own = |key| {
        bindings
            .iter()
            .any(|binding| binding.keys.contains(&key) && !binding.keys.contains(&Key::Up))
    };
    let heard = |key| {
        let of_command = keymap.command(key).map(|command| command.heard()[0]).filter(bound);
        if is_own(key) || bound(&ANY_KEY) {
            Some(key)
        } else {
            of_command.or(Some(key).filter(bound))
        }
    };
    key.strokes().into_iter().map(latin).filter_map(heard).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unbound_keys_are_dropped_and_hangul_reaches_hot_keys() {
        let takes = |bindings: &[Binding], key| takes(bindings, &Keymap::default(), key);
        let steering = [Binding::quiet(&[Key::Char('w'), Key::Char('a'), Key::Up])];
        assert_eq!(takes(&steering, Key::Down), []);
        assert_eq!(takes(&steering, Key::Char('W')), [Key::Char('w')]);
        for w in ['ㅈ', 'ц', 'Ц', 'ς', 'ص', 'ไ', 'ｗ', 'Ｗ'] {
            assert_eq!(takes(&steering, Key::Char(w)), [Key::Char('w')], "{w}");
        }
        assert_eq!(
            ['２', '२', '٢'].map(|two| takes(&[Binding::quiet(DIGITS)], Key::Char(two))),
            [[Key::Char('2')]; 3]
        );
        assert_eq!(takes(&steering, Key::Char('잠')), [Key::Char('w'), Key::Char('a')]);
        assert_eq!(
            takes(&[Binding::quiet(&[ANY_TEXT])], Key::Char('잠')),
            [Key::Char('잠')]
        );
    }
}
