//! Snake on the screen, in real time. The clock and the queue of turns are here, since the rules only take steps.

mod board;

use std::collections::VecDeque;
use std::time::Duration;

use self::board::{BoardLayout, can_paint_blocks, draw_board, draw_snake};
use super::context::draw_heading;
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

/// More turns than this, pressed within one step, were not meant.
const MAX_QUEUED_TURNS: usize = 3;
const PAUSE_KEY: Key = Key::Char('p');

#[derive(Clone, Default)]
pub struct SnakeView {
    /// Whether the clock runs. It waits for a key at the start, and after any interruption.
    is_running: bool,
    /// The turns that have been pressed, of which each step takes one.
    queued_turns: VecDeque<Direction>,
    /// Where the tail was before the last step.
    previous_tail: Option<Point>,
}

impl GameView for SnakeView {
    type Game = Snake;

    fn bindings(&self, _: &Snake, _: &ViewContext) -> Vec<Binding> {
        // Enter does not start the game: a reader who is pressing it to go on would crash before looking.
        let mut bindings = vec![Binding::shown(&steering::KEYS, "←↑↓→", words::STEER)];
        if self.is_running {
            bindings.push(Binding::shown(&[PAUSE_KEY], "P", words::PAUSE));
        }
        bindings
    }

    fn press(&mut self, press: Press, game: &Snake, _: &ViewContext) -> Option<Move> {
        let Press::Key(key) = press else {
            return None;
        };
        if key == PAUSE_KEY {
            self.pause();
        } else if let Some(heading) = steering::direction_of(key) {
            self.is_running = true;
            self.queue_turn(heading, game);
        }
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
        *self = Self::default();
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Snake, cx: &ViewContext, paint: &mut Paint) {
        let presenter = cx.presenter;
        let (heading, below_heading) = area.split_top(1);
        cx.draw_scenery(canvas, below_heading);
        let figures = [
            (game.length_in_words(presenter), theme::TEXT),
            (game.stars_in_words(presenter), theme::GOLD.bold()),
        ];
        draw_heading(canvas, heading, &presenter.say(words::TITLE), &figures);
        let field = draw_opponent(canvas, area, game, cx, paint);

        let layout = BoardLayout::new(game, field);
        let field_canvas = &mut canvas.within(field);
        draw_board(field_canvas, &layout, game, cx);
        let gliding_tail = self.gliding_tail(field_canvas, game, cx, paint);
        draw_snake(field_canvas, &layout, game, gliding_tail);

        // The result keeps to the half of the board where the head is not.
        let (upper, lower) = field.split_top(field.h / 2);
        let is_head_in_upper_half = layout.cell(game.state().head()).y < lower.y;
        cx.draw_result(canvas, if is_head_in_upper_half { lower } else { upper });

        if !self.is_running && !cx.prompt.offers.is_empty() {
            let bottom_edge = layout.cell((0, game.board().height));
            let row = Rect::new(field.x, bottom_edge.y.min(field.bottom() - 1), field.w, 1);
            let invitation = format!(" {} ", presenter.say(words::READY));
            canvas.center(row, &invitation, theme::ACCENT.bold().on(theme::NIGHT));
        }
    }
}

impl SnakeView {
    /// Each turn is judged against the one before it, so two quick turns make a U-turn and never a death.
    fn queue_turn(&mut self, heading: Direction, game: &Snake) {
        let previous = self.queued_turns.back().copied().unwrap_or(game.state().heading);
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

/// Seats the opponent in whatever room the board leaves, and returns the board's area. Nothing may cover a board in play,
/// so with no room at all their words take the top row.
fn draw_opponent(canvas: &mut Canvas, area: Rect, game: &Snake, cx: &ViewContext, paint: &mut Paint) -> Rect {
    let (heading, field) = area.split_top(1);
    let seat = Seat::new(cx, game.opponent());
    if !seat.is_needed() {
        return field;
    }
    let spare_columns = field.w - 2 * (game.board().width + 2);
    let spare_rows = field.h - (game.board().height + 2);
    let has_room_below = spare_rows >= 3;
    let seat_columns = if spare_columns >= 12 {
        spare_columns.min(field.w / 3)
    } else {
        0
    };
    let (seat_area, beside_seat) = field.split_left(seat_columns);
    if seat_area.w >= 24 || (seat_area.w > 0 && !has_room_below) {
        seat.draw(canvas, seat_area, paint);
        return beside_seat;
    }

    let (above_speech, speech_area) = if has_room_below {
        field.split_bottom(spare_rows.min(5))
    } else {
        (field, heading.split_right(12).0)
    };
    seat.draw_face(canvas, seat_area.intersection(above_speech), paint);
    seat.draw_speech(canvas, speech_area, paint);
    beside_seat.intersection(above_speech)
}
