//! The Esc menu, from which every feature can be reached.

use super::list::{List, Row};
use super::{Backlog, Note, Prompt, Vista, belongings, gallery, saves, settings};
use crate::base::text::theme;
use crate::keys::Command;
use crate::play::controller::{self, Action, Waiting};
use crate::play::progress::{Mode, SaveSlot, Session};
use crate::rules::games::Outcome;
use crate::screen::widgets::words::LEAVE;
use crate::ui::describe::option_text;
use crate::ui::page::{Next, Start};
use crate::ui::{Context, words};

/// Goes back one step, or says that it cannot.
pub fn roll_back(cx: &mut Context) {
    (cx.skipping, cx.auto_advancing) = (false, false);
    if !cx.roll_back() {
        cx.toast(cx.say(words::NO_WAY_BACK).into(), theme::BAD);
    }
}

/// A row that does something and goes back to the game.
fn resuming_row(text: impl Into<crate::base::text::Styled>, action: impl Fn(&mut Context) + 'static) -> Row {
    Row::button(text, move |cx| {
        action(cx);
        Next::Resume
    })
}

/// Whether there is a companion to speak to, or in a game an action of the author's.
pub fn can_talk(session: &Session) -> bool {
    let (scene, state) = (session.controller(), session.state());
    !scene.talkers(state).is_empty()
        || state.waiting == Waiting::Move && scene.options(state).is_ok_and(|actions| !actions.is_empty())
}

/// Those companions or actions.
pub fn talk_menu() -> List {
    List::new(24, |cx| {
        let Some(session) = &cx.session else {
            return Default::default();
        };
        let (scene, state, presenter) = (session.controller(), session.state(), session.presenter());
        let row =
            |text: crate::base::text::Styled, action: Action| resuming_row(text, move |cx| _ = cx.act(action.clone()));
        let talks = scene
            .talkers(state)
            .into_iter()
            .map(|who| row(presenter.who(who).into(), Action::Talk(who)));
        let actions = scene
            .options(state)
            .into_iter()
            .flatten()
            .filter(|_| state.waiting == Waiting::Move);
        let actions = actions.map(|shown| {
            row(option_text(&shown, presenter), Action::Choose(shown.index)).locked(shown.locked.is_some())
        });
        (cx.say(words::TALK).into(), talks.chain(actions).collect::<Vec<_>>())
    })
}

pub fn game_menu() -> List {
    List::new(30, |cx| {
        let Some(session) = &cx.session else {
            return Default::default();
        };
        let (catalog, in_game, in_story) = (
            &session.story.catalog,
            session.state().game().is_some(),
            session.mode == Mode::Story,
        );
        let cap = |command| cx.settings.keys.key(command).cap();
        let mut rows = vec![Row::button(cx.say(words::RESUME), |_| Next::Resume)];
        rows.extend(if in_game {
            game_rows(cx, session)
        } else {
            reading_rows(cx, session)
        });
        let story_rows = [
            (
                can_talk(session),
                Row::door(cx.say(words::TALK), |_| talk_menu()).note(cap(Command::Talk)),
            ),
            (
                session.world().fighters(catalog).next().is_some(),
                Row::door(cx.say(words::PARTY), |_| belongings::Party),
            ),
            (
                !catalog.items.is_empty(),
                Row::door(cx.say(words::INVENTORY), |_| belongings::inventory()).note(cap(Command::Inventory)),
            ),
            (
                !catalog.quests.is_empty(),
                Row::door(cx.say(words::JOURNAL), |_| belongings::journal()).note(cap(Command::Journal)),
            ),
            (
                true,
                Row::door(cx.say(words::BACKLOG), |_| Backlog::default()).note(cap(Command::Backlog)),
            ),
            (true, Row::door(cx.say(words::SAVE), |_| saves::save_menu())),
            (
                true,
                Row::button(cx.say(words::QUICK_SAVE), |cx| saves::save(cx, SaveSlot::Quick))
                    .note(cap(Command::QuickSave)),
            ),
            (true, Row::door(cx.say(words::LOAD), |_| saves::load_menu())),
            (
                true,
                Row::button(cx.say(words::QUICK_LOAD), |cx| saves::load(cx, SaveSlot::Quick))
                    .note(cap(Command::QuickLoad))
                    .locked(!cx.files.slots().contains(&SaveSlot::Quick)),
            ),
            (
                true,
                Row::button(cx.say(words::CHEAT_CODE), |_| Next::swap(Prompt::cheat())).note(cap(Command::Cheat)),
            ),
            (
                cx.launch.apart,
                Row::door(cx.say(words::INSPECTOR), |_| super::inspector()).note("F4"),
            ),
            (true, Row::door(cx.say(words::GALLERY), |_| gallery::gallery())),
        ];
        rows.extend(
            story_rows
                .into_iter()
                .filter(|(shown, _)| *shown && in_story)
                .map(|(_, row)| row),
        );
        rows.extend([
            Row::door(cx.say(words::SETTINGS), |_| settings::settings()),
            Row::door(cx.say(words::HELP), Note::help).note(cap(Command::Help)),
        ]);
        rows.push(if in_story {
            Row::button(cx.say(words::TO_TITLE), |_| Next::Reset(Start::Title))
        } else {
            resuming_row(cx.say(words::ARCADE), Context::leave_game)
        });
        rows.extend(quit_row(cx));
        (cx.say(if in_game { words::PAUSED } else { words::MENU }).into(), rows)
    })
}

