//! The inspector of an author's trial run.

use super::InputBox;
use super::list::{List, ListContent};
use super::row::Row;
use crate::base::text::{Styled, theme};
use crate::play::controller::Action;
use crate::ui::words;

/// Where the story is, and each variable with its value. Picking one changes it.
pub fn inspector() -> List {
    List::new(56, |cx| {
        let mut rows = vec![
            Row::label(Styled::new(&cx.source_position(), theme::MAGIC)),
            Row::link(cx.say(words::SET_VALUE), |_| InputBox::statement("")),
            Row::link(cx.say(words::JUMP), |_| jump_menu()),
        ];
        for (name, value) in cx.variable_values() {
            let statement = format!("{name} = {value}");
            rows.push(Row::link(&name, move |_| InputBox::statement(&statement)).note(value));
        }
        ListContent::new(cx.say(words::INSPECTOR), rows)
    })
}

fn jump_menu() -> List {
    List::new(44, |cx| {
        let events = &cx.story.events;
        let rows = events
            .iter()
            .map(|(id, event)| Row::acting(events.name(id), Action::Jump(id)).note(cx.presenter().about(event.title)));
        ListContent::new(cx.say(words::JUMP), rows)
    })
}
