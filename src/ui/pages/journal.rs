//! The journal of quests.

use super::list::{List, ListContent};
use super::row::Row;
use crate::base::text::{Styled, theme};
use crate::rules::world::QuestState;
use crate::ui::describe::{JournalEntry, journal_entries};
use crate::ui::words;

pub fn journal() -> List {
    List::new(60, |cx| {
        let rows = journal_entries(cx.presenter()).into_iter().map(quest_row);
        ListContent::new(cx.say(words::JOURNAL), rows)
    })
}

fn quest_row(quest: JournalEntry) -> Row {
    let style = if quest.progress == QuestState::Active {
        theme::TEXT
    } else {
        theme::SOFT
    };
    Row::label(Styled::new(&quest.title, style))
        .note(quest.status)
        .about(quest.about)
}
