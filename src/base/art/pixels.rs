//! A rectangle of pixels, and scaling it.

use super::pixel_art;

/// Red, green, blue and opacity.
pub type Pixel = [u8; 4];

/// Pixel art that is reduced by more than this factor would lose whole features, so it is averaged like a photograph.
const MAX_THINNING: usize = 4;
/// Pixel art with a shorter side than this is enlarged without smoothing its edges.
const MIN_SMOOTHED_SIDE: usize = 16;

/// A rectangle of pixels.
#[derive(Debug)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    /// The pixels row by row, from the top left.
    pub data: Vec<Pixel>,
}

impl Pixels {
    pub(super) fn transparent(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            data: vec![[0; 4]; width * height],
        }
    }

    /// A picture whose pixel at each column and row is given by `pixel_at`.
    pub(super) fn from_fn(width: usize, height: usize, pixel_at: impl Fn(usize, usize) -> Pixel) -> Self {
        let data = (0..width * height)
            .map(|index| pixel_at(index % width, index / width))
            .collect();
        Self { width, height, data }
    }

    /// The pixel at a place. Beyond the right or bottom edge, it is the nearest pixel inside.
    pub(super) fn at(&self, x: usize, y: usize) -> Pixel {
        self.data[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    /// A copy at another size. Mixing colours would blur pixel art, so that is scaled in ways that keep its colours.
    pub(super) fn at_size(&self, width: usize, height: usize) -> Self {
        if self.width > MAX_THINNING * width || !pixel_art::has_few_colors(self) {
            return self.averaged(width, height);
        }
        if width < self.width && height < self.height {
            return pixel_art::thinned(self, width, height);
        }
        let grows_by_half = 2 * width >= 3 * self.width && 2 * height >= 3 * self.height;
        if grows_by_half && self.width.min(self.height) >= MIN_SMOOTHED_SIDE {
            return pixel_art::doubled(self).sampled(width, height);
        }
        self.sampled(width, height)
    }

    /// Scales by nearest neighbour: each new pixel is the old one under its middle.
    fn sampled(&self, width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |x, y| {
            let old_x = (2 * x + 1) * self.width / (2 * width);
            let old_y = (2 * y + 1) * self.height / (2 * height);
            self.at(old_x, old_y)
        })
    }

    /// Scales with a box filter: each new pixel is the mean of the old ones that it covers.
    pub(super) fn averaged(&self, width: usize, height: usize) -> Self {
        let mut scaled = Self::transparent(width, height);
        let filter = resize::Type::Custom(resize::Filter::box_filter(0.5));
        // Scaling fails only for a side of 0, or for want of memory, and then the picture stays blank.
        if let Ok(mut scaler) = resize::new(self.width, self.height, width, height, resize::Pixel::RGBA8P, filter) {
            let _ = scaler.resize(
                bytemuck::cast_slice(&self.data),
                bytemuck::cast_slice_mut(&mut scaled.data),
            );
        }
        scaled
    }
}
