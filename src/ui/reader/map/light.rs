//! The darkness of a map, and the glow of what is on it.

use super::motion::Position;
use super::viewport::MapViewport;
use crate::base::text::Color;
use crate::screen::Canvas;

const DARKNESS: Color = Color::hex(0x03040c);
/// How many cells beyond a glow it takes to fade away.
pub const FADE_CELLS: i32 = 2;
/// The shades of that fading. Each is one more picture, where true pictures show.
const SHADES: i32 = 5;

/// Something that keeps so many cells round it bright.
pub struct Glow {
    pub position: Position,
    pub cells: i32,
}

/// Darkens all that has been drawn, down to `light` percent, except near the glows.
pub fn darken(canvas: &mut Canvas, viewport: MapViewport, light: i32, glows: &[Glow]) {
    let area = canvas.area();
    let (columns, rows) = viewport.tile_size;
    let mut shades = vec![SHADES; (area.w * area.h) as usize];
    let index = |x: i32, y: i32| ((y - area.y) * area.w + x - area.x) as usize;
    for glow in glows {
        let cell = viewport.place_at(glow.position);
        let reach = glow.cells + FADE_CELLS;
        let lit = cell.inset(-reach * columns, -reach * rows).intersection(area);
        for y in lit.y..lit.bottom() {
            let down = (f64::from(y - cell.y) + 0.5) / f64::from(rows) - 0.5;
            for x in lit.x..lit.right() {
                let shade = &mut shades[index(x, y)];
                if *shade > 0 {
                    let across = (f64::from(x - cell.x) + 0.5) / f64::from(columns) - 0.5;
                    let beyond = (across * across + down * down).sqrt() - f64::from(glow.cells) - 0.6;
                    *shade = ((beyond * f64::from(SHADES) / f64::from(FADE_CELLS)).ceil() as i32).clamp(0, *shade);
                }
            }
        }
    }
    canvas.tint_unevenly(DARKNESS, |x, y| (100 - light) * shades[index(x, y)] / SHADES);
}
