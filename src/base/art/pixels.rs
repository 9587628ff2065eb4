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

/// Which `new` of `old` lines to keep, so that the others are as little `apart` as can be from a kept one beside them.
/// None is more than a line from where even spacing would have it.
fn kept_lines(old: usize, new: usize, apart: impl Fn(usize, usize) -> u64) -> Vec<usize> {
    // The best ways so far, by the line that each ends with.
    let mut ways: Vec<(u64, Vec<usize>)> = vec![(0, Vec::new())];
    for nth in 0..new {
        let even = (2 * nth + 1) * old / (2 * new);
        let ending_with = |line: usize| {
            let cost = |(so_far, kept): &(u64, Vec<usize>)| {
                let last = kept.last().copied();
                let dropped =
                    (last.map_or(0, |last| last + 1)..line).chain(line + 1..if nth + 1 == new { old } else { 0 });
                so_far
                    + dropped
                        .map(|gone| apart(gone, line).min(apart(gone, last.unwrap_or(line))))
                        .sum::<u64>()
            };
            let before = ways
                .iter()
                .filter(|(_, kept)| kept.last().is_none_or(|&last| last < line));
            let (cost, kept) = before.map(|way| (cost(way), &way.1)).min_by_key(|&(cost, _)| cost)?;
            Some((cost, [kept, &[line][..]].concat()))
        };
        ways = (even.saturating_sub(1)..old.min(even + 2))
            .filter_map(ending_with)
            .collect();
    }
    ways.into_iter().min().map(|(_, kept)| kept).unwrap_or_default()
}

impl Pixels {
    /// The same picture at another size. Mixing colours would blur pixel art, so that keeps its own, unless it is
    /// shrunk so far that it would lose whole lines.
    pub fn at_size(&self, width: usize, height: usize) -> Self {
        if self.width > 4 * width || !self.is_pixel_art() {
            self.averaged(width, height)
        } else if width < self.width && height < self.height {
            self.thinned(width, height)
        } else if 2 * width >= 3 * self.width && 2 * height >= 3 * self.height && self.width.min(self.height) >= 16 {
            self.doubled().sampled(width, height)
        } else {
            self.sampled(width, height)
        }
    }

    fn is_pixel_art(&self) -> bool {
        let mut colors = foldhash::HashSet::default();
        self.data
            .chunk_by(|a, b| a == b)
            .all(|run| !colors.insert(run[0]) || colors.len() <= FEW_COLORS)
    }

    /// The pixel at a place, or the nearest one to it.
    fn at(&self, x: usize, y: usize) -> Pixel {
        self.data[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    fn made(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Pixel) -> Self {
        Self {
            width,
            height,
            data: (0..width * height).map(|at| pixel(at % width, at / width)).collect(),
        }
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

    /// Smaller by whole rows and columns. Those go that are most like their neighbours, so eyes and mouths stay.
    fn thinned(&self, width: usize, height: usize) -> Self {
        let apart = |a: Pixel, b: Pixel| -> u64 {
            let channel = |pixel: Pixel, at: usize| i64::from(pixel[at]) * i64::from(pixel[3]) / 255;
            (0..4).map(|at| channel(a, at).abs_diff(channel(b, at)).pow(2)).sum()
        };
        let columns = kept_lines(self.width, width, |a, b| {
            (0..self.height).map(|y| apart(self.at(a, y), self.at(b, y))).sum()
        });
        let rows = kept_lines(self.height, height, |a, b| {
            (0..self.width).map(|x| apart(self.at(x, a), self.at(x, b))).sum()
        });
        Self::made(width, height, |x, y| self.at(columns[x], rows[y]))
    }

    /// Each new pixel is the one under its middle.
    fn sampled(&self, width: usize, height: usize) -> Self {
        Self::made(width, height, |x, y| {
            self.at(
                (2 * x + 1) * self.width / (2 * width),
                (2 * y + 1) * self.height / (2 * height),
            )
        })
    }

    /// Each new pixel is the mean of those that it covers.
    pub fn averaged(&self, width: usize, height: usize) -> Self {
        let (mut data, filter) = (
            vec![[0; 4]; width * height],
            resize::Type::Custom(resize::Filter::box_filter(0.5)),
        );
        // It fails only for a side of 0, or for want of memory, and then the picture is blank.
        if let Ok(mut scaler) = resize::new(self.width, self.height, width, height, resize::Pixel::RGBA8P, filter) {
            _ = scaler.resize(bytemuck::cast_slice(&self.data), bytemuck::cast_slice_mut(&mut data));
        }
        Self { width, height, data }
    }
}
