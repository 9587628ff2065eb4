//! The story on the screen, as the rows that a player sees.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use madang::keys::Input;
use madang::keys::Key::{self, Backspace, Char, Down, Enter, Esc, Left, Up};
use madang::play::progress::Memory;
use madang::rules::world::Dice;
use madang::screen::{Depth, Look};
use madang::story::Story;
use madang::ui::{Context, Launch, Start};

use crate::support::emulator::Emulator;
use crate::support::player::Player;
use crate::support::{DUNGEON, FERRY, campaign, context, runs, story, tale};

fn at_the_fare() -> Player {
    let mut player = Player::new(FERRY);
    player.press(&[Enter]).write("민수").read_until("Play her");
    player
}

#[test]
fn the_novel_layout_has_a_picture_above_and_a_menu_under_the_last_line() {
    let rows = at_the_fare().screen.rows();
    assert_eq!(
        rows[0],
        " The river                                                               Gold 5"
    );
    assert_eq!(
        rows[8..10],
        [
            "                                     __/\\__",
            "                                 ~~~~\\____/~~~~"
        ]
    );
    let wanted = [
        "╭─ Mira ───────────────────────────────────────────────────────────────────────╮",
        "│ 민수, then. Crossing costs ten coins.                                        │",
        "│                                                                              │",
        "│   -  Pay her (You have only 5)                                               │",
        "│ ▶ 1. Play her for it                                                         │",
        "╰──────────────────────────────────────────────────────────────────────────────╯",
        " ↑↓ Move   Enter Pick   PgUp Roll back   / Cheat   V Look   Esc Menu",
    ];
    assert_eq!(rows[17..], wanted);
}

#[test]
fn a_game_runs_from_the_title_to_an_ending_and_back() {
    let mut player = Player::open(
        context(story(FERRY), Rc::new(Memory::default())),
        Start::Title,
        Look::default(),
    );
    player
        .sees(&["The Ferry", "▶ New game"])
        .read_until("Who is there?")
        .read_until("Play her");
    player
        .write("show me the money")
        .sees(&["Cheat: show me the money", "Gold 1005", "1. Pay her"]);
    player
        .press(&[Char('1')])
        .read_until("The Far Bank")
        .sees(&["Endings found: 1 of 2"])
        .press(&[Enter])
        .sees(&["▶ New game", "Load", "Routes"]);
}

#[test]
fn text_is_typed_out_and_paged_and_a_still_screen_sleeps() {
    let long: String = (1..=60).map(|n| format!("낱말{n}은 ")).collect();
    let mut player = Player::new(&tale(&format!("- One.\n- Two<wait> <slow>three</slow>\n- {long}"), ""));
    assert_eq!(player.app.deadline(), None);
    assert!(player.wait(500).sent.is_empty());
    player
        .tap(Enter)
        .wait(300)
        .sees(&["│ Two "])
        .misses("Two t")
        .wait(300)
        .sees(&["Two t"])
        .misses("three");
    player
        .tap(Enter)
        .sees(&["Two three"])
        .tap(Enter)
        .tap(Enter)
        .sees(&["│ 낱말1은 ", "낱말33은"])
        .misses("낱말34");
    player
        .tap(Enter)
        .tap(Enter)
        .sees(&["│ 낱말34은 ", "낱말60은"])
        .press(&[Enter])
        .sees(&["Done"]);
}

#[test]
fn the_page_layout_gathers_lines_until_it_is_full() {
    let lines: String = (1..=10).map(|n| format!("- Line {n}.\n")).collect();
    let mut player = Player::new(&tale(
        &format!("- Before.\n- background: book\n{lines}- choice: Close it"),
        "backgrounds: {book: {layout: page}}",
    ));
    player
        .read_until("Line 9.")
        .sees(&["Line 1.", "Line 5."])
        .misses("Before.");
    player
        .press(&[Enter])
        .sees(&["Line 10."])
        .misses("Line 9.")
        .press(&[Enter])
        .sees(&["Line 10.", "1. Close it"]);
}

