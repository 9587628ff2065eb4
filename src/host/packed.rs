//! A story carried at the end of the program's own file, which is how `pack` needs no compiler.
//!
//! After the program come the files, each as a path and its bytes with their lengths before them; then the length of
//! all that, and [`MARK`]. Lengths are eight bytes, little-endian.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::data::{publish, reason};
use crate::story::Bundle;

const MARK: &[u8; 16] = b"\0madang story 1\0";

/// Writes a copy of this program that plays these files.
pub fn pack(files: &Bundle, to: &Path) -> Result<(), String> {
    let mut bytes = std::env::current_exe()
        .and_then(fs::read)
        .map_err(|fault| format!("cannot read this program's own file: {}", reason(&fault)))?;
    let program = bytes.len();
    for part in files.files.iter().flat_map(|(path, content)| [path.as_bytes(), content]) {
        bytes.extend((part.len() as u64).to_le_bytes().iter().chain(part));
    }
    bytes.extend(((bytes.len() - program) as u64).to_le_bytes().iter().chain(MARK));
    publish(to, &bytes, true).map_err(|fault| format!("cannot write {}: {}", to.display(), reason(&fault)))
}

/// The story that this program carries, if it carries one.
pub fn packed_story() -> Option<Result<Bundle, String>> {
    let (mut file, mut tail) = (File::open(std::env::current_exe().ok()?).ok()?, [0; 8 + MARK.len()]);
    let end = file.seek(SeekFrom::End(-(tail.len() as i64))).ok()?;
    file.read_exact(&mut tail).ok()?;
    let length = u64::from_le_bytes(tail.strip_suffix(MARK)?.try_into().ok()?);
    let mut read = || -> io::Result<Option<Bundle>> {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(end.saturating_sub(length)))?;
        (&mut file).take(length).read_to_end(&mut bytes)?;
        Ok(unpack(&bytes))
    };
    Some(read().ok().flatten().ok_or_else(|| "the story in this program is damaged; get a fresh copy".into()))
}

fn unpack(mut bytes: &[u8]) -> Option<Bundle> {
    fn part<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
        let length = u64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?);
        bytes.split_off(..usize::try_from(length).ok()?)
    }
    let mut files = Bundle::default();
    while !bytes.is_empty() {
        files = files.with(std::str::from_utf8(part(&mut bytes)?).ok()?, part(&mut bytes)?);
    }
    Some(files)
}
