//! A rectangle of pixels, and the arithmetic of mixing them.

/// Red, green, blue and opacity. The colours are premultiplied by the opacity, so pixels are mixed by plain sums.
pub type Pixel = [u8; 4];

/// The opacity of a pixel that hides all behind it.
pub const OPAQUE: u8 = 255;
/// What the weights in a [`WeightedSum`] add up to.
pub const FULL_WEIGHT: u32 = 256;

/// A sum of weighted pixels. Each channel has 16 bits of one number, so that one multiplication serves all four.
#[derive(Clone, Copy, Default)]
pub struct WeightedSum(u64);

impl WeightedSum {
    const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    const HALVES: u64 = 0x0080_0080_0080_0080;

    /// Adds a pixel. All weights together must not exceed [`FULL_WEIGHT`].
    #[inline(always)]
    pub fn add(&mut self, pixel: Pixel, weight: u32) {
        let packed = u32::from_le_bytes(pixel) as u64;
        self.0 += ((packed | packed << 24) & Self::LOW_BYTES) * weight as u64;
    }

    /// The sum, rounded to a pixel.
    #[inline(always)]
    pub fn pixel(self) -> Pixel {
        let channels = ((self.0 + Self::HALVES) >> 8) & Self::LOW_BYTES;
        ((channels | channels >> 24) as u32).to_le_bytes()
    }
}

/// A pixel made fainter, down to a `weight` out of [`FULL_WEIGHT`].
#[inline(always)]
pub fn faded(pixel: Pixel, weight: u32) -> Pixel {
    let mut sum = WeightedSum::default();
    sum.add(pixel, weight);
    sum.pixel()
}

/// What is seen of one pixel in front of another.
#[inline(always)]
pub fn over(front: Pixel, back: Pixel) -> Pixel {
    let opacity = front[3] as u32;
    // The shift stretches 0 to 255 over 0 to 256.
    let showing_through = faded(back, FULL_WEIGHT - opacity - (opacity >> 7));
    (u32::from_le_bytes(front) + u32::from_le_bytes(showing_through)).to_le_bytes()
}

/// A pixel from a colour and an opacity as files hold them.
pub fn premultiplied([red, green, blue, opacity]: [u8; 4]) -> Pixel {
    let scaled = |channel: u8| ((u32::from(channel) * u32::from(opacity) + 127) / 255) as u8;
    [scaled(red), scaled(green), scaled(blue), opacity]
}

/// A pixel's colour and opacity as files hold them.
pub fn straight(pixel: Pixel) -> [u8; 4] {
    let [red, green, blue, opacity] = pixel;
    if opacity == OPAQUE || opacity == 0 {
        return pixel;
    }
    let scaled = |channel: u8| ((u32::from(channel) * 255 + u32::from(opacity) / 2) / u32::from(opacity)) as u8;
    [scaled(red), scaled(green), scaled(blue), opacity]
}

/// A part of a picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Region {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Region {
    /// All of a picture of some width and height.
    pub fn whole((width, height): (usize, usize)) -> Self {
        Self {
            x: 0,
            y: 0,
            width,
            height,
        }
    }
}

/// A rectangle of pixels.
#[derive(Clone, Debug)]
pub struct Pixels {
    /// The pixels in a row.
    pub width: usize,
    /// The rows.
    pub height: usize,
    /// The pixels row by row, from the top left.
    pub data: Vec<Pixel>,
}

impl Pixels {
    /// A picture of one colour.
    pub fn filled(width: usize, height: usize, pixel: Pixel) -> Self {
        let data = [pixel].repeat(width * height);
        Self { width, height, data }
    }

    /// A picture in which nothing shows.
    pub fn transparent(width: usize, height: usize) -> Self {
        Self::filled(width, height, [0; 4])
    }

    /// The width and the height.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// The bytes of memory that the pixels take.
    pub fn memory_size(&self) -> usize {
        size_of_val(self.data.as_slice())
    }

    /// One row.
    #[inline]
    pub fn row(&self, y: usize) -> &[Pixel] {
        &self.data[y * self.width..][..self.width]
    }

    /// One row, to change.
    #[inline]
    pub fn row_mut(&mut self, y: usize) -> &mut [Pixel] {
        &mut self.data[y * self.width..][..self.width]
    }

    /// Whether nothing would show through anywhere.
    pub fn is_opaque(&self) -> bool {
        // Unlike `all`, a fold has no early exit, so the compiler tests many pixels at once.
        self.data.iter().fold(OPAQUE, |least, pixel| least & pixel[3]) == OPAQUE
    }

    /// A copy of a part, which must lie inside.
    #[must_use]
    pub fn cropped(&self, part: Region) -> Self {
        let mut cropped = Self::transparent(part.width, part.height);
        cropped.copy(self, part, 0, 0);
        cropped
    }

    /// Flips the picture left to right.
    pub fn mirror(&mut self) {
        for y in 0..self.height {
            self.row_mut(y).reverse();
        }
    }

    /// Replaces what is at `x` and `y` with a part of another picture.
    pub fn copy(&mut self, other: &Self, part: Region, x: usize, y: usize) {
        for row in 0..part.height {
            let from = &other.row(part.y + row)[part.x..][..part.width];
            self.row_mut(y + row)[x..][..part.width].copy_from_slice(from);
        }
    }

    /// Lays a part of another picture over what is at `x` and `y`.
    pub fn blend(&mut self, other: &Self, part: Region, x: usize, y: usize) {
        for row in 0..part.height {
            let from = &other.row(part.y + row)[part.x..][..part.width];
            for (back, &front) in self.row_mut(y + row)[x..].iter_mut().zip(from) {
                *back = over(front, *back);
            }
        }
    }

    /// The picture's distinct colours in the order met, unless there are more than `most`.
    pub fn few_colors(&self, most: usize) -> Option<Vec<Pixel>> {
        let mut seen = foldhash::HashSet::default();
        let mut colors = Vec::new();
        for y in 0..self.height {
            if y > 0 && self.row(y) == self.row(y - 1) {
                continue;
            }
            for run in self.row(y).chunk_by(|a, b| a == b) {
                if seen.insert(u32::from_le_bytes(run[0])) {
                    colors.push(run[0]);
                }
            }
            if colors.len() > most {
                return None;
            }
        }
        Some(colors)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blending_stays_within_one_of_the_exact_value_and_keeps_the_opaque_opaque() {
        for opacity in 0..=255 {
            for (front, back) in [(255, 255), (255, 0), (0, 255), (90, 200)] {
                let seen = over(
                    premultiplied([front, front, front, opacity]),
                    [back, back, back, OPAQUE],
                );
                let share = f64::from(opacity) / 255.0;
                let exact = f64::from(front) * share + f64::from(back) * (1.0 - share);
                assert!(
                    (f64::from(seen[1]) - exact).abs() <= 1.5,
                    "{front} at {opacity} over {back}"
                );
                assert_eq!(seen[3], OPAQUE, "{opacity}");
            }
        }
    }
}
