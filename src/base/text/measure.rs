//! How many columns text takes, and shortening it to fit.

use std::borrow::Cow;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::hangul;
use crate::base::diagnostic::is_hidden;

/// The most columns that one grapheme takes. No word of any script comes near it.
const MAX_GRAPHEME_WIDTH: usize = 12;
/// The variation selector that makes the character before it an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';

/// The characters of `text` as a reader counts them, each with the byte at which it starts.
pub fn graphemes(text: &str) -> impl DoubleEndedIterator<Item = (usize, &str)> {
    text.grapheme_indices(true)
}

/// The columns that one grapheme takes. In Indic scripts it may be a whole row of consonants and vowel signs, to each of
/// which some terminal gives a column; too much room leaves a gap, but too little would lose a letter.
pub fn grapheme_width(grapheme: &str) -> i32 {
    if matches!(grapheme.as_bytes(), [b' '..=b'~']) {
        return 1;
    }
    if grapheme.contains(is_hidden) {
        return 0;
    }
    let starts_with_letter = grapheme.starts_with(|c: char| c.is_alphabetic() && !hangul::is_hangul(c));
    if !starts_with_letter || grapheme.contains(EMOJI_SELECTOR) {
        return grapheme.width().min(2) as i32;
    }
    let spacing_chars = grapheme.chars().filter(|&c| takes_room(c));
    let columns: usize = spacing_chars.map(|c| c.width().unwrap_or(0).max(1)).sum();
    columns.min(MAX_GRAPHEME_WIDTH) as i32
}

/// Whether a character stands beside the one before it, and not above, below or around it.
fn takes_room(c: char) -> bool {
    !matches!(
        c.general_category(),
        GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark | GeneralCategory::Format
    )
}

/// The columns that `text` takes.
pub fn width(text: &str) -> i32 {
    simple_width(text).unwrap_or_else(|| graphemes(text).map(|(_, grapheme)| grapheme_width(grapheme)).sum())
}

/// The columns of a simple character: ASCII, a Hangul syllable, common punctuation, or a box or block symbol. Among its
/// kind, each is a grapheme by itself, so text that has no others needs no segmenter.
pub(crate) fn simple_columns(c: char) -> Option<i32> {
    match c {
        ' '..='~' | '·' | '‘'..='”' | '…' | '─'..='▟' => Some(1),
        '가'..='힣' => Some(2),
        _ => None,
    }
}

/// The columns that `text` takes, if it has only characters that [`simple_columns`] knows.
pub(crate) fn simple_width(text: &str) -> Option<i32> {
    text.chars().map(simple_columns).sum()
}

/// `text` cut to `columns`, ending in an ellipsis if something was left out.
pub fn shorten(text: &str, columns: i32) -> Cow<'_, str> {
    if width(text) <= columns {
        return text.into();
    }
    if columns < 1 {
        return "".into();
    }
    // The ellipsis takes one column.
    let mut room = columns - 1;
    let mut end = 0;
    for (offset, grapheme) in graphemes(text) {
        room -= grapheme_width(grapheme);
        if room < 0 {
            end = offset;
            break;
        }
    }
    format!("{}…", &text[..end]).into()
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
}
