//! Pasting parts of images on a picture, flipped, stretched or turned.

use std::sync::Arc;

use super::ImageFile;
use super::pixels::{OPAQUE, Pixel, Pixels, Region, over};

/// Where the points of a rectangle go: an affine map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Where its top left corner goes.
    pub origin: (f64, f64),
    /// How far a point goes for each step to the right.
    pub across: (f64, f64),
    /// How far a point goes for each step down.
    pub down: (f64, f64),
}

impl Placement {
    /// Moves without turning.
    pub fn at(x: f64, y: f64) -> Self {
        Self {
            origin: (x, y),
            across: (1.0, 0.0),
            down: (0.0, 1.0),
        }
    }

    /// Stretches about the origin. A negative factor flips.
    pub fn stretched(across: f64, down: f64) -> Self {
        Self {
            origin: (0.0, 0.0),
            across: (across, 0.0),
            down: (0.0, down),
        }
    }

    /// Turns clockwise about the origin.
    pub fn turned(degrees: f64) -> Self {
        let (sine, cosine) = libm::sincos(degrees.to_radians());
        Self {
            origin: (0.0, 0.0),
            across: (cosine, sine),
            down: (-sine, cosine),
        }
    }

    /// Where a point goes.
    pub fn apply(self, (x, y): (f64, f64)) -> (f64, f64) {
        (
            self.origin.0 + x * self.across.0 + y * self.down.0,
            self.origin.1 + x * self.across.1 + y * self.down.1,
        )
    }

    /// This placement, followed by another.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let without_moving = Self {
            origin: (0.0, 0.0),
            ..next
        };
        Self {
            origin: next.apply(self.origin),
            across: without_moving.apply(self.across),
            down: without_moving.apply(self.down),
        }
    }

    /// The placement that undoes this one. If this one flattens things, it gives points that are not numbers.
    #[must_use]
    pub fn inverse(self) -> Self {
        let area = self.across.0 * self.down.1 - self.across.1 * self.down.0;
        let unturned = Self {
            origin: (0.0, 0.0),
            across: (self.down.1 / area, -self.across.1 / area),
            down: (-self.down.0 / area, self.across.0 / area),
        };
        Self::at(-self.origin.0, -self.origin.1).then(unturned)
    }

    /// The left, top, right and bottom of where a rectangle of some size goes.
    pub fn bounds(self, (width, height): (f64, f64)) -> [f64; 4] {
        let corners = [(0.0, 0.0), (width, 0.0), (0.0, height), (width, height)];
        let mut bounds = [f64::MAX, f64::MAX, f64::MIN, f64::MIN];
        for (x, y) in corners.map(|corner| self.apply(corner)) {
            bounds = [bounds[0].min(x), bounds[1].min(y), bounds[2].max(x), bounds[3].max(y)];
        }
        bounds
    }
}

/// A part of an image file.
#[derive(Clone, Debug)]
pub struct Clipping {
    /// The file.
    pub file: Arc<ImageFile>,
    /// The part, which may reach outside the file.
    pub part: Region,
    /// A colour that counts as clear.
    pub clear_color: Option<[u8; 3]>,
}

impl Clipping {
    /// Its width and height in pixels.
    pub fn size(&self) -> (f64, f64) {
        (self.part.width as f64, self.part.height as f64)
    }

    /// Lays it over a picture, with each channel multiplied by that of `tint`. Each pixel gets the nearest of its own.
    pub fn paste(&self, picture: &mut Pixels, placement: Placement, tint: Pixel) {
        let [left, top, right, bottom] = placement.bounds(self.size());
        let columns = left.floor().max(0.0) as usize..(right.ceil().max(0.0) as usize).min(picture.width);
        let rows = top.floor().max(0.0) as usize..(bottom.ceil().max(0.0) as usize).min(picture.height);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let Ok(source) = self.file.pixels() else { return };
        let clear = self.clear_color.map(|[red, green, blue]| [red, green, blue, OPAQUE]);
        let width = self.part.width.min(source.width.saturating_sub(self.part.x)) as f64;
        let height = self.part.height.min(source.height.saturating_sub(self.part.y)) as f64;
        let back = placement.inverse();
        for y in rows {
            let row = picture.row_mut(y);
            for x in columns.clone() {
                let (from_x, from_y) = back.apply((x as f64 + 0.5, y as f64 + 0.5));
                if !(from_x >= 0.0 && from_x < width && from_y >= 0.0 && from_y < height) {
                    continue;
                }
                let pixel = source.row(self.part.y + from_y as usize)[self.part.x + from_x as usize];
                if pixel[3] > 0 && Some(pixel) != clear {
                    row[x] = over(tinted(pixel, tint), row[x]);
                }
            }
        }
    }
}

fn tinted(mut pixel: Pixel, tint: Pixel) -> Pixel {
    if tint != [OPAQUE; 4] {
        for (channel, factor) in pixel.iter_mut().zip(tint) {
            *channel = ((u32::from(*channel) * u32::from(factor) + 127) / 255) as u8;
        }
    }
    pixel
}
