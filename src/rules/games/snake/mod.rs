//! Snake. Its rules take one step for each move; the clock and the queue of turns belong to the view.

mod advice;
mod kind;
pub mod rules;
mod saved;
pub(crate) mod words;

use std::sync::Arc;

pub(super) use self::kind::kind;
use self::rules::{Obstacle, SnakeBoard, SnakeState};
use super::{Game, GameMoment, Move, MoveContext, Offer, Outcome, Person, Prompt, Settlement, TURN};
use crate::base::text::Phrase;
use crate::rules::expr::Value;
use crate::rules::world::{Direction, Presenter};

const LENGTH: &str = "game.length";
/// The moments of eating a star, which is what counts as a turn.
const STAR_EATEN: &[GameMoment] = &[GameMoment::Named("star"), GameMoment::TurnOver];

fn move_id(heading: Direction) -> &'static str {
    match heading {
        Direction::Up => "up",
        Direction::Right => "right",
        Direction::Down => "down",
        Direction::Left => "left",
    }
}

fn heading_name(heading: Direction) -> Phrase {
    match heading {
        Direction::Up => words::UP,
        Direction::Right => words::RIGHT,
        Direction::Down => words::DOWN,
        Direction::Left => words::LEFT,
    }
}

/// A game of snake.
#[derive(Clone, Debug)]
pub struct Snake {
    board: Arc<SnakeBoard>,
    /// The stars that win.
    goal: i64,
    /// Whether it is played for as many stars as can be had, so that there is no goal to show or to fall short of.
    is_endless: bool,
    starting_speed: i64,
    opponent: Option<Person>,
    state: SnakeState,
}

impl Snake {
    /// The move that takes one step in some direction.
    pub(crate) fn move_toward(heading: Direction) -> Move {
        Move::Pick(move_id(heading).into())
    }

    pub(crate) fn board(&self) -> &SnakeBoard {
        &self.board
    }

    /// Where the snake and the star are.
    pub fn state(&self) -> &SnakeState {
        &self.state
    }

    /// The character who watches.
    pub(crate) fn opponent(&self) -> Option<Person> {
        self.opponent
    }

    /// The cells a second before any star is eaten.
    pub(crate) fn starting_speed(&self) -> i64 {
        self.starting_speed
    }

    /// The stars eaten, and the goal if there is one.
    pub(crate) fn stars_in_words(&self, presenter: Presenter) -> String {
        let phrase = if self.is_endless {
            words::STARS_SO_FAR
        } else {
            words::STARS
        };
        presenter.fill(phrase, &[&self.score(), &self.goal])
    }

    pub(crate) fn length_in_words(&self, presenter: Presenter) -> String {
        presenter.fill(words::LENGTH, &[&self.state.body.len()])
    }

    /// How the game has ended, and why, if it has.
    fn ending(&self) -> Option<(Outcome, Phrase)> {
        match self.state.crash.map(|crash| crash.obstacle) {
            Some(Obstacle::Wall) => Some((Outcome::Lose, words::HIT_WALL)),
            Some(Obstacle::Itself) => Some((Outcome::Lose, words::HIT_ITSELF)),
            None if self.state.star.is_none() => Some((Outcome::Win, words::FULL)),
            None if self.score() >= self.goal => Some((Outcome::Win, words::GATHERED)),
            None => None,
        }
    }

    /// The first thing that lies in one direction, and how far off. On a board that wraps, there is always the head itself.
    fn look_ahead(&self, heading: Direction, presenter: Presenter) -> String {
        let mut cell = self.state.head();
        let mut distance = 0;
        loop {
            cell = self.board.next(cell, heading);
            distance += 1;
            let phrase = match self.state.obstacle(&self.board, cell) {
                Some(Obstacle::Wall) => words::SEES_WALL,
                Some(Obstacle::Itself) => words::SEES_BODY,
                None if self.state.star == Some(cell) => words::SEES_STAR,
                None => continue,
            };
            return presenter.fill(phrase, &[&distance]);
        }
    }
}

impl Game for Snake {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        let ahead = self.state.heading;
        let left = ahead.turned(3);
        let right = ahead.turned(1);
        let offer = |heading| Offer {
            note: self.look_ahead(heading, presenter),
            ..Offer::new(move_id(heading), presenter.say(heading_name(heading)))
        };
        Prompt::menu(vec![offer(ahead), offer(left), offer(right)])
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) {
        let Move::Pick(id) = chosen else {
            return;
        };
        let Some(heading) = Direction::ALL.into_iter().find(|&heading| move_id(heading) == id) else {
            return;
        };
        let stars_before = self.score();
        self.state.step(heading, &self.board, cx.dice);
        if self.score() > stars_before {
            cx.tell(words::EATEN, &[]);
            cx.moments.extend(STAR_EATEN);
        }
    }

    fn outcome(&self, _: Presenter) -> Option<Outcome> {
        self.ending().map(|(outcome, _)| outcome)
    }

    fn settle(&mut self, how: Settlement, cx: &mut MoveContext) {
        if let Settlement::Played(_) = how
            && let Some((_, reason)) = self.ending()
        {
            cx.add_to_card(reason, &[]);
            cx.card.push(self.stars_in_words(cx.presenter()));
        }
    }

    fn fact(&self, name: &str, _: Presenter) -> Option<Value> {
        match name {
            TURN => Some(Value::Number(self.score())),
            LENGTH => Some(Value::Number(self.state.body.len() as i64)),
            _ => None,
        }
    }

    fn heading(&self, outcome: Outcome, presenter: Presenter) -> String {
        let phrase = if self.is_endless && outcome == Outcome::Lose {
            words::RUN_OVER
        } else {
            outcome.heading()
        };
        presenter.language.say(phrase).into()
    }

    fn advice(&self, _: Presenter) -> Option<Move> {
        advice::heading(&self.state, &self.board).map(Self::move_toward)
    }

    /// The stars eaten.
    fn score(&self) -> i64 {
        self.state.stars()
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        let figures = format!(
            "{}, {}.",
            self.stars_in_words(presenter),
            self.length_in_words(presenter)
        );
        let (x, y) = self.state.head();
        let heading = presenter.say(heading_name(self.state.heading)).to_lowercase();
        let position = presenter.fill(
            words::WHERE,
            &[&(x + 1), &self.board.width, &(y + 1), &self.board.height, &heading],
        );
        let mut lines = vec![figures, position];
        if let Some((x, y)) = self.state.star {
            lines.push(presenter.fill(words::STAR_AT, &[&(x + 1), &(y + 1)]));
        }
        lines
    }
}
