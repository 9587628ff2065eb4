//! One story that has a file open in the editor.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use lsp_server::Request;

use super::Event;
use super::diagnostics::ShownFaults;
use super::files::{Documents, EditedFiles, folder_of};
use super::readers::{Exploration, Reporter, Snapshot, start_file_reader, start_story_reader};
use crate::base::diagnostic::Diagnostic;
use crate::editor::Analysis;

pub struct Project {
    pub reporter: Reporter,
    /// The folder that the story's paths start from.
    pub folder: PathBuf,
    snapshot: Snapshot,
    file_reader: Sender<Snapshot>,
    story_reader: Sender<Snapshot>,
    /// The story as it is now, once it has been read.
    pub current: Option<Arc<Analysis>>,
    /// Whether the story as it is now could not be read, so that no reading will come until it changes.
    pub is_unreadable: bool,
    /// The latest reading that had all of the story's names, or else the first one. It serves what cannot wait.
    pub last_complete: Option<Arc<Analysis>>,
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
            is_unreadable: false,
            last_complete: None,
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

    /// The story as it is now, or else as it was last read.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.current.as_deref().or(self.last_complete.as_deref())
    }

    /// A file's path in the story, if it lies in its folder.
    pub fn name_of(&self, path: &Path) -> Option<String> {
        let relative = path.strip_prefix(&self.folder).ok()?;
        let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
        Some(parts.join("/"))
    }

    /// Has the story read again, because a file has been `edited`, or else because the disk has changed.
    pub fn change(&mut self, open: &Documents, edited: Option<&Path>) {
        let unsaved = open
            .iter()
            .filter_map(|(path, document)| Some((self.name_of(path)?, document.text.clone())));
        let has_disk_changed = edited.is_none();
        self.snapshot = Snapshot {
            version: self.snapshot.version + 1,
            disk_version: self.snapshot.disk_version + u64::from(has_disk_changed),
            unsaved: unsaved.collect(),
            edited: edited.and_then(|path| self.name_of(path)),
        };
        self.current = None;
        self.is_unreadable = false;
        self.exploration = None;
        self.wants_exploring = has_disk_changed;
        _ = self.file_reader.send(self.snapshot.clone());
        _ = self.story_reader.send(self.snapshot.clone());
    }

    /// Takes in that a file is no longer open. If its text stood in for the disk's, the story is read again.
    pub fn close(&mut self, open: &Documents, path: &Path) {
        let Some(name) = self.name_of(path) else { return };
        if self.snapshot.unsaved.contains_key(&name) {
            self.change(open, None);
        }
    }

    /// Has the story read without waiting for a pause in typing.
    pub fn read_now(&self) {
        _ = self.story_reader.send(Snapshot {
            edited: None,
            ..self.snapshot.clone()
        });
    }

    pub fn take_analysis(&mut self, analysis: Arc<Analysis>) {
        if analysis.is_complete || self.last_complete.is_none() {
            self.last_complete = Some(analysis.clone());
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
        if self.exploration.is_none()
            && let Some(analysis) = self.current.clone()
        {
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
