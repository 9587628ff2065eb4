//! Saves and chapters in plain play.

use super::{MenuAction, Plain, words};
use crate::play::progress::{self, SaveSlot, SlotName, Version};
use crate::rules::games::Offer;
use crate::screen::widgets::words::BACK;
use crate::ui::words as menus;

impl Plain {
    /// Saves to, loads or deletes the slot that is named first. Without one that will do, it lists them.
    pub(super) fn on_slot(&mut self, verb: &str, typed: &str) {
        let (slot, name) = typed.split_once(' ').unwrap_or((typed, ""));
        let Some(slot_name @ SlotName { slot, version }) = SaveSlot::parse(&crate::base::text::with_ascii_digits(slot))
        else {
            return self.list_saves();
        };
        let (done, news) = match (verb, slot, &mut self.cx.session) {
            ("load", ..) => return self.load(slot_name),
            ("delete", ..) if version != Version::Backup => (self.cx.delete(slot_name), menus::DELETED),
            ("save", SaveSlot::Numbered(_) | SaveSlot::Quick | SaveSlot::Auto, Some(session))
                if version == Version::Present =>
            {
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
        let rows: Vec<_> = chapters
            .map(|chapter| {
                (
                    Offer::new("", chapter.title),
                    MenuAction::Load(Some(chapter.slot.into())),
                )
            })
            .collect();
        if rows.is_empty() {
            self.say(menus::NOTHING, &[])
        } else {
            self.ask_aside(menus::CHAPTERS, rows)
        }
    }

    pub(super) fn load(&mut self, name: SlotName) {
        match self.cx.load(name) {
            Ok(caveats) => {
                self.aside = None;
                self.say(menus::LOADED, &[&name.slot.title(self.cx.language())]);
                self.take_up(&caveats);
            }
            Err(problem) => {
                self.print(&problem.words(self.cx.language()));
                if let Some((backup, _)) = self.cx.backup_for(name) {
                    self.say(words::BACKUP, &[&format!(":load {backup}")]);
                }
            }
        }
    }

    fn list_saves(&mut self) {
        self.say(words::WHICH_SLOT, &[]);
        for name in self.cx.files.listing() {
            let mark = if self.cx.files.is_unkept(name) {
                format!("({}) ", self.cx.say(menus::UNKEPT))
            } else {
                String::new()
            };
            self.print(&format!("{name}: {mark}{}", self.cx.describe_slot(name)));
        }
    }

    pub(super) fn offer_saves(&mut self) {
        self.autosave();
        let row = |name: SlotName| {
            let offer = Offer {
                note: self.cx.describe_slot(name),
                ..Offer::new("", self.cx.slot_title(name))
            };
            (offer, MenuAction::Load(Some(name)))
        };
        let mut rows: Vec<_> = self.cx.files.listing().into_iter().map(row).collect();
        rows.push((Offer::new("", self.cx.say(BACK).into()), MenuAction::Back));
        self.aside = Some(rows);
        self.ask();
    }
}
