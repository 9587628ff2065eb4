//! Things to click that are no part of a menu.

use super::{Paint, Press, centered_paragraph, height};
use crate::base::text::{self, theme};
use crate::keys::Key;
use crate::screen::{Canvas, Rect};

/// The least columns of a stepper's ◀ and ▶.
const ARROW_COLUMNS: i32 = 3;

/// Draws a label in the middle of a lit place, a click on which is delivered as `press`.
pub fn button(canvas: &mut Canvas, place: Rect, label: &str, press: Press, paint: &mut Paint) {
    canvas.fill(place, theme::GLOW);
    let label_rows = height(label, place.w);
    if place.h > label_rows {
        // Buttons that stand on each other need a line between them.
        canvas.repeat(place.row(place.h - 1), '▁', text::Style::ink(theme::NIGHT));
    }
    centered_paragraph(canvas, place.centered(place.w, label_rows), label, theme::ACCENT.bold());
    paint.click_areas.push((place, press));
}

/// Draws a value between ◀ and ▶, in the middle of a row. Clicks on those are delivered as the arrow keys.
/// Gives the value's place.
pub fn stepper(canvas: &mut Canvas, row: Rect, value: &str, paint: &mut Paint) -> Rect {
    let arrow_columns = paint.tap.columns.max(ARROW_COLUMNS);
    let place = row.centered(text::width(value).max(10) + 2 + 2 * arrow_columns, row.h);
    let middle = place.inset(arrow_columns, 0);
    button(
        canvas,
        place.split_left(arrow_columns).0,
        "◀",
        Press::Key(Key::Left),
        paint,
    );
    button(
        canvas,
        place.split_right(arrow_columns).1,
        "▶",
        Press::Key(Key::Right),
        paint,
    );
    canvas.center(middle.centered(middle.w, 1), value, theme::TEXT.bold());
    middle
}
