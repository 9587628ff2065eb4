//! Decoding PNG, JPEG and WebP files, within the limits.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader};
use serde::{Deserialize, Serialize};

use super::pixels::{OPAQUE, Pixels, premultiplied};
use crate::base::diagnostic::UnusableFile;
use crate::base::panics;

const MAX_PIXELS: u64 = 8192 * 8192;
/// The most memory that one image takes while it is being decoded.
const MAX_BYTES: u64 = 256 << 20;
/// An image with more pixels than a 4K screen is reduced as it is decoded.
const MAX_KEPT_PIXELS: usize = 4096 * 2304;

/// What an image file says of itself.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ImageHeader {
    /// The width and height, upright.
    pub size: (usize, usize),
    /// Whether its pixels can be translucent.
    pub has_opacity: bool,
}

impl ImageHeader {
    /// Reads a file's header, and finds what is wrong with the file as far as that can be told without decoding it.
    pub fn read(bytes: &[u8]) -> Result<Self, UnusableFile> {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let mut decoder = open(bytes)?;
        let (mut width, mut height) = decoder.dimensions();
        if let Ok(Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH) = decoder.orientation() {
            std::mem::swap(&mut width, &mut height);
        }
        if width == 0 || height == 0 {
            return Err(not_whole("it has no pixels"));
        }
        Ok(Self {
            size: (width as usize, height as usize),
            has_opacity: decoder.color_type().has_alpha(),
        })
    }

    /// How many times smaller, each way, the image is once it is decoded.
    pub fn reduction(self) -> usize {
        let (width, height) = self.size;
        let mut factor = 1;
        while width.div_ceil(factor) * height.div_ceil(factor) > MAX_KEPT_PIXELS {
            factor += 1;
        }
        factor
    }

    /// The width and height once it is decoded.
    pub fn decoded_size(self) -> (usize, usize) {
        let factor = self.reduction();
        (self.size.0.div_ceil(factor), self.size.1.div_ceil(factor))
    }
}

fn too_large(what: &str) -> UnusableFile {
    let message = format!("{what}, which is the limit");
    UnusableFile::too_large(message, "scale it down, or save it with 8 bits a channel")
}

fn not_whole(reason: &str) -> UnusableFile {
    let message = format!("is not a whole PNG, JPEG or WebP image ({})", reason.trim());
    UnusableFile::invalid(message, "export it again as one of those")
}

impl From<ImageError> for UnusableFile {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => too_large("has more pixels than 8192×8192"),
            _ => not_whole(&error.to_string()),
        }
    }
}

/// Whether a JPEG file goes on to its end marker. The decoder would paint what is missing grey, and say nothing.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const END_OF_IMAGE: u8 = 0xd9;
    let mut position = 2;
    while let Some(offset) = bytes.get(position..).and_then(|rest| memchr::memchr(0xff, rest)) {
        position += offset + 1;
        match bytes[position..] {
            [END_OF_IMAGE, ..] => return true,
            // An escaped byte, a marker with nothing after it, or padding.
            [0x00 | 0x01 | 0xd0..=0xd8 | 0xff, ..] => {}
            // A segment is passed over whole, since a thumbnail in it has an end marker of its own.
            [_, high, low, ..] => position += 1 + usize::from(u16::from_be_bytes([high, low])),
            _ => return false,
        }
    }
    false
}

/// Whether a file goes on to the end that its format gives it.
fn is_whole(bytes: &[u8], format: ImageFormat) -> bool {
    match (format, bytes) {
        (ImageFormat::Jpeg, _) => is_whole_jpeg(bytes),
        (ImageFormat::WebP, &[_, _, _, _, a, b, c, d, ref rest @ ..]) => {
            rest.len() >= u32::from_le_bytes([a, b, c, d]) as usize
        }
        _ => memchr::memmem::rfind(bytes, b"IEND").is_some(),
    }
}

/// Reads a file's header, and checks it against the limits.
fn open(bytes: &[u8]) -> Result<impl ImageDecoder, UnusableFile> {
    let format = image::guess_format(bytes)?;
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(too_large(&format!("is {width}×{height}, more pixels than 8192×8192")));
    }
    if decoder.total_bytes() > MAX_BYTES {
        return Err(too_large(&format!(
            "is {width}×{height} in deep colour, and takes more than 256 MiB"
        )));
    }
    if !is_whole(bytes, format) {
        return Err(not_whole("it is cut short"));
    }
    Ok(decoder)
}

/// Decodes a file, reduces it as its `header` says, and turns it upright.
pub(super) fn decode(bytes: &[u8], header: ImageHeader) -> Result<Pixels, UnusableFile> {
    let mut decoder = open(bytes)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    // A decoder may panic on a damaged file, as PNG's does on a palette that ends within a colour.
    let Some(decoded) = panics::catch(|| DynamicImage::from_decoder(decoder)) else {
        return Err(not_whole("it is damaged"));
    };
    let mut picture = decoded?;

    // A huge image is reduced first, since turning or converting all of it would double the memory.
    let factor = header.reduction() as u32;
    if factor > 1 {
        let (width, height) = picture.dimensions();
        picture = picture.thumbnail_exact(width.div_ceil(factor), height.div_ceil(factor));
    }
    picture.apply_orientation(orientation);
    let width = picture.width() as usize;
    let height = picture.height() as usize;
    let data = match picture {
        // Most paintings are of this kind, and converting them here spares a copy.
        DynamicImage::ImageRgb8(rgb) => {
            let colors = rgb.as_chunks().0.iter();
            colors.map(|&[red, green, blue]| [red, green, blue, OPAQUE]).collect()
        }
        other => other.into_rgba8().as_chunks().0.to_vec(),
    };
    let mut pixels = Pixels { width, height, data };
    if header.has_opacity {
        for pixel in &mut pixels.data {
            if pixel[3] != OPAQUE {
                *pixel = premultiplied(*pixel);
            }
        }
    }
    Ok(pixels)
}
