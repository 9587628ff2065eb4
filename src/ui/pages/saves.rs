//! Saving and loading, and starting a chapter again.

use std::collections::BTreeSet;

use super::list::{List, ListContent};
use super::row::Row;
use super::{InputBox, Note};
use crate::base::text::{self, Styled, theme};
use crate::keys::{Binding, Key};
use crate::play::progress::save::{Save, Summary};
use crate::play::progress::{self, Chapter, Problem, SaveSlot, SlotName};
use crate::ui::page::{Navigation, Start};
use crate::ui::{Context, words};

/// The numbered slots that are always offered.
const USUAL_SLOTS: u32 = 9;
const LIST_COLUMNS: i32 = 74;
/// The columns that a slot's title and its save's label share.
const LABEL_COLUMNS: i32 = 42;
const DATE_COLUMNS: i32 = 16;

/// Saves, and says how it went.
pub fn save(cx: &mut Context, slot: SaveSlot) -> Navigation {
    if let Some(session) = &mut cx.session
        && let Err(problem) = session.save(slot)
    {
        return Navigation::open(Note::new(cx.say(words::SAVE), problem.words(cx.language())));
    }
    cx.toast(cx.fill(words::SAVED, &[&slot.title(cx.language())]), theme::GOOD);
    Navigation::Resume
}

/// Loads; or says why not, and offers the backup.
pub fn load(cx: &mut Context, name: impl Into<SlotName>) -> Navigation {
    let name = name.into();
    let problem = match cx.load(name) {
        Ok(caveats) => return Navigation::Reset(Start::Game(caveats)),
        Err(problem) => problem.words(cx.language()),
    };
    let Some((backup_name, backup)) = cx.backup_for(name) else {
        return Navigation::open(Note::new(cx.say(words::LOAD), problem));
    };
    let text = cx.fill(words::LOAD_BACKUP, &[&backup.summary.date]);
    let load_backup = Row::button(text, move |cx| load(cx, backup_name));
    Navigation::open(List::confirm(problem, load_backup))
}

pub fn save_menu() -> List {
    List::new(LIST_COLUMNS, |cx| {
        let rows = slots_to_save_in(cx).into_iter().map(|slot| save_row(cx, slot));
        ListContent::new(cx.say(words::SAVE), rows)
    })
}

pub fn load_menu() -> List {
    List::new(LIST_COLUMNS, |cx| {
        let load_row = |name: SlotName| slot_row(cx, name, &cx.files.read(name), move |cx| load(cx, name));
        ListContent::new(cx.say(words::LOAD), cx.files.listing().into_iter().map(load_row))
    })
}

pub fn chapter_menu() -> List {
    List::new(LIST_COLUMNS, |cx| {
        let chapters = progress::chapters(&cx.story, &cx.files, cx.language());
        let rows = chapters.into_iter().map(|chapter| chapter_row(cx, chapter));
        ListContent::new(cx.say(words::CHAPTERS), rows)
    })
}

/// The usual numbered slots, any others that are in use, and however many are full, one more.
fn slots_to_save_in(cx: &Context) -> BTreeSet<SaveSlot> {
    let mut slots: BTreeSet<SaveSlot> = cx.files.slots().into_iter().collect();
    slots.retain(|slot| matches!(slot, SaveSlot::Numbered(_)));
    let first_free = (1..).map(SaveSlot::Numbered).find(|slot| !slots.contains(slot));
    slots.extend(first_free);
    slots.extend((1..=USUAL_SLOTS).map(SaveSlot::Numbered));
    slots
}

/// A slot to save in. If it holds a readable save, the player is asked first.
fn save_row(cx: &Context, slot: SaveSlot) -> Row {
    let content = cx.files.read(slot);
    let Ok(Save { summary, .. }) = &content else {
        return slot_row(cx, slot.into(), &content, move |cx| save(cx, slot));
    };
    let old_save = format!("{}, {}", label(summary), text::typed(&summary.date));
    let warning = cx.fill(words::SURE_OVERWRITE, &[&old_save]);
    slot_row(cx, slot.into(), &content, move |cx| {
        let overwrite = Row::button(cx.say(words::OVERWRITE), move |cx| save(cx, slot));
        Navigation::open(List::confirm(warning.clone(), overwrite))
    })
}

