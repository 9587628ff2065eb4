//! The data folder on disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use etcetera::BaseStrategy;

use crate::play::progress::{Store, StoreFlaw};
use crate::story::MAX_FILE;

/// The start of the name of a file that is still being written.
const PARTIAL: &str = ".partial-";

/// The file that copies of the game lock, in each folder that they write to.
pub(super) const LOCK: &str = ".madang.lock";

/// The pauses, in milliseconds, between tries at renaming a file that another program holds open.
const RENAME_PAUSES: [u64; 7] = [10, 20, 40, 80, 160, 320, 640];

struct Disk(PathBuf);

/// The data folder: the one given, else the platform's. It is made only when something is first written.
pub fn open_store(folder: Option<PathBuf>) -> Rc<dyn Store> {
    let platform = || {
        Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .data_dir()
                .join("madang"),
        )
    };
    Rc::new(Disk(folder.or_else(platform).unwrap_or_else(|| ".madang".into())))
}

/// Reads an ordinary file of a reasonable size; `None` if it is larger. A pipe or device would never end.
pub(super) fn read_bounded(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let facts = fs::metadata(path)?;
    if !facts.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::with_capacity(facts.len().min(MAX_FILE) as usize);
    if facts.len() <= MAX_FILE {
        File::open(path)?.take(MAX_FILE + 1).read_to_end(&mut bytes)?;
    }
    Ok((facts.len().max(bytes.len() as u64) <= MAX_FILE).then_some(bytes))
}

/// The system's reason, without its error number.
pub(super) fn reason(fault: &io::Error) -> String {
    fault
        .to_string()
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .to_owned()
}

fn flaw_of(fault: &io::Error) -> StoreFlaw {
    match fault.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => StoreFlaw::Full(reason(fault)),
        _ => StoreFlaw::Unwritable(reason(fault)),
    }
}

/// Whether another program has the file open, as virus scanners and indexers on Windows do for a moment.
fn is_busy(fault: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && (fault.kind() == io::ErrorKind::PermissionDenied || fault.raw_os_error() == Some(SHARING_VIOLATION))
}

/// Tries something again after each of some pauses, for as long as its fault `may_pass`.
fn retry(
    pauses: &[u64],
    may_pass: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for &pause in pauses {
        match attempt() {
            Err(fault) if may_pass(&fault) => std::thread::sleep(Duration::from_millis(pause)),
            done => return done,
        }
    }
    attempt()
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry(&RENAME_PAUSES, is_busy, || fs::rename(from, to))
}

/// Gives a temporary file its real name. If that fails, the file is removed.
fn put_in_place(temporary: tempfile::TempPath, path: &Path) -> io::Result<()> {
    let mut waiting = Some(temporary);
    retry(&RENAME_PAUSES, is_busy, || {
        match waiting.take().map(|temporary| temporary.persist(path)) {
            Some(Err(failure)) => {
                waiting = Some(failure.path);
                Err(failure.error)
            }
            _ => Ok(()),
        }
    })
}

/// Replaces a file so that a crash at any moment leaves either the old one or the new one, whole.
pub(super) fn replace(path: &Path, bytes: &[u8], keep_as: Option<&Path>) -> io::Result<()> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let partial = || tempfile::Builder::new().prefix(PARTIAL).tempfile_in(folder);
    let mut new = partial()?;
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    if let Some(keep_as) = keep_as {
        // A second name for the old file costs no space, and the file is never absent under its first.
        let link = |name: &Path| fs::hard_link(path, name).or_else(|_| fs::copy(path, name).map(drop));
        put_in_place(
            tempfile::Builder::new()
                .prefix(PARTIAL)
                .make_in(folder, link)?
                .into_temp_path(),
            keep_as,
        )?;
    }
    put_in_place(new.into_temp_path(), path)?;
    // The new name is durable only once the folder is. Not every system can sync one.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The same for a file that is not the player's alone, and so is for anyone to read, or to run.
pub(super) fn publish(path: &Path, bytes: &[u8], is_program: bool) -> io::Result<()> {
    let before = fs::metadata(path)
        .ok()
        .filter(|_| !is_program)
        .map(|facts| facts.permissions());
    replace(path, bytes, None)?;
    #[cfg(unix)]
    let before = before.or(Some(std::os::unix::fs::PermissionsExt::from_mode(if is_program {
        0o755
    } else {
        0o644
    })));
    before.map_or(Ok(()), |permissions| fs::set_permissions(path, permissions))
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
        replace(
            &self.0.join(path),
            bytes,
            keep_as.map(|name| self.0.join(name)).as_deref(),
        )
        .map_err(|fault| flaw_of(&fault))
    }

    fn rename(&self, path: &str, to: &str) -> Result<(), StoreFlaw> {
        rename(&self.0.join(path), &self.0.join(to)).map_err(|fault| flaw_of(&fault))
    }

    fn remove(&self, path: &str) -> Result<(), StoreFlaw> {
        match retry(&RENAME_PAUSES, is_busy, || fs::remove_file(self.0.join(path))) {
            Err(fault) if fault.kind() != io::ErrorKind::NotFound => Err(flaw_of(&fault)),
            _ => Ok(()),
        }
    }

    /// Where locking fails, writing still works, or fails with a better reason.
    fn lock(&self, path: &str) -> Box<dyn std::any::Any> {
        let lock = self.0.join(path).with_file_name(LOCK);
        let held = lock.parent().and_then(|folder| {
            fs::create_dir_all(folder).ok()?;
            let file = File::create(&lock).ok().filter(|file| file.lock().is_ok())?;
            // Nobody else is writing, so any partial file was left by a crash.
            let litter = fs::read_dir(folder)
                .ok()?
                .flatten()
                .filter(|entry| entry.file_name().to_string_lossy().starts_with(PARTIAL));
            for entry in litter {
                _ = fs::remove_file(entry.path());
            }
            Some(file)
        });
        Box::new(held)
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

#[cfg(test)]
mod tests {
    use super::*;

    /// How a rename ends that fails so many times in this way, and how often it is tried.
    fn rename_failing(times: usize, kind: io::ErrorKind) -> (bool, usize) {
        let mut tries = 0;
        let result = retry(
            &[0, 0, 0],
            |fault| fault.kind() == io::ErrorKind::PermissionDenied,
            || {
                tries += 1;
                if tries <= times { Err(kind.into()) } else { Ok(()) }
            },
        );
        (result.is_ok(), tries)
    }

    #[test]
    fn a_busy_file_is_tried_again_for_a_while_and_no_other_fault_is() {
        assert_eq!(rename_failing(2, io::ErrorKind::PermissionDenied), (true, 3));
        assert_eq!(rename_failing(9, io::ErrorKind::PermissionDenied), (false, 4));
        assert_eq!(rename_failing(9, io::ErrorKind::StorageFull), (false, 1));
    }
}
