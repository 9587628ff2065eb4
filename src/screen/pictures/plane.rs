//! The true pictures of one frame.
//!
//! A cell shows either text or pictures, never both, since terminals disagree on which of the two is in front. A picture
//! claims its cells by putting [`Glyph::PICTURE`] into the grid, and any text that is drawn later takes them back.

use std::rc::Rc;

use super::bitmap::fingerprint;
use super::{Bitmap, CellSize};
use crate::base::art::pixels::OPAQUE;
use crate::base::art::{Pixels, Region};
use crate::base::text::Color;
use crate::screen::Rect;
use crate::screen::cell::Cell;
use crate::screen::glyph::Glyph;
use crate::screen::grid::CellGrid;

/// A bitmap at its place.
#[derive(Debug)]
struct PictureLayer {
    bitmap: Rc<Bitmap>,
    /// The column and row of its top left corner.
    origin: (i32, i32),
    /// The part of it that the clip left.
    visible: Rect,
    depth: u32,
}

/// What is known of a cell that shows pictures.
#[derive(Clone, Copy, Debug, Default)]
struct PictureCell {
    /// The colour behind all its pictures.
    backdrop: Color,
    /// The layers before this one were covered by text or paper here.
    first_layer: usize,
    /// A depth that is in front of all its layers so far.
    free_depth: u32,
    /// A hash of all that makes up its pixels. In a finished frame, it is 0 for a cell of text.
    fingerprint: u64,
}

/// A rectangle of a bitmap that no text covers.
#[derive(Clone, Debug)]
pub struct PicturePiece {
    /// What it is cut from.
    pub bitmap: Rc<Bitmap>,
    /// Its pixels in the bitmap.
    pub source: Region,
    /// Its cells on the screen.
    pub cells: Rect,
    /// Of two pieces that overlap, the one in front has the greater depth.
    pub depth: u32,
}

/// The layers of a frame, from the back to the front, and the cells in which they show.
#[derive(Debug)]
pub struct PicturePlane {
    pub cell: CellSize,
    area: Rect,
    layers: Vec<PictureLayer>,
    cells: Vec<PictureCell>,
}

impl PicturePlane {
    pub fn new(area: Rect, cell: CellSize) -> Self {
        Self {
            cell,
            area,
            layers: Vec::new(),
            cells: vec![PictureCell::default(); (area.w * area.h) as usize],
        }
    }

    pub fn clear(&mut self) {
        self.layers.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }

    fn index(&self, x: i32, y: i32) -> usize {
        (y * self.area.w + x) as usize
    }

    /// Takes note that the next layer is the first to show in a cell, in front of a `backdrop`.
    pub fn open_cell(&mut self, x: i32, y: i32, backdrop: Color) {
        let index = self.index(x, y);
        self.cells[index] = PictureCell {
            backdrop,
            first_layer: self.layers.len(),
            free_depth: 0,
            fingerprint: fingerprint(backdrop),
        };
    }

    /// Adds a layer at a `place`. It shows in those of the `visible` cells that the `grid` has given to pictures.
    pub fn add_layer(&mut self, bitmap: Rc<Bitmap>, place: Rect, visible: Rect, grid: &CellGrid) {
        let mut claimed = Vec::new();
        let mut depth = 0;
        for y in visible.y..visible.bottom() {
            for x in visible.x..visible.right() {
                if grid.row(y)[x as usize].glyph == Glyph::PICTURE {
                    let index = self.index(x, y);
                    let cell = &mut self.cells[index];
                    cell.fingerprint = fingerprint((cell.fingerprint, bitmap.id, x - place.x, y - place.y));
                    depth = depth.max(cell.free_depth);
                    claimed.push(index);
                }
            }
        }
        if claimed.is_empty() {
            return;
        }
        for index in claimed {
            self.cells[index].free_depth = depth + 1;
        }
        let origin = (place.x, place.y);
        self.layers.push(PictureLayer {
            bitmap,
            origin,
            visible,
            depth,
        });
    }

