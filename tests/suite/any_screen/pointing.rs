//! Playing by pointer alone, and what must not be covered or lost on the way.

use std::rc::Rc;

use madang::keys::Input;
use madang::keys::Key::{Char, Down, Enter, Esc, Right};
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::screen::widgets::TapSize;
use madang::ui::{Start, Viewport};

use super::reader::know_the_rules;
use crate::support::player::Player;
use crate::support::{assert_has, context, story, tale, transcript};

const LONG_NAMES: &str = include_str!("long_names.yaml");

fn story_at(event: &str) -> String {
    LONG_NAMES.replace("start: talk", &format!("start: {event}"))
}

/// A player who knows the rules, some time into the game that a story starts with.
fn playing_in(yaml: &str) -> Player {
    let mut cx = context(story(yaml), Rc::<Memory>::default());
    cx.new_game(None);
    know_the_rules(&cx);
    let mut player = Player::open(cx, Start::Game(Vec::new()), Look::default());
    player.wait(12_000);
    player
}

fn playing(event: &str) -> Player {
    playing_in(&story_at(event))
}

#[test]
fn the_last_of_many_battle_items_is_reached_by_the_wheel() {
    let mut player = playing("battle");
    player.resize(36, 20).click("Item").misses("Zucchini");
    for _ in 0..12 {
        player.input(Input::Wheel(1));
    }
    player.sees(&["Zucchini"]).misses("Healing Potion");
}

#[test]
fn a_click_on_a_foe_attacks_it() {
    let mut player = playing("battle");
    player.click("Asp").wait(3000).press(&[Esc]).click("Backlog");
    player.sees(&["Annabelle of the Northern Marshes hits Asp"]);
}

#[test]
fn every_line_of_a_battles_log_is_drawn() {
    let mut player = Player::new(&story_at("battle"));
    player.tap(Enter);
    let mut seen = String::new();
    for _ in 0..40 {
        seen += &player.wait(300).screen.rows()[..5].join("\n");
    }
    assert_has(
        &seen,
        &[
            "Marshes is poisoned",
            "Bartholomew is poisoned",
            "Cyrus is poisoned",
            "Dinah is poisoned",
        ],
    );
}

#[test]
fn a_games_command_keeps_its_number_while_another_is_locked() {
    let without_skills = story_at("battle").replace(", skills: [flame, frost]", "");
    let mut player = Player::new(&without_skills);
    player.press(&[Enter]).wait(9000);
    player
        .sees(&["-  Skill", "3. Item"])
        .press(&[Char('3')])
        .sees(&["Zucchini"]);
    assert_has(
        &transcript(&without_skills, &["3"]),
        &["-) Skill", "3) Item", "Zucchini"],
    );
}

#[test]
fn a_quantity_is_raised_lowered_cancelled_and_bought_by_clicks() {
    let mut player = playing("shop");
    player
        .click("1. Buy")
        .click("(large)")
        .click("▶")
        .click("▶")
        .click("◀")
        .sees(&["40"]);
    player.click("Cancel").click("(small)").click("▶");
    let (_, row) = player.find("Cancel");
    let before_buy = player.screen.rows()[row as usize]
        .split_once("Buy")
        .unwrap()
        .0
        .chars()
        .count();
    player.click_at((before_buy as i32, row));
    assert_eq!(player.session().world().gold, 5000 - 2 * 2);
}

#[test]
fn a_snake_is_steered_by_clicks() {
    let mut player = playing("snake");
    let pause = "P Pause";
    player.misses(pause).click_at((40, 2)).sees(&[pause]).wait(200);
    let heading = |player: &Player| player.session().state().game().unwrap().game.to_json().unwrap()["heading"].clone();
    assert_eq!(heading(&player), "up");
    player.click_at((2, 2)).wait(200);
    assert_eq!(heading(&player), "left");
    player.app.interrupt();
    player.wait(100).sees(&["Paused"]);
}

#[test]
fn a_dials_left_arrow_lowers_what_its_right_arrow_raises() {
    let mut player = Player::new(&story_at("page"));
    player.menu("Settings");
    let (_, row) = player.find("Text speed");
    let column_of = |player: &Player, arrow| {
        let text = &player.screen.rows()[row as usize];
        text[..text.rfind(arrow).unwrap()].chars().count() as i32
    };
    let before = player.app.cx.settings.text_speed;
    player.click_at((column_of(&player, '▶'), row)).wait(1000);
    assert_ne!(player.app.cx.settings.text_speed, before);
    player.click_at((column_of(&player, '◀'), row));
    assert_eq!(player.app.cx.settings.text_speed, before);
}

