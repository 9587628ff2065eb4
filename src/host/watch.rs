//! Noticing that a story has been saved.
//!
//! It looks at the files by name, again and again, instead of asking the system for events: that works the same
//! with editors that save by renaming, with files that do not exist yet, and on network drives.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, SystemTime};

use super::Folder;
use super::events::HostEvent;
use crate::story::{self, Files, Recorder, Story};

const PACE: Duration = Duration::from_millis(40);

/// Each file's path, with its time and size if it is there.
type FileStamps = Vec<(String, Option<(SystemTime, u64)>)>;

/// A story's files, watched for changes.
pub struct Watch {
    story: PathBuf,
    /// What the last load asked for, which is how art is known.
    used: BTreeSet<String>,
    loaded: FileStamps,
}

impl Watch {
    /// Watches a story that has just been loaded from these paths.
    pub fn new(story: PathBuf, used: BTreeSet<String>) -> Self {
        let watch = Self {
            story,
            used,
            loaded: FileStamps::new(),
        };
        Self {
            loaded: watch.stamps(),
            ..watch
        }
    }

    fn stamps(&self) -> FileStamps {
        let Ok(folder) = Folder::open(&self.story) else {
            return FileStamps::new();
        };
        let translations = folder
            .in_lang()
            .into_iter()
            .filter(|name| name.to_lowercase().ends_with(".po"))
            .map(|name| format!("lang/{name}"));
        let paths: BTreeSet<String> = folder
            .scripts()
            .into_iter()
            .chain(translations)
            .chain(self.used.iter().cloned())
            .collect();
        let facts = |path: &str| {
            folder
                .locate(path)
                .metadata()
                .and_then(|facts| Ok((facts.modified()?, facts.len())))
                .ok()
        };
        paths.into_iter().map(|path| (path.clone(), facts(&path))).collect()
    }

    fn reload(&mut self) -> Result<Box<Story>, String> {
        let mut folder = Folder::open(&self.story)?;
        folder.checks_images = false;
        let files = Recorder::new(&folder);
        let story = story::load(&files).map(Box::new).map_err(|mut rejected| {
            rejected.faults.sort_by_key(|fault| fault.code.severity());
            rejected.to_string()
        });
        self.used = files.paths.take();
        // Files first asked for now count as loaded; a change to any other meanwhile brings another reload.
        let before = std::mem::take(&mut self.loaded);
        self.loaded = self
            .stamps()
            .into_iter()
            .map(|now| before.iter().find(|(path, _)| *path == now.0).cloned().unwrap_or(now))
            .collect();
        story
    }

    pub(super) fn start(mut self, events: SyncSender<HostEvent>) {
        // The loader needs as much stack here as it has on the main thread.
        _ = std::thread::Builder::new().stack_size(8 << 20).spawn(move || {
            let mut previous = self.loaded.clone();
            loop {
                std::thread::sleep(PACE);
                let now = self.stamps();
                // A file that is still changing is still being written.
                let is_settled = now == previous;
                previous.clone_from(&now);
                if is_settled && now != self.loaded {
                    self.loaded = now;
                    if events.send(HostEvent::Reloaded(self.reload())).is_err() {
                        return;
                    }
                }
            }
        });
    }
}
