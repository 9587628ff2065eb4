//! The profile of one running copy of the game: adding to it, holding it back, and merging it with the stored one.

use std::cell::Ref;

use super::PlayerFiles;
use crate::base::id::{BackgroundId, EndingId};
use crate::play::progress::stored::backup_of;
use crate::play::progress::{Profile, StoreFlaw, Stored};
use crate::rules::world::PersistentTable;
use crate::story::Story;

impl PlayerFiles {
    pub fn profile(&self) -> Ref<'_, Profile> {
        self.profile.borrow()
    }

    /// Adds to the profile; `change` tells whether anything was new, and so does this.
    pub fn note(&self, change: impl FnOnce(&mut Profile) -> bool) -> bool {
        let is_changed = change(&mut self.profile.borrow_mut());
        if is_changed {
            self.is_profile_unwritten.set(true);
        }
        is_changed
    }

    /// Stops the profile from being written until [`PlayerFiles::release_profile`], and gives a copy of it to go back to.
    pub fn hold_profile(&self) -> Profile {
        self.is_profile_held.set(true);
        self.profile().clone()
    }

    /// Takes back all that has been noted since [`PlayerFiles::hold_profile`] gave the `earlier` copy.
    pub fn restore_profile(&self, earlier: &Profile) {
        self.profile.borrow_mut().clone_from(earlier);
    }

    /// Lets the profile be written again, and writes what was held back.
    pub fn release_profile(&self) {
        if self.is_profile_held.replace(false) {
            self.keep_profile();
        }
    }

    /// Notes that a background has been seen, if it belongs in the gallery.
    pub fn mark_seen(&self, story: &Story, background: BackgroundId) {
        if story.backgrounds[background].in_gallery {
            self.note(|profile| profile.pictures.insert(story.backgrounds.name(background).to_owned()));
        }
    }

    fn profile_path(&self) -> String {
        format!("{}profile.yaml", self.folder)
    }

    /// Writes what is new in the profile, together with whatever another copy of the game has added meanwhile.
    pub fn keep_profile(&self) {
        if !self.is_profile_unwritten.get() || self.is_profile_held.get() {
            return;
        }
        let path = self.profile_path();
        let _lock = self.store.lock(&path);
        match Profile::read(&*self.store, &path) {
            Ok(stored) => self.profile.borrow_mut().absorb(stored),
            Err(problem) if problem.flaw == StoreFlaw::Newer => return self.report(problem),
            Err(_) => {}
        }
        let backup = backup_of(&path);
        let failure = self.write_making_room(&*self.profile(), &path, Some(&backup)).err();
        self.is_profile_unwritten.set(failure.is_some());
        self.profile_failure.replace(failure.clone());
        if let Some(problem) = failure {
            self.report(problem);
        }
    }

    /// Which of a story's endings have been reached.
    pub(in crate::play::progress) fn reached(&self, story: &Story) -> PersistentTable<EndingId, bool> {
        let endings = &story.catalog.endings;
        endings
            .ids()
            .map(|ending| endings.is_among(ending, &self.profile().endings))
            .collect()
    }

    /// This copy's profile, with all that others have stored meanwhile.
    pub(super) fn whole_profile(&self) -> Profile {
        let mut profile = self.profile().clone();
        profile.absorb(Profile::read(&*self.store, &self.profile_path()).unwrap_or_default());
        profile
    }

    /// Adds all that another profile has, and writes the result.
    pub(super) fn merge_profile(&self, other: Profile) {
        self.note(|profile| {
            let before = profile.clone();
            profile.absorb(other);
            *profile != before
        });
        self.keep_profile();
    }
}
