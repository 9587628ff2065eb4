//! Tic-tac-toe on the screen.

use super::context::draw_heading;
use super::layout::{GameLayout, GameNeeds};
use super::seat::Seat;
use super::{GameView, ViewContext};
use crate::base::text::{Style, common_words, theme};
use crate::keys::{Binding, CONFIRM, DIGITS, Key};
use crate::rules::games::Move;
use crate::rules::games::tictactoe::rules::PlayerMark;
use crate::rules::games::tictactoe::{TicTacToe, words};
use crate::screen::widgets::{self, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::ui::viewport::is_narrow;

const CENTER_SQUARE: usize = 4;
const LAST_SQUARE: usize = 8;
const ARROWS: &[Key] = &[Key::Up, Key::Down, Key::Left, Key::Right];

/// The columns and rows of a square, from the largest to the smallest.
const SQUARE_SIZES: [(i32, i32); 4] = [(24, 9), (12, 5), (10, 5), (8, 3)];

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

    fn bindings(&self, _: &TicTacToe, cx: &ViewContext) -> Vec<Binding> {
        if cx.tap.is_finger {
            return [ARROWS, CONFIRM, DIGITS].map(Binding::quiet).to_vec();
        }
        vec![
            Binding::shown(ARROWS, "←↑↓→", common_words::MOVE),
            Binding::shown(CONFIRM, "Enter", words::PLACE),
            Binding::shown(DIGITS, "1–9", words::SQUARE),
        ]
    }

    fn press(&mut self, press: Press, game: &TicTacToe, _: &ViewContext) -> Option<Move> {
        let square = match press {
            Press::At(..) | Press::Decrease(_) | Press::Scroll(_) => return None,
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
        let players = [PlayerMark::O, PlayerMark::X].map(|mark| {
            let label = format!("{} {}", mark.letter(), game.player_name(mark, presenter));
            (label, mark_style(mark).bold())
        });
        let below_heading = draw_heading(canvas, area, &presenter.say(words::TITLE), &players);

        let seat = Seat::new(cx, game.opponent());
        let needs = GameNeeds {
            board: board_size(SQUARE_SIZES[if is_narrow(area) { 2 } else { 1 }]),
            least_board: board_size(SQUARE_SIZES[3]),
            control_rows: &|columns| if columns < 50 { 5 } else { 4 },
            has_seat: seat.is_needed(),
        };
        let layout = GameLayout::of(below_heading, &needs, cx);
        cx.draw_scenery(canvas, below_heading);
        seat.draw(canvas, layout.seat, paint);
        self.draw_board(canvas, layout, game, cx, paint);

        if cx.result.is_some() {
            cx.draw_result(canvas, layout.controls, paint);
        } else {
            self.draw_caption(canvas, layout.controls, game, cx, paint);
        }
    }
}

/// The columns and rows of a board, with its border.
fn board_size((square_columns, square_rows): (i32, i32)) -> (i32, i32) {
    (3 * square_columns + 2, 3 * square_rows + 2)
}

impl TicTacToeView {
    fn draw_board(
        &self,
        canvas: &mut Canvas,
        layout: GameLayout,
        game: &TicTacToe,
        cx: &ViewContext,
        paint: &mut Paint,
    ) {
        let largest = SQUARE_SIZES.into_iter().find(|&size| layout.holds(board_size(size)));
        let (square_columns, square_rows) = largest.unwrap_or(SQUARE_SIZES[3]);
        let (columns, rows) = board_size((square_columns, square_rows));
        let board = layout.table.centered(columns, rows);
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
    fn draw_caption(&self, canvas: &mut Canvas, area: Rect, game: &TicTacToe, cx: &ViewContext, paint: &mut Paint) {
        let inside = widgets::boxed(canvas, area, "");
        let (news, news_style) = if self.was_refused {
            (cx.presenter.say(words::TAKEN), theme::BAD)
        } else {
            (cx.log.last().cloned().unwrap_or_default(), theme::SOFT)
        };
        let turn = game.turn_in_words(cx.presenter);
        let rows = widgets::height(&news, inside.w) + widgets::height(&turn, inside.w);
        widgets::in_turns(canvas, inside, rows, paint, |canvas, whole, _| {
            let below_news = widgets::centered_paragraph(canvas, whole, &news, news_style);
            widgets::centered_paragraph(canvas, below_news, &turn, mark_style(game.board().turn()).bold());
        });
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
    if place.h < 5 {
        canvas.center(place.centered(1, 1), &mark.letter().to_string(), style.bold());
        return;
    }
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
