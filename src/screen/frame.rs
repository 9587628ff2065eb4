//! One frame: its cells, and the pictures that show in some of them.

use super::glyph::Clusters;
use super::grid::CellGrid;
use super::pictures::{BitmapCache, CellSize, PicturePiece, PicturePlane};
use super::{Canvas, Look, Rect};
use crate::base::text::Style;

/// No real terminal is larger; a mistaken size must not exhaust memory.
const MAX_SIDE: u16 = 2000;

/// The frame that was drawn last, and what is kept from one frame to the next.
#[derive(Debug)]
pub struct Frame {
    pub(super) grid: CellGrid,
    pub(super) clusters: Clusters,
    pub(super) look: Look,
    /// `None` if pictures are half blocks, which go straight into the grid.
    pub(super) plane: Option<PicturePlane>,
    pub(super) bitmaps: BitmapCache,
}

impl Frame {
    /// With the size of a `cell`, pictures are made at that resolution. Without, they are half blocks.
    pub fn new(columns: u16, rows: u16, look: Look, cell: Option<CellSize>) -> Self {
        let grid = CellGrid::unknown(columns.min(MAX_SIDE).into(), rows.min(MAX_SIDE).into());
        Self {
            plane: cell.map(|cell| PicturePlane::new(grid.area(), cell)),
            grid,
            clusters: Clusters::default(),
            look,
            bitmaps: BitmapCache::default(),
        }
    }

    /// The rectangle of all the frame's cells.
    pub fn area(&self) -> Rect {
        self.grid.area()
    }

    /// Draws the frame anew, from blank.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) {
        if self.clusters.is_full() {
            self.clusters = Clusters::default();
        }
        self.grid.clear();
        if let Some(plane) = &mut self.plane {
            plane.clear();
        }
        draw(&mut Canvas::new(self));
        if let Some(plane) = &mut self.plane {
            plane.finish(&mut self.grid);
        }
        self.bitmaps.end_frame();
    }

    /// The glyph and style at a place. The right half of a wide glyph has no text, and under a picture there is a space.
    pub fn cell(&self, x: i32, y: i32) -> (String, Style) {
        let cell = self.grid.row(y)[x as usize];
        (self.clusters.text(cell.glyph, &mut [0; 4]).to_owned(), cell.style())
    }

    /// A number that changes whenever the picture in a cell does. It is 0 if the cell shows none.
    pub fn picture_fingerprint(&self, x: i32, y: i32) -> u64 {
        self.plane.as_ref().map_or(0, |plane| plane.fingerprint(x, y))
    }

    /// The pictures from the back to the front, cut round all that is text.
    pub fn pictures(&self) -> Vec<PicturePiece> {
        self.plane.as_ref().map(PicturePlane::pieces).unwrap_or_default()
    }

    pub(super) fn has_pictures(&self) -> bool {
        self.plane.as_ref().is_some_and(|plane| !plane.is_empty())
    }
}
