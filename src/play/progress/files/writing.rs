//! Writing and deleting saves in a store that may refuse any write.
//!
//! A save that is refused stays in memory, where it can be loaded and exported, and is tried again whenever there may be
//! room. Backups are the only files that are ever removed to make room.

use super::PlayerFiles;
use crate::play::progress::save::{Save, Stamp};
use crate::play::progress::{Problem, SaveSlot, SlotName, StoreFlaw, Stored, Version};

/// A save that the store has refused, which the player sees listed as "not kept".
pub(super) struct Unkept {
    pub slot: SaveSlot,
    pub save: Save,
    /// The stored save that it is meant to take the place of.
    pub replaces: Option<Stamp>,
    pub problem: Problem,
}

impl PlayerFiles {
    /// Whether a slot's save is only in memory, and will be gone when the game is closed.
    pub fn is_unkept(&self, name: impl Into<SlotName>) -> bool {
        let name = name.into();
        match name.version {
            Version::Present => self.has_unkept(name.slot) && !self.has_file(name.slot),
            Version::Backup => false,
            Version::Unkept => self.has_unkept(name.slot),
        }
    }

    pub(super) fn has_unkept(&self, slot: SaveSlot) -> bool {
        self.unkept.borrow().iter().any(|unkept| unkept.slot == slot)
    }

    pub(super) fn unkept_save(&self, slot: SaveSlot) -> Option<Save> {
        self.unkept
            .borrow()
            .iter()
            .find(|unkept| unkept.slot == slot)
            .map(|unkept| unkept.save.clone())
    }

    fn take_unkept(&self, slot: SaveSlot) -> Option<Unkept> {
        let mut unkept = self.unkept.borrow_mut();
        let position = unkept.iter().position(|unkept| unkept.slot == slot)?;
        Some(unkept.remove(position))
    }

    fn add_unkept(&self, refused: Unkept) {
        let mut unkept = self.unkept.borrow_mut();
        unkept.push(refused);
        unkept.sort_by_key(|unkept| unkept.slot);
    }

    /// Writes a save that has just been made, and gives it its place in the order of saves, even if it is refused. An
    /// autosave names the one that it `follows`.
    pub(in crate::play::progress) fn write(
        &self,
        slot: SaveSlot,
        save: &mut Save,
        follows: Option<Stamp>,
    ) -> Result<(), Problem> {
        let _lock = self.store.lock(&self.path(slot));
        save.summary.place_after(self.highest_order());
        let replaces = match (slot, self.take_unkept(slot)) {
            (SaveSlot::Auto, Some(refused)) if Some(refused.save.summary.stamp()) == follows => refused.replaces,
            (SaveSlot::Auto, Some(of_another_game)) => {
                self.add_unkept(Unkept {
                    slot: self.free_slot(SaveSlot::Earlier),
                    replaces: None,
                    ..of_another_game
                });
                follows
            }
            (SaveSlot::Auto, None) => follows,
            _ => self.stored_stamp(slot),
        };
        self.store_or_hold(slot, save, replaces)?;
        self.store_unkept();
        Ok(())
    }

    /// The highest [`Stamp::order`] among the saves that Continue may load and those that were refused.
    fn highest_order(&self) -> i64 {
        let slots = self.stored_slots().into_iter().filter(|slot| slot.can_continue());
        let mut stamps: Vec<Stamp> = slots.filter_map(|slot| self.stored_stamp(slot)).collect();
        stamps.extend(self.unkept.borrow().iter().map(|unkept| unkept.save.summary.stamp()));
        stamps.iter().map(|stamp| stamp.order).max().unwrap_or(i64::MIN)
    }

    /// The stamp of a slot's save, kept or not.
    pub(in crate::play::progress) fn stamp_of(&self, slot: SaveSlot) -> Option<Stamp> {
        self.unkept_save(slot)
            .map(|save| save.summary.stamp())
            .or_else(|| self.stored_stamp(slot))
    }

    pub(super) fn stored_stamp(&self, slot: SaveSlot) -> Option<Stamp> {
        self.stored_summary(slot).map(|summary| summary.stamp())
    }

    /// The first slot of a numbered kind that has no save.
    pub(super) fn free_slot(&self, kind: fn(u32) -> SaveSlot) -> SaveSlot {
        let taken = self.all_slots();
        (1..u32::MAX)
            .map(kind)
            .find(|slot| !taken.contains(slot))
            .unwrap_or(kind(u32::MAX))
    }

    /// A free slot for a save whose own is taken.
    pub(super) fn spare_slot(&self, taken: SaveSlot) -> SaveSlot {
        match taken {
            SaveSlot::Auto | SaveSlot::Quick | SaveSlot::Numbered(_) => self.free_slot(SaveSlot::Numbered),
            _ => self.free_slot(SaveSlot::Earlier),
        }
    }

