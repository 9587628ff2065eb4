//! Small image files for tests.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use madang::base::art::{Art, Image, Picture};

pub const CLEAR: [u8; 4] = [0; 4];
pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const WHITE: [u8; 4] = [255; 4];
pub const BLACK: [u8; 4] = [0, 0, 0, 255];

/// A PNG file whose pixel at each column and row is given by `pixel_at`.
pub fn png(width: u32, height: u32, pixel_at: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let picture = RgbaImage::from_fn(width, height, |x, y| Rgba(pixel_at(x, y)));
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// A picture with thousands of colours, soft slopes and one hard edge.
pub fn painting(width: u32, height: u32) -> Vec<u8> {
    png(width, height, |x, y| {
        let is_sun = (x.abs_diff(width / 3).pow(2) + y.abs_diff(height / 3).pow(2)) < (height / 5).pow(2);
        let blue = if is_sun { 30 } else { 200 };
        [(x * 255 / width) as u8, (y * 255 / height) as u8, blue, 255]
    })
}

pub fn art(file: &[u8]) -> Art {
    Art::still(Picture::Image(Image::read(file).unwrap().into()))
}
