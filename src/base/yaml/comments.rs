//! A YAML file without its comments, for a packed game.

use granit_parser::Event;

use super::events::parser;

/// A text that parses to the same tree, with every value on the line and in the column where it was.
pub fn without_comments(text: &str) -> String {
    let mut bare = String::new();
    let mut done = 0;
    // Between two scalars there is only punctuation, so there a `#` after a blank starts a comment.
    for (event, place) in parser(text).map_while(Result::ok) {
        let Some(scalar) = place.byte_range() else { continue };
        if matches!(event, Event::Scalar { .. }) && !scalar.is_empty() && scalar.start >= done {
            add_punctuation(&text[done..scalar.start], &mut bare);
            bare += &text[scalar.clone()];
            done = scalar.end;
        }
    }
    add_punctuation(&text[done..], &mut bare);
    bare
}

fn add_punctuation(between_scalars: &str, bare: &mut String) {
    let mut is_comment = false;
    for letter in between_scalars.chars() {
        is_comment &= letter != '\n';
        if !is_comment {
            // The `#` itself stays, since a line that has one ends a `|` block where an empty line would not.
            is_comment = letter == '#' && bare.chars().next_back().is_none_or(char::is_whitespace);
            bare.push(letter);
        }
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
