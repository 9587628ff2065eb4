//! Rollback, the backlog, skipping, the gallery and the settings, reached by mouse where they can be.

use std::rc::Rc;

use madang::keys::Key::{Char, End, Enter, Esc, F, Home, PageUp, Tab};
use madang::play::controller::Action;
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::ui::{Context, Launch, Start};

use crate::support::player::Player;
use crate::support::{FERRY, assert_has, context, story, tale, transcript_on};

#[test]
fn rollback_goes_a_thousand_steps_back_and_restores_the_dice() {
    let mut cx = context(
        story(&tale("- set: gold = random(1, 999999)\n- Again.\n- goto: first", "")),
        Rc::new(Memory::default()),
    );
    cx.new_game(None);
    let session = cx.session.as_mut().unwrap();
    let mut states = Vec::new();
    for _ in 0..1200 {
        session.act(Action::Advance).unwrap();
        states.push(session.state().clone());
    }
    for _ in 0..1000 {
        assert!(session.roll_back());
    }
    assert!(!session.roll_back());
    session.act(Action::Advance).unwrap();
    assert!(*session.state() == states[200]);
}

#[test]
fn rollback_stops_at_a_checkpoint_and_a_finished_game_and_is_off_inside_one() {
    let mut player = Player::new(&tale(
        "- One.\n- checkpoint\n- Two.\n- Three.\n- play: tictactoe\n- Four.",
        "",
    ));
    player
        .read_until("Three.")
        .menu("Roll back")
        .sees(&["Two."])
        .press(&[PageUp])
        .sees(&["Two.", "no going back"]);
    player
        .read_until("Rules:")
        .press(&[Enter, Char('5'), PageUp])
        .sees(&["Tic-tac-toe", "Opponent (X):"]);
    player
        .menu("Give up")
        .click("Give up")
        .sees(&["You lose."])
        .press(&[Enter, PageUp])
        .sees(&["Four.", "no going back"]);
}

#[test]
fn the_backlog_shows_lines_and_picks_and_scrolls() {
    let lines: String = (1..=30).map(|n| format!("- Line {n}.\n")).collect();
    let mut player = Player::new(&tale(&format!("- choice: Begin\n- set: gold += 2\n{lines}"), ""));
    player
        .read_until("Line 30.")
        .menu("Backlog")
        .sees(&["Line 29."])
        .misses("Line 1.")
        .press(&[Home]);
    assert_has(&player.text(), &["▶ Begin", "[+2 gold]", "Line 1."]);
}

#[test]
fn skipping_stops_at_unread_text_and_choices_and_marks_outlast_edits() {
    let store = Rc::default();
    let steps = "- One.\n- Two.\n- Three.\n- choice: [A, B]\n- Four.";
    transcript_on(&store, &tale(steps, ""), &["B"]);
    let edited_steps = steps
        .replace("- Three.", "- New.\n- Three.")
        .replace("[A, B]", "[B, C, A]");
    let edited = tale(&format!("- Zero.\n{edited_steps}"), "");
    let mut player = Player::on(&store, &edited);
    player
        .press(&[Tab])
        .sees(&["Zero.", "not read"])
        .press(&[Enter])
        .menu("Skip what")
        .sees(&["New."])
        .press(&[Enter, Tab]);
    let mut marked_rows = player.screen.rows();
    marked_rows.retain(|row| row.contains('✓'));
    assert_eq!(marked_rows.len(), 1);
    assert!(marked_rows[0].contains("1. B"));
}

#[test]
fn an_option_of_an_event_with_inputs_is_not_ticked() {
    let yaml = "story: {title: Inns, start: road}
events:
  road: [call: inn, {call: inn, with: {price: 9}}]
  inn: {inputs: {price: 4}, steps: [choice: ['Pay ${price}', Leave]]}";
    Player::new(yaml).press(&[Char('1')]).sees(&["Pay 9"]).misses("✓");
}

#[test]
fn auto_advance_reads_on_and_waits_at_a_choice() {
    let mut player = Player::new(&tale("- One.\n- Two.\n- choice: A\n- Three.\n- Four.", ""));
    player
        .menu("Auto-advance")
        .wait(9000)
        .sees(&["1. A"])
        .tap(Char('1'))
        .wait(1200)
        .sees(&["Four.", "Auto ▶▶"])
        .tap(F(3))
        .wait(9000)
        .sees(&["Four."]);
}

