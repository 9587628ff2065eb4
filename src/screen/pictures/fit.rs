//! Where an image goes in an area, and how large it is.

use crate::base::art::{Anchor, Image};
use crate::screen::Rect;

/// By how much an image may be enlarged beyond fitting an area, in order to cover it.
const MAX_COVER: f64 = 1.35;
/// Pixel art that would cover an area at this scale or more is cropped further, and not shrunk.
const LEAST_CROPPED_SCALE: f64 = 0.75;
/// Where pixels are fine, pixel art is enlarged by a whole factor only if that changes its size by less than this.
/// Otherwise the edges of its squares are blended, which is hardly seen there.
const MAX_ROUNDING: f64 = 1.2;

/// The pixels in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellSize {
    /// The pixels across.
    pub width: i32,
    /// The pixels down.
    pub height: i32,
}

impl CellSize {
    /// A cell whose upper and lower half are a pixel each.
    pub(in crate::screen) const HALF_BLOCKS: Self = Self { width: 1, height: 2 };

    /// The pixels of some cells.
    pub fn pixels_of(self, cells: Rect) -> Rect {
        Rect::new(
            cells.x * self.width,
            cells.y * self.height,
            cells.w * self.width,
            cells.h * self.height,
        )
    }

    /// The cells that some pixels reach into.
    pub(in crate::screen) fn cells_under(self, pixels: Rect) -> Rect {
        if pixels.is_empty() {
            return Rect::default();
        }
        let left = pixels.x.div_euclid(self.width);
        let top = pixels.y.div_euclid(self.height);
        let right = (pixels.right() - 1).div_euclid(self.width);
        let bottom = (pixels.bottom() - 1).div_euclid(self.height);
        Rect::new(left, top, right - left + 1, bottom - top + 1)
    }
}

/// All that decides where an image goes.
#[derive(Clone, Copy)]
pub struct ImageShape {
    width: f64,
    height: f64,
    /// Whether it should be enlarged by whole factors.
    is_pixel_art: bool,
}

impl ImageShape {
    pub fn of(image: &Image) -> Self {
        let (width, height) = image.size();
        Self {
            width: width as f64,
            height: height as f64,
            is_pixel_art: image.is_pixel_art(),
        }
    }

    /// The pixels that the image covers when it is drawn in an `area` of cells.
    pub fn fit(self, area: Rect, anchor: Anchor, cell: CellSize) -> Rect {
        let room = cell.pixels_of(area);
        if anchor == Anchor::Fill || room.is_empty() {
            return room;
        }
        let across = f64::from(room.w) / self.width;
        let down = f64::from(room.h) / self.height;
        let fitting = across.min(down);
        let covering = across.max(down);
        let covers = anchor == Anchor::Crop || (anchor == Anchor::Cover && covering <= fitting * MAX_COVER);
        let exact = if covers { covering } else { fitting };
        let is_coarse = cell == CellSize::HALF_BLOCKS;
        let whole = if anchor == Anchor::Cover && is_coarse {
            // Whole steps are too large here to cover the room exactly. So a bar and a crop count as equally bad.
            let share_used = |scale: f64| (across.min(scale) / across.max(scale)) * (down.min(scale) / down.max(scale));
            if share_used(exact.ceil()) > share_used(exact.floor()) {
                exact.ceil()
            } else {
                exact.floor()
            }
        } else if covers {
            exact.ceil()
        } else {
            exact.floor()
        };
        let is_near = whole.max(exact) <= whole.min(exact) * MAX_ROUNDING;
        let least_scale = if covers && whole == 1.0 {
            LEAST_CROPPED_SCALE
        } else {
            1.0
        };
        let keeps_its_pixels = self.is_pixel_art && exact >= least_scale;
        let scale = if keeps_its_pixels && (is_coarse || is_near) {
            whole
        } else {
            exact
        };

        // A sliver that covers a screen could be longer than a number holds.
        let scaled = |length: f64| (length * scale).round().clamp(1.0, 1e7) as i32;
        let width = scaled(self.width);
        let height = scaled(self.height);
        let is_centered = height > room.h || anchor == Anchor::Center;
        let above = if is_centered {
            (room.h - height) / 2
        } else {
            room.h - height
        };
        Rect::new(room.x + (room.w - width) / 2, room.y + above, width, height)
    }

    /// As [`ImageShape::fit`], but exactly where the image would be in half blocks, so that it lines up with the cells.
    pub fn fit_on_grid(self, area: Rect, anchor: Anchor, cell: CellSize) -> Rect {
        let freely_scaled = Self {
            is_pixel_art: false,
            ..self
        };
        let halves = freely_scaled.fit(area, anchor, CellSize::HALF_BLOCKS);
        let top = (halves.y * cell.height).div_euclid(2);
        let bottom = (halves.bottom() * cell.height).div_euclid(2);
        Rect::new(halves.x * cell.width, top, halves.w * cell.width, bottom - top)
    }
}
