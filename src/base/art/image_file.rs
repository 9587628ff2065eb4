//! Decoding PNG, JPEG and WebP files, within the limits.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::pixels::Pixels;
use crate::base::diagnostic::UnusableFile;

const MAX_PIXELS: u64 = 64 << 20;
/// The most memory that one image takes while it is being decoded.
const MAX_BYTES: u64 = 256 << 20;

/// What an image file holds.
pub(super) struct DecodedImage {
    /// The picture, upright and reduced.
    pub pixels: Pixels,
    /// How many pixels it had before it was reduced.
    pub pixels_in_file: u64,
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

/// Reads a file's header, and checks it against the limits.
fn open(bytes: &[u8]) -> Result<impl ImageDecoder, UnusableFile> {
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
pub(super) fn check(bytes: &[u8]) -> Result<(), UnusableFile> {
    open(bytes)?;
    Ok(())
}

/// Decodes a file, turns it upright, and reduces it to at most `longest_side` pixels each way.
pub(super) fn decode(bytes: &[u8], longest_side: usize) -> Result<DecodedImage, UnusableFile> {
    let mut decoder = open(bytes)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let picture = DynamicImage::from_decoder(decoder)?;
    let pixels_in_file = u64::from(picture.width()) * u64::from(picture.height());

    // A huge image is subsampled first, since turning or converting all of it would double the memory.
    let mut picture = subsampled(picture, longest_side);
    picture.apply_orientation(orientation);
    let picture = picture.into_rgba8();
    let pixels = Pixels {
        width: picture.width() as usize,
        height: picture.height() as usize,
        data: bytemuck::cast_slice(&picture).to_vec(),
    };
    Ok(DecodedImage {
        pixels: reduced(pixels, longest_side),
        pixels_in_file,
    })
}

/// Picks out evenly spaced pixels of a huge image. Two each way, for every pixel of the final size, are plenty to average.
fn subsampled(picture: DynamicImage, longest_side: usize) -> DynamicImage {
    let (width, height) = picture.dimensions();
    let stride = width.max(height) / (2 * longest_side as u32);
    if stride <= 1 {
        return picture;
    }
    let pixel_at = |x, y| picture.get_pixel(x * stride, y * stride);
    RgbaImage::from_fn(width.div_ceil(stride), height.div_ceil(stride), pixel_at).into()
}

/// Scales a picture down, keeping its shape, until no side is longer than `longest_side`.
fn reduced(pixels: Pixels, longest_side: usize) -> Pixels {
    let side = pixels.width.max(pixels.height);
    if side <= longest_side {
        return pixels;
    }
    let scaled = |length: usize| (length * longest_side / side).max(1);
    pixels.averaged(scaled(pixels.width), scaled(pixels.height))
}
