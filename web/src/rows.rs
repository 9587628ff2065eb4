//! The rows that differ from the last frame, as the page paints them.

use madang::base::text::{Color, Style, theme};
use madang::screen::{Canvas, Look, Screen};
use serde_json::{Value, json};

/// The screen, and what the page has been given of it.
pub struct Rows {
    screen: Screen,
    given: Vec<Vec<(String, Style)>>,
}

impl Rows {
    pub fn new(columns: u16, rows: u16) -> Self {
        Self {
            screen: Screen::new(columns, rows, Look::default()),
            given: vec![Vec::new(); rows.into()],
        }
    }

    /// Draws a frame, and gives each row that changed as its number and its cells.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) -> Vec<Value> {
        if self.screen.frame(draw).is_empty() {
            return Vec::new();
        }
        let (area, mut changed) = (self.screen.area(), Vec::new());
        for (y, given) in (0..area.h).zip(&mut self.given) {
            let row: Vec<_> = (0..area.w).map(|x| self.screen.cell(x, y)).collect();
            if row != *given {
                changed.push(json!([
                    y,
                    Value::from_iter(row.iter().map(|(text, style)| cell(text, *style)))
                ]));
                *given = row;
            }
        }
        changed
    }
}

/// Its text, ink, paper and marks, with all that can be said in colours already said in them.
fn cell(text: &str, style: Style) -> Value {
    let (ink, paper) = (style.ink.or(theme::TEXT.ink), style.paper.or(theme::NIGHT));
    let (ink, paper) = if style.marks & Style::REVERSE == 0 {
        (ink, paper)
    } else {
        (paper, ink)
    };
    let ink = if style.marks & Style::DIM == 0 {
        ink
    } else {
        ink.toward(paper, 40)
    };
    let number = |color: Color| {
        color
            .channels()
            .into_iter()
            .fold(0, |all, channel| all << 8 | u32::from(channel))
    };
    json!([text, number(ink), number(paper), style.marks])
}
