//! Drawing images, two pixels to a cell: as half blocks, or where those or colours are lacking, as a brightness ramp.

use crate::base::art::pixels::{self, FULL_WEIGHT, OPAQUE, WeightedSum};
use crate::base::art::{Pixel, Pixels};
use crate::base::text::{Color, Style, theme};
use crate::screen::{Canvas, Rect};

/// Characters that stand for brightness, from dark to bright.
const RAMP: &[u8] = b" .:-=+*#%@";
/// On the ramp, a cell that is less opaque than this is not drawn.
const MIN_RAMP_OPACITY: u8 = 32;
const WHITE: Color = Color::hex(0xffffff);

/// Draws a picture that has two pixels for each cell of `place`.
pub fn draw(pixels: &Pixels, canvas: &mut Canvas, place: Rect) {
    let visible = place.intersection(canvas.area());
    let needs_ramp = canvas.is_ascii() || !canvas.has_color();
    let ramp = needs_ramp.then(|| BrightnessRamp::for_image(pixels));
    let hidden_columns = (visible.x - place.x) as usize;
    for y in visible.y..visible.bottom() {
        let upper_row = &pixels.row(2 * (y - place.y) as usize)[hidden_columns..];
        let lower_row = &pixels.row(2 * (y - place.y) as usize + 1)[hidden_columns..];
        let mut pen = Style::PLAIN;
        for (x, (&upper, &lower)) in (visible.x..visible.right()).zip(upper_row.iter().zip(lower_row)) {
            if upper[3] == 0 && lower[3] == 0 {
                continue;
            }
            if let Some(ramp) = ramp {
                ramp.draw_cell(canvas, x, y, mean(upper, lower));
                continue;
            }
            let is_opaque = upper[3] == OPAQUE && lower[3] == OPAQUE;
            let glyph = if is_opaque {
                half_block(color_of(upper), color_of(lower), &mut pen)
            } else if canvas.veil_text(x, y, mean(upper, lower)) {
                continue;
            } else {
                let beneath = canvas.cell_at(x, y);
                let (behind_upper, behind_lower) = beneath.halves().unwrap_or((beneath.paper, beneath.paper));
                half_block(seen_over(upper, behind_upper), seen_over(lower, behind_lower), &mut pen)
            };
            canvas.put(x, y, glyph, pen);
        }
    }
}

fn mean(upper: Pixel, lower: Pixel) -> Pixel {
    let mut sum = WeightedSum::default();
    sum.add(upper, FULL_WEIGHT / 2);
    sum.add(lower, FULL_WEIGHT / 2);
    sum.pixel()
}

/// The colour that a pixel has in front of black.
fn color_of([red, green, blue, _]: Pixel) -> Color {
    Color::rgb([red, green, blue])
}

/// The colour that a pixel has in front of another.
pub fn seen_over(pixel: Pixel, behind: Color) -> Color {
    if pixel[3] == 0 {
        return behind;
    }
    let [red, green, blue] = behind.channels();
    color_of(pixels::over(pixel, [red, green, blue, OPAQUE]))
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
        for &pixel in pixels.data.iter().filter(|pixel| pixel[3] >= MIN_RAMP_OPACITY) {
            let color = color_of(pixels::straight(pixel));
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
    fn draw_cell(self, canvas: &mut Canvas, x: i32, y: i32, pixel: Pixel) {
        if pixel[3] < MIN_RAMP_OPACITY {
            return;
        }
        let color = color_of(pixels::straight(pixel));
        let ink = color.toward(WHITE, 20);
        let paper = if canvas.has_shades() {
            color.toward(canvas.color(theme::NIGHT), 25)
        } else {
            theme::NIGHT
        };
        canvas.put(x, y, self.glyph(color.brightness()), Style::ink(ink).on(paper));
    }
}
