//! Keys as a browser names them.

use madang::keys::Key;

/// The key of a `KeyboardEvent.key`. F11 and F12 stay the browser's.
pub fn named(name: &str) -> Option<Key> {
    match name {
        "Escape" => Some(Key::Esc),
        _ => Key::named(name.strip_prefix("Arrow").unwrap_or(name)).or_else(|| {
            name.strip_prefix('F')?
                .parse()
                .ok()
                .filter(|number| (1..=10).contains(number))
                .map(Key::F)
        }),
    }
}