    /// Ends the frame: forgets the cells that text has taken back, and gives the others their backdrop as paper.
    pub fn finish(&mut self, grid: &mut CellGrid) {
        for (drawn, picture) in grid.rows_mut(0..self.area.h).iter_mut().zip(&mut self.cells) {
            if drawn.glyph == Glyph::PICTURE {
                *drawn = Cell {
                    glyph: Glyph::PICTURE,
                    ..Cell::blank(picture.backdrop)
                };
                picture.fingerprint |= 1;
            } else {
                picture.fingerprint = 0;
            }
        }
    }

    /// A number that changes whenever the picture in a cell does. It is 0 if the cell shows none.
    pub fn fingerprint(&self, x: i32, y: i32) -> u64 {
        self.cells[self.index(x, y)].fingerprint
    }

    /// The layers from the back to the front, cut round all that is text.
    pub fn pieces(&self) -> Vec<PicturePiece> {
        let mut pieces = Vec::new();
        for (number, layer) in self.layers.iter().enumerate() {
            let shows_in = |x, y| {
                let cell = &self.cells[self.index(x, y)];
                cell.fingerprint != 0 && cell.first_layer <= number
            };
            for cells in rectangles(layer.visible, shows_in) {
                let in_bitmap = cells.moved(-layer.origin.0, -layer.origin.1);
                pieces.push(PicturePiece {
                    bitmap: layer.bitmap.clone(),
                    source: self.cell.pixels_of(in_bitmap).region_in(Rect::default()),
                    cells,
                    depth: layer.depth,
                });
            }
        }
        pieces
    }

    /// The opaque pixels of an `area` in which every cell shows pictures. `pieces` are this plane's own.
    pub fn compose(&self, pieces: &[PicturePiece], area: Rect) -> Pixels {
        let area_pixels = self.cell.pixels_of(area);
        let mut composed = self.backdrops(area);
        for piece in pieces {
            let shared = self.cell.pixels_of(piece.cells.intersection(area));
            if shared.is_empty() {
                continue;
            }
            let mut source = shared.region_in(self.cell.pixels_of(piece.cells));
            source.x += piece.source.x;
            source.y += piece.source.y;
            let target = shared.region_in(area_pixels);
            if piece.bitmap.is_opaque {
                composed.copy(&piece.bitmap.pixels, source, target.x, target.y);
            } else {
                composed.blend(&piece.bitmap.pixels, source, target.x, target.y);
            }
        }
        composed
    }

    fn backdrops(&self, area: Rect) -> Pixels {
        let size = self.cell.pixels_of(area);
        let mut data = Vec::with_capacity((size.w * size.h) as usize);
        for y in area.y..area.bottom() {
            let row_start = data.len();
            for x in area.x..area.right() {
                let [red, green, blue] = self.cells[self.index(x, y)].backdrop.channels();
                data.resize(data.len() + self.cell.width as usize, [red, green, blue, OPAQUE]);
            }
            for _ in 1..self.cell.height {
                data.extend_from_within(row_start..row_start + size.w as usize);
            }
        }
        Pixels {
            width: size.w as usize,
            height: size.h as usize,
            data,
        }
    }
}

/// Covers the cells of an area that are `wanted` with a few rectangles, no two of which overlap.
pub fn rectangles(area: Rect, wanted: impl Fn(i32, i32) -> bool) -> Vec<Rect> {
    let mut finished = Vec::new();
    // The rectangles that reach down to the row before.
    let mut growing: Vec<Rect> = Vec::new();
    for y in area.y..area.bottom() {
        let mut grown = Vec::new();
        let mut x = area.x;
        while x < area.right() {
            let length = (x..area.right()).take_while(|&column| wanted(column, y)).count() as i32;
            if length > 0 {
                let mut rectangle = match growing.iter().position(|above| above.x == x && above.w == length) {
                    Some(index) => growing.swap_remove(index),
                    None => Rect::new(x, y, length, 0),
                };
                rectangle.h += 1;
                grown.push(rectangle);
            }
            x += length + 1;
        }
        finished.append(&mut growing);
        growing = grown;
    }
    finished.append(&mut growing);
    finished
}
