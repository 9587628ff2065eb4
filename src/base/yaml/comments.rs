//! The comments of a YAML file, which its tree does not keep.

use std::ops::Range;

use granit_parser::Event;

use super::events::parser;

/// One comment.
pub struct Comment {
    /// The bytes of its words: from after the `#` to the end of its line.
    pub words: Range<usize>,
    /// Where what it stands beside ends: with its line, or with the `|` or `>` block that its line begins.
    pub subject_end: usize,
}

/// Every comment of a text, in order.
pub fn comments(text: &str) -> Vec<Comment> {
    let mut found = Vec::new();
    let mut gap_start = 0;
    for (event, place) in parser(text).map_while(Result::ok) {
        let Some(scalar) = place.byte_range() else { continue };
        if matches!(event, Event::Scalar { .. }) && !scalar.is_empty() && scalar.start >= gap_start {
            add_comments(text, gap_start..scalar.start, scalar.end, &mut found);
            gap_start = scalar.end;
        }
    }
    add_comments(text, gap_start..text.len(), text.len(), &mut found);
    found
}

/// Adds the comments in a `gap` between two scalars. There is only punctuation there, so a `#` after a blank starts one.
fn add_comments(text: &str, gap: Range<usize>, end_of_next_scalar: usize, found: &mut Vec<Comment>) {
    let mut line_start = gap.start;
    for line in text[gap].split('\n') {
        let line_end = line_start + line.len();
        let mut signs = line.match_indices('#').map(|(offset, _)| line_start + offset);
        if let Some(sign) = signs.find(|&sign| sign == 0 || text[..sign].ends_with(char::is_whitespace)) {
            let begins_block = text[line_start..sign].contains(['|', '>']);
            found.push(Comment {
                words: sign + 1..line_end,
                subject_end: if begins_block { end_of_next_scalar } else { line_end },
            });
        }
        line_start = line_end + 1;
    }
}

/// A text that parses to the same tree, with every value on the line and in the column where it was. Each `#` itself stays,
/// since a line that has one ends a `|` block where an empty line would not.
pub fn without_comments(text: &str) -> String {
    let mut stripped = String::new();
    let mut copied_to = 0;
    for comment in comments(text) {
        stripped += &text[copied_to..comment.words.start];
        copied_to = comment.words.end;
    }
    stripped + &text[copied_to..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_comment_goes_and_every_hash_in_a_value_stays() {
        let text = "# x\na: '# one' # x\nb: |+ # x\n  # two\n  c#\n\n# x\nd: [e#, # x\n  \"# f\"] # x\ng: > # x\n  h # i\n # x\nj: # x\nk: | # x\nl: m # x";
        assert_eq!(without_comments(text), text.replace("# x", "#"));
    }
}
