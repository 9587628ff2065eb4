//! Wrapped text.

use crate::base::text::{self, Style, Styled};
use crate::screen::{Canvas, Rect};

/// The rows that text takes when it is wrapped to a width.
pub fn height(text: &str, columns: i32) -> i32 {
    text::wrap(text, columns).len() as i32
}

/// Draws wrapped text from the top of an area, and gives the room left below it.
pub fn paragraph(canvas: &mut Canvas, area: Rect, text: &Styled, style: Style) -> Rect {
    let rows = text::wrap(text.text(), area.w);
    let (_, below) = area.split_top(rows.len() as i32);
    let mut canvas = canvas.within(area);
    for (y, row) in (area.y..area.bottom()).zip(rows) {
        canvas.print_styled(area.x, y, text, row, style);
    }
    below
}
