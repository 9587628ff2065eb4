//! Tic-tac-toe on the screen.

use super::context::draw_heading;
use super::seat::Seat;
use super::{GameView, ViewContext};
use crate::base::text::{Style, theme};
use crate::keys::{Binding, CONFIRM, DIGITS, Key};
use crate::rules::games::Move;
use crate::rules::games::tictactoe::rules::PlayerMark;
use crate::rules::games::tictactoe::{TicTacToe, words};
use crate::screen::widgets::{self, Paint, Press};
use crate::screen::{Canvas, Rect};

const CENTER_SQUARE: usize = 4;
const LAST_SQUARE: usize = 8;
const ARROWS: &[Key] = &[Key::Up, Key::Down, Key::Left, Key::Right];

const BLOCK_O: [&str; 3] = ["▄█▀▀█▄", "██  ██", "▀█▄▄█▀"];
const BLOCK_X: [&str; 3] = ["▀█▄▄█▀", "  ██  ", "▄█▀▀█▄"];
const ASCII_O: [&str; 3] = [" OOOO ", "OO  OO", " OOOO "];
const ASCII_X: [&str; 3] = ["XX  XX", "  XX  ", "XX  XX"];

#[derive(Clone)]
pub struct TicTacToeView {
    /// The selected square, counted row by row.
    cursor: usize,
    /// Whether the last try was at a taken square.
    was_refused: bool,
}

impl Default for TicTacToeView {
    fn default() -> Self {
        Self {
            cursor: CENTER_SQUARE,
            was_refused: false,
        }
    }
}

impl GameView for TicTacToeView {
    type Game = TicTacToe;

    fn bindings(&self, _: &TicTacToe, _: &ViewContext) -> Vec<Binding> {
        vec![
            Binding::shown(ARROWS, "←↑↓→", widgets::words::MOVE),
            Binding::shown(CONFIRM, "Enter", words::PLACE),
            Binding::shown(DIGITS, "1–9", words::SQUARE),
        ]
    }

    fn press(&mut self, press: Press, game: &TicTacToe, _: &ViewContext) -> Option<Move> {
        let square = match press {
            Press::At(..) => return None,
            Press::Click(square) => square.min(LAST_SQUARE),
            Press::Key(key) => {
                if let Some(neighbour) = neighbour(self.cursor, key) {
                    self.cursor = neighbour;
                    self.was_refused = false;
                    return None;
                }
                key.digit().unwrap_or(self.cursor)
            }
        };
        self.cursor = square;
        self.was_refused = game.board().squares[square].is_some();
        if self.was_refused {
            return None;
        }
        Some(TicTacToe::move_at(square))
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &TicTacToe, cx: &ViewContext, paint: &mut Paint) {
        let presenter = cx.presenter;
        let (heading, below_heading) = area.split_top(1);
        let players = [PlayerMark::O, PlayerMark::X].map(|mark| {
            let label = format!("{} {}", mark.letter(), game.player_name(mark, presenter));
            (label, mark_style(mark).bold())
        });
        draw_heading(canvas, heading, &presenter.say(words::TITLE), &players);

        let (stage, caption) = below_heading.split_bottom(4);
        cx.draw_scenery(canvas, stage);
        let seat = Seat::new(cx, game.opponent());
        let (seat_area, beside_seat) = stage.split_left(stage.w * 2 / 5);
        seat.draw(canvas, seat_area, paint);
        let table = if seat.is_needed() { beside_seat } else { stage };
        self.draw_board(canvas, table, game, cx, paint);

        if cx.result.is_some() {
            cx.draw_result(canvas, caption);
        } else {
            self.draw_caption(canvas, caption, game, cx);
        }
    }
}

impl TicTacToeView {
    fn draw_board(&self, canvas: &mut Canvas, table: Rect, game: &TicTacToe, cx: &ViewContext, paint: &mut Paint) {
        let is_large = table.h >= 31 && table.w >= 76;
        let square_columns = if is_large { 24 } else { 12 };
        let square_rows = if is_large { 9 } else { 5 };
        let board = table.centered(3 * square_columns + 2, 3 * square_rows + 2);
        widgets::outline(canvas, board, theme::EDGE);
        for square in 0..=LAST_SQUARE {
            let x = board.x + 1 + (square % 3) as i32 * square_columns;
            let y = board.y + 1 + (square / 3) as i32 * square_rows;
            let place = Rect::new(x, y, square_columns, square_rows);
            self.draw_square(canvas, place, square, game, cx);
            paint.click_areas.push((place, Press::Click(square)));
        }
    }

