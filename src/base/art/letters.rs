//! Pictures made of characters.

use std::collections::HashMap;

use crate::base::text::theme;
use crate::base::text::{self, Color, Pace, Style, Styled};
use crate::screen::Canvas;

/// Rows of styled characters.
#[derive(Debug, Default)]
pub struct Letters {
    rows: Vec<Styled>,
    columns: i32,
}

impl Letters {
    /// Text art in one colour, with others for the characters of the `palette`.
    pub fn from_text(art: &str, color: Color, palette: &HashMap<String, Color>) -> Self {
        let paint = |line: &str| {
            let (line, mut row, mut start) = (expand_tabs(line.trim_end()), Styled::default(), 0);
            let color_of = |grapheme: &str| palette.get(grapheme).copied().unwrap_or(color);
            let mut graphemes = text::graphemes(&line).peekable();
            while let Some((at, grapheme)) = graphemes.next() {
                if graphemes
                    .peek()
                    .is_none_or(|(_, next)| color_of(next) != color_of(grapheme))
                {
                    row.push(
                        &line[start..at + grapheme.len()],
                        Style::ink(color_of(grapheme)),
                        Pace::default(),
                    );
                    start = at + grapheme.len();
                }
            }
            row
        };
        Self::from_rows(art.lines().map(paint).collect())
    }

    pub(super) fn from_rows(mut rows: Vec<Styled>) -> Self {
        while rows.pop_if(|row| row.text().is_empty()).is_some() {}
        Self {
            columns: rows.iter().map(|row| text::width(row.text())).max().unwrap_or(0),
            rows,
        }
    }

    /// Its columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.columns, self.rows.len() as i32)
    }

    /// About how many bytes it takes.
    pub fn weight(&self) -> usize {
        let row = |row: &Styled| {
            200 + 2 * (row.text().len() + size_of::<text::Run>() * row.runs(0..row.text().len()).count())
        };
        self.rows.iter().map(row).sum()
    }

    /// Its rows without colours.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(Styled::text)
    }

    /// The uncoloured spaces before a row's first mark let the scene show through; those inside the figure do not.
    pub(super) fn draw(&self, canvas: &mut Canvas, x: i32, top: i32) {
        let bottom = canvas.area().bottom();
        for (y, row) in (top..bottom).zip(&self.rows) {
            let text = row.text();
            let painted = row.runs(0..text.len()).find(|(_, run)| run.style.paper != Color::NONE);
            let margin = (text.len() - text.trim_start_matches(' ').len())
                .min(painted.map_or(text.len(), |(part, _)| part.start));
            row.runs(margin..text.len()).fold(x + margin as i32, |x, (part, run)| {
                let style = run.style.over(theme::TEXT);
                let [ink, paper] = [style.ink, style.paper].map(|color| canvas.in_shade(color));
                canvas.print(x, y, &text[part], text::Style { ink, paper, ..style })
            });
        }
    }
}

fn expand_tabs(line: &str) -> String {
    let mut parts = line.split('\t');
    let mut expanded = parts.next().unwrap_or("").to_owned();
    let mut columns = text::width(&expanded);
    for part in parts {
        let gap = 8 - columns % 8;
        expanded.extend([&" ".repeat(gap as usize), part]);
        columns += gap + text::width(part);
    }
    expanded
}
