//! A sound file. It is kept as it is, and decoded bit by bit as it plays.

use std::fmt;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::decoder::Decoder;
use crate::base::diagnostic::{Bytes, Fetch, UnusableFile};

#[derive(Default)]
struct ClipFile {
    bytes: OnceLock<Bytes>,
    /// How to get the bytes, if they were not read at the start.
    fetch: Option<Fetch>,
}

/// A piece of music, or an effect.
#[derive(Clone, Default)]
pub struct Clip(Arc<ClipFile>);

/// A file that cannot be had is empty, and so silent.
impl AsRef<[u8]> for Clip {
    fn as_ref(&self) -> &[u8] {
        if self.0.bytes.get().is_none()
            && let Some(Ok(fetched)) = self.0.fetch.as_ref().map(|fetch| fetch())
        {
            _ = self.0.bytes.set(fetched.into());
        }
        self.0.bytes.get().map_or(&[], |bytes| bytes)
    }
}

/// Clips are compared after every frame, so addresses come first. Only a reloaded story has to be compared byte by byte.
impl PartialEq for Clip {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.as_ref() == other.as_ref()
    }
}

impl fmt::Debug for Clip {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Clip({} bytes)", self.as_ref().len())
    }
}

impl Clip {
    /// Takes a file without checking it, because it is known to be playable.
    pub fn unchecked(file: impl Into<Bytes>) -> Self {
        Self(Arc::new(ClipFile {
            bytes: OnceLock::from(file.into()),
            fetch: None,
        }))
    }

    /// A file that is known to be playable, and is not read until it is played.
    pub fn unread(fetch: Fetch) -> Self {
        Self(Arc::new(ClipFile {
            bytes: OnceLock::new(),
            fetch: Some(fetch),
        }))
    }

    /// Whether its file can be had yet. In a web page, it may still be on its way.
    pub fn has_arrived(&self) -> bool {
        !self.as_ref().is_empty()
    }

    /// How long it plays.
    pub fn duration(&self) -> Duration {
        Decoder::open(self).and_then(Decoder::duration).unwrap_or_default()
    }

    /// Takes a file after checking that it is whole and playable, whatever its name says it is.
    pub fn read(file: impl Into<Bytes>) -> Result<Self, UnusableFile> {
        let clip = Self::unchecked(file);
        match Decoder::open(&clip).and_then(Decoder::check_whole) {
            Ok(()) => Ok(clip),
            Err(reason) => Err(UnusableFile::invalid(
                format!("is not a whole MP3, FLAC, Ogg Vorbis or WAV file ({reason})"),
                "export it again as one of those, with Audacity or with: ffmpeg -i old-name new-name.mp3",
            )),
        }
    }
}