#[test]
fn a_double_click_does_not_answer_what_its_first_half_has_brought_up() {
    let steps = "[choice: [One], choice: [Two], Too far., end: e]";
    let mut player = Player::new(&format!(
        "story: {{title: T, start: a}}\nendings: {{e: E}}\nevents: {{a: {steps}}}"
    ));
    let option = player.find("One");
    player
        .click_at(option)
        .wait(200)
        .click_at(option)
        .wait(1000)
        .sees(&["Two"]);
    player.click_at(option).wait(1000).sees(&["Too far."]);
}

#[test]
fn a_hint_stays_under_the_pointer_that_has_clicked_it() {
    let mut player = playing("shop");
    player.press(&[Enter, Enter]);
    let back = player.find("Bksp");
    player.click("Bksp");
    assert_eq!(player.find("Bksp"), back);
}

#[test]
fn a_journal_keeps_its_rows_and_a_caption_stays_in_its_place() {
    let mut player = Player::new(&story_at("talk"));
    player.wait(3000).press(&[Char('n')]);
    assert_eq!(player.find("Rope").1 + 1, player.find("Ledger").1);

    let mut player = Player::new(
        "story: {title: C, start: a}
backgrounds: {street: {title: Street}, tavern: {title: Tavern}}
endings: {e: E}
events:
  a: {background: street, steps: [Where now?, choice: [The tavern], goto: b]}
  b: {background: tavern, steps: [choice: [Sit, Drink], end: e]}",
    );
    player
        .read_until("The tavern")
        .press(&[Enter])
        .sees(&["Drink"])
        .misses("Where now?");
}

#[test]
fn a_line_in_a_shop_has_one_border_and_an_aside_goes_once_the_game_has_moved_on() {
    let thanking = story_at("shop").replace(
        "keeper: keeper}}",
        "keeper: keeper}, during: [{after: buy, then: Thank you.}]}",
    );
    let mut player = playing_in(&thanking);
    player.press(&[Enter, Down, Enter, Right, Enter]).sees(&["Thank you."]);
    assert_eq!(player.text().matches('╭').count(), 1, "{}", player.text());

    let boasting = "opponent: keeper}, during: [{if: game.turn == 1, aside: true, then: [keeper: A poor start.]}]}, end: home]\n  blackjack";
    let mut player =
        Player::new(&story_at("tictactoe").replace("opponent: keeper}}, end: home]\n  blackjack", boasting));
    player.press(&[Enter, Char('5')]).sees(&["A poor start."]);
    player.press(&[Char('1'), Char('2')]).wait(4000).misses("A poor start.");
}

#[test]
fn plain_play_repeats_only_what_has_changed() {
    let fight = story_at("battle")
        .replace("tactics: [{if: true, skill: sap}]", "")
        .replace("tactics: [{if: true, skill: spit}]", "");
    let played = transcript(&fight, &["Attack", "Asp", ""]);
    let turns: Vec<&str> = played.lines().filter(|line| line.starts_with("Foes:")).collect();
    assert_eq!(turns.len(), 3, "{played}");
    assert!(
        !turns[1].contains("Lamplighters") && turns[2].contains("Lamplighters"),
        "{played}"
    );

    let things: String = "abcdefgh"
        .chars()
        .map(|at| format!("      {at}: {{at: {at}, text: Stall {at}, then: Bread.}}\n"))
        .collect();
    let market = format!(
        "story: {{title: M, start: a}}\nendings: {{e: E}}\nevents: {{a: [walk: market, end: e]}}\nmaps:\n  market:\n    \
         title: The Market\n    grid: |\n      @.......x\n      abcdefgh.\n    things:\n{things}      x: {{at: x, text: Out, leave: true}}\n"
    );
    let played = transcript(&market, &["2", ":save 1", "", ":load 1"]);
    assert_has(&played, &["Bread.\n2) Stall b - used\nThe rest are as before (8)."]);
    assert_eq!(played.matches("3) Stall c").count(), 3, "{played}");
    assert_eq!(played.matches("[The Market]").count(), 2, "{played}");
}

#[test]
fn plain_play_has_the_settings() {
    let played = transcript(&story_at("talk"), &[":settings", "Sound", "Music", "Back"]);
    assert_has(&played, &["Sound: On", "Sound: Off", "Music: 80%"]);
    assert_eq!(played.matches("Follow the towpath").count(), 2, "{played}");
}

#[test]
fn a_crowded_bar_of_buttons_keeps_talk() {
    let steps =
        "- set: gold = 50\n- play: blackjack\n  actions: [{id: wink, text: Wink, then: Nothing.}]\n  lose: Lost.";
    let mut player = playing_in(&tale(steps, ""));
    let tap = TapSize {
        columns: 4,
        rows: 2,
        is_finger: true,
    };
    player.set_viewport(Viewport {
        columns: 39,
        rows: 34,
        tap,
    });
    // The first hand is a natural. In the second, the slot of Deal stays empty.
    player.click_at((14, 33)).wait(9000);
    player.click_at((14, 33)).wait(9000).sees(&["Coach", "Talk"]);
}
