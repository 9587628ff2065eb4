//! The pass that gathers each section's entries from all files.

use std::collections::HashMap;

use crate::base::diagnostic::{Span, nearest};
use crate::base::id::Id;
use crate::base::yaml::{MapEntry, Node};
use crate::story::format::{FormatKey, file};
use crate::story::load::read::nodes::entry_at;
use crate::story::load::report::Report;

/// Each section's entries, in the order of the files. No two entries of a section have one key.
#[derive(Default)]
pub struct Sections {
    /// Where the first `story:` is written, if there is one.
    pub header_span: Option<Span>,
    entries: HashMap<&'static str, Vec<MapEntry>>,
}

impl Sections {
    pub fn add(&mut self, section: &'static str, entry: MapEntry) {
        self.entries.entry(section).or_default().push(entry);
    }

    pub fn entries(&self, section: FormatKey) -> &[MapEntry] {
        self.entries.get(section.name).map(Vec::as_slice).unwrap_or_default()
    }

    /// The entries of a section with their ids, for a section all of whose entries are declared, and in order.
    pub fn with_ids<I: Id>(&self, section: FormatKey) -> impl Iterator<Item = (I, &MapEntry)> {
        (0..).map(I::at).zip(self.entries(section))
    }

    /// Takes a section's entries away, so that each can be dropped once it is read.
    pub fn take(&mut self, section: FormatKey) -> Vec<MapEntry> {
        self.entries.remove(section.name).unwrap_or_default()
    }
}

pub fn merge_sections(documents: Vec<Node>, report: &mut Report) -> Sections {
    let header = documents.iter().find_map(|document| entry_at(document, file::STORY));
    let mut sections = Sections {
        header_span: header.map(|header| header.span),
        entries: HashMap::new(),
    };
    let mut first_spans = HashMap::new();
    for document in &documents {
        report.check_record(document, &file::RECORD, document.span);
        for section in document.entries() {
            // A misspelt section is read as the one that was meant, or all that is in it would seem undefined.
            let Some(name) = nearest(&section.key, file::RECORD.names()) else {
                continue;
            };
            let has_ids = name != file::STORY.name;
            for entry in report.expect_map(&section.node, &format!("`{name}`")) {
                let first = *first_spans.entry((name, entry.key.clone())).or_insert(entry.span);
                if first != entry.span {
                    report.duplicate(&entry.key, entry.span, first);
                } else if !has_ids || report.check_id(&entry.key, entry.span) {
                    sections.add(name, entry.clone());
                }
            }
        }
    }
    sections
}
