//! Drawing pictures that are made of characters.

use crate::base::art::Letters;
use crate::base::text::{self, Color, Style, Styled, theme};
use crate::screen::{Canvas, Rect};

/// Draws a picture from the top left corner of `place`. All uncoloured spaces of an overlay let what is behind show.
pub(super) fn draw(letters: &Letters, canvas: &mut Canvas, place: Rect, is_overlay: bool) {
    let bottom = canvas.area().bottom();
    let effect = canvas.effect();
    let has_gaps = is_overlay || effect.opacity_percent < 100;
    for (y, row) in (place.y..bottom).zip(letters.styled_rows()) {
        let margin = transparent_margin(row);
        let mut x = place.x + margin as i32;
        for (bytes, run) in row.runs(margin..row.text().len()) {
            let style = tinted(run.style.over(theme::TEXT), canvas);
            let words = &row.text()[bytes];
            if !has_gaps {
                x = canvas.print(x, y, words, style);
                continue;
            }
            for (_, grapheme) in text::graphemes(words) {
                let is_clear = is_overlay && grapheme == " " && style.paper == Color::NONE;
                if !is_clear && effect.shows_letter(x, y) {
                    canvas.print(x, y, grapheme, style);
                }
                x += text::grapheme_width(grapheme);
            }
        }
    }
}

fn tinted(style: Style, canvas: &Canvas) -> Style {
    let effect = canvas.effect();
    let tint = |color: Color| match color {
        Color::NONE => color,
        _ => canvas.color(color).toward(effect.tint, effect.tint_percent),
    };
    Style {
        ink: tint(style.ink),
        paper: tint(style.paper),
        ..style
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
