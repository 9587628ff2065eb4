//! Breaking text into rows.

use std::iter;
use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::{graphemes, hangul, width};

/// What takes no room at the end of a row.
const TRAILING: [char; 2] = [' ', '\n'];
const SOFT_HYPHEN: char = '\u{ad}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// The rows of `text` at a width of `columns`, as byte ranges without their trailing spaces. There is always one.
///
/// Rows break where Unicode allows, except inside a word that has Hangul, at a soft hyphen, in a short hyphenated word,
/// or inside spaced quotation marks. A word longer than a row is cut, and so is Thai or Lao that has no spaces or U+200B.
pub fn wrap(text: &str, columns: i32) -> Vec<Range<usize>> {
    let mut wrapper = LineWrapper {
        text,
        columns,
        rows: Vec::new(),
        row_start: 0,
        row_width: 0,
    };
    let mut korean_words = KoreanWords {
        text,
        word_end: 0,
        is_korean: false,
    };
    let mut word_start = 0;
    for (word_end, opportunity) in linebreaks(text) {
        let is_mandatory = opportunity == BreakOpportunity::Mandatory;
        if !is_mandatory && (korean_words.is_inside(word_end) || is_bad_break(text, word_end)) {
            continue;
        }
        wrapper.add_word(word_start..word_end);
        if is_mandatory {
            wrapper.break_at(word_end);
        }
        word_start = word_end;
    }
    if wrapper.rows.is_empty() {
        wrapper.rows.push(0..0);
    }
    wrapper.rows
}

/// Fills rows greedily with the words of one text.
struct LineWrapper<'a> {
    text: &'a str,
    columns: i32,
    /// The rows that are finished.
    rows: Vec<Range<usize>>,
    /// The byte at which the row that is being filled starts.
    row_start: usize,
    /// The columns that are taken in that row.
    row_width: i32,
}

impl LineWrapper<'_> {
    /// Adds a word with the spaces after it, which may hang over the edge.
    fn add_word(&mut self, bytes: Range<usize>) {
        let word = self.text[bytes.clone()].trim_end_matches(TRAILING);
        let word_width = width(word);
        if !word.is_empty() {
            self.make_room(word_width, bytes.start);
        }
        if word_width <= self.columns {
            self.row_width += word_width;
        } else {
            for (offset, piece) in uncuttable_pieces(word, self.columns) {
                let piece_width = width(piece);
                self.make_room(piece_width, bytes.start + offset);
                self.row_width += piece_width;
            }
        }
        let spaces = bytes.len() - word.len();
        self.row_width += spaces as i32;
    }

    /// Starts a new row at `offset`, unless this row is empty or has the `needed` columns left.
    fn make_room(&mut self, needed: i32, offset: usize) {
        if self.row_width > 0 && self.row_width + needed > self.columns {
            self.break_at(offset);
        }
    }

    fn break_at(&mut self, offset: usize) {
        let row = self.text[self.row_start..offset].trim_end_matches(TRAILING);
        self.rows.push(self.row_start..self.row_start + row.len());
        self.row_start = offset;
        self.row_width = 0;
    }
}

/// Whether a break would show no hyphen where one is due, or part a French quotation mark from its word. In German the
/// same marks point the other way, and have no space inside them.
fn is_bad_break(text: &str, offset: usize) -> bool {
    let (before, after) = text.split_at(offset);
    before.ends_with(SOFT_HYPHEN)
        || starts_with_closing_quote(after)
        || ends_with_opening_quote(before)
        || splits_short_compound(before, after)
}

/// Whether a break after a hyphen would strand three letters or fewer, as in `Sun-i` or `x-ray`.
fn splits_short_compound(before: &str, after: &str) -> bool {
    fn is_short(part: impl Iterator<Item = char>) -> bool {
        let letters = part.take(4).take_while(|c| c.is_alphabetic()).count();
        (1..=3).contains(&letters)
    }
    before
        .strip_suffix('-')
        .is_some_and(|first_part| is_short(first_part.chars().rev()) || is_short(after.chars()))
}

fn starts_with_closing_quote(text: &str) -> bool {
    text.strip_prefix(['»', '›'])
        .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

fn ends_with_opening_quote(text: &str) -> bool {
    let before_quote = text.trim_end_matches(' ').strip_suffix(['«', '‹']);
    before_quote.is_some_and(|rest| rest.is_empty() || rest.ends_with(char::is_whitespace))
}

/// The pieces between which a long word may be cut, each with its offset. They are its graphemes, except that the vowels
/// that Thai and Lao write before and after a consonant stay with it, as far as `columns` allow.
fn uncuttable_pieces(word: &str, columns: i32) -> impl Iterator<Item = (usize, &str)> {
    let mut graphemes = graphemes(word).peekable();
    iter::from_fn(move || {
        let (start, first) = graphemes.next()?;
        let mut end = start + first.len();
        while let Some(&(_, next)) = graphemes.peek()
            && joins_previous(&word[..end], next)
            && width(&word[start..end + next.len()]) <= columns
        {
            end += next.len();
            graphemes.next();
        }
        Some((start, &word[start..end]))
    })
}

/// Whether a Thai or Lao grapheme belongs with the text `before` it.
fn joins_previous(before: &str, grapheme: &str) -> bool {
    let is_leading_vowel = |c| matches!(c, 'เ'..='ไ' | 'ເ'..='ໄ');
    let is_trailing_sign = |c| matches!(c, 'ะ' | 'า' | 'ๅ' | 'ๆ' | 'ฯ' | 'ະ' | 'າ' | 'ຽ' | 'ໆ');
    let is_silencing_mark = |c| matches!(c, '\u{e4c}' | '\u{ecc}');
    before.ends_with(is_leading_vowel)
        || grapheme.starts_with(is_trailing_sign)
        || grapheme.ends_with(is_silencing_mark)
}

/// Tells whether offsets, asked in rising order, are inside a word with Hangul. It looks at each word only once.
struct KoreanWords<'a> {
    text: &'a str,
    /// The end of the word that was looked at last.
    word_end: usize,
    /// Whether that word has Hangul.
    is_korean: bool,
}

impl KoreanWords<'_> {
    fn is_inside(&mut self, offset: usize) -> bool {
        let is_separator = |c: char| c.is_whitespace() || c == ZERO_WIDTH_SPACE;
        let (before, after) = self.text.split_at(offset);
        if before.ends_with(is_separator) {
            return false;
        }
        if offset >= self.word_end {
            let word_start = before.trim_end_matches(|c| !is_separator(c)).len();
            self.word_end = offset + after.find(is_separator).unwrap_or(after.len());
            self.is_korean = self.text[word_start..self.word_end].contains(hangul::is_hangul);
        }
        self.is_korean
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
    fn a_hyphen_strands_no_short_part() {
        assert_eq!(rows("said Sun-i had", 9), ["said", "Sun-i had"]);
        assert_eq!(rows("a well-matched", 9), ["a well-", "matched"]);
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
