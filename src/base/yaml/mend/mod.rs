//! YAML as writers type it: what went wrong on a line, and that line mended.
//!
//! The [`Mender`] deals with text that the parser refuses, and `syntax` words those faults. `misread` finds text that
//! the parser takes, but not as its writer meant.

mod indentation;
mod line;
mod misread;
mod syntax;

use std::borrow::Cow;
use std::iter;

use granit_parser::ScanError;

use self::line::YamlLine;
pub use self::line::quoted;
pub(super) use self::misread::{anchor_in_prose, key_fault, lost_text, tag_fault};
use super::events::parser;
use crate::base::diagnostic::{Diagnostic, FileId, Span};

/// The most bytes that are parsed again in search of further faults.
const REPARSE_BUDGET: usize = 48 << 20;
/// What starting the parser is counted as, in bytes, so that a tiny file also uses the budget up.
const REPARSE_OVERHEAD: usize = 4096;
/// In how many lines, from the parser's complaint upward, its cause is looked for.
const LOOK_BACK: usize = 40;

/// The hint that mends the line at `offset` by quoting a writer's words.
pub fn quoting_hint(source: &str, offset: usize) -> String {
    YamlLine::around(source, offset).quoting_hint()
}

/// A file's text with its unreadable lines blanked out one by one. Blanking keeps every offset as it was.
pub(super) struct Mender<'a> {
    text: Cow<'a, str>,
    file: FileId,
    blanked: Vec<usize>,
    faults: Vec<Diagnostic>,
    /// How much of [`REPARSE_BUDGET`] has been used.
    bytes_reparsed: usize,
}

impl<'a> Mender<'a> {
    pub fn new(text: &'a str, file: FileId) -> Self {
        Self {
            text: text.into(),
            file,
            blanked: Vec::new(),
            faults: Vec::new(),
            bytes_reparsed: 0,
        }
    }

    /// The text as far as it has been mended.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The offsets at which the blanked values start.
    pub fn blanked(&self) -> &[usize] {
        &self.blanked
    }

    /// The fault of each line that has been blanked.
    pub fn into_faults(self) -> Vec<Diagnostic> {
        self.faults
    }

    /// Blanks the line that caused `error`, or explains why reading has to stop there.
    pub fn mend(&mut self, error: &ScanError) -> Result<(), Diagnostic> {
        let emptied = with_empty_blank_lines(&self.text);
        if emptied != self.text {
            self.text = emptied.into();
            return Ok(());
        }
        let error_offset = offset_of(error);
        let error_line = YamlLine::around(&self.text, error_offset);
        if let Some(fault) = indentation::fault(&self.text, error_line, self.file) {
            return Err(fault);
        }
        let suspects: Vec<YamlLine> = error_line.and_lines_above(&self.text).take(LOOK_BACK).collect();
        for suspect in suspects {
            let Some(fault) = syntax::fault_in_words(suspect, self.file) else {
                continue;
            };
            let is_above = suspect.start < error_line.start;
            // Only an open quote or bracket, or a bare key, carries its trouble into later lines.
            if is_above && first_error(&suspect.with_words(suspect.words())).is_none() {
                continue;
            }
            // The text is parsed once here, and once more to build the tree.
            self.bytes_reparsed += 2 * self.text.len() + REPARSE_OVERHEAD;
            if self.bytes_reparsed > REPARSE_BUDGET {
                return Err(fault);
            }
            let words = suspect.words_range();
            let mut blanked_text = self.text.to_string();
            blanked_text.replace_range(words.clone(), &"x".repeat(words.len()));
            let has_helped = match first_error(&blanked_text) {
                Some(next_offset) => next_offset > error_line.end() || (is_above && next_offset != error_offset),
                None => true,
            };
            if has_helped {
                self.blanked.push(words.start);
                self.faults.push(fault);
                self.text = blanked_text.into();
                return Ok(());
            }
        }
        let span = Span::new(self.file, error_offset..error_offset);
        Err(syntax::unexplained_fault(&self.text, error, span))
    }
}

/// A line that looks empty but holds a tab, or more spaces than the next, breaks a `|` block. This moves such space to
/// the end of the line above, where it means nothing and every other offset stays as it was.
fn with_empty_blank_lines(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    // The line breaks since the last line with content, which are held back so that spaces can go before them.
    let mut line_breaks = String::new();
    for line in text.split_inclusive('\n') {
        let content = line.strip_suffix('\n').unwrap_or(line);
        if content.trim_matches([' ', '\t']).is_empty() {
            result.extend(iter::repeat_n(' ', content.len()));
        } else {
            result += &line_breaks;
            result += content;
            line_breaks.clear();
        }
        line_breaks += &line[content.len()..];
    }
    result + &line_breaks
}

fn offset_of(error: &ScanError) -> usize {
    error.marker().byte_offset().unwrap_or(0)
}

/// The offset at which the parser first complains of `text`, if it does.
fn first_error(text: &str) -> Option<usize> {
    let error = parser(text).find_map(Result::err)?;
    Some(offset_of(&error))
}
