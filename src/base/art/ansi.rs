//! ANSI art: what a terminal would show of a file of characters, colour codes and cursor moves.

use std::ops::Range;

use super::{Letters, Unusable};
use crate::base::text::{self, Color, Style, Styled};

/// Code page 437 from 0x80 on.
const DOS_LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}";
const DOS_COLUMNS: usize = 80;
/// Cursor moves could otherwise make a small file fill memory.
const MAX_CELLS: usize = 2 << 20;

impl Letters {
    /// Reads a file of ANSI art, from today or from DOS.
    pub fn from_ansi_file(bytes: &[u8]) -> Result<Self, Unusable> {
        // DOS editors end the picture with Ctrl-Z, and put a SAUCE record after it, which has the picture's width.
        let notes = bytes
            .windows(7)
            .rposition(|notes| notes == b"SAUCE00")
            .filter(|&at| bytes[..at].contains(&0x1a));
        let picture = notes
            .and_then(|_| bytes.split(|&byte| byte == 0x1a).next())
            .unwrap_or(bytes);
        let width = notes
            .and_then(|at| bytes.get(at + 96..at + 98))
            .map(|width| usize::from(u16::from_le_bytes([width[0], width[1]])));
        match text::decode(picture) {
            Ok(text) => Self::from_ansi(&text),
            Err(unreadable) if encoding_rs::Encoding::for_bom(picture).is_some() => Err(unreadable.into()),
            // Code page 437 is the format's own.
            Err(_) => {
                let letters: Vec<char> = ('\0'..='\x7f').chain(DOS_LETTERS.chars()).collect();
                let text: String = picture.iter().map(|&byte| letters[usize::from(byte)]).collect();
                Sheet {
                    dos_columns: Some(width.filter(|&width| width > 1).unwrap_or(DOS_COLUMNS)),
                    ..Sheet::default()
                }
                .draw(&text)
            }
        }
    }

    /// Reads ANSI art that is text already.
    pub fn from_ansi(art: &str) -> Result<Self, Unusable> {
        Sheet::default().draw(art)
    }
}

#[derive(Clone, Default)]
struct Cell {
    /// Its bytes among all that has been written. The later columns of a wide grapheme have an empty range.
    text: Option<Range<usize>>,
    style: Style,
}

/// A screen that grows as it is written on.
#[derive(Default)]
struct Sheet {
    /// Where rows wrap, if it is a DOS screen. There bold also means bright.
    dos_columns: Option<usize>,
    rows: Vec<Vec<Cell>>,
    cells: usize,
    written: String,
    /// How much of that has been put into cells.
    placed: usize,
    column: usize,
    row: usize,
    saved: (usize, usize),
    style: Style,
}

impl Sheet {
    fn draw(mut self, art: &str) -> Result<Letters, Unusable> {
        vte::Parser::new().advance(&mut self, art.split('\x1a').next().unwrap_or("").as_bytes());
        self.place();
        if self.cells > MAX_CELLS {
            let message = "moves its cursor over more than two million cells, which is the limit".into();
            return Err(Unusable {
                over_limit: true,
                message,
                hint: "draw it smaller",
            });
        }
        let text = |cell: &Cell| cell.text.clone().map_or(" ", |range| &self.written[range]);
        // As in text art, spaces at the end that show nothing do not make it wider.
        let shows = |cell: &Cell| {
            text(cell).contains(|c: char| !c.is_whitespace())
                || cell.style.paper != Color::NONE
                || cell.style.marks & (Style::UNDERLINE | Style::REVERSE) != 0
        };
        let styled = |row: &Vec<Cell>| {
            let runs =
                row[..row.iter().rposition(shows).map_or(0, |last| last + 1)].chunk_by(|a, b| a.style == b.style);
            runs.fold(Styled::default(), |row, run| {
                row.and(&run.iter().map(text).collect::<String>(), run[0].style)
            })
        };
        Ok(Letters::from_rows(self.rows.iter().map(styled).collect()))
    }

    /// Puts what has been written since the last control code into cells.
    fn place(&mut self) {
        let start = std::mem::replace(&mut self.placed, self.written.len());
        let style = match self.style.ink.index() {
            Some(dark @ ..8) if self.dos_columns.is_some() && self.style.marks & Style::BOLD != 0 => Style {
                ink: Color::indexed(dark + 8),
                ..self.style
            },
            _ => self.style,
        };
        for (at, grapheme) in text::graphemes(&self.written[start..]) {
            if self.dos_columns.is_some_and(|columns| self.column >= columns) {
                (self.column, self.row) = (0, self.row + 1);
            }
            let (first, end) = (self.column, self.column + text::grapheme_width(grapheme) as usize);
            self.cells += 8 * (self.row + 1).saturating_sub(self.rows.len())
                + end.saturating_sub(self.rows.get(self.row).map_or(0, Vec::len));
            if self.cells > MAX_CELLS {
                return;
            }
            self.rows.resize(self.rows.len().max(self.row + 1), Vec::new());
            let row = &mut self.rows[self.row];
            row.resize(row.len().max(end), Cell::default());
            for (nth, cell) in row[first..end].iter_mut().enumerate() {
                *cell = Cell {
                    text: Some(start + at..start + at + if nth == 0 { grapheme.len() } else { 0 }),
                    style,
                };
            }
            self.column = end;
        }
    }
}

