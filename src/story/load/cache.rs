//! What an editor keeps from one reading of a story to the next, so that only the file that has changed is parsed again.

use std::collections::HashMap;
use std::sync::Arc;

use crate::base::art::ImageFile;
use crate::base::diagnostic::FileId;
use crate::base::yaml::{self, Document, NodeCount};

/// The parsed YAML and the opened images of one story. It notices a changed text, but not a changed image.
#[derive(Default)]
pub struct LoadCache {
    documents: HashMap<FileId, ParsedFile>,
    pub(super) images: HashMap<String, Arc<ImageFile>>,
}

struct ParsedFile {
    text: String,
    document: Document,
    /// What the file adds to the count of nodes.
    nodes: NodeCount,
}

impl LoadCache {
    /// Has every image opened again.
    pub fn forget_images(&mut self) {
        self.images.clear();
    }

    /// Parses a file's text, unless it is the same as last time.
    pub(super) fn parse(&mut self, text: &str, file: FileId, count: &mut NodeCount) -> Document {
        if let Some(known) = self.documents.get(&file)
            && known.text == text
        {
            *count = count.plus(known.nodes);
            return known.document.clone();
        }
        let count_before = *count;
        let document = yaml::parse(text, file, count);
        let parsed = ParsedFile {
            text: text.to_owned(),
            document: document.clone(),
            nodes: count.minus(count_before),
        };
        self.documents.insert(file, parsed);
        document
    }
}
