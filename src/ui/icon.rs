//! The picture of an item or of a screen's row, with a description beside it.

use crate::base::art::{Anchor, Art};
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, Rect};
use crate::ui::viewport::{is_narrow, is_short};

/// The columns between the picture and its description.
const GAP: i32 = 2;
/// The columns that the description keeps, however wide the picture is.
const LEAST_TEXT_COLUMNS: i32 = 16;
/// An image of fewer rows is a smudge, and its description is better off with the room.
const LEAST_IMAGE_ROWS: i32 = 6;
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
    /// The picture at the size that suits a screen, where it shares `columns` with its description. An image gets a
    /// square, or is left out if that would be too small to make out.
    pub fn new(art: &'a Art, columns: i32, screen: Rect) -> Option<Self> {
        let most_columns = (columns - GAP - LEAST_TEXT_COLUMNS).max(0);
        if let Some((columns, rows)) = art.fixed_size() {
            let columns = columns.min(most_columns);
            return Some(Self { art, columns, rows });
        }
        if is_short(screen) {
            return None;
        }
        let is_roomy = screen.h >= TALL_SCREEN_ROWS && !is_narrow(screen);
        let rows = if is_roomy { 16 } else { 8 };
        Self::square(art, rows.min(most_columns / 2))
    }

    fn square(art: &'a Art, rows: i32) -> Option<Self> {
        let columns = 2 * rows;
        (rows >= LEAST_IMAGE_ROWS).then_some(Self { art, columns, rows })
    }

    /// The picture in a room of so many rows. An image shrinks, or is left out.
    pub fn within_rows(self, rows: i32) -> Option<Self> {
        if self.art.fixed_size().is_some() {
            return Some(self);
        }
        Self::square(self.art, self.rows.min(rows))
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