#[test]
fn portraits_stand_where_they_are_put_and_make_faces() {
    let rest = "characters:\n  a: {art: (a_a), faces: {mad: (>_<)}}\n  b: {art: (b_b)}\n\
        backgrounds: {x: {art: {frames: [tick, tock], fps: 1}}}";
    let mut player = Player::new(&tale(
        "- {show: a, at: left}\n- {show: b, at: right}\n- |\n  a (mad): Grr.\n  a: Ahem.\n- hide: a\n- Gone.\n\
            - {background: x, transition: wipe}\n- Away.",
        rest,
    ));
    assert_eq!([player.find("(>_<)"), player.find("(b_b)")], [(10, 16), (64, 16)]);
    player.press(&[Enter]).sees(&["(a_a)"]).press(&[Enter]).misses("(a_a)");
    player
        .tap(Enter)
        .wait(200)
        .sees(&["(b_b)"])
        .wait(900)
        .misses("(b_b)")
        .sees(&["tick"])
        .wait(1000)
        .sees(&["tock"]);
}

#[test]
fn keys_pressed_before_a_menu_showed_never_answer_it() {
    let mut player = Player::new(&tale("- One.\n- choice: [A, B]", ""));
    let pressed = player.now;
    player.now += Duration::from_millis(1);
    player.app.input(Input::Key(Enter), pressed);
    player.app.input(Input::Key(Char('1')), pressed);
    player.paint();
    player.app.input(Input::Key(Char('2')), pressed);
    player.wait(1000).sees(&["▶ 1. A"]).press(&[Char('2')]).sees(&["Done"]);
}

#[test]
fn holding_enter_reads_on_but_never_picks() {
    for (lines, first_repeat) in [(1, 250), (1, 660), (9, 500)] {
        let mut player = Player::new(&tale(&format!("{}- choice: [A, B]", "- Line.\n".repeat(lines)), ""));
        player.tap(Enter).wait(first_repeat);
        for _ in 0..40 {
            player.tap(Enter).wait(33);
        }
        player.wait(400).sees(&["▶ 1. A"]).tap(Enter).wait(200).sees(&["Done"]);
    }
}

const CODES: &str = "cheats:
  a: {code: go 2 it, then: Went.}
  b: {code: 열려라, then: Opened.}
  c: {keys: [up, up, down, b], then: Danced.}";

#[test]
fn codes_are_typed_blind_without_advancing_or_picking() {
    let mut player = Player::new(&tale("- One.\n- choice: [A, B]", CODES));
    player
        .write("go 2 it")
        .wait(500)
        .sees(&["Went."])
        .press(&[Enter])
        .sees(&["One."])
        .press(&[Enter]);
    player
        .write("GO 2 IT")
        .wait(500)
        .sees(&["Went."])
        .press(&[Enter])
        .sees(&["One.", "▶ 1. A"]);
    player
        .write("duffufk")
        .wait(500)
        .sees(&["Opened."])
        .press(&[Enter, Up, Up, Down, Char('ㅠ')])
        .sees(&["Danced."])
        .press(&[Enter]);
    player.write("go ").wait(2000).write("2").sees(&["Done"]);
}

#[test]
fn the_cheat_prompt_shows_what_is_typed_and_a_text_field_matches_no_codes() {
    let mut player = Player::new(&tale(
        "- One.\n- ask: s\n- Hi ${s}.",
        &format!("{CODES}\nvars: {{s: ''}}"),
    ));
    player
        .write("/열려라")
        .sees(&["Cheat code", "열려라"])
        .press(&[Enter])
        .sees(&["Opened."])
        .press(&[Enter, Enter]);
    player
        .write("/열려라")
        .press(&[Left, Backspace])
        .input(Input::Paste("어\x1b\r\n".into()));
    let (x, y) = player.find("/열어라");
    assert_eq!(player.screen.caret(), Some((x + 5, y)));
    player.press(&[Enter]).sees(&["Hi /열어라."]);
}

#[test]
fn a_click_counts_on_release_inside_what_was_pressed() {
    let mut player = Player::new(&tale(
        "- One.\n- choice: [{text: Apple, then: Sweet.}, {text: Lemon, then: Sour.}]",
        "",
    ));
    player.click("One.");
    let apple = player.find("Apple");
    let lemon = player.find("Lemon");
    player
        .input(Input::Press(apple.0, apple.1))
        .input(Input::Release(lemon.0, lemon.1))
        .wait(500)
        .sees(&["Apple"]);
    player.click("Lemon").sees(&["Sour."]);
}

#[test]
fn a_timed_choice_runs_out_but_not_while_paused_or_too_small() {
    let mut player = Player::new(&tale("- choice: Jump\n  timeout: 3\n  else: Too late.", ""));
    player.sees(&["2 s"]).tap(Esc).wait(9000).press(&[Esc]).sees(&["Jump"]);
    player
        .resize(35, 24)
        .sees(&["too small", "35x24"])
        .press(&[Char('1')])
        .wait(9000)
        .resize(0, 0)
        .wait(100)
        .resize(160, 48)
        .sees(&["Jump"]);
    assert_eq!(player.find("╯"), (125, 46));
    player.wait(1500).sees(&["Too late."]);
}

