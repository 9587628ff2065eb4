//! Explaining, in a writer's terms, why the parser refuses a line.

use granit_parser::{ErrorKind, ScanError};

use super::line::{YamlLine, quoted};
use crate::base::diagnostic::{Code, Diagnostic, FileId, Span};

/// The characters, besides quotation marks, that mean something to YAML at the start of a value.
const INDICATORS: &str = "*&![]{}@%`|>,?-";
/// The no-break space and the ideographic space, which look like a plain one.
const ODD_SPACES: [char; 2] = ['\u{a0}', '\u{3000}'];

/// Why the words of a line would trip the parser, if they would, with the hint that mends them.
pub fn fault_in_words(line: YamlLine, file: FileId) -> Option<Diagnostic> {
    let words = line.words();
    let first = words.chars().next()?;
    // Such a line is refused whatever its words are, so they are not to blame.
    if has_control_character(words) {
        return None;
    }
    let fault = |message: &str, hint: String| {
        Some(Diagnostic::new(Code::Yaml, Span::new(file, line.words_range()), message).hint(hint))
    };
    let uncommented = words.rsplit_once(" #").map_or(words, |(before, _)| before.trim_end());
    let opens_bracket = matches!(first, '{' | '[');

    if opens_bracket && words.contains("${") && uncommented.ends_with(['}', ']']) && words.contains([':', ',']) {
        let hint = line.rewriting_hint(&quote_insertions(words));
        return fault("inside `{ }` and `[ ]`, text with `${` needs quotes", hint);
    }
    if opens_bracket && words.contains(" #") && words.contains(':') {
        let hint = line.rewriting_hint(&quote_colors(words));
        return fault("`#` starts a comment here, which hides the rest of the line", hint);
    }
    if first == '{' && words.contains(": ") && !words.contains('}') {
        return fault("this `{` is never closed", line.rewriting_hint(words) + "}");
    }
    if first == '[' && !words.contains(']') {
        let hint = format!(
            "{}]\nor, if it is text: {}",
            line.rewriting_hint(words),
            line.with_words(&quoted(words))
        );
        return fault("this `[` is never closed", hint);
    }
    if first == '"' && words.contains('\\') && uncommented.ends_with('"') {
        let hint = line.rewriting_hint(&quoted(words.trim_matches('"')));
        return fault("between double quotes, `\\` starts an escape", hint);
    }
    if matches!(first, '"' | '\'') {
        return fault(
            "a quotation mark at the start makes YAML expect the text to end with one",
            line.quoting_hint(),
        );
    }
    let is_block_header = matches!(first, '|' | '>') && words.len() <= 3 && !words.contains(' ');
    if is_block_header {
        return None;
    }
    if INDICATORS.contains(first) {
        return fault(
            &format!("text cannot start with `{first}` unless it is in quotes"),
            line.quoting_hint(),
        );
    }
    if words.contains(": ") || (words.ends_with(':') && line.prefix().contains(':')) {
        return fault(
            "a second `: ` in a line looks like another key to YAML",
            line.quoting_hint(),
        );
    }
    None
}

fn has_control_character(text: &str) -> bool {
    text.contains(|c: char| c.is_control() && c != '\t')
}

/// Quotes each value of a one-line `{ }` or `[ ]` that holds a `${`.
fn quote_insertions(words: &str) -> String {
    let mut mended = String::new();
    let mut value = String::new();
    let mut is_in_insertion = false;
    for c in words.chars() {
        if is_in_insertion {
            is_in_insertion = c != '}';
            value.push(c);
        } else if c == '{' && value.ends_with('$') {
            is_in_insertion = true;
            value.push(c);
        } else if ",[]{}".contains(c) || (c == ' ' && value.ends_with(':')) {
            mended += &quote_if_inserting(&value);
            mended.push(c);
            value.clear();
        } else {
            value.push(c);
        }
    }
    mended + &value
}

/// Quotes one value, inside the spaces around it, if it holds a `${` and has no quotes yet.
fn quote_if_inserting(value: &str) -> String {
    let trimmed = value.trim();
    let needs_quotes = trimmed.contains("${") && !trimmed.starts_with(['"', '\'']);
    if needs_quotes {
        value.replace(trimmed, &quoted(trimmed))
    } else {
        value.to_owned()
    }
}

/// Quotes each value of a one-line `{ }` or `[ ]` that starts with `#`, as a colour does.
fn quote_colors(words: &str) -> String {
    let mut parts = words.split(" #");
    let mut mended = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let (color, rest) = part.split_at(part.find([',', '}', ']']).unwrap_or(part.len()));
        mended += &format!(" \"#{}\"{rest}", color.trim_end());
    }
    mended
}

/// The fault for an `error` that blanking no line gets rid of. It passes on the parser's own words.
pub fn unexplained_fault(source: &str, error: &ScanError, span: Span) -> Diagnostic {
    let message = format!("this is not readable as YAML: {}", error.info());
    let line = YamlLine::around(source, span.range().start);
    let hint = pasted_text_hint(source, line).unwrap_or_else(|| parser_error_hint(error, line));
    Diagnostic::new(Code::Yaml, span, message).hint(hint)
}

/// The hint for what copying and pasting tends to bring along, if some of that is in `line` or just above it.
fn pasted_text_hint(source: &str, line: YamlLine) -> Option<String> {
    if line.text.starts_with("```") {
        return Some("remove the lines of ``` that came with the copied text".into());
    }
    if has_control_character(line.text) {
        return Some("there is an invisible control character in this line; delete it, or type the line again".into());
    }
    let has_odd_space = |line: &YamlLine| line.text.split(':').skip(1).any(|after| after.starts_with(ODD_SPACES));
    let culprit = line.and_lines_above(source).take(2).find(has_odd_space)?;
    let mended = culprit.text.trim().replace(ODD_SPACES, " ");
    Some(format!("the space after the colon is not a plain one; write: {mended}"))
}

fn parser_error_hint(error: &ScanError, line: YamlLine) -> String {
    match error.kind() {
        ErrorKind::UnclosedQuotedScalar => "close the quotation that starts here".into(),
        ErrorKind::UnclosedFlowCollection { open } => format!("close this `{open}`, or put the text in quotes"),
        ErrorKind::ExpectedFlowMappingSeparator | ErrorKind::ExpectedFlowSequenceSeparator => {
            "inside `{ }` and `[ ]`, put a comma between values, and quotes around text with a comma, `: ` or `${`"
                .into()
        }
        _ => {
            let reminder = if line.is_bare() {
                "; a key needs `: ` after it, and a step `- ` before it"
            } else {
                ""
            };
            format!("line this up with the lines of its own level, and see that the line above is complete{reminder}")
        }
    }
}
