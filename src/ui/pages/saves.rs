//! Saving and loading.

use super::Note;
use super::list::{List, Row};
use crate::progress::save::Summary;
use crate::progress::{Problem, Slot};
use crate::text::{self, Styled, theme};
use crate::ui::page::{Next, Start};
use crate::ui::{Context, words};

/// The numbered slots that are always offered.
const SLOTS: u32 = 9;

/// Saves, and says how it went.
pub fn save(cx: &mut Context, slot: Slot) -> Next {
    match cx.session.as_mut().map(|session| session.save(slot)) {
        Some(Err(problem)) => Next::open(Note::new(cx.say(words::SAVE), problem.words(cx.language()))),
        _ => {
            cx.toast(cx.fill(words::SAVED, &[&slot.title(cx.language())]), theme::GOOD);
            Next::Resume
        }
    }
}

/// Loads; or says why not, and offers the backup.
pub fn load(cx: &mut Context, slot: Slot, backup: bool) -> Next {
    let problem = match cx.load(slot, backup) {
        Ok(caveats) => return Next::Reset(Start::Game(caveats)),
        Err(problem) => problem.words(cx.language()),
    };
    match cx.files.read(slot, true).ok().filter(|_| !backup) {
        Some(older) => Next::open(List::confirm(
            problem,
            Row::button(cx.fill(words::LOAD_BACKUP, &[&older.summary.date]), move |cx| load(cx, slot, true)),
        )),
        None => Next::open(Note::new(cx.say(words::LOAD), problem)),
    }
}

/// A slot on two rows: its place, date and play time, and its last line.
fn slot_row(
    cx: &Context,
    slot: Slot,
    summary: &Result<Summary, Problem>,
    action: impl Fn(&mut Context) -> Next + 'static,
) -> Row {
    let name = Styled::new(&slot.title(cx.language()), theme::ACCENT);
    match summary {
        Ok(summary @ Summary { place, line, date, .. }) => {
            let [place, line, date] = [(place, 26), (line, 42), (date, 16)]
                .map(|(text, columns)| text::shorten(&text::typed(text), columns).into_owned());
            let text = name.and(&format!("  {place}\n"), theme::TEXT).and(&line, theme::SOFT);
            Row::button(text, action).note(format!("{}  {date}", summary.play_time()))
        }
        Err(problem) => {
            Row::button(name, action).note(cx.say(if problem.is_missing() { words::EMPTY } else { words::UNUSABLE }))
        }
    }
}

pub fn save_menu() -> List {
    List::new(74, |cx| {
        let others =
            cx.files.slots().into_iter().filter(|slot| matches!(slot, Slot::Numbered(number) if *number > SLOTS));
        let row = |slot: Slot| {
            let summary = cx.files.read(slot, false).map(|save| save.summary);
            let warning = summary
                .as_ref()
                .ok()
                .map(|old| cx.fill(words::SURE_OVERWRITE, &[&text::typed(&format!("{}, {}", old.place, old.date))]));
            slot_row(cx, slot, &summary, move |cx| match &warning {
                Some(warning) => Next::open(List::confirm(
                    warning.clone(),
                    Row::button(cx.say(words::OVERWRITE), move |cx| save(cx, slot)),
                )),
                None => save(cx, slot),
            })
        };
        (cx.say(words::SAVE).into(), (1..=SLOTS).map(Slot::Numbered).chain(others).map(row).collect())
    })
}

pub fn load_menu() -> List {
    List::new(74, |cx| {
        let row = |slot: Slot| {
            slot_row(cx, slot, &cx.files.read(slot, false).map(|save| save.summary), move |cx| load(cx, slot, false))
        };
        (cx.say(words::LOAD).into(), cx.files.slots().into_iter().map(row).collect())
    })
}
