//! Snake on the screen, in real time.

use std::collections::VecDeque;
use std::time::Duration;

use super::{HEADINGS, Snake, words};
use crate::base::text::{Color, Style, theme};
use crate::keys::{Binding, Key};
use crate::rules::games::{Game, Move, View, ViewContext};
use crate::rules::world::{Direction, Point};
use crate::screen::widgets::{Paint, Press};
use crate::screen::{Canvas, Rect};

/// More turns than this, pressed within one step, were not meant.
const QUEUE: usize = 3;

const GROUND: [Color; 2] = [Color::hex(0x111936), Color::hex(0x141e40)];
const WALL: Color = Color::hex(0x4c5c9e);
const HEAD: Color = Color::hex(0xc4f7c0);
const BODY: [Color; 2] = [Color::hex(0x4fd08a), Color::hex(0x1f8f86)];

#[derive(Clone, Default)]
pub struct SnakeView {
    /// Whether the clock runs. It waits for a key at the start, and after any interruption.
    running: bool,
    turns: VecDeque<Direction>,
    /// Where the tail was before the last step.
    left_behind: Option<Point>,
}

impl View for SnakeView {
    type Game = Snake;

    fn bindings(&self, _: &Snake, _: &ViewContext) -> Vec<Binding> {
        // Enter does not start it: a reader who is pressing that to go on would crash before looking.
        let pause = self
            .running
            .then_some(Binding::shown(&[Key::Char('p')], "P", words::PAUSE));
        [Binding::shown(&Direction::KEYS, "←↑↓→", words::STEER)]
            .into_iter()
            .chain(pause)
            .collect()
    }

    fn press(&mut self, press: Press, game: &Snake, _: &ViewContext) -> Option<Move> {
        let Press::Key(key) = press else { return None };
        if key == Key::Char('p') {
            self.pause();
            return None;
        }
        let heading = Direction::of(key)?;
        self.running = true;
        // Each turn is judged against the one before it, so two quick turns make a U-turn and never a death.
        let before = self.turns.back().copied().unwrap_or(game.serpent.heading);
        if heading != before && heading != before.turned(2) && self.turns.len() < QUEUE {
            self.turns.push_back(heading);
        }
        None
    }

    fn pace(&self, game: &Snake, _: &ViewContext) -> Option<Duration> {
        // Each star adds 3% of the starting speed, up to twice that speed.
        let percent = 100 + (3 * game.score()).min(100);
        self.running
            .then(|| Duration::from_micros((100_000_000 / (game.speed * percent)).max(10_000) as u64))
    }

    fn beat(&mut self, game: &Snake) -> Move {
        self.left_behind = game.serpent.body.back().copied();
        Move::Pick(HEADINGS[self.turns.pop_front().unwrap_or(game.serpent.heading) as usize].into())
    }

    fn pause(&mut self) {
        *self = Self::default();
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Snake, cx: &ViewContext, paint: &mut Paint) {
        let (presenter, (heading, field)) = (cx.presenter, area.split_top(1));
        cx.draw_scenery(canvas, field);
        let stars = (
            presenter.fill(game.tally(), &[&game.score(), &game.goal]),
            theme::GOLD.bold(),
        );
        let length = (presenter.fill(words::LENGTH, &[&game.serpent.body.len()]), theme::TEXT);
        cx.draw_heading(canvas, heading, &presenter.say(words::TITLE), &[length, stars]);
        let field = draw_opponent(canvas, area, game, cx, paint);

        let grid = Grid::of(game, field);
        let board = &mut canvas.within(field);
        draw_board(board, &grid, game, cx.shows_scenery(board));
        // In the first half of each step the head and tail are drawn half way, which doubles the frame rate.
        let half_way = self
            .pace(game, cx)
            .zip(cx.next_beat)
            .map(|(pace, next)| next.saturating_sub(pace / 2));
        let gliding = half_way.filter(|&half_way| paint.now < half_way && !paint.calm && is_painted(board));
        let left_behind = self.left_behind.zip(gliding).map(|(cell, half_way)| {
            paint.wake_at(half_way);
            cell
        });
        draw_snake(board, &grid, game, left_behind);

        // Messages keep to the half of the board where the head is not.
        let (upper, lower) = field.split_top(field.h / 2);
        let clear = if grid.cell(game.serpent.head()).y < lower.y {
            lower
        } else {
            upper
        };
        cx.draw_result(canvas, clear);
        if !self.running && !cx.prompt.offers.is_empty() {
            let row = Rect {
                y: (grid.cell((0, game.board.height)).y).min(field.bottom() - 1),
                h: 1,
                ..field
            };
            canvas.center(
                row,
                &format!(" {} ", presenter.say(words::READY)),
                theme::ACCENT.bold().on(theme::NIGHT),
            );
        }
    }
}

