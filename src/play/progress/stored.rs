//! Versioned YAML files, and what can go wrong with them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::base::text::{Language, phrases};
use crate::base::yaml;

phrases! {
    in "files";
    MISSING = "There is no save at {0}." | "저장 파일이 없습니다: {0}";
    DAMAGED = "{0} is damaged. It has been left as it is." | "파일이 손상되어 그대로 두었습니다: {0}";
    NEWER = "{0} was written by a newer Madang. It has been left as it is."
        | "더 새로운 Madang이 쓴 파일이라 그대로 두었습니다: {0}";
    FOREIGN = "{0} belongs to another story." | "다른 이야기의 저장 파일입니다: {0}";
    STRANDED = "The story has changed too much to go on from {0}. It has been left as it is."
        | "이야기가 너무 많이 바뀌어 이어 갈 수 없습니다. 파일은 그대로 두었습니다: {0}";
    UNREADABLE = "Could not read {0}: {1}" | "읽지 못했습니다: {0} ({1})";
    UNWRITABLE = "Could not save to {0}: {1}" | "저장하지 못했습니다: {0} ({1})";
    SET_ASIDE = "This story was also played in another window. That game is under Load, as the previous game."
        | "다른 창에서도 이 이야기를 진행했습니다. 그 게임은 불러오기의 이전 게임에 있습니다.";
    NOT_KEPT = "Progress is not being saved." | "진행 상황이 저장되지 않고 있습니다.";
    NO_ROOM = "Not saved: no room. Delete a save to make some." | "공간이 없어 저장하지 못했습니다. 저장을 하나 지워 주세요.";
}

/// The data folder. Paths are relative to it, with `/` between their parts.
pub trait Store {
    /// A file's bytes; `None` if there is no such file.
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String>;
    /// Replaces a file, whole or not at all, and durably. With `keep_as`, the old one lives on under that name.
    fn write(&self, path: &str, bytes: &[u8], keep_as: Option<&str>) -> Result<(), StoreFlaw>;
    /// Gives a file another name, in place of any that has it.
    fn rename(&self, path: &str, to: &str) -> Result<(), StoreFlaw>;
    /// Removes a file, if there is one. This needs no room.
    fn remove(&self, path: &str) -> Result<(), StoreFlaw>;
    /// Keeps other copies of the game from writing beside `path` until the result is dropped.
    fn lock(&self, path: &str) -> Box<dyn std::any::Any>;
    /// The names of the files in a folder.
    fn names(&self, folder: &str) -> Vec<String>;
    /// A path as the user would type it.
    fn shown(&self, path: &str) -> String;
    /// The time: milliseconds since 1970, and as the player's clock shows it.
    fn clock(&self) -> (i64, String);
}

/// A data folder in memory, for tests and benchmarks.
#[derive(Debug, Default)]
pub struct Memory {
    pub files: RefCell<BTreeMap<String, Vec<u8>>>,
    ticks: std::cell::Cell<i64>,
}

impl Store for Memory {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.files.borrow().get(path).cloned())
    }

    fn write(&self, path: &str, bytes: &[u8], keep_as: Option<&str>) -> Result<(), StoreFlaw> {
        let mut files = self.files.borrow_mut();
        let old = files.insert(path.to_owned(), bytes.to_vec());
        files.extend(keep_as.map(str::to_owned).zip(old));
        Ok(())
    }

    fn rename(&self, path: &str, to: &str) -> Result<(), StoreFlaw> {
        let mut files = self.files.borrow_mut();
        let moved = files.remove(path).map(|bytes| (to.to_owned(), bytes));
        files.extend(moved);
        Ok(())
    }

    fn remove(&self, path: &str) -> Result<(), StoreFlaw> {
        self.files.borrow_mut().remove(path);
        Ok(())
    }

    fn lock(&self, _: &str) -> Box<dyn std::any::Any> {
        Box::new(())
    }

    fn names(&self, folder: &str) -> Vec<String> {
        self.files
            .borrow()
            .keys()
            .filter_map(|path| path.strip_prefix(folder))
            .map(str::to_owned)
            .collect()
    }

    fn shown(&self, path: &str) -> String {
        path.to_owned()
    }

    fn clock(&self) -> (i64, String) {
        (self.ticks.replace(self.ticks.get() + 1), "2000-01-01 00:00".into())
    }
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreFlaw {
    /// There is none.
    Missing,
    /// It is not what was written.
    Damaged,
    /// Its format is newer than this release.
    Newer,
    /// It is another story's.
    Foreign,
    /// No point of it can be found in the story any more.
    Stranded,
    /// The system would not read it, for this reason.
    Unreadable(String),
    /// The system would not write it, for this reason.
    Unwritable(String),
    /// There is no room for it, in the system's words.
    Full(String),
    /// It holds another running copy's autosave, which had to make way for this one's.
    SetAside,
}

