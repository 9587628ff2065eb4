//! A double-buffered grid of cells: draw the whole next frame, and only what changed is sent.
//!
//! [`Screen::frame`] hands out a [`Canvas`] on a blank grid. `widgets` and `pictures` draw on that, and `encode` compares
//! the result with the frame before. Nothing here touches the terminal: the host writes the bytes.

mod ascii;
mod canvas;
mod cell;
mod depth;
mod encode;
mod glyph;
mod grid;
mod pictures;
mod rect;
pub mod widgets;

pub use canvas::Canvas;
pub use depth::Depth;
pub use rect::Rect;

use self::encode::Encoder;
use self::glyph::Clusters;
use self::grid::CellGrid;
use crate::base::text::Style;

/// No real terminal is larger; a mistaken size must not exhaust memory.
const MAX_SIDE: u16 = 2000;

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
    next: CellGrid,
    clusters: Clusters,
    encoder: Encoder,
    look: Look,
}

impl Screen {
    /// A screen of which nothing is known to be on the terminal yet.
    pub fn new(columns: u16, rows: u16, look: Look) -> Self {
        let grid = CellGrid::unknown(columns.min(MAX_SIDE).into(), rows.min(MAX_SIDE).into());
        Self {
            shown: grid.clone(),
            next: grid,
            clusters: Clusters::default(),
            encoder: Encoder::new(look),
            look,
        }
    }

    /// The rectangle of all the screen's cells.
    pub fn area(&self) -> Rect {
        self.shown.area()
    }

    /// What the terminal that this draws for can show.
    pub fn look(&self) -> Look {
        self.look
    }

    /// Draws a frame from blank, and gives the bytes that make the terminal show it. There are none if it does already.
    pub fn frame(&mut self, draw: impl FnOnce(&mut Canvas)) -> &[u8] {
        if self.clusters.is_full() {
            self.clusters = Clusters::default();
            self.shown.invalidate();
        }
        self.next.clear();
        draw(&mut Canvas::new(&mut self.next, &mut self.clusters, self.look));
        let bytes = self.encoder.encode(&mut self.shown, &self.next, &self.clusters);
        std::mem::swap(&mut self.shown, &mut self.next);
        bytes
    }

    /// The glyph and style at a place in the last frame. The right half of a wide glyph has no text.
    pub fn cell(&self, x: i32, y: i32) -> (String, Style) {
        let cell = self.shown.row(y)[x as usize];
        (self.clusters.text(cell.glyph, &mut [0; 4]).to_owned(), cell.style())
    }
}

/// Reading a frame back, as the tests do.
#[cfg(any(test, feature = "internals"))]
impl Screen {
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
            text += self.clusters.text(cell.glyph, &mut [0; 4]);
        }
        text.trim_end().to_owned()
    }
}
