//! Where a story's files come from. The loader never touches the disk itself.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::base::diagnostic::FileFault;
use crate::rules::world::Fetch;

/// The most bytes in one file.
pub const MAX_FILE: u64 = 64 << 20;

/// A file's content. That of the campaign stays where it is in the program.
pub type Bytes = Cow<'static, [u8]>;

/// A story's folder. Paths are relative to it, with `/` between their parts, and never climb out of it.
pub trait Files {
    /// The story's YAML files, in a fixed order.
    fn scripts(&self) -> Vec<String>;
    /// The names of the files in `lang/`, in a fixed order.
    fn in_lang(&self) -> Vec<String>;
    /// One file's bytes.
    fn read(&self, path: &str) -> Result<Bytes, FileFault>;
    /// A path as the user would type it.
    fn shown(&self, path: &str) -> String;
    /// Whether its images are known to be sound, and so need not all be read before play.
    fn is_vouched_for(&self) -> bool {
        false
    }
    /// Whether its images will be drawn. In plain play they are not, and so are not decoded.
    fn shows_pictures(&self) -> bool {
        true
    }
    /// A way to read a translation later, if it may wait until it is played. That puts off finding its faults too.
    fn later(&self, _path: &str) -> Option<Fetch> {
        None
    }
}

/// Whether a file of this name is read as part of a story.
pub fn is_story_file(name: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, ending)| ["yaml", "yml"].iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// A folder held in memory: the built-in campaign, or a story made on the spot.
#[derive(Clone, Debug, Default)]
pub struct Bundle {
    /// What to show before each path.
    pub folder: &'static str,
    /// The files, by path.
    pub files: BTreeMap<String, Bytes>,
    /// See [`Files::is_vouched_for`].
    pub is_vouched_for: bool,
}

impl Bundle {
    /// A story of one file, `story.yaml`.
    pub fn of(yaml: &str) -> Self {
        Self::default().with("story.yaml", yaml)
    }

    /// The same with one more file.
    #[must_use]
    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(path.to_owned(), bytes.into().into());
        self
    }

    /// Each path and its content, with their lengths before them in eight bytes, little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        let parts = self.files.iter().flat_map(|(path, content)| [path.as_bytes(), content]);
        parts
            .flat_map(|part| {
                (part.len() as u64)
                    .to_le_bytes()
                    .into_iter()
                    .chain(part.iter().copied())
            })
            .collect()
    }

    /// The reverse. Only `pack` makes such bytes, after it has read every file.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        fn part<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
            let length = u64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?);
            bytes.split_off(..usize::try_from(length).ok()?)
        }
        let mut files = Self {
            is_vouched_for: true,
            ..Self::default()
        };
        while !bytes.is_empty() {
            files = files.with(std::str::from_utf8(part(&mut bytes)?).ok()?, part(&mut bytes)?);
        }
        Some(files)
    }
}

impl Files for Bundle {
    fn scripts(&self) -> Vec<String> {
        self.files.keys().filter(|path| is_story_file(path)).cloned().collect()
    }

    fn in_lang(&self) -> Vec<String> {
        self.files
            .keys()
            .filter_map(|path| path.strip_prefix("lang/"))
            .map(str::to_owned)
            .collect()
    }

    fn read(&self, path: &str) -> Result<Bytes, FileFault> {
        self.files.get(path).cloned().ok_or(FileFault::Missing)
    }

    fn shown(&self, path: &str) -> String {
        format!("{}{path}", self.folder)
    }

    fn is_vouched_for(&self) -> bool {
        self.is_vouched_for
    }

    fn later(&self, path: &str) -> Option<Fetch> {
        let bytes = self.files.get(path).filter(|_| self.is_vouched_for)?.clone();
        Some(Box::new(move || Ok(bytes.to_vec())))
    }
}

/// Files, and a note of each one that was asked for: what a story is made of.
pub struct Recorder<'a> {
    files: &'a dyn Files,
    /// The paths asked for, whether or not they were there.
    pub paths: std::cell::RefCell<std::collections::BTreeSet<String>>,
}

impl<'a> Recorder<'a> {
    /// Starts with nothing noted.
    pub fn new(files: &'a dyn Files) -> Self {
        Self {
            files,
            paths: Default::default(),
        }
    }
}

impl Files for Recorder<'_> {
    fn scripts(&self) -> Vec<String> {
        self.files.scripts()
    }

    fn in_lang(&self) -> Vec<String> {
        self.files.in_lang()
    }

    fn read(&self, path: &str) -> Result<Bytes, FileFault> {
        self.paths.borrow_mut().insert(path.to_owned());
        self.files.read(path)
    }

    fn shown(&self, path: &str) -> String {
        self.files.shown(path)
    }

    fn is_vouched_for(&self) -> bool {
        self.files.is_vouched_for()
    }

    fn shows_pictures(&self) -> bool {
        self.files.shows_pictures()
    }
}
