//! A cheat code typed straight onto the screen changes nothing but what the code does.

use std::rc::Rc;

use madang::keys::Key::{self, Char, Down, Enter, Up};
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::ui::Start;

use crate::support::player::Player;
use crate::support::{assert_has, context, story, tale, transcript, transcript_on};

const DECLARATIONS: &str = "
items: {bun: {price: 1}}
achievements: {wet: Wet}
characters: {ann: {stats: {hp: 30, attack: 3}}}
enemies: {ox: {stats: {hp: 90, attack: 3}}}
maps: {yard: {grid: \"...\\n.@.\\n.P.\", things: {pond: {at: P, text: Pond, then: [achieve: wet, set: gold += 5, end: other]}}}}
cheats:
  oil: {code: open sesame oil, then: [set: gold += 100]}
  sad: {code: s d a w, then: [set: gold += 100]}
  id: {code: i’d pass 1 2, then: [set: gold += 100]}
  door: {code: 열려라 참깨, then: [set: gold += 100]}
  pad: {keys: [down, enter, down, enter, x], then: [set: gold += 100]}
  last: {code: one last go, once: true, then: [set: gold += 100]}";

const LINES: &str = "- One.\n- Two.\n- Three.\n- Four.\n- Five.";
const REPEATING_MENU: &str =
    "- choice: [{text: A, then: [set: gold += 1]}, {text: B, then: [set: gold += 2]}]\n  repeat: true";
const TIMED_MENU: &str = "- choice: [A, B]\n  timeout: 3\n- Later.";

/// The steps that lead to each kind of screen.
const SCREENS: [&str; 9] = [
    LINES,
    REPEATING_MENU,
    TIMED_MENU,
    "- walk: yard",
    "- {play: blackjack}",
    "- {play: snake}",
    "- {play: tictactoe}",
    "- {play: battle, with: {enemies: ox}}",
    "- {play: shop, with: {sells: [bun]}}",
];

/// A player at the start of some steps, past the rules of any game.
fn at(steps: &str, store: &Rc<Memory>) -> Player {
    let mut player = Player::on(
        store,
        &tale(steps, DECLARATIONS).replace("start: first", "start: first, gold: 50, party: ann"),
    );
    if !player.app.cx.files.profile().games_met.is_empty() {
        player.press(&[Key::Esc]);
    }
    player
}

fn keys_of(text: &str) -> Vec<Key> {
    text.chars().map(Char).collect()
}

fn type_slowly(player: &mut Player, keys: &[Key]) {
    for &key in keys {
        player.tap(key).wait(300);
    }
}

#[test]
fn on_every_screen_a_typed_code_leaves_the_same_game_as_the_prompt_does() {
    let spelt = |code: &'static str| (code, keys_of(code));
    let codes: [(&str, Vec<Key>); 5] = [
        spelt("open sesame oil"),
        spelt("s d a w"),
        spelt("i'd pass 1 2"),
        spelt("열려라 참깨"),
        ("down enter down enter x", vec![Down, Enter, Down, Enter, Char('x')]),
    ];
    for steps in SCREENS {
        for (code, keys) in &codes {
            let mut prompted = at(steps, &Rc::default());
            prompted.tap(Char('/')).write(code).tap(Enter);
            let (last, others) = keys.split_last().unwrap();
            let mut typed = at(steps, &Rc::default());
            type_slowly(&mut typed, others);
            typed.tap(*last);
            assert!(
                typed.session().world().cheated,
                "`{code}` in {steps}:\n{}",
                typed.text()
            );
            assert_eq!(
                typed.session().state(),
                prompted.session().state(),
                "`{code}` in {steps}"
            );
            let profile = typed.app.cx.files.profile();
            assert!(
                profile.endings.is_empty() && profile.achievements.is_empty(),
                "`{code}` in {steps}"
            );
        }
    }
}

#[test]
fn what_was_taken_back_is_in_no_file() {
    let store = Rc::default();
    let mut player = at("- choice: [Go]\n- walk: yard", &store);
    player.press(&[Enter]);
    type_slowly(&mut player, &keys_of("s d a w"));
    let mut later = context(player.app.cx.story.clone(), store);
    assert!(later.files.profile().endings.is_empty() && later.files.profile().achievements.is_empty());
    later.load(later.files.unfinished().unwrap()).unwrap();
    assert_eq!(later.session.unwrap().world().gold, 150);
}

#[test]
fn a_key_that_could_begin_a_code_acts_at_once_and_stands_if_none_follows() {
    let store = Rc::default();
    let mut player = at("- walk: yard", &store);
    player.tap(Char('s'));
    assert_eq!(player.session().world().gold, 55);
    player.wait(2500);
    let later = context(player.app.cx.story.clone(), store);
    assert_eq!(later.files.profile().achievements.len(), 1);
}

#[test]
fn a_code_that_is_given_up_gives_the_keys_and_the_clock_back() {
    let mut player = at(TIMED_MENU, &Rc::default());
    player
        .write("open ses")
        .wait(1900)
        .sees(&["1. A"])
        .wait(2500)
        .sees(&["Later."]);
    at(LINES, &Rc::default())
        .write("open ")
        .sees(&["One."])
        .press(&[Up, Enter])
        .sees(&["Two."]);
}

#[test]
fn a_spent_code_says_so_and_picks_nothing() {
    let mut player = at(REPEATING_MENU, &Rc::default());
    player
        .write("one last go")
        .wait(4000)
        .write("one last go")
        .sees(&["already been used"]);
    assert_eq!(player.session().world().gold, 150);
    let plain = transcript(&tale(REPEATING_MENU, DECLARATIONS), &["/one last go", "/one last go"]);
    assert_has(&plain, &["+100", "That code has already been used."]);
}

#[test]
fn a_code_starts_nothing_at_the_title_and_is_only_text_in_a_question() {
    let cx = context(story(&tale("- One.", DECLARATIONS)), Rc::new(Memory::default()));
    let mut player = Player::open(cx, Start::Title, Look::default());
    player.write("open sesame oil").sees(&["New game", "Nothing happens."]);
    assert!(player.app.cx.session.is_none());

    let mut player = Player::new(&tale(
        "- ask: name\n- Hi, ${name}.",
        &format!("{DECLARATIONS}\nvars: {{name: ''}}"),
    ));
    player.write("s d a w").press(&[Enter]).sees(&["Hi, s d a w."]);
}

#[test]
fn the_gallery_lists_a_code_that_a_line_has_given_away() {
    let lines = "- I'd pass 1 2, and say OPEN sesame oil.\n- 열려라 참깨라고 해. One last goal.\n- choice: [Go]";
    let store = Rc::default();
    transcript_on(&store, &tale(lines, DECLARATIONS), &[]);
    let mut player = Player::on(&store, &tale("- Hello.", DECLARATIONS));
    player.menu("Gallery");
    player
        .sees(&["open sesame oil", "i’d pass 1 2", "열려라 참깨"])
        .misses("one last go");
}
