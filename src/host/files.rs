//! Reading and replacing files safely, for the data folder and for an author's own.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use crate::story::MAX_FILE;

/// The start of the name of a file that is still being written.
pub const PARTIAL: &str = ".partial-";

/// The pauses, in milliseconds, between tries at renaming a file that another program holds open.
const RENAME_PAUSES: [u64; 7] = [10, 20, 40, 80, 160, 320, 640];

/// Reads an ordinary file of a reasonable size; `None` if it is larger. A pipe or device would never end.
pub fn read_bounded(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    if metadata.len() > MAX_FILE {
        return Ok(None);
    }
    // The file may be growing while it is read.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(MAX_FILE + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= MAX_FILE).then_some(bytes))
}

/// The system's reason, without its error number.
pub fn reason(fault: &io::Error) -> String {
    fault
        .to_string()
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .to_owned()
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

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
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

/// Removes a file, waiting for a moment if another program has it open.
pub fn remove(path: &Path) -> io::Result<()> {
    retry(&RENAME_PAUSES, is_busy, || fs::remove_file(path))
}

/// Replaces a file so that a crash at any moment leaves either the old one or the new one, whole.
pub fn replace(path: &Path, bytes: &[u8], keep_as: Option<&Path>) -> io::Result<()> {
    let folder = match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    };
    fs::create_dir_all(folder)?;
    let mut new = tempfile::Builder::new().prefix(PARTIAL).tempfile_in(folder)?;
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    if let Some(keep_as) = keep_as {
        // A second name for the old file costs no space, and the file is never absent under its first.
        let link = |name: &Path| fs::hard_link(path, name).or_else(|_| fs::copy(path, name).map(drop));
        let old = tempfile::Builder::new().prefix(PARTIAL).make_in(folder, link)?;
        put_in_place(old.into_temp_path(), keep_as)?;
    }
    put_in_place(new.into_temp_path(), path)?;
    // The new name is durable only once the folder is. Not every system can sync one.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Replaces a file that is for anyone to read. One that is there already keeps its permissions.
pub fn publish(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let before = fs::metadata(path);
    replace(path, bytes, None)?;
    match before {
        Ok(metadata) => fs::set_permissions(path, metadata.permissions()),
        Err(_) => set_mode(path, 0o644),
    }
}

/// Replaces a file that is for anyone to run.
pub fn publish_program(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, None)?;
    set_mode(path, 0o755)
}

#[cfg(unix)]
fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

#[cfg(not(unix))]
fn set_mode(_path: &Path, _mode: u32) -> io::Result<()> {
    Ok(())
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
