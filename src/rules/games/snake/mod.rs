//! Snake. Its rules take one turn per move; the clock and the turn queue belong to the view.

pub mod rules;
mod view;
mod words;

use std::sync::Arc;

use rules::{Board, Obstacle, SnakeState};

use crate::rules::world::Direction;
use crate::rules::world::GameFact;

use super::{
    Allows, AnyView, Arcade, Declaration, DeclaredFact, Dial, FactValues, Form, Game, GameKind, GameMoment,
    GameSettings, Move, MoveContext, Notch, Offer, Outcome, Person, PlannedCommand, Prompt, Refusal, Saved, Setting,
    Settlement, TURN,
};
use crate::base::art::Picture;
use crate::base::text;
use crate::rules::expr::{Type, Value};
use crate::rules::world::{Catalog, Presenter};

const MAX_SIDE: i64 = 200;
const LENGTH: &str = "game.length";
const HEADINGS: [&str; 4] = ["up", "right", "down", "left"];

/// What the engine knows of it.
pub fn kind() -> GameKind {
    GameKind {
        name: "snake".into(),
        title: super::Label::Phrase(words::TITLE),
        rules: super::Label::Phrase(words::RULES),
        script: None,
        given_outcomes: &[],
        words: words::PHRASES,
        outcomes: vec![Outcome::Win, Outcome::Lose],
        moments: &["star"],
        moves: HEADINGS.map(String::from).into(),
        commands: &[],
        lists_actions: false,
        facts: GameFact::list(&[(TURN, Type::Number), (LENGTH, Type::Number)]),
        allows: Allows::NOTHING,
        is_deadly: false,
        has_narration_panel: false,
        shows_gold: |_| false,
        settings: vec![
            Setting::optional("opponent", Form::Person, "The character who watches."),
            Setting::optional(
                "goal",
                Form::Number(1, i64::MAX),
                "The stars to eat (default 10). A full board wins too.",
            ),
            Setting::optional(
                "size",
                Form::Pair(1, MAX_SIDE),
                "[width, height] in cells (default [30, 16]; up to [38, 20] fits 80×24).",
            ),
            Setting::optional(
                "speed",
                Form::Number(1, 1000),
                "Cells a second at the start (default 8).",
            ),
            Setting::optional("wrap", Form::Flag, "Whether the edges lead to the other side."),
            Setting::optional(
                "map",
                Form::Map,
                "The board as text art, in which # is a wall. It decides the size.",
            ),
        ],
        arcade: Some(Arcade {
            dials: DIALS,
            merit: |_, stars| (stars, words::RECORD),
        }),
        fits: |_, settings, catalog| match board(settings, catalog) {
            Ok(Board { width, height, .. }) if width > 38 || height > 20 => Err(Refusal {
                setting: "",
                message: format!("this board is {width}×{height}, and at 80×24 there is room for 38×20"),
                hint: "make it smaller, or it will scroll",
            }),
            _ => Ok(()),
        },
        check: |settings, catalog| board(settings, catalog).map(drop),
        declare,
        start: |_, settings, cx| {
            let board = board(settings, cx.ledger.catalog)?;
            Ok(Box::new(Snake {
                goal: goal(settings).min(board.capacity()),
                is_endless: goal(settings) >= NO_GOAL.max(board.capacity()),
                opponent: settings.person("opponent"),
                speed: settings.number("speed").unwrap_or(8),
                serpent: SnakeState::new(&board, cx.dice),
                board: Arc::new(board),
            }))
        },
    }
}

/// Its options in the arcade.
const DIALS: &[Dial] = &[
    Dial {
        title: words::BOARD,
        notches: &[
            Notch::new("open", words::OPEN, "goal: 9999"),
            Notch::new("small", words::SMALL, "goal: 9999\nsize: [14, 10]"),
            Notch::new(
                "garden",
                words::GARDEN,
                concat!("goal: 9999\n", include_str!("garden.yaml")),
            ),
            Notch::new(
                "rooms",
                words::ROOMS,
                concat!("goal: 9999\n", include_str!("rooms.yaml")),
            ),
        ],
    },
    Dial {
        title: words::SPEED,
        notches: &[
            Notch::new("normal", words::NORMAL, "speed: 8"),
            Notch::new("fast", words::FAST, "speed: 13"),
            Notch::new("slow", words::SLOW, "speed: 5"),
        ],
    },
    Dial {
        title: words::EDGES,
        notches: &[
            Notch::new("walls", words::WALLS, "wrap: no"),
            Notch::new("wrap", words::WRAP, "wrap: yes"),
        ],
    },
];

