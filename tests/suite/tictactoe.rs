//! Tic-tac-toe, by enumeration and by hand.

use std::collections::HashSet;

use madang::keys::Key::{Char, Enter, Left, Up};
use madang::rules::games::tictactoe::rules::{Board, Level, Mark};

use crate::support::player::Player;
use crate::support::tale;

/// The games from a position that O wins, X wins and that are drawn, when `moves` gives the moves that are tried.
fn games(board: Board, moves: &impl Fn(Board) -> Vec<usize>, positions: &mut HashSet<Board>) -> [u32; 3] {
    positions.insert(board);
    match board.line() {
        Some((winner, _)) => [u32::from(winner == Mark::O), u32::from(winner == Mark::X), 0],
        None if board.is_over() => [0, 0, 1],
        None => {
            let each = moves(board)
                .into_iter()
                .map(|square| games(board.after(square).unwrap(), moves, positions));
            each.fold([0; 3], |sum, games| [0, 1, 2].map(|kind| sum[kind] + games[kind]))
        }
    }
}

#[test]
fn there_are_255168_games_and_5478_positions() {
    let mut positions = HashSet::new();
    assert_eq!(
        games(Board::default(), &|board| board.free().collect(), &mut positions),
        [131_184, 77_904, 46_080]
    );
    assert_eq!(
        (
            positions.len(),
            positions.iter().filter(|board| board.is_over()).count()
        ),
        (5478, 958)
    );
}

#[test]
fn perfect_never_loses_from_either_side_and_the_others_can() {
    for (level, side) in [Level::Easy, Level::Normal, Level::Perfect]
        .into_iter()
        .flat_map(|level| [(level, Mark::O), (level, Mark::X)])
    {
        let moves = |board: Board| {
            if board.turn() == side {
                level.candidates(board)
            } else {
                board.free().collect()
            }
        };
        let losses = games(Board::default(), &moves, &mut HashSet::new())[side.other() as usize];
        assert_eq!(losses == 0, level == Level::Perfect, "{level:?} as {side:?}");
    }
    assert_eq!(
        Level::Perfect.candidates(Board::default().after(4).unwrap()),
        [0, 2, 6, 8]
    );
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
    assert_eq!(
        player
            .sees(&["Player 1 wins", "Three in a row: Player 1 (O)"])
            .text()
            .matches('★')
            .count(),
        6
    );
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
    let said = crate::support::transcript(
        &crate::support::tale("- {play: tictactoe, with: {level: human}}", ""),
        &moves,
    );
    assert!(said.contains("Player 2 wins") && !said.contains("lose"), "{said}");

    let story = crate::support::story(&crate::support::tale("", ""));
    let game = madang::play::progress::ArcadeGame::with_setting(&story, "tictactoe/human/player").unwrap();
    let files =
        madang::play::progress::PlayerFiles::of_arcade(std::rc::Rc::new(madang::play::progress::Memory::default()));
    game.record(
        &files,
        &madang::play::controller::GameResult {
            outcome: madang::rules::games::Outcome::Lose,
            score: 6,
            card: Vec::new(),
        },
    );
    assert!(files.profile().best.is_empty());
}
