//! Drawing pictures that are made of characters.

use crate::base::art::Letters;
use crate::base::text::{Color, Style, Styled, theme};
use crate::screen::{Canvas, Rect};

/// Draws a picture from the top left corner of `place`.
pub(super) fn draw(letters: &Letters, canvas: &mut Canvas, place: Rect) {
    let bottom = canvas.area().bottom();
    for (y, row) in (place.y..bottom).zip(letters.styled_rows()) {
        let margin = transparent_margin(row);
        let mut x = place.x + margin as i32;
        for (bytes, run) in row.runs(margin..row.text().len()) {
            let style = run.style.over(theme::TEXT);
            let shaded = Style {
                ink: canvas.in_shade(style.ink),
                paper: canvas.in_shade(style.paper),
                ..style
            };
            x = canvas.print(x, y, &row.text()[bytes], shaded);
        }
    }
}

/// How many uncoloured spaces a row starts with. They let the scene show through, while those inside the figure do not.
fn transparent_margin(row: &Styled) -> usize {
    let text = row.text();
    let spaces = text.len() - text.trim_start_matches(' ').len();
    match row.runs(0..text.len()).find(|(_, run)| run.style.paper != Color::NONE) {
        Some((first_colored, _)) => spaces.min(first_colored.start),
        None => spaces,
    }
}
