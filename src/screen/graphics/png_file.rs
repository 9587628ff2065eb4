//! Pixels as a PNG file in base64, which is how both kitty's protocol and iTerm2's take them.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::base::art::Pixels;
use crate::base::art::pixels::straight;

pub struct EncodedPng {
    /// The bytes of the file itself.
    pub length: usize,
    pub base64: String,
}

pub fn encode(pixels: &Pixels, is_opaque: bool) -> EncodedPng {
    // Encoding fails only for a picture without pixels, which is never drawn.
    let file = write_file(pixels, is_opaque).unwrap_or_default();
    EncodedPng {
        length: file.len(),
        base64: BASE64_STANDARD.encode(file),
    }
}

fn write_file(pixels: &Pixels, is_opaque: bool) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width as u32, pixels.height as u32);
    encoder.set_color(if is_opaque {
        png::ColorType::Rgb
    } else {
        png::ColorType::Rgba
    });
    encoder.set_compression(png::Compression::Fastest);
    let samples = if is_opaque {
        samples(pixels, |[red, green, blue, _]| [red, green, blue])
    } else {
        samples(pixels, straight)
    };
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(file)
}

fn samples<const N: usize>(pixels: &Pixels, convert: impl Fn([u8; 4]) -> [u8; N]) -> Vec<u8> {
    let mut samples: Vec<[u8; N]> = Vec::with_capacity(pixels.data.len());
    for y in 0..pixels.height {
        if y > 0 && pixels.row(y) == pixels.row(y - 1) {
            samples.extend_from_within((y - 1) * pixels.width..);
        } else {
            samples.extend(pixels.row(y).iter().map(|&pixel| convert(pixel)));
        }
    }
    samples.into_flattened()
}
