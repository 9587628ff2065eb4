//! PNG, JPEG and WebP images, drawn two pixels to a cell.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use image::ImageDecoder;

use super::Unusable;
use super::pixels::{Pixel, Pixels};
use crate::screen::{Canvas, Rect};
use crate::text::{Color, Style, theme};

const MAX_PIXELS: u64 = 16 * 1024 * 1024;
/// Larger images are reduced on loading: no terminal shows more, and a story may have many.
const KEPT_SIDE: usize = 640;
/// From dark to bright.
const RAMP: &[u8] = b" .:-=+*#%@";

/// An image.
#[derive(Debug, Default)]
pub struct Image {
    /// How many pixels its file had, if it has been read.
    pub pixels_read: u64,
    /// Its file, if reading it was put off.
    file: Vec<u8>,
    full: OnceLock<Pixels>,
    /// The sizes it was last drawn at, since it is drawn again every frame.
    scaled: Mutex<Vec<Arc<Pixels>>>,
}

impl Image {
    /// An image that is read only when it is first drawn, for a file that is known to be sound.
    pub fn put_off(file: Vec<u8>) -> Self {
        Self { file, ..Self::default() }
    }

    fn full(&self) -> &Pixels {
        let read = || Self::read(&self.file).ok().and_then(|image| image.full.into_inner());
        self.full.get_or_init(|| read().unwrap_or(Pixels { width: 1, height: 1, data: vec![[0; 4]] }))
    }

    /// Reads a file, whatever its name says it is.
    pub fn read(bytes: &[u8]) -> Result<Self, Unusable> {
        let too_large = |size: String| Unusable {
            over_limit: true,
            message: format!("is {size}more than 16 megapixels, which is the limit"),
            hint: "scale it down: 320×128 is plenty for a terminal",
        };
        let broken = |fault| match fault {
            image::ImageError::Limits(_) => too_large(String::new()),
            _ => Unusable {
                over_limit: false,
                message: format!("is not a whole PNG, JPEG or WebP image ({})", fault.to_string().trim()),
                hint: "export it again as one of those",
            },
        };
        let reader =
            image::ImageReader::with_format(std::io::Cursor::new(bytes), image::guess_format(bytes).map_err(broken)?);
        let mut decoder = reader.into_decoder().map_err(broken)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(too_large(format!("{width}×{height}, ")));
        }
        let orientation = decoder.orientation().unwrap_or(image::metadata::Orientation::NoTransforms);
        let mut picture = image::DynamicImage::from_decoder(decoder).map_err(broken)?;
        picture.apply_orientation(orientation);
        let picture = picture.into_rgba8();
        // Of a huge image, two pixels each way for every one that is kept are plenty to average.
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let stride = (width.max(height) / (2 * KEPT_SIDE)).max(1);
        let rows = bytemuck::cast_slice::<u8, Pixel>(&picture).chunks_exact(width.max(1)).step_by(stride);
        let data = rows.flat_map(|row| row.iter().step_by(stride)).copied().collect();
        let mut full = Pixels { width: width.div_ceil(stride), height: height.div_ceil(stride), data };
        let side = full.width.max(full.height);
        if side > KEPT_SIDE {
            full = full.averaged((full.width * KEPT_SIDE / side).max(1), (full.height * KEPT_SIDE / side).max(1));
        }
        Ok(Self { pixels_read: (width * height) as u64, full: full.into(), ..Self::default() })
    }

    /// The bytes that it takes.
    pub fn weight(&self) -> usize {
        self.full.get().map_or(0, |full| size_of_val(&*full.data))
    }

    pub(super) fn width(&self) -> i32 {
        self.full().width as i32
    }

    /// The most columns and rows, within those given, that keep its shape.
    pub(super) fn fit(&self, columns: i32, rows: i32) -> (i32, i32) {
        let (width, height) = (self.full().width as i32, self.full().height as i32);
        if columns * height <= 2 * rows * width {
            (columns, ((columns * height + width) / (2 * width)).max(1).min(rows))
        } else {
            (((2 * rows * width + height / 2) / height).max(1).min(columns), rows)
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, place: Rect) {
        let shown = place.meet(canvas.area());
        if shown.w == 0 || shown.h == 0 {
            return;
        }
        let pixels = self.at_size(place.w as usize, 2 * place.h as usize);
        let ramp = (canvas.is_ascii() || !canvas.has_color()).then(|| brightness_range(&pixels));
        let (rows, columns) = (pixels.data.chunks_exact(2 * pixels.width), (shown.x - place.x) as usize..);
        for (y, pair) in (shown.y..shown.bottom()).zip(rows.skip((shown.y - place.y) as usize)) {
            let ((upper, lower), mut pen) = (pair.split_at(pixels.width), Style::PLAIN);
            for ((x, &upper), &lower) in
                (shown.x..shown.right()).zip(&upper[columns.clone()]).zip(&lower[columns.clone()])
            {
                let [upper, lower] = [upper, lower].map(|pixel| color(pixel).map(|color| canvas.in_shade(color)));
                match (upper, lower, ramp) {
                    (None, None, _) => {}
                    (upper, lower, Some(range)) => draw_shaded(canvas, x, y, [upper, lower], range),
                    (upper, lower, None) => {
                        let behind = canvas.halves(x, y);
                        let (upper, lower) = (upper.unwrap_or(behind.0), lower.unwrap_or(behind.1));
                        let glyph = half_block(upper, lower, &mut pen);
                        canvas.put(x, y, glyph, pen);
                    }
                }
            }
        }
    }

    fn at_size(&self, width: usize, height: usize) -> Arc<Pixels> {
        let mut scaled = self.scaled.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = scaled.iter().find(|known| (known.width, known.height) == (width, height)) {
            return known.clone();
        }
        scaled.truncate(3);
        scaled.insert(0, Arc::new(self.full().at_size(width, height)));
        scaled[0].clone()
    }
}

