//! Text that is valid YAML, but that YAML does not read as its writer meant.

use super::indentation;
use super::line::{YamlLine, quoted};
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::yaml::Notation;

/// The fault for a YAML tag that starts at `span`. Stories have no use for tags.
pub fn tag_fault(source: &str, span: Span) -> Diagnostic {
    let start = span.range().start;
    let line = YamlLine::around(source, start);
    let is_condition = line.prefix().ends_with("if: ") || line.prefix().ends_with("expect: ");
    let hint = match line.words().strip_prefix('!') {
        Some(negated) if is_condition => line.rewriting_hint(&format!("not {}", negated.trim())),
        _ => line.quoting_hint(),
    };
    let word = source[start..].split_whitespace().next().unwrap_or("!");
    let message = "`!` at the start makes a YAML tag, and the word would vanish";
    Diagnostic::new(Code::Yaml, Span::new(span.file, start..start + word.len()), message).hint(hint)
}

/// The fault for a key that is a list, a map or nothing.
pub fn key_fault(source: &str, span: Span) -> Diagnostic {
    let hint = YamlLine::around(source, span.range().start).quoting_hint();
    Diagnostic::new(Code::Yaml, span, "YAML reads this as a key, but a key must be a word").hint(hint)
}

/// The warning for a step such as `- &then he left`, whose first word YAML takes for an anchor. The anchored text ends at
/// `text_end`.
pub fn anchor_in_prose(source: &str, anchor: Span, text_end: usize) -> Option<Diagnostic> {
    let line = YamlLine::around(source, anchor.range().start);
    let is_prose = line.words_range().start == anchor.range().start && text_end <= line.end();
    if !is_prose {
        return None;
    }
    let message = "`&` at the start makes a YAML anchor, so this word would vanish";
    Some(Diagnostic::new(Code::LostText, anchor, message).hint(line.quoting_hint()))
}

/// The warning for the scalar at `span`, which YAML has read as `text`, if that has lost something that was written.
pub fn lost_text(source: &str, text: &str, notation: Notation, span: Span) -> Option<Diagnostic> {
    let after = source.get(span.range().end..)?;
    match notation {
        // YAML does not count a wide or no-break space as indentation, and leaves it in the text.
        Notation::Plain if text.starts_with(char::is_whitespace) => {
            indentation::fault(source, YamlLine::around(source, span.range().start), span.file)
        }
        Notation::Plain => accidental_comment(source, span, after).or_else(|| joined_steps(source, text, span)),
        Notation::Quoted => control_character(source, text, span),
        Notation::Literal => row_taken_for_comment(source, span, after),
        Notation::Folded => None,
    }
}

/// Finds text such as `We are #1`, where a `#` with a word right after it follows the scalar.
fn accidental_comment(source: &str, span: Span, after: &str) -> Option<Diagnostic> {
    let comment = after.trim_start_matches(' ');
    if !comment
        .strip_prefix('#')?
        .starts_with(|c: char| !c.is_whitespace() && c != '#')
    {
        return None;
    }
    let line = YamlLine::around(source, span.range().end);
    let dropped = Span::new(span.file, source.len() - comment.len()..line.end());
    let message = "` #` starts a comment, so the rest of this line is dropped";
    let hint = format!("{}\nif it is a comment, put a space after the `#`", line.quoting_hint());
    Some(Diagnostic::new(Code::LostText, dropped, message).hint(hint))
}

/// Finds a step that is indented too far, and so has become part of the text of the step above.
fn joined_steps(source: &str, text: &str, span: Span) -> Option<Diagnostic> {
    let start = span.range().start;
    let written = source.get(span.range())?;
    // Joining lines drops their indentation, so text that is as long as it was written is on one line.
    if written.len() <= text.len() {
        return None;
    }
    let mut later_lines = written
        .match_indices('\n')
        .map(|(offset, _)| YamlLine::around(source, start + offset + 1));
    let step = later_lines.find(|line| line.text.trim_start().starts_with("- "))?;

    let first_line = YamlLine::around(source, start);
    let indent = " ".repeat(first_line.indent());
    let hint = format!(
        "line the dashes up; write:\n{}\n{indent}{}",
        first_line.text,
        step.text.trim_start()
    );
    let joined = Span::new(span.file, step.start + step.indent()..step.end());
    let message = "this is indented deeper than the line above, so the two are joined";
    Some(Diagnostic::new(Code::LostText, joined, message).hint(hint))
}

/// Finds an escape such as `\e` or `\b` between double quotes.
fn control_character(source: &str, text: &str, span: Span) -> Option<Diagnostic> {
    if !text.contains(|c: char| c.is_control() && c != '\n' && c != '\t') {
        return None;
    }
    let range = span.range();
    let between_quotes = source.get(range.start + 1..range.end - 1)?;
    let mended = YamlLine::around(source, range.start).with_words(&quoted(between_quotes));
    let hint = format!("for colour use tags such as <red>…</red>; to show a backslash, write: {mended}");
    Some(
        Diagnostic::new(
            Code::LostText,
            span,
            "this has a control character, which is never shown",
        )
        .hint(hint),
    )
}

/// Finds a row of text art, such as `#####`, that has ended its `|` block by starting too far left.
fn row_taken_for_comment(source: &str, block: Span, after: &str) -> Option<Diagnostic> {
    let row_start = source.len() - after.trim_start().len();
    let row = YamlLine::around(source, row_start);
    let looks_like_art = row.text.trim_start().starts_with('#') && !row.text.contains(char::is_alphanumeric);
    if !looks_like_art {
        return None;
    }
    let header = indentation::header_of_outdented_row(source, row)?;
    let span = Span::new(block.file, row_start..row.end());
    let message = "this row starts further left than the first row of its block, so it vanishes as a comment";
    Some(Diagnostic::new(Code::LostText, span, message).hint(indentation::explicit_indent_hint(header)))
}
