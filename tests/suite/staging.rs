//! How a scene looks: who is lit, what shows of the place, the box at each size, and a story's own colours.

use std::rc::Rc;

use madang::base::text::Color;
use madang::keys::Key::{Char, Enter};
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::story::Bundle;
use madang::ui::Start;

use crate::support::player::Player;
use crate::support::{context, load, tale};

/// Each picture is of one colour.
const PLACE: [u8; 3] = [0, 120, 0];
const CAST: [(&str, [u8; 3]); 3] = [("ann", [200, 0, 0]), ("bo", [0, 0, 200]), ("cy", [200, 200, 0])];

fn png((width, height): (u32, u32), color: [u8; 3]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&color.repeat((width * height) as usize))
        .unwrap();
    file
}

/// The first frame of a story in which all three come to a room.
fn on_stage(steps: &str) -> Player {
    let steps = format!("- background: room\n- show: bo\n- show: ann\n- show: cy\n{steps}");
    let rest = "backgrounds: {room: {art: room.png, title: The Room, gallery: true}, attic: {art: room.png, gallery: true}}\n\
        characters: {ann: {art: ann.png}, bo: {art: bo.png}, cy: {art: cy.png}}";
    let mut files = Bundle::of(&tale(&steps, rest));
    files.files.insert("room.png".into(), png((80, 32), PLACE).into());
    files
        .files
        .extend(CAST.map(|(who, color)| (format!("{who}.png"), png((26, 32), color).into())));
    let mut cx = context(load(&files), Rc::new(Memory::default()));
    cx.new_game(None);
    Player::open(cx, Start::Game(Vec::new()), Look::default())
}

/// How many cells have a colour.
fn cells(player: &Player, color: [u8; 3]) -> i32 {
    let area = player.screen.area();
    let all = (0..area.h).flat_map(|y| (0..area.w).map(move |x| (x, y)));
    all.filter(|&(x, y)| player.screen.cell(x, y).1.paper.channels() == color)
        .count() as i32
}

/// How many cells each of the cast has in full colour. A listener is darkened, and so has none.
fn lit(player: &Player) -> [i32; 3] {
    CAST.map(|(_, color)| cells(player, color))
}

fn assert_only_the_place_shows(player: &Player) {
    assert_eq!(cells(player, PLACE), 80 * 16);
    assert_eq!(lit(player), [0; 3]);
}

#[test]
fn the_place_is_seen_alone_and_then_the_speaker_is_lit_and_in_front() {
    let mut player = on_stage("- Dust.\n- ann: Hello.\n- cy: Hush.\n- hide: cy\n- Gone.");
    assert_only_the_place_shows(&player);
    let entering = lit(player.wait(780))[0];
    let [ann, bo, cy] = lit(player.wait(1000));
    assert!(0 < entering && entering < ann);
    assert_eq!([bo, cy], [ann, ann]);
    assert!(cells(&player, PLACE) > 80 * 16 / 2, "narration shows the place");
    assert!(matches!(lit(player.press(&[Enter])), [near, 0, 0] if near > ann * 3 / 2));
    assert!(cells(&player, PLACE) > 80 * 16 / 3);
    assert!(matches!(lit(player.press(&[Enter])), [0, 0, 1..=999]));
    assert!(lit(player.tap(Enter).wait(100))[2] > 0, "Cy is on the way out");
    assert_eq!(lit(player.wait(1000))[2], 0);
    assert_eq!(player.app.deadline(), None);
}

#[test]
fn one_key_hides_the_box_and_the_cast() {
    let mut player = on_stage("- ann: Hello.");
    player
        .wait(2000)
        .press(&[Char('v')])
        .misses("Hello.")
        .sees(&["The Room"]);
    assert_only_the_place_shows(&player);
    player.press(&[Char('v')]).sees(&["Hello."]);
}

#[test]
fn a_larger_terminal_gets_a_full_picture_and_a_box_of_readable_lines() {
    let mut player = on_stage(&format!("- hide: all\n- {}", "word ".repeat(40)));
    // Pixel art grows by whole factors, which may leave a few rows over.
    for (columns, rows, picture_rows) in [(120, 36, 28), (160, 48, 32), (200, 60, 48)] {
        player.resize(columns, rows).wait(5000);
        assert_eq!(cells(&player, PLACE), i32::from(columns) * picture_rows);
        assert!(player.screen.rows().iter().all(|row| row.matches("word").count() <= 17));
    }
}

#[test]
fn a_long_menu_leaves_room_for_faces() {
    let mut player = on_stage("- ann: Which?\n- choice: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P]");
    player.wait(2000).press(&[Enter]).sees(&["Which?", "1. A", "▼"]);
    assert_eq!(player.find("╭").1, 9);
    // The whole head, with some of the place above it.
    assert_eq!(
        [1, 2, 8].map(|y| player.screen.cell(13, y).1.paper.channels()),
        [PLACE, CAST[0].1, CAST[0].1]
    );
}

#[test]
fn the_gallery_shows_the_pictures_that_have_been_seen_and_a_save_has_a_small_one() {
    let mut player = on_stage("- Dust.");
    player
        .wait(2000)
        .menu("Gallery")
        .sees(&["Pictures", "1/2", "★ The Room", "???"])
        .click("★ The Room");
    assert_eq!(cells(&player, PLACE), 80 * 16);
    player
        .click("Esc Back")
        .click("Esc Back")
        .click("Quick save")
        .menu("Load");
    let [ann, bo, cy] = lit(&player);
    assert_eq!(cells(&player, PLACE) + ann + bo + cy, 40 * 8);
    assert!(ann > 0);
}

#[test]
fn whoever_is_hurt_has_a_gauge_in_the_story_and_on_a_map() {
    let rest = "characters: {ann: {name: 민수, stats: {hp: 30}}, bo: {name: Bo, stats: {hp: 9}}}\n\
        maps: {yard: {grid: '@.X', things: {out: {at: X, text: Out, leave: true}}}}";
    let mut player = Player::new(&tale(
        "- join: ann\n- join: bo\n- Well.\n- set: ann.hp -= 18\n- Ouch.\n- walk: yard",
        rest,
    ));
    player
        .misses("/30")
        .wait(9000)
        .press(&[Enter])
        .sees(&["민수 ━━━━━━━━ 12/30"])
        .misses("9/9");
    player.press(&[Enter]).sees(&["Walk", "12/30"]);
}

#[test]
fn a_theme_colours_the_engines_screens() {
    let theme = "start: first, theme: {paper: '#fff8e0', ink: '#202020', accent: '#a00000', border: '#008080'}";
    let mut player = Player::new(&tale("- Hello.", "").replace("start: first", theme));
    let style = |player: &Player, text| {
        let (x, y) = player.find(text);
        player.screen.cell(x, y).1
    };
    let inks = ["Hello", "Enter", "╭"].map(|text| style(&player, text).ink);
    assert_eq!(inks, [0x202020, 0xa00000, 0x008080].map(Color::hex));
    assert_eq!(style(&player, "Enter").paper, Color::hex(0xfff8e0));
    assert!(style(player.menu("Help"), "Save and quit").paper.brightness() > 200);
}
