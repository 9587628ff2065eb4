//! Versioned YAML files: reading them, sealing them, and keeping what cannot be read.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Problem, Store, StoreFlaw};
use crate::base::id::Fingerprint;
use crate::base::yaml;

/// A kind of file that is kept in the data folder.
pub trait Stored: Serialize + DeserializeOwned {
    /// The format that this release writes. It reads this and every earlier one.
    const FORMAT: u32;
    /// Whether it ends in a checksum, so that a cut or garbled file is known even if it is still YAML.
    const SEALED: bool;

    /// The text of its file.
    fn to_text(&self) -> Result<String, StoreFlaw> {
        let body = serde_yaml::to_string(self).map_err(|fault| StoreFlaw::Unwritable(fault.to_string()))?;
        let text = format!("format: {}\n{body}", Self::FORMAT);
        Ok(if Self::SEALED {
            format!("{text}{}\n", seal(&text))
        } else {
            text
        })
    }

    /// Reads the text of a file of some format up to [`Stored::FORMAT`], and brings it up to date.
    fn migrate(_format: u64, text: &str) -> Option<Self> {
        serde_yaml::from_str(text).ok()
    }

    /// The format and the text of a file that is whole and not too new.
    fn verify(bytes: Vec<u8>) -> Result<(u64, String), StoreFlaw> {
        #[derive(Deserialize)]
        struct FormatLine {
            format: u64,
        }
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        if is_garbled {
            return Err(StoreFlaw::Damaged);
        }
        let text = text.trim_end();
        // The version is read from its own line, since nothing else of a newer file is known.
        let header = text
            .lines()
            .find(|line| line.starts_with("format:"))
            .filter(|line| line.len() < 100);
        let Some(FormatLine { format }) = header.and_then(|line| serde_yaml::from_str(line).ok()) else {
            return Err(StoreFlaw::Damaged);
        };
        if format > Self::FORMAT.into() {
            return Err(StoreFlaw::Newer);
        }
        let (body, last_line) = text.rsplit_once('\n').unwrap_or_default();
        if Self::SEALED && last_line != seal(body) {
            return Err(StoreFlaw::Damaged);
        }
        Ok((format, format!("{text}\n")))
    }

    /// Reads a file's bytes.
    fn from_bytes(bytes: Vec<u8>) -> Result<Self, StoreFlaw> {
        let (format, text) = Self::verify(bytes)?;
        if !yaml::is_simple(&text) {
            return Err(StoreFlaw::Damaged);
        }
        Self::migrate(format, &text).ok_or(StoreFlaw::Damaged)
    }

    /// Reads its file.
    fn read(store: &dyn Store, path: &str) -> Result<Self, Problem> {
        let read = match store.read(path) {
            Ok(Some(bytes)) => Self::from_bytes(bytes),
            Ok(None) => Err(StoreFlaw::Missing),
            Err(reason) => Err(StoreFlaw::Unreadable(reason)),
        };
        read.map_err(|flaw| Problem {
            file: store.shown(path),
            flaw,
        })
    }

    /// Where the file at `path` goes to make way, if there is one. A sound one is kept as `keep_as`, if at all; one that this release
    /// cannot read is never overwritten, but set aside under a name of its own.
    fn name_for_old_file(store: &dyn Store, path: &str, keep_as: Option<&str>) -> Option<String> {
        let is_sound = |bytes| {
            if Self::SEALED {
                Self::verify(bytes).is_ok()
            } else {
                Self::from_bytes(bytes).is_ok()
            }
        };
        let aside = |n| path.replace(".yaml", &format!(".unreadable-{n}.yaml"));
        match store.read(path).map(|old| old.map(is_sound)) {
            Ok(None) => None,
            Ok(Some(true)) => keep_as.map(str::to_owned),
            _ => (1..1000).map(aside).find(|name| store.read(name) == Ok(None)),
        }
    }

    /// Writes its file, under the store's lock. The old one goes to its [`Stored::name_for_old_file`].
    fn write(&self, store: &dyn Store, path: &str, keep_as: Option<&str>) -> Result<(), Problem> {
        let keep_as = Self::name_for_old_file(store, path, keep_as);
        let written = self
            .to_text()
            .and_then(|text| store.write(path, text.as_bytes(), keep_as.as_deref()));
        written.map_err(|flaw| Problem {
            file: store.shown(path),
            flaw,
        })
    }

    /// Reads a file that the game can do without, falling back on its backup and then on nothing.
    fn read_or_default(store: &dyn Store, path: &str) -> (Self, Option<Problem>)
    where
        Self: Default,
    {
        match Self::read(store, path) {
            Ok(read) => (read, None),
            Err(problem) if problem.is_missing() => (Self::default(), None),
            Err(problem) => (Self::read(store, &backup_of(path)).unwrap_or_default(), Some(problem)),
        }
    }
}

/// The name under which a file's previous version is kept.
pub fn backup_of(path: &str) -> String {
    path.replace(".yaml", ".backup.yaml")
}

/// The last line of a sealed file. Line endings do not count, so a save survives being carried to Windows.
pub fn seal(text: &str) -> String {
    let mut checksum = Fingerprint::default();
    for line in text.lines() {
        checksum = checksum.and(line.trim_end());
    }
    format!("checksum: x{:016x}", checksum.0)
}
