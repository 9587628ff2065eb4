//! The text of a story's files, and places in it.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use super::printable;
use super::scalar::range_as_written;

/// One of a story's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

/// A stretch of bytes in a file's decoded text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The file that the bytes are in.
    pub file: FileId,
    start: u32,
    end: u32,
}

impl Span {
    /// The bytes `range` of `file`.
    pub fn new(file: FileId, range: Range<usize>) -> Self {
        Self {
            file,
            start: range.start as u32,
            end: range.end.max(range.start) as u32,
        }
    }

    /// The span's bytes in its file.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A place as an editor names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location<'a> {
    /// The file's path, as the user would type it.
    pub file: &'a str,
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
}

impl fmt::Display for Location<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}:{}", printable(self.file), self.line, self.column)
    }
}

#[derive(Debug)]
struct SourceFile {
    name: String,
    text: OnceLock<String>,
    /// The offset of each line. These are found only when a fault has to be placed.
    line_starts: OnceLock<Vec<u32>>,
}

impl SourceFile {
    fn text(&self) -> &str {
        self.text.get().map_or("", String::as_str)
    }

    /// The line that holds the byte at `offset`. Beyond the end of the text, it is the last line.
    fn line_at(&self, offset: u32) -> SourceLine {
        let text = self.text();
        let starts = self.line_starts.get_or_init(|| find_line_starts(text));
        let number = starts.partition_point(|&start| start <= offset);
        let start = starts[number - 1] as usize;
        let end = match starts.get(number) {
            Some(&next_start) => next_start as usize - 1,
            None => text.trim_end_matches('\n').len().max(start),
        };
        SourceLine {
            number,
            bytes: start..end,
        }
    }
}

/// The offset of each line. A line break at the very end starts no further line.
fn find_line_starts(text: &str) -> Vec<u32> {
    let mut starts = vec![0];
    for (offset, _) in text.match_indices('\n') {
        if offset + 1 < text.len() {
            starts.push(offset as u32 + 1);
        }
    }
    starts
}

/// One line of a file.
struct SourceLine {
    /// The line's number, from 1.
    number: usize,
    /// The line's bytes, without its line break.
    bytes: Range<usize>,
}

/// Every file that a diagnostic may point into.
#[derive(Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
}

impl Sources {
    /// Keeps a file's text under the name to show for it.
    pub fn add(&mut self, name: String, text: String) -> FileId {
        let file = self.reserve(name);
        self.fill(file, text);
        file
    }

    /// Adds a file whose text will be given later, with [`Sources::fill`].
    pub fn reserve(&mut self, name: String) -> FileId {
        self.files.push(SourceFile {
            name,
            text: OnceLock::new(),
            line_starts: OnceLock::new(),
        });
        FileId(self.files.len() as u32 - 1)
    }

    /// Gives a reserved file its text. A file that has text already keeps it.
    pub fn fill(&self, file: FileId, text: String) {
        let _ = self.files[file.0 as usize].text.set(text);
    }

    /// A file's whole text, which is empty until it has been given.
    pub fn text(&self, file: FileId) -> &str {
        self.file(file).map_or("", SourceFile::text)
    }

    /// The name that is shown for a file.
    pub fn name(&self, file: FileId) -> &str {
        self.file(file).map_or("", |file| &file.name)
    }

    /// The text of a span.
    pub fn slice(&self, span: Span) -> &str {
        self.text(span.file).get(span.range()).unwrap_or("")
    }

    /// Every file, with its name.
    pub fn names(&self) -> impl Iterator<Item = (FileId, &str)> {
        (0..).map(FileId).zip(self.files.iter().map(|file| file.name.as_str()))
    }

    /// The whole line on which a span starts, without its line break.
    pub fn line_of(&self, span: Span) -> Span {
        Span::new(span.file, self.line_at(span).bytes)
    }

    /// Where a span starts.
    pub fn locate(&self, span: Span) -> Location<'_> {
        let line = self.line_at(span);
        let start = span.range().start.min(line.bytes.end);
        let before = self.text(span.file).get(line.bytes.start..start).unwrap_or("");
        Location {
            file: self.name(span.file),
            line: line.number,
            column: before.chars().count() + 1,
        }
    }

    /// The place of some bytes of `text`, which is written at `span`, perhaps in quotes or over several lines. If
    /// `text` is not what is written there, it is all of `span`.
    pub fn place_in(&self, span: Span, text: &str, range: Range<usize>) -> Span {
        let Some(written) = range_as_written(self.slice(span), text, range) else {
            return span;
        };
        let start = span.range().start;
        Span::new(span.file, start + written.start..start + written.end)
    }

    fn file(&self, id: FileId) -> Option<&SourceFile> {
        self.files.get(id.0 as usize)
    }

    fn line_at(&self, span: Span) -> SourceLine {
        match self.file(span.file) {
            Some(file) => file.line_at(span.start),
            None => SourceLine { number: 1, bytes: 0..0 },
        }
    }
}
