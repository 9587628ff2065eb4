//! How figures, the view and the light look, in half blocks.

use std::rc::Rc;

use madang::keys::Key::{Down, Enter, Left, Right};
use madang::play::progress::{Memory, SaveSlot};
use madang::screen::Look;
use madang::story::Bundle;
use madang::ui::Start;

use crate::pictures::{extent, pixels};
use crate::support::images::png;
use crate::support::player::Player;
use crate::support::{context, load};

const FLOOR: [u8; 4] = [40, 120, 40, 255];
const DOWN: u32 = 0;
const LEFT: u32 = 1;
const RIGHT: u32 = 2;
const STANDING: u32 = 1;

/// Every pose of each figure has a colour of its own.
fn pose(figure: u32, row: u32, column: u32) -> [u8; 4] {
    [250 - 60 * figure as u8, 50 * row as u8, 80 + 50 * column as u8, 255]
}

fn files(width: usize, extra: &str) -> Bundle {
    let sheet = |figure: u32| {
        format!(
            "{{file: folk.png, cell: 16, at: [{}, 0], columns: 3, walks: [down, left, right, up]}}",
            3 * figure
        )
    };
    let floor = ".".repeat(width);
    let yaml = format!(
        "story: {{title: T, id: t, start: a, party: [me, pal]}}
characters: {{me: {{sprite: {}, glow: 1}}, pal: {{sprite: {}}}}}
events: {{a: [walk: m]}}
maps:
  m:
    grid: [\"....{floor}\", \"N..@{floor}\", \"Z...{floor}\"]
    tiles: {{'.': {{art: floor.png}}}}
    things: {{n: {{at: N, text: Nell, art: {}, facing: left, once: true, then: Hello.}}, z: {{at: Z, text: Z}}}}
    {extra}",
        sheet(0),
        sheet(1),
        sheet(2)
    );
    Bundle::of(&yaml)
        .with("folk.png", png(144, 64, |x, y| pose(x / 48, y / 16, x / 16 % 3)))
        .with("floor.png", png(16, 16, |_, _| FLOOR))
}

fn play(files: &Bundle, store: &Rc<Memory>) -> Player {
    Player::begin(context(load(files), store.clone()), Look::default())
}

fn shows(player: &Player, color: [u8; 4]) -> bool {
    pixels(player).concat().contains(&color)
}

#[test]
fn a_figure_glides_on_moving_legs_and_then_stands_and_sends_nothing() {
    let mut player = play(&files(8, ""), &Rc::default());
    let before = extent(&player, pose(0, DOWN, STANDING));
    assert_eq!((before.w, before.h), (6, 6));
    let mut strides = Vec::new();
    for _ in 0..2 {
        player.tap(Right);
        strides.extend(
            [0, 2]
                .into_iter()
                .filter(|&column| shows(&player, pose(0, RIGHT, column))),
        );
        player.wait(1000);
    }
    assert_eq!(strides, [0, 2]);
    assert_eq!(extent(&player, pose(0, RIGHT, STANDING)).x, before.x + 12);
    assert_eq!(extent(&player, pose(1, RIGHT, STANDING)).x, before.x + 6);

    player.tap(Right).wait(40);
    let between = extent(&player, pose(0, RIGHT, STANDING)).x - before.x;
    assert!((13..18).contains(&between), "{between}");
    player.wait(1000).paint();
    assert_eq!(player.sent, b"");
    assert_eq!(player.app.deadline(), None);
}

#[test]
fn with_reduced_motion_a_figure_steps() {
    let mut player = play(&files(8, ""), &Rc::default());
    player.app.cx.settings.reduced_motion = true;
    let before = extent(&player, pose(0, DOWN, STANDING));
    assert_eq!(extent(player.tap(Right), pose(0, RIGHT, STANDING)).x, before.x + 6);
}

#[test]
fn a_thing_turns_to_the_player_and_stays_until_its_steps_are_over() {
    let mut player = play(&files(8, ""), &Rc::default());
    assert!(shows(&player, pose(2, LEFT, STANDING)));
    player.press(&[Left, Left, Left]).sees(&["Hello."]);
    assert!(shows(&player, pose(2, RIGHT, STANDING)));
    assert!(!shows(player.press(&[Enter]), pose(2, RIGHT, STANDING)));
}

#[test]
fn followers_are_there_on_arrival_and_after_a_load() {
    let store = Rc::default();
    let files = files(8, "");
    let mut player = play(&files, &store);
    assert!((0..4).any(|row| shows(&player, pose(1, row, STANDING))));
    player.press(&[Right, Right, Down]);
    player.app.cx.session.as_mut().unwrap().save(SaveSlot::Quick).unwrap();
    let mut loaded = Player::open(context(load(&files), store), Start::Title, Look::default());
    loaded.wait(1000).click("Continue");
    for color in [pose(0, DOWN, STANDING), pose(1, RIGHT, STANDING)] {
        assert_eq!(extent(&loaded, color), extent(&player, color));
    }
}

#[test]
fn the_view_eases_after_the_player() {
    let mut player = play(&files(60, ""), &Rc::default());
    let nell = pose(2, LEFT, STANDING);
    while extent(&player, nell).w == 6 {
        player.tap(Right).wait(60);
        if extent(&player, nell).w < 6 {
            break;
        }
        player.wait(1000);
    }
    let early = pixels(&player);
    assert_ne!(pixels(player.wait(1000)), early);
    assert_eq!(player.app.deadline(), None);
}

#[test]
fn a_dark_map_is_bright_only_round_what_glows() {
    let player = play(&files(8, "light: 20"), &Rc::default());
    let me = extent(&player, pose(0, DOWN, STANDING));
    let row = &pixels(&player)[me.y as usize + 3];
    let green_at = |cells: i32| row[(me.x + 3 + 6 * cells) as usize][1];
    assert_eq!(green_at(1), FLOOR[1]);
    assert!(green_at(1) > green_at(2) && green_at(2) > green_at(5));
    assert!(green_at(5).abs_diff(FLOOR[1] / 5) < 6, "{}", green_at(5));
}

#[test]
fn a_missing_side_is_the_other_one_mirrored() {
    let yaml = "story: {title: T, start: a, party: me}
characters: {me: {sprite: {file: folk.png, cell: 6, walks: [down, left]}}}
events: {a: [walk: m]}
maps: {m: {grid: '@..N', things: {n: {at: N, text: N}}}}";
    let nose = pose(0, 0, 0);
    let files = Bundle::of(yaml).with(
        "folk.png",
        png(6, 12, |x, y| if x == 0 && y >= 6 { nose } else { FLOOR }),
    );
    let mut player = play(&files, &Rc::default());
    player.press(&[Right]);
    assert_eq!(extent(&player, nose).x, extent(&player, FLOOR).right());
}
