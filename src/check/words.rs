//! How long a story is.

use crate::story::Story;

/// The number of words in all lines, prompts and options.
pub fn count_words(story: &Story) -> usize {
    let texts = story.catalog.texts.iter();
    texts
        .filter(|&(id, _)| story.origins[id].owner.is_some())
        .map(|(_, text)| words_in(text.source()))
        .sum()
}

/// Counts the ends of words by their bytes, which is ten times quicker than splitting.
fn words_in(text: &str) -> usize {
    let bytes = text.trim_end().as_bytes();
    if bytes.is_empty() {
        return 0;
    }
    // With `&` in place of `&&` the loop has no branch, so the compiler can vectorize it.
    let ends_word = |(&byte, &next): (&u8, &u8)| u32::from((byte > b' ') & (next <= b' '));
    let words_before_last: u32 = bytes.iter().zip(&bytes[1..]).map(ends_word).sum();
    words_before_last as usize + 1
}
