//! Saving and loading, and starting a chapter again.

use std::collections::BTreeSet;

use super::list::{List, Row};
use super::{Note, Prompt};
use crate::base::text::{self, Styled, theme};
use crate::keys::{Binding, Key};
use crate::play::progress::save::{Save, Summary};
use crate::play::progress::{self, Chapter, Problem, SaveSlot, SlotName};
use crate::ui::page::{Next, Start};
use crate::ui::{Context, words};

/// The numbered slots that are always offered.
const SLOTS: u32 = 9;

/// Saves, and says how it went.
pub fn save(cx: &mut Context, slot: SaveSlot) -> Next {
    match cx.session.as_mut().map(|session| session.save(slot)) {
        Some(Err(problem)) => Next::open(Note::new(cx.say(words::SAVE), problem.words(cx.language()))),
        _ => {
            cx.toast(cx.fill(words::SAVED, &[&slot.title(cx.language())]), theme::GOOD);
            Next::Resume
        }
    }
}

/// Loads; or says why not, and offers the backup.
pub fn load(cx: &mut Context, name: impl Into<SlotName>) -> Next {
    let name = name.into();
    let problem = match cx.load(name) {
        Ok(caveats) => return Next::Reset(Start::Game(caveats)),
        Err(problem) => problem.words(cx.language()),
    };
    match cx.backup_for(name) {
        Some((backup, older)) => Next::open(List::confirm(
            problem,
            Row::button(cx.fill(words::LOAD_BACKUP, &[&older.summary.date]), move |cx| {
                load(cx, backup)
            }),
        )),
        None => Next::open(Note::new(cx.say(words::LOAD), problem)),
    }
}

/// A save's name, or else its place.
fn label(summary: &Summary) -> String {
    text::typed(if summary.name.is_empty() {
        &summary.place
    } else {
        &summary.name
    })
}

/// The same row with a save's picture, place and last line beneath the list.
fn previewed(row: Row, save: &Save, cx: &Context) -> Row {
    let Summary { place, line, .. } = &save.summary;
    row.picture(save.stage(&cx.story))
        .about(format!("{}\n{}", text::typed(place), text::typed(line)))
}

/// A slot, with the keys that name and delete it.
fn slot_row(
    cx: &Context,
    slot_name: SlotName,
    save: &Result<Save, Problem>,
    action: impl Fn(&mut Context) -> Next + 'static,
) -> Row {
    let slot = slot_name.slot;
    let title = cx.slot_title(slot_name);
    let heading = Styled::new(
        &title,
        if cx.files.is_unkept(slot_name) {
            theme::BAD
        } else {
            theme::ACCENT
        },
    );
    let row = match save {
        Ok(save @ Save { summary, .. }) => {
            let text = heading.and(
                &format!("  {}", text::shorten(&label(summary), 42 - text::width(&title))),
                theme::TEXT,
            );
            let (date, name) = (
                text::shorten(&text::typed(&summary.date), 16).into_owned(),
                text::typed(&summary.name),
            );
            let row = previewed(
                Row::button(text, action).note(format!("{}  {date}", summary.play_time())),
                save,
                cx,
            );
            let rename = move |cx: &mut Context, name: &str| {
                cx.files
                    .name(slot, name)
                    .map_err(|problem| problem.words(cx.language()))
            };
            // The game writes over the others, name and all.
            if !matches!(slot, SaveSlot::Numbered(_)) || slot_name != slot.into() {
                row
            } else {
                row.key(Binding::shown(&[Key::Char('r')], "R", words::RENAME), move |_| {
                    Next::open(Prompt::new(words::SAVE_NAME, &name, Save::NAME_LENGTH, rename))
                })
            }
        }
        Err(problem) if problem.is_missing() => return Row::button(heading, action).note(cx.say(words::EMPTY)),
        Err(_) => Row::button(heading, action).note(cx.say(words::UNUSABLE)),
    };
    let what = save
        .as_ref()
        .map_or(title.clone(), |save| format!("{title}, {}", label(&save.summary)));
    deletable(row, slot_name, what)
}

/// A row with the key that deletes its save, which is described as `what`.
fn deletable(row: Row, slot_name: SlotName, what: String) -> Row {
    row.key(
        Binding::shown(&[Key::Char('d'), Key::Delete], "D", words::DELETE),
        move |cx| {
            let delete = Row::button(cx.say(words::DELETE), move |cx| match cx.delete(slot_name) {
                Ok(()) => Next::Close,
                Err(problem) => Next::swap(Note::new(cx.say(words::DELETE), problem.words(cx.language()))),
            });
            Next::open(List::confirm(cx.fill(words::SURE_DELETE, &[&what]), delete))
        },
    )
}

pub fn save_menu() -> List {
    List::new(74, |cx| {
        let mut slots: BTreeSet<SaveSlot> = cx
            .files
            .slots()
            .into_iter()
            .filter(|slot| matches!(slot, SaveSlot::Numbered(_)))
            .collect();
        // However many are full, there is one more.
        let free = (1..).map(SaveSlot::Numbered).find(|slot| !slots.contains(slot));
        slots.extend((1..=SLOTS).map(SaveSlot::Numbered).chain(free));
        let row = |slot: SaveSlot| {
            let old = cx.files.read(slot);
            let warning = old.as_ref().ok().map(|Save { summary, .. }| {
                cx.fill(
                    words::SURE_OVERWRITE,
                    &[&format!("{}, {}", label(summary), text::typed(&summary.date))],
                )
            });
            slot_row(cx, slot.into(), &old, move |cx| match &warning {
                Some(warning) => Next::open(List::confirm(
                    warning.clone(),
                    Row::button(cx.say(words::OVERWRITE), move |cx| save(cx, slot)),
                )),
                None => save(cx, slot),
            })
        };
        (cx.say(words::SAVE).into(), slots.into_iter().map(row).collect())
    })
}

pub fn load_menu() -> List {
    List::new(74, |cx| {
        let row = |name: SlotName| slot_row(cx, name, &cx.files.read(name), move |cx| load(cx, name));
        (
            cx.say(words::LOAD).into(),
            cx.files.listing().into_iter().map(row).collect(),
        )
    })
}

pub fn chapter_menu() -> List {
    List::new(74, |cx| {
        let row = |Chapter {
                       slot,
                       title,
                       stage,
                       summary,
                   }| {
            let note = if cx.files.is_unkept(slot) {
                cx.say(words::UNKEPT).into()
            } else {
                summary.play_time()
            };
            let row = Row::button(title.as_str(), move |cx| load(cx, slot)).note(note);
            deletable(
                row.picture(stage).about(cx.say(words::CHAPTER_ABOUT)),
                slot.into(),
                title,
            )
        };
        (
            cx.say(words::CHAPTERS).into(),
            progress::chapters(&cx.story, &cx.files, cx.language())
                .into_iter()
                .map(row)
                .collect(),
        )
    })
}
