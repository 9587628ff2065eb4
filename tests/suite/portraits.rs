//! Portraits made of layers.

use std::rc::Rc;

use madang::keys::Key::{Enter, F, PageUp};
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::story::Bundle;

use crate::pictures::{complaints, extent};
use crate::support::images::{BLUE, CLEAR, GREEN, RED, png};
use crate::support::player::Player;
use crate::support::{assert_has, context, load, tale};

const NELL: &str = "characters:
  nell:
    layers:
      dress: {day: '[day   ]', black: '[black ]'}
      face: {calm: '      :)', 놀람: '      :O'}";

#[test]
fn a_line_changes_layers_for_that_line_and_show_changes_them_for_good() {
    let steps = "- show: nell\n- One.\n- nell (black, 놀람): Two.\n- Three.\n- {show: nell, face: black}\n\
        - {nell: Four., face: [놀람]}\n- hide: nell\n- background: street\n- Five.\n- {show: nell, face: 놀람}\n- Six.\n\
        - |\n  nell (day，calm): Seven.";
    let mut player = Player::new(&tale(steps, &format!("{NELL}\nbackgrounds: {{street: {{}}}}")));
    let looks = [
        ("One.", "[day  :)"),
        ("Two.", "[black:O"),
        ("Three.", "[day  :)"),
        ("Four.", "[black:O"),
        ("Six.", "[black:O"),
        ("Seven.", "[day  :)"),
    ];
    for (line, look) in looks {
        player.read_until(line).wait(1500).sees(&[look]);
    }
    player.press(&[PageUp; 4]).sees(&["Three.", "[day  :)"]);
}

#[test]
fn choices_are_saved_by_name_also_off_stage_and_one_that_is_gone_becomes_the_usual_one() {
    let steps = "- {show: nell, face: [black, 놀람]}\n- hide: nell\n- Away.\n- show: nell\n- Back.";
    let store = Rc::new(Memory::default());
    Player::on(&store, &tale(steps, NELL)).sees(&["Away."]).press(&[F(5)]);
    let reordered = NELL.replace(
        "day: '[day   ]', black: '[black ]'",
        "day: '[day   ]', red: x, black: '[black ]'",
    );
    let without_face = tale(steps, NELL)
        .replace("[black, 놀람]", "black")
        .replace("놀람", "shock");
    for (story, look) in [(tale(steps, &reordered), "[black:O"), (without_face, "[black:)")] {
        Player::on(&store, &story).press(&[F(9), Enter]).sees(&["Back.", look]);
    }
}

#[test]
fn a_game_shows_the_opponent_as_they_were_last_dressed() {
    let steps = "- {show: nell, face: black}\n- play: tictactoe\n  with: {opponent: nell}\n  \
        during: [{aside: true, then: [nell (놀람): Oh!]}]";
    Player::new(&tale(steps, NELL))
        .press(&[Enter])
        .sees(&["Oh!", "[black:O"]);
}

fn with_images(layers: &str, steps: &str) -> Bundle {
    Bundle::of(&tale(steps, &format!("characters: {{nell: {{{layers}}}}}")))
        .with("body.png", png(26, 32, |_, _| RED))
        .with("calm.png", png(26, 32, |_, y| if y < 4 { GREEN } else { CLEAR }))
        .with("shock.png", png(26, 32, |_, y| if y < 8 { BLUE } else { CLEAR }))
        .with("none.png", png(26, 32, |_, _| CLEAR))
        .with("small.png", png(13, 16, |_, _| BLUE))
}

const LAYERS: &str = "layers: {body: {day: body.png}, face: {calm: calm.png, shock: shock.png}, hat: {bare: none.png}}";

#[test]
fn images_are_laid_over_each_other_in_the_order_written() {
    let files = with_images(LAYERS, "- show: nell\n- One.\n- nell (shock): Two.");
    assert_eq!(complaints(&files), [""; 0]);
    let mut player = Player::begin(context(load(&files), Rc::new(Memory::default())), Look::default());
    assert_eq!([GREEN, BLUE].map(|color| extent(&player, color).h), [4, 0]);
    player.read_until("Two.");
    assert_eq!([GREEN, BLUE].map(|color| extent(&player, color).h), [0, 8]);
    assert_eq!(extent(&player, RED).y, extent(&player, BLUE).bottom());
}

#[test]
fn each_mistake_in_layers_is_one_error() {
    let many: Vec<String> = (0..17).map(|number| format!("l{number}: {{c{number}: x}}")).collect();
    let cases = [
        (
            LAYERS.replace("body.png", "small.png"),
            "- x",
            "this picture is 13×16, and another layer's is 26×32",
        ),
        (LAYERS.replace("none.png", "'(^)'"), "- x", "this picture is text art"),
        (LAYERS.replace("bare", "calm"), "- x", "`calm` is defined twice"),
        (
            LAYERS.replace("{bare: none.png}", "none.png"),
            "- x",
            "the layer `hat` has no choices",
        ),
        (
            format!("art: body.png, {LAYERS}"),
            "- x",
            "`art` and `layers` cannot go together",
        ),
        (format!("layers: {{{}}}", many.join(", ")), "- x", "more than 16 layers"),
        (
            LAYERS.into(),
            "- nell (day, shok): Hi.",
            "`nell` has no face `shok`; did you mean `shock`?",
        ),
        (
            LAYERS.into(),
            "- {show: nell, face: [calm, shock]}",
            "`calm` and `shock` are both in `face`",
        ),
    ];
    for (layers, steps, expected) in cases {
        let complaints = complaints(&with_images(&layers, steps));
        assert_eq!(complaints.len(), 1, "{complaints:?}");
        assert_has(&complaints[0], &[expected]);
    }
}
