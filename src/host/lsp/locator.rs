//! Places in a story's files as the protocol's URIs, ranges and locations.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::files::Documents;
use super::positions::{Encoding, Lines, uri_of};
use crate::base::diagnostic::{FileId, Sources, Span};
use crate::host::folder::path_in;

/// Turns places in a story's files into the editor's terms.
#[derive(Clone, Copy)]
pub struct Locator<'a> {
    pub folder: &'a Path,
    pub open: &'a Documents,
    pub encoding: Encoding,
}

impl Locator<'_> {
    fn path(&self, name: &str) -> PathBuf {
        path_in(self.folder, name)
    }

    /// A file's URI, spelt as the editor does if it has the file open.
    pub fn uri(&self, name: &str) -> String {
        let path = self.path(name);
        self.open
            .get(&path)
            .map_or_else(|| uri_of(&path), |document| document.uri.clone())
    }

    /// The version that the editor has of a file, if it is open.
    pub fn version(&self, name: &str) -> Option<i64> {
        Some(self.open.get(&self.path(name))?.version)
    }

    /// Does something with the lines of one of the files that were read.
    pub fn with_lines<T>(&self, sources: &Sources, file: FileId, task: impl FnOnce(&Lines) -> T) -> T {
        let path = self.path(sources.name(file));
        let written = match self.open.get(&path) {
            Some(document) => Some(document.written.clone()),
            None => fs::read_to_string(path).ok().map(Arc::from),
        };
        task(&Lines::new(sources.text(file), written.as_deref(), self.encoding))
    }

    /// Some places, which are in the order of the files, as the protocol's locations.
    pub fn locations(&self, sources: &Sources, spans: &[Span]) -> Vec<Json> {
        let mut locations = Vec::new();
        for in_file in spans.chunk_by(|one, other| one.file == other.file) {
            let file = in_file[0].file;
            let uri = self.uri(sources.name(file));
            self.with_lines(sources, file, |lines| {
                for span in in_file {
                    locations.push(json!({"uri": uri, "range": lines.range(span.range())}));
                }
            });
        }
        locations
    }
}
