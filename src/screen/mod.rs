//! A double-buffered grid of cells: draw the whole next frame, and only what changed is sent.
//!
//! A [`Frame`] is cells and pictures. `widgets` and `pictures` draw one on a [`Canvas`], without knowing how it will be
//! shown. A [`Screen`] shows frames in a terminal: `encode` sends the cells that differ from the frame before, and
//! `graphics` the pictures, unless they are half blocks and so are cells too. Nothing here touches the terminal: the
//! host writes the bytes.

mod ascii;
mod canvas;
mod cell;
mod depth;
mod encode;
mod frame;
mod glyph;
mod graphics;
mod grid;
mod pictures;
mod rect;
pub mod widgets;

pub use canvas::Canvas;
pub use depth::Depth;
pub use encode::{BEGIN_FRAME, END_FRAME};
pub use frame::Frame;
pub use graphics::{Graphics, Protocol};
pub use pictures::{Bitmap, CellSize, PARTS_PER_CELL, PictureEffect, PicturePiece, PixelSource, fingerprint};
pub use rect::Rect;

use self::encode::Encoder;
use self::graphics::GraphicsEncoder;
use self::grid::CellGrid;

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// How many colours the terminal has.
    pub depth: Depth,
    /// Whether to avoid symbols that some terminals draw two columns wide.
    pub ascii: bool,
    /// Whether erasing paints the current background colour. GNU Screen's does not.
    pub erases_in_color: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            depth: Depth::True,
            ascii: false,
            erases_in_color: true,
        }
    }
}

/// What the terminal shows, and what it is about to show.
#[derive(Debug)]
pub struct Screen {
    shown: CellGrid,
    next: Frame,
    encoder: Encoder,
    graphics: Option<GraphicsEncoder>,
}

impl Screen {
    /// A screen that shows pictures as half blocks, of which nothing is known to be on the terminal yet.
    #[cfg(any(test, feature = "internals"))]
    pub fn new(columns: u16, rows: u16, look: Look) -> Self {
        Self::with_graphics(columns, rows, look, None)
    }

    /// A screen that shows true pictures if it is given `graphics`, of which nothing is known to be on the terminal yet.
    pub fn with_graphics(columns: u16, rows: u16, look: Look, graphics: Option<Graphics>) -> Self {
        let next = Frame::new(columns, rows, look, graphics.map(|graphics| graphics.cell));
        Self {
            shown: next.grid.clone(),
            encoder: Encoder::new(look),
            graphics: graphics.map(|graphics| GraphicsEncoder::new(graphics.protocol)),
            next,
        }
    }

    /// Draws a frame from blank, and gives the bytes that make the terminal show it. There are none if it does already.
    pub fn frame(&mut self, draw: impl FnOnce(&mut Canvas)) -> &[u8] {
        if self.next.clusters.is_full() {
            self.shown.invalidate();
            if let Some(graphics) = &mut self.graphics {
                graphics.invalidate();
            }
        }
        self.next.draw(draw);
        let bytes = self.encoder.encode(&mut self.shown, &self.next, self.graphics.as_mut());
        std::mem::swap(&mut self.shown, &mut self.next.grid);
        bytes
    }
}

/// Reading a frame back, as the tests do.
#[cfg(any(test, feature = "internals"))]
impl Screen {
    /// The rectangle of all the screen's cells.
    pub fn area(&self) -> Rect {
        self.shown.area()
    }

    /// What the terminal that this draws for can show.
    pub fn look(&self) -> Look {
        self.next.look
    }

    /// The glyph and style at a place in the last frame. The right half of a wide glyph has no text.
    pub fn cell(&self, x: i32, y: i32) -> (String, crate::base::text::Style) {
        let cell = self.shown.row(y)[x as usize];
        (
            self.next.clusters.text(cell.glyph, &mut [0; 4]).to_owned(),
            cell.style(),
        )
    }

    /// Where the last frame put the cursor, if it is visible.
    pub fn caret(&self) -> Option<(i32, i32)> {
        self.shown.caret
    }

    /// The last frame as a player would read it, without trailing spaces.
    pub fn rows(&self) -> Vec<String> {
        (0..self.area().h).map(|y| self.row_text(y)).collect()
    }

    fn row_text(&self, y: i32) -> String {
        let mut text = String::new();
        for cell in self.shown.row(y) {
            text += self.next.clusters.text(cell.glyph, &mut [0; 4]);
        }
        text.trim_end().to_owned()
    }
}
