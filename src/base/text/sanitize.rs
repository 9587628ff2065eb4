//! Bringing text from outside into the form that the engine keeps: composed, and without control characters.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::base::diagnostic::is_hidden;
use crate::base::id::is_variant;

/// `text` without control characters. Line breaks stay, and a tab becomes a space.
pub fn clean(text: &str) -> Cow<'_, str> {
    let is_unwanted = |c: char| c != '\n' && is_hidden(c);
    if !may_have_hidden(text) || !text.contains(is_unwanted) {
        return text.into();
    }
    text.chars()
        .map(|c| if c == '\t' { ' ' } else { c })
        .filter(|&c| !is_unwanted(c))
        .collect()
}

/// Whether `text` has a byte with which a hidden character other than the line break may start. Looking at bytes is many
/// times quicker than decoding them, the more so as a fold, having no early exit, tests many at once.
fn may_have_hidden(text: &str) -> bool {
    let may_start_hidden = |byte: u8| (byte < b' ' && byte != b'\n') || matches!(byte, 0x7f | 0xc2 | 0xe2);
    text.bytes().fold(false, |so_far, byte| so_far | may_start_hidden(byte))
}

/// `text` in Unicode's form NFC, with its letters and their marks, or its jamo, put together. A compatibility ideograph,
/// which NFC would replace, keeps the shape that it was given.
pub fn composed(text: String) -> String {
    let needs_checking = |&c: &char| !c.is_ascii() && !('가'..='힣').contains(&c) && !is_variant(c);
    if text.is_ascii() || is_nfc_quick(text.chars().filter(needs_checking)) == IsNormalized::Yes {
        return text;
    }
    let mut result = String::with_capacity(text.len());
    let mut start = 0;
    for (offset, variant) in text.match_indices(is_variant) {
        result.extend(text[start..offset].nfc());
        result += variant;
        start = offset + variant.len();
    }
    result.extend(text[start..].nfc());
    result
}

/// What a player typed or pasted, as one clean, composed line.
pub fn typed(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let one_line = text.replace("\r\n", " ").replace(['\r', '\n'], " ");
    composed(clean(&one_line).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_text_is_one_composed_line() {
        assert_eq!(typed("\u{1112}\u{1161}\u{11ab}\r\n\x1b[31m\u{9b}"), "한 [31m");
    }
}
