//! Tic-tac-toe, against the computer or a friend.

mod kind;
pub mod rules;
mod saved;
pub(crate) mod words;

pub(super) use self::kind::kind;
use self::rules::{Difficulty, PlayerMark, TicTacToeBoard};
use super::{Game, GameMoment, Move, MoveContext, Offer, Outcome, Person, Prompt, Settlement, TURN};
use crate::rules::expr::Value;
use crate::rules::world::Presenter;

/// The id of the move that takes each square, row by row.
const SQUARE_IDS: [&str; 9] = [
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

const PLAYER_MOVED: &[GameMoment] = &[GameMoment::Named("move"), GameMoment::TurnOver];
const OPPONENT_MOVED: &[GameMoment] = &[GameMoment::Named("reply")];

/// A game of tic-tac-toe.
#[derive(Clone, Debug)]
pub struct TicTacToe {
    opponent: Option<Person>,
    /// How well the computer plays; `None` when a second player moves for the opponent.
    computer: Option<Difficulty>,
    /// The side of the player, or of the first of two players.
    player: PlayerMark,
    board: TicTacToeBoard,
}

impl TicTacToe {
    /// The move that takes a square.
    pub(crate) fn move_at(square: usize) -> Move {
        Move::Pick(SQUARE_IDS[square].into())
    }

    pub(crate) fn board(&self) -> TicTacToeBoard {
        self.board
    }

    pub(crate) fn opponent(&self) -> Option<Person> {
        self.opponent
    }

    /// The name of whoever plays a side.
    pub(crate) fn player_name(&self, mark: PlayerMark, presenter: Presenter) -> String {
        let is_player = mark == self.player;
        if !is_player && let Some(opponent) = self.opponent {
            return presenter.name(opponent.name);
        }
        if self.has_two_players() {
            let number = if is_player { 1 } else { 2 };
            return presenter.fill(words::PLAYER, &[&number]);
        }
        presenter.say(if is_player { words::YOU } else { words::OPPONENT })
    }

    /// Says whose turn it is.
    pub(crate) fn turn_in_words(&self, presenter: Presenter) -> String {
        let mark = self.board.turn();
        presenter.fill(words::TO_MOVE, &[&self.player_name(mark, presenter), &mark.letter()])
    }

    /// How well the computer plays, if it is the computer's turn.
    fn computer_to_move(&self) -> Option<Difficulty> {
        if self.board.turn() == self.player {
            return None;
        }
        self.computer
    }
}

impl Game for TicTacToe {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        if self.computer_to_move().is_some() {
            return Prompt::default();
        }
        let offer = |square: usize| Offer::new(SQUARE_IDS[square], presenter.say(words::SQUARES[square]));
        Prompt::menu(self.board.free_squares().map(offer).collect())
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) {
        let square = match chosen {
            Move::Pick(id) => SQUARE_IDS.iter().position(|known| known == id),
            _ => self
                .computer_to_move()
                .and_then(|computer| computer.choose(self.board, cx.dice)),
        };
        let Some(square) = square else {
            return;
        };
        let Some(board) = self.board.after(square) else {
            return;
        };
        let mark = self.board.turn();
        self.board = board;
        cx.moments.extend(if mark == self.player {
            PLAYER_MOVED
        } else {
            OPPONENT_MOVED
        });
        let name = self.player_name(mark, cx.presenter());
        let place = cx.language.say(words::SQUARES[square]).to_lowercase();
        cx.tell(words::TAKES, &[&name, &mark.letter(), &place]);
    }

    fn outcome(&self, _: Presenter) -> Option<Outcome> {
        match self.board.winning_line() {
            Some(line) if line.mark == self.player => Some(Outcome::Win),
            Some(_) => Some(Outcome::Lose),
            None if self.board.is_over() => Some(Outcome::Draw),
            None => None,
        }
    }

    fn settle(&mut self, how: Settlement, cx: &mut MoveContext) {
        if !matches!(how, Settlement::Played(_)) {
            return;
        }
        match self.board.winning_line() {
            Some(line) => {
                let winner = self.player_name(line.mark, cx.presenter());
                cx.add_to_card(words::THREE, &[&winner, &line.mark.letter()]);
            }
            None => cx.add_to_card(words::FULL, &[]),
        }
    }

    fn has_two_players(&self) -> bool {
        self.computer.is_none()
    }

    fn heading(&self, outcome: Outcome, presenter: Presenter) -> String {
        let winner = match outcome {
            Outcome::Win if self.has_two_players() => self.player,
            Outcome::Lose if self.has_two_players() => self.player.other(),
            _ => return presenter.say(outcome.heading()),
        };
        presenter.fill(words::WINS, &[&self.player_name(winner, presenter)])
    }

    fn fact(&self, name: &str, _: Presenter) -> Option<Value> {
        match name {
            TURN => Some(Value::Number(self.board.count(self.player))),
            THREATENED => Some(Value::Flag(self.board.can_win_at_once(self.player.other()))),
            THREATENING => Some(Value::Flag(self.board.can_win_at_once(self.player))),
            _ => None,
        }
    }

    /// The moves made at the keyboard.
    fn score(&self) -> i64 {
        let own_moves = self.board.count(self.player);
        if self.has_two_players() {
            own_moves + self.board.count(self.player.other())
        } else {
            own_moves
        }
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        let square_in_words = |square: &Option<PlayerMark>| match square {
            Some(mark) => mark.letter().to_string(),
            None => presenter.say(words::EMPTY),
        };
        let mut lines = Vec::new();
        for (phrase, row) in words::ROWS.into_iter().zip(self.board.squares.chunks(3)) {
            let squares: Vec<String> = row.iter().map(square_in_words).collect();
            lines.push(presenter.fill(phrase, &[&squares.join(", ")]));
        }
        lines.push(self.turn_in_words(presenter));
        lines
    }
}
