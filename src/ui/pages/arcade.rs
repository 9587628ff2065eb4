//! The arcade's menus.

use std::cell::RefCell;
use std::rc::Rc;

use super::Note;
use super::list::{List, Row};
use crate::play::progress::ArcadeGame;
use crate::ui::page::{Next, Start};
use crate::ui::words;

pub fn arcade() -> List {
    List::new(54, |cx| {
        let row = |choice: ArcadeGame| {
            let (game, best) = (choice.game.clone(), choice.best(&cx.arcade, cx.language()));
            Row::door(&game.title.say(cx.language()), move |_| arcade_game(choice.clone()))
                .note(best)
                .about(
                    game.rules
                        .say(cx.language())
                        .split_inclusive(". ")
                        .next()
                        .unwrap_or("")
                        .lines()
                        .next()
                        .unwrap_or(""),
                )
        };
        (
            cx.say(words::ARCADE).into(),
            ArcadeGame::all(Some(&cx.story)).into_iter().map(row).collect(),
        )
    })
    .being(|| Start::Arcade(None))
}

/// One game's options, and its best score at them.
pub fn arcade_game(arcade_game: ArcadeGame) -> List {
    let arcade_game = Rc::new(RefCell::new(arcade_game));
    let as_set = arcade_game.clone();
    List::new(54, move |cx| {
        let set = arcade_game.borrow().clone();
        let (game, best) = (set.game.clone(), set.best(&cx.arcade, cx.language()));
        let title = game.title.say(cx.language());
        let dial = |(which, (name, value))| {
            let arcade_game = arcade_game.clone();
            Row::dial(name, value, move |_, by| arcade_game.borrow_mut().turn(which, by))
        };
        let dials: Vec<Row> = set.options(cx.language()).into_iter().enumerate().map(dial).collect();
        let play = Row::button(cx.say(words::PLAY), move |cx| {
            cx.start_arcade_game(&set);
            Next::Play(set.clone())
        });
        let rows = [play]
            .into_iter()
            .chain(dials)
            .chain([Row::door(cx.say(words::RULES), move |cx| Note::rules(&game, cx))]);
        (title, rows.map(|row| row.about(&best)).collect())
    })
    .being(move || Start::Arcade(Some(as_set.borrow().clone())))
}
