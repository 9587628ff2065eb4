//! The rows of a script's canvas that lie under its `picture_rows`. On a small screen their words are wrapped, and their
//! bars are scaled.

use super::drawing::{fill, rect_of};
use crate::base::text::{Color, Language, Style, Styled, theme};
use crate::rules::games::script::drawing::DrawCommand;
use crate::rules::games::script::{OwnMove, Script};
use crate::screen::{Canvas, Rect, widgets};

/// One row of the canvas.
pub struct Caption {
    words: Styled,
    /// The colour of the last fill that goes right across.
    paper: Color,
    /// Its other fills, in cells of the canvas.
    bars: Vec<(Rect, Color)>,
    canvas_columns: i32,
}

/// A caption for each row of an `area` of the canvas that has anything to show. A button there that only names its move
/// is left out, since the engine makes a button of its own.
pub fn captions(drawing: &[DrawCommand], area: Rect, script: &Script, language: Language) -> Vec<Caption> {
    let mut buttons = Vec::new();
    for command in drawing {
        if let DrawCommand::Button(button, index) = *command
            && button.y >= area.y
            && only_names_move(&letters_on(rect_of(button), drawing), &script.moves[index], language)
        {
            buttons.push(rect_of(button));
        }
    }
    let is_shown_in = |row: Rect, place: Rect| {
        let part = place.intersection(row);
        !part.is_empty() && !buttons.iter().any(|&button| lies_on(part, button))
    };
    let mut captions = Vec::new();
    for row in (0..area.h).map(|y| area.row(y)) {
        let mut caption = Caption {
            words: Styled::default(),
            paper: theme::PANEL,
            bars: Vec::new(),
            canvas_columns: area.w,
        };
        for command in drawing {
            match *command {
                DrawCommand::Fill(place, color) if rect_of(place).intersection(row) == row => caption.paper = color,
                DrawCommand::Fill(place, color) if is_shown_in(row, rect_of(place)) => {
                    caption.bars.push((rect_of(place), color))
                }
                DrawCommand::Text(place, ref words, ink) if is_shown_in(row, rect_of(place)) => {
                    let gap = if caption.words.text().is_empty() { "" } else { "  " };
                    caption.words = caption.words.and(&format!("{gap}{words}"), Style::ink(ink));
                }
                _ => {}
            }
        }
        if caption.rows(area.w) > 0 {
            captions.push(caption);
        }
    }
    captions
}

fn lies_on(place: Rect, button: Rect) -> bool {
    button.contains(place.x + place.w / 2, place.y)
}

/// The letters and digits of some words, in lower case.
fn letters(words: &str) -> String {
    words.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The [`letters`] of all that is written on a button.
fn letters_on(button: Rect, drawing: &[DrawCommand]) -> String {
    let mut written = String::new();
    for command in drawing {
        if let DrawCommand::Text(place, ref words, _) = *command
            && lies_on(rect_of(place), button)
        {
            written += &letters(words);
        }
    }
    written
}

/// Whether some [`letters`] say no more than a move's words and one of its keys.
fn only_names_move(written: &str, own_move: &OwnMove, language: Language) -> bool {
    if written.is_empty() {
        return false;
    }
    let name = letters(&own_move.text.say(language));
    let besides_name = written.replacen(&name, "", 1);
    name.contains(written) || own_move.keys.iter().any(|key| letters(&key.cap()) == besides_name)
}

impl Caption {
    pub fn rows(&self, columns: i32) -> i32 {
        let word_rows = match self.words.text() {
            "" => 0,
            words => widgets::height(words, columns - 2),
        };
        word_rows + i32::from(!self.bars.is_empty())
    }

    /// Draws it at the top of an area, and returns the rest.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (place, rest) = area.split_top(self.rows(area.w));
        canvas.fill(place, self.paper);
        let (bar_row, word_rows) = place.split_top(i32::from(!self.bars.is_empty()));
        for &(bar, color) in &self.bars {
            let scaled = bar.scaled(area.w, 0, self.canvas_columns);
            fill(
                canvas,
                Rect::new(area.x + scaled.x, bar_row.y, scaled.w, 1).intersection(bar_row),
                color,
            );
        }
        widgets::paragraph(canvas, word_rows.inset(1, 0), &self.words, theme::TEXT);
        rest
    }
}
