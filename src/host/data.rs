//! The data folder on disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use etcetera::BaseStrategy;

use super::files::{self, PARTIAL, read_bounded, reason};
use crate::play::progress::{Store, StoreFlaw};

/// The file that copies of the game lock, in each folder that they write to.
pub(super) const LOCK: &str = ".madang.lock";

/// The data folder at a path.
struct Disk(PathBuf);

/// The data folder: the one given, else the platform's. It is made only when something is first written.
pub fn open_store(folder: Option<PathBuf>) -> Rc<dyn Store> {
    Rc::new(Disk(folder.unwrap_or_else(platform_folder)))
}

fn platform_folder() -> PathBuf {
    match etcetera::base_strategy::choose_native_strategy() {
        Ok(folders) => folders.data_dir().join("madang"),
        Err(_) => ".madang".into(),
    }
}

fn flaw_of(fault: &io::Error) -> StoreFlaw {
    match fault.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => StoreFlaw::Full(reason(fault)),
        _ => StoreFlaw::Unwritable(reason(fault)),
    }
}

/// Locks a folder until the result is dropped, and clears away what a crash has left there.
fn lock_folder(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join(LOCK))?;
    lock.lock()?;
    // Nobody else is writing now, so any partial file is litter.
    for entry in fs::read_dir(folder)?.flatten() {
        if entry.file_name().to_string_lossy().starts_with(PARTIAL) {
            _ = fs::remove_file(entry.path());
        }
    }
    Ok(lock)
}

impl Store for Disk {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        match read_bounded(&self.0.join(path)) {
            Ok(None) => Err("it is larger than 64 MiB".into()),
            Err(fault) if matches!(fault.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            read => read.map_err(|fault| reason(&fault)),
        }
    }

    fn write(&self, path: &str, bytes: &[u8], keep_as: Option<&str>) -> Result<(), StoreFlaw> {
        let keep_as = keep_as.map(|name| self.0.join(name));
        files::replace(&self.0.join(path), bytes, keep_as.as_deref()).map_err(|fault| flaw_of(&fault))
    }

    fn rename(&self, path: &str, to: &str) -> Result<(), StoreFlaw> {
        files::rename(&self.0.join(path), &self.0.join(to)).map_err(|fault| flaw_of(&fault))
    }

    fn remove(&self, path: &str) -> Result<(), StoreFlaw> {
        match files::remove(&self.0.join(path)) {
            Err(fault) if fault.kind() != io::ErrorKind::NotFound => Err(flaw_of(&fault)),
            _ => Ok(()),
        }
    }

    /// Where locking fails, writing still works, or fails with a better reason.
    fn lock(&self, path: &str) -> Box<dyn std::any::Any> {
        Box::new(self.0.join(path).parent().map(lock_folder))
    }

    fn names(&self, folder: &str) -> Vec<String> {
        fs::read_dir(self.0.join(folder))
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect()
    }

    fn shown(&self, path: &str) -> String {
        self.0.join(path).display().to_string()
    }

    fn clock(&self) -> (i64, String) {
        let now = chrono::Local::now();
        (now.timestamp_millis(), now.format("%Y-%m-%d %H:%M").to_string())
    }
}
