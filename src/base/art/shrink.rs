//! Shrinking a picture to a few pixels without losing its lines.
//!
//! A plain mean would fade a line that is a twentieth of a new pixel wide to a twentieth of its strength. So each old
//! pixel counts by how much it differs from its surroundings, as in Weber and others' "Rapid, Detail-Preserving Image
//! Downscaling" (2016). Flat colour, and pixel art that was exported enlarged, come out unchanged. A picture that shrinks
//! by less than half has too few pixels to a block for that, and is sharpened instead.

use std::ops::Range;

use super::pixels::{Pixel, Pixels, Region};

/// The most by which two pixels differ, over their four channels.
const MAX_DISTANCE: usize = 4 * 255;

/// A `window` of the picture at a new `size`, which must be no larger either way.
pub(super) fn keeping_lines(picture: &Pixels, size: (usize, usize), window: Region) -> Pixels {
    let (width, height) = size;
    let blocks = Blocks { picture, width, height };
    let columns = with_neighbours(window.x..window.x + window.width, width);
    let rows = with_neighbours(window.y..window.y + window.height, height);
    let mut means = Pixels::transparent(columns.len(), rows.len());
    for y in rows.clone() {
        for x in columns.clone() {
            means.row_mut(y - rows.start)[x - columns.start] = weighted_mean(blocks.rows_of(x, y), |_| 1);
        }
    }

    // With the root of the distance, lines stay and edges grow no halo.
    let weights: Vec<u64> = (0..=MAX_DISTANCE as u64)
        .map(|distance| 1 + (64 * distance).isqrt())
        .collect();
    let mut shrunk = Pixels::transparent(window.width, window.height);
    for y in window.y..window.y + window.height {
        for x in window.x..window.x + window.width {
            let near_columns = with_neighbours(x - columns.start..x - columns.start + 1, columns.len());
            let near_rows = with_neighbours(y - rows.start..y - rows.start + 1, rows.len());
            let surroundings = weighted_mean(near_rows.map(|row| &means.row(row)[near_columns.clone()]), |_| 1);
            let weight_of = |pixel| weights[distance(pixel, surroundings)];
            shrunk.row_mut(y - window.y)[x - window.x] = weighted_mean(blocks.rows_of(x, y), weight_of);
        }
    }
    shrunk
}

/// A `window` of the picture at a new `size`. `blurred` makes any window of that by plain means, and each pixel of it is then
/// moved away from its neighbours; but never beyond the old pixels that it covers, so that edges get no halo.
pub(super) fn sharpened(
    picture: &Pixels,
    size: (usize, usize),
    window: Region,
    blurred: impl Fn(Region) -> Pixels,
) -> Pixels {
    let (width, height) = size;
    let columns = with_neighbours(window.x..window.x + window.width, width);
    let rows = with_neighbours(window.y..window.y + window.height, height);
    let means = blurred(Region {
        x: columns.start,
        y: rows.start,
        width: columns.len(),
        height: rows.len(),
    });
    let mean_at =
        |x: usize, y: usize| means.row(y.min(rows.end - 1) - rows.start)[x.min(columns.end - 1) - columns.start];
    let covered = |new: usize, new_length: usize, old_length: usize| {
        new * old_length / new_length..((new + 1) * old_length).div_ceil(new_length)
    };

    let mut sharp = Pixels::transparent(window.width, window.height);
    for y in window.y..window.y + window.height {
        for x in window.x..window.x + window.width {
            let neighbours = [
                (x.saturating_sub(1), y),
                (x + 1, y),
                (x, y.saturating_sub(1)),
                (x, y + 1),
            ];
            let old_columns = covered(x, width, picture.width);
            let old_rows = covered(y, height, picture.height);
            let channels = [0, 1, 2, 3].map(|channel| {
                let own = i32::from(mean_at(x, y)[channel]);
                let around: i32 = neighbours.iter().map(|&(x, y)| i32::from(mean_at(x, y)[channel])).sum();
                let old_pixels = old_rows.clone().flat_map(|row| &picture.row(row)[old_columns.clone()]);
                let levels = old_pixels.map(|pixel| i32::from(pixel[channel]));
                let least = levels.clone().min().unwrap_or(own);
                let most = levels.max().unwrap_or(own);
                (own + (4 * own - around) / 4).clamp(least, most) as u8
            });
            sharp.row_mut(y - window.y)[x - window.x] = channels.map(|level| level.min(channels[3]));
        }
    }
    sharp
}

/// A picture, cut into one block for each new pixel.
struct Blocks<'a> {
    picture: &'a Pixels,
    width: usize,
    height: usize,
}

impl Blocks<'_> {
    fn rows_of(&self, x: usize, y: usize) -> impl Iterator<Item = &[Pixel]> {
        let left = x * self.picture.width / self.width;
        let right = (x + 1) * self.picture.width / self.width;
        let top = y * self.picture.height / self.height;
        let bottom = (y + 1) * self.picture.height / self.height;
        (top..bottom).map(move |row| &self.picture.row(row)[left..right])
    }
}

/// A range that reaches one further each way, as far as `0..length` goes.
fn with_neighbours(range: Range<usize>, length: usize) -> Range<usize> {
    range.start.saturating_sub(1)..length.min(range.end + 1)
}

fn distance(a: Pixel, b: Pixel) -> usize {
    let apart = |channel: usize| usize::from(a[channel].abs_diff(b[channel]));
    apart(0) + apart(1) + apart(2) + apart(3)
}

fn weighted_mean<'a>(rows: impl Iterator<Item = &'a [Pixel]>, weight_of: impl Fn(Pixel) -> u64) -> Pixel {
    let mut sums = [0; 4];
    let mut total = 0;
    for row in rows {
        for &pixel in row {
            let weight = weight_of(pixel);
            total += weight;
            sums[0] += weight * pixel[0] as u64;
            sums[1] += weight * pixel[1] as u64;
            sums[2] += weight * pixel[2] as u64;
            sums[3] += weight * pixel[3] as u64;
        }
    }
    sums.map(|sum| ((sum + total / 2) / total) as u8)
}