    fn draw_square(&self, canvas: &mut Canvas, place: Rect, square: usize, game: &TicTacToe, cx: &ViewContext) {
        let winning_line = game.board().winning_line();
        let is_winning = winning_line.is_some_and(|line| line.squares.contains(&square));
        let is_selected = square == self.cursor && !cx.prompt.offers.is_empty();
        if is_winning {
            draw_highlight(canvas, place, theme::GOLD.bold(), '★', '★');
        } else if is_selected {
            draw_highlight(canvas, place, theme::ACCENT, '▶', '◀');
        } else {
            widgets::border(canvas, place, theme::EDGE);
        }
        match game.board().squares[square] {
            Some(mark) if is_winning => draw_mark(canvas, place, mark, theme::GOLD.bold()),
            Some(mark) => draw_mark(canvas, place, mark, mark_style(mark)),
            None => canvas.center(place.centered(1, 1), &(square + 1).to_string(), theme::GREYED),
        }
    }

    /// Draws what has just happened, and whose turn it is.
    fn draw_caption(&self, canvas: &mut Canvas, area: Rect, game: &TicTacToe, cx: &ViewContext) {
        let inside = widgets::boxed(canvas, area, "");
        if self.was_refused {
            canvas.center(inside.row(0), &cx.presenter.say(words::TAKEN), theme::BAD);
        } else if let Some(latest) = cx.log.last() {
            canvas.center(inside.row(0), latest, theme::SOFT);
        }
        let style = mark_style(game.board().turn()).bold();
        canvas.center(inside.row(1), &game.turn_in_words(cx.presenter), style);
    }
}

/// The square that an arrow key leads to, wrapping round the edges; `None` for any other key.
fn neighbour(square: usize, key: Key) -> Option<usize> {
    let row = square / 3;
    let column = square % 3;
    match key {
        Key::Up => Some((row + 2) % 3 * 3 + column),
        Key::Down => Some((row + 1) % 3 * 3 + column),
        Key::Left => Some(row * 3 + (column + 2) % 3),
        Key::Right => Some(row * 3 + (column + 1) % 3),
        _ => None,
    }
}

fn mark_style(mark: PlayerMark) -> Style {
    match mark {
        PlayerMark::O => theme::ACCENT,
        PlayerMark::X => theme::MAGIC,
    }
}

/// Lights a square up. The glyphs at its sides are for terminals without colour.
fn draw_highlight(canvas: &mut Canvas, place: Rect, border: Style, left_glyph: char, right_glyph: char) {
    canvas.fill(place, theme::GLOW);
    widgets::border(canvas, place, border);
    let middle = place.y + place.h / 2;
    canvas.put(place.x + 1, middle, left_glyph, theme::GOLD);
    canvas.put(place.right() - 2, middle, right_glyph, theme::GOLD);
}

fn draw_mark(canvas: &mut Canvas, place: Rect, mark: PlayerMark, style: Style) {
    let shape = match mark {
        PlayerMark::O if canvas.is_ascii() => ASCII_O,
        PlayerMark::X if canvas.is_ascii() => ASCII_X,
        PlayerMark::O => BLOCK_O,
        PlayerMark::X => BLOCK_X,
    };
    let zoom = if place.h >= 8 { 2 } else { 1 };
    let figure = place.centered(6 * zoom, 3 * zoom);
    for (y, row) in (0..).zip(shape) {
        for (x, glyph) in (0..).zip(row.chars()) {
            let cell = Rect::new(figure.x + x * zoom, figure.y + y * zoom, zoom, zoom);
            // At twice the size, half a block is a whole row.
            match glyph {
                '▀' if zoom == 2 => canvas.repeat(cell.row(0), '█', style),
                '▄' if zoom == 2 => canvas.repeat(cell.row(1), '█', style),
                _ => canvas.repeat(cell, glyph, style),
            }
        }
    }
}
