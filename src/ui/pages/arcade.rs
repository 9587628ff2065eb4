//! The arcade's menus.

use std::cell::RefCell;
use std::rc::Rc;

use super::Note;
use super::list::{List, ListContent};
use super::row::Row;
use crate::play::progress::ArcadeGame;
use crate::ui::page::{Navigation, Start};
use crate::ui::{Context, words};

const LIST_COLUMNS: i32 = 54;

/// The list of the arcade's games.
pub fn arcade() -> List {
    let list = List::new(LIST_COLUMNS, |cx| {
        let games = ArcadeGame::offered(&cx.story);
        ListContent::new(cx.say(words::ARCADE), games.into_iter().map(|game| game_row(cx, game)))
    });
    list.with_place(|| Start::Arcade(None))
}

fn game_row(cx: &Context, choice: ArcadeGame) -> Row {
    let title = choice.game.title.say(cx.language());
    let rules = choice.game.rules.say(cx.language());
    let best = choice.best(&cx.arcade_files, cx.language());
    Row::link(&title, move |_| arcade_game(choice.clone()))
        .note(best)
        .about(first_sentence(&rules))
}

/// A text up to the end of its first sentence or line.
fn first_sentence(text: &str) -> &str {
    let first_line = text.lines().next().unwrap_or("");
    first_line.split_inclusive(". ").next().unwrap_or("")
}

/// One game's options, and its best score at them.
pub fn arcade_game(game: ArcadeGame) -> List {
    // The rows change the options, and the list reads them.
    let shared = Rc::new(RefCell::new(game));
    let for_place = shared.clone();
    let list = List::new(LIST_COLUMNS, move |cx| options_content(cx, &shared));
    list.with_place(move || Start::Arcade(Some(for_place.borrow().clone())))
}

fn options_content(cx: &Context, shared: &Rc<RefCell<ArcadeGame>>) -> ListContent {
    let current = shared.borrow();
    let to_play = current.clone();
    let mut rows = vec![Row::button(cx.say(words::PLAY), move |cx| {
        cx.start_arcade_game(&to_play);
        Navigation::Play(to_play.clone())
    })];
    for (index, (name, value)) in current.options(cx.language()).into_iter().enumerate() {
        let shared = shared.clone();
        rows.push(Row::dial(name, value, move |_, by| shared.borrow_mut().turn(index, by)));
    }
    let kind = current.game.clone();
    rows.push(Row::link(cx.say(words::RULES), move |cx| Note::rules(&kind, cx)));

    let best = current.best(&cx.arcade_files, cx.language());
    ListContent::new(
        current.game.title.say(cx.language()),
        rows.into_iter().map(|row| row.about(&best)),
    )
}
