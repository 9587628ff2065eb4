//! A rectangle of pixels, and making it another size.

/// An image of no more colours than this is taken for pixel art.
const FEW_COLORS: usize = 128;

/// Red, green, blue and opacity.
pub type Pixel = [u8; 4];

#[derive(Debug)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub data: Vec<Pixel>,
}

impl Pixels {
    /// The same picture at another size. Mixing colours would blur pixel art, so that keeps its own, unless it is
    /// shrunk so far that it would lose whole lines.
    pub fn at_size(&self, width: usize, height: usize) -> Self {
        if self.width > 4 * width || !self.is_pixel_art() {
            self.averaged(width, height)
        } else if width < self.width {
            self.thinned(width, height)
        } else if 2 * width >= 3 * self.width && 2 * height >= 3 * self.height && self.width.min(self.height) >= 16 {
            self.doubled().sampled(width, height)
        } else {
            self.sampled(width, height)
        }
    }

    fn is_pixel_art(&self) -> bool {
        let mut colors = foldhash::HashSet::default();
        self.data.chunk_by(|a, b| a == b).all(|run| !colors.insert(run[0]) || colors.len() <= FEW_COLORS)
    }

    /// The pixel at a place, or the nearest one to it.
    fn at(&self, x: usize, y: usize) -> Pixel {
        self.data[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    fn made(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Pixel) -> Self {
        Self { width, height, data: (0..width * height).map(|at| pixel(at % width, at / width)).collect() }
    }

    /// Twice the size, with the steps of slanting edges halved (Scale2x): a quarter of a pixel takes the colour of the
    /// two neighbours at its corner, if only they agree.
    fn doubled(&self) -> Self {
        Self::made(2 * self.width, 2 * self.height, |column, row| {
            let near_and_far = |at: usize| {
                if at.is_multiple_of(2) {
                    ((at / 2).saturating_sub(1), at / 2 + 1)
                } else {
                    (at / 2 + 1, (at / 2).saturating_sub(1))
                }
            };
            let ((x, y), (near_x, far_x), (near_y, far_y)) =
                ((column / 2, row / 2), near_and_far(column), near_and_far(row));
            let corner = self.at(near_x, y);
            let is_slant = corner == self.at(x, near_y) && corner != self.at(far_x, y) && corner != self.at(x, far_y);
            if is_slant { corner } else { self.at(x, y) }
        })
    }

    /// Each new pixel is the one, of those that it covers, that is most like their mean.
    fn thinned(&self, width: usize, height: usize) -> Self {
        let means = self.averaged(width, height);
        let span = |at: usize, new: usize, old: usize| at * old / new..((at + 1) * old).div_ceil(new);
        Self::made(width, height, |x, y| {
            let mean = means.at(x, y);
            let unlikeness = |pixel: &Pixel| {
                let colors: u32 = (0..3).map(|channel| u32::from(pixel[channel].abs_diff(mean[channel])).pow(2)).sum();
                ((pixel[3] >= 128) != (mean[3] >= 128), colors)
            };
            let covered =
                span(y, height, self.height).flat_map(|y| span(x, width, self.width).map(move |x| self.at(x, y)));
            covered.min_by_key(unlikeness).unwrap_or(mean)
        })
    }

    /// Each new pixel is the one under its middle.
    fn sampled(&self, width: usize, height: usize) -> Self {
        Self::made(width, height, |x, y| {
            self.at((2 * x + 1) * self.width / (2 * width), (2 * y + 1) * self.height / (2 * height))
        })
    }

    /// Each new pixel is the mean of those that it covers.
    pub fn averaged(&self, width: usize, height: usize) -> Self {
        let (mut data, filter) = (vec![[0; 4]; width * height], resize::Type::Custom(resize::Filter::box_filter(0.5)));
        // It fails only for a side of 0, or for want of memory, and then the picture is blank.
        if let Ok(mut scaler) = resize::new(self.width, self.height, width, height, resize::Pixel::RGBA8P, filter) {
            _ = scaler.resize(bytemuck::cast_slice(&self.data), bytemuck::cast_slice_mut(&mut data));
        }
        Self { width, height, data }
    }
}
