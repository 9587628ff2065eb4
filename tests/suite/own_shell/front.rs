//! The opening, the arcade's list, credits and screens.

use std::rc::Rc;

use madang::keys::Key::{Char, Enter, Esc, PageUp};
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::ui::Start;

use super::assert_passes;
use crate::support::player::Player;
use crate::support::{assert_has, context, folder, run, story, tale, transcript};

const WARNED: &str = "
story: {title: The Bell, id: bell, start: quay, opening: warning, gold: 3}
events:
  warning:
    - 물에 빠지는 장면이 있습니다.
    - wait: 1
    - Second.
  quay:
    - Seen ${visits(warning)} times.
    - choice: [Go]
    - end: done
endings: {done: Done}
";

fn start(yaml: &str, store: &Rc<Memory>) -> Player {
    let mut player = Player::open(context(story(yaml), store.clone()), Start::Opening, Look::default());
    player.wait(1000);
    player
}

#[test]
fn the_opening_comes_before_the_title_and_leaves_nothing_behind() {
    let store = Rc::default();
    let mut player = start(WARNED, &store);
    player
        .sees(&["물에 빠지는", "Esc Skip"])
        .misses("Gold")
        .press(&[Enter])
        .wait(2000)
        .sees(&["Second."]);
    player
        .press(&[Enter])
        .sees(&["The Bell", "New game"])
        .misses("Continue");
    assert!(store.files.borrow().keys().all(|path| !path.contains("auto")));
    player.click("New game").wait(1000).sees(&["Seen 0 times."]);
    player.menu("Title screen").sees(&["New game"]);

    start(WARNED, &store).press(&[Esc]).sees(&["New game"]);
    assert_has(
        &transcript(WARNED, &[]),
        &["물에 빠지는 장면이 있습니다.\nSecond.\nSeen 0 times.\n1) Go"],
    );
}

#[test]
fn the_opening_is_skipped_by_at_and_checked_for_faults() {
    let sound = folder(WARNED);
    let (_, played, _) = run(sound.path(), &["play", "story.yaml", "--at", "quay"], "");
    assert!(played.starts_with("Seen 0 times."), "{played}");
    let (code, report, _) = run(sound.path(), &["check", "--strict", "story.yaml"], "");
    assert_eq!(code, 0, "{report}");

    let faulty = folder(&WARNED.replace("Second.", "${1 / (gold - 3)}"));
    let (code, report, complaint) = run(faulty.path(), &["check", "story.yaml"], "");
    assert!(code == 1 && (report + &complaint).contains("division by zero"));
}

#[test]
fn the_arcade_offers_what_the_story_plays_or_lists() {
    let with_arcade =
        |arcade: &str| tale("- play: tictactoe", "").replace("start: first", &format!("start: first{arcade}"));
    let title = |arcade: &str| start(&with_arcade(arcade), &Rc::default());
    title("").click("Arcade").sees(&["Tic-tac-toe"]).misses("Snake");
    title(", arcade: [blackjack, snake]")
        .click("Arcade")
        .sees(&["Blackjack", "Snake"])
        .misses("Tic-tac-toe");
    title(", arcade: false").misses("Arcade");
    start(&tale("- Hello.", ""), &Rc::default()).misses("Arcade");

    let scratch = tempfile::tempdir().unwrap();
    let (_, listed, _) = run(scratch.path(), &["arcade"], "");
    assert_eq!(
        listed.trim_end().lines().take(4).collect::<Vec<_>>(),
        ["1) Snake", "2) Blackjack", "3) Tic-tac-toe", "4) Quit"]
    );
}

fn credited() -> String {
    let names: String = (1..=40).map(|number| format!("    Name {number:02}\n")).collect();
    tale(&format!("- credits: |\n    <b>끝</b>\n{names}- After."), "")
}