/// Seats the opponent in whatever room the board leaves, and gives the board's. Nothing may cover a board in play, so
/// with no room at all their words take the top row.
fn draw_opponent(canvas: &mut Canvas, area: Rect, game: &Snake, cx: &ViewContext, paint: &mut Paint) -> Rect {
    let (heading, field) = area.split_top(1);
    if !cx.needs_seat(game.opponent) {
        return field;
    }
    let (columns, rows) = (field.w - 2 * (game.board.width + 2), field.h - (game.board.height + 2));
    let (seat, beside) = field.split_left(if columns >= 12 { columns.min(field.w / 3) } else { 0 });
    if seat.w >= 24 || seat.w > 0 && rows < 3 {
        cx.draw_seat(canvas, seat, game.opponent, paint);
        return beside;
    }
    let (stage, speech) = field.split_bottom(if rows >= 3 { rows.min(5) } else { 0 });
    cx.draw_face(canvas, seat.meet(stage), game.opponent, paint);
    cx.draw_speech(
        canvas,
        if speech.h > 0 {
            speech
        } else {
            heading.split_right(12).0
        },
        game.opponent,
        paint,
    );
    beside.meet(stage)
}

/// Whether cells can be plain blocks of colour.
fn is_painted(canvas: &Canvas) -> bool {
    canvas.has_shades() && !canvas.is_ascii()
}

/// Where the board's cells are on the screen. Each is twice as wide as tall, so that it looks square.
struct Grid {
    origin: Point,
    zoom: i32,
}

impl Grid {
    fn of(game: &Snake, area: Rect) -> Self {
        let (columns, rows, head) = (game.board.width + 2, game.board.height + 2, game.serpent.head());
        let zoom = (area.w / (2 * columns)).min(area.h / rows).clamp(1, 3);
        // A board too large for the screen scrolls with the head.
        let offset = |room: i32, size: i32, head: i32| {
            if size <= room {
                (room - size) / 2
            } else {
                (room / 2 - head).clamp(room - size, 0)
            }
        };
        let x = area.x + offset(area.w, 2 * zoom * columns, 2 * head.0 + 2);
        Self {
            origin: (x + 2 * zoom, area.y + offset(area.h, zoom * rows, head.1 + 1) + zoom),
            zoom,
        }
    }

    fn cell(&self, (x, y): Point) -> Rect {
        Rect::new(
            self.origin.0 + 2 * self.zoom * x,
            self.origin.1 + self.zoom * y,
            2 * self.zoom,
            self.zoom,
        )
    }
}

fn ground((x, y): Point) -> Color {
    GROUND[((x + y) & 1) as usize]
}

fn block(canvas: &mut Canvas, cell: Rect, glyph: char, color: Color) {
    if is_painted(canvas) {
        canvas.fill(cell, color)
    } else {
        canvas.repeat(cell, glyph, Style::ink(color).on(theme::NIGHT))
    }
}

