//! Tic-tac-toe, by enumeration and by hand.

use std::collections::HashSet;
use std::rc::Rc;

use madang::keys::Key::{Char, Enter, Left, Up};
use madang::play::controller::GameResult;
use madang::play::progress::{ArcadeGame, Memory, PlayerFiles};
use madang::rules::games::Outcome;
use madang::rules::games::tictactoe::rules::{Difficulty, PlayerMark, TicTacToeBoard};

use crate::support::player::Player;
use crate::support::{story, tale, transcript};

/// Every game that can be played with some choice of moves.
#[derive(Default)]
struct GameTree {
    /// How each game ends: with its winner, or `None` for a draw.
    winners: Vec<Option<PlayerMark>>,
    positions: HashSet<TicTacToeBoard>,
}

impl GameTree {
    /// Plays out every game in which each move is one of those that `moves` gives.
    fn of(moves: impl Fn(TicTacToeBoard) -> Vec<usize>) -> Self {
        let mut tree = Self::default();
        let mut unexplored = vec![TicTacToeBoard::default()];
        while let Some(board) = unexplored.pop() {
            tree.positions.insert(board);
            if board.is_over() {
                tree.winners.push(board.winning_line().map(|line| line.mark));
                continue;
            }
            for square in moves(board) {
                unexplored.push(board.after(square).unwrap());
            }
        }
        tree
    }

    fn games_won_by(&self, winner: Option<PlayerMark>) -> usize {
        self.winners.iter().filter(|&&known| known == winner).count()
    }
}

#[test]
fn there_are_255168_games_and_5478_positions() {
    let tree = GameTree::of(|board| board.free_squares().collect());
    assert_eq!(tree.games_won_by(Some(PlayerMark::O)), 131_184);
    assert_eq!(tree.games_won_by(Some(PlayerMark::X)), 77_904);
    assert_eq!(tree.games_won_by(None), 46_080);
    assert_eq!(tree.positions.len(), 5478);
    assert_eq!(tree.positions.iter().filter(|board| board.is_over()).count(), 958);
}

#[test]
fn perfect_never_loses_from_either_side_and_the_others_can() {
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Perfect] {
        for computer in [PlayerMark::O, PlayerMark::X] {
            let tree = GameTree::of(|board| {
                if board.turn() == computer {
                    difficulty.best_squares(board)
                } else {
                    board.free_squares().collect()
                }
            });
            let can_lose = tree.games_won_by(Some(computer.other())) > 0;
            assert_eq!(
                can_lose,
                difficulty != Difficulty::Perfect,
                "{difficulty:?} as {computer:?}"
            );
        }
    }
    let center_taken = TicTacToeBoard::default().after(4).unwrap();
    assert_eq!(Difficulty::Perfect.best_squares(center_taken), [0, 2, 6, 8]);
}

#[test]
fn two_players_use_arrows_digits_and_mouse_and_the_winning_line_is_lit() {
    let mut player = Player::new(&tale("- play: tictactoe\n  with: {level: human}\n  win: Won.", ""));
    player
        .sees(&["Rules: Tic-tac-toe"])
        .press(&[Enter, Enter, Char('5')])
        .sees(&["That square is taken.", "To move: Player 2 (X)"]);
    player
        .press(&[Char('2'), Left, Enter])
        .click(" 3 ")
        .press(&[Up, Char('?')])
        .sees(&["Rules:"])
        .press(&[Enter, Enter])
        .wait(9000);
    player.sees(&["Player 1 wins", "Three in a row: Player 1 (O)"]);
    // A star on either side of each of the line's three squares.
    assert_eq!(player.text().matches('★').count(), 6);
    player.press(&[Enter]).sees(&["Won."]);
}

#[test]
fn between_two_players_nobody_is_told_that_they_lose_and_nothing_is_recorded() {
    let moves = [
        "Top left",
        "Center",
        "Top middle",
        "Top right",
        "Bottom right",
        "Bottom left",
    ];
    let said = transcript(&tale("- {play: tictactoe, with: {level: human}}", ""), &moves);
    assert!(said.contains("Player 2 wins") && !said.contains("lose"), "{said}");

    let story = story(&tale("", ""));
    let game = ArcadeGame::with_setting(&story, "tictactoe/human/player").unwrap();
    let files = PlayerFiles::of_arcade(Rc::new(Memory::default()));
    game.record(
        &files,
        &GameResult {
            outcome: Outcome::Lose,
            score: 6,
            card: Vec::new(),
        },
    );
    assert!(files.profile().best.is_empty());
}