#[test]
fn credits_scroll_by_themselves_in_the_middle_and_enter_hurries_them() {
    let mut player = Player::new(&credited());
    let (column, row) = player.find("Name 01");
    assert_eq!(column, 36);
    player.misses("Name 40").wait(1100);
    assert_eq!(player.find("Name 01"), (column, row - 2));
    player.wait(30_000).sees(&["After."]);

    let mut hurried = Player::new(&credited());
    hurried
        .press(&[Enter, Enter])
        .sees(&["Name 40"])
        .press(&[Enter])
        .wait(500)
        .sees(&["After."]);
    assert_has(&transcript(&credited(), &[]), &["끝\nName 01\n", "Name 40\nAfter."]);
}

#[test]
fn with_reduced_motion_credits_are_pages() {
    let mut cx = context(story(&credited()), Rc::new(Memory::default()));
    cx.settings.reduced_motion = true;
    let mut player = Player::begin(cx, Look::default());
    player.wait(60_000).sees(&["끝", "Name 20"]).misses("Name 21");
    player.press(&[Enter]).sees(&["Name 21", "Name 40"]).misses("Name 20");
    player.press(&[Enter]).wait(500).sees(&["After."]);
}

const BONDS: &str = "
vars: {love: 0}
meters:
  mood: {title: Mood, value: \"if(love > 3, 'Friend', 'Stranger')\"}
screens:
  bonds:
    title: Bonds
    key: b
    if: love > 0
    rows:
      - {text: 넬, value: love, max: 5, about: '<if love > 3>She trusts you.</if>'}
      - {text: Tom, if: love > 4}
      - {text: Vicar, value: \"'Missing'\"}
  taken: {title: Taken, key: i, rows: [Unseen]}
items: {pin: {}}
playthroughs:
  looks:
    moves: [choose: Go, screen: bonds, see: 넬 4/5 - She trusts you., see: Vicar Missing, choose: Stop]
    ending: done
";

fn bonded() -> String {
    tale("- choice: [Go]\n- set: love = 4\n- choice: [Stop]", BONDS)
}

#[test]
fn a_screen_opens_by_its_key_or_the_menu_and_costs_no_rollback() {
    let mut player = Player::new(&bonded());
    player.sees(&["Mood Stranger"]).press(&[Char('b')]).misses("Bonds");
    player.press(&[Enter]).sees(&["Mood Friend", "B Bonds"]);
    player
        .press(&[Char('b')])
        .sees(&["Bonds", "넬", "4/5", "Vicar", "Missing", "She trusts you."])
        .misses("Tom");
    player.press(&[Esc]).press(&[Char('i')]).sees(&["Items"]).press(&[Esc]);
    player
        .menu("Taken")
        .sees(&["Unseen"])
        .press(&[Esc, Esc, PageUp])
        .sees(&["Go"]);
}

#[test]
fn screens_and_text_meters_are_there_in_words() {
    let played = transcript(&bonded(), &[":screen bonds", "Go", ":screen bonds"]);
    assert_has(
        &played,
        &[
            "Name one of these screens: Taken.",
            "[Mood Friend]",
            "[Bonds]\n넬 4/5 - She trusts you.\nVicar Missing\n",
        ],
    );
    assert_passes(&bonded());

    let story = folder(&bonded());
    run(story.path(), &["translate", ".", "ko"], "");
    let template = std::fs::read_to_string(story.path().join("lang/ko.po")).unwrap();
    for words in ["Friend", "Missing", "Bonds", "Vicar"] {
        assert!(template.contains(&format!("msgid \"{words}\"")), "{words}: {template}");
    }
}

#[test]
fn a_screen_opens_by_its_key_on_a_map() {
    let rest = "screens: {bonds: {key: b, rows: [Nell]}}
maps: {yard: {grid: '@P', things: {pond: {at: P, text: Pond, leave: true}}}}";
    let mut player = Player::new(&tale("- walk: yard", rest));
    player.press(&[Char('b')]).sees(&["Nell"]);
}
