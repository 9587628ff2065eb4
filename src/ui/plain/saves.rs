//! Saves and chapters in plain play.

use super::{MenuAction, Plain, words};
use crate::games::Offer;
use crate::progress::{self, Slot, SlotName};
use crate::ui::words as menus;
use crate::widgets::words::BACK;

impl Plain {
    /// Saves to, loads or deletes the slot that is named first. Without one that will do, it lists them.
    pub(super) fn on_slot(&mut self, verb: &str, typed: &str) {
        let (slot, name) = typed.split_once(' ').unwrap_or((typed, ""));
        let Some(SlotName { slot, is_backup }) = Slot::parse(&crate::text::with_ascii_digits(slot)) else {
            return self.list_saves();
        };
        let (done, news) = match (verb, slot, &mut self.cx.session) {
            ("load", ..) => return self.load(slot, is_backup),
            ("delete", ..) if !is_backup => (self.cx.files.delete(slot), menus::DELETED),
            ("save", Slot::Numbered(_) | Slot::Quick | Slot::Auto, Some(session)) if !is_backup => {
                (session.save_as(slot, name), menus::SAVED)
            }
            _ => return self.list_saves(),
        };
        match done {
            Ok(()) => self.say(news, &[&slot.title(self.cx.language())]),
            Err(problem) => self.print(&problem.words(self.cx.language())),
        }
    }

    pub(super) fn offer_chapters(&mut self) {
        let chapters = progress::chapters(&self.cx.story, &self.cx.files, self.cx.language()).into_iter();
        let rows: Vec<_> =
            chapters.map(|chapter| (Offer::new("", chapter.title), MenuAction::Load(Some(chapter.slot)))).collect();
        if rows.is_empty() { self.say(menus::NOTHING, &[]) } else { self.ask_aside(menus::CHAPTERS, rows) }
    }

    pub(super) fn load(&mut self, slot: Slot, backup: bool) {
        match self.cx.load(slot, backup) {
            Ok(caveats) => {
                self.aside = None;
                self.say(menus::LOADED, &[&slot.title(self.cx.language())]);
                self.take_up(&caveats);
            }
            Err(problem) => {
                self.print(&problem.words(self.cx.language()));
                if !backup && self.cx.files.read(slot, true).is_ok() {
                    self.say(words::BACKUP, &[&format!(":load {slot}.backup")]);
                }
            }
        }
    }

    fn list_saves(&mut self) {
        self.say(words::WHICH_SLOT, &[]);
        for slot in self.cx.files.slots() {
            self.print(&format!("{slot}: {}", self.cx.describe_slot(slot)));
        }
    }

    pub(super) fn offer_saves(&mut self) {
        self.autosave();
        let row = |slot: Slot| {
            (
                Offer { note: self.cx.describe_slot(slot), ..Offer::new("", slot.title(self.cx.language())) },
                MenuAction::Load(Some(slot)),
            )
        };
        self.aside = Some(
            self.cx
                .files
                .slots()
                .into_iter()
                .map(row)
                .chain([(Offer::new("", self.cx.say(BACK).into()), MenuAction::Back)])
                .collect(),
        );
        self.ask();
    }
}
