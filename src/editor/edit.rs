//! Changes to a story's files.

use std::collections::BTreeMap;

use super::Analysis;
use crate::base::diagnostic::{FileId, Span};

/// Some text to put in place of a span. An empty span is an insertion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// What is replaced.
    pub span: Span,
    /// What takes its place.
    pub text: String,
}

impl Edit {
    pub(super) fn replace(span: Span, text: impl Into<String>) -> Self {
        Self {
            span,
            text: text.into(),
        }
    }

    pub(super) fn insert(file: FileId, offset: usize, text: impl Into<String>) -> Self {
        Self::replace(Span::new(file, offset..offset), text)
    }
}

/// The new text of each file that some edits change, by its name. They must be in order, and must not overlap.
pub fn edited_texts(analysis: &Analysis, edits: &[Edit]) -> BTreeMap<String, String> {
    let sources = analysis.sources();
    let mut texts = BTreeMap::new();
    for edit in edits.iter().rev() {
        let file = edit.span.file;
        let text = texts
            .entry(sources.name(file).to_owned())
            .or_insert_with(|| sources.text(file).to_owned());
        text.replace_range(edit.span.range(), &edit.text);
    }
    texts
}
