//! PNG, JPEG and WebP images, with a cache of the sizes at which each was last drawn.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::image_file;
use super::pixels::Pixels;
use crate::base::diagnostic::UnusableFile;

/// Larger images are reduced on loading: no terminal shows more, and a story may have many.
const MAX_SIDE: usize = 640;
/// How many scaled copies of one image are cached.
const CACHED_SIZES: usize = 4;

/// A picture made of pixels, which can be had at any size.
#[derive(Debug, Default)]
pub struct Image {
    /// How many pixels the file had, if it was decoded on loading.
    pub pixels_read: u64,
    /// The file's bytes, if decoding is left until the image is first drawn.
    undecoded: Vec<u8>,
    decoded: OnceLock<Pixels>,
    /// Copies at the latest sizes, newest first. An image is drawn again in every frame, and scaling is slow.
    scaled: Mutex<Vec<Arc<Pixels>>>,
}

impl Image {
    /// Decodes a file, whatever its name says it is.
    pub fn read(bytes: &[u8]) -> Result<Self, UnusableFile> {
        let decoded = image_file::decode(bytes, MAX_SIDE)?;
        Ok(Self {
            pixels_read: decoded.pixels_in_file,
            decoded: decoded.pixels.into(),
            ..Self::default()
        })
    }

    /// An image that is decoded only when it is first drawn, for a file that is known to be valid.
    pub fn lazy(file: Vec<u8>) -> Self {
        Self {
            undecoded: file,
            ..Self::default()
        }
    }

    /// A blank stand-in for an image that will never be drawn. Only the file's header is checked.
    pub fn header_only(bytes: &[u8]) -> Result<Self, UnusableFile> {
        image_file::check(bytes)?;
        Ok(Self::default())
    }

    /// The bytes of memory that the decoded pixels take.
    pub fn memory_size(&self) -> usize {
        self.decoded
            .get()
            .map_or(0, |pixels| size_of_val(pixels.data.as_slice()))
    }

    /// The width in pixels, which is at least 1.
    pub(crate) fn width(&self) -> i32 {
        self.pixels().width as i32
    }

    /// The height in pixels, which is at least 1.
    pub(crate) fn height(&self) -> i32 {
        self.pixels().height as i32
    }

    /// The image scaled to a width and height in pixels.
    pub(crate) fn at_size(&self, width: usize, height: usize) -> Arc<Pixels> {
        let mut cache = self.scaled.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cached) = cache
            .iter()
            .find(|cached| cached.width == width && cached.height == height)
        {
            return cached.clone();
        }
        cache.truncate(CACHED_SIZES - 1);
        let scaled = Arc::new(self.pixels().at_size(width, height));
        cache.insert(0, scaled.clone());
        scaled
    }

    /// The pixels at full size, which are decoded now if they have not been yet.
    fn pixels(&self) -> &Pixels {
        self.decoded
            .get_or_init(|| match image_file::decode(&self.undecoded, MAX_SIDE) {
                Ok(decoded) => decoded.pixels,
                Err(_) => Pixels::transparent(1, 1),
            })
    }
}
