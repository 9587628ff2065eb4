//! Faults in how a line is indented.

use super::line::YamlLine;
use crate::base::diagnostic::{Code, Diagnostic, FileId, Span};

/// How many rows above a line the start of its `|` block is looked for.
const MAX_BLOCK_ROWS: usize = 200;
/// A space that is two columns wide.
const IDEOGRAPHIC_SPACE: char = '\u{3000}';

/// The fault in a line's indentation: that it is not plain spaces, or that it ends a `|` block too early.
pub fn fault(source: &str, line: YamlLine, file: FileId) -> Option<Diagnostic> {
    let content = line.text.trim_start();
    let indentation = &line.text[..line.text.len() - content.len()];
    let span = Span::new(file, line.start..line.start + indentation.len().max(1));

    if let Some(odd_space) = indentation.chars().find(|&c| c != ' ') {
        let name = if odd_space == '\t' {
            "a tab"
        } else {
            "a wide or no-break space"
        };
        let plain_spaces = |c| {
            if matches!(c, '\t' | IDEOGRAPHIC_SPACE) {
                "  "
            } else {
                " "
            }
        };
        let mended: String = indentation.chars().map(plain_spaces).collect();
        let hint = format!("indent with plain spaces only; write: {mended}{content}");
        return Some(Diagnostic::new(Code::Yaml, span, format!("this line is indented with {name}")).hint(hint));
    }
    let header = header_of_outdented_row(source, line)?;
    let message = "this row starts further left than the first row of its block, so YAML ends the block here";
    Some(Diagnostic::new(Code::Yaml, span, message).hint(explicit_indent_hint(header)))
}

/// The `|` line above, if `line` is a row of its block that is indented less than the block's first row.
pub fn header_of_outdented_row<'a>(source: &'a str, line: YamlLine<'a>) -> Option<YamlLine<'a>> {
    let rows_above = line.and_lines_above(source).skip(1).filter(|row| !row.text.is_empty());
    let mut first_row_indent = None;
    for row in rows_above.take(MAX_BLOCK_ROWS) {
        if row.indent() >= line.indent() {
            first_row_indent = Some(row.indent());
            continue;
        }
        let is_header = matches!(row.words(), "|" | "|-" | "|+");
        let key_column = row.text.len() - row.text.trim_start_matches([' ', '-']).len();
        let is_inside_block = line.indent() > key_column || row.prefix().trim_end() == "-";
        let is_outdented = first_row_indent.is_some_and(|indent| indent > line.indent());
        return (is_header && is_inside_block && is_outdented).then_some(row);
    }
    None
}

/// The hint to state a block's indentation in its `header`, so that YAML does not take it from the first row.
pub fn explicit_indent_hint(header: YamlLine) -> String {
    format!(
        "{}\nand start the leftmost row two spaces to the right of that key",
        header.rewriting_hint("|2")
    )
}
