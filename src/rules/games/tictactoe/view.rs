//! Tic-tac-toe on the screen.

use super::rules::Mark;
use super::{SQUARES, TicTacToe, words};
use crate::base::text::{Style, theme};
use crate::keys::{Binding, CONFIRM, DIGITS, Key};
use crate::rules::games::{Move, View, ViewContext};
use crate::screen::widgets::{self, Paint, Press};
use crate::screen::{Canvas, Rect};

const BLOCK_MARKS: [[&str; 3]; 2] = [["▄█▀▀█▄", "██  ██", "▀█▄▄█▀"], ["▀█▄▄█▀", "  ██  ", "▄█▀▀█▄"]];
const ASCII_MARKS: [[&str; 3]; 2] = [[" OOOO ", "OO  OO", " OOOO "], ["XX  XX", "  XX  ", "XX  XX"]];

#[derive(Clone)]
pub struct BoardView {
    cursor: usize,
    /// Whether the last try was at a taken square.
    refused: bool,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            cursor: 4,
            refused: false,
        }
    }
}

fn mark_style(mark: Mark) -> Style {
    if mark == Mark::O { theme::ACCENT } else { theme::MAGIC }
}

impl View for BoardView {
    type Game = TicTacToe;

    fn bindings(&self, _: &TicTacToe, _: &ViewContext) -> Vec<Binding> {
        vec![
            Binding::shown(
                &[Key::Up, Key::Down, Key::Left, Key::Right],
                "←↑↓→",
                widgets::words::MOVE,
            ),
            Binding::shown(CONFIRM, "Enter", words::PLACE),
            Binding::shown(DIGITS, "1–9", words::SQUARE),
        ]
    }

    fn press(&mut self, press: Press, game: &TicTacToe, _: &ViewContext) -> Option<Move> {
        let (row, column) = (self.cursor / 3, self.cursor % 3);
        let (square, marks) = match press {
            Press::Spot(square) => (square.min(8), true),
            Press::At(..) => return None,
            Press::Key(Key::Up) => ((row + 2) % 3 * 3 + column, false),
            Press::Key(Key::Down) => ((row + 1) % 3 * 3 + column, false),
            Press::Key(Key::Left) => (row * 3 + (column + 2) % 3, false),
            Press::Key(Key::Right) => (row * 3 + (column + 1) % 3, false),
            Press::Key(key) => (key.digit().unwrap_or(self.cursor), true),
        };
        (self.cursor, self.refused) = (square, marks && game.board.0[square].is_some());
        (marks && !self.refused).then(|| Move::Pick(SQUARES[square].into()))
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &TicTacToe, cx: &ViewContext, paint: &mut Paint) {
        let (presenter, (heading, rest)) = (cx.presenter, area.split_top(1));
        let side = |mark: Mark| {
            (
                format!("{} {}", mark.letter(), game.name(mark, presenter)),
                mark_style(mark).bold(),
            )
        };
        cx.draw_heading(
            canvas,
            heading,
            &presenter.say(words::TITLE),
            &[side(Mark::O), side(Mark::X)],
        );
        let (stage, caption) = rest.split_bottom(4);
        cx.draw_scenery(canvas, stage);
        let (portrait, beside) = stage.split_left(stage.w * 2 / 5);
        let table = if cx.needs_seat(game.opponent) { beside } else { stage };
        cx.draw_seat(canvas, portrait, game.opponent, paint);

        let zoom = if table.h >= 31 && table.w >= 76 { 2 } else { 1 };
        let (columns, rows) = (12 * zoom, 5 * zoom - (zoom - 1));
        let board = table.centered(3 * columns + 2, 3 * rows + 2);
        widgets::outline(canvas, board, theme::EDGE);
        for (square, n) in (0..9).zip(0..) {
            let place = Rect::new(board.x + 1 + n % 3 * columns, board.y + 1 + n / 3 * rows, columns, rows);
            self.draw_square(canvas, place, square, game, cx);
            paint.spots.push((place, Press::Spot(square)));
        }

        if cx.result.is_some() {
            return cx.draw_result(canvas, caption);
        }
        let turn = game.board.turn();
        let inside = widgets::boxed(canvas, caption, "");
        let (last, style) = if self.refused {
            (Some(&presenter.say(words::TAKEN)), theme::BAD)
        } else {
            (cx.log.last(), theme::SOFT)
        };
        canvas.center(inside.row(0), last.map_or("", String::as_str), style);
        canvas.center(
            inside.row(1),
            &presenter.fill(words::TO_MOVE, &[&game.name(turn, presenter), &turn.letter()]),
            mark_style(turn).bold(),
        );
    }
}

impl BoardView {
    fn draw_square(&self, canvas: &mut Canvas, place: Rect, square: usize, game: &TicTacToe, cx: &ViewContext) {
        let wins = game.board.line().is_some_and(|(_, line)| line.contains(&square));
        let selected = square == self.cursor && !cx.prompt.offers.is_empty();
        if wins || selected {
            canvas.fill(place, theme::GLOW);
        }
        widgets::border(
            canvas,
            place,
            if wins {
                theme::GOLD.bold()
            } else if selected {
                theme::ACCENT
            } else {
                theme::EDGE
            },
        );
        // Glyphs too, for terminals without colour.
        let sides = if wins {
            Some(['★', '★'])
        } else {
            selected.then_some(['▶', '◀'])
        };
        for (x, glyph) in [place.x + 1, place.right() - 2]
            .into_iter()
            .zip(sides.into_iter().flatten())
        {
            canvas.put(x, place.y + place.h / 2, glyph, theme::GOLD);
        }
        let Some(mark) = game.board.0[square] else {
            return canvas.center(place.centered(1, 1), &(square + 1).to_string(), theme::GREYED);
        };
        let style = if wins { theme::GOLD.bold() } else { mark_style(mark) };
        let shape = if canvas.is_ascii() { ASCII_MARKS } else { BLOCK_MARKS }[mark as usize];
        let zoom = if place.h >= 8 { 2 } else { 1 };
        let figure = place.centered(6 * zoom, 3 * zoom);
        for (y, row) in (0..).zip(shape) {
            for (x, glyph) in (0..).zip(row.chars()) {
                let cell = Rect::new(figure.x + x * zoom, figure.y + y * zoom, zoom, zoom);
                match (glyph, zoom) {
                    ('▀', 2) => canvas.repeat(cell.row(0), '█', style),
                    ('▄', 2) => canvas.repeat(cell.row(1), '█', style),
                    _ => canvas.repeat(cell, glyph, style),
                }
            }
        }
    }
}
