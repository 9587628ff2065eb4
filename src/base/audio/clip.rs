//! A sound file. It is kept as it is, and decoded bit by bit as it plays.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::decoder::Decoder;
use crate::base::diagnostic::UnusableFile;

/// A piece of music, or an effect.
#[derive(Clone, Default)]
pub struct Clip(Arc<Cow<'static, [u8]>>);

impl AsRef<[u8]> for Clip {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// Clips are compared after every frame, so addresses come first. Only a reloaded story has to be compared byte by byte.
impl PartialEq for Clip {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl fmt::Debug for Clip {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Clip({} bytes)", self.0.len())
    }
}

impl Clip {
    /// Takes a file without checking it, because it is known to be playable.
    pub fn unchecked(file: impl Into<Cow<'static, [u8]>>) -> Self {
        Self(Arc::new(file.into()))
    }

    /// How long it plays.
    pub fn duration(&self) -> Duration {
        Decoder::open(self).and_then(Decoder::duration).unwrap_or_default()
    }

    /// Takes a file after checking that it is whole and playable, whatever its name says it is.
    pub fn read(file: impl Into<Cow<'static, [u8]>>) -> Result<Self, UnusableFile> {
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
