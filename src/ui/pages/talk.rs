//! The menu of companions to speak to, and in a game of the author's own actions.

use super::list::{List, ListContent};
use super::row::Row;
use crate::play::controller::{Action, Shown, Waiting};
use crate::play::progress::Session;
use crate::ui::describe::option_text;
use crate::ui::words;

/// Whether the talk menu would have anything in it.
pub fn can_talk(session: &Session) -> bool {
    !session.controller().talkers(session.state()).is_empty() || !actions_in_game(session).is_empty()
}

pub fn talk_menu() -> List {
    List::new(24, |cx| {
        let Some(session) = &cx.session else {
            return ListContent::default();
        };
        let presenter = session.presenter();
        let mut rows = Vec::new();
        for who in session.controller().talkers(session.state()) {
            rows.push(Row::acting(presenter.who(who), Action::Talk(who)));
        }
        for shown in actions_in_game(session) {
            let row = Row::acting(option_text(&shown, presenter), Action::Choose(shown.index));
            rows.push(row.locked(shown.locked.is_some()));
        }
        ListContent::new(cx.say(words::TALK), rows)
    })
}

/// The actions that the author has given the game that is waiting for a move.
fn actions_in_game(session: &Session) -> Vec<Shown> {
    if session.state().waiting != Waiting::Move {
        return Vec::new();
    }
    session.controller().options(session.state()).unwrap_or_default()
}
