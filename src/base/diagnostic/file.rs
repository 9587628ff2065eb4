//! A file's bytes, and what can be wrong with a file as a whole.

use std::borrow::Cow;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// A file's content. The campaign's files are part of the program, and are borrowed from it.
pub type Bytes = Cow<'static, [u8]>;

/// A way to read a file after its story has been loaded.
pub type Fetch = Box<dyn Fn() -> Result<Vec<u8>, FileFault> + Send + Sync + RefUnwindSafe + UnwindSafe>;

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    /// There is no such file.
    Missing,
    /// The file is a link to somewhere outside the story's folder.
    Outside,
    /// The file is larger than the limit.
    TooLarge,
    /// The operating system refused, for this reason.
    Other(String),
}

/// Why the bytes of a file are not a usable picture or sound.
#[derive(Debug, PartialEq, Eq)]
pub struct UnusableFile {
    /// Whether the file is valid, but larger than the engine accepts.
    pub over_limit: bool,
    /// What is wrong, worded to follow the file's name.
    pub message: String,
    /// How to mend the file.
    pub hint: &'static str,
}

impl UnusableFile {
    /// A file that is damaged, or in another format.
    pub fn invalid(message: impl Into<String>, hint: &'static str) -> Self {
        Self {
            over_limit: false,
            message: message.into(),
            hint,
        }
    }

    /// A file that exceeds one of the engine's limits.
    pub fn too_large(message: impl Into<String>, hint: &'static str) -> Self {
        Self {
            over_limit: true,
            message: message.into(),
            hint,
        }
    }
}
