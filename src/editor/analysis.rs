//! One reading of a story, however faulty.

use std::sync::OnceLock;

use super::references::{self, Reference};
use crate::base::diagnostic::{Diagnostic, FileId, Sources, Span};
use crate::base::yaml::{self, Node};
use crate::check;
use crate::story::{self, Files, LoadCache, NameIndex, NameRole, Story, Symbol, Tables};

enum Loaded {
    Sound(Box<Story>),
    Faulty { sources: Sources, tables: Box<Tables> },
}

/// All that is known of a story without exploring it.
pub struct Analysis {
    loaded: Loaded,
    pub(super) names: NameIndex,
    /// What `check --quick` reports.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether all of the story could be read.
    pub is_complete: bool,
    references: OnceLock<Vec<Reference>>,
}

impl Analysis {
    /// Reads a story.
    pub fn of(files: &dyn Files, cache: &mut LoadCache) -> Self {
        let mut analysis = story::analyze(files, cache);
        let names = std::mem::take(&mut analysis.names);
        let is_complete = analysis.is_complete;
        let (loaded, diagnostics) = match analysis.try_into_story() {
            Ok(story) => {
                let diagnostics = check::review(&story, None);
                (Loaded::Sound(Box::new(story)), diagnostics)
            }
            Err(faulty) => {
                let loaded = Loaded::Faulty {
                    sources: faulty.sources,
                    tables: Box::new(faulty.tables),
                };
                (loaded, faulty.diagnostics)
            }
        };
        Self {
            loaded,
            names,
            diagnostics,
            is_complete,
            references: OnceLock::new(),
        }
    }

    /// The story, if it has no errors.
    pub fn story(&self) -> Option<&Story> {
        match &self.loaded {
            Loaded::Sound(story) => Some(story),
            Loaded::Faulty { .. } => None,
        }
    }

    /// The text of the files that were read.
    pub fn sources(&self) -> &Sources {
        match &self.loaded {
            Loaded::Sound(story) => &story.sources,
            Loaded::Faulty { sources, .. } => sources,
        }
    }

    /// What was understood.
    pub fn tables(&self) -> &Tables {
        match &self.loaded {
            Loaded::Sound(story) => &story.tables,
            Loaded::Faulty { tables, .. } => tables,
        }
    }

    /// The file of some name.
    pub fn file(&self, name: &str) -> Option<FileId> {
        let (file, _) = self.sources().names().find(|&(_, known)| known == name)?;
        Some(file)
    }

    /// The YAML of one of the files.
    pub(super) fn documents(&self, file: FileId) -> Vec<Node> {
        parse(self.sources().text(file), file)
    }

    /// Every place that stands for any symbol, in the order of the files. Finding them replays the playthroughs.
    pub(super) fn all_references(&self) -> &[Reference] {
        self.references.get_or_init(|| references::find_all(self))
    }

    /// What the name at a byte of a file, or just before it, stands for, and where that name is.
    pub fn symbol_at(&self, file: FileId, offset: usize) -> Option<(Symbol, Span)> {
        let touches = |span: Span| span.file == file && (span.range().start..=span.range().end).contains(&offset);
        // The index comes first, since finding the other references is slow.
        let mut indexed = self.names.occurrences().iter();
        if let Some(found) = indexed.rfind(|occurrence| touches(occurrence.span)) {
            return Some((found.symbol, found.span));
        }
        let found = self.all_references().iter().rfind(|found| touches(found.span))?;
        Some((found.symbol, found.span))
    }

    /// Where what stands at a byte of a file is defined. For an entry of a translation, that is its original.
    pub fn definition_at(&self, file: FileId, offset: usize) -> Option<Span> {
        match self.symbol_at(file, offset) {
            Some((symbol, _)) => self.names.definition(symbol),
            None => references::original_of_entry(self, file, offset),
        }
    }

    /// Every place that stands for one symbol.
    pub fn references(&self, symbol: Symbol, with_definition: bool) -> Vec<Span> {
        let mut spans = Vec::new();
        for reference in self.all_references() {
            if reference.symbol == symbol && (with_definition || reference.role != NameRole::Definition) {
                spans.push(reference.span);
            }
        }
        spans
    }
}

/// The documents of a YAML text, as far as they can be read.
pub(super) fn parse(text: &str, file: FileId) -> Vec<Node> {
    yaml::parse(text, file, &mut yaml::NodeCount::default()).roots
}
