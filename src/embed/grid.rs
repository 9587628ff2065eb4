//! Choosing the grid of cells for a host's screen. Cells are whole pixels of the device, and twice as high as wide, so
//! that maps stay square.

use crate::screen::widgets::TapSize;
use crate::ui::{USUAL_SIZE, Viewport};

/// The size of a letter, in widths of its cell. The page's script draws it so.
const FONT_PER_CELL: f64 = 1.64;
/// The least size of a letter on an upright touch screen, and on any other, in the page's pixels.
const LEAST_FONT_UPRIGHT: f64 = 16.0;
const LEAST_FONT: f64 = 14.0;
/// The least size of what a finger taps, in the page's pixels.
const FINGER: f64 = 44.0;
/// A larger window gets more cells rather than wider ones than this, in the page's pixels.
const WIDEST_CELL: f64 = 14.0;
/// Past so many columns, the cells do get wider.
const MOST_COLUMNS: f64 = 200.0;
/// The widest cell, in the device's pixels.
const MOST_CELL_PIXELS: f64 = 127.0;

/// The room that a host has for the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HostScreen {
    /// Its width, in the page's pixels.
    pub width: f64,
    /// Its height, in the page's pixels.
    pub height: f64,
    /// The device's pixels in one of the page's.
    pub pixel_ratio: f64,
    /// Whether it is pointed at with a finger.
    pub is_touch: bool,
}

/// The cells that the game is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostGrid {
    pub(super) viewport: Viewport,
    /// The width of a cell, in the device's pixels.
    pub cell: i32,
}

impl HostGrid {
    /// Its columns and rows.
    pub fn size(self) -> (i32, i32) {
        (self.viewport.columns, self.viewport.rows)
    }

    /// The grid for text of `size_percent` of the usual size. It is finer if the game, or a page that needs a
    /// `least_area`, would not fit otherwise.
    pub(super) fn fit(screen: HostScreen, size_percent: u8, least_area: Option<(i32, i32)>) -> Self {
        let wanted = usual_cell(screen) * f64::from(size_percent) / 100.0;
        let widest = wanted.round().clamp(1.0, MOST_CELL_PIXELS) as i32;
        let mut grids = (1..=widest).rev().map(|cell| Self::with_cell(screen, cell));
        grids
            .find(|grid| grid.holds(least_area))
            .unwrap_or(Self::with_cell(screen, 1))
    }

    fn with_cell(screen: HostScreen, cell: i32) -> Self {
        let shown_cell = f64::from(cell) / screen.pixel_ratio;
        let mut columns = screen.width / shown_cell;
        let mut rows = screen.height / shown_cell / 2.0;
        let mut tap = TapSize::default();
        if screen.is_touch {
            tap = TapSize {
                columns: (FINGER / shown_cell).ceil() as i32,
                rows: (FINGER / shown_cell / 2.0).ceil() as i32,
                is_finger: true,
            };
        } else {
            // In a window of any shape, screens keep about that of a terminal.
            columns = columns.min((4.6 * rows).max(USUAL_SIZE.0.into()));
            rows = rows.min((0.4 * columns).max(40.0));
        }
        let viewport = Viewport {
            columns: (columns + 0.001).clamp(1.0, 1000.0) as i32,
            rows: (rows + 0.001).clamp(1.0, 1000.0) as i32,
            tap,
        };
        Self { viewport, cell }
    }

    fn holds(self, least_area: Option<(i32, i32)>) -> bool {
        if self.viewport.is_too_small() {
            return false;
        }
        let Some((columns, rows)) = least_area else { return true };
        let (area, _) = self.viewport.split();
        let tap = self.viewport.tap;
        // A finger needs buttons for a game's keys as well, under the game or beside it.
        let has_room_for_buttons = area.h >= rows + 2 * tap.rows || area.w >= columns + 4 * tap.columns.max(6);
        area.w >= columns && area.h >= rows && (has_room_for_buttons || !tap.is_finger)
    }
}

/// The width of a cell at the usual size of text, in the device's pixels.
fn usual_cell(screen: HostScreen) -> f64 {
    let (columns, rows) = USUAL_SIZE;
    let showing_usual_size = (screen.width / f64::from(columns)).min(screen.height / f64::from(2 * rows));
    let comfortable = showing_usual_size.min(WIDEST_CELL.max(screen.width / MOST_COLUMNS));
    let is_upright_touch = screen.is_touch && screen.height > screen.width;
    let mut least = if is_upright_touch {
        LEAST_FONT_UPRIGHT
    } else {
        LEAST_FONT
    } / FONT_PER_CELL;
    // With slightly larger letters, two rows make a button in place of three.
    if is_upright_touch && screen.width / (FINGER / 4.0) >= 36.0 {
        least = FINGER / 4.0;
    }
    (comfortable * screen.pixel_ratio)
        .floor()
        .max((least * screen.pixel_ratio).ceil())
}
