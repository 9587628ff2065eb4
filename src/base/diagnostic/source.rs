//! The text of a story's files, and places in it.

use std::sync::OnceLock;

/// One of a story's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

/// A stretch of bytes in a file's decoded text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    start: u32,
    end: u32,
}

impl Span {
    /// The bytes `range` of `file`.
    pub fn new(file: FileId, range: std::ops::Range<usize>) -> Self {
        Self {
            file,
            start: range.start as u32,
            end: range.end.max(range.start) as u32,
        }
    }

    /// Its bytes.
    pub fn range(self) -> std::ops::Range<usize> {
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

impl std::fmt::Display for Location<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}:{}:{}", super::printable(self.file), self.line, self.column)
    }
}

#[derive(Debug)]
struct File {
    name: String,
    text: OnceLock<String>,
    /// Found only when a fault has to be placed.
    line_starts: OnceLock<Vec<u32>>,
}

/// Every file that a diagnostic may point into.
#[derive(Debug, Default)]
pub struct Sources {
    files: Vec<File>,
}

impl Sources {
    /// Keeps a file's text under the name to show for it.
    pub fn add(&mut self, name: String, text: String) -> FileId {
        let file = self.reserve(name);
        self.fill(file, text);
        file
    }

    /// Adds a file whose text will be given later.
    pub fn reserve(&mut self, name: String) -> FileId {
        self.files.push(File {
            name,
            text: OnceLock::new(),
            line_starts: OnceLock::new(),
        });
        FileId(self.files.len() as u32 - 1)
    }

    /// Gives it.
    pub fn fill(&self, file: FileId, text: String) {
        _ = self.files[file.0 as usize].text.set(text);
    }

    /// A file's whole text.
    pub fn text(&self, file: FileId) -> &str {
        self.files
            .get(file.0 as usize)
            .and_then(|file| file.text.get())
            .map_or("", String::as_str)
    }

    /// The text of a span.
    pub fn slice(&self, span: Span) -> &str {
        self.text(span.file).get(span.range()).unwrap_or("")
    }

    /// The whole line on which a span starts, without its line break.
    pub fn line_of(&self, span: Span) -> Span {
        Span::new(span.file, self.line(span).1)
    }

    /// Where a span starts.
    pub fn locate(&self, span: Span) -> Location<'_> {
        let (line, range) = self.line(span);
        let before = self
            .text(span.file)
            .get(range.start..span.range().start.min(range.end))
            .unwrap_or("");
        let file = self.files.get(span.file.0 as usize).map_or("", |file| &file.name);
        Location {
            file,
            line,
            column: before.chars().count() + 1,
        }
    }

    /// The place of some bytes of `text`, which is written at `span`, perhaps in quotes or over several lines.
    pub fn place_in(&self, span: Span, text: &str, range: std::ops::Range<usize>) -> Span {
        let (written, start) = (self.slice(span), span.range().start);
        let offset = written.find(text).map(|at| at + range.start).or_else(|| {
            let part = text.get(range.clone()).filter(|part| !part.is_empty())?;
            written
                .match_indices(part)
                .nth(text[..range.start].matches(part).count())
                .map(|(at, _)| at)
        });
        offset.map_or(span, |offset| {
            Span::new(span.file, start + offset..start + offset + range.len())
        })
    }

    fn line(&self, span: Span) -> (usize, std::ops::Range<usize>) {
        let Some(file) = self.files.get(span.file.0 as usize) else {
            return (1, 0..0);
        };
        let text = self.text(span.file);
        let starts = file.line_starts.get_or_init(|| {
            let breaks = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
            [0].into_iter()
                .chain(breaks.filter(|&start| (start as usize) < text.len()))
                .collect()
        });
        let line = starts.partition_point(|&start| start <= span.start);
        let start = starts[line - 1] as usize;
        let end = starts
            .get(line)
            .map_or(text.trim_end_matches('\n').len().max(start), |&next| next as usize - 1);
        (line, start..end)
    }
}
