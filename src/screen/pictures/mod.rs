//! Placing and drawing an [`Art`]. The pictures themselves are data in `base::art`, so stories can hold them.

mod image;
mod letters;

use std::time::Duration;

use super::{Canvas, Rect};
use crate::base::art::{Anchor, Art, Picture};

/// To what percentage of its fitted size an image may be enlarged to cover an area.
const MAX_COVER_PERCENT: i32 = 135;

impl Art {
    /// The cells that the picture covers when it is drawn in `area`. They may reach outside the area.
    pub fn place(&self, area: Rect, anchor: Anchor) -> Rect {
        if anchor == Anchor::Fill {
            return area;
        }
        let (columns, rows) = match self.frames.first() {
            Some(Picture::Image(image)) => image::fitted_size(image, area),
            _ => self.fixed_size().unwrap_or_default(),
        };
        if anchor == Anchor::Cover
            && self.fixed_size().is_none()
            && let Some(place) = enlarged_to_cover(area, columns, rows)
        {
            return place;
        }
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
        if self.frames.is_empty() {
            return None;
        }
        let frame_micros = self.frame_time.as_micros();
        let frames_elapsed = (now.as_micros() / frame_micros.max(1)) as u64;
        let place = self.place(area, anchor);
        let mut canvas = canvas.within(area);
        match &self.frames[frames_elapsed as usize % self.frames.len()] {
            Picture::Letters(picture) => letters::draw(picture, &mut canvas, place),
            Picture::Image(picture) => image::draw(picture, &mut canvas, place),
        }
        if self.frames.len() == 1 {
            return None;
        }
        Some(Duration::from_micros((frames_elapsed + 1) * frame_micros as u64))
    }
}

/// Enlarges a size until it covers `area`, and centres it there. Gives `None` if too much would be cut off.
fn enlarged_to_cover(area: Rect, columns: i32, rows: i32) -> Option<Rect> {
    // The scale is the larger of the two ratios of the area's side to the picture's.
    let is_area_wider = area.w * rows > area.h * columns;
    let area_side = if is_area_wider { area.w } else { area.h };
    let picture_side = if is_area_wider { columns } else { rows };
    if picture_side <= 0 || area_side * 100 > picture_side * MAX_COVER_PERCENT {
        return None;
    }
    let w = columns * area_side / picture_side;
    let h = rows * area_side / picture_side;
    Some(Rect::new(area.x + (area.w - w) / 2, area.y + (area.h - h) / 2, w, h))
}
