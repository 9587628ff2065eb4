//! Where the characters of a YAML scalar or a `.po` string stand in its file.
//!
//! Quoting, folding and indenting only ever add or change white space, quotes and escapes. So the visible characters of
//! the value are those of the written form, one for one, once its quotes and escapes are read.

use std::iter::Peekable;
use std::ops::Range;
use std::str::CharIndices;

/// The bytes of `written` that stand for the bytes `range` of its value `text`.
pub fn range_as_written(written: &str, text: &str, range: Range<usize>) -> Option<Range<usize>> {
    if written == text {
        return Some(range);
    }
    let places = visible_places(written);
    // Counting from the end passes over the header of a block, which may be part of what is written.
    let index_of = |offset: usize| places.len().checked_sub(count_visible(text.get(offset..)?));
    let first = index_of(range.start)?;
    let after_last = index_of(range.end)?;
    if first < after_last {
        return Some(places[first].start..places[after_last - 1].end);
    }
    // There is nothing visible in the range, so it is placed after the character before it.
    let offset = match first.checked_sub(1) {
        Some(previous) => places[previous].end,
        None => places.first()?.start,
    };
    Some(offset..offset)
}

fn count_visible(text: &str) -> usize {
    text.chars().filter(|c| !c.is_whitespace()).count()
}

/// The bytes that stand for each character of the value that is not white space.
fn visible_places(written: &str) -> Vec<Range<usize>> {
    let quote = written.chars().next().filter(|first| matches!(first, '"' | '\''));
    let mut places = Vec::new();
    let mut chars = written.char_indices().peekable();
    if quote.is_some() {
        chars.next();
    }
    while let Some((start, c)) = chars.next() {
        let meant = match (quote, c) {
            (Some('"'), '\\') => read_escape(&mut chars),
            (Some('"'), '"') => None,
            (Some('\''), '\'') => chars.next_if(|&(_, next)| next == '\'').map(|_| '\''),
            _ => Some(c),
        };
        if meant.is_some_and(|meant| !meant.is_whitespace()) {
            let end = chars.peek().map_or(written.len(), |&(offset, _)| offset);
            places.push(start..end);
        }
    }
    places
}

/// Reads what follows a backslash. Of most escapes it matters only whether they are white space.
fn read_escape(chars: &mut Peekable<CharIndices>) -> Option<char> {
    let (_, letter) = chars.next()?;
    let digit_count = match letter {
        'n' | 't' | 'r' | 'v' | 'f' | 'N' | '_' | 'L' | 'P' => return Some(' '),
        'x' => 2,
        'u' => 4,
        'U' => 8,
        _ => return Some(letter),
    };
    let digits: String = chars.by_ref().take(digit_count).map(|(_, digit)| digit).collect();
    char::from_u32(u32::from_str_radix(&digits, 16).ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_placed_exactly_however_its_scalar_is_written() {
        let cases = [
            (r#""a\ngold \"n\" ${n}""#, "a\ngold \"n\" ${n}", "${n}"),
            (r#""\u0041 ${n} \x41""#, "A ${n} A", "${n}"),
            ("'it''s ${n}, it''s'", "it's ${n}, it's", "${n}"),
            (">- # ${n}\n  한 ${n}\n  둘\n", "한 ${n} 둘", "${n}"),
            ("\"one \"\n\"${n}\\n\"", "one ${n}\n", "${n}"),
            (r#""\n n""#, "\n n", "n"),
        ];
        for (written, text, part) in cases {
            let start = text.rfind(part).unwrap();
            let expected = written.rfind(part).unwrap();
            let placed = range_as_written(written, text, start..start + part.len());
            assert_eq!(placed, Some(expected..expected + part.len()), "{written}");
        }
    }
}
