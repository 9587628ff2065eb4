//! The threads that read one story. One finds the faults of the edited file at once, another reads the whole story when
//! typing pauses, and after a save a third explores it.

use std::collections::HashMap;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::Event;
use super::files::EditedFiles;
use crate::base::diagnostic::{Diagnostic, Sources};
use crate::base::panics;
use crate::check::{self, Budget};
use crate::editor::Analysis;
use crate::story::{self, LoadCache};

/// How long typing must pause before the whole story is read.
const PAUSE: Duration = Duration::from_millis(120);
/// How often the disk is looked at. Not every editor watches it for a server.
const WATCH_INTERVAL: Duration = Duration::from_secs(1);
/// The loader and the checker recurse, and expect as much stack as a main thread has.
const STACK_BYTES: usize = 16 << 20;

/// The story as it is to be read.
#[derive(Clone, Default)]
pub struct Snapshot {
    /// Counts the changes to the story.
    pub version: u64,
    /// Counts the changes to its files on disk.
    pub disk_version: u64,
    /// The text of the open files, by their paths in the story.
    pub unsaved: HashMap<String, Arc<str>>,
    /// The file that has just been edited, if any. Without one, nobody waits for a pause.
    pub edited: Option<String>,
}

/// What a thread has found.
pub enum Reading {
    /// The loader's faults in one file, at some version of the story.
    OneFile {
        version: u64,
        path: String,
        faults: Vec<Diagnostic>,
        sources: Sources,
        is_complete: bool,
    },
    /// The whole story, or `None` if it is gone.
    Whole {
        version: u64,
        analysis: Option<Arc<Analysis>>,
    },
    Explored {
        version: u64,
        faults: Vec<Diagnostic>,
    },
    DiskChanged,
}

/// Tells the server of one story.
#[derive(Clone)]
pub struct Reporter {
    pub root: PathBuf,
    pub events: Sender<Event>,
}

impl Reporter {
    fn report(&self, reading: Reading) {
        _ = self.events.send(Event::Story(self.root.clone(), reading));
    }
}

fn spawn(task: impl FnOnce() + Send + 'static) {
    if let Err(refusal) = thread::Builder::new().stack_size(STACK_BYTES).spawn(task) {
        eprintln!("madang lsp: cannot start a thread: {refusal}");
    }
}

/// What a thread keeps from one reading to the next.
#[derive(Default)]
struct ReaderState {
    files: Option<EditedFiles>,
    cache: LoadCache,
    disk_version: u64,
}

impl ReaderState {
    /// The files as a snapshot has them, and the cache. The folder is opened again if the disk has changed.
    fn prepare(&mut self, root: &Path, snapshot: &Snapshot) -> Option<(&mut EditedFiles, &mut LoadCache)> {
        if self.files.is_none() || self.disk_version != snapshot.disk_version {
            self.files = EditedFiles::open(root);
            self.cache.forget_images();
            self.disk_version = snapshot.disk_version;
        }
        let files = self.files.as_mut()?;
        files.unsaved.clone_from(&snapshot.unsaved);
        Some((files, &mut self.cache))
    }

    /// Whether the disk has changed since the story was read. A story that was gone has changed once it is back.
    fn is_stale(&self, root: &Path) -> bool {
        match &self.files {
            Some(files) => files.is_stale(),
            None => EditedFiles::open(root).is_some(),
        }
    }

    /// Reads the whole story, unless it is gone or the loader panics.
    fn analyze(&mut self, root: &Path, snapshot: &Snapshot) -> Option<Analysis> {
        let (files, cache) = self.prepare(root, snapshot)?;
        panics::catch(|| Analysis::of(files, cache))
    }
}

/// Starts the thread that finds the faults of an edited file. It ends when its sender is dropped.
pub fn start_file_reader(reporter: Reporter) -> Sender<Snapshot> {
    let (sender, snapshots) = mpsc::channel::<Snapshot>();
    spawn(move || {
        let mut state = ReaderState::default();
        while let Ok(first) = snapshots.recv() {
            let snapshot = snapshots.try_iter().last().unwrap_or(first);
            let Some((files, cache)) = state.prepare(&reporter.root, &snapshot) else {
                continue;
            };
            files.trusts_media = true;
            // With no file edited, this only fills the caches.
            let path = snapshot.edited.unwrap_or_default();
            let Some(analysis) = panics::catch(|| story::analyze_file(files, cache, &path)) else {
                continue;
            };
            let mut faults = analysis.diagnostics;
            faults.retain(|fault| analysis.sources.name(fault.span.file) == path);
            reporter.report(Reading::OneFile {
                version: snapshot.version,
                path,
                faults,
                sources: analysis.sources,
                is_complete: analysis.is_complete,
            });
        }
    });
    sender
}

/// Starts the thread that reads the whole story, and watches the disk. It ends when its sender is dropped.
pub fn start_story_reader(reporter: Reporter) -> Sender<Snapshot> {
    let (sender, snapshots) = mpsc::channel();
    spawn(move || {
        let mut state = ReaderState::default();
        let mut version_read = None;
        loop {
            match snapshots.recv_timeout(WATCH_INTERVAL) {
                Ok(first) => {
                    let snapshot = last_before_pause(first, &snapshots);
                    let version = snapshot.version;
                    if version_read != Some(version) {
                        version_read = Some(version);
                        let analysis = state.analyze(&reporter.root, &snapshot).map(Arc::new);
                        reporter.report(Reading::Whole { version, analysis });
                    }
                }
                Err(RecvTimeoutError::Timeout) if version_read.is_some() && state.is_stale(&reporter.root) => {
                    reporter.report(Reading::DiskChanged);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
    sender
}

/// The newest snapshot, once edits have stopped coming for a [`PAUSE`].
fn last_before_pause(mut snapshot: Snapshot, snapshots: &Receiver<Snapshot>) -> Snapshot {
    loop {
        let wait = if snapshot.edited.is_some() {
            PAUSE
        } else {
            Duration::ZERO
        };
        match snapshots.recv_timeout(wait) {
            Ok(later) => snapshot = later,
            Err(_) => return snapshot,
        }
    }
}

/// An exploration that is under way. Dropping this stops it.
pub struct Exploration {
    is_cancelled: Arc<AtomicBool>,
}

impl Exploration {
    pub fn start(reporter: Reporter, version: u64, analysis: Arc<Analysis>) -> Self {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let exploration = Self {
            is_cancelled: is_cancelled.clone(),
        };
        spawn(move || {
            let Some(story) = analysis.story() else { return };
            // Unwinding is the one way out of every loop of the checker. It prints nothing, and ends only this thread.
            let mut stop_if_cancelled = |_| {
                if is_cancelled.load(Ordering::Relaxed) {
                    resume_unwind(Box::new(()));
                }
            };
            let findings = check::explore(story, Budget::of(story), &mut stop_if_cancelled);
            reporter.report(Reading::Explored {
                version,
                faults: check::review(story, Some(&findings)),
            });
        });
        exploration
    }
}

impl Drop for Exploration {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
