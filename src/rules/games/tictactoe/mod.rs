//! Tic-tac-toe, against the computer or a friend.

pub mod rules;
mod view;
mod words;

use rules::{Board, Level, Mark};

use super::{
    Allows, AnyView, Arcade, Declaration, DeclaredFact, Dial, FactValues, Form, Game, GameKind, GameMoment,
    GameSettings, Move, MoveContext, Notch, Offer, Outcome, Person, Prompt, Saved, Setting, Settlement, TURN,
};
use crate::rules::expr::{Type, Value};
use crate::rules::world::GameFact;
use crate::rules::world::Presenter;

const SQUARES: [&str; 9] = [
    "top_left",
    "top",
    "top_right",
    "left",
    "center",
    "right",
    "bottom_left",
    "bottom",
    "bottom_right",
];

const THREATENED: &str = "game.threatened";
const THREATENING: &str = "game.threatening";

/// What the engine knows of it.
pub fn kind() -> GameKind {
    GameKind {
        name: "tictactoe".into(),
        title: super::Label::Phrase(words::TITLE),
        rules: super::Label::Phrase(words::RULES),
        script: None,
        given_outcomes: &[],
        words: words::PHRASES,
        outcomes: vec![Outcome::Win, Outcome::Lose, Outcome::Draw],
        moments: &["move", "reply"],
        moves: SQUARES.map(String::from).into(),
        commands: &[],
        lists_actions: false,
        facts: GameFact::list(&[
            (TURN, Type::Number),
            (THREATENED, Type::Flag),
            (THREATENING, Type::Flag),
        ]),
        allows: Allows::NOTHING,
        is_deadly: false,
        has_narration_panel: false,
        shows_gold: |_| false,
        settings: vec![
            Setting::optional("opponent", Form::Person, "The character who plays against you."),
            Setting::optional(
                "level",
                Form::Word(&["easy", "normal", "perfect", "human"]),
                "How well they play (default normal). human is two players at one keyboard.",
            ),
            Setting::optional(
                "first",
                Form::Word(&["player", "opponent"]),
                "Who moves first, as O (default player).",
            ),
        ],
        arcade: Some(Arcade {
            dials: DIALS,
            merit: |outcome, moves| match outcome {
                Outcome::Win => (10 - moves, words::WON_IN),
                Outcome::Draw => (0, words::DRAWN),
                _ => (-1, words::LOST),
            },
        }),
        fits: |_, _, _| Ok(()),
        check: |_, _| Ok(()),
        declare: |_, settings, _, _| declare(settings),
        start: |_, settings, _| {
            Ok(Box::new(TicTacToe {
                opponent: settings.person("opponent"),
                level: match settings.word("level") {
                    Some("human") => None,
                    Some("easy") => Some(Level::Easy),
                    Some("perfect") => Some(Level::Perfect),
                    _ => Some(Level::Normal),
                },
                player: if settings.word("first") == Some("opponent") {
                    Mark::X
                } else {
                    Mark::O
                },
                board: Board::default(),
            }))
        },
    }
}

/// Its options in the arcade.
const DIALS: &[Dial] = &[
    Dial {
        title: words::OPPONENT,
        notches: &[
            Notch::new("normal", words::NORMAL, "level: normal"),
            Notch::new("perfect", words::PERFECT, "level: perfect"),
            Notch {
                keeps_best: false,
                ..Notch::new("human", words::HUMAN, "level: human")
            },
            Notch::new("easy", words::EASY, "level: easy"),
        ],
    },
    Dial {
        title: words::FIRST,
        notches: &[
            Notch::new("player", words::YOU, "first: player"),
            Notch::new("opponent", words::OPPONENT, "first: opponent"),
        ],
    },
];

