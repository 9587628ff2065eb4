//! A story's files as the editor has them: its unsaved text, and else what is on disk.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crate::base::diagnostic::Fetch;
use crate::host::Folder;
use crate::story::{Bytes, FileFault, Files};

/// A larger file is read again each time, and not kept.
const MAX_KEPT_BYTES: usize = 1 << 20;
/// The most files and folders that are listed for completion.
const MAX_LISTED: usize = 5000;

/// A file that is open in the editor.
#[derive(Clone)]
pub struct Document {
    pub uri: String,
    pub version: i64,
    /// Its text as the editor has it.
    pub written: Arc<str>,
    /// Its text as the loader reads it.
    pub text: Arc<str>,
}

/// The open files, by path.
pub type Documents = HashMap<PathBuf, Document>;

/// What tells that a file has changed.
type Stamp = Option<(SystemTime, u64)>;

fn stamp_of(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// The folder that a story's paths start from.
pub fn folder_of(root: &Path) -> &Path {
    if root.is_dir() {
        root
    } else {
        root.parent().unwrap_or(root)
    }
}

/// The paths of the files in a folder and below it.
pub fn list_files(folder: &Path) -> Vec<String> {
    let mut paths = Vec::new();
    let mut pending = vec![String::new()];
    let mut room = MAX_LISTED;
    while let Some(prefix) = pending.pop() {
        let Ok(entries) = fs::read_dir(folder.join(&prefix)) else {
            continue;
        };
        for entry in entries.flatten().take(room) {
            room -= 1;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') {
                continue;
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                pending.push(format!("{prefix}{name}/"));
            } else {
                paths.push(prefix.clone() + &name);
            }
        }
    }
    paths.sort();
    paths
}

/// What has been read of a file on disk.
struct KeptFile {
    stamp: Stamp,
    content: Option<Result<Bytes, FileFault>>,
}

/// One story's files. It reads each from disk once.
pub struct EditedFiles {
    root: PathBuf,
    folder: Folder,
    /// The names of the files in `lang/` when the folder was opened.
    languages: Vec<String>,
    /// The text that stands in for some files, by their paths in the story.
    pub unsaved: HashMap<String, Arc<str>>,
    /// Whether pictures and sounds are taken to be whole, which spares reading them through.
    pub trusts_media: bool,
    kept: RefCell<HashMap<String, KeptFile>>,
}

impl EditedFiles {
    pub fn open(root: &Path) -> Option<Self> {
        let folder = Folder::open(root).ok()?;
        Some(Self {
            root: root.to_owned(),
            languages: folder.in_lang(),
            folder,
            unsaved: HashMap::new(),
            trusts_media: false,
            kept: RefCell::default(),
        })
    }

    /// Whether the story has other files on disk by now, or one that was read from there has changed.
    pub fn is_stale(&self) -> bool {
        let has_same_files = |now: Folder| now.scripts() == self.folder.scripts() && now.in_lang() == self.languages;
        let has_changed = |(path, kept): (&String, &KeptFile)| {
            !self.unsaved.contains_key(path) && stamp_of(&self.folder.locate(path)) != kept.stamp
        };
        !Folder::open(&self.root).is_ok_and(has_same_files) || self.kept.borrow().iter().any(has_changed)
    }
}

impl Files for EditedFiles {
    fn scripts(&self) -> Vec<String> {
        self.folder.scripts()
    }

    fn in_lang(&self) -> Vec<String> {
        self.languages.clone()
    }

    fn read(&self, path: &str) -> Result<Bytes, FileFault> {
        if let Some(text) = self.unsaved.get(path) {
            // The mark says that this is UTF-8, whatever the header of a `.po` file says of it on disk.
            return Ok(["\u{feff}", text].concat().into_bytes().into());
        }
        if let Some(content) = self.kept.borrow().get(path).and_then(|kept| kept.content.clone()) {
            return content;
        }
        let stamp = stamp_of(&self.folder.locate(path));
        let content = self.folder.read(path);
        let is_small = content.as_ref().map_or(0, |bytes| bytes.len()) <= MAX_KEPT_BYTES;
        let kept = KeptFile {
            stamp,
            content: is_small.then(|| content.clone()),
        };
        self.kept.borrow_mut().insert(path.to_owned(), kept);
        content
    }

    fn shown(&self, path: &str) -> String {
        path.to_owned()
    }

    fn is_vouched_for(&self) -> bool {
        self.trusts_media
    }

    fn fetch_again(&self, path: &str) -> Option<Fetch> {
        self.folder.fetch_again(path)
    }
}
