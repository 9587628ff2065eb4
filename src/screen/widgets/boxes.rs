//! Boxes with borders, and the labels on them.

use crate::base::text::{self, Style, theme};
use crate::screen::{Canvas, Rect};

/// The least columns that a card's text is given, if there is room.
const MIN_CARD_COLUMNS: i32 = 20;
/// The columns of a card's borders and margins, on both sides together.
const CARD_MARGINS: i32 = 6;

/// Draws a bordered box, and gives the room inside it.
pub fn boxed(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    outline(canvas, area, theme::EDGE);
    plate(canvas, area, title, theme::ACCENT.bold());
    area.inset(2, 1)
}

/// Draws a box without a title, its border in a given style.
pub fn outline(canvas: &mut Canvas, area: Rect, edge: Style) {
    canvas.fill(area, theme::PANEL);
    border(canvas, area, edge);
}

/// Draws a border over whatever is there.
pub fn border(canvas: &mut Canvas, area: Rect, edge: Style) {
    let mut canvas = canvas.within(area);
    let right = area.right() - 1;
    let bottom = area.bottom() - 1;
    for y in [area.y, bottom] {
        canvas.repeat(Rect { y, h: 1, ..area }.inset(1, 0), '─', edge);
    }
    for x in [area.x, right] {
        canvas.repeat(Rect { x, w: 1, ..area }, '│', edge);
    }
    canvas.put(area.x, area.y, '╭', edge);
    canvas.put(area.x, bottom, '╰', edge);
    canvas.put(right, area.y, '╮', edge);
    canvas.put(right, bottom, '╯', edge);
}

/// Writes a name on the top border of a box.
pub fn plate(canvas: &mut Canvas, area: Rect, name: &str, style: Style) {
    if !name.is_empty() {
        let row = area.row(0).inset(2, 0);
        canvas.left(row, &padded_label(name, row.w), style);
    }
}

/// Writes a note at the right of a box's bottom border.
pub fn footnote(canvas: &mut Canvas, area: Rect, note: &str, style: Style) {
    if !note.is_empty() {
        let row = area.row(area.h - 1).inset(2, 0);
        canvas.right(row, &padded_label(note, row.w), style);
    }
}

/// A label with a space on each side, shortened to fit `columns`.
fn padded_label(label: &str, columns: i32) -> String {
    format!(" {} ", text::shorten(label, columns - 2))
}

/// Draws a box around centred lines, in the middle of an area, and gives its place. The first line is its heading.
pub fn card(canvas: &mut Canvas, area: Rect, lines: &[String], heading: Style) -> Rect {
    let widest = lines.iter().map(|line| text::width(line)).max().unwrap_or(0);
    let columns = widest.max(MIN_CARD_COLUMNS).min(area.w - CARD_MARGINS);
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let style = if index == 0 { heading.bold() } else { theme::TEXT };
        for row in text::wrap(line, columns) {
            rows.push((&line[row], style));
        }
    }
    let place = area.centered(columns + CARD_MARGINS, rows.len() as i32 + 2);
    outline(canvas, place, heading);
    let inside = place.inset(2, 1);
    for (y, (row, style)) in (0..).zip(rows) {
        canvas.center(inside.row(y), row, style);
    }
    place
}