/// A file and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The file, as the user would type it.
    pub file: String,
    /// What is wrong.
    pub flaw: StoreFlaw,
}

impl Problem {
    /// The problem in words.
    pub fn words(&self, language: Language) -> String {
        let (phrase, reason) = match &self.flaw {
            StoreFlaw::Missing => (MISSING, ""),
            StoreFlaw::Damaged => (DAMAGED, ""),
            StoreFlaw::Newer => (NEWER, ""),
            StoreFlaw::Foreign => (FOREIGN, ""),
            StoreFlaw::Stranded => (STRANDED, ""),
            StoreFlaw::Unreadable(reason) => (UNREADABLE, reason.as_str()),
            StoreFlaw::Unwritable(reason) | StoreFlaw::Full(reason) => (UNWRITABLE, reason.as_str()),
            StoreFlaw::SetAside => (SET_ASIDE, ""),
        };
        crate::base::text::typed(&language.fill(phrase, &[&self.file, &reason]))
    }

    /// The short warning that stays up for as long as this keeps progress from being saved.
    pub fn warning<'a>(&self, language: Language<'a>) -> &'a str {
        language.say(if self.is_for_lack_of_room() { NO_ROOM } else { NOT_KEPT })
    }

    /// Whether deleting something would mend it.
    pub fn is_for_lack_of_room(&self) -> bool {
        matches!(self.flaw, StoreFlaw::Full(_))
    }

    /// Whether there simply is no such file.
    pub fn is_missing(&self) -> bool {
        self.flaw == StoreFlaw::Missing
    }
}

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
    fn vouch(bytes: Vec<u8>) -> Result<(u64, String), StoreFlaw> {
        #[derive(Deserialize)]
        struct Header {
            format: u64,
        }
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        let text = Some(text.trim_end())
            .filter(|_| !is_garbled)
            .ok_or(StoreFlaw::Damaged)?;
        // The version is read from its own line, since nothing else of a newer file is known.
        let header = text
            .lines()
            .find(|line| line.starts_with("format:"))
            .filter(|line| line.len() < 100);
        let (body, last) = text.rsplit_once('\n').unwrap_or_default();
        match header.and_then(|line| serde_yaml::from_str(line).ok()) {
            Some(Header { format }) if format > Self::FORMAT.into() => Err(StoreFlaw::Newer),
            Some(Header { format }) if !Self::SEALED || last == seal(body) => Ok((format, format!("{text}\n"))),
            _ => Err(StoreFlaw::Damaged),
        }
    }

    /// Reads a file's bytes.
    fn from_bytes(bytes: Vec<u8>) -> Result<Self, StoreFlaw> {
        let (format, text) = Self::vouch(bytes)?;
        yaml::is_simple(&text)
            .then(|| Self::migrate(format, &text))
            .flatten()
            .ok_or(StoreFlaw::Damaged)
    }

    /// Reads its file.
    fn read(store: &dyn Store, path: &str) -> Result<Self, Problem> {
        let bytes = store
            .read(path)
            .map_err(StoreFlaw::Unreadable)
            .and_then(|bytes| bytes.ok_or(StoreFlaw::Missing));
        bytes.and_then(Self::from_bytes).map_err(|flaw| Problem {
            file: store.shown(path),
            flaw,
        })
    }

    /// Where the file at `path` goes to make way, if there is one. A sound one is kept as `keep_as`, if at all; one that this release
    /// cannot read is never overwritten, but set aside under a name of its own.
    fn refuge(store: &dyn Store, path: &str, keep_as: Option<&str>) -> Option<String> {
        let is_sound = |bytes| {
            if Self::SEALED {
                Self::vouch(bytes).is_ok()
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

    /// Writes its file, under the store's lock. The old one goes to its [`Stored::refuge`].
    fn write(&self, store: &dyn Store, path: &str, keep_as: Option<&str>) -> Result<(), Problem> {
        let keep_as = Self::refuge(store, path, keep_as);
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
    format!(
        "checksum: x{:016x}",
        text.lines()
            .fold(crate::base::id::Fingerprint::default(), |sum, line| sum
                .and(line.trim_end()))
            .0
    )
}
