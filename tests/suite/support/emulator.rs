//! A real terminal emulator, to see what our bytes really do.

use alacritty_terminal::event::VoidListener;
use alacritty_terminal::grid::Dimensions;
use alacritty_terminal::index::{Column, Line};
use alacritty_terminal::term::cell::{Cell, Flags};
use alacritty_terminal::term::test::TermSize;
use alacritty_terminal::term::{Config, Term, TermMode};
use alacritty_terminal::vte::ansi::{Color as Theirs, Processor};
use madang::base::text::{Color, Style};
use madang::screen::Screen;

pub struct Emulator {
    pub term: Term<VoidListener>,
    parser: Processor,
}

fn color(color: Theirs) -> Color {
    match color {
        Theirs::Named(name) => u8::try_from(name as usize).map_or(Color::NONE, Color::indexed),
        Theirs::Indexed(index) => Color::indexed(index),
        Theirs::Spec(rgb) => Color::rgb([rgb.r, rgb.g, rgb.b]),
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

    pub fn text(&self) -> String {
        let row = |y| -> String {
            let cells = (0..self.term.columns() as i32).map(|x| self.cell(x, y));
            cells
                .filter(|cell| !cell.flags.contains(Flags::WIDE_CHAR_SPACER))
                .map(|cell| cell.c)
                .collect()
        };
        (0..self.term.screen_lines() as i32)
            .map(|y| row(y).trim_end().to_owned() + "\n")
            .collect()
    }

    /// Asserts that it shows exactly the screen's last frame. Of a joined emoji, which no two terminals draw alike,
    /// only the first character is compared; but it must have disturbed nothing around it.
    #[track_caller]
    pub fn assert_shows(&self, screen: &Screen) {
        let (area, depth) = (screen.area(), screen.look().depth);
        // A terminal is not told which colours are the engine's own.
        let sent = |color| match depth.reduce(color) {
            exact if exact != Color::NONE && exact.index().is_none() => Color::rgb(exact.channels()),
            other => other,
        };
        for (x, y) in (0..area.h).flat_map(|y| (0..area.w).map(move |x| (x, y))) {
            let ((glyph, style), cell) = (screen.cell(x, y), self.cell(x, y));
            let place = || format!("at {x},{y} of\n{}\nshown as\n{}", screen.rows().join("\n"), self.text());
            if glyph.is_empty() {
                assert!(
                    cell.c == ' ' || screen.cell(x - 1, y).0.chars().count() > 1,
                    "{}",
                    place()
                );
                continue;
            }
            let shown: String = [cell.c].iter().chain(cell.zerowidth().unwrap_or(&[])).collect();
            assert!(
                shown == glyph || glyph.chars().count() > 1 && !glyph.contains('\u{301}') && glyph.starts_with(cell.c),
                "{shown:?} {}",
                place()
            );
            assert_eq!(color(cell.bg), sent(style.paper), "{}", place());
            let marks = [Flags::BOLD, Flags::DIM, Flags::ITALIC, Flags::UNDERLINE, Flags::INVERSE]
                .iter()
                .rev();
            let marks = marks.fold(0, |marks, &flag| marks << 1 | u8::from(cell.flags.contains(flag)));
            if glyph != " " || (marks | style.marks) & (Style::UNDERLINE | Style::REVERSE) != 0 {
                assert_eq!((color(cell.fg), marks), (sent(style.ink), style.marks), "{}", place());
            }
        }
        let cursor = self.term.grid().cursor.point;
        assert_eq!(
            self.term
                .mode()
                .contains(TermMode::SHOW_CURSOR)
                .then_some((cursor.column.0 as i32, cursor.line.0)),
            screen.caret()
        );
    }
}
