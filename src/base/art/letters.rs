//! Pictures made of characters.

use std::collections::HashMap;

use crate::base::text::{self, Color, Pace, Run, Style, Styled};

/// The columns from one tab stop to the next.
pub(super) const TAB_STOP: usize = 8;
/// A rough count of the bytes that a row takes besides its text and its runs.
const ROW_OVERHEAD: usize = 200;

/// A picture made of rows of styled characters.
#[derive(Debug, Default)]
pub struct Letters {
    rows: Vec<Styled>,
    columns: i32,
}

impl Letters {
    /// Text art in one `color`, with other colours for the characters in the `palette`.
    pub fn from_text(art: &str, color: Color, palette: &HashMap<String, Color>) -> Self {
        let color_of = |grapheme: &str| palette.get(grapheme).copied().unwrap_or(color);
        let rows = art
            .lines()
            .map(|line| colored_row(&expand_tabs(line.trim_end()), color_of));
        Self::from_rows(rows.collect())
    }

    /// A picture of these rows, without the empty ones at the bottom.
    pub(super) fn from_rows(mut rows: Vec<Styled>) -> Self {
        while rows.last().is_some_and(|row| row.text().is_empty()) {
            rows.pop();
        }
        let columns = rows.iter().map(|row| text::width(row.text())).max().unwrap_or(0);
        Self { rows, columns }
    }

    /// The picture's columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.columns, self.rows.len() as i32)
    }

    /// About how many bytes of memory the picture takes.
    pub fn memory_size(&self) -> usize {
        let bytes_of = |row: &Styled| {
            let length = row.text().len();
            let runs = row.runs(0..length).count();
            ROW_OVERHEAD + 2 * (length + runs * size_of::<Run>())
        };
        self.rows.iter().map(bytes_of).sum()
    }

    /// The text of each row, without colours.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(Styled::text)
    }

    /// The rows with their colours.
    pub(crate) fn styled_rows(&self) -> &[Styled] {
        &self.rows
    }
}

/// A line with one run for each stretch of graphemes that have the same colour.
fn colored_row(line: &str, color_of: impl Fn(&str) -> Color) -> Styled {
    let mut row = Styled::default();
    let mut run_start = 0;
    let mut graphemes = text::graphemes(line).peekable();
    while let Some((offset, grapheme)) = graphemes.next() {
        let color = color_of(grapheme);
        let ends_run = graphemes.peek().is_none_or(|(_, next)| color_of(next) != color);
        if ends_run {
            let run_end = offset + grapheme.len();
            row.push(&line[run_start..run_end], Style::ink(color), Pace::default());
            run_start = run_end;
        }
    }
    row
}

fn expand_tabs(line: &str) -> String {
    let mut parts = line.split('\t');
    let mut expanded = parts.next().unwrap_or("").to_owned();
    let mut columns = text::width(&expanded) as usize;
    for part in parts {
        let gap = TAB_STOP - columns % TAB_STOP;
        expanded += &" ".repeat(gap);
        expanded += part;
        columns += gap + text::width(part) as usize;
    }
    expanded
}