#[test]
fn the_gallery_keeps_what_was_found_through_rollback_and_new_games() {
    let store = Rc::default();
    let yaml = FERRY.replace("    - end: across", "    - achieve: sailor\n    - end: across")
        + "achievements: {sailor: Sailor, other: Other}";
    transcript_on(&store, &yaml, &["", "/show me the money", "Pay"]);
    let mut player = Player::on(&store, &yaml);
    assert_has(
        &player.menu("Gallery").text(),
        &[
            "Endings",
            "1/2",
            "The Far Bank",
            "???",
            "Achievements",
            "Sailor",
            "???",
            "show me the money",
        ],
    );
    assert_has(
        &transcript_on(
            &store,
            &yaml.replace("The water is", "${reached(across)} ${reached(ashore)}"),
            &[],
        ),
        &["true false"],
    );
}

#[test]
fn settings_take_effect_and_persist() {
    let store = Rc::default();
    let yaml = tale(
        "- One.\n- effect: shake\n- A rather long line of text.\n- {choice: Jump, timeout: 1}\n\
                - play: snake\n  win: Skipped with ${score}.",
        "",
    );
    let mut player = Player::on(&store, &yaml);
    player.menu("Settings");
    for setting in &[
        "Text speed",
        "Text speed",
        "Reduced motion",
        "Timers",
        "Minigames can",
        "Mouse",
    ] {
        player.click(setting);
    }
    player.click("Language").click("Language").sees(&["설정", "한국어"]);

    let mut player = Player::on(&store, &yaml);
    assert!(!player.app.cx.settings.mouse);
    player.tap(Enter).sees(&["│ A rather long line of text.", "Enter 다음"]);
    assert_eq!(player.app.deadline(), None);
    player
        .press(&[Enter])
        .wait(5000)
        .sees(&["2. 기다린다"])
        .press(&[Char('2'), Enter, Esc])
        .click("이긴 것으로")
        .press(&[Enter])
        .wait(500)
        .sees(&["Skipped with 10."]);
}

#[test]
fn the_engine_speaks_the_language_of_the_locale_and_has_a_help_screen() {
    let launch = Launch {
        locales: vec!["ko_KR.UTF-8".into()],
        ..Launch::default()
    };
    let cx = Context::new(story(FERRY), Rc::new(Memory::default()), launch);
    Player::open(cx, Start::Title, Look::default())
        .sees(&["▶ 새 게임"])
        .click("도움말")
        .sees(&["PgUp", "되감기"]);
}

#[test]
fn slots_show_place_line_time_and_date_and_continue_takes_the_newest() {
    let store = Rc::default();
    let mut player = Player::on(&store, FERRY);
    player
        .wait(60_000)
        .menu("Save")
        .click("Slot 3")
        .sees(&["Saved: Slot 3"])
        .read_until("Play her")
        .press(&[F(5), PageUp, F(9)])
        .sees(&["Play her"]);
    assert_has(
        &player.menu("Load").press(&[End]).text(),
        &[
            "Autosave",
            "Quick save",
            "Slot 3  The river",
            "0:01:0",
            "2000-01-01 00:00",
            "The water is white",
        ],
    );
    player
        .click("Slot 3")
        .sees(&["The water is white"])
        .press(&[Enter])
        .menu("Title screen")
        .press(&[Enter])
        .sees(&["Who is there?"]);

    store
        .files
        .borrow_mut()
        .insert("The_Ferry/auto.yaml".into(), b"garbage".to_vec());
    let mut player = Player::open(context(story(FERRY), store), Start::Title, Look::default());
    player
        .press(&[Enter])
        .sees(&["auto.yaml is damaged"])
        .click("Load the backup")
        .sees(&["The river"]);
}

#[test]
fn the_arcade_is_on_the_title_menu_and_keeps_best_scores() {
    let store = Rc::new(Memory::default());
    let yaml = FERRY.replacen("story: {", "story: {arcade: [snake, blackjack, tictactoe], ", 1);
    let open = || Player::open(context(story(&yaml), store.clone()), Start::Title, Look::default());
    open()
        .click("Arcade")
        .click("Snake")
        .click("Speed")
        .click("Play")
        .sees(&["Rules: Snake"])
        .press(&[Enter, Char('w')])
        .sees(&["You hit a wall."])
        .press(&[Enter])
        .sees(&["Best: Stars 0"]);
    open()
        .click("Arcade")
        .click("Snake")
        .sees(&["Not played yet"])
        .click("Speed")
        .sees(&["Best: Stars 0"])
        .click("Play")
        .misses("Rules: Snake");
}
