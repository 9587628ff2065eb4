//! What can be wrong with a file as a whole.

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
