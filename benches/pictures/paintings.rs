//! Pictures of three kinds, made from numbers.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, Rgb, RgbImage};

/// A value from 0 to 1 that is always the same for a point of a lattice.
fn lattice_noise(x: u32, y: u32, seed: u32) -> f32 {
    let mixed = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca6b) ^ seed.wrapping_mul(0xc2b2_ae35);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65_535.0
}

/// Noise that changes smoothly over so many pixels.
fn smooth_noise(x: u32, y: u32, period: u32, seed: u32) -> f32 {
    let corner = |right: u32, down: u32| lattice_noise(x / period + right, y / period + down, seed);
    let between = |from: f32, to: f32, along: u32| from + (to - from) * (along % period) as f32 / period as f32;
    let upper = between(corner(0, 0), corner(1, 0), x);
    let lower = between(corner(0, 1), corner(1, 1), x);
    between(upper, lower, y)
}

/// A full-HD JPEG with detail at every scale, as a photograph has.
pub fn painting(seed: u32) -> Vec<u8> {
    let picture = RgbImage::from_fn(1920, 1080, |x, y| {
        let octaves = [(256, 0.4), (64, 0.25), (16, 0.2), (4, 0.1), (1, 0.05)];
        let light: f32 = octaves
            .iter()
            .map(|&(period, weight)| weight * smooth_noise(x, y, period, seed))
            .sum();
        Rgb([1, 2, 3].map(|channel| (light * (120.0 + 220.0 * smooth_noise(x, y, 300, seed + channel))) as u8))
    });
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 90)
        .encode_image(&picture)
        .expect("memory can be written to");
    file
}

/// A full-HD PNG of thin dark contours on white.
pub fn line_drawing() -> Vec<u8> {
    let picture = RgbImage::from_fn(1920, 1080, |x, y| {
        let from_contour = ((smooth_noise(x, y, 200, 7) * 8.0).fract() - 0.5).abs();
        Rgb([(from_contour * 6000.0).min(255.0) as u8; 3])
    });
    png(&picture)
}

fn png(picture: &RgbImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture
        .write_to(&mut file, ImageFormat::Png)
        .expect("memory can be written to");
    file.into_inner()
}

/// One of the campaign's places, at 80×32.
pub fn pixel_art() -> Vec<u8> {
    include_bytes!("../../scenes/art/market_1.png").to_vec()
}

/// That place over and over, as the ground of 128×128 cells of six pixels each way.
pub fn pixel_map() -> Vec<u8> {
    let place = image::load_from_memory(&pixel_art())
        .expect("the campaign's art is whole")
        .into_rgb8();
    png(&RgbImage::from_fn(768, 768, |x, y| {
        *place.get_pixel(x % place.width(), y % place.height())
    }))
}
