//! What becomes of an autosave when another takes its place.
//!
//! An autosave is written over only by its own continuation. Any other moves it down a series of slots that Load lists:
//! `previous`, `longest`, and as many earlier games as it takes. It leaves that series only when it is finished, or when
//! the player has gone back from it, by loading an older save of its game, and has played on.
//!
//! Each file is moved before the one behind it takes its name, so a write can fail at any point and lose nothing.

use super::PlayerFiles;
use crate::play::progress::save::{Save, Stamp, Summary};
use crate::play::progress::{Problem, SaveSlot, StoreFlaw, Stored};

/// The slots through which an autosave is rotated, in order.
const ROTATION: [SaveSlot; 3] = [SaveSlot::Auto, SaveSlot::Previous, SaveSlot::Longest];

impl PlayerFiles {
    pub(super) fn note_autosaves_as_seen(&self) {
        self.seen
            .borrow_mut()
            .extend(ROTATION.into_iter().filter_map(|slot| self.stored_stamp(slot)));
    }

    /// Notes that the player has loaded a save, and so knows what is in it.
    pub(in crate::play::progress) fn note_as_loaded(&self, stamp: Stamp) {
        self.loaded.set(Some(stamp));
        self.seen.borrow_mut().insert(stamp);
    }

    /// Writes the autosave that `follows` an earlier one. The store must be locked.
    pub(super) fn store_autosave(&self, save: &Save, follows: Option<Stamp>) -> Result<(), Problem> {
        let stored = self.stored_stamp(SaveSlot::Auto);
        let is_continued = stored.is_some() && stored == follows;
        if let Some(displaced) = stored
            && !is_continued
        {
            self.displace_autosave(displaced, save, follows)?;
        } else {
            let backup = self.backup_path(SaveSlot::Auto);
            self.write_making_room(save, &self.path(SaveSlot::Auto), Some(&backup))?;
        }
        let mut seen = self.seen.borrow_mut();
        seen.insert(save.summary.stamp());
        if let Some(continued) = follows {
            seen.remove(&continued);
            if !is_continued {
                self.remove_continued(continued);
            }
        }
        Ok(())
    }

    /// Writes an autosave, and moves the `displaced` one to `previous`. The player is told if another copy wrote that.
    fn displace_autosave(&self, displaced: Stamp, save: &Save, follows: Option<Stamp>) -> Result<(), Problem> {
        let is_from_another_copy = !self.seen.borrow().contains(&displaced);
        let path = self.path(SaveSlot::Auto);
        let previous = self.path(SaveSlot::Previous);
        self.making_room(|| {
            self.make_way(follows)?;
            save.write(&*self.store, &path, Some(&previous))
        })?;
        if is_from_another_copy {
            let problem = self.problem(SaveSlot::Previous, StoreFlaw::SetAside);
            self.problems.borrow_mut().push(problem);
        }
        Ok(())
    }

    /// Frees `previous` for the present autosave. What was there is kept, unless it is finished or has been outlived.
    fn make_way(&self, continued: Option<Stamp>) -> Result<(), Problem> {
        self.set_unseen_play_apart(continued)?;
        let displaced = self.stored_summary(SaveSlot::Auto);
        // The one that play goes on from is needed until the new autosave has been written.
        let is_continued = |old: &Summary| Some(old.stamp()) == continued;
        let is_outlived = |old: &Summary| {
            let has_later_autosave = displaced
                .as_ref()
                .is_some_and(|displaced| displaced.game() == old.game());
            old.is_finished || (has_later_autosave && !is_continued(old))
        };
        let Some(previous) = self.stored_summary(SaveSlot::Previous) else {
            return self.set_aside_unreadable(SaveSlot::Previous);
        };
        let longest = self.stored_summary(SaveSlot::Longest);
        let is_longest = !previous.is_finished
            && !is_continued(&previous)
            && longest.as_ref().is_none_or(|longest| previous.steps > longest.steps);
        if !is_longest {
            if !is_outlived(&previous) {
                self.shift(SaveSlot::Previous, self.free_slot(SaveSlot::Earlier))?;
            }
            return Ok(());
        }
        match longest {
            None => self.set_aside_unreadable(SaveSlot::Longest)?,
            Some(longest) if is_outlived(&longest) => {}
            Some(_) => self.shift(SaveSlot::Longest, self.free_slot(SaveSlot::Earlier))?,
        }
        self.shift(SaveSlot::Previous, SaveSlot::Longest)
    }

    /// Makes a game of its own of each autosave that another copy has written. Two copies may have gone on from one
    /// save, and neither's play is then an older version of the other's.
    fn set_unseen_play_apart(&self, continued: Option<Stamp>) -> Result<(), Problem> {
        for slot in ROTATION {
            let Some(stamp) = self.stored_stamp(slot) else { continue };
            if Some(stamp) == continued || self.seen.borrow().contains(&stamp) {
                continue;
            }
            let path = self.path(slot);
            if let Ok(mut save) = Save::read(&*self.store, &path)
                && save.summary.become_own_game()
            {
                save.write(&*self.store, &path, None)?;
            }
        }
        Ok(())
    }

    fn shift(&self, from: SaveSlot, to: SaveSlot) -> Result<(), Problem> {
        self.store
            .rename(&self.path(from), &self.path(to))
            .map_err(|flaw| self.problem(to, flaw))
    }

    /// Gives a slot's file a name of its own, if there is one that this release cannot read.
    fn set_aside_unreadable(&self, slot: SaveSlot) -> Result<(), Problem> {
        let path = self.path(slot);
        let Some(name_for_old_file) = Save::name_for_old_file(&*self.store, &path, None) else {
            return Ok(());
        };
        self.store
            .rename(&path, &name_for_old_file)
            .map_err(|flaw| self.problem(slot, flaw))
    }

    /// Removes an autosave that was set aside, now that play has gone on from it. The longest game stays if the player
    /// asked for it by that name, as they may again.
    fn remove_continued(&self, continued: Stamp) {
        for slot in self.stored_slots() {
            let may_go = match slot {
                SaveSlot::Earlier(_) => true,
                SaveSlot::Longest => self.loaded.get() != Some(continued),
                _ => false,
            };
            if may_go && self.stored_stamp(slot) == Some(continued) {
                // If it stays, Load only has a row too many.
                _ = self.store.remove(&self.path(slot));
            }
        }
    }
}