    /// Stores a save, or if that fails holds it in memory. The store must be locked.
    pub(super) fn store_or_hold(&self, slot: SaveSlot, save: &Save, replaces: Option<Stamp>) -> Result<(), Problem> {
        let path = self.path(slot);
        let stored = match slot {
            SaveSlot::Auto => self.store_autosave(save, replaces),
            // A hundred chapters would take twice the room, for backups that nothing offers.
            SaveSlot::Chapter(_) => self.write_making_room(save, &path, None),
            _ => self.write_making_room(save, &path, Some(&self.backup_path(slot))),
        };
        if let Err(problem) = &stored {
            self.add_unkept(Unkept {
                slot,
                save: save.clone(),
                replaces,
                problem: problem.clone(),
            });
        }
        stored
    }

    /// Tries the refused saves again, until one is refused anew. The store must be locked.
    fn store_unkept(&self) {
        let slots: Vec<SaveSlot> = self.unkept.borrow().iter().map(|unkept| unkept.slot).collect();
        for slot in slots {
            let Some(Unkept { save, replaces, .. }) = self.take_unkept(slot) else {
                continue;
            };
            // Another copy of the game may have used the slot since. `store_autosave` deals with that for the autosave.
            let is_taken = !matches!(slot, SaveSlot::Auto | SaveSlot::Chapter(_))
                && self.stored_stamp(slot).is_some_and(|stored| Some(stored) != replaces);
            let slot = if is_taken { self.spare_slot(slot) } else { slot };
            if self.store_or_hold(slot, &save, replaces).is_err() {
                return;
            }
        }
    }

    /// Tries again to write all that has been refused.
    pub fn retry(&self) {
        if !self.unkept.borrow().is_empty() {
            let _lock = self.store.lock(&self.path(SaveSlot::Auto));
            self.store_unkept();
        }
        self.keep_profile();
    }

    /// Writes a file, with the old one as its `backup`. In a full store, it does without that and the other backups.
    pub(super) fn write_making_room(
        &self,
        file: &impl Stored,
        path: &str,
        backup: Option<&str>,
    ) -> Result<(), Problem> {
        match file.write(&*self.store, path, backup) {
            Err(problem) if problem.is_for_lack_of_room() => {
                self.remove_backups();
                file.write(&*self.store, path, None)
            }
            written => written,
        }
    }

    /// Does something to the store, and if there is no room for it, once more without the backups.
    pub(super) fn making_room(&self, change: impl Fn() -> Result<(), Problem>) -> Result<(), Problem> {
        match change() {
            Err(problem) if problem.is_for_lack_of_room() => {
                self.remove_backups();
                change()
            }
            changed => changed,
        }
    }

    /// Removes each backup, unless it is all that is left of a damaged file.
    fn remove_backups(&self) {
        for name in self.store.names(&self.folder) {
            let Some(stem) = name.strip_suffix(".backup.yaml") else {
                continue;
            };
            let is_needed = match self.store.read(&format!("{}{stem}.yaml", self.folder)) {
                Ok(None) => false,
                Ok(Some(original)) => Save::verify(original).is_err(),
                Err(_) => true,
            };
            if !is_needed {
                // One that cannot be removed makes no room, which the next write reports.
                _ = self.store.remove(&format!("{}{name}", self.folder));
            }
        }
    }

    /// Empties a slot, and uses the room for whatever has been refused. Where there is room to spare, the save becomes
    /// the slot's backup, so that a slip can be undone.
    pub fn delete(&self, name: impl Into<SlotName>) -> Result<(), Problem> {
        let name = name.into();
        if self.is_unkept(name) {
            self.take_unkept(name.slot);
        } else if name.version != Version::Present {
            return Err(self.problem(name, StoreFlaw::Missing));
        } else {
            self.delete_file(name.slot)
                .map_err(|flaw| self.problem(name.slot, flaw))?;
        }
        self.retry();
        Ok(())
    }

    fn delete_file(&self, slot: SaveSlot) -> Result<(), StoreFlaw> {
        let path = self.path(slot);
        let _lock = self.store.lock(&path);
        if !self.has_file(slot) {
            return Err(StoreFlaw::Missing);
        }
        let backup = self.backup_path(slot);
        let can_be_undone = self.standing_problem().is_none() && !matches!(slot, SaveSlot::Chapter(_));
        if can_be_undone
            && let Some(name_for_old_file) = Save::name_for_old_file(&*self.store, &path, Some(&backup))
            && self.store.rename(&path, &name_for_old_file).is_ok()
        {
            return Ok(());
        }
        self.store.remove(&path)?;
        self.store.remove(&backup)
    }

    /// Gives a save a name, or with an empty one takes it away.
    pub fn name(&self, slot: SaveSlot, name: &str) -> Result<(), Problem> {
        let _lock = self.store.lock(&self.path(slot));
        let save = self.read(slot)?.named(name);
        if !self.is_unkept(slot) {
            return self.write_making_room(&save, &self.path(slot), Some(&self.backup_path(slot)));
        }
        self.take_unkept(slot);
        self.store_or_hold(slot, &save, None)
    }
}