fn chapter_row(cx: &Context, chapter: Chapter) -> Row {
    let slot = chapter.slot;
    let note = if cx.files.is_unkept(slot) {
        cx.say(words::UNKEPT).into()
    } else {
        chapter.summary.play_time()
    };
    let row = Row::button(chapter.title.as_str(), move |cx| load(cx, slot))
        .note(note)
        .picture(chapter.stage)
        .about(cx.say(words::CHAPTER_ABOUT));
    with_delete_key(row, slot.into(), chapter.title)
}

/// A slot with a preview of its save, and the keys that name and delete it.
fn slot_row(
    cx: &Context,
    name: SlotName,
    content: &Result<Save, Problem>,
    on_pick: impl Fn(&mut Context) -> Navigation + 'static,
) -> Row {
    let title = cx.slot_title(name);
    let title_style = if cx.files.is_unkept(name) {
        theme::BAD
    } else {
        theme::ACCENT
    };
    let heading = Styled::new(&title, title_style);
    let save = match content {
        Ok(save) => save,
        Err(problem) if problem.is_missing() => return Row::button(heading, on_pick).note(cx.say(words::EMPTY)),
        Err(_) => {
            let row = Row::button(heading, on_pick).note(cx.say(words::UNUSABLE));
            return with_delete_key(row, name, title);
        }
    };

    let summary = &save.summary;
    let label = label(summary);
    let short_label = text::shorten(&label, LABEL_COLUMNS - text::width(&title));
    let date = text::typed(&summary.date);
    let mut row = Row::button(heading.and(&format!("  {short_label}"), theme::TEXT), on_pick)
        .note(format!(
            "{}  {}",
            summary.play_time(),
            text::shorten(&date, DATE_COLUMNS)
        ))
        .picture(save.stage(&cx.story))
        .about(format!(
            "{}\n{}",
            text::typed(&summary.place),
            text::typed(&summary.line)
        ));
    // The game writes over all other saves, name and all.
    let can_be_named = matches!(name.slot, SaveSlot::Numbered(_)) && name == name.slot.into();
    if can_be_named {
        row = with_rename_key(row, name.slot, text::typed(&summary.name));
    }
    with_delete_key(row, name, format!("{title}, {label}"))
}

/// A save's name, or else its place.
fn label(summary: &Summary) -> String {
    let label = if summary.name.is_empty() {
        &summary.place
    } else {
        &summary.name
    };
    text::typed(label)
}

fn with_rename_key(row: Row, slot: SaveSlot, present_name: String) -> Row {
    let rename = move |cx: &mut Context, name: &str| {
        cx.files
            .name(slot, name)
            .map_err(|problem| problem.words(cx.language()))
    };
    row.shortcut(Binding::shown(&[Key::Char('r')], "R", words::RENAME), move |_| {
        Navigation::open(InputBox::new(
            words::SAVE_NAME,
            &present_name,
            Save::NAME_LENGTH,
            rename,
        ))
    })
}

/// Adds the key that deletes a row's save, after a question that gives its `description`.
fn with_delete_key(row: Row, name: SlotName, description: String) -> Row {
    let binding = Binding::shown(&[Key::Char('d'), Key::Delete], "D", words::DELETE);
    row.shortcut(binding, move |cx| {
        let yes = Row::button(cx.say(words::DELETE), move |cx| delete(cx, name));
        Navigation::open(List::confirm(cx.fill(words::SURE_DELETE, &[&description]), yes))
    })
}

fn delete(cx: &mut Context, name: SlotName) -> Navigation {
    match cx.delete(name) {
        Ok(()) => Navigation::Close,
        Err(problem) => Navigation::swap(Note::new(cx.say(words::DELETE), problem.words(cx.language()))),
    }
}
