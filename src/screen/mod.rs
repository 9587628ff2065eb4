//! A double-buffered grid of cells: draw the whole next frame, and only what changed is sent.

mod ascii;
mod canvas;
mod depth;
mod encode;
mod grid;
mod pictures;
mod rect;
mod runs;
mod scroll;
pub mod widgets;

pub use canvas::Canvas;
pub use depth::Depth;
use encode::Encoder;
use grid::{Clusters, Grid};
pub use rect::Rect;

use crate::base::text::Style;

/// No real terminal is larger; a mistaken size must not exhaust memory.
const MAX_SIDE: u16 = 2000;

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// Its colours.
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
    shown: Grid,
    next: Grid,
    clusters: Clusters,
    encoder: Encoder,
    look: Look,
}

impl Screen {
    /// A screen of which nothing is known to be on the terminal yet.
    pub fn new(columns: u16, rows: u16, look: Look) -> Self {
        let grid = Grid::unknown(columns.min(MAX_SIDE).into(), rows.min(MAX_SIDE).into());
        Self {
            shown: grid.clone(),
            next: grid,
            clusters: Clusters::default(),
            encoder: Encoder::new(look),
            look,
        }
    }

    /// Its cells.
    pub fn area(&self) -> Rect {
        self.shown.area()
    }

    /// What it draws for.
    pub fn look(&self) -> Look {
        self.look
    }

    /// Draws a frame from blank, and gives the bytes that make the terminal show it: none if it does already.
    pub fn frame(&mut self, draw: impl FnOnce(&mut Canvas)) -> &[u8] {
        if self.clusters.is_crowded() {
            self.clusters = Clusters::default();
            self.shown.forget();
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

    /// Where the last frame put the cursor, if it is visible.
    pub fn caret(&self) -> Option<(i32, i32)> {
        self.shown.caret
    }

    /// The last frame as a player would read it, without trailing spaces.
    pub fn rows(&self) -> Vec<String> {
        let row = |y| {
            (0..self.area().w)
                .map(|x| self.cell(x, y).0)
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        (0..self.area().h).map(row).collect()
    }
}
