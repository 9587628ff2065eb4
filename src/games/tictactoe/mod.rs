//! Tic-tac-toe, against the computer or a friend.

pub mod rules;
mod view;
mod words;

use rules::{Board, Level, Mark};

use super::{
    AnyView, Arcade, Dial, Form, Game, GameKind, Move, MoveContext, Offer, Outcome, Person, Prompt, Saved, Setting,
    Stakes,
};
use crate::world::Presenter;

const SQUARES: [&str; 9] =
    ["top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right"];

/// The entry in the registry.
pub static KIND: GameKind = GameKind {
    name: "tictactoe",
    title: words::TITLE,
    rules: words::RULES,
    outcomes: &[Outcome::Win, Outcome::Lose, Outcome::Draw],
    stakes: Stakes::Honour,
    settings: &[
        Setting::optional("opponent", Form::Person, "The character who plays against you."),
        Setting::optional(
            "level",
            Form::Word(&["easy", "normal", "perfect", "human"]),
            "How well they play (default normal). human is two players at one keyboard.",
        ),
        Setting::optional("first", Form::Word(&["player", "opponent"]), "Who moves first, as O (default player)."),
    ],
    arcade: Some(Arcade {
        dials: &[
            Dial {
                title: words::OPPONENT,
                notches: &[
                    ("normal", words::NORMAL, "level: normal"),
                    ("perfect", words::PERFECT, "level: perfect"),
                    ("human", words::HUMAN, "level: human"),
                    ("easy", words::EASY, "level: easy"),
                ],
            },
            Dial {
                title: words::FIRST,
                notches: &[("player", words::YOU, "first: player"), ("opponent", words::OPPONENT, "first: opponent")],
            },
        ],
        merit: |outcome, moves| match outcome {
            Outcome::Win => (10 - moves, words::WON_IN),
            Outcome::Draw => (0, words::DRAWN),
            _ => (-1, words::LOST),
        },
    }),
    fits: |_, _| Ok(()),
    check: |_, _| Ok(()),
    start: |settings, _| {
        Ok(Box::new(TicTacToe {
            opponent: settings.person("opponent"),
            level: match settings.word("level") {
                Some("human") => None,
                Some("easy") => Some(Level::Easy),
                Some("perfect") => Some(Level::Perfect),
                _ => Some(Level::Normal),
            },
            player: if settings.word("first") == Some("opponent") { Mark::X } else { Mark::O },
            board: Board::default(),
        }))
    },
};

/// A game of tic-tac-toe.
#[derive(Clone, Debug)]
pub struct TicTacToe {
    opponent: Option<Person>,
    /// `None` when a second player moves for the opponent.
    level: Option<Level>,
    player: Mark,
    board: Board,
}

impl TicTacToe {
    fn name(&self, mark: Mark, presenter: Presenter) -> String {
        match (mark == self.player, self.opponent, self.level) {
            (false, Some(opponent), _) => presenter.name(opponent.name),
            (is_player, _, None) => presenter.fill(words::PLAYER, &[&if is_player { 1 } else { 2 }]),
            (is_player, ..) => presenter.say(if is_player { words::YOU } else { words::OPPONENT }),
        }
    }

    fn computer_to_move(&self) -> Option<Level> {
        self.level.filter(|_| self.board.turn() != self.player)
    }
}

impl Game for TicTacToe {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        let free = self.board.free().filter(|_| self.computer_to_move().is_none());
        Prompt::menu(free.map(|square| Offer::new(SQUARES[square], presenter.say(words::SQUARES[square]))).collect())
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) -> Option<Outcome> {
        let square = match chosen {
            Move::Pick(id) => SQUARES.iter().position(|square| square == id)?,
            _ => self.computer_to_move()?.choose(self.board, cx.dice)?,
        };
        let mark = self.board.turn();
        self.board = self.board.after(square)?;
        let (who, place) = (self.name(mark, cx.presenter()), cx.language.say(words::SQUARES[square]).to_lowercase());
        cx.tell(words::TAKES, &[&who, &mark.letter(), &place]);
        if let Some((winner, _)) = self.board.line() {
            cx.conclude(words::THREE, &[&who, &winner.letter()]);
            return Some(if winner == self.player { Outcome::Win } else { Outcome::Lose });
        }
        self.board.is_over().then(|| {
            cx.conclude(words::FULL, &[]);
            Outcome::Draw
        })
    }

    /// The moves made at the keyboard.
    fn score(&self) -> i64 {
        self.board.0.iter().flatten().filter(|&&mark| mark == self.player || self.level.is_none()).count() as i64
    }

    fn scores(&self, outcome: Outcome, _: Presenter) -> Option<(i64, i64)> {
        let most = if self.level.is_none() { 9 } else { 4 + i64::from(self.player == Mark::O) };
        match (outcome, self.level) {
            // Even `perfect` is won by a player who skips it.
            (Outcome::Win, level) => Some((if level.is_none() { 5 } else { 3 }, most)),
            (Outcome::Draw, _) => Some((most, most)),
            _ => Some((self.score(), most)),
        }
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        let square =
            |square: &Option<Mark>| square.map_or_else(|| presenter.say(words::EMPTY), |mark| mark.letter().into());
        let row = |(phrase, row): (_, &[Option<Mark>])| {
            presenter.fill(phrase, &[&row.iter().map(square).collect::<Vec<_>>().join(", ")])
        };
        let turn =
            presenter.fill(words::TO_MOVE, &[&self.name(self.board.turn(), presenter), &self.board.turn().letter()]);
        words::ROWS.into_iter().zip(self.board.0.chunks(3)).map(row).chain([turn]).collect()
    }

    fn view(&self) -> Box<dyn AnyView> {
        Box::new(view::BoardView::default())
    }
}

impl Saved for TicTacToe {
    type State = Board;

    fn state(&self) -> &Board {
        &self.board
    }

    fn resumed(&self, board: Board, _: Presenter) -> Option<Self> {
        let count = |mark| board.0.iter().filter(|&&square| square == Some(mark)).count();
        (count(Mark::O).wrapping_sub(count(Mark::X)) <= 1).then(|| Self { board, ..self.clone() })
    }
}
