//! Drawing images, two pixels to a cell: as half blocks, or where those or colours are lacking, as a brightness ramp.

use crate::base::art::{Image, Pixel, Pixels};
use crate::base::text::{Color, Style, theme};
use crate::screen::{Canvas, Rect};

/// Characters that stand for brightness, from dark to bright.
const RAMP: &[u8] = b" .:-=+*#%@";
/// A pixel that is less opaque than this is not drawn.
const MIN_OPACITY: u8 = 128;
const WHITE: Color = Color::hex(0xffffff);

/// The most columns and rows within `area` that keep an image's shape.
pub(super) fn fitted_size(image: &Image, area: Rect) -> (i32, i32) {
    let width = image.width();
    let height = image.height();
    // A row is two pixels high. Both divisions round to the nearest cell.
    if area.w * height <= 2 * area.h * width {
        let rows = (area.w * height + width) / (2 * width);
        (area.w, rows.max(1).min(area.h))
    } else {
        let columns = (2 * area.h * width + height / 2) / height;
        (columns.max(1).min(area.w), area.h)
    }
}

/// Draws an image scaled to `place`.
pub(super) fn draw(image: &Image, canvas: &mut Canvas, place: Rect) {
    let visible = place.intersection(canvas.area());
    if visible.w == 0 || visible.h == 0 {
        return;
    }
    let pixels = image.at_size(place.w as usize, 2 * place.h as usize);
    let needs_ramp = canvas.is_ascii() || !canvas.has_color();
    let ramp = needs_ramp.then(|| BrightnessRamp::for_image(&pixels));

    let hidden_columns = (visible.x - place.x) as usize;
    let hidden_rows = (visible.y - place.y) as usize;
    let row_pairs = pixels.data.chunks_exact(2 * pixels.width).skip(hidden_rows);
    for (y, row_pair) in (visible.y..visible.bottom()).zip(row_pairs) {
        let (upper_row, lower_row) = row_pair.split_at(pixels.width);
        let pixel_pairs = upper_row[hidden_columns..].iter().zip(&lower_row[hidden_columns..]);
        let mut pen = Style::PLAIN;
        for (x, (&upper, &lower)) in (visible.x..visible.right()).zip(pixel_pairs) {
            let upper = opaque_color(upper).map(|color| canvas.in_shade(color));
            let lower = opaque_color(lower).map(|color| canvas.in_shade(color));
            let Some(either) = upper.or(lower) else { continue };
            if let Some(ramp) = ramp {
                let mean = upper.unwrap_or(either).toward(lower.unwrap_or(either), 50);
                ramp.draw_cell(canvas, x, y, mean);
            } else {
                let (behind_upper, behind_lower) = canvas.halves(x, y);
                let glyph = half_block(upper.unwrap_or(behind_upper), lower.unwrap_or(behind_lower), &mut pen);
                canvas.put(x, y, glyph, pen);
            }
        }
    }
}

fn opaque_color([red, green, blue, opacity]: Pixel) -> Option<Color> {
    (opacity >= MIN_OPACITY).then(|| Color::rgb([red, green, blue]))
}

/// Gives the glyph for two pixels, and sets the `pen` for it. Either half block will do, so this takes the one that
/// changes the pen least: colours are nearly all of the bytes that a picture sends to the terminal.
fn half_block(upper: Color, lower: Color, pen: &mut Style) -> char {
    if upper == lower {
        *pen = pen.on(upper);
        ' '
    } else if pen.paper == upper || pen.ink == lower {
        *pen = Style::ink(lower).on(upper);
        '▄'
    } else {
        *pen = Style::ink(upper).on(lower);
        '▀'
    }
}

/// The characters of [`RAMP`], spread over the range of brightness that one image has.
#[derive(Clone, Copy)]
struct BrightnessRamp {
    darkest: u8,
    brightest: u8,
}

impl BrightnessRamp {
    fn for_image(pixels: &Pixels) -> Self {
        let mut darkest = u8::MAX;
        let mut brightest = u8::MIN;
        for color in pixels.data.iter().copied().filter_map(opaque_color) {
            darkest = darkest.min(color.brightness());
            brightest = brightest.max(color.brightness());
        }
        Self { darkest, brightest }
    }

    fn glyph(self, brightness: u8) -> char {
        if self.darkest >= self.brightest {
            return '#';
        }
        let range = usize::from(self.brightest - self.darkest) + 1;
        let level = usize::from(brightness.saturating_sub(self.darkest)) * RAMP.len() / range;
        char::from(RAMP[level.min(RAMP.len() - 1)])
    }

    /// Draws a cell without block glyphs: the brightness becomes a character, and the colour lies behind it.
    fn draw_cell(self, canvas: &mut Canvas, x: i32, y: i32, color: Color) {
        let ink = color.toward(WHITE, 20);
        let paper = if canvas.has_shades() {
            color.toward(canvas.color(theme::NIGHT), 25)
        } else {
            theme::NIGHT
        };
        canvas.put(x, y, self.glyph(color.brightness()), Style::ink(ink).on(paper));
    }
}