/// The goal that the arcade asks for, which no board can hold.
const NO_GOAL: i64 = 9999;

fn goal(settings: &GameSettings) -> i64 {
    settings.number("goal").unwrap_or(10)
}

fn declare(_: &GameKind, settings: &GameSettings, _: &[PlannedCommand], catalog: &Catalog) -> Declaration {
    let may_refuse = settings.any_unknown(&["size"]) && !settings.has("map");
    let is_vague = may_refuse || settings.any_unknown(&["goal"]);
    let room = board(settings, catalog)
        .ok()
        .filter(|_| !may_refuse)
        .map_or(i64::MAX, |board| board.capacity());
    let most = if settings.any_unknown(&["goal"]) {
        room
    } else {
        goal(settings).min(room)
    };
    let results = [
        (Outcome::Win, if is_vague { 1 } else { most }..=most),
        (Outcome::Lose, 0..=most - 1),
    ];
    let growing = |name, first: i64| DeclaredFact {
        last: FactValues::Numbers(first..=first.saturating_add(most)),
        ..DeclaredFact::number(name, first..=first.saturating_add(most - 1))
    };
    let star: &[GameMoment] = &[GameMoment::Named("star"), GameMoment::TurnOver];
    Declaration {
        is_vague,
        may_refuse,
        facts: vec![growing(TURN, 0), growing(LENGTH, 3)],
        moments: Vec::from_iter((most > 1).then_some(star)),
        last_moments: vec![(Outcome::Win, star)],
        ..Declaration::scoring(0..=most - 1, results)
    }
}

fn board(settings: &GameSettings, catalog: &Catalog) -> Result<Board, Refusal> {
    let wraps = settings.flag("wrap").unwrap_or(false);
    let no_room = |setting| Refusal {
        setting,
        message: "this board leaves the snake no room to start".into(),
        hint: "it needs at least four free cells side by side in one row",
    };
    let Some(Picture::Letters(map)) = settings.map("map").and_then(|map| catalog.art[map].frames.first()) else {
        let [width, height] = settings.pair("size").unwrap_or([30, 16]);
        return Board::new(width as i32, height as i32, wraps, |_| false).ok_or_else(|| no_room("size"));
    };
    let (width, height) = map.size();
    if i64::from(width.max(height)) > MAX_SIDE {
        let message = format!("this map is {width}×{height}, and the limit is {MAX_SIDE} each way");
        return Err(Refusal {
            setting: "map",
            message,
            hint: "draw a smaller one",
        });
    }
    let cells = |row| {
        text::graphemes(row)
            .flat_map(|(_, cell)| vec![cell == "#"; text::grapheme_width(cell) as usize])
            .collect()
    };
    let rows: Vec<Vec<bool>> = map.rows().map(cells).collect();
    let is_wall = |x: i32, y: i32| rows[y as usize].get(x as usize) == Some(&true);
    // A wall drawn all round is the board's own edge, not a second one inside it.
    let walled = (0..width).all(|x| is_wall(x, 0) && is_wall(x, height - 1))
        && (0..height).all(|y| is_wall(0, y) && is_wall(width - 1, y));
    let edge = i32::from(walled && !wraps);
    Board::new(
        (width - 2 * edge).max(0),
        (height - 2 * edge).max(0),
        wraps,
        |(x, y)| is_wall(x + edge, y + edge),
    )
    .ok_or_else(|| no_room("map"))
}

/// A game of snake.
#[derive(Clone, Debug)]
pub struct Snake {
    board: Arc<Board>,
    goal: i64,
    /// Whether it is played for as many stars as can be had, so that there is no goal to show or to fall short of.
    is_endless: bool,
    speed: i64,
    opponent: Option<Person>,
    serpent: SnakeState,
}

impl Snake {
    /// The words for the stars eaten, and the goal.
    fn tally(&self) -> crate::base::text::Phrase {
        if self.is_endless {
            words::STARS_SO_FAR
        } else {
            words::STARS
        }
    }

