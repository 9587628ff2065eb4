//! Reading one file, and going on after each line that is not YAML.

use super::Node;
use super::mend::Mender;
use super::tree::{BuildError, TreeBuilder};
use crate::base::diagnostic::{Diagnostic, FileId};

/// What one file holds.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// One root for each of the file's YAML documents that is not empty.
    pub roots: Vec<Node>,
    /// What is wrong with the file.
    pub faults: Vec<Diagnostic>,
    /// Whether part of the file could not be read, so that what seems undefined may well be in there.
    pub is_incomplete: bool,
    /// The bytes that aliases add to the file.
    pub alias_bytes: usize,
}

/// The nodes in a story's files so far. The limits on them hold for the story as a whole.
#[derive(Clone, Copy, Debug, Default)]
pub struct NodeCount {
    /// The nodes that are written out. Each line of a `|` block counts, since it becomes a step.
    pub(super) written: usize,
    /// The nodes that aliases add.
    pub(super) aliased: usize,
}

impl NodeCount {
    /// The nodes of both.
    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self {
            written: self.written + other.written,
            aliased: self.aliased + other.aliased,
        }
    }

    /// The nodes that have been added since an earlier count.
    #[must_use]
    pub fn minus(self, earlier: Self) -> Self {
        Self {
            written: self.written - earlier.written,
            aliased: self.aliased - earlier.aliased,
        }
    }
}

/// Reads a file's text. A line that is not YAML is reported and blanked out, so that one run finds all such lines
/// and the rest of the file can still be checked.
pub fn parse(text: &str, file: FileId, count: &mut NodeCount) -> Document {
    let mut mender = Mender::new(text, file);
    let fatal_fault = loop {
        match TreeBuilder::build(mender.text(), file, mender.blanked(), count) {
            Ok(mut document) => {
                document.faults.extend(mender.into_faults());
                return document;
            }
            Err(BuildError::Fatal(fault)) => break fault,
            Err(BuildError::Syntax(error)) => {
                if let Err(fault) = mender.mend(&error) {
                    break fault;
                }
            }
        }
    };
    let mut faults = mender.into_faults();
    faults.push(fatal_fault);
    Document {
        faults,
        is_incomplete: true,
        ..Document::default()
    }
}
