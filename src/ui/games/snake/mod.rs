//! Snake on the screen, in real time. The clock and the queue of turns are here, since the rules only take steps.

mod board;

use std::collections::VecDeque;
use std::time::Duration;

use self::board::{BoardLayout, can_paint_blocks, draw_board, draw_in_half_blocks, draw_snake};
use super::context::draw_heading;
use super::layout::{GameLayout, GameNeeds};
use super::seat::Seat;
use super::{GameView, ViewContext};
use crate::base::text::theme;
use crate::keys::{Binding, Key};
use crate::rules::games::snake::{Snake, words};
use crate::rules::games::{Game, Move};
use crate::rules::world::{Direction, Point};
use crate::screen::widgets::{Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::ui::steering;
use crate::ui::viewport::is_narrow;

/// More turns than this, pressed within one step, were not meant.
const MAX_QUEUED_TURNS: usize = 3;
/// The least columns beside the board in which a face is drawn.
const FACE_COLUMNS: i32 = 12;
const PAUSE_KEY: Key = Key::Char('p');

#[derive(Clone, Default)]
pub struct SnakeView {
    /// Whether the clock runs. It waits for a key at the start, and after any interruption.
    is_running: bool,
    /// The turns that have been pressed, of which each step takes one.
    queued_turns: VecDeque<Direction>,
    /// Where the tail was before the last step.
    previous_tail: Option<Point>,
    /// Where the head was last drawn.
    head_place: Rect,
}

impl GameView for SnakeView {
    type Game = Snake;

    fn bindings(&self, _: &Snake, cx: &ViewContext) -> Vec<Binding> {
        let does = if cx.tap.is_finger || is_narrow(cx.area) {
            words::TURN
        } else {
            words::STEER
        };
        // Enter does not start the game: a reader who is pressing it to go on would crash before looking.
        let mut bindings = vec![Binding::shown(&steering::KEYS, "←↑↓→", does)];
        if self.is_running {
            bindings.push(Binding::shown(&[PAUSE_KEY], "P", words::PAUSE));
        }
        bindings
    }

    fn press(&mut self, press: Press, game: &Snake, _: &ViewContext) -> Option<Move> {
        let heading = match press {
            Press::Key(PAUSE_KEY) => {
                self.pause();
                return None;
            }
            Press::Key(key) => steering::direction_of(key)?,
            Press::At(x, y) => self.heading_toward((x, y), game),
            _ => return None,
        };
        self.is_running = true;
        self.queue_turn(heading, game);
        None
    }

    fn tick_interval(&self, game: &Snake, _: &ViewContext) -> Option<Duration> {
        if !self.is_running {
            return None;
        }
        // Each star adds 3% of the starting speed, up to twice that speed.
        let speed_percent = 100 + (3 * game.score()).min(100);
        let micros = 100 * 1_000_000 / (game.starting_speed() * speed_percent);
        Some(Duration::from_micros(micros.max(10_000) as u64))
    }

    fn tick(&mut self, game: &Snake) -> Move {
        self.previous_tail = game.state().body.back().copied();
        let heading = self.queued_turns.pop_front().unwrap_or(game.state().heading);
        Snake::move_toward(heading)
    }

    fn pause(&mut self) {
        *self = Self {
            head_place: self.head_place,
            ..Self::default()
        };
    }

    fn runs_in_real_time(&self, _: &Snake) -> bool {
        self.is_running
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Snake, cx: &ViewContext, paint: &mut Paint) {
        let presenter = cx.presenter;
        let figures = [
            (game.length_in_words(presenter), theme::TEXT),
            (game.stars_in_words(presenter), theme::GOLD.bold()),
        ];
        let below_heading = draw_heading(canvas, area, &presenter.say(words::TITLE), &figures);
        cx.draw_scenery(canvas, below_heading);
        let field = draw_opponent(canvas, below_heading, game, cx, paint);

        let layout = BoardLayout::new(game, field, canvas);
        self.head_place = layout.cell(game.state().head());
        let field_canvas = &mut canvas.within(field);
        if layout.is_in_half_blocks() {
            draw_in_half_blocks(field_canvas, &layout, game);
        } else {
            draw_board(field_canvas, &layout, game, cx);
            let gliding_tail = self.gliding_tail(field_canvas, game, cx, paint);
            draw_snake(field_canvas, &layout, game, gliding_tail);
        }
        paint.click_areas.push((below_heading, Press::At(0, 0)));

        // The result keeps to the half of the board where the head is not.
        let (upper, lower) = field.split_top(field.h / 2);
        let is_head_in_upper_half = self.head_place.y < lower.y;
        cx.draw_result(canvas, if is_head_in_upper_half { lower } else { upper }, paint);

        if !self.is_running && !cx.prompt.offers.is_empty() {
            draw_invitation(canvas, field, &layout, game, cx);
        }
    }
}

impl SnakeView {
    /// The way that the snake will be heading once it has taken the queued turns.
    fn heading_after_queue(&self, game: &Snake) -> Direction {
        self.queued_turns.back().copied().unwrap_or(game.state().heading)
    }

    /// The way to a place on the screen. Once the snake is moving, a click is always a turn, to the side that it is on.
    fn heading_toward(&self, (x, y): Point, game: &Snake) -> Direction {
        // A row is as high as two columns are wide.
        let to_right = x - self.head_place.x;
        let downward = 2 * (y - self.head_place.y);
        let across = if to_right < 0 {
            Direction::Left
        } else {
            Direction::Right
        };
        let down = if downward < 0 { Direction::Up } else { Direction::Down };
        let (mainly, also) = if to_right.abs() > downward.abs() {
            (across, down)
        } else {
            (down, across)
        };
        let heading = self.heading_after_queue(game);
        let is_no_turn = mainly == heading.turned(2) || (mainly == heading && self.is_running);
        if is_no_turn { also } else { mainly }
    }

    /// Each turn is judged against the one before it, so two quick turns make a U-turn and never a death.
    fn queue_turn(&mut self, heading: Direction, game: &Snake) {
        let previous = self.heading_after_queue(game);
        let is_turn = heading != previous && heading != previous.turned(2);
        if is_turn && self.queued_turns.len() < MAX_QUEUED_TURNS {
            self.queued_turns.push_back(heading);
        }
    }

    /// The cell that the tail is leaving, during the first half of each step. The head and the tail are then drawn half
    /// way, which doubles the frame rate.
    fn gliding_tail(&self, canvas: &Canvas, game: &Snake, cx: &ViewContext, paint: &mut Paint) -> Option<Point> {
        let previous_tail = self.previous_tail?;
        let half_way = cx.next_tick?.saturating_sub(self.tick_interval(game, cx)? / 2);
        if paint.now >= half_way || paint.reduces_motion || !can_paint_blocks(canvas) {
            return None;
        }
        paint.wake_at(half_way);
        Some(previous_tail)
    }
}

/// Says how to start, at the foot of the board.
fn draw_invitation(canvas: &mut Canvas, field: Rect, layout: &BoardLayout, game: &Snake, cx: &ViewContext) {
    let bottom_edge = layout.cell((0, game.board().height));
    // A row of half blocks may hold the board's last row as well as its edge.
    let y = bottom_edge.y + i32::from(layout.is_in_half_blocks());
    let row = Rect::new(field.x, y.min(field.bottom() - 1), field.w, 1);
    let ready = if cx.tap.is_finger {
        words::READY_BY_TOUCH
    } else {
        words::READY
    };
    let invitation = format!(" {} ", cx.presenter.say(ready));
    canvas.center(row, &invitation, theme::ACCENT.bold().on(theme::NIGHT));
}

/// Seats the opponent in whatever room the board leaves, and returns the board's area.
fn draw_opponent(canvas: &mut Canvas, area: Rect, game: &Snake, cx: &ViewContext, paint: &mut Paint) -> Rect {
    let seat = Seat::new(cx, game.opponent());
    let (columns, rows) = board::usual_size(game);
    let board = if columns <= area.w && rows <= area.h {
        (columns, rows)
    } else {
        // The row under a small board holds the invitation to start.
        let (columns, rows) = board::least_size(game);
        (columns, rows + 1)
    };
    let needs = GameNeeds {
        board,
        least_board: board,
        control_rows: &|_| 0,
        has_seat: seat.is_needed(),
    };
    let layout = GameLayout::of(area, &needs, cx);
    let (face, beside_face) = layout.table.split_left(layout.table.w - board.0);
    let is_seat_above = layout.seat.w == area.w;
    if is_seat_above && face.w >= FACE_COLUMNS && face.h > layout.seat.h && seat.face(paint).is_some() {
        seat.draw_face(canvas, face, paint);
        seat.draw_speech(canvas, layout.seat, paint);
        return beside_face;
    }
    seat.draw(canvas, layout.seat, paint);
    layout.table
}
