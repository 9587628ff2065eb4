//! The rows of the screen that differ from those that a host was last given.

use crate::base::text::{Style, theme};
use crate::screen::{Canvas, Look, Screen};

/// One cell, with all that can be said in colours already said in them.
pub struct ColoredCell {
    /// What it shows. It is empty for the second half of a wide character.
    pub text: String,
    /// The red, green and blue of that.
    pub ink: [u8; 3],
    /// The red, green and blue behind it.
    pub paper: [u8; 3],
    /// The bits for bold, italic and the like.
    pub marks: u8,
}

impl ColoredCell {
    fn new(text: &str, style: Style) -> Self {
        let mut ink = style.ink.or(theme::TEXT.ink);
        let mut paper = style.paper.or(theme::NIGHT);
        if style.marks & Style::REVERSE != 0 {
            std::mem::swap(&mut ink, &mut paper);
        }
        if style.marks & Style::DIM != 0 {
            ink = ink.toward(paper, 40);
        }
        Self {
            text: text.to_owned(),
            ink: ink.channels(),
            paper: paper.channels(),
            marks: style.marks,
        }
    }
}

/// A row that must be painted again.
pub struct ChangedRow {
    /// Its number, from 0 at the top.
    pub y: i32,
    /// All its cells.
    pub cells: Vec<ColoredCell>,
}

/// The screen, and what the host has been given of it.
pub(super) struct ShownCells {
    screen: Screen,
    given: Vec<Vec<(String, Style)>>,
}

impl ShownCells {
    pub fn new(columns: u16, rows: u16) -> Self {
        Self {
            screen: Screen::new(columns, rows, Look::default()),
            given: vec![Vec::new(); rows.into()],
        }
    }

    /// Draws a frame, and gives the rows that it has changed.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) -> Vec<ChangedRow> {
        let mut changed = Vec::new();
        if self.screen.frame(draw).is_empty() {
            return changed;
        }
        let area = self.screen.area();
        for (y, given) in (0..area.h).zip(&mut self.given) {
            let row: Vec<_> = (0..area.w).map(|x| self.screen.cell(x, y)).collect();
            if row != *given {
                let cells = row.iter().map(|(text, style)| ColoredCell::new(text, *style)).collect();
                changed.push(ChangedRow { y, cells });
                *given = row;
            }
        }
        changed
    }
}
