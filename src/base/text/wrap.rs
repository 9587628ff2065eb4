//! Breaking text into rows.

use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::{graphemes, hangul, width};

/// The rows of `text` at a width of `columns`, as byte ranges without their trailing spaces. There is always one.
///
/// Rows break where Unicode allows, except inside a word that has Hangul, at a soft hyphen, or inside spaced quotation
/// marks. A word longer than a row is cut, and so is Thai or Lao that has no spaces or U+200B.
pub fn wrap(text: &str, columns: i32) -> Vec<Range<usize>> {
    let mut rows = Vec::new();
    let mut finish =
        |row: Range<usize>| rows.push(row.start..row.start + text[row].trim_end_matches([' ', '\n']).len());
    let (mut row_start, mut word_start, mut used) = (0, 0, 0);
    let mut korean_until = KoreanWords {
        text,
        end: 0,
        korean: false,
    };
    for (end, opportunity) in linebreaks(text) {
        if opportunity == BreakOpportunity::Allowed && (korean_until.is_inside(end) || clings(text, end)) {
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
            for (at, cluster) in clusters(ink, columns) {
                if used > 0 && used + width(cluster) > columns {
                    finish(row_start..word_start + at);
                    (row_start, used) = (word_start + at, 0);
                }
                used += width(cluster);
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

/// Whether a break would show no hyphen where one is due, or part a French quotation mark from its word. In German the
/// same marks point the other way, and have no space inside them.
fn clings(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    let is_apart = |next: Option<char>| next.is_none_or(|c| !c.is_alphanumeric());
    let opens = || {
        before
            .trim_end_matches(' ')
            .strip_suffix(['«', '‹'])
            .is_some_and(|rest| rest.chars().next_back().is_none_or(char::is_whitespace))
    };
    before.ends_with('\u{ad}')
        || after
            .strip_prefix(['»', '›'])
            .is_some_and(|rest| is_apart(rest.chars().next()))
        || opens()
}

/// The graphemes of a word, with the vowels that Thai and Lao write before and after a consonant joined to it.
fn clusters(word: &str, columns: i32) -> impl Iterator<Item = (usize, &str)> {
    let leads = |c| matches!(c, 'เ'..='ไ' | 'ເ'..='ໄ');
    let follows = |c| matches!(c, 'ะ' | 'า' | 'ๅ' | 'ๆ' | 'ฯ' | 'ະ' | 'າ' | 'ຽ' | 'ໆ');
    let mut graphemes = graphemes(word).peekable();
    std::iter::from_fn(move || {
        let (start, first) = graphemes.next()?;
        let mut end = start + first.len();
        while let Some((_, next)) = graphemes.next_if(|&(at, next)| {
            (word[..at].ends_with(leads) || next.starts_with(follows) || next.ends_with(['์', '໌']))
                && width(&word[start..at + next.len()]) <= columns
        }) {
            end += next.len();
        }
        Some((start, &word[start..end]))
    })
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
            self.end = self.text[at..]
                .find(ends_word)
                .map_or(self.text.len(), |length| at + length);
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
        assert_eq!(
            rows("도깨비 야시장에 오신 것을", 14),
            ["도깨비", "야시장에 오신", "것을"]
        );
        assert_eq!(rows("값은 (100)냥이다", 12), ["값은", "(100)냥이다"]);
        assert_eq!(rows("こんにちは世界。", 8), ["こんにち", "は世界。"]);
    }

    #[test]
    fn long_words_are_cut_and_line_breaks_kept() {
        assert_eq!(rows("a 가나다라마 b", 5), ["a", "가나", "다라", "마 b"]);
        assert_eq!(rows("one\n\ntwo", 9), ["one", "", "two"]);
        assert_eq!(rows("", 9), [""]);
    }

    #[test]
    fn marks_and_vowels_stay_with_their_words() {
        assert_eq!(
            rows("il dit « oui » et ‹ non ›", 12),
            ["il dit", "« oui » et", "‹ non ›"]
        );
        assert_eq!(rows("er sagt »ja« dazu", 9), ["er sagt", "»ja« dazu"]);
        assert_eq!(rows("der Dampf\u{ad}schiff", 12), ["der", "Dampf\u{ad}schiff"]);
        assert_eq!(rows("แมว\u{200b}เดินไป", 5), ["แมว\u{200b}", "เดินไป"]);
        assert_eq!(rows("กกเกาะກກເກາະ", 4), ["กก", "เกาะ", "ກກ", "ເກາະ"]);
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