pub(super) fn quit_row(cx: &Context) -> Option<Row> {
    (!cx.launch.stays_open).then(|| Row::button(cx.say(words::QUIT), |_| Next::Quit))
}

fn reading_rows(cx: &Context, session: &Session) -> Vec<Row> {
    let auto = format!(
        "{}: {}",
        cx.say(words::AUTO_ADVANCE),
        cx.say(if cx.auto_advancing { words::ON } else { words::OFF })
    );
    let cap = |command| cx.settings.keys.key(command).cap();
    let hide =
        |Vista(place)| Row::button(cx.say(words::HIDE), move |_| Next::swap(Vista(place))).note(cap(Command::Hide));
    let rows = [
        resuming_row(cx.say(words::ROLL_BACK), roll_back)
            .note(cap(Command::RollBack))
            .locked(!session.can_roll_back()),
        resuming_row(cx.say(words::SKIP_READ), |cx| cx.skipping = true).note(cap(Command::Skip)),
        resuming_row(auto, |cx| cx.auto_advancing = !cx.auto_advancing).note(cap(Command::Auto)),
    ];
    rows.into_iter().chain(Vista::of(session).map(hide)).collect()
}

fn game_rows(cx: &Context, session: &Session) -> Vec<Row> {
    let Some(game) = session
        .controller()
        .playing(session.state())
        .map(|play| play.game.clone())
    else {
        return Vec::new();
    };
    let surrender = game.surrender();
    let give_up = |text: &str| resuming_row(text, |cx| _ = cx.act(Action::GiveUp));
    let mut rows = vec![
        Row::door(cx.say(words::RULES), move |cx| Note::rules(&game, cx))
            .note(cx.settings.keys.key(Command::Rules).cap()),
    ];
    if session.state().waiting == Waiting::Move {
        rows.extend(
            cx.skip_action()
                .map(|skip| resuming_row(cx.say(words::SKIP_GAME), move |cx| _ = cx.act(skip.clone()))),
        );
        rows.extend(
            surrender.map(|surrender| match (surrender, cx.say(controller::words::GIVE_UP)) {
                (Outcome::Lose, text) => Row::door(text, move |cx| {
                    List::confirm(
                        cx.say(words::SURE_GIVE_UP).into(),
                        give_up(cx.say(controller::words::GIVE_UP)),
                    )
                }),
                _ => give_up(cx.say(LEAVE)),
            }),
        );
    }
    rows
}
