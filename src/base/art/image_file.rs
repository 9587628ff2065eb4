//! Decoding PNG, JPEG and WebP files, within the limits.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::Unusable;
use super::pixels::Pixels;

const MAX_PIXELS: u64 = 64 << 20;
/// The most memory that one image takes while it is being decoded.
const MAX_BYTES: u64 = 256 << 20;

fn too_large(what: &str) -> Unusable {
    Unusable {
        over_limit: true,
        message: format!("{what}, which is the limit"),
        hint: "scale it down, or save it with 8 bits a channel",
    }
}

fn not_whole(reason: &str) -> Unusable {
    Unusable {
        over_limit: false,
        message: format!("is not a whole PNG, JPEG or WebP image ({})", reason.trim()),
        hint: "export it again as one of those",
    }
}

impl From<ImageError> for Unusable {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => too_large("is more than 64 megapixels"),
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

fn open(bytes: &[u8]) -> Result<impl ImageDecoder, Unusable> {
    let format = image::guess_format(bytes)?;
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(too_large(&format!("is {width}×{height}, more than 64 megapixels")));
    }
    if decoder.total_bytes() > MAX_BYTES {
        return Err(too_large(&format!(
            "is {width}×{height} in deep colour, and takes more than 256 MiB"
        )));
    }
    if format == ImageFormat::Jpeg && !is_whole_jpeg(bytes) {
        return Err(not_whole("it is cut short"));
    }
    Ok(decoder)
}

/// Finds what is wrong with a file as far as that can be told without decoding it.
pub(super) fn check(bytes: &[u8]) -> Result<(), Unusable> {
    open(bytes).map(drop)
}

/// A file's pixels, upright and reduced to at most `longest_side` each way; and how many pixels it had.
pub(super) fn decode(bytes: &[u8], longest_side: usize) -> Result<(Pixels, u64), Unusable> {
    let mut decoder = open(bytes)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let picture = DynamicImage::from_decoder(decoder)?;
    let (width, height) = picture.dimensions();

    // Of a huge image, two pixels each way for every one that is kept are plenty to average. They are picked out first,
    // since turning or converting all of it would double the memory.
    let stride = width.max(height) / (2 * longest_side as u32);
    let mut picture = if stride > 1 {
        let pixel_at = |x, y| picture.get_pixel(x * stride, y * stride);
        RgbaImage::from_fn(width.div_ceil(stride), height.div_ceil(stride), pixel_at).into()
    } else {
        picture
    };
    picture.apply_orientation(orientation);
    let picture = picture.into_rgba8();

    let data = bytemuck::cast_slice(&picture).to_vec();
    let mut pixels = Pixels {
        width: picture.width() as usize,
        height: picture.height() as usize,
        data,
    };
    let side = pixels.width.max(pixels.height);
    if side > longest_side {
        let reduced = |length: usize| (length * longest_side / side).max(1);
        pixels = pixels.averaged(reduced(pixels.width), reduced(pixels.height));
    }
    Ok((pixels, u64::from(width) * u64::from(height)))
}
