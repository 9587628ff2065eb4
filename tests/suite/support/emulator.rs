//! A real terminal emulator, to see what our bytes really do.

use alacritty_terminal::event::VoidListener;
use alacritty_terminal::grid::Dimensions;
use alacritty_terminal::index::{Column, Line};
use alacritty_terminal::term::cell::{Cell, Flags};
use alacritty_terminal::term::test::TermSize;
use alacritty_terminal::term::{Config, Term, TermMode};
use alacritty_terminal::vte::ansi::{Color as TerminalColor, Processor};
use madang::base::text::{Color, Style};
use madang::screen::Screen;

pub struct Emulator {
    pub term: Term<VoidListener>,
    parser: Processor,
}

/// The emulator's flags, in the order of the bits of [`Style::marks`].
const MARK_FLAGS: [Flags; 5] = [Flags::BOLD, Flags::DIM, Flags::ITALIC, Flags::UNDERLINE, Flags::INVERSE];

/// A cell's flags as the bits of [`Style::marks`].
fn our_marks(cell: &Cell) -> u8 {
    let mut marks = 0;
    for (bit, flag) in MARK_FLAGS.into_iter().enumerate() {
        if cell.flags.contains(flag) {
            marks |= 1 << bit;
        }
    }
    marks
}

/// A colour as a screen sends it. A terminal is not told which colours are the engine's own.
fn as_sent(screen: &Screen, color: Color) -> Color {
    let reduced = screen.look().depth.reduce(color);
    if reduced != Color::NONE && reduced.index().is_none() {
        Color::rgb(reduced.channels())
    } else {
        reduced
    }
}

fn our_color(color: TerminalColor) -> Color {
    match color {
        TerminalColor::Named(name) => u8::try_from(name as usize).map_or(Color::NONE, Color::indexed),
        TerminalColor::Indexed(index) => Color::indexed(index),
        TerminalColor::Spec(rgb) => Color::rgb([rgb.r, rgb.g, rgb.b]),
    }
}

impl Emulator {
    pub fn new(columns: u16, rows: u16) -> Self {
        Self {
            term: Term::new(
                Config::default(),
                &TermSize::new(columns.into(), rows.into()),
                VoidListener,
            ),
            parser: Processor::new(),
        }
    }

    /// An emulator set up as the game sets up a terminal.
    pub fn taken(columns: u16, rows: u16) -> Self {
        let mut emulator = Self::new(columns, rows);
        emulator.feed(b"\x1b[?1049h\x1b[?7l");
        emulator
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.parser.advance(&mut self.term, bytes);
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.term.resize(TermSize::new(columns.into(), rows.into()));
    }

    fn cell(&self, x: i32, y: i32) -> &Cell {
        &self.term.grid()[Line(y)][Column(x as usize)]
    }

    /// What the terminal shows, without the spaces at the ends of its rows.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for y in 0..self.term.screen_lines() as i32 {
            let cells = (0..self.term.columns() as i32).map(|x| self.cell(x, y));
            let glyphs = cells.filter(|cell| !cell.flags.contains(Flags::WIDE_CHAR_SPACER));
            let row: String = glyphs.map(|cell| cell.c).collect();
            text += row.trim_end();
            text.push('\n');
        }
        text
    }

    /// The column and row of the cursor, if it shows.
    fn caret(&self) -> Option<(i32, i32)> {
        let cursor = self.term.grid().cursor.point;
        let is_shown = self.term.mode().contains(TermMode::SHOW_CURSOR);
        is_shown.then_some((cursor.column.0 as i32, cursor.line.0))
    }

    /// Asserts that the terminal shows exactly the screen's last frame.
    #[track_caller]
    pub fn assert_shows(&self, screen: &Screen) {
        let area = screen.area();
        for y in 0..area.h {
            for x in 0..area.w {
                self.assert_shows_cell(screen, x, y);
            }
        }
        assert_eq!(self.caret(), screen.caret());
    }

    /// Of a joined emoji, which no two terminals draw alike, only the first character is compared. It must still have disturbed
    /// nothing around it.
    #[track_caller]
    fn assert_shows_cell(&self, screen: &Screen, x: i32, y: i32) {
        let (glyph, style) = screen.cell(x, y);
        let cell = self.cell(x, y);
        let place = || format!("at {x},{y} of\n{}\nshown as\n{}", screen.rows().join("\n"), self.text());
        let is_cluster = |glyph: &str| glyph.chars().count() > 1;
        if glyph.is_empty() {
            // This is a later column of a wide glyph.
            assert!(cell.c == ' ' || is_cluster(&screen.cell(x - 1, y).0), "{}", place());
            return;
        }
        let shown: String = [cell.c].iter().chain(cell.zerowidth().unwrap_or(&[])).collect();
        let is_joined_emoji = is_cluster(&glyph) && !glyph.contains('\u{301}');
        assert!(
            shown == glyph || (is_joined_emoji && glyph.starts_with(cell.c)),
            "{shown:?} {}",
            place()
        );
        assert_eq!(our_color(cell.bg), as_sent(screen, style.paper), "{}", place());

        let marks = our_marks(cell);
        let shows_ink = glyph != " " || (marks | style.marks) & (Style::UNDERLINE | Style::REVERSE) != 0;
        if shows_ink {
            assert_eq!(our_color(cell.fg), as_sent(screen, style.ink), "{}", place());
            assert_eq!(marks, style.marks, "{}", place());
        }
    }
}