fn color([red, green, blue, alpha]: Pixel) -> Option<Color> {
    (alpha >= 128).then(|| Color::rgb([red, green, blue]))
}

/// The glyph for two pixels. Either half block will do, so this takes the one that changes the `pen` least: colours
/// are nearly all of a picture's bytes.
fn half_block(upper: Color, lower: Color, pen: &mut Style) -> char {
    let (glyph, style) = if upper == lower {
        (' ', pen.on(upper))
    } else if pen.paper == upper || pen.ink == lower {
        ('▄', Style::ink(lower).on(upper))
    } else {
        ('▀', Style::ink(upper).on(lower))
    };
    *pen = style;
    glyph
}

/// Draws a cell without block glyphs: brightness becomes a character, and the colour lies behind it.
fn draw_shaded(canvas: &mut Canvas, x: i32, y: i32, halves: [Option<Color>; 2], (darkest, brightest): (u8, u8)) {
    let [upper, lower] = [halves[0].or(halves[1]), halves[1].or(halves[0])].map(Option::unwrap_or_default);
    let mean = upper.toward(lower, 50);
    let level =
        usize::from(mean.brightness().saturating_sub(darkest)) * RAMP.len() / (usize::from(brightest - darkest) + 1);
    let glyph = if darkest == brightest { '#' } else { char::from(RAMP[level.min(RAMP.len() - 1)]) };
    let paper = if canvas.has_shades() { mean.toward(canvas.color(theme::NIGHT), 25) } else { theme::NIGHT };
    canvas.put(x, y, glyph, Style::ink(mean.toward(Color::hex(0xffffff), 20)).on(paper));
}

fn brightness_range(pixels: &Pixels) -> (u8, u8) {
    let values = pixels.data.iter().filter_map(|&pixel| color(pixel)).map(Color::brightness);
    values.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0, 0))
}
