//! Wrapped text.

use super::{Paint, in_turns};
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

/// Draws wrapped text, a part at a time if it is longer than its area.
pub fn paragraph_in_turns(canvas: &mut Canvas, area: Rect, text: &Styled, style: Style, paint: &mut Paint) {
    in_turns(canvas, area, height(text.text(), area.w), paint, |canvas, whole, _| {
        paragraph(canvas, whole, text, style);
    });
}

/// Draws wrapped text with each row in the middle, and gives the room left below it.
pub fn centered_paragraph(canvas: &mut Canvas, area: Rect, text: &str, style: Style) -> Rect {
    let rows = text::wrap(text, area.w);
    let (_, below) = area.split_top(rows.len() as i32);
    for (y, row) in (0..area.h).zip(rows) {
        canvas.center(area.row(y), text[row].trim_end(), style);
    }
    below
}
