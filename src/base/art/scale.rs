//! Scaling a picture.
//!
//! Only a window of the result is made, since a painted map can be many screens large. Windows of one scaling meet
//! without a seam.

use super::pixels::{FULL_WEIGHT, Pixel, Pixels, Region, WeightedSum};
use super::shrink;

/// From this factor on, pixel art is not seen to be uneven if its pixels differ by one in size.
const EVEN_ENOUGH_FACTOR: usize = 4;

/// How a picture is to be scaled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scaling {
    /// The width and height that all of it would then have.
    pub size: (usize, usize),
    /// The part of that which is wanted.
    pub window: Region,
    /// Whether its pixels stay squares when they are enlarged.
    pub is_pixel_art: bool,
    /// Whether so few pixels are left that thin lines need help to stay.
    pub keeps_lines: bool,
}

impl Scaling {
    /// Makes the window of the scaled picture.
    pub fn apply(self, picture: &Pixels) -> Pixels {
        let (width, height) = self.size;
        if self.keeps_lines && picture.width >= 2 * width && picture.height >= 2 * height {
            return shrink::keeping_lines(picture, self.size, self.window);
        }
        if self.keeps_lines && picture.width > width && picture.height > height {
            return shrink::sharpened(picture, self.size, self.window, |window| {
                self.resampled(picture, window)
            });
        }
        self.resampled(picture, self.window)
    }

    fn resampled(self, picture: &Pixels, window: Region) -> Pixels {
        let (width, height) = self.size;
        let across = AxisWeights::new(
            picture.width,
            width,
            window.x..window.x + window.width,
            self.is_pixel_art,
        );
        let down = AxisWeights::new(
            picture.height,
            height,
            window.y..window.y + window.height,
            self.is_pixel_art,
        );
        resample(picture, &across, &down)
    }
}

/// For each new pixel along one axis, the old pixels that it is mixed from. All have the same number of weights.
struct AxisWeights {
    /// The first old pixel of each new one.
    firsts: Vec<usize>,
    /// The weights of each new pixel in turn.
    weights: Vec<u32>,
    weights_each: usize,
}

impl AxisWeights {
    fn new(old_length: usize, new_length: usize, window: std::ops::Range<usize>, is_pixel_art: bool) -> Self {
        let step = old_length as f64 / new_length as f64;
        // Each new pixel is the mean of a stretch of old ones, this long. At 0 that picks the nearest, and at 1 it
        // interpolates. At `step`, it takes in just what the new pixel covers.
        let is_even = new_length.is_multiple_of(old_length) || new_length >= EVEN_ENOUGH_FACTOR * old_length;
        let stretch = match (is_pixel_art, is_even) {
            (true, true) => 0.0,
            (true, false) => step,
            (false, _) => step.max(1.0),
        };
        let weights_each = (stretch.ceil() as usize + 1).min(old_length);
        let mut firsts = Vec::with_capacity(window.len());
        let mut weights = Vec::with_capacity(window.len() * weights_each);
        for new in window {
            let start = (new as f64 + 0.5) * step - stretch / 2.0;
            let first = (start as usize).min(old_length - weights_each);
            firsts.push(first);
            // Rounding the running total, and not each weight, makes them add up exactly.
            let mut given = 0;
            for old in first..first + weights_each - 1 {
                let share = (((old + 1) as f64 - start) / stretch).clamp(0.0, 1.0);
                let total = (share * f64::from(FULL_WEIGHT)).round() as u32;
                weights.push(total - given);
                given = total;
            }
            weights.push(FULL_WEIGHT - given);
        }
        Self {
            firsts,
            weights,
            weights_each,
        }
    }

    /// The first old pixel of each new one, and the weights from there on.
    fn each(&self) -> impl Iterator<Item = (usize, &[u32])> {
        self.firsts
            .iter()
            .copied()
            .zip(self.weights.chunks_exact(self.weights_each))
    }
}

/// Mixes the old rows into one for each new row, and then mixes along that.
fn resample(picture: &Pixels, across: &AxisWeights, down: &AxisWeights) -> Pixels {
    let mut scaled = Pixels::transparent(across.firsts.len(), down.firsts.len());
    let (Some(&left), Some(&last)) = (across.firsts.first(), across.firsts.last()) else {
        return scaled;
    };
    let right = last + across.weights_each;
    let mut sums = vec![WeightedSum::default(); right - left];
    let mut mixed_row: Vec<Pixel> = vec![[0; 4]; right - left];
    let mut previous = None;
    for (y, mix) in down.each().enumerate() {
        // Enlarged pixel art has each row many times.
        if previous == Some(mix) {
            let width = scaled.width;
            scaled.data.copy_within((y - 1) * width..y * width, y * width);
            continue;
        }
        previous = Some(mix);

        let (first_row, row_weights) = mix;
        for (old_y, &weight) in (first_row..).zip(row_weights) {
            if weight == 0 {
                continue;
            }
            for (sum, &pixel) in sums.iter_mut().zip(&picture.row(old_y)[left..right]) {
                sum.add(pixel, weight);
            }
        }
        for (pixel, sum) in mixed_row.iter_mut().zip(&mut sums) {
            *pixel = std::mem::take(sum).pixel();
        }
        for (pixel, (first, weights)) in scaled.row_mut(y).iter_mut().zip(across.each()) {
            let mut sum = WeightedSum::default();
            for (&old, &weight) in mixed_row[first - left..].iter().zip(weights) {
                sum.add(old, weight);
            }
            *pixel = sum.pixel();
        }
    }
    scaled
}

#[cfg(test)]
mod tests {
    use super::*;

    fn noise(width: usize, height: usize) -> Pixels {
        let level = |index: usize| (index * index * 31 % 251) as u8;
        let data = (0..width * height)
            .map(|index| [level(index), level(index + 1), 7, 255])
            .collect();
        Pixels { width, height, data }
    }

    #[test]
    fn a_window_is_that_part_of_the_whole_and_nothing_opaque_gets_holes() {
        let picture = noise(23, 17);
        for size in [(3, 2), (10, 8), (23, 17), (30, 9), (46, 34), (100, 77)] {
            for (is_pixel_art, keeps_lines) in [(false, false), (true, false), (false, true)] {
                let all = Scaling {
                    size,
                    window: Region::whole(size),
                    is_pixel_art,
                    keeps_lines,
                };
                let window = Region {
                    x: size.0 / 2,
                    y: 1,
                    width: size.0 / 3,
                    height: size.1 - 1,
                };
                let whole = all.apply(&picture);
                assert!(whole.is_opaque(), "{all:?}");
                assert_eq!(
                    Scaling { window, ..all }.apply(&picture).data,
                    whole.cropped(window).data,
                    "{all:?}"
                );
            }
        }
    }
}
