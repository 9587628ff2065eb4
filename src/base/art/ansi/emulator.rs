//! Just enough of a terminal to run ANSI art on: a screen that grows as it is written on, and a cursor.

use std::ops::Range;

use super::{END_OF_FILE, sgr};
use crate::base::art::letters::{Letters, TAB_STOP};
use crate::base::diagnostic::UnusableFile;
use crate::base::text::{self, Color, Style, Styled};

/// Cursor moves could otherwise make a small file fill memory.
const MAX_CELLS: usize = 2 << 20;
/// How many cells a new row counts as, since even an empty row takes memory.
const CELLS_PER_ROW: usize = 8;
const BACKSPACE: u8 = 0x08;

/// The kind of screen that a picture was made for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Dialect {
    /// Rows never wrap.
    #[default]
    Modern,
    /// Rows wrap after so many columns, and bold also means bright.
    Dos { columns: usize },
}

#[derive(Clone, Default)]
struct ArtCell {
    /// The cell's bytes in [`ArtEmulator::written`], or `None` if the cursor only passed over it. The later columns of a
    /// wide grapheme have an empty range.
    text: Option<Range<usize>>,
    style: Style,
}

#[derive(Clone, Copy, Default)]
struct ArtCursor {
    column: usize,
    row: usize,
}

impl ArtCursor {
    fn at_start_of(row: usize) -> Self {
        Self { column: 0, row }
    }
}

/// The screen on which one picture is run.
#[derive(Default)]
pub(super) struct ArtEmulator {
    dialect: Dialect,
    rows: Vec<Vec<ArtCell>>,
    /// How many cells have been made, to compare with [`MAX_CELLS`].
    cell_count: usize,
    /// All the characters that have been printed. They come one by one, and are cut into graphemes at the next control code.
    written: String,
    /// How many bytes of `written` have been put into cells.
    flushed: usize,
    cursor: ArtCursor,
    saved_cursor: ArtCursor,
    style: Style,
}

impl ArtEmulator {
    /// Runs a picture up to its first Ctrl-Z, and gives what is then on the screen.
    pub fn run(art: &str, dialect: Dialect) -> Result<Letters, UnusableFile> {
        let end = art.find(char::from(END_OF_FILE)).unwrap_or(art.len());
        let mut emulator = Self {
            dialect,
            ..Self::default()
        };
        vte::Parser::new().advance(&mut emulator, &art.as_bytes()[..end]);
        emulator.flush();
        if emulator.cell_count > MAX_CELLS {
            let message = "moves its cursor over more than two million cells, which is the limit";
            return Err(UnusableFile::too_large(message, "draw it smaller"));
        }
        let rows = emulator.rows.iter().map(|row| emulator.styled(row));
        Ok(Letters::from_rows(rows.collect()))
    }

    /// A row as styled text. As in text art, spaces at its end that show nothing do not make the picture wider.
    fn styled(&self, row: &[ArtCell]) -> Styled {
        let length = row
            .iter()
            .rposition(|cell| self.is_visible(cell))
            .map_or(0, |last| last + 1);
        let mut styled = Styled::default();
        for run in row[..length].chunk_by(|a, b| a.style == b.style) {
            let text: String = run.iter().map(|cell| self.text_of(cell)).collect();
            styled = styled.and(&text, run[0].style);
        }
        styled
    }

    fn text_of(&self, cell: &ArtCell) -> &str {
        match &cell.text {
            Some(range) => &self.written[range.clone()],
            None => " ",
        }
    }

    fn is_visible(&self, cell: &ArtCell) -> bool {
        self.text_of(cell).contains(|c: char| !c.is_whitespace())
            || cell.style.paper != Color::NONE
            || cell.style.marks & Style::SHOWN_ON_SPACES != 0
    }

    fn last_column(&self) -> usize {
        match self.dialect {
            Dialect::Modern => usize::MAX,
            Dialect::Dos { columns } => columns - 1,
        }
    }

    /// The style that text gets now. On DOS, bold turns one of the eight dark colours into its bright form.
    fn shown_style(&self) -> Style {
        let is_bright = self.dialect != Dialect::Modern && self.style.marks & Style::BOLD != 0;
        match self.style.ink.index() {
            Some(dark @ ..8) if is_bright => Style {
                ink: Color::indexed(dark + 8),
                ..self.style
            },
            _ => self.style,
        }
    }

