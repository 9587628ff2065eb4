//! Boxes with borders, and the labels on them.

use super::{Paint, centered_paragraph, height, in_turns, paragraph};
use crate::base::text::{self, Style, theme};
use crate::screen::{Canvas, Rect};

/// The columns of a box's borders and margins, on both sides together.
pub const BOX_MARGINS: i32 = 4;
/// The least columns that a card's text is given, if there is room.
const MIN_CARD_COLUMNS: i32 = 20;
/// The columns of a card's borders and margins, on both sides together.
const CARD_MARGINS: i32 = 6;

/// Draws a bordered box, and gives the room inside it. A title that is too long for the border stands inside.
pub fn boxed(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    outline(canvas, area, theme::EDGE);
    let inside = area.inset(2, 1);
    if fits_on_border(title, area.w) {
        plate(canvas, area, title, theme::ACCENT.bold());
        return inside;
    }
    paragraph(canvas, inside, &title.into(), theme::ACCENT.bold())
}

/// The rows that [`boxed`] takes for itself in a box of so many columns: its borders, and a title that is too long for them.
pub fn box_rows(title: &str, columns: i32) -> i32 {
    if fits_on_border(title, columns) {
        2
    } else {
        2 + height(title, columns - BOX_MARGINS)
    }
}

/// Whether a label can stand whole on the border of a box of so many columns.
pub fn fits_on_border(label: &str, columns: i32) -> bool {
    label.is_empty() || (text::width(label) + 6 <= columns && !label.contains('\n'))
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

/// The rows that a [`card`] takes with its borders, if it is as wide as an area of so many columns.
pub fn card_rows(lines: &[String], columns: i32) -> i32 {
    let text_rows: i32 = lines.iter().map(|line| height(line, columns - CARD_MARGINS)).sum();
    text_rows + 2
}

/// Draws a box around centred lines, in the middle of an area, and gives its place. The first line is its heading. If the
/// area is too low, the box grows upward as far as the canvas goes.
pub fn card(canvas: &mut Canvas, area: Rect, lines: &[String], heading: Style, paint: &mut Paint) -> Rect {
    let widest = lines.iter().map(|line| text::width(line)).max().unwrap_or(0);
    let columns = widest.max(MIN_CARD_COLUMNS).min(area.w - CARD_MARGINS);
    let rows: i32 = lines.iter().map(|line| height(line, columns)).sum();
    let mut place = area.centered(columns + CARD_MARGINS, rows + 2);
    if rows + 2 > area.h {
        place.h = (rows + 2).min(canvas.area().h);
        place.y = (area.bottom() - place.h).max(canvas.area().y);
    }
    outline(canvas, place, heading);
    in_turns(
        canvas,
        place.inset(CARD_MARGINS / 2, 1),
        rows,
        paint,
        |canvas, mut free, _| {
            for (index, line) in lines.iter().enumerate() {
                let style = if index == 0 { heading.bold() } else { theme::TEXT };
                free = centered_paragraph(canvas, free, line, style);
            }
        },
    );
    place
}
