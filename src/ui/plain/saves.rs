//! Saves and chapters in plain play.

use super::menu::MenuAction;
use super::{Plain, words};
use crate::base::text::{self, Phrase};
use crate::play::progress::{self, Problem, SaveSlot, SlotName, Version};
use crate::rules::games::Offer;
use crate::ui::words as menus;

/// The slot that an argument names in its first word, and the rest of the argument.
fn split_slot(argument: &str) -> Option<(SlotName, &str)> {
    let (first_word, rest) = argument.split_once(' ').unwrap_or((argument, ""));
    let name = SaveSlot::parse(&text::with_ascii_digits(first_word))?;
    Some((name, rest))
}

impl Plain {
    /// Runs `:save SLOT NAME`. Without a slot that the player may save in, it lists the saves.
    pub(super) fn save_command(&mut self, argument: &str) {
        if let Some((name, save_name)) = split_slot(argument)
            && name.version == Version::Present
            && matches!(name.slot, SaveSlot::Numbered(_) | SaveSlot::Quick | SaveSlot::Auto)
            && let Some(session) = &mut self.cx.session
        {
            let result = session.save_as(name.slot, save_name);
            self.report_on_slot(name.slot, result, menus::SAVED);
        } else {
            self.list_saves();
        }
    }

    /// Runs `:load SLOT`. Without a slot, it lists the saves.
    pub(super) fn load_command(&mut self, argument: &str) {
        match split_slot(argument) {
            Some((name, _)) => self.load(name),
            None => self.list_saves(),
        }
    }

    /// Runs `:delete SLOT`. Without a slot, or with a backup, it lists the saves.
    pub(super) fn delete_command(&mut self, argument: &str) {
        match split_slot(argument) {
            Some((name, _)) if name.version != Version::Backup => {
                let result = self.cx.delete(name);
                self.report_on_slot(name.slot, result, menus::DELETED);
            }
            _ => self.list_saves(),
        }
    }

    fn report_on_slot(&mut self, slot: SaveSlot, result: Result<(), Problem>, success: Phrase) {
        match result {
            Ok(()) => self.say(success, &[&slot.title(self.cx.language())]),
            Err(problem) => self.print(&problem.words(self.cx.language())),
        }
    }

    /// Goes on from a save; or says why not, and how to load its backup.
    pub(super) fn load(&mut self, name: SlotName) {
        match self.cx.load(name) {
            Ok(caveats) => {
                self.say(menus::LOADED, &[&name.slot.title(self.cx.language())]);
                self.print_place();
                self.resume(&caveats);
            }
            Err(problem) => {
                self.print(&problem.words(self.cx.language()));
                if let Some((backup, _)) = self.cx.backup_for(name) {
                    self.say(words::BACKUP, &[&format!(":load {backup}")]);
                }
            }
        }
    }

    /// Says how to go on with an unfinished game, or to start a chapter again, if there is one.
    pub(super) fn mention_saves(&mut self) {
        if let Some(slot) = self.cx.files.unfinished() {
            self.say(words::SAVED_GAME, &[&self.cx.describe_slot(slot), &slot]);
        } else if !self.cx.files.chapter_slots().is_empty() {
            self.say(words::HAS_CHAPTERS, &[]);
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

    /// Opens a menu of the saves to load.
    pub(super) fn offer_saves(&mut self) {
        self.autosave();
        let mut rows = Vec::new();
        for name in self.cx.files.listing() {
            let mut offer = Offer::new("", self.cx.slot_title(name));
            offer.note = self.cx.describe_slot(name);
            rows.push((offer, MenuAction::Load(name)));
        }
        rows.push(self.back_row());
        self.open_menu(rows);
    }

    /// Opens a menu of the chapters that can be started again.
    pub(super) fn offer_chapters(&mut self) {
        let mut rows = Vec::new();
        for chapter in progress::chapters(&self.cx.story, &self.cx.files, self.cx.language()) {
            rows.push((Offer::new("", chapter.title), MenuAction::Load(chapter.slot.into())));
        }
        if rows.is_empty() {
            self.say(menus::NOTHING, &[]);
        } else {
            self.ask_which(menus::CHAPTERS, rows);
        }
    }
}