    /// How it has ended, and why.
    fn end(&self) -> Option<(Outcome, crate::base::text::Phrase)> {
        match self.serpent.crash {
            Some((Obstacle::Wall, _)) => Some((Outcome::Lose, words::HIT_WALL)),
            Some((Obstacle::Itself, _)) => Some((Outcome::Lose, words::HIT_ITSELF)),
            None if self.serpent.star.is_none() => Some((Outcome::Win, words::FULL)),
            None => (self.score() >= self.goal).then_some((Outcome::Win, words::GATHERED)),
        }
    }

    /// How far the way is clear, and what ends it.
    fn look(&self, heading: Direction, presenter: Presenter) -> String {
        let cells = std::iter::successors(Some(self.serpent.head()), |&cell| Some(self.board.next(cell, heading)));
        for (distance, cell) in cells.enumerate().skip(1) {
            let phrase = match self.serpent.obstacle(&self.board, cell) {
                Some(Obstacle::Wall) => words::SEES_WALL,
                Some(Obstacle::Itself) => words::SEES_BODY,
                None if self.serpent.star == Some(cell) => words::SEES_STAR,
                None => continue,
            };
            return presenter.fill(phrase, &[&distance]);
        }
        String::new()
    }
}

impl Game for Snake {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        let offer = |heading: Direction| Offer {
            note: self.look(heading, presenter),
            ..Offer::new(
                HEADINGS[heading as usize],
                presenter.say(words::HEADINGS[heading as usize]),
            )
        };
        Prompt::menu(
            [0, 3, 1]
                .map(|quarters| offer(self.serpent.heading.turned(quarters)))
                .into(),
        )
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) {
        let is_chosen = |&heading: &Direction| matches!(chosen, Move::Pick(id) if id == HEADINGS[heading as usize]);
        let (Some(heading), stars) = (Direction::ALL.into_iter().find(is_chosen), self.score()) else {
            return;
        };
        self.serpent.step(heading, &self.board, cx.dice);
        if self.score() > stars {
            cx.tell(words::EATEN, &[]);
            cx.moments.extend([GameMoment::Named("star"), GameMoment::TurnOver]);
        }
    }

    fn outcome(&self, _: Presenter) -> Option<Outcome> {
        self.end().map(|(outcome, _)| outcome)
    }

    fn settle(&mut self, how: Settlement, cx: &mut MoveContext) {
        if let (Settlement::Played(_), Some((_, why))) = (how, self.end()) {
            cx.conclude(why, &[]);
            cx.conclude(self.tally(), &[&self.score(), &self.goal]);
        }
    }

    fn fact(&self, name: &str, _: Presenter) -> Option<Value> {
        match name {
            TURN => Some(Value::Number(self.score())),
            LENGTH => Some(Value::Number(self.serpent.body.len() as i64)),
            _ => None,
        }
    }

    fn heading(&self, outcome: Outcome, Presenter { language, .. }: Presenter) -> String {
        language
            .say(if self.is_endless && outcome == Outcome::Lose {
                words::RUN_OVER
            } else {
                outcome.heading()
            })
            .into()
    }

    fn score(&self) -> i64 {
        self.serpent.stars()
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        let ((x, y), board) = (self.serpent.head(), &self.board);
        let heading = presenter
            .say(words::HEADINGS[self.serpent.heading as usize])
            .to_lowercase();
        let figures = [
            presenter.fill(self.tally(), &[&self.score(), &self.goal]),
            presenter.fill(words::LENGTH, &[&self.serpent.body.len()]),
        ];
        let mut lines = vec![
            figures.join(", ") + ".",
            presenter.fill(
                words::WHERE,
                &[&(x + 1), &board.width, &(y + 1), &board.height, &heading],
            ),
        ];
        lines.extend(
            self.serpent
                .star
                .map(|(x, y)| presenter.fill(words::STAR_AT, &[&(x + 1), &(y + 1)])),
        );
        lines
    }

    fn view(&self) -> Box<dyn AnyView> {
        Box::new(view::SnakeView::default())
    }
}

impl Saved for Snake {
    type State = SnakeState;

    fn state(&self) -> &SnakeState {
        &self.serpent
    }

    fn resumed(&self, serpent: SnakeState, _: Presenter) -> Option<Self> {
        let on_board = serpent
            .body
            .iter()
            .chain(&serpent.star)
            .all(|&cell| !self.board.is_wall(cell));
        let crash_beside = |&(_, cell): &_| cell == self.board.next(serpent.head(), serpent.heading);
        (serpent.body.len() >= 3 && on_board && serpent.crash.iter().all(crash_beside)).then(|| Self {
            serpent,
            ..self.clone()
        })
    }
}
