//! Drawing floors, walls and other tiles.

use super::picture::{FLOOR_TILE, MapPainter};
use crate::base::text::{Color, Style, theme};
use crate::rules::world::Point;

const FLOOR_COLOR: Color = Color::hex(0x6f86d8);
const WALL_COLOR: Color = Color::hex(0x6674b4);
/// How much the floor's colour is darkened, in percent.
const FLOOR_SHADE: i32 = 86;

impl MapPainter<'_, '_> {
    /// Draws one of the map's tiles on a cell.
    pub(super) fn draw_ground(&mut self, cell: Point, tile_index: usize) {
        let tile = &self.map.tiles[tile_index];
        let place = self.viewport.place(cell);
        let looks = tile.looks.unwrap_or_default();
        let is_floor = tile_index == FLOOR_TILE;
        // Art may be transparent in places, so something goes under it.
        if looks.art.is_some() {
            if !is_floor {
                self.draw_ground(cell, FLOOR_TILE);
            } else if !self.has_backdrop {
                self.canvas
                    .fill(place, self.shade(looks.color.or(FLOOR_COLOR), FLOOR_SHADE));
            }
        }
        let has_drawn_art = self.try_draw_art(looks.art, place);
        if has_drawn_art || self.has_backdrop {
            return;
        }
        if tile.is_wall && &*tile.glyph == "#" {
            self.draw_wall(cell, looks.color.or(WALL_COLOR));
        } else if is_floor {
            self.draw_floor(cell, looks.color.or(FLOOR_COLOR));
        } else if tile.is_wall {
            let color = looks.color.or(WALL_COLOR);
            self.canvas.fill(place, self.shade(color, 68));
            self.draw_glyph(place, &tile.glyph, Style::ink(color));
        } else {
            let color = looks.color.or(FLOOR_COLOR);
            let paper = self.shade(color, 80);
            let ink = if self.canvas.has_shades() {
                color.toward(paper, 35)
            } else {
                color
            };
            self.canvas.fill(place, paper);
            self.draw_glyph(place, &tile.glyph, Style::ink(ink));
        }
    }

    /// A colour darkened for use behind glyphs, where the terminal has shades.
    fn shade(&self, color: Color, percent: i32) -> Color {
        if self.canvas.has_shades() {
            color.toward(theme::NIGHT, percent)
        } else {
            theme::NIGHT
        }
    }

    /// Floor has a dot on about one cell in four. Without shades, only a dot on every cell shows that it is there.
    fn draw_floor(&mut self, cell: Point, color: Color) {
        if self.is_outside_walls(cell) {
            return;
        }
        let place = self.viewport.place(cell);
        self.canvas.fill(place, self.shade(color, FLOOR_SHADE));
        if !self.canvas.has_shades() {
            self.canvas.put(place.x, place.y, '·', Style::ink(theme::GREYED.ink));
            return;
        }
        let noise = cell_noise(cell) as i32;
        if noise % 4 == 0 {
            let x = place.x + noise / 4 % place.w;
            let y = place.y + noise / 64 % place.h;
            self.canvas.put(x, y, '·', Style::ink(self.shade(color, 62)));
        }
    }

    /// Whether a cell is one of the spaces around an outline, which are floor that nobody will ever stand on.
    fn is_outside_walls(&self, cell: Point) -> bool {
        let grid = &self.map.grid;
        let is_cut_off = |piece: usize| grid.pieces[piece].neighbours.is_empty() && grid.pieces[piece].tiles.is_empty();
        self.glyph_at(cell) == Some(" ") && grid.piece(cell).is_some_and(is_cut_off)
    }

    fn glyph_at(&self, cell: Point) -> Option<&str> {
        let tile = self.map.grid.tile(cell)?;
        Some(&self.map.tiles[tile].glyph)
    }

    /// A wall is lit from above, and shows its darker face where floor lies in front of it.
    fn draw_wall(&mut self, (x, y): Point, color: Color) {
        let place = self.viewport.place((x, y));
        if !self.canvas.has_shades() || self.canvas.is_ascii() {
            self.canvas.repeat(place, '█', Style::ink(color));
            return;
        }
        let top = self.shade(color, 18);
        self.canvas.repeat(place, '█', Style::ink(top).on(top));
        if self.glyph_at((x, y + 1)) == Some("#") {
            return;
        }
        let face = self.shade(color, 58);
        let (_, lower_half) = place.split_bottom(place.h / 2);
        self.canvas.repeat(lower_half, '█', Style::ink(face).on(face));
        if place.h % 2 == 1 {
            self.canvas
                .repeat(place.row(place.h / 2), '▀', Style::ink(top).on(face));
        }
    }
}

/// A number that is always the same for a cell, and shows no pattern from one to the next.
fn cell_noise((x, y): Point) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 20
}
