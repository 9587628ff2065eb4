//! Making an author's text safe, and short enough, to show in a message.

use std::borrow::Cow;

/// The most characters that a message quotes.
const MAX_EXCERPT: usize = 60;

/// Whether `c` would steer the terminal instead of showing on it: a control character, a change of writing direction, or
/// a line or paragraph separator.
pub fn is_hidden(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}

/// `text` with its control characters made visible, so that no file can send an escape sequence to the terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| is_hidden(c) && c != '\n' && c != '\t';
    if text.contains(is_unsafe) {
        text.replace(is_unsafe, "\u{fffd}").into()
    } else {
        text.into()
    }
}

/// The start of the first line of `text`, short enough for a message to quote. An ellipsis shows that there is more.
pub fn excerpt(text: &str) -> String {
    let first_line = text.split('\n').next().unwrap_or("");
    let shown = first_chars(first_line, MAX_EXCERPT);
    if shown.len() == text.len() {
        text.to_owned()
    } else {
        format!("{shown}…")
    }
}

/// The first `count` characters of `text`, or all of it if it has no more.
pub(super) fn first_chars(text: &str, count: usize) -> &str {
    match text.char_indices().nth(count) {
        Some((end, _)) => &text[..end],
        None => text,
    }
}
