//! A story on disk, and the one built into the program.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::data::LOCK;
use super::files::{publish, read_bounded, reason};
use crate::base::diagnostic::Fetch;
use crate::story::{Bundle, Bytes, FileFault, Files, is_story_file};

/// The campaign, as `build.rs` found it in `scenes/`.
pub fn campaign() -> Bundle {
    let files: &[(&str, &'static [u8])] = include!(concat!(env!("OUT_DIR"), "/campaign.rs"));
    Bundle {
        folder: "scenes/",
        files: files
            .iter()
            .map(|&(path, bytes)| (path.to_owned(), bytes.into()))
            .collect(),
        is_vouched_for: false,
    }
}

/// Hidden files, and the locks that Word leaves beside an open one.
fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$")
}

/// A story's file or folder. Nothing outside the folder can be read through it, by link or otherwise.
#[derive(Clone)]
pub struct Folder {
    /// Whether it is only to be played, so that a translation is not read until it is picked.
    pub is_for_play: bool,
    /// See [`Files::checks_images`].
    pub checks_images: bool,
    /// The folder as the user gave it.
    given: PathBuf,
    /// The folder with all links resolved.
    root: PathBuf,
    /// Each YAML file's name in the story, with where it is.
    scripts: BTreeMap<String, PathBuf>,
    is_one_file: bool,
}

impl Folder {
    /// Opens a file or folder, or says in one line why not.
    pub fn open(path: &Path) -> Result<Self, String> {
        let cannot = |fault: io::Error| format!("cannot open {}: {}", path.display(), reason(&fault));
        let is_one_file = !fs::metadata(path).map_err(cannot)?.is_dir();
        let given = if is_one_file {
            path.parent().unwrap_or(Path::new(""))
        } else {
            path
        }
        .to_owned();
        let root = Path::new(".").join(&given).canonicalize().map_err(cannot)?;
        let mut folder = Self {
            given,
            root,
            scripts: BTreeMap::new(),
            is_one_file,
            is_for_play: false,
            checks_images: true,
        };
        if is_one_file {
            folder.scripts.insert(
                path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
                path.to_owned(),
            );
        } else {
            folder
                .gather(&folder.root.clone(), "", &mut HashSet::new())
                .map_err(cannot)?;
        }
        if folder.scripts.is_empty() {
            Err(format!("there is no .yaml file in {}", path.display()))
        } else {
            Ok(folder)
        }
    }

    /// Replaces one of the story's files, whole or not at all.
    pub fn write(&self, path: &str, bytes: &[u8]) -> Result<(), String> {
        let folder = self.locate(path).parent().and_then(|folder| folder.canonicalize().ok());
        if folder.is_some_and(|folder| !folder.starts_with(&self.root)) {
            return Err(format!("{} leads out of the story's folder", self.shown(path)));
        }
        publish(&self.locate(path), bytes)
            .map_err(|fault| format!("cannot write {}: {}", self.shown(path), reason(&fault)))
    }

    /// A link that leads out of the story, or round in a loop, is listed as a file, so that reading it reports it.
    fn gather(&mut self, folder: &Path, prefix: &str, seen: &mut HashSet<PathBuf>) -> io::Result<()> {
        let mut entries: Vec<_> = fs::read_dir(folder)?.collect::<io::Result<_>>()?;
        // A file that also has a link to it goes by its own name.
        entries.sort_by_key(|entry| (entry.path().is_symlink(), entry.file_name()));
        for entry in entries
            .into_iter()
            .filter(|entry| !is_litter(&entry.file_name().to_string_lossy()))
        {
            let path = entry.path();
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            let real = match path.canonicalize() {
                Ok(target) if path.is_symlink() => target,
                _ => path.clone(),
            };
            let is_stray_folder = real.is_dir() && (!real.starts_with(&self.root) || folder.starts_with(&real));
            if is_stray_folder || is_story_file(&name) && !real.is_dir() && seen.insert(real.clone()) {
                self.scripts.insert(name, path);
            } else if real.is_dir() && !real.join(LOCK).exists() && seen.insert(real.clone()) {
                // Saves are YAML too, so a data folder inside the story is known by its lock, and passed over.
                self.gather(&real, &format!("{name}/"), seen)?;
            }
        }
        Ok(())
    }

    /// Where one of the story's files is on disk.
    pub(super) fn locate(&self, path: &str) -> PathBuf {
        match self.scripts.get(path) {
            Some(script) => script.clone(),
            None => path_in(&self.root, path),
        }
    }
}

/// Where a path of a story's leads from its folder.
pub(super) fn path_in(root: &Path, path: &str) -> PathBuf {
    path.split('/')
        .fold(root.to_owned(), |folder, name| as_spelt_on_disk(&folder, name))
}

/// The path of something in a folder. macOS stores Korean names decomposed, while the story's text has them composed. And
/// nothing would tell an author that `Lang` is being passed over.
fn as_spelt_on_disk(folder: &Path, name: &str) -> PathBuf {
    let exact = folder.join(name);
    if exact.exists() {
        return exact;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let on_disk = entry.file_name().to_string_lossy().into_owned();
        if on_disk.nfc().eq(name.chars()) || (name == "lang" && on_disk.eq_ignore_ascii_case(name)) {
            return entry.path();
        }
    }
    exact
}

impl Files for Folder {
    fn later(&self, path: &str) -> Option<Fetch> {
        if self.is_for_play { self.fetch_again(path) } else { None }
    }

    fn fetch_again(&self, path: &str) -> Option<Fetch> {
        let folder = Self {
            scripts: BTreeMap::new(),
            given: self.given.clone(),
            root: self.root.clone(),
            ..*self
        };
        let path = path.to_owned();
        Some(Box::new(move || folder.read(&path).map(Bytes::into_owned)))
    }

    fn checks_images(&self) -> bool {
        self.checks_images
    }

    fn scripts(&self) -> Vec<String> {
        self.scripts.keys().cloned().collect()
    }

    fn in_lang(&self) -> Vec<String> {
        let folder = self
            .locate("lang")
            .canonicalize()
            .ok()
            .filter(|folder| folder.starts_with(&self.root));
        let names = folder
            .into_iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten()
            .filter_map(|entry| entry.file_name().into_string().ok());
        let mut names: Vec<String> = names.filter(|name| !is_litter(name)).collect();
        names.sort();
        names
    }

    fn read(&self, path: &str) -> Result<Bytes, FileFault> {
        let fault = |fault: io::Error| {
            if fault.kind() == io::ErrorKind::NotFound {
                FileFault::Missing
            } else {
                FileFault::Other(reason(&fault))
            }
        };
        let real = self.locate(path).canonicalize().map_err(fault)?;
        // The file that the user named may be a link to anywhere.
        let was_named = self.is_one_file && self.scripts.contains_key(path);
        if !real.starts_with(&self.root) && !was_named {
            return Err(FileFault::Outside);
        } else if real.is_dir() && self.scripts.contains_key(path) {
            return Err(FileFault::Other("it is a link that leads round in a loop".into()));
        }
        read_bounded(&real)
            .map_err(fault)?
            .map(Bytes::from)
            .ok_or(FileFault::TooLarge)
    }

    fn shown(&self, path: &str) -> String {
        self.given.join(path).display().to_string()
    }
}
