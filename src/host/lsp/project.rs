//! One story that has a file open in the editor.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use lsp_server::Request;

use super::Event;
use super::diagnostics::ShownFaults;
use super::files::{Documents, EditedFiles, folder_of};
use super::positions::{Encoding, Lines, uri_of};
use super::readers::{Exploration, Reporter, Snapshot, start_file_reader, start_story_reader};
use crate::base::diagnostic::{Diagnostic, FileId, Sources};
use crate::editor::Analysis;
use crate::host::folder::path_in;

pub struct Project {
    pub reporter: Reporter,
    /// The folder that the story's paths start from.
    pub folder: PathBuf,
    snapshot: Snapshot,
    file_reader: Sender<Snapshot>,
    story_reader: Sender<Snapshot>,
    /// The story as it is now, once it has been read.
    pub current: Option<Arc<Analysis>>,
    /// The latest reading that had all of the story's names, for what cannot wait.
    pub usable: Option<Arc<Analysis>>,
    /// The faults of the story as it is now.
    pub faults: Vec<Diagnostic>,
    pub shown: ShownFaults,
    /// The requests that wait for the story to be read.
    pub waiting: Vec<Request>,
    /// Whether the story is to be explored once it has been read.
    wants_exploring: bool,
    exploration: Option<Exploration>,
}

impl Project {
    pub fn new(root: PathBuf, events: Sender<Event>) -> Self {
        let folder = folder_of(&root).to_owned();
        let reporter = Reporter { root, events };
        Self {
            folder,
            snapshot: Snapshot::default(),
            file_reader: start_file_reader(reporter.clone()),
            story_reader: start_story_reader(reporter.clone()),
            reporter,
            current: None,
            usable: None,
            faults: Vec::new(),
            shown: ShownFaults::default(),
            waiting: Vec::new(),
            wants_exploring: false,
            exploration: None,
        }
    }

    pub fn version(&self) -> u64 {
        self.snapshot.version
    }

    /// A file's path in the story, if it lies in its folder.
    pub fn name_of(&self, path: &Path) -> Option<String> {
        let parts = path
            .strip_prefix(&self.folder)
            .ok()?
            .iter()
            .map(|part| part.to_string_lossy());
        Some(parts.collect::<Vec<_>>().join("/"))
    }

    /// Has the story read again, because a file has been `edited`, or else because the disk has changed.
    pub fn change(&mut self, open: &Documents, edited: Option<&Path>) {
        let unsaved = open
            .iter()
            .filter_map(|(path, document)| Some((self.name_of(path)?, document.text.clone())));
        self.snapshot = Snapshot {
            version: self.snapshot.version + 1,
            disk_version: self.snapshot.disk_version + u64::from(edited.is_none()),
            unsaved: unsaved.collect(),
            edited: edited.and_then(|path| self.name_of(path)),
        };
        self.current = None;
        self.exploration = None;
        self.wants_exploring = edited.is_none();
        _ = self.file_reader.send(self.snapshot.clone());
        _ = self.story_reader.send(self.snapshot.clone());
    }

    /// Takes in that a file is no longer open. If its text stood in for the disk's, the story is read again.
    pub fn close(&mut self, open: &Documents, path: &Path) {
        let unsaved = self.name_of(path).and_then(|name| self.snapshot.unsaved.get(&name));
        if unsaved.is_some() {
            self.change(open, None);
        }
    }

    /// Has the story read without waiting for a pause in typing.
    pub fn hurry(&self) {
        _ = self.story_reader.send(Snapshot {
            edited: None,
            ..self.snapshot.clone()
        });
    }

    pub fn take_analysis(&mut self, analysis: Arc<Analysis>) {
        if analysis.is_complete || self.usable.is_none() {
            self.usable = Some(analysis.clone());
        }
        self.faults.clone_from(&analysis.diagnostics);
        self.current = Some(analysis);
        if self.wants_exploring {
            self.explore();
        }
    }

    /// Explores the story as it is now, or as soon as it has been read.
    pub fn explore(&mut self) {
        self.wants_exploring = true;
        if let Some(analysis) = self.current.clone().filter(|_| self.exploration.is_none()) {
            self.exploration = Some(Exploration::start(self.reporter.clone(), self.version(), analysis));
        }
    }

    /// The story's files, with the editor's text for those that are open.
    pub fn files(&self) -> Option<EditedFiles> {
        let mut files = EditedFiles::open(&self.reporter.root)?;
        files.unsaved.clone_from(&self.snapshot.unsaved);
        Some(files)
    }
}

/// Turns places in a story's files into the editor's terms.
#[derive(Clone, Copy)]
pub struct Placer<'a> {
    pub folder: &'a Path,
    pub open: &'a Documents,
    pub encoding: Encoding,
}

impl Placer<'_> {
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
}
