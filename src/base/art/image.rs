//! PNG, JPEG and WebP images. Only a file's header is read on loading. Its pixels are decoded when they are needed, and
//! are kept for as long as there is room.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::image_file::{self, ImageHeader};
use super::pixels::{Pixels, Region};
use crate::base::cache::SizedCache;
use crate::base::diagnostic::{Bytes, Fetch, UnusableFile};

/// The memory for decoded files: four full-HD paintings.
const DECODED_BUDGET: usize = 32 << 20;
/// Pixel art has no more colours than this.
const PIXEL_ART_COLORS: usize = 128;
/// Pixel art has no longer side than this. A larger picture with few colours is a drawing, or a whole map.
const PIXEL_ART_SIDE: usize = 640;

/// The files of one story that were decoded last. Its clones share them.
#[derive(Clone, Debug)]
pub struct DecodedImages(Arc<Mutex<SizedCache<Arc<Pixels>>>>);

impl Default for DecodedImages {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(SizedCache::new(DECODED_BUDGET))))
    }
}

impl DecodedImages {
    fn lock(&self) -> MutexGuard<'_, SizedCache<Arc<Pixels>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Where an image's file is to be had when it is drawn.
enum ImageSource {
    Held(Bytes),
    Fetched(Fetch),
}

/// An image file, which any number of [`Image`]s may be cut from.
pub struct ImageFile {
    /// No other file has this number, even after a story is reloaded.
    number: u64,
    header: ImageHeader,
    source: ImageSource,
    decoded: DecodedImages,
    /// Whether all its pixels are opaque, once it has been decoded.
    is_opaque: OnceLock<bool>,
}

impl fmt::Debug for ImageFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "ImageFile({:?})", self.header.size)
    }
}

impl ImageFile {
    /// Reads a file's header, whatever its name says it is. With a way to `fetch` them again, its bytes are not kept.
    pub fn open(bytes: Bytes, fetch: Option<Fetch>, decoded: DecodedImages) -> Result<Self, UnusableFile> {
        let header = ImageHeader::read(&bytes)?;
        let source = fetch.map_or(ImageSource::Held(bytes), ImageSource::Fetched);
        Ok(Self::new(header, source, decoded))
    }

    /// A file whose header is known, and which is not read until it is drawn.
    pub fn unread(header: ImageHeader, fetch: Fetch, decoded: DecodedImages) -> Self {
        Self::new(header, ImageSource::Fetched(fetch), decoded)
    }

    fn new(header: ImageHeader, source: ImageSource, decoded: DecodedImages) -> Self {
        static FILES_OPENED: AtomicU64 = AtomicU64::new(0);
        Self {
            number: FILES_OPENED.fetch_add(1, Ordering::Relaxed),
            header,
            source,
            decoded,
            is_opaque: OnceLock::new(),
        }
    }

    /// The width and height in pixels, each at least 1.
    pub fn size(&self) -> (usize, usize) {
        self.header.size
    }

    /// Whether it is so large that it has fewer pixels once it is decoded.
    pub fn is_reduced(&self) -> bool {
        self.header.reduction() > 1
    }

    /// The file's pixels, which are decoded now unless they are at hand. Only this finds damage inside a file.
    pub fn pixels(&self) -> Result<Arc<Pixels>, UnusableFile> {
        if let Some(pixels) = self.decoded.lock().get(self.number) {
            return Ok(pixels);
        }
        let changed = || UnusableFile::invalid("has changed while it was being read", "try again");
        let pixels = match &self.source {
            ImageSource::Held(bytes) => image_file::decode(bytes, self.header)?,
            ImageSource::Fetched(fetch) => image_file::decode(&fetch().map_err(|_| changed())?, self.header)?,
        };
        if pixels.size() != self.header.decoded_size() {
            return Err(changed());
        }
        self.is_opaque
            .get_or_init(|| !self.header.has_opacity || pixels.is_opaque());
        let pixels = Arc::new(pixels);
        let mut cache = self.decoded.lock();
        cache.insert(self.number, pixels.clone(), pixels.memory_size());
        cache.end_round();
        Ok(pixels)
    }
}

