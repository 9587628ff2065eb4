//! Per-page key filters. One list decides both what a page receives and what its hint bar shows.

use std::borrow::Cow;

use super::{Command, Key, Keymap, layout};
use crate::base::text::Phrase;

/// Enter and Space.
pub const CONFIRM: &[Key] = &[Key::Enter, Key::Char(' ')];

/// The digits that pick from a menu.
pub const DIGITS: &[Key] = &[
    Key::Char('1'),
    Key::Char('2'),
    Key::Char('3'),
    Key::Char('4'),
    Key::Char('5'),
    Key::Char('6'),
    Key::Char('7'),
    Key::Char('8'),
    Key::Char('9'),
];

/// Stands for every character: a page that binds it is a text field, and gets them exactly as typed.
pub const ANY_TEXT: Key = Key::Char('\0');

/// Stands for every key, whatever the player has made of it.
pub const ANY_KEY: Key = Key::Ctrl('\0');

/// What the hint bar says of some keys.
#[derive(Clone, Debug)]
pub enum Hint {
    /// One of the engine's phrases.
    Phrase {
        /// How the keys are written. It is empty for a command, whose key the player chooses.
        cap: &'static str,
        /// What the keys do.
        does: Phrase,
    },
    /// The author's words for what the first of the keys does, in the player's language.
    Own(String),
}

/// Some keys that a page takes.
#[derive(Clone, Debug)]
pub struct Binding {
    /// The keys. A click on the hint presses the first.
    pub keys: Cow<'static, [Key]>,
    /// What the hint bar says of the keys, or `None` if it leaves them out.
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
            keys: Cow::Borrowed(command.binding_keys()),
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

/// What a page with these bindings receives of one press. A Hangul syllable may stand for several hot keys.
pub fn filter_key(bindings: &[Binding], keymap: &Keymap, key: Key) -> Vec<Key> {
    if matches!(key, Key::Char(_)) && is_bound(bindings, ANY_TEXT) {
        return vec![key];
    }
    let strokes = key.strokes().into_iter().map(in_latin_layout);
    strokes
        .filter_map(|stroke| delivered_as(bindings, keymap, stroke))
        .collect()
}

/// Whether one of some bindings lists a key.
pub fn is_bound(bindings: &[Binding], key: Key) -> bool {
    bindings.iter().any(|binding| binding.keys.contains(&key))
}

fn in_latin_layout(key: Key) -> Key {
    match key {
        Key::Char(c) => Key::Char(layout::latin(c).unwrap_or(c)),
        _ => key,
    }
}

/// What a page receives of one keystroke: the key itself, the command that the player has given it to, or nothing.
fn delivered_as(bindings: &[Binding], keymap: &Keymap, stroke: Key) -> Option<Key> {
    // A game's own key comes before the player's, or its move could not be made. One that only doubles an arrow does not.
    let doubles_arrows = |binding: &Binding| binding.keys.contains(&Key::Up);
    let is_own_key = bindings
        .iter()
        .any(|binding| binding.keys.contains(&stroke) && !doubles_arrows(binding));
    if is_own_key || is_bound(bindings, ANY_KEY) {
        return Some(stroke);
    }
    if let Some(command) = keymap.command(stroke)
        && is_bound(bindings, command.delivered_key())
    {
        return Some(command.delivered_key());
    }
    is_bound(bindings, stroke).then_some(stroke)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unbound_keys_are_dropped_and_hangul_reaches_hot_keys() {
        let takes = |bindings: &[Binding], key| filter_key(bindings, &Keymap::default(), key);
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
