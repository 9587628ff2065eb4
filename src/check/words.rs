//! How long a story is.

use crate::story::Story;

/// The words in all lines, prompts and options.
pub fn count_words(story: &Story) -> usize {
    let in_steps = story
        .catalog
        .texts
        .iter()
        .filter(|&(text, _)| story.origins[text].owner.is_some());
    // Counting the ends of words by their bytes is ten times quicker than splitting.
    let ends = |text: &[u8]| {
        text.iter()
            .zip(&text[1..])
            .map(|(&last, &next)| u32::from((last > b' ') & (next <= b' ')))
            .sum::<u32>()
    };
    in_steps
        .map(|(_, text)| text.source().trim_end().as_bytes())
        .filter(|text| !text.is_empty())
        .map(|text| ends(text) as usize + 1)
        .sum()
}
