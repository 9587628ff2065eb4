//! Keys as a browser names them.

use madang::embed::Key;

/// The key of a `KeyboardEvent.key`. F11 and F12 stay the browser's.
pub fn named(name: &str) -> Option<Key> {
    if name == "Escape" {
        return Some(Key::Esc);
    }
    if let Some(Ok(number @ 1..=10)) = name.strip_prefix('F').map(str::parse) {
        return Some(Key::F(number));
    }
    Key::named(name.strip_prefix("Arrow").unwrap_or(name))
}
