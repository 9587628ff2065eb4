//! Snake's rules, and its clock.

use std::any::Any;
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use madang::keys::Key::{Char, Down, Enter, Esc, Left, Right, Up};
use madang::play::controller::{Action, Waiting};
use madang::rules::games::snake::Snake;
use madang::rules::games::snake::rules::{Crash, Obstacle, SnakeBoard, SnakeState};
use madang::rules::games::{Game, Move};
use madang::rules::world::{Dice, Direction, Point};

use crate::support::player::Player;
use crate::support::{assert_has, begin, story, tale, transcript};

fn head_of(game: &dyn Game) -> Point {
    let snake: &Snake = (game as &dyn Any).downcast_ref().unwrap();
    snake.state().head()
}

#[test]
fn under_any_input_it_never_reverses_and_the_star_is_always_free() {
    let mut eaten = 0;
    for seed in 0..300 {
        let dice = &mut Dice::seeded(seed);
        let walls: Vec<bool> = (0..48).map(|_| dice.chance(12)).collect();
        let wraps = seed % 2 == 0;
        let Some(board) = SnakeBoard::new(8, 6, wraps, |(x, y)| walls[(y * 8 + x) as usize]) else {
            continue;
        };
        let mut snake = SnakeState::new(&board, dice);
        let mut stars = 0;
        for _ in 0..150 {
            let before = snake.clone();
            let heading = dice.pick(&Direction::ALL).unwrap();
            snake.step(heading, &board, dice);
            if snake.crash.is_none() && before.star == Some(snake.head()) {
                stars += 1;
            }
            assert_ne!(snake.heading, before.heading.turned(2));
            assert_eq!(snake.body.len(), 3 + stars);
            let cells: HashSet<&Point> = snake.body.iter().collect();
            assert_eq!(cells.len(), snake.body.len());
            if let Some(star) = snake.star {
                assert!(!cells.contains(&star) && !board.is_wall(star));
            }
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
    let board = SnakeBoard::new(6, 6, false, |_| false).unwrap();
    let crash_going_down = |body: &[Point]| {
        let mut snake = SnakeState {
            body: body.iter().copied().collect(),
            heading: Direction::Left,
            star: None,
            crash: None,
        };
        snake.step(Direction::Down, &board, &mut Dice::seeded(0));
        snake.crash
    };
    assert_eq!(crash_going_down(&[(1, 1), (2, 1), (2, 2), (1, 2)]), None);
    let bite = Crash {
        obstacle: Obstacle::Itself,
        cell: (1, 2),
    };
    assert_eq!(crash_going_down(&[(1, 1), (2, 1), (2, 2), (1, 2), (0, 2)]), Some(bite));
}

#[test]
fn stars_fall_evenly_and_never_where_walls_shut_the_snake_out() {
    let board = SnakeBoard::new(9, 2, false, |(x, _)| x == 5).unwrap();
    let mut counts = BTreeMap::new();
    for seed in 0..1400 {
        let star = SnakeState::new(&board, &mut Dice::seeded(seed)).star.unwrap();
        *counts.entry(star).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 7, "{counts:?}");
    for (&(x, _), count) in &counts {
        assert!(x < 5 && (150..250).contains(count), "{counts:?}");
    }
}

#[test]
fn a_bot_fills_a_small_board_and_wins() {
    let steps = "- play: snake\n  with: {size: [6, 4], goal: 999}\n  win: {end: other}";
    let story = story(&tale(steps, ""));
    let (mut controller, mut state) = begin(&story, 3);
    while let Some(running) = state.game() {
        // Up the first column, and back and forth down the others.
        let heading = match head_of(&*running.game) {
            (0, 1..) => "up",
            (5, 0 | 2) | (1, 1) => "down",
            (_, 0 | 2) => "right",
            _ => "left",
        };
        controller
            .decide(&mut state, Action::Move(Move::Pick(heading.into())))
            .unwrap();
    }
    assert_eq!(
        state.waiting,
        Waiting::Ended(story.catalog.endings.find("other").unwrap())
    );
    assert_eq!(state.now.world.score, 21);
}

#[test]
fn it_wraps_and_a_drawn_border_is_the_edge() {
    let wrapping = tale("- play: snake\n  with: {size: [9, 3], wrap: yes}", "");
    assert_has(
        &transcript(&wrapping, &["up", "up"]),
        &["row 2 of 3", "row 1 of 3", "row 3 of 3"],
    );

    let walled_in = tale(
        "- play: snake\n  with:\n    map: |\n      #######\n      #     #\n      #######",
        "",
    );
    assert_has(&transcript(&walled_in, &[]), &["column 3 of 5, row 1 of 1"]);
}

fn head(player: &Player) -> Point {
    head_of(&*player.session().state().game().unwrap().game)
}

/// On a long board, with the snake waiting for its first key.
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

    // Neither a menu nor a window that was too small starts a paused game again.
    player.tap(Char('p')).wait(2000).press(&[Esc, Esc]);
    player.resize(40, 9).wait(900).resize(80, 24).wait(900);
    assert_eq!(head(&player), (59, 8));
    player
        .press(&[Down])
        .wait(9000)
        .sees(&["You hit a wall."])
        .press(&[Enter])
        .sees(&["Lost."]);
}
