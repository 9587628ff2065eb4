//! PNG, JPEG and WebP images, drawn two pixels to a cell.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::pixels::{Pixel, Pixels};
use super::{Unusable, image_file};
use crate::base::text::{Color, Style, theme};
use crate::screen::{Canvas, Rect};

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
        Self {
            file,
            ..Self::default()
        }
    }

    fn full(&self) -> &Pixels {
        let read = || Self::read(&self.file).ok().and_then(|image| image.full.into_inner());
        self.full.get_or_init(|| {
            read().unwrap_or(Pixels {
                width: 1,
                height: 1,
                data: vec![[0; 4]],
            })
        })
    }

    /// A blank stand-in for an image that will never be drawn. Only the file's header is looked at.
    pub fn unseen(bytes: &[u8]) -> Result<Self, Unusable> {
        image_file::check(bytes)?;
        Ok(Self::default())
    }

    /// Reads a file, whatever its name says it is.
    pub fn read(bytes: &[u8]) -> Result<Self, Unusable> {
        let (pixels, pixels_read) = image_file::decode(bytes, KEPT_SIDE)?;
        Ok(Self {
            pixels_read,
            full: pixels.into(),
            ..Self::default()
        })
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
        let (rows, columns) = (
            pixels.data.chunks_exact(2 * pixels.width),
            (shown.x - place.x) as usize..,
        );
        for (y, pair) in (shown.y..shown.bottom()).zip(rows.skip((shown.y - place.y) as usize)) {
            let ((upper, lower), mut pen) = (pair.split_at(pixels.width), Style::PLAIN);
            for ((x, &upper), &lower) in (shown.x..shown.right())
                .zip(&upper[columns.clone()])
                .zip(&lower[columns.clone()])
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
        if let Some(known) = scaled
            .iter()
            .find(|known| (known.width, known.height) == (width, height))
        {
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
    let glyph = if darkest == brightest {
        '#'
    } else {
        char::from(RAMP[level.min(RAMP.len() - 1)])
    };
    let paper = if canvas.has_shades() {
        mean.toward(canvas.color(theme::NIGHT), 25)
    } else {
        theme::NIGHT
    };
    canvas.put(x, y, glyph, Style::ink(mean.toward(Color::hex(0xffffff), 20)).on(paper));
}

fn brightness_range(pixels: &Pixels) -> (u8, u8) {
    let values = pixels
        .data
        .iter()
        .filter_map(|&pixel| color(pixel))
        .map(Color::brightness);
    values
        .map(|value| (value, value))
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        .unwrap_or((0, 0))
}
