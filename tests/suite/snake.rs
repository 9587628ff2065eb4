//! Snake's rules, and its clock.

use std::time::Duration;

use madang::keys::Key::{Char, Down, Enter, Esc, Left, Right, Up};
use madang::rules::games::snake::rules::{Board, Obstacle, SnakeState};
use madang::rules::world::Dice;
use madang::rules::world::Direction;

use crate::support::player::Player;
use crate::support::{assert_has, tale, transcript};

#[test]
fn under_any_input_it_never_reverses_and_the_star_is_always_free() {
    let mut eaten = 0;
    for seed in 0..300 {
        let dice = &mut Dice::seeded(seed);
        let walls: Vec<bool> = (0..48).map(|_| dice.chance(12)).collect();
        let Some(board) = Board::new(8, 6, seed % 2 == 0, |(x, y)| walls[(y * 8 + x) as usize]) else {
            continue;
        };
        let (mut snake, mut stars) = (SnakeState::new(&board, dice), 0);
        for _ in 0..150 {
            let (before, heading) = (snake.clone(), dice.pick(&Direction::ALL).unwrap());
            snake.step(heading, &board, dice);
            stars += usize::from(snake.crash.is_none() && before.star == Some(snake.head()));
            assert_ne!(snake.heading, before.heading.turned(2));
            assert_eq!(snake.body.len(), 3 + stars);
            assert_eq!(
                snake.body.iter().collect::<std::collections::HashSet<_>>().len(),
                snake.body.len()
            );
            assert!(
                snake
                    .star
                    .is_none_or(|star| !snake.body.contains(&star) && !board.is_wall(star))
            );
            if snake.crash.is_some() {
                snake = before;
            }
        }
        eaten += stars;
    }
    assert!(eaten > 300);
}

#[test]
fn the_cell_that_the_tail_is_leaving_is_free() {
    let board = Board::new(6, 6, false, |_| false).unwrap();
    for (tail, crash) in [(None, None), (Some((0, 2)), Some((Obstacle::Itself, (1, 2))))] {
        let mut snake = SnakeState {
            body: [(1, 1), (2, 1), (2, 2), (1, 2)].into_iter().chain(tail).collect(),
            heading: Direction::Left,
            star: None,
            crash: None,
        };
        snake.step(Direction::Down, &board, &mut Dice::seeded(0));
        assert_eq!(snake.crash, crash);
    }
}

#[test]
fn stars_fall_evenly_and_never_where_walls_shut_the_snake_out() {
    let (board, mut counts) = (
        Board::new(9, 2, false, |(x, _)| x == 5).unwrap(),
        std::collections::BTreeMap::new(),
    );
    for seed in 0..1400 {
        *counts
            .entry(SnakeState::new(&board, &mut Dice::seeded(seed)).star.unwrap())
            .or_insert(0) += 1;
    }
    assert!(
        counts.len() == 7
            && counts
                .iter()
                .all(|(&(x, _), count)| x < 5 && (150..250).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_bot_fills_a_small_board_and_wins() {
    let story = crate::support::story(&tale(
        "- play: snake\n  with: {size: [6, 4], goal: 999}\n  win: {end: other}",
        "",
    ));
    let (mut scene, mut state) = crate::support::begin(&story, 3);
    while let Some(running) = state.game() {
        let serpent: SnakeState = serde_json::from_value(running.game.store()).unwrap();
        // Up the first column, and back and forth down the others.
        let way = match serpent.head() {
            (0, 1..) => "up",
            (5, 0 | 2) | (1, 1) => "down",
            (_, 0 | 2) => "right",
            _ => "left",
        };
        scene
            .decide(
                &mut state,
                madang::play::controller::Action::Move(madang::rules::games::Move::Pick(way.into())),
            )
            .unwrap();
    }
    assert_eq!(
        (state.waiting, state.now.world.score),
        (
            madang::play::controller::Waiting::Ended(story.catalog.endings.find("other").unwrap()),
            21
        )
    );
}

#[test]
fn it_wraps_and_a_drawn_border_is_the_edge() {
    assert_has(
        &transcript(
            &tale("- play: snake\n  with: {size: [9, 3], wrap: yes}", ""),
            &["up", "up"],
        ),
        &["row 2 of 3", "row 1 of 3", "row 3 of 3"],
    );
    assert_has(
        &transcript(
            &tale(
                "- play: snake\n  with:\n    map: |\n      #######\n      #     #\n      #######",
                "",
            ),
            &[],
        ),
        &["column 3 of 5, row 1 of 1"],
    );
}

fn head(player: &Player) -> (i32, i32) {
    serde_json::from_value::<SnakeState>(player.session().state().game().unwrap().game.store())
        .unwrap()
        .head()
}

fn on_the_field() -> Player {
    let mut player = Player::new(&tale(
        "- play: snake\n  with: {size: [150, 16], speed: 10}\n  lose: Lost.",
        "",
    ));
    player
        .press(&[Enter])
        .wait(3000)
        .sees(&["Press an arrow key", "Stars 0/10", "Length 3"]);
    assert_eq!(head(&player), (37, 8));
    player
}

#[test]
fn two_quick_turns_make_a_u_turn_in_any_layout_of_keys() {
    for [up, left] in [
        [Up, Left],
        [Char('W'), Char('a')],
        [Char('k'), Char('h')],
        [Char('ㅈ'), Char('ㅁ')],
    ] {
        let mut player = on_the_field();
        assert_eq!(head(player.tap(left).tap(up).tap(up).tap(left).wait(310)), (35, 7));
    }
}

#[test]
fn the_clock_neither_drifts_nor_jumps_and_waits_after_a_pause() {
    let mut player = on_the_field();
    player.tap(Right);
    for _ in 0..20 {
        // Each beat is handled late, as on a busy machine.
        player.now += Duration::from_millis(if head(&player).0 == 37 { 130 } else { 100 });
        player.app.tick(player.now);
    }
    assert_eq!(head(player.wait(75)), (58, 8));
    player.now += Duration::from_secs(9);
    assert_eq!(head(player.wait(50)), (59, 8));
    assert_eq!(
        head(
            player
                .tap(Char('p'))
                .wait(2000)
                .press(&[Esc, Esc])
                .resize(40, 9)
                .wait(900)
                .resize(80, 24)
                .wait(900)
        ),
        (59, 8)
    );
    player
        .press(&[Down])
        .wait(9000)
        .sees(&["XX", "You hit a wall."])
        .press(&[Enter])
        .sees(&["Lost."]);
}
