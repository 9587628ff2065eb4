//! The Esc menu, from which every feature can be reached.

use super::list::{List, ListContent};
use super::party::PartyPage;
use super::row::Row;
use super::{
    BackgroundViewer, BacklogPage, InputBox, Note, can_talk, gallery, inspector, inventory, journal, saves, screen,
    settings, talk_menu,
};
use crate::base::text::common_words::LEAVE;
use crate::base::text::theme;
use crate::keys::{Command, Key};
use crate::play::controller::words::GIVE_UP;
use crate::play::controller::{Action, Waiting};
use crate::play::progress::{Mode, SaveSlot, Session};
use crate::rules::games::Outcome;
use crate::ui::page::{Navigation, Start};
use crate::ui::{Context, words};

pub fn game_menu() -> List {
    let list = List::new(30, |cx| {
        let Some(session) = &cx.session else {
            return ListContent::default();
        };
        let is_in_game = session.state().game().is_some();
        let mut rows = vec![Row::button(cx.say(words::RESUME), |_| Navigation::Resume)];
        if is_in_game {
            rows.extend(game_rows(cx, session));
        } else {
            rows.extend(reading_rows(cx, session));
        }
        if session.mode == Mode::Story {
            rows.extend(party_rows(cx, session));
            rows.extend(story_rows(cx));
        }
        rows.extend(closing_rows(cx, session));
        let title = if is_in_game { words::PAUSED } else { words::MENU };
        ListContent::new(cx.say(title), rows)
    });
    list.two_by_two_for_a_finger()
}

/// Goes back one step, or says that it cannot.
pub fn roll_back(cx: &mut Context) {
    cx.stop_advancing();
    if !cx.roll_back() {
        cx.toast_phrase(words::NO_WAY_BACK, theme::BAD);
    }
}

pub(super) fn quit_row(cx: &Context) -> Row {
    Row::button(cx.say(words::QUIT), |_| Navigation::Quit)
}

/// The name of the key that gives a command. A finger has no keys.
fn key_for(cx: &Context, command: Command) -> String {
    if cx.tap.is_finger {
        return String::new();
    }
    cx.settings.keys.key(command).cap()
}

/// The rows for when no game is running.
fn reading_rows(cx: &Context, session: &Session) -> Vec<Row> {
    let auto_advance = format!("{}: {}", cx.say(words::AUTO_ADVANCE), cx.on_or_off(cx.auto_advancing));
    let mut rows = vec![
        Row::resuming(cx.say(words::ROLL_BACK), roll_back)
            .note(key_for(cx, Command::RollBack))
            .locked(!session.can_roll_back()),
        Row::resuming(cx.say(words::SKIP_READ), |cx| cx.skipping = true).note(key_for(cx, Command::Skip)),
        Row::resuming(auto_advance, |cx| cx.auto_advancing = !cx.auto_advancing).note(key_for(cx, Command::Auto)),
    ];
    if let Some(viewer) = BackgroundViewer::of(session) {
        rows.push(Row::button(cx.say(words::HIDE), move |_| Navigation::swap(viewer)).note(key_for(cx, Command::Hide)));
    }
    rows
}

/// The rows for a running game: its rules, and the ways out of it.
fn game_rows(cx: &Context, session: &Session) -> Vec<Row> {
    let Some(play) = session.controller().playing(session.state()) else {
        return Vec::new();
    };
    let game = play.game.clone();
    let rules = Row::link(cx.say(words::RULES), move |cx| Note::rules(&game, cx));
    let mut rows = vec![rules.note(key_for(cx, Command::Rules))];
    if session.state().waiting != Waiting::Move {
        return rows;
    }
    if let Some(skip) = cx.skip_action() {
        rows.push(Row::acting(cx.say(words::SKIP_GAME), skip));
    }
    match play.game.surrender() {
        Some(Outcome::Lose) => rows.push(Row::link(cx.say(GIVE_UP), confirm_giving_up)),
        Some(_) => rows.push(Row::acting(cx.say(LEAVE), Action::GiveUp)),
        None => {}
    }
    rows
}

fn confirm_giving_up(cx: &Context) -> List {
    List::confirm(
        cx.say(words::SURE_GIVE_UP).into(),
        Row::acting(cx.say(GIVE_UP), Action::GiveUp),
    )
}

/// The rows for companions, fighters, items, quests and screens, each only if the story has any.
fn party_rows(cx: &Context, session: &Session) -> Vec<Row> {
    let catalog = &session.story.catalog;
    let mut rows = Vec::new();
    if can_talk(session) {
        rows.push(Row::link(cx.say(words::TALK), |_| talk_menu()).note(key_for(cx, Command::Talk)));
    }
    if session.world().roster(catalog).next().is_some() {
        rows.push(Row::link(cx.say(words::PARTY), |_| PartyPage::default()));
    }
    if !catalog.items.is_empty() {
        rows.push(Row::link(cx.say(words::ITEMS), |_| inventory()).note(key_for(cx, Command::Inventory)));
    }
    if !catalog.quests.is_empty() {
        rows.push(Row::link(cx.say(words::JOURNAL), |_| journal()).note(key_for(cx, Command::Journal)));
    }
    for id in session.controller().screens(session.state()) {
        let title = session.presenter().name(catalog.screens[id].title);
        let key = catalog.screens[id]
            .key
            .filter(|&key| !cx.tap.is_finger && cx.settings.keys.command(key).is_none());
        rows.push(Row::link(&title, move |_| screen(id)).note(key.map(Key::cap).unwrap_or_default()));
    }
    rows
}

/// The rows that every story has, and the arcade does not.
fn story_rows(cx: &Context) -> Vec<Row> {
    let has_quick_save = cx.files.slots().contains(&SaveSlot::Quick);
    let quick_save = Row::button(cx.say(words::QUICK_SAVE), |cx| saves::save(cx, SaveSlot::Quick));
    let quick_load = Row::button(cx.say(words::QUICK_LOAD), |cx| saves::load(cx, SaveSlot::Quick));
    let mut rows = vec![
        Row::link(cx.say(words::BACKLOG), |_| BacklogPage::default()).note(key_for(cx, Command::Backlog)),
        Row::link(cx.say(words::SAVE), |_| saves::save_menu()),
        quick_save.note(key_for(cx, Command::QuickSave)),
        Row::link(cx.say(words::LOAD), |_| saves::load_menu()),
        quick_load.note(key_for(cx, Command::QuickLoad)).locked(!has_quick_save),
        Row::button(cx.say(words::CHEAT_CODE), |_| Navigation::swap(InputBox::cheat()))
            .note(key_for(cx, Command::Cheat)),
    ];
    if cx.launch.is_trial_run {
        rows.push(Row::link(cx.say(words::INSPECTOR), |_| inspector()).note("F4"));
    }
    rows.push(Row::link(cx.say(words::GALLERY), |_| gallery::gallery()));
    rows
}

/// The rows at the end: settings, help, and the ways to leave.
fn closing_rows(cx: &Context, session: &Session) -> Vec<Row> {
    let mut rows = vec![
        Row::link(cx.say(words::SETTINGS), |_| settings::settings()),
        Row::link(cx.say(words::HELP), Note::help).note(key_for(cx, Command::Help)),
    ];
    if session.mode == Mode::Story {
        rows.push(Row::button(cx.say(words::TO_TITLE), |_| {
            Navigation::Reset(Start::Title)
        }));
    } else {
        rows.push(Row::resuming(cx.say(words::ARCADE), Context::leave_game));
    }
    if !cx.launch.stays_open {
        rows.push(quit_row(cx));
    }
    rows
}