impl vte::Perform for Sheet {
    fn print(&mut self, c: char) {
        self.written.push(c);
    }

    fn execute(&mut self, byte: u8) {
        self.place();
        match byte {
            b'\n' => (self.column, self.row) = (0, self.row + 1),
            b'\r' => self.column = 0,
            b'\t' => self.column += 8 - self.column % 8,
            0x08 => self.column = self.column.saturating_sub(1),
            _ => {}
        }
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, byte: u8) {
        self.place();
        match byte {
            b'7' => self.saved = (self.column, self.row),
            b'8' => (self.column, self.row) = self.saved,
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, parameters: &vte::Params, private: &[u8], _: bool, action: char) {
        self.place();
        let number = |nth| {
            parameters
                .iter()
                .nth(nth)
                .map_or(0, |parameter| usize::from(parameter[0]))
        };
        let (by, last) = (
            number(0).max(1),
            self.dos_columns.map_or(usize::MAX, |columns| columns - 1),
        );
        match action {
            // Modes, such as hiding the cursor, change nothing in a picture.
            _ if !private.is_empty() => {}
            'm' => restyle(&mut self.style, parameters),
            'A' => self.row = self.row.saturating_sub(by),
            'B' => self.row += by,
            'C' => self.column = (self.column + by).min(last),
            'D' => self.column = self.column.saturating_sub(by),
            'E' => (self.column, self.row) = (0, self.row + by),
            'F' => (self.column, self.row) = (0, self.row.saturating_sub(by)),
            'G' => self.column = (by - 1).min(last),
            'd' => self.row = by - 1,
            'H' | 'f' => (self.column, self.row) = (number(1).saturating_sub(1).min(last), by - 1),
            's' => self.saved = (self.column, self.row),
            'u' => (self.column, self.row) = self.saved,
            'J' if number(0) >= 2 => (self.rows, self.column, self.row) = (Vec::new(), 0, 0),
            'K' if self.row < self.rows.len() && number(0) != 1 => {
                self.rows[self.row].truncate(if number(0) == 0 { self.column } else { 0 })
            }
            _ => {}
        }
    }
}

/// The colour after a 38 or 48. Written with colons it is inside that parameter, perhaps with a colour space.
fn extended(inside: &[u16], later: &mut vte::ParamsIter) -> Option<Color> {
    let mut numbers = inside.to_vec();
    if numbers.is_empty() {
        numbers.push(later.next()?[0]);
        numbers.extend(
            later
                .take(if numbers[0] == 2 { 3 } else { 1 })
                .map(|parameter| parameter[0]),
        );
    }
    match numbers
        .into_iter()
        .map(|number| u8::try_from(number).ok())
        .collect::<Option<Vec<u8>>>()?[..]
    {
        [5, index] => Some(Color::indexed(index)),
        [2, red, green, blue] | [2, _, red, green, blue, ..] => Some(Color::rgb([red, green, blue])),
        _ => None,
    }
}

fn restyle(style: &mut Style, parameters: &vte::Params) {
    let mut parameters = parameters.iter();
    while let Some([number, inside @ ..]) = parameters.next() {
        match u8::try_from(*number).unwrap_or(u8::MAX) {
            0 => *style = Style::PLAIN,
            4 if inside == [0] => style.marks &= !Style::UNDERLINE,
            number @ 1..=4 => {
                style.marks |= [Style::BOLD, Style::DIM, Style::ITALIC, Style::UNDERLINE][usize::from(number - 1)]
            }
            7 => style.marks |= Style::REVERSE,
            22 => style.marks &= !(Style::BOLD | Style::DIM),
            23 => style.marks &= !Style::ITALIC,
            24 => style.marks &= !Style::UNDERLINE,
            27 => style.marks &= !Style::REVERSE,
            number @ 30..=37 => style.ink = Color::indexed(number - 30),
            38 => style.ink = extended(inside, &mut parameters).unwrap_or(style.ink),
            39 => style.ink = Color::NONE,
            number @ 40..=47 => style.paper = Color::indexed(number - 40),
            48 => style.paper = extended(inside, &mut parameters).unwrap_or(style.paper),
            49 => style.paper = Color::NONE,
            // The colour of an underline is read only to be passed over.
            58 => _ = extended(inside, &mut parameters),
            number @ 90..=97 => style.ink = Color::indexed(number - 82),
            number @ 100..=107 => style.paper = Color::indexed(number - 92),
            // Blinking and the like: harmless, and left out.
            _ => {}
        }
    }
}
