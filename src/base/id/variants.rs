//! Compatibility ideographs: characters that Unicode counts as another, though they are drawn differently.
//!
//! Text is shown with them as it was written. Names and fingerprints take them as the ideographs that they count as.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Whether a character is a compatibility ideograph.
pub(crate) fn is_variant(c: char) -> bool {
    matches!(c, '\u{f900}'..='\u{faff}' | '\u{2f800}'..='\u{2fa1f}')
}

/// `text` with each compatibility ideograph replaced by the one that Unicode counts it as, for comparing.
pub fn unified(text: &str) -> Cow<'_, str> {
    // The UTF-8 of every variant starts with one of these two bytes, and looking at bytes is much quicker.
    let may_have_variant = !text.is_ascii() && memchr::memchr2(0xef, 0xf0, text.as_bytes()).is_some();
    if !may_have_variant || !text.contains(is_variant) {
        return text.into();
    }
    let unify = |c: char| if is_variant(c) { c.nfc().next().unwrap_or(c) } else { c };
    text.chars().map(unify).collect()
}