/// Over a picture of the place, the ground lets that show through.
fn draw_board(canvas: &mut Canvas, grid: &Grid, game: &Snake, is_over_picture: bool) {
    let board = &game.board;
    for cell in (-1..=board.height).flat_map(|y| (-1..=board.width).map(move |x| (x, y))) {
        let is_edge = !(0..board.width).contains(&cell.0) || !(0..board.height).contains(&cell.1);
        match board.is_wall(cell) {
            true if is_edge && board.wraps => canvas.repeat(grid.cell(cell), '·', theme::EDGE.on(theme::NIGHT)),
            true => block(canvas, grid.cell(cell), '#', WALL),
            false if is_over_picture => canvas.tint(grid.cell(cell), ground(cell), 45),
            false => canvas.fill(grid.cell(cell), ground(cell)),
        }
    }
    if let Some(star) = game.serpent.star.map(|star| grid.cell(star)) {
        if is_painted(canvas) {
            canvas.fill(star, theme::GOLD.ink.toward(GROUND[0], 70));
            if grid.zoom > 1 {
                // Too large for a glyph: a four-pointed spark.
                canvas.fill(star.centered(2, star.h), theme::GOLD.ink);
                let rays = if grid.zoom == 2 {
                    vec![(0, '▄'), (1, '▀')]
                } else {
                    vec![(1, '█')]
                };
                for (row, ray) in rays {
                    canvas.repeat(star.row(row), ray, theme::GOLD);
                }
                return;
            }
        }
        // One star at the smallest size, so that a font may draw it two columns wide.
        canvas.repeat(
            star.split_right(i32::from(grid.zoom == 1 && !canvas.is_ascii())).0,
            '★',
            theme::GOLD.bold(),
        );
    }
}

/// With `left_behind`, the snake is half way from where it was.
fn draw_snake(canvas: &mut Canvas, grid: &Grid, game: &Snake, left_behind: Option<Point>) {
    let serpent = &game.serpent;
    let length = serpent.body.len();
    let toward = |from: Point, to: Point| {
        Direction::ALL
            .into_iter()
            .find(|&heading| game.board.next(from, heading) == to)
    };
    if let Some(old) = left_behind
        && let Some(side) = toward(old, serpent.body[length - 1])
    {
        half_block(canvas, grid.cell(old), side, BODY[1]);
    }
    for (n, &part) in serpent.body.iter().enumerate().skip(1) {
        block(
            canvas,
            grid.cell(part),
            'o',
            BODY[0].toward(BODY[1], (n * 100 / (length - 1)) as i32),
        );
    }
    let head = grid.cell(serpent.head());
    if left_behind.is_some() {
        half_block(canvas, head, serpent.heading.turned(2), HEAD);
        half_block(canvas, grid.cell(serpent.body[1]), serpent.heading, HEAD);
    } else {
        block(canvas, head, '@', HEAD);
    }
    if let Some((_, cell)) = serpent.crash {
        canvas.repeat(
            grid.cell(cell),
            'X',
            Style::ink(Color::hex(0xffffff)).on(Color::hex(0xd42a2a)).bold(),
        );
    } else if is_painted(canvas) && left_behind.is_none() {
        let eyes = ["''", " :", "..", ": "][serpent.heading as usize];
        canvas.center(head.centered(2, 1), eyes, Style::ink(theme::NIGHT).bold());
    }
}

/// Paints the half of a cell that lies toward `side`.
fn half_block(canvas: &mut Canvas, cell: Rect, side: Direction, color: Color) {
    let (half, middle) = match side {
        Direction::Left => (cell.split_left(cell.w / 2).0, ' '),
        Direction::Right => (cell.split_right(cell.w / 2).1, ' '),
        Direction::Up => (cell.split_top(cell.h / 2).0, '▀'),
        Direction::Down => (cell.split_bottom(cell.h / 2).1, '▄'),
    };
    canvas.fill(half, color);
    if middle != ' ' && cell.h % 2 == 1 {
        canvas.repeat(cell.row(cell.h / 2), middle, Style::ink(color));
    }
}
