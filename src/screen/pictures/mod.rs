//! Placing and drawing an [`Art`]. The pictures themselves are data in `base::art`, so stories can hold them.
//!
//! An image is fitted to its area (`fit`), and scaled once to a [`Bitmap`] of whole cells. That is then either turned
//! into half blocks (`blocks`), or added to the frame's [`PicturePlane`] to be shown as it is.

mod bitmap;
pub(super) mod blocks;
mod effect;
mod fit;
mod letters;
mod plane;

use std::time::Duration;

pub use self::bitmap::{Bitmap, PixelSource, fingerprint};
pub(super) use self::bitmap::{BitmapCache, BitmapRecipe};
pub use self::effect::PictureEffect;
pub use self::fit::CellSize;
pub(super) use self::fit::ImageShape;
pub use self::plane::PicturePiece;
pub(super) use self::plane::{PicturePlane, rectangles};
use super::{Canvas, Rect};
use crate::base::art::{Anchor, Art, Picture};

/// Places that lie between cells are measured in this many parts of a cell, each way.
pub const PARTS_PER_CELL: i32 = 12;

impl Art {
    /// The cells that the picture covers when it is drawn in `area`. They may reach outside the area.
    pub fn place(&self, canvas: &Canvas, area: Rect, anchor: Anchor) -> Rect {
        if anchor == Anchor::Fill {
            return area;
        }
        if let Some(image) = self.first_image() {
            return canvas.cell_size().cells_under(canvas.fit(image, area, anchor));
        }
        let (columns, rows) = self.fixed_size().unwrap_or_default();
        let spare_rows = area.h - rows;
        let rows_above = if anchor == Anchor::Center {
            spare_rows / 2
        } else {
            spare_rows
        };
        // A figure that is too tall loses its feet, not its head.
        Rect::new(
            area.x + (area.w - columns) / 2,
            area.y + rows_above.max(0),
            columns,
            rows,
        )
    }

    /// Draws the frame that is due at the time `now`. If the picture moves, this gives the time of its next frame.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, anchor: Anchor, now: Duration) -> Option<Duration> {
        let canvas = &mut canvas.within(area);
        let mut images = Vec::new();
        for (depth, layer) in self.layers().enumerate() {
            match layer.frame_at(now) {
                Some(Picture::Image(image)) => images.push(&**image),
                Some(Picture::Letters(picture)) => {
                    let place = self.place(canvas, area, anchor);
                    let is_overlay = depth > 0;
                    letters::draw(picture, canvas, place, is_overlay);
                }
                None => {}
            }
        }
        if let Some(&due) = images.first() {
            let model = self.first_image().unwrap_or(due);
            let place = canvas.fit(model, area, anchor);
            canvas.draw_images(&images, model.has_few_colors(), place, area);
        }
        self.next_frame_at(now)
    }

    /// As [`Art::draw`], but stretched over a place that is measured in [`PARTS_PER_CELL`]. Text art, which can neither
    /// be stretched nor stand between cells, goes in the middle of the nearest cells.
    pub fn draw_between_cells(&self, canvas: &mut Canvas, place: Rect, now: Duration) -> Option<Duration> {
        let Some(model) = self.first_image() else {
            return self.draw(canvas, place.scaled(1, 1, PARTS_PER_CELL), Anchor::Center, now);
        };
        let mut images = Vec::new();
        for layer in self.layers() {
            if let Some(Picture::Image(image)) = layer.frame_at(now) {
                images.push(&**image);
            }
        }
        let cell = canvas.cell_size();
        let pixels = place.scaled(cell.width, cell.height, PARTS_PER_CELL);
        if !pixels.is_empty() {
            canvas.draw_images(&images, model.has_few_colors(), pixels, cell.cells_under(pixels));
        }
        self.next_frame_at(now)
    }

    /// The place, in [`PARTS_PER_CELL`], that the picture covers when it is drawn in `area` in line with the cells.
    pub fn place_between_cells(&self, area: Rect, anchor: Anchor) -> Rect {
        let parts = CellSize {
            width: PARTS_PER_CELL,
            height: PARTS_PER_CELL,
        };
        match self.first_image() {
            Some(image) => ImageShape::of(image).fit_on_grid(area, anchor, parts),
            None => parts.pixels_of(area),
        }
    }
}
