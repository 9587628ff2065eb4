//! Reading a story's files, within the limits on all of them together.

use std::collections::HashMap;
use std::sync::Arc;

use super::report::Report;
use crate::base::art::{DecodedImages, ImageFile};
use crate::base::diagnostic::{Code, FileId, Span};
use crate::base::text::NotText;
use crate::story::files::ReadFailure;
use crate::story::{Bytes, Files};

/// The most bytes in a story, with its aliases expanded and without its images.
const MAX_STORY_BYTES: usize = 256 << 20;
/// The most pixels in all of a story's images, which take time to check.
const MAX_PIXELS: u64 = 2_000_000_000;
/// The most bytes in the files of all of a story's images.
const MAX_IMAGE_BYTES: u64 = 2 << 30;
/// The most memory that all of a story's text art takes.
const MAX_TEXT_ART_MEMORY: usize = 512 << 20;

/// Turns a file's bytes into text.
type TextDecoder = fn(&[u8]) -> Result<String, NotText>;

/// A story's folder, and how much has been read from it.
pub(super) struct StoryFiles<'f> {
    pub folder: &'f dyn Files,
    /// The images already opened, by path.
    pub images: HashMap<String, Arc<ImageFile>>,
    /// The paths of those that have yet to be checked for damage, each with the place that first names it.
    pub unchecked_images: Vec<(String, Span)>,
    pub decoded: DecodedImages,
    bytes_read: usize,
    pixels: u64,
    image_bytes: u64,
    text_art_memory: usize,
}

impl<'f> StoryFiles<'f> {
    pub fn new(folder: &'f dyn Files) -> Self {
        Self {
            folder,
            images: HashMap::new(),
            unchecked_images: Vec::new(),
            decoded: DecodedImages::default(),
            bytes_read: 0,
            pixels: 0,
            image_bytes: 0,
            text_art_memory: 0,
        }
    }

    /// Counts what a file's aliases add to it.
    pub fn count_expansion(&mut self, bytes: usize) {
        self.bytes_read += bytes;
    }

    pub fn is_too_large(&self) -> bool {
        self.bytes_read > MAX_STORY_BYTES
    }

    /// Counts an image whose file of so many bytes has just been read. Images have limits of their own.
    pub fn count_image(&mut self, image: &ImageFile, bytes: usize) {
        let (width, height) = image.size();
        self.pixels += width as u64 * height as u64;
        self.image_bytes += bytes as u64;
        self.bytes_read -= bytes;
    }

    pub fn count_text_art(&mut self, memory: usize) {
        self.text_art_memory += memory;
    }

    /// What the story's pictures have come to, if that is past a limit.
    pub fn excess_of_pictures(&self) -> Option<&'static str> {
        if self.pixels > MAX_PIXELS {
            Some("images come to more than 2,000 megapixels")
        } else if self.image_bytes > MAX_IMAGE_BYTES {
            Some("images are larger than 2 GiB")
        } else if self.text_art_memory > MAX_TEXT_ART_MEMORY {
            Some("text art takes more than 512 MiB")
        } else {
            None
        }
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
