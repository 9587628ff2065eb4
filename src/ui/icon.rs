//! The picture of an item or of a screen's row, with a description beside it.

use crate::base::art::{Anchor, Art};
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, Rect};
use crate::ui::viewport::{is_narrow, is_short};

/// The columns between the picture and its description.
const GAP: i32 = 2;
/// The columns that the description keeps, however wide the picture is.
const LEAST_TEXT_COLUMNS: i32 = 16;
/// From this height on, the screen has room for a larger picture.
const TALL_SCREEN_ROWS: i32 = 36;

/// A small picture at the left of a description.
#[derive(Clone, Copy)]
pub struct Icon<'a> {
    art: &'a Art,
    columns: i32,
    pub rows: i32,
}

impl<'a> Icon<'a> {
    /// The picture at the size that suits a screen, where it shares `columns` with its description. An image gets a square.
    pub fn new(art: &'a Art, columns: i32, screen: Rect) -> Self {
        let square_rows = if is_short(screen) {
            4
        } else if screen.h >= TALL_SCREEN_ROWS && !is_narrow(screen) {
            16
        } else {
            8
        };
        let most_columns = (columns - GAP - LEAST_TEXT_COLUMNS).max(0);
        let (columns, rows) = art.fixed_size().unwrap_or_else(|| {
            let rows = square_rows.min(most_columns / 2);
            (2 * rows, rows)
        });
        Self {
            art,
            columns: columns.min(most_columns),
            rows,
        }
    }

    /// The columns that it takes from the description.
    pub fn width(self) -> i32 {
        self.columns + GAP
    }

    /// Draws it at the left of a room, and gives the room for the description.
    pub fn draw(self, canvas: &mut Canvas, room: Rect, paint: &mut Paint) -> Rect {
        let place = Rect::new(room.x, room.y, self.columns, self.rows).intersection(room);
        paint.art(&mut canvas.within(place), self.art, place, Anchor::Center);
        room.split_left(self.width()).1
    }
}