#[test]
fn under_ascii_and_without_colour_the_whole_campaign_is_ascii() {
    let look = Look {
        ascii: true,
        depth: Depth::None,
        ..Look::default()
    };
    let mut player = Player::begin(context(campaign(), Rc::new(Memory::default())), look);
    let keys: [Key; 4] = [Enter, Enter, Char('1'), Up];
    for key in keys.into_iter().cycle().take(160) {
        player.tap(key).wait(150);
        assert!(player.text().is_ascii(), "{}", player.text());
    }
    assert!(player.session().backlog.count() > 30);
}

/// The keys that random play presses. Enter and `1` come more often than the rest, so that the story moves on.
fn random_play_keys() -> Vec<Key> {
    let mut keys = vec![Enter; 4];
    keys.extend([
        Esc,
        Up,
        Down,
        Left,
        Key::Right,
        Key::Tab,
        Key::PageUp,
        Backspace,
        Key::End,
    ]);
    keys.extend([2, 3, 4, 5, 9].map(Key::F));
    keys.extend("11234/? hs한".chars().map(Char));
    keys
}

/// A trial run from any event, in either language, on any kind of terminal.
fn random_player(story: &Arc<Story>, dice: &mut Dice) -> Player {
    let look = Look {
        ascii: dice.chance(30),
        depth: dice.pick(&[Depth::None, Depth::Basic, Depth::True]).unwrap(),
        erases_in_color: true,
    };
    let launch = Launch {
        is_trial_run: true,
        locales: vec![dice.pick(&["en", "ko"]).unwrap().into()],
        ..Launch::default()
    };
    let mut cx = Context::new(story.clone(), Rc::new(Memory::default()), launch);
    let events: Vec<_> = story.events.ids().collect();
    cx.new_game(dice.pick(&events));
    Player::open(cx, Start::Game(Vec::new()), look)
}

/// Waits a while, and then resizes, pastes, turns the wheel, clicks, or most often presses a key.
fn make_random_input(player: &mut Player, emulator: &mut Emulator, dice: &mut Dice) {
    player.now += Duration::from_millis(dice.below(600) as u64);
    let x = dice.below(90) as i32;
    let y = dice.below(28) as i32;
    match dice.below(30) {
        0 => {
            let is_large_enough = dice.chance(80);
            let columns = if is_large_enough {
                80 + x as u16 / 3
            } else {
                x as u16 + 2
            };
            let rows = if is_large_enough {
                24 + y as u16 / 2
            } else {
                y as u16 + 1
            };
            emulator.resize(columns, rows);
            player.resize(columns, rows)
        }
        1 => player.input(Input::Paste("가\x1b[2J👨‍👩‍👧\n".repeat(x as usize))),
        2 => player.input(Input::Wheel(if x % 2 == 0 { -1 } else { 1 })),
        3..=6 => {
            player.app.input(Input::Press(x, y), player.now);
            player.input(Input::Release(x, y))
        }
        _ => player.tap(dice.pick(&random_play_keys()).unwrap()),
    };
}

/// Plays at random, holding the emulated terminal to every frame, and returns the number of inputs that were made.
fn play_at_random(story: &Arc<Story>, dice: &mut Dice) -> usize {
    const MAX_INPUTS: usize = 250;
    let mut player = random_player(story, dice);
    let mut emulator = Emulator::taken(80, 24);
    for inputs in 0..MAX_INPUTS {
        emulator.feed(&player.sent);
        emulator.assert_shows(&player.screen);
        if player.app.is_over() {
            return inputs;
        }
        make_random_input(&mut player, &mut emulator, dice);
    }
    MAX_INPUTS
}

#[test]
fn under_random_keys_clicks_pastes_and_resizes_the_terminal_always_shows_the_frame() {
    let campaign = campaign();
    let dungeon = story(DUNGEON);
    let mut campaign_inputs = 0;
    let mut dungeon_inputs = 0;
    for seed in 0..runs(4) {
        let mut dice = Dice::seeded(seed);
        if seed % 4 == 1 {
            dungeon_inputs += play_at_random(&dungeon, &mut dice);
        } else {
            campaign_inputs += play_at_random(&campaign, &mut dice);
        }
    }
    println!("{campaign_inputs} inputs into the campaign, and {dungeon_inputs} into the dungeon");
}
