//! The rows of a frame that differ from those that a host was last given, and the pictures that show in them.

use std::collections::HashSet;
use std::rc::Rc;

use crate::base::art::pixels::straight;
use crate::base::text::{Style, theme};
use crate::screen::{Bitmap, Canvas, CellSize, Frame, Look};

/// One cell, with all that can be said in colours already said in them.
pub struct ColoredCell {
    /// What it shows. It is empty for the second half of a wide character.
    pub text: String,
    /// The red, green and blue of that.
    pub ink: [u8; 3],
    /// The red, green and blue behind it.
    pub paper: [u8; 3],
    /// The bits for bold, italic and the like.
    pub marks: u8,
}

impl ColoredCell {
    fn new(text: &str, style: Style) -> Self {
        let mut ink = style.ink.or(theme::TEXT.ink);
        let mut paper = style.paper.or(theme::NIGHT);
        if style.marks & Style::REVERSE != 0 {
            std::mem::swap(&mut ink, &mut paper);
        }
        if style.marks & Style::DIM != 0 {
            ink = ink.toward(paper, 40);
        }
        Self {
            text: text.to_owned(),
            ink: ink.channels(),
            paper: paper.channels(),
            marks: style.marks,
        }
    }
}

/// A row that must be painted again.
pub struct ChangedRow {
    /// Its number, from 0 at the top.
    pub y: i32,
    /// All its cells.
    pub cells: Vec<ColoredCell>,
}

/// A picture at the size at which it shows. A host keeps it for as long as each frame names it.
pub struct HostBitmap(Rc<Bitmap>);

impl HostBitmap {
    /// The number by which [`PlacedPicture`]s name it.
    pub fn id(&self) -> u64 {
        self.0.id
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> (usize, usize) {
        self.0.pixels.size()
    }

    /// The red, green, blue and opacity of each pixel, row by row, and not premultiplied.
    pub fn rgba(&self) -> Vec<u8> {
        let mut pixels = self.0.pixels.data.clone();
        if !self.0.is_opaque {
            for pixel in &mut pixels {
                *pixel = straight(*pixel);
            }
        }
        pixels.into_flattened()
    }
}

/// A part of a bitmap, to be drawn pixel for pixel over the paper of some cells. No text is in those.
pub struct PlacedPicture {
    /// The bitmap's id.
    pub bitmap: u64,
    /// The left and top of the part in the bitmap.
    pub from: (usize, usize),
    /// Its left and top on the grid, in pixels.
    pub to: (i32, i32),
    /// Its width and height.
    pub size: (usize, usize),
}

/// What has changed since the frame before. If no row has, the rest is empty too.
#[derive(Default)]
pub struct Repaint {
    /// The rows whose cells or pictures differ.
    pub rows: Vec<ChangedRow>,
    /// All the frame's pictures, from the back to the front.
    pub pictures: Vec<PlacedPicture>,
    /// The bitmaps among those that the last repaint did not name.
    pub new_bitmaps: Vec<HostBitmap>,
}

/// A cell's text, its style, and the fingerprint of its picture.
type GivenCell = (String, Style, u64);

/// The frame, and what the host has been given of it.
pub(super) struct ShownCells {
    frame: Frame,
    cell: CellSize,
    given_rows: Vec<Vec<GivenCell>>,
    given_bitmaps: HashSet<u64>,
}

impl ShownCells {
    pub fn new(columns: u16, rows: u16, cell: CellSize) -> Self {
        Self {
            frame: Frame::new(columns, rows, Look::default(), Some(cell)),
            cell,
            given_rows: vec![Vec::new(); rows.into()],
            given_bitmaps: HashSet::new(),
        }
    }

    /// Draws a frame, and gives what it has changed.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) -> Repaint {
        self.frame.draw(draw);
        let mut repaint = Repaint {
            rows: self.changed_rows(),
            ..Repaint::default()
        };
        if repaint.rows.is_empty() {
            return repaint;
        }
        let given_before = std::mem::take(&mut self.given_bitmaps);
        for piece in self.frame.pictures() {
            let place = self.cell.pixels_of(piece.cells);
            let id = piece.bitmap.id;
            repaint.pictures.push(PlacedPicture {
                bitmap: id,
                from: (piece.source.x, piece.source.y),
                to: (place.x, place.y),
                size: (piece.source.width, piece.source.height),
            });
            if self.given_bitmaps.insert(id) && !given_before.contains(&id) {
                repaint.new_bitmaps.push(HostBitmap(piece.bitmap));
            }
        }
        repaint
    }

    fn changed_rows(&mut self) -> Vec<ChangedRow> {
        let area = self.frame.area();
        let mut changed = Vec::new();
        for (y, given) in (0..area.h).zip(&mut self.given_rows) {
            let mut row = Vec::with_capacity(area.w as usize);
            for x in 0..area.w {
                let (text, style) = self.frame.cell(x, y);
                row.push((text, style, self.frame.picture_fingerprint(x, y)));
            }
            if row != *given {
                let cells = row
                    .iter()
                    .map(|(text, style, _)| ColoredCell::new(text, *style))
                    .collect();
                changed.push(ChangedRow { y, cells });
                *given = row;
            }
        }
        changed
    }
}
