//! Drawing images on a canvas: which bitmaps a frame needs, and which backend gets them.

use std::rc::Rc;

use super::Canvas;
use crate::base::art::{Anchor, Image, Pixel, Scaling, pixels, stacked};
use crate::base::text::Color;
use crate::screen::Rect;
use crate::screen::cell::Cell;
use crate::screen::glyph::Glyph;
use crate::screen::pictures::{Bitmap, BitmapRecipe, CellSize, ImageShape, PixelSource, blocks, fingerprint};

/// The columns and rows of the bitmaps into which an image is cut if it is much larger than the screen.
const CHUNK: (i32, i32) = (32, 16);
/// The columns and rows of the bitmap that is repeated to make a tint.
const TINT_TILE: (i32, i32) = (16, 8);
/// Text that a picture covers less than this stays, and takes on the picture's colour.
const OPACITY_THAT_HIDES_TEXT: u8 = 128;

impl Canvas<'_> {
    /// The pixels in a cell.
    pub(in crate::screen) fn cell_size(&self) -> CellSize {
        self.plane.as_ref().map_or(CellSize::HALF_BLOCKS, |plane| plane.cell)
    }

    /// The pixels in a cell, if true pictures show.
    pub fn true_cell_size(&self) -> Option<CellSize> {
        self.plane.as_ref().map(|plane| plane.cell)
    }

    /// The pixels of the screen that an image covers when it is drawn in `area`. They may reach outside the area.
    pub(in crate::screen) fn fit(&self, image: &Image, area: Rect, anchor: Anchor) -> Rect {
        let shape = ImageShape::of(image);
        if self.is_on_grid {
            shape.fit_on_grid(area, anchor, self.cell_size())
        } else {
            shape.fit(area, anchor, self.cell_size())
        }
    }

    /// Draws the part within `area` of some images, laid over each other and scaled to a `place` in pixels.
    pub(in crate::screen) fn draw_images(&mut self, images: &[&Image], is_pixel_art: bool, place: Rect, area: Rect) {
        let identities: Vec<_> = images.iter().map(|image| image.identity()).collect();
        let source = PixelSource {
            identity: fingerprint(identities),
            pixels: &|| stacked(images),
            is_pixel_art,
        };
        self.draw_source(&source, place, area);
    }

    /// Stretches a picture over some cells.
    pub fn draw_pixels(&mut self, source: &PixelSource, cells: Rect) {
        self.draw_source(source, self.cell_size().pixels_of(cells), cells);
    }

    fn draw_source(&mut self, source: &PixelSource, place: Rect, area: Rect) {
        let cell = self.cell_size();
        let covered = cell.cells_under(place).intersection(area);
        let screen = self.grid.area();
        let is_huge = covered.w > 2 * screen.w.max(CHUNK.0) || covered.h > 2 * screen.h.max(CHUNK.1);
        let (columns, rows) = if is_huge { CHUNK } else { (covered.w, covered.h) };

        // The bitmaps do not depend on the clip, so they serve again when the picture has moved or is partly hidden.
        for chunk in covered.tiles(columns, rows, self.clip) {
            let chunk_pixels = cell.pixels_of(chunk);
            let shown = chunk_pixels.intersection(place);
            let recipe = BitmapRecipe {
                scaling: Scaling {
                    size: (place.w as usize, place.h as usize),
                    window: shown.region_in(place),
                    is_pixel_art: source.is_pixel_art,
                    keeps_lines: self.plane.is_none(),
                },
                columns: chunk.w,
                rows: chunk.h,
                cell,
                inside: shown.region_in(chunk_pixels),
            };
            let bitmap = self.bitmaps.of_source(source, recipe, self.effect);
            if self.plane.is_some() {
                self.lay_picture(bitmap, chunk);
            } else {
                blocks::draw(&bitmap.pixels, self, chunk);
            }
        }
    }

    /// Adds a true picture to the frame. Its cells get its mean colour as their paper, for any text that is written there.
    fn lay_picture(&mut self, bitmap: Rc<Bitmap>, place: Rect) {
        let visible = place.intersection(self.clip);
        for y in visible.y..visible.bottom() {
            for x in visible.x..visible.right() {
                let mean = bitmap.cell_mean(x - place.x, y - place.y);
                let beneath = self.cell_at(x, y);
                let mut paper = beneath.paper;
                if beneath.glyph != Glyph::PICTURE {
                    if self.veil_text(x, y, mean) {
                        continue;
                    }
                    paper = beneath.halves().map_or(paper, |(upper, _)| upper);
                    if let Some(plane) = &mut self.plane {
                        plane.open_cell(x, y, self.look.depth.reduce(paper));
                    }
                }
                self.grid.cells_to_overwrite(x, y, 1)[0] = Cell {
                    glyph: Glyph::PICTURE,
                    ..Cell::blank(blocks::seen_over(mean, paper))
                };
            }
        }
        if let Some(plane) = &mut self.plane {
            plane.add_layer(bitmap, place, visible, self.grid);
        }
    }

    /// If a cell holds text that a picture of this `mean` colour is too faint to hide, tints the text and gives true.
    pub(in crate::screen) fn veil_text(&mut self, x: i32, y: i32, mean: Pixel) -> bool {
        let [red, green, blue, opacity] = pixels::straight(mean);
        if opacity >= OPACITY_THAT_HIDES_TEXT || self.cell_at(x, y).halves().is_some() {
            return false;
        }
        let percent = i32::from(opacity) * 100 / 255;
        self.tint_cells(Rect::new(x, y, 1, 1), Color::rgb([red, green, blue]), percent);
        true
    }

    /// Lays a translucent colour over the true pictures in an area.
    pub(super) fn tint_pictures(&mut self, area: Rect, color: Color, percent: i32) {
        let Some(plane) = &mut self.plane else { return };
        if plane.is_empty() || percent <= 0 {
            return;
        }
        let (columns, rows) = TINT_TILE;
        let veil = self.bitmaps.of_color(color, percent, columns, rows, plane.cell);
        for tile in area.tiles(columns, rows, area) {
            plane.add_layer(veil.clone(), tile, tile, self.grid);
        }
    }

    /// What has been drawn so far at a place on the screen, for a backend to blend with.
    pub(in crate::screen) fn cell_at(&self, x: i32, y: i32) -> Cell {
        self.grid.row(y)[x as usize]
    }
}
