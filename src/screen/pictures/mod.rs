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

pub use self::bitmap::Bitmap;
pub(super) use self::bitmap::{BitmapCache, BitmapRecipe};
pub use self::effect::PictureEffect;
pub use self::fit::CellSize;
pub(super) use self::fit::ImageShape;
pub use self::plane::PicturePiece;
pub(super) use self::plane::{PicturePlane, rectangles};
use super::{Canvas, Rect};
use crate::base::art::{Anchor, Art, Picture};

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
}
