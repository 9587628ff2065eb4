//! The endings, achievements and cheat codes that the player has found.

use std::collections::BTreeSet;

use super::list::{List, Row};
use crate::id::{Id, Named};
use crate::text::{Phrase, Styled, theme};
use crate::ui::{Context, words};
use crate::world::Goal;

/// A heading with its count, and a row for each thing: its title and description, if it has been found.
fn section(cx: &Context, heading: Phrase, things: Vec<Option<(String, String)>>) -> Vec<Row> {
    let count = format!("{}/{}", things.iter().flatten().count(), things.len());
    let heading =
        (!things.is_empty()).then(|| Row::plain(Styled::new(cx.say(heading), theme::ACCENT.bold())).note(count));
    let row = |thing: Option<(String, String)>| match thing {
        Some((title, about)) => Row::plain(Styled::new("  ★ ", theme::GOLD).and(&title, theme::TEXT)).about(about),
        None => Row::plain("  · ???").about(cx.say(words::NOT_FOUND)).locked(true),
    };
    heading.into_iter().chain(things.into_iter().map(row)).collect()
}

fn goals<I: Id>(cx: &Context, table: &Named<I, Goal>, found: &BTreeSet<String>) -> Vec<Option<(String, String)>> {
    let presenter = cx.presenter();
    table
        .iter()
        .map(|(id, goal)| {
            found.contains(table.name(id)).then(|| (presenter.name(goal.title), presenter.about(goal.about)))
        })
        .collect()
}

pub fn gallery() -> List {
    List::new(56, |cx| {
        let (story, profile) = (&cx.story, cx.files.profile());
        let cheats = story.cheats.iter().map(|(id, cheat)| {
            profile.cheats.contains(story.cheats.name(id)).then(|| (cheat.name(cx.presenter()), String::new()))
        });
        let sections = [
            section(cx, words::ENDINGS, goals(cx, &story.catalog.endings, &profile.endings)),
            section(cx, words::ACHIEVEMENTS, goals(cx, &story.catalog.achievements, &profile.achievements)),
            section(cx, words::CHEATS, cheats.collect()),
        ];
        (cx.say(words::GALLERY).into(), sections.concat())
    })
}
