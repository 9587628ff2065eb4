//! Styled text: graphemes, widths, wrapping, Hangul, and the engine's own words in each language.

mod color;
pub mod conditional;
mod decode;
mod digits;
pub mod formula;
pub mod hangul;
mod locale;
mod phrase;
mod styled;
pub mod theme;
mod wrap;

pub use color::{COLOR_NAMES, Color, Style};
pub use decode::{NotText, decode, decode_as};
pub use digits::{digit, number, with_ascii_digits};
pub use locale::{best_match, is_same_tag, primary_tag};
pub(crate) use phrase::phrases;
pub use phrase::{Language, Lexicon, OwnedLanguage, Phrase, TERMS, Wording};
pub use styled::{Pace, Run, Styled};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};
pub use wrap::wrap;

use crate::base::diagnostic::is_hidden;
use crate::base::id::is_variant;

/// The most columns that one grapheme takes. No word of any script comes near it.
const WIDEST: usize = 12;

/// The most bytes that a text value may hold.
pub const MAX_TEXT: usize = 64 * 1024;

/// The characters of `text` as a reader counts them, each with the byte at which it starts.
pub fn graphemes(text: &str) -> impl DoubleEndedIterator<Item = (usize, &str)> {
    text.grapheme_indices(true)
}

/// The columns that one grapheme takes. In Indic scripts it may be a whole row of consonants and vowel signs, to each of
/// which some terminal gives a column; too much room leaves a gap, but too little would lose a letter.
pub fn grapheme_width(grapheme: &str) -> i32 {
    match grapheme.as_bytes() {
        [b' '..=b'~'] => 1,
        _ if grapheme.contains(is_hidden) => 0,
        _ if grapheme.starts_with(|c: char| c.is_alphabetic() && !hangul::is_hangul(c))
            && !grapheme.contains('\u{fe0f}') =>
        {
            let is_above = |c: &char| {
                matches!(
                    c.general_category(),
                    GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark | GeneralCategory::Format
                )
            };
            grapheme
                .chars()
                .filter(|c| !is_above(c))
                .map(|c| c.width().unwrap_or(0).max(1))
                .sum::<usize>()
                .min(WIDEST) as i32
        }
        _ => grapheme.width().min(2) as i32,
    }
}

/// The columns that `text` takes.
pub fn width(text: &str) -> i32 {
    simple_width(text).unwrap_or_else(|| graphemes(text).map(|(_, grapheme)| grapheme_width(grapheme)).sum())
}

/// The columns of an everyday character that is a grapheme by itself wherever it stands among its kind: ASCII, a Hangul
/// syllable, common punctuation, or a box or block symbol.
pub fn simple_columns(c: char) -> Option<i32> {
    match c {
        ' '..='~' | '·' | '‘'..='”' | '…' | '─'..='▟' => Some(1),
        '가'..='힣' => Some(2),
        _ => None,
    }
}

/// The columns that `text` takes, if it has only such characters.
pub fn simple_width(text: &str) -> Option<i32> {
    text.chars().map(simple_columns).sum()
}

/// `text` without control characters. Line breaks stay, and a tab becomes a space.
pub fn clean(text: &str) -> std::borrow::Cow<'_, str> {
    // Every hidden character starts with one of these bytes, and looking at bytes is many times quicker.
    let may_hide = |byte: u8| byte < b' ' && byte != b'\n' || matches!(byte, 0x7f | 0xc2 | 0xe2);
    if !text.bytes().fold(false, |so_far, byte| so_far | may_hide(byte))
        || !text.contains(|c| c != '\n' && is_hidden(c))
    {
        return text.into();
    }
    text.chars()
        .map(|c| if c == '\t' { ' ' } else { c })
        .filter(|&c| c == '\n' || !is_hidden(c))
        .collect()
}

/// `text` with its letters and their marks, or its jamo, put together. An ideograph keeps the shape it was given.
pub fn composed(text: String) -> String {
    let unusual = text
        .chars()
        .filter(|&c| !c.is_ascii() && !('가'..='힣').contains(&c) && !is_variant(c));
    if text.is_ascii() || is_nfc_quick(unusual) == IsNormalized::Yes {
        return text;
    }
    let kept = text.matches(is_variant).chain([""]);
    text.split(is_variant)
        .zip(kept)
        .flat_map(|(part, variant)| part.nfc().chain(variant.chars()))
        .collect()
}

/// What a player typed or pasted, as one clean, composed line.
pub fn typed(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    composed(clean(&text.replace("\r\n", " ").replace(['\r', '\n'], " ")).into_owned())
}

/// `text` cut to `columns`, ending in an ellipsis if something was left out.
pub fn shorten(text: &str, columns: i32) -> std::borrow::Cow<'_, str> {
    if width(text) <= columns {
        return text.into();
    }
    let mut used = 1;
    let end = graphemes(text).find(|(_, grapheme)| {
        used += grapheme_width(grapheme);
        used > columns
    });
    if columns < 1 {
        "".into()
    } else {
        format!("{}…", &text[..end.map_or(0, |(at, _)| at)]).into()
    }
}

/// The same for a name, where a number at the end that tells twins apart is kept.
pub fn shorten_name(name: &str, columns: i32) -> String {
    let (words, number) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end().len());
    format!("{}{number}", shorten(words, columns - width(number)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widths_follow_graphemes() {
        assert_eq!(width("a한e\u{301}"), 4);
        assert_eq!(width("\u{1112}\u{1161}\u{11ab}"), 2);
        assert_eq!(width("👨‍👩‍👧"), 2);
        assert_eq!(width("\x1b\t"), 0);
        assert_eq!(
            ["लक्ष्मी", "स्त्री", "বাংলা", "தமிழா", "น้ำ", "ｶﾞ"].map(width),
            [5, 4, 5, 5, 2, 2]
        );
    }

    #[test]
    fn the_short_cut_agrees_with_unicode() {
        for (c, columns) in (' '..='\u{ffff}').filter_map(|c| Some((c, simple_columns(c)?))) {
            assert_eq!(
                (grapheme_width(&c.to_string()), graphemes(&format!("가{c}{c}a")).count()),
                (columns, 4),
                "{c}"
            );
        }
    }

    #[test]
    fn shortening_never_splits_a_wide_glyph() {
        assert_eq!(shorten("도깨비 야시장", 6), "도깨…");
        assert_eq!(shorten("도깨비", 6), "도깨비");
        assert_eq!(shorten("도깨비", 0), "");
    }

    #[test]
    fn typed_text_is_one_composed_line() {
        assert_eq!(typed("\u{1112}\u{1161}\u{11ab}\r\n\x1b[31m\u{9b}"), "한 [31m");
    }
}
