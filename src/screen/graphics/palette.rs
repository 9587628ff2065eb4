//! Choosing the few colours that sixel allows a picture.

use crate::base::art::{Pixel, Pixels};

/// About how many of a picture's pixels its colours are chosen from.
const SAMPLES: usize = 12_000;
/// The bits of each channel by which a colour is looked up.
const LOOKUP_BITS: u32 = 6;
/// A picture with more colours than this is no pixel art, and need not keep each. Fewer colours take fewer bytes.
const MOST_EXACT_COLORS: usize = 128;
/// Splitting stops once the worst box has no more than one unit of squared error for this many samples.
const SAMPLES_PER_UNIT_OF_ERROR: u64 = 20;
const NOT_LOOKED_UP: u16 = u16::MAX;

/// A picture as indexes into a palette.
pub struct IndexedPixels {
    pub palette: Vec<Pixel>,
    /// An index for each pixel, row by row.
    pub indexes: Vec<u8>,
}

/// An opaque picture in at most `most` colours, which must be 256 or fewer. If it has only a few, they are its own.
pub fn indexed(pixels: &Pixels, most: usize) -> IndexedPixels {
    if let Some(palette) = pixels.few_colors(most.min(MOST_EXACT_COLORS)) {
        let index_of: foldhash::HashMap<Pixel, u8> = palette.iter().copied().zip(0..=u8::MAX).collect();
        let indexes = map_pixels(pixels, |pixel| index_of[&pixel]);
        return IndexedPixels { palette, indexes };
    }
    let palette = median_cut(pixels, most);
    let mut nearest = NearestColor::new(&palette);
    let indexes = map_pixels(pixels, |pixel| nearest.index_of(pixel));
    IndexedPixels { palette, indexes }
}

/// The index of every pixel. `index_of` is not asked again for a pixel or a row that is like the one before.
fn map_pixels(pixels: &Pixels, mut index_of: impl FnMut(Pixel) -> u8) -> Vec<u8> {
    let mut indexes = Vec::with_capacity(pixels.data.len());
    let mut previous = pixels.data[0];
    let mut index = index_of(previous);
    for y in 0..pixels.height {
        if y > 0 && pixels.row(y) == pixels.row(y - 1) {
            indexes.extend_from_within((y - 1) * pixels.width..);
            continue;
        }
        indexes.extend(pixels.row(y).iter().map(|&pixel| {
            if pixel != previous {
                previous = pixel;
                index = index_of(pixel);
            }
            index
        }));
    }
    indexes
}

/// Some colours that one entry of the palette stands for.
struct ColorBox {
    colors: Vec<Pixel>,
    mean: Pixel,
    /// The channel in which they differ most.
    widest_channel: usize,
    /// The sum of their squared distances from the mean in that channel.
    error: u64,
}

impl ColorBox {
    fn new(colors: Vec<Pixel>) -> Self {
        let count = colors.len() as u64;
        let mut mean = [u8::MAX; 4];
        let mut widest_channel = 0;
        let mut error = 0;
        for channel in 0..3 {
            let sum: u64 = colors.iter().map(|color| u64::from(color[channel])).sum();
            let squares: u64 = colors.iter().map(|color| u64::from(color[channel]).pow(2)).sum();
            mean[channel] = (sum / count) as u8;
            let channel_error = squares - sum * sum / count;
            if channel_error > error {
                error = channel_error;
                widest_channel = channel;
            }
        }
        Self {
            colors,
            mean,
            widest_channel,
            error,
        }
    }
}

/// A palette of at most `most` colours, by median cut: the box with the largest error is split at its mean, again
/// and again.
fn median_cut(pixels: &Pixels, most: usize) -> Vec<Pixel> {
    // An odd stride does not keep to a few columns.
    let stride = (pixels.data.len() / SAMPLES) | 1;
    let mut boxes = vec![ColorBox::new(pixels.data.iter().copied().step_by(stride).collect())];
    let sample_count = boxes[0].colors.len() as u64;
    while boxes.len() < most {
        let worst = (0..boxes.len()).max_by_key(|&index| boxes[index].error).unwrap_or(0);
        if boxes[worst].error * SAMPLES_PER_UNIT_OF_ERROR <= sample_count {
            break;
        }
        let split = boxes.swap_remove(worst);
        let channel = split.widest_channel;
        let (lower, upper) = split
            .colors
            .iter()
            .partition(|color| color[channel] <= split.mean[channel]);
        boxes.extend([ColorBox::new(lower), ColorBox::new(upper)]);
    }
    boxes.iter().map(|colors| colors.mean).collect()
}

/// Finds the nearest colour of a palette, and remembers it for all colours that are almost the same.
struct NearestColor {
    /// The palette's reds, greens and blues apart, so that many distances are worked out at once.
    channels: [Vec<f32>; 3],
    known: Vec<u16>,
}

impl NearestColor {
    fn new(palette: &[Pixel]) -> Self {
        Self {
            channels: [0, 1, 2].map(|channel| palette.iter().map(|color| f32::from(color[channel])).collect()),
            known: vec![NOT_LOOKED_UP; 1 << (3 * LOOKUP_BITS)],
        }
    }

    #[inline]
    fn index_of(&mut self, pixel: Pixel) -> u8 {
        let level = |channel: usize| usize::from(pixel[channel] >> (8 - LOOKUP_BITS));
        let slot = (level(0) << (2 * LOOKUP_BITS)) | (level(1) << LOOKUP_BITS) | level(2);
        if self.known[slot] == NOT_LOOKED_UP {
            self.known[slot] = self.search(pixel).into();
        }
        self.known[slot] as u8
    }

    fn search(&self, pixel: Pixel) -> u8 {
        let [red, green, blue, _] = pixel.map(f32::from);
        let [reds, greens, blues] = &self.channels;
        // The index rides in the low byte of the distance, so one minimum finds both.
        let mut best = i32::MAX;
        for index in 0..reds.len().min(greens.len()).min(blues.len()) {
            let distance =
                (reds[index] - red).powi(2) + (greens[index] - green).powi(2) + (blues[index] - blue).powi(2);
            best = best.min((distance.to_bits() as i32 & !0xff) | index as i32);
        }
        best as u8
    }
}