fn declare(settings: &GameSettings) -> Declaration {
    let (quickest_win, most) = match (settings.word("level"), settings.word("first")) {
        (Some("human"), _) => (5, 9),
        (_, Some("opponent")) => (3, 4),
        _ => (3, 5),
    };
    // Even `perfect` is won by a player who skips it.
    let results = [
        (Outcome::Win, quickest_win..=most),
        (Outcome::Lose, 0..=most),
        (Outcome::Draw, most..=most),
    ];
    let flag = |name| DeclaredFact::new(name, Value::Flag(false), FactValues::Numbers(0..=1));
    let (own, reply): (&[GameMoment], &[GameMoment]) = (
        &[GameMoment::Named("move"), GameMoment::TurnOver],
        &[GameMoment::Named("reply")],
    );
    Declaration {
        facts: vec![
            DeclaredFact::number(TURN, 0..=most.min(5)),
            flag(THREATENED),
            flag(THREATENING),
        ],
        moments: vec![own, reply],
        last_moments: vec![
            (Outcome::Win, own),
            (Outcome::Lose, reply),
            (Outcome::Draw, own),
            (Outcome::Draw, reply),
        ],
        ..Declaration::scoring(0..=most, results)
    }
}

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
        Prompt::menu(
            free.map(|square| Offer::new(SQUARES[square], presenter.say(words::SQUARES[square])))
                .collect(),
        )
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) {
        let square = match chosen {
            Move::Pick(id) => SQUARES.iter().position(|square| square == id),
            _ => self
                .computer_to_move()
                .and_then(|level| level.choose(self.board, cx.dice)),
        };
        let mark = self.board.turn();
        let Some((square, board)) = square.and_then(|square| Some((square, self.board.after(square)?))) else {
            return;
        };
        self.board = board;
        cx.moments.extend(if mark == self.player {
            &[GameMoment::Named("move"), GameMoment::TurnOver][..]
        } else {
            &[GameMoment::Named("reply")]
        });
        let (who, place) = (
            self.name(mark, cx.presenter()),
            cx.language.say(words::SQUARES[square]).to_lowercase(),
        );
        cx.tell(words::TAKES, &[&who, &mark.letter(), &place]);
    }

    fn outcome(&self, _: Presenter) -> Option<Outcome> {
        match self.board.line() {
            Some((winner, _)) => Some(if winner == self.player {
                Outcome::Win
            } else {
                Outcome::Lose
            }),
            None => self.board.is_over().then_some(Outcome::Draw),
        }
    }

    fn settle(&mut self, how: Settlement, cx: &mut MoveContext) {
        match (how, self.board.line()) {
            (Settlement::Played(_), Some((winner, _))) => {
                cx.conclude(words::THREE, &[&self.name(winner, cx.presenter()), &winner.letter()]);
            }
            (Settlement::Played(_), None) => cx.conclude(words::FULL, &[]),
            _ => {}
        }
    }

    fn has_two_players(&self) -> bool {
        self.level.is_none()
    }

    fn heading(&self, outcome: Outcome, presenter: Presenter) -> String {
        let winner = match outcome {
            Outcome::Win if self.has_two_players() => self.player,
            Outcome::Lose if self.has_two_players() => self.player.other(),
            _ => return presenter.say(outcome.heading()),
        };
        presenter.fill(words::WINS, &[&self.name(winner, presenter)])
    }

    fn fact(&self, name: &str, _: Presenter) -> Option<Value> {
        Some(match name {
            TURN => Value::Number(
                self.board
                    .0
                    .iter()
                    .filter(|&&square| square == Some(self.player))
                    .count() as i64,
            ),
            THREATENED => Value::Flag(self.board.can_win_at_once(self.player.other())),
            THREATENING => Value::Flag(self.board.can_win_at_once(self.player)),
            _ => return None,
        })
    }

    /// The moves made at the keyboard.
    fn score(&self) -> i64 {
        self.board
            .0
            .iter()
            .flatten()
            .filter(|&&mark| mark == self.player || self.level.is_none())
            .count() as i64
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        let square =
            |square: &Option<Mark>| square.map_or_else(|| presenter.say(words::EMPTY), |mark| mark.letter().into());
        let row = |(phrase, row): (_, &[Option<Mark>])| {
            presenter.fill(phrase, &[&row.iter().map(square).collect::<Vec<_>>().join(", ")])
        };
        let turn = presenter.fill(
            words::TO_MOVE,
            &[&self.name(self.board.turn(), presenter), &self.board.turn().letter()],
        );
        words::ROWS
            .into_iter()
            .zip(self.board.0.chunks(3))
            .map(row)
            .chain([turn])
            .collect()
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
