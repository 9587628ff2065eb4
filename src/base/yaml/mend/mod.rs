//! YAML as writers type it: what went wrong on a line, and that line mended.

mod line;

use std::borrow::Cow;

use granit_parser::{ErrorKind, ScanError};
use line::Line;
pub use line::quoted;

use super::Notation;
use crate::base::diagnostic::{Code, Diagnostic, FileId, Span};

/// The most text that is parsed again in search of further faults.
const PATIENCE: usize = 48 << 20;
/// How far above the parser's complaint the line that caused it is looked for.
const LOOK_BACK: usize = 40;

/// A file's text with its unreadable lines blanked out one by one. Blanking keeps every offset as it was.
pub(super) struct Mender<'a> {
    text: Cow<'a, str>,
    file: FileId,
    blanked: Vec<usize>,
    faults: Vec<Diagnostic>,
    parsed: usize,
}

impl<'a> Mender<'a> {
    pub fn new(text: &'a str, file: FileId) -> Self {
        Self {
            text: text.into(),
            file,
            blanked: Vec::new(),
            faults: Vec::new(),
            parsed: 0,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where the blanked values start.
    pub fn blanked(&self) -> &[usize] {
        &self.blanked
    }

    pub fn faults(self) -> Vec<Diagnostic> {
        self.faults
    }

    /// Blanks the line that caused `error`, or explains why reading has to stop there.
    pub fn mend(&mut self, error: &ScanError) -> Result<(), Diagnostic> {
        if let Some(text) = with_empty_blank_lines(&self.text) {
            self.text = text.into();
            return Ok(());
        }
        let at = error.marker().byte_offset().unwrap_or(0);
        let here = Line::around(&self.text, at);
        if let Some(fault) = indentation(&self.text, &here, self.file) {
            return Err(fault);
        }
        let reach = here.start + here.text.len();
        let lines = std::iter::successors(Some(here), |line| line.above(&self.text)).take(LOOK_BACK);
        for (distance, line) in lines.enumerate() {
            let Some((message, hint)) = line.trouble() else {
                continue;
            };
            // Only an open quote or bracket, or a bare key, carries its trouble into later lines.
            if distance > 0 && parses(&line.with(line.words())) {
                continue;
            }
            let range = line.range();
            let fault = Diagnostic::new(Code::Yaml, Span::new(self.file, range.clone()), message).hint(hint);
            self.parsed += 2 * self.text.len() + 4096;
            if self.parsed > PATIENCE {
                return Err(fault);
            }
            let mut text = self.text.to_string();
            text.replace_range(range.clone(), &"x".repeat(range.len()));
            if first_error(&text).is_none_or(|next| next > reach || distance > 0 && next != at) {
                self.blanked.push(range.start);
                self.faults.push(fault);
                self.text = text.into();
                return Ok(());
            }
        }
        Err(unmended(&self.text, error, Span::new(self.file, at..at)))
    }
}

/// A line that looks empty but holds a tab, or more spaces than the next, breaks a `|` block. This moves such space to
/// the end of the line above, where it means nothing and every other offset stays as it was.
fn with_empty_blank_lines(text: &str) -> Option<String> {
    let (mut moved, mut gap) = (String::with_capacity(text.len()), String::new());
    for line in text.split_inclusive('\n') {
        let content = line.strip_suffix('\n').unwrap_or(line);
        if content.trim_matches([' ', '\t']).is_empty() {
            moved.extend(std::iter::repeat_n(' ', content.len()));
        } else {
            moved.extend([&std::mem::take(&mut gap), content]);
        }
        gap += &line[content.len()..];
    }
    Some(moved + &gap).filter(|moved| moved != text)
}

fn first_error(text: &str) -> Option<usize> {
    super::events::parser(text)
        .find_map(Result::err)
        .map(|error| error.marker().byte_offset().unwrap_or(0))
}

fn parses(line: &str) -> bool {
    super::events::parser(line).find_map(Result::err).is_none()
}

/// A fault in how `line` is indented.
fn indentation(source: &str, line: &Line, file: FileId) -> Option<Diagnostic> {
    let lead = &line.text[..line.text.len() - line.text.trim_start().len()];
    let span = Span::new(file, line.start..line.start + lead.len().max(1));
    if let Some(odd) = lead.chars().find(|&c| c != ' ') {
        let name = if odd == '\t' {
            "a tab"
        } else {
            "a wide or no-break space"
        };
        let hint = format!(
            "indent with plain spaces only; write: {}{}",
            " ".repeat(
                lead.chars()
                    .map(|c| if matches!(c, '\t' | '\u{3000}') { 2 } else { 1 })
                    .sum()
            ),
            line.text.trim_start()
        );
        return Some(Diagnostic::new(Code::Yaml, span, format!("this line is indented with {name}")).hint(hint));
    }
    let header = block_header(source, line)?;
    let message = "this row starts further left than the first row of its block, so YAML ends the block here";
    Some(Diagnostic::new(Code::Yaml, span, message).hint(block_hint(&header)))
}

/// The `|` line above, if `line` is a row of its block that is indented less than the block's first row.
fn block_header<'a>(source: &'a str, line: &Line<'a>) -> Option<Line<'a>> {
    let rows = std::iter::successors(line.above(source), |row| row.above(source)).filter(|row| !row.text.is_empty());
    let mut first_row = None;
    for row in rows.take(200) {
        if row.indent() < line.indent() {
            let key_column = row.text.len() - row.text.trim_start_matches([' ', '-']).len();
            let inside = line.indent() > key_column || row.with("").trim() == "-";
            let is_header = matches!(row.words(), "|" | "|-" | "|+");
            return (is_header && inside && first_row? > line.indent()).then_some(row);
        }
        first_row = Some(row.indent());
    }
    None
}

fn block_hint(header: &Line) -> String {
    format!(
        "write: {}\nand start the leftmost row two spaces to the right of that key",
        header.with("|2")
    )
}

fn unmended(source: &str, error: &ScanError, span: Span) -> Diagnostic {
    let line = Line::around(source, span.range().start);
    let odd_space = [Some(Line::around(source, span.range().start)), line.above(source)]
        .into_iter()
        .flatten()
        .find(|line| line.text.contains(":\u{a0}") || line.text.contains(":\u{3000}"));
    let hint = match error.kind() {
        _ if line.text.starts_with("```") => "remove the lines of ``` that came with the copied text".into(),
        _ if line.text.contains(|c: char| c.is_control() && c != '\t') => {
            "there is an invisible control character in this line; delete it, or type the line again".into()
        }
        _ if odd_space.is_some() => format!(
            "the space after the colon is not a plain one; write: \
     {}",
            odd_space
                .map_or("", |line| line.text.trim())
                .replace(['\u{a0}', '\u{3000}'], " ")
        ),
        ErrorKind::UnclosedQuotedScalar => "close the quotation that starts here".into(),
        ErrorKind::UnclosedFlowCollection { open } => format!("close this `{open}`, or put the text in quotes"),
        ErrorKind::ExpectedFlowMappingSeparator | ErrorKind::ExpectedFlowSequenceSeparator => {
            "inside `{ }` and `[ ]`, put a comma between values, and quotes around text with a comma, `: ` or `${`"
                .into()
        }
        _ => {
            let shape = if line.lead == line.indent() {
                "; a key needs `: ` after it, and a step `- ` before it"
            } else {
                ""
            };
            format!("line this up with the lines of its own level, and see that the line above is complete{shape}")
        }
    };
    Diagnostic::new(
        Code::Yaml,
        span,
        format!("this is not readable as YAML: {}", error.info()),
    )
    .hint(hint)
}

/// The fault for a YAML tag, which stories have no use for.
pub(super) fn tag(source: &str, span: Span) -> Diagnostic {
    let line = Line::around(source, span.range().start);
    let word = source[span.range().start..].split_whitespace().next().unwrap_or("!");
    let span = Span::new(span.file, span.range().start..span.range().start + word.len());
    let negated = line
        .words()
        .strip_prefix('!')
        .filter(|_| line.with("").ends_with("if: ") || line.with("").ends_with("expect: "));
    let hint = negated.map_or_else(
        || line.quoting_hint(),
        |rest| format!("write: {}", line.with(&format!("not {}", rest.trim()))),
    );
    Diagnostic::new(
        Code::Yaml,
        span,
        "`!` at the start makes a YAML tag, and the word would vanish",
    )
    .hint(hint)
}

/// The hint that mends the line at `offset` by quoting a writer's words.
pub fn quoting_hint(source: &str, offset: usize) -> String {
    Line::around(source, offset).quoting_hint()
}

/// The fault for a key that is a list, a map or nothing.
pub(super) fn odd_key(source: &str, span: Span) -> Diagnostic {
    let hint = Line::around(source, span.range().start).quoting_hint();
    Diagnostic::new(Code::Yaml, span, "YAML reads this as a key, but a key must be a word").hint(hint)
}

/// The warning for a step such as `- &then he left`, whose first word YAML takes for an anchor.
pub(super) fn idle_anchor(source: &str, anchor: Span, text_end: usize) -> Option<Diagnostic> {
    let line = Line::around(source, anchor.range().start);
    let is_prose = line.range().start == anchor.range().start && text_end <= line.range().end;
    let message = "`&` at the start makes a YAML anchor, so this word would vanish";
    is_prose.then(|| Diagnostic::new(Code::LostText, anchor, message).hint(line.quoting_hint()))
}

/// The warning for a scalar that YAML reads without complaint, but not as its writer meant.
pub(super) fn lost_text(source: &str, text: &str, style: Notation, span: Span) -> Option<Diagnostic> {
    let range = span.range();
    let after = source.get(range.end..)?;
    let warn = |range, message: &str| Diagnostic::new(Code::LostText, Span::new(span.file, range), message);
    match style {
        Notation::Plain if text.starts_with(char::is_whitespace) => {
            indentation(source, &Line::around(source, range.start), span.file)
        }
        Notation::Plain => {
            let comment = after.trim_start_matches(' ');
            if comment
                .strip_prefix('#')
                .is_some_and(|rest| rest.starts_with(|c: char| !c.is_whitespace() && c != '#'))
            {
                let (line, start) = (Line::around(source, range.end), source.len() - comment.len());
                let hint = format!("{}\nif it is a comment, put a space after the `#`", line.quoting_hint());
                return Some(
                    warn(
                        start..line.range().end,
                        "` #` starts a comment, so the rest of this line is dropped",
                    )
                    .hint(hint),
                );
            }
            // Joining lines drops their indentation.
            let written = source.get(range.clone()).filter(|written| written.len() > text.len())?;
            let joined = written.match_indices('\n').map(|(at, _)| range.start + at + 1);
            let line = joined
                .map(|at| Line::around(source, at))
                .find(|line| line.text.trim_start().starts_with("- "))?;
            let above = Line::around(source, range.start);
            let hint = format!(
                "line the dashes up; write:\n{}\n{}{}",
                above.text,
                " ".repeat(above.indent()),
                line.text.trim_start()
            );
            let dash = line.start + line.indent();
            Some(
                warn(
                    dash..line.range().end,
                    "this is indented deeper than the line above, so the two are joined",
                )
                .hint(hint),
            )
        }
        Notation::Quoted if text.contains(|c: char| c.is_control() && c != '\n' && c != '\t') => {
            let line = Line::around(source, range.start);
            let literal = quoted(source.get(range.start + 1..range.end - 1)?);
            let hint = format!(
                "for colour use tags such as <red>…</red>; to show a backslash, write: {}",
                line.with(&literal)
            );
            Some(warn(range, "this has a control character, which is never shown").hint(hint))
        }
        Notation::Literal => {
            let next = source.len() - after.trim_start().len();
            let line = Line::around(source, next);
            let is_row = line.text.trim_start().starts_with('#') && !line.text.contains(char::is_alphanumeric);
            let header = is_row.then(|| block_header(source, &line))??;
            let message = "this row starts further left than the first row of its block, so it vanishes as a comment";
            Some(warn(next..line.range().end, message).hint(block_hint(&header)))
        }
        _ => None,
    }
}
