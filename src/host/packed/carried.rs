//! Finding the story of a packed program, at its start.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::folder::PackedFolder;
use super::{TAIL, story_beside, story_length};

/// The story that this program carries or has beside it, if any.
pub fn packed_story() -> Option<Result<PackedFolder, String>> {
    let program = std::env::current_exe().ok()?;
    let beside = story_beside(&program);
    let carrier = if ends_in_story(&program) {
        program
    } else if beside.is_file() {
        beside
    } else {
        return None;
    };
    let damaged = || format!("the story in {} is damaged; get a fresh copy", carrier.display());
    Some(story_in(&carrier).ok_or_else(damaged))
}

/// Where its story should be, if this program has been given another name and so may have been parted from one.
pub fn missing_story() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    (!program.file_name()?.to_string_lossy().to_lowercase().contains("madang")).then(|| story_beside(&program))
}

/// Reads the length of the story that a file ends in, if it ends in one.
fn read_story_length(file: &mut File) -> Option<u64> {
    let mut tail = [0; TAIL];
    file.seek(SeekFrom::End(-(TAIL as i64))).ok()?;
    file.read_exact(&mut tail).ok()?;
    story_length(&tail)
}

fn ends_in_story(path: &Path) -> bool {
    File::open(path).is_ok_and(|mut file| read_story_length(&mut file).is_some())
}

fn story_in(path: &Path) -> Option<PackedFolder> {
    let mut file = File::open(path).ok()?;
    let length = read_story_length(&mut file)?;
    let from_end = i64::try_from(length).ok()?.checked_add(TAIL as i64)?;
    let start = file.seek(SeekFrom::End(-from_end)).ok()?;
    PackedFolder::open(file, start..start + length).ok()
}
