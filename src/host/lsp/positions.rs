//! Bytes of a story's text as the editor's lines and columns, and paths as its URIs.
//!
//! The loader composes letters with their marks, so a line may be longer in the editor, as Hangul from macOS is. Composing
//! never changes the number of graphemes, so columns are carried across by those.

use std::ops::Range;
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

const ESCAPED_IN_PATHS: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_')
    .remove(b'~');

/// What the editor counts columns in.
#[derive(Clone, Copy, Default)]
pub enum Encoding {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl Encoding {
    pub const ALL: [(&str, Self); 3] = [("utf-8", Self::Utf8), ("utf-16", Self::Utf16), ("utf-32", Self::Utf32)];

    fn units(self, c: char) -> usize {
        match self {
            Self::Utf8 => c.len_utf8(),
            Self::Utf16 => c.len_utf16(),
            Self::Utf32 => 1,
        }
    }
}

/// The protocol's `Position`. Both numbers count from 0, and `character` is in the units of an [`Encoding`].
#[derive(Clone, Copy, Deserialize, Serialize, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub character: usize,
}

/// The protocol's `Range`.
#[derive(Clone, Copy, Deserialize, Serialize, PartialEq, Eq)]
pub struct LspRange {
    pub start: Position,
    pub end: Position,
}

/// The lines of one file.
pub struct Lines<'t> {
    /// The text as the loader has it.
    text: &'t str,
    starts: Vec<usize>,
    /// The lines as the editor has them, if it has other ones.
    written: Vec<&'t str>,
    encoding: Encoding,
}

/// The offset in one form of a line that is as many graphemes in as an offset in another.
fn same_grapheme(from: &str, offset: usize, to: &str) -> usize {
    if from == to {
        return offset;
    }
    let count = from[..offset].graphemes(true).count();
    to.grapheme_indices(true)
        .nth(count)
        .map_or(to.len(), |(start, _)| start)
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str, as_written: Option<&'t str>, encoding: Encoding) -> Self {
        let mut starts = vec![0];
        starts.extend(memchr::memchr_iter(b'\n', text.as_bytes()).map(|newline| newline + 1));
        let other_form = as_written.filter(|written| *written != text).unwrap_or_default();
        let written = other_form
            .trim_start_matches('\u{feff}')
            .lines()
            .flat_map(|line| line.split('\r'))
            .collect();
        Self {
            text,
            starts,
            written,
            encoding,
        }
    }

    /// A line as the loader has it, and as the editor has it.
    fn line(&self, number: usize) -> (&'t str, &'t str) {
        let end = self.starts.get(number + 1).map_or(self.text.len(), |next| next - 1);
        let line = &self.text[self.starts[number]..end];
        (line, self.written.get(number).copied().unwrap_or(line))
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = (0..=offset.min(self.text.len()))
            .rfind(|&at| self.text.is_char_boundary(at))
            .unwrap_or(0);
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let (loaded, written) = self.line(line);
        let before = &written[..same_grapheme(loaded, offset - self.starts[line], written)];
        let character = before.chars().map(|c| self.encoding.units(c)).sum();
        Position { line, character }
    }

    pub fn range(&self, range: Range<usize>) -> LspRange {
        LspRange {
            start: self.position(range.start),
            end: self.position(range.end),
        }
    }

    /// The offset of a position. One past the end of its line, or of the text, is at that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.starts.get(position.line) else {
            return self.text.len();
        };
        let (loaded, written) = self.line(position.line);
        let mut units = 0;
        let mut column = written.len();
        for (offset, c) in written.char_indices() {
            units += self.encoding.units(c);
            if units > position.character {
                column = offset;
                break;
            }
        }
        start + same_grapheme(written, column, loaded)
    }
}

/// The path that a `file:` URI stands for.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    let path = percent_decode_str(uri.strip_prefix("file://")?).decode_utf8().ok()?;
    if !cfg!(windows) {
        return Some(PathBuf::from(&*path));
    }
    // A drive stands after a slash, and a network share's host before the first one.
    let native = path
        .strip_prefix('/')
        .map_or_else(|| format!("//{path}"), str::to_owned);
    Some(PathBuf::from(native.replace('/', "\\")))
}

pub fn uri_of(path: &Path) -> String {
    let mut path = path.to_string_lossy().into_owned();
    if cfg!(windows) {
        path = path.replace('\\', "/");
        path = path
            .strip_prefix("//")
            .map_or_else(|| format!("/{path}"), str::to_owned);
    }
    format!("file://{}", utf8_percent_encode(&path, ESCAPED_IN_PATHS))
}