    /// Puts what has been printed since the last control code into cells.
    fn flush(&mut self) {
        let pending_start = self.flushed;
        self.flushed = self.written.len();
        let style = self.shown_style();
        for (offset, grapheme) in text::graphemes(&self.written[pending_start..]) {
            if self.cursor.column > self.last_column() {
                self.cursor = ArtCursor::at_start_of(self.cursor.row + 1);
            }
            let ArtCursor { column, row } = self.cursor;
            let end_column = column + text::grapheme_width(grapheme) as usize;

            let new_rows = (row + 1).saturating_sub(self.rows.len());
            let new_cells = end_column.saturating_sub(self.rows.get(row).map_or(0, Vec::len));
            self.cell_count += CELLS_PER_ROW * new_rows + new_cells;
            if self.cell_count > MAX_CELLS {
                return;
            }
            self.rows.resize(self.rows.len() + new_rows, Vec::new());
            let cells = &mut self.rows[row];
            cells.resize(cells.len() + new_cells, ArtCell::default());

            if let Some((first, later)) = cells[column..end_column].split_first_mut() {
                let start = pending_start + offset;
                *first = ArtCell {
                    text: Some(start..start + grapheme.len()),
                    style,
                };
                later.fill(ArtCell {
                    text: Some(start..start),
                    style,
                });
            }
            self.cursor.column = end_column;
        }
    }

    /// Carries out `CSI K`. Mode 0 erases from the cursor on. Mode 1, which erases up to the cursor, is ignored.
    fn erase_in_row(&mut self, mode: usize) {
        let Some(row) = self.rows.get_mut(self.cursor.row) else {
            return;
        };
        match mode {
            0 => row.truncate(self.cursor.column),
            1 => {}
            _ => row.clear(),
        }
    }
}

impl vte::Perform for ArtEmulator {
    fn print(&mut self, c: char) {
        self.written.push(c);
    }

    fn execute(&mut self, byte: u8) {
        self.flush();
        let cursor = &mut self.cursor;
        match byte {
            b'\n' => *cursor = ArtCursor::at_start_of(cursor.row + 1),
            b'\r' => cursor.column = 0,
            b'\t' => cursor.column += TAB_STOP - cursor.column % TAB_STOP,
            BACKSPACE => cursor.column = cursor.column.saturating_sub(1),
            _ => {}
        }
    }

    fn esc_dispatch(&mut self, _intermediates: &[u8], _ignore: bool, byte: u8) {
        self.flush();
        match byte {
            b'7' => self.saved_cursor = self.cursor,
            b'8' => self.cursor = self.saved_cursor,
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, parameters: &vte::Params, intermediates: &[u8], _ignore: bool, action: char) {
        self.flush();
        // Private modes, such as hiding the cursor, change nothing in a picture.
        if !intermediates.is_empty() {
            return;
        }
        let parameter = |nth| parameters.iter().nth(nth).map_or(0, |numbers| usize::from(numbers[0]));
        // A distance, or a position counted from 1.
        let count = parameter(0).max(1);
        let last_column = self.last_column();
        let cursor = &mut self.cursor;
        match action {
            'm' => sgr::apply(parameters, &mut self.style),
            // Up, down, right and left.
            'A' => cursor.row = cursor.row.saturating_sub(count),
            'B' => cursor.row += count,
            'C' => cursor.column = (cursor.column + count).min(last_column),
            'D' => cursor.column = cursor.column.saturating_sub(count),
            // To the start of a later or an earlier row.
            'E' => *cursor = ArtCursor::at_start_of(cursor.row + count),
            'F' => *cursor = ArtCursor::at_start_of(cursor.row.saturating_sub(count)),
            // To a column, a row, or both.
            'G' => cursor.column = (count - 1).min(last_column),
            'd' => cursor.row = count - 1,
            'H' | 'f' => {
                cursor.row = count - 1;
                cursor.column = parameter(1).saturating_sub(1).min(last_column);
            }
            's' => self.saved_cursor = *cursor,
            'u' => *cursor = self.saved_cursor,
            // Erasing the whole screen also sends the cursor home, as it does on DOS.
            'J' if parameter(0) >= 2 => {
                self.rows = Vec::new();
                *cursor = ArtCursor::at_start_of(0);
            }
            'K' => self.erase_in_row(parameter(0)),
            _ => {}
        }
    }
}
