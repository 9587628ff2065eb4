//! A YAML file without its comments, for a packed game.

use granit_parser::Event;

use super::events::parser;

/// A text that parses to the same tree, with every value on the line and in the column where it was.
pub fn without_comments(text: &str) -> String {
    let mut stripped = String::new();
    let mut copied_to = 0;
    // Between two scalars there is only punctuation, so there a `#` after a blank starts a comment.
    for (event, place) in parser(text).map_while(Result::ok) {
        let Some(scalar) = place.byte_range() else { continue };
        if matches!(event, Event::Scalar { .. }) && !scalar.is_empty() && scalar.start >= copied_to {
            add_punctuation(&text[copied_to..scalar.start], &mut stripped);
            stripped += &text[scalar.clone()];
            copied_to = scalar.end;
        }
    }
    add_punctuation(&text[copied_to..], &mut stripped);
    stripped
}

/// Copies what stands between two scalars, without the words of its comments.
fn add_punctuation(between_scalars: &str, stripped: &mut String) {
    let mut is_in_comment = false;
    for c in between_scalars.chars() {
        if is_in_comment && c != '\n' {
            continue;
        }
        // The `#` itself stays, since a line that has one ends a `|` block where an empty line would not.
        is_in_comment = c == '#' && (stripped.is_empty() || stripped.ends_with(char::is_whitespace));
        stripped.push(c);
    }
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
