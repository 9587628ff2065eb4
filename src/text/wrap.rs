//! Breaking text into rows.

use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::{grapheme_width, graphemes, hangul, width};

/// The rows of `text` at a width of `columns`, as byte ranges without their trailing spaces. There is always one.
///
/// Rows break where Unicode allows, except inside a word that has Hangul. A word longer than a row is cut.
pub fn wrap(text: &str, columns: i32) -> Vec<Range<usize>> {
    let mut rows = Vec::new();
    let mut finish =
        |row: Range<usize>| rows.push(row.start..row.start + text[row].trim_end_matches([' ', '\n']).len());
    let (mut row_start, mut word_start, mut used) = (0, 0, 0);
    let mut korean_until = KoreanWords { text, end: 0, korean: false };
    for (end, opportunity) in linebreaks(text) {
        if opportunity == BreakOpportunity::Allowed && korean_until.is_inside(end) {
            continue;
        }
        let word = &text[word_start..end];
        let ink = word.trim_end_matches([' ', '\n']);
        let ink_width = width(ink);
        if used > 0 && used + ink_width > columns && !ink.is_empty() {
            finish(row_start..word_start);
            (row_start, used) = (word_start, 0);
        }
        if ink_width <= columns {
            used += ink_width;
        } else {
            for (at, grapheme) in graphemes(ink) {
                if used > 0 && used + grapheme_width(grapheme) > columns {
                    finish(row_start..word_start + at);
                    (row_start, used) = (word_start + at, 0);
                }
                used += grapheme_width(grapheme);
            }
        }
        used += (word.len() - ink.len()) as i32;
        word_start = end;
        if opportunity == BreakOpportunity::Mandatory {
            finish(row_start..end);
            (row_start, used) = (end, 0);
        }
    }
    if rows.is_empty() {
        rows.push(0..0);
    }
    rows
}

/// Tells whether a position is inside a word with Hangul, looking at each word only once.
struct KoreanWords<'a> {
    text: &'a str,
    end: usize,
    korean: bool,
}

impl KoreanWords<'_> {
    fn is_inside(&mut self, at: usize) -> bool {
        let ends_word = |c: char| c.is_whitespace() || c == '\u{200b}';
        if self.text[..at].ends_with(ends_word) {
            return false;
        }
        if at >= self.end {
            let start = self.text[..at].trim_end_matches(|c| !ends_word(c)).len();
            self.end = self.text[at..].find(ends_word).map_or(self.text.len(), |length| at + length);
            self.korean = self.text[start..self.end].contains(hangul::is_hangul);
        }
        self.korean
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn rows(text: &str, columns: i32) -> Vec<&str> {
        wrap(text, columns).into_iter().map(|row| &text[row]).collect()
    }

    #[test]
    fn korean_words_stay_whole_and_japanese_still_wraps() {
        assert_eq!(rows("도깨비 야시장에 오신 것을", 14), ["도깨비", "야시장에 오신", "것을"]);
        assert_eq!(rows("값은 (100)냥이다", 12), ["값은", "(100)냥이다"]);
        assert_eq!(rows("こんにちは世界。", 8), ["こんにち", "は世界。"]);
    }

    #[test]
    fn long_words_are_cut_and_line_breaks_kept() {
        assert_eq!(rows("a 가나다라마 b", 5), ["a", "가나", "다라", "마 b"]);
        assert_eq!(rows("one\n\ntwo", 9), ["one", "", "two"]);
        assert_eq!(rows("", 9), [""]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn rows_fit_and_lose_nothing(text in "[a-c 가나世,.\n👍-]{0,60}", columns in 2..20) {
            let rows = rows(&text, columns);
            prop_assert!(rows.iter().all(|row| width(row) <= columns), "{rows:?}");
            prop_assert_eq!(rows.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }
}