/// A picture made of pixels: a file, or a part of one.
#[derive(Debug)]
pub struct Image {
    file: Arc<ImageFile>,
    part: Region,
    is_mirrored: bool,
    has_few_colors: OnceLock<bool>,
}

impl Image {
    /// A part of a file, which must lie inside it.
    pub fn new(file: Arc<ImageFile>, part: Region, is_mirrored: bool) -> Self {
        Self {
            file,
            part,
            is_mirrored,
            has_few_colors: OnceLock::new(),
        }
    }

    /// The part of its file that is so many of its own widths to the right, and heights down, if the file has that.
    pub fn neighbour(&self, columns: usize, rows: usize) -> Option<Self> {
        let part = Region {
            x: self.part.x + columns * self.part.width,
            y: self.part.y + rows * self.part.height,
            ..self.part
        };
        let (width, height) = self.file.size();
        let is_inside = part.x + part.width <= width && part.y + part.height <= height;
        is_inside.then(|| Self::new(self.file.clone(), part, self.is_mirrored))
    }

    /// This image, flipped left to right.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self::new(self.file.clone(), self.part, !self.is_mirrored)
    }

    /// The whole of a file that belongs to no story.
    #[cfg(feature = "internals")]
    pub fn read(bytes: &[u8]) -> Result<Self, UnusableFile> {
        let file = ImageFile::open(bytes.to_vec().into(), None, DecodedImages::default())?;
        file.pixels()?;
        let whole = Region::whole(file.size());
        Ok(Self::new(Arc::new(file), whole, false))
    }

    /// The width and height in pixels, each at least 1.
    pub fn size(&self) -> (usize, usize) {
        (self.part.width, self.part.height)
    }

    /// A value that is equal for two images only if they look the same.
    pub fn identity(&self) -> (u64, Region, bool) {
        (self.file.number, self.part, self.is_mirrored)
    }

    /// Whether it has so few colours that its pixels are meant to be seen, and should not be smoothed.
    pub fn has_few_colors(&self) -> bool {
        if let Some(&known) = self.has_few_colors.get() {
            return known;
        }
        // A file that is still on its way gets its answer later.
        let Some(pixels) = self.decoded() else { return false };
        *self
            .has_few_colors
            .get_or_init(|| pixels.few_colors(PIXEL_ART_COLORS).is_some())
    }

    /// Whether it is also so small that uneven pixels would be noticed.
    pub fn is_pixel_art(&self) -> bool {
        self.part.width.max(self.part.height) <= PIXEL_ART_SIDE && self.has_few_colors()
    }

    /// Whether it is known, without any more decoding, that nothing shows through it.
    pub fn is_known_opaque(&self) -> bool {
        self.file.is_opaque.get() == Some(&true)
    }

    /// Its pixels, of which a huge image has fewer than its size. If its file is damaged or gone, they are transparent.
    pub fn pixels(&self) -> Arc<Pixels> {
        self.decoded().unwrap_or_else(|| Arc::new(Pixels::transparent(1, 1)))
    }

    fn decoded(&self) -> Option<Arc<Pixels>> {
        let whole = self.file.pixels().ok()?;
        if self.size() == self.file.size() && !self.is_mirrored {
            return Some(whole);
        }
        let factor = self.file.header.reduction();
        let mut pixels = whole.cropped(Region {
            x: self.part.x / factor,
            y: self.part.y / factor,
            width: (self.part.width / factor).max(1),
            height: (self.part.height / factor).max(1),
        });
        if self.is_mirrored {
            pixels.mirror();
        }
        Some(Arc::new(pixels))
    }
}

/// The pixels of some images laid over each other, the first at the back.
pub fn stacked(images: &[&Image]) -> Arc<Pixels> {
    let Some((back, in_front)) = images.split_first() else {
        return Arc::new(Pixels::transparent(1, 1));
    };
    let mut stack = back.pixels();
    for image in in_front {
        let layer = image.pixels();
        let shared = Region::whole((layer.width.min(stack.width), layer.height.min(stack.height)));
        Arc::make_mut(&mut stack).blend(&layer, shared, 0, 0);
    }
    stack
}
