//! The inspector of an author's trial run.

use super::Prompt;
use super::list::{List, Row};
use crate::base::text::{Styled, theme};
use crate::play::controller::Action;
use crate::ui::page::Next;
use crate::ui::words;

pub fn inspector() -> List {
    List::new(56, |cx| {
        let top = [
            Row::plain(Styled::new(&cx.whereabouts(), theme::MAGIC)),
            Row::door(cx.say(words::SET_VALUE), |_| Prompt::statement("")),
            Row::door(cx.say(words::JUMP), |_| events()),
        ];
        let value = |(name, value): (String, String)| {
            let statement = format!("{name} = {value}");
            Row::door(&name, move |_| Prompt::statement(&statement)).note(value)
        };
        (
            cx.say(words::INSPECTOR).into(),
            top.into_iter().chain(cx.values().into_iter().map(value)).collect(),
        )
    })
}

fn events() -> List {
    List::new(44, |cx| {
        let row = |(id, event): (_, &crate::story::Event)| {
            let jump = move |cx: &mut crate::ui::Context| {
                cx.act(Action::Jump(id));
                Next::Resume
            };
            Row::button(cx.story.events.name(id), jump).note(cx.presenter().about(event.title))
        };
        (cx.say(words::JUMP).into(), cx.story.events.iter().map(row).collect())
    })
}
