//! Reading a story's files, within the limits on all of them together.

use std::collections::HashMap;

use super::report::Report;
use crate::base::art::Picture;
use crate::base::diagnostic::{Code, FileId, Span};
use crate::base::text::NotText;
use crate::story::files::ReadFailure;
use crate::story::{Bytes, Files};

/// The most bytes in a story, with its aliases expanded.
const MAX_STORY_BYTES: usize = 256 << 20;
/// The most pixels in all of a story's images, which take time to decode.
const MAX_PIXELS: u64 = 1_000_000_000;
/// The most memory that all of a story's pictures keep.
const MAX_PICTURE_BYTES: usize = 512 << 20;

/// Turns a file's bytes into text.
type TextDecoder = fn(&[u8]) -> Result<String, NotText>;

/// A story's folder, and how much has been read from it.
pub(super) struct StoryFiles<'f> {
    pub folder: &'f dyn Files,
    /// The images already decoded, by path.
    pub images: HashMap<String, Picture>,
    bytes_read: usize,
    pixels_decoded: u64,
    picture_bytes: usize,
}

impl<'f> StoryFiles<'f> {
    pub fn new(folder: &'f dyn Files) -> Self {
        Self {
            folder,
            images: HashMap::new(),
            bytes_read: 0,
            pixels_decoded: 0,
            picture_bytes: 0,
        }
    }

    /// Counts what a file's aliases add to it.
    pub fn count_expansion(&mut self, bytes: usize) {
        self.bytes_read += bytes;
    }

    pub fn is_too_large(&self) -> bool {
        self.bytes_read > MAX_STORY_BYTES
    }

    pub fn count_picture(&mut self, pixels: u64, bytes: usize) {
        self.pixels_decoded += pixels;
        self.picture_bytes += bytes;
    }

    pub fn has_too_many_pictures(&self) -> bool {
        self.pixels_decoded > MAX_PIXELS || self.picture_bytes > MAX_PICTURE_BYTES
    }

    /// The bytes of a file that the story names at `named_at`, which is where a failure is reported.
    pub fn bytes(&mut self, path: &str, named_at: Span, report: &mut Report) -> Option<Bytes> {
        match self.read(path) {
            Ok(bytes) => Some(bytes),
            Err(failure) => {
                report.push(failure.at(named_at));
                None
            }
        }
    }

    /// Adds to the sources a file that nothing names, so that a failure is reported at the file's own start.
    pub fn source(&mut self, path: &str, decode: TextDecoder, report: &mut Report) -> Option<FileId> {
        match self.read(path) {
            Ok(bytes) => self.add_source(path, &bytes, decode, report),
            Err(failure) => {
                let file = report.sources.add(self.folder.shown(path), String::new());
                report.push(failure.at(Span::new(file, 0..0)));
                None
            }
        }
    }

    /// Adds a file's bytes to the sources. If they are not text, as much as can be shown is added, and that is reported.
    pub fn add_source(&self, path: &str, bytes: &[u8], decode: TextDecoder, report: &mut Report) -> Option<FileId> {
        let name = self.folder.shown(path);
        match decode(bytes) {
            Ok(text) => Some(report.sources.add(name, text)),
            Err(not_text) => {
                let failure = ReadFailure::not_text(&not_text);
                let file = report.sources.add(name, not_text.shown);
                report.push(failure.at(Span::new(file, not_text.at..not_text.at)));
                None
            }
        }
    }

    fn read(&mut self, path: &str) -> Result<Bytes, ReadFailure> {
        if !self.is_too_large() {
            let bytes = self.folder.read(path).map_err(|fault| ReadFailure::of(path, fault))?;
            self.bytes_read += bytes.len();
            if !self.is_too_large() {
                return Ok(bytes);
            }
        }
        Err(ReadFailure {
            code: Code::Limit,
            message: format!("with `{path}` the story is larger than 256 MiB, which is the limit"),
            hint: "remove what it does not use",
        })
    }
}
