//! Where a story's files come from. The loader never touches the disk itself.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use crate::base::art::ImageHeader;
use crate::base::diagnostic::{Bytes, Code, Diagnostic, Fetch, FileFault, Span};
use crate::base::text::NotText;

/// The most bytes in one file.
pub const MAX_FILE: u64 = 64 << 20;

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
    /// Whether its sounds are known to be whole, and so need not all be read through before play.
    fn is_vouched_for(&self) -> bool {
        false
    }
    /// Whether each image is decoded on loading, to find damage inside it. Play does not wait for that.
    fn checks_images(&self) -> bool {
        !self.is_vouched_for()
    }
    /// An image's header, if that is known without its file. Such an image is read by [`Files::fetch_again`].
    fn image_header(&self, _path: &str) -> Option<ImageHeader> {
        None
    }
    /// A way to read a file again, if there is one. Then an image's bytes need not stay in memory.
    fn fetch_again(&self, _path: &str) -> Option<Fetch> {
        None
    }
    /// A way to read a translation or a sound later, if it may wait until it is played. That puts off finding its faults too.
    fn later(&self, _path: &str) -> Option<Fetch> {
        None
    }
}

/// Why a file cannot be used, in an author's words, before it is known where to say so.
pub(super) struct ReadFailure {
    pub code: Code,
    pub message: String,
    pub hint: &'static str,
}

impl ReadFailure {
    pub fn of(path: &str, fault: FileFault) -> Self {
        match fault {
            FileFault::Missing => Self {
                code: Code::File,
                message: format!("there is no file `{path}`"),
                hint: "paths start from the story's folder, and letter case matters",
            },
            FileFault::Outside => Self {
                code: Code::File,
                message: format!("`{path}` leads out of the story's folder"),
                hint: "copy the file into the folder",
            },
            FileFault::TooLarge => Self {
                code: Code::Limit,
                message: format!("`{path}` is larger than 64 MiB, which is the limit"),
                hint: "split it, or make it smaller",
            },
            FileFault::Other(reason) => Self {
                code: Code::File,
                message: format!("`{path}` cannot be read: {reason}"),
                hint: "see that it is an ordinary file, and that you may read it",
            },
        }
    }

    pub fn not_text(not_text: &NotText) -> Self {
        Self {
            code: Code::File,
            message: format!("this file {}", not_text.message()),
            hint: NotText::HINT,
        }
    }

    pub fn at(self, span: Span) -> Diagnostic {
        Diagnostic::new(self.code, span, self.message).hint(self.hint)
    }
}

/// Whether a file of this name is read as part of a story.
pub fn is_story_file(name: &str) -> bool {
    let Some((_, ending)) = name.rsplit_once('.') else {
        return false;
    };
    ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml")
}

/// A folder held in memory: the built-in campaign, or a story made on the spot.
#[derive(Clone, Debug, Default)]
pub struct Bundle {
    /// What to show before each path.
    pub folder: &'static str,
    /// The files, by path.
    pub files: BTreeMap<String, Bytes>,
    /// Whether its files have all been read before and found sound, as those of the campaign and of `pack` have.
    pub is_vouched_for: bool,
}

impl Bundle {
    /// A story of one file, `story.yaml`.
    pub fn of(yaml: &str) -> Self {
        Self::default().with("story.yaml", yaml)
    }

    /// This bundle with one more file, or with another content for one that it has.
    #[must_use]
    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(path.to_owned(), bytes.into().into());
        self
    }

    /// Each path and its content, with their lengths before them in eight bytes, little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (path, content) in &self.files {
            for part in [path.as_bytes(), content] {
                bytes.extend_from_slice(&(part.len() as u64).to_le_bytes());
                bytes.extend_from_slice(part);
            }
        }
        bytes
    }

    /// Reads what [`Bundle::to_bytes`] wrote. Only `pack` writes that, after it has read every file, so the bundle is
    /// vouched for.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut bundle = Self {
            is_vouched_for: true,
            ..Self::default()
        };
        while !bytes.is_empty() {
            let path = std::str::from_utf8(take_part(&mut bytes)?).ok()?;
            let content = take_part(&mut bytes)?;
            bundle = bundle.with(path, content);
        }
        Some(bundle)
    }
}

/// Takes a length off the front of some bytes, and then that many bytes.
fn take_part<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?);
    bytes.split_off(..usize::try_from(length).ok()?)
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
        if !self.is_vouched_for {
            return None;
        }
        let bytes = self.files.get(path)?.clone();
        Some(Box::new(move || Ok(bytes.to_vec())))
    }
}

/// A folder that notes each file that is asked for, which tells what a story is made of.
pub struct Recorder<'a> {
    files: &'a dyn Files,
    /// The paths asked for, whether or not they were there.
    pub paths: RefCell<BTreeSet<String>>,
}

impl<'a> Recorder<'a> {
    /// Wraps a folder, with nothing noted yet.
    pub fn new(files: &'a dyn Files) -> Self {
        Self {
            files,
            paths: RefCell::default(),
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

    fn checks_images(&self) -> bool {
        self.files.checks_images()
    }

    fn fetch_again(&self, path: &str) -> Option<Fetch> {
        self.files.fetch_again(path)
    }
}
