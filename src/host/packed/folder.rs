//! The files of a packed game. Each is read from the program's own file when it is asked for, so that a game of many
//! paintings does not hold them all.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use crate::base::diagnostic::Fetch;
use crate::host::files::reason;
use crate::story::{Bytes, FileFault, Files, is_story_file};

/// A [`Bundle`](crate::story::Bundle) that has been left on the disk.
pub struct PackedFolder {
    carrier: Arc<Mutex<File>>,
    /// Where in the carrier each file is.
    places: BTreeMap<String, Range<u64>>,
}

impl PackedFolder {
    /// Lists the bundle that lies at some bytes of a file.
    pub(super) fn open(mut carrier: File, bundle: Range<u64>) -> io::Result<Self> {
        let mut places = BTreeMap::new();
        let mut rest = bundle;
        while !rest.is_empty() {
            let path = take_part(&mut carrier, &mut rest)?;
            let path = String::from_utf8(read_range(&mut carrier, path)?).map_err(io::Error::other)?;
            places.insert(path, take_part(&mut carrier, &mut rest)?);
        }
        Ok(Self {
            carrier: Arc::new(Mutex::new(carrier)),
            places,
        })
    }
}

/// Takes a length off the front of `rest`, and gives the place of that many bytes after it.
fn take_part(carrier: &mut File, rest: &mut Range<u64>) -> io::Result<Range<u64>> {
    let mut length = [0; 8];
    carrier.seek(SeekFrom::Start(rest.start))?;
    carrier.read_exact(&mut length)?;
    let start = rest.start + length.len() as u64;
    let end = start.saturating_add(u64::from_le_bytes(length));
    if end > rest.end {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    rest.start = end;
    Ok(start..end)
}

fn read_range(carrier: &mut File, place: Range<u64>) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; (place.end - place.start) as usize];
    carrier.seek(SeekFrom::Start(place.start))?;
    carrier.read_exact(&mut bytes)?;
    Ok(bytes)
}

impl Files for PackedFolder {
    fn scripts(&self) -> Vec<String> {
        self.places.keys().filter(|path| is_story_file(path)).cloned().collect()
    }

    fn in_lang(&self) -> Vec<String> {
        let names = self.places.keys().filter_map(|path| path.strip_prefix("lang/"));
        names.map(str::to_owned).collect()
    }

    fn read(&self, path: &str) -> Result<Bytes, FileFault> {
        let fetch = self.fetch_again(path).ok_or(FileFault::Missing)?;
        fetch().map(Bytes::from)
    }

    fn shown(&self, path: &str) -> String {
        path.to_owned()
    }

    fn is_vouched_for(&self) -> bool {
        true
    }

    fn fetch_again(&self, path: &str) -> Option<Fetch> {
        let place = self.places.get(path)?.clone();
        let carrier = self.carrier.clone();
        Some(Box::new(move || {
            let mut carrier = carrier.lock().unwrap_or_else(PoisonError::into_inner);
            read_range(&mut carrier, place.clone()).map_err(|fault| FileFault::Other(reason(&fault)))
        }))
    }

    fn later(&self, path: &str) -> Option<Fetch> {
        self.fetch_again(path)
    }
}
