//! Pictures that are ready to be shown, and the cache that keeps them from frame to frame.

use std::hash::{BuildHasher, Hash};
use std::rc::Rc;
use std::sync::Arc;

use super::{CellSize, PictureEffect};
use crate::base::art::pixels::premultiplied;
use crate::base::art::{Pixel, Pixels, Region, Scaling};
use crate::base::cache::SizedCache;
use crate::base::text::Color;

/// The memory for bitmaps, beyond which only those of the last frame are kept.
const BUDGET: usize = 32 << 20;

/// A picture at the size at which it shows, padded to whole cells.
#[derive(Debug)]
pub struct Bitmap {
    /// Bitmaps that have the same id look the same.
    pub id: u64,
    /// The picture.
    pub pixels: Pixels,
    /// Whether nothing shows through anywhere.
    pub is_opaque: bool,
    /// One pixel for each cell.
    cell_means: Pixels,
}

impl Bitmap {
    fn new(id: u64, pixels: Pixels, columns: i32, rows: i32) -> Self {
        Self {
            id,
            is_opaque: pixels.is_opaque(),
            cell_means: cell_means(&pixels, columns as usize, rows as usize),
            pixels,
        }
    }

    /// About the mean colour of one of its cells.
    pub(in crate::screen) fn cell_mean(&self, column: i32, row: i32) -> Pixel {
        self.cell_means.row(row as usize)[column as usize]
    }
}

/// The mean of 4×4 pixels of each cell, which is near enough for the paper behind a letter.
fn cell_means(pixels: &Pixels, columns: usize, rows: usize) -> Pixels {
    const SAMPLES: usize = 4;
    let scaling = |size| Scaling {
        size,
        window: Region::whole(size),
        is_pixel_art: false,
        keeps_lines: false,
    };
    let mut samples = Pixels::transparent(columns * SAMPLES, rows * SAMPLES);
    for y in 0..samples.height {
        let row = pixels.row((2 * y + 1) * pixels.height / (2 * samples.height));
        let width = samples.width;
        for (x, sample) in samples.row_mut(y).iter_mut().enumerate() {
            *sample = row[(2 * x + 1) * pixels.width / (2 * width)];
        }
    }
    scaling((columns, rows)).apply(&samples)
}

/// A picture whose pixels take time to get.
pub struct PixelSource<'a> {
    /// A hash that is equal for two pictures only if they look the same.
    pub identity: u64,
    /// Gives its pixels.
    pub pixels: &'a dyn Fn() -> Arc<Pixels>,
    /// Whether its pixels are meant to be seen, and should not be smoothed.
    pub is_pixel_art: bool,
}

/// How a bitmap is made of an image.
#[derive(Clone, Copy, Hash)]
pub struct BitmapRecipe {
    pub scaling: Scaling,
    pub columns: i32,
    pub rows: i32,
    pub cell: CellSize,
    /// Where the scaled window goes in the bitmap. The rest is transparent.
    pub inside: Region,
}

impl BitmapRecipe {
    fn make(self, source: &Pixels) -> Pixels {
        let scaled = self.scaling.apply(source);
        let width = (self.columns * self.cell.width) as usize;
        let height = (self.rows * self.cell.height) as usize;
        if scaled.size() == (width, height) {
            return scaled;
        }
        let mut padded = Pixels::transparent(width, height);
        padded.copy(&scaled, Region::whole(scaled.size()), self.inside.x, self.inside.y);
        padded
    }
}

/// The bitmaps that were drawn last. A picture is drawn again in every frame, and scaling is slow.
#[derive(Debug)]
pub struct BitmapCache(SizedCache<Rc<Bitmap>>);

impl Default for BitmapCache {
    fn default() -> Self {
        Self(SizedCache::new(BUDGET))
    }
}

/// A hash that is the same on every run.
pub fn fingerprint(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}

impl BitmapCache {
    /// The bitmap of a picture. Only if it is not at hand is the `source` asked for its pixels.
    pub fn of_source(&mut self, source: &PixelSource, recipe: BitmapRecipe, effect: PictureEffect) -> Rc<Bitmap> {
        let id = fingerprint((source.identity, recipe));
        let plain = self.get_or_make(id, recipe.columns, recipe.rows, || recipe.make(&(source.pixels)()));
        if effect.changes_nothing() {
            return plain;
        }
        self.get_or_make(fingerprint((plain.id, effect)), recipe.columns, recipe.rows, || {
            let mut pixels = plain.pixels.clone();
            effect.apply(&mut pixels.data);
            pixels
        })
    }

    /// A bitmap of one colour, with an opacity in percent.
    pub fn of_color(&mut self, color: Color, percent: i32, columns: i32, rows: i32, cell: CellSize) -> Rc<Bitmap> {
        let [red, green, blue] = color.channels();
        let pixel = premultiplied([red, green, blue, (percent.clamp(0, 100) * 255 / 100) as u8]);
        self.get_or_make(fingerprint((pixel, columns, rows, cell)), columns, rows, || {
            Pixels::filled((columns * cell.width) as usize, (rows * cell.height) as usize, pixel)
        })
    }

    fn get_or_make(&mut self, id: u64, columns: i32, rows: i32, make: impl FnOnce() -> Pixels) -> Rc<Bitmap> {
        if let Some(bitmap) = self.0.get(id) {
            return bitmap;
        }
        let bitmap = Rc::new(Bitmap::new(id, make(), columns, rows));
        let bytes = size_of::<Bitmap>() + bitmap.pixels.memory_size() + bitmap.cell_means.memory_size();
        self.0.insert(id, bitmap.clone(), bytes);
        bitmap
    }

    pub fn end_frame(&mut self) {
        self.0.end_round();
    }
}
