//! All of a player's progress in one story as a single file, to keep it safe or to take it to another browser.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::PlayerFiles;
use crate::play::progress::save::{Save, Stamp};
use crate::play::progress::{Problem, Profile, SaveSlot, Settings, SlotName, StoreFlaw, Stored};
use crate::story::Story;

/// An export. Each part is the text of its own file, and so has its own format and migrations.
#[derive(Debug, Serialize, Deserialize)]
pub struct Archive {
    /// The id of its story.
    saves_of: String,
    /// By the names of their slots.
    saves: BTreeMap<String, String>,
    profile: String,
    arcade_profile: String,
    settings: String,
}

impl Stored for Archive {
    const FORMAT: u32 = 1;
    const SEALED: bool = true;
}

/// What an import has done with the saves in a file.
#[derive(Debug, Default)]
pub struct Imported {
    /// The slots that have been filled.
    pub slots: Vec<SaveSlot>,
    /// How many of the saves were here already.
    pub known: usize,
    /// What could not be read or could not be kept.
    pub problems: Vec<Problem>,
}

impl Archive {
    /// Whether a file is meant as an export, though it may be damaged or too new.
    pub fn is_kind_of(bytes: &[u8]) -> bool {
        bytes
            .split(|&byte| byte == b'\n')
            .take(3)
            .any(|line| line.starts_with(b"saves_of:"))
    }

    /// Gathers everything, also the saves that the store has refused.
    pub fn of(
        story: &Story,
        files: &PlayerFiles,
        arcade: &PlayerFiles,
        settings: &Settings,
    ) -> Result<Self, StoreFlaw> {
        let mut saves = BTreeMap::new();
        let chapters = files.chapter_slots().into_iter().map(Into::into);
        for name in files.listing().into_iter().chain(chapters) {
            if let Some(bytes) = files.export(name) {
                saves.insert(name.to_string(), String::from_utf8_lossy(&bytes).into_owned());
            }
        }
        Ok(Self {
            saves_of: story.header.id.clone(),
            saves,
            profile: files.whole_profile().to_text()?,
            arcade_profile: arcade.whole_profile().to_text()?,
            settings: settings.to_text()?,
        })
    }

    /// Adds its saves and profiles to the player's, and gives its settings. Nothing that is there is written over.
    pub fn merge_into(
        self,
        story: &Story,
        files: &PlayerFiles,
        arcade: &PlayerFiles,
    ) -> Result<(Imported, Settings), StoreFlaw> {
        if self.saves_of != story.header.id {
            return Err(StoreFlaw::Foreign);
        }
        let settings = Settings::from_bytes(self.settings.into_bytes())?;
        let profile = Profile::from_bytes(self.profile.into_bytes())?;
        let arcade_profile = Profile::from_bytes(self.arcade_profile.into_bytes())?;
        files.merge_profile(profile);
        arcade.merge_profile(arcade_profile);

        let mut saves = Vec::new();
        let mut unreadable = Vec::new();
        for (name, text) in self.saves {
            let slot_name = name.strip_suffix(".unkept").unwrap_or(&name);
            let slot = SaveSlot::named(slot_name).unwrap_or(SaveSlot::Numbered(1));
            match save_of(story, text.into_bytes()) {
                Ok(save) => saves.push((slot, save)),
                Err(flaw) => unreadable.push(Problem {
                    file: format!("{name}.yaml"),
                    flaw,
                }),
            }
        }
        let mut imported = files.merge_saves(saves);
        imported.problems.extend(unreadable);
        Ok((imported, settings))
    }
}

fn save_of(story: &Story, bytes: Vec<u8>) -> Result<Save, StoreFlaw> {
    let save = Save::from_bytes(bytes)?;
    if save.is_of(story) {
        Ok(save)
    } else {
        Err(StoreFlaw::Foreign)
    }
}

impl PlayerFiles {
    /// A slot's file, as it is or as it would be if it had been kept.
    pub fn export(&self, name: SlotName) -> Option<Vec<u8>> {
        if self.is_unkept(name) {
            return Some(self.unkept_save(name.slot)?.to_text().ok()?.into_bytes());
        }
        self.store.read(&self.path(name.slot)).ok().flatten()
    }

    /// Puts a save of the story, from a file called `name`, into the first numbered slot that is free.
    pub fn import(&self, story: &Story, name: &str, bytes: Vec<u8>) -> Result<SaveSlot, Problem> {
        let save = save_of(story, bytes).map_err(|flaw| Problem {
            file: name.into(),
            flaw,
        })?;
        let _lock = self.store.lock(&self.path(SaveSlot::Auto));
        let slot = self.free_slot(SaveSlot::Numbered);
        self.store_or_hold(slot, &save, None)?;
        Ok(slot)
    }

    /// Puts each save that is not here yet into its own slot, or if that is taken, into a spare one.
    fn merge_saves(&self, mut saves: Vec<(SaveSlot, Save)>) -> Imported {
        let _lock = self.store.lock(&self.path(SaveSlot::Auto));
        let taken = self.all_slots();
        let mut known: BTreeSet<Stamp> = BTreeSet::new();
        for &slot in &taken {
            known.extend(self.stamp_of(slot));
            known.extend(self.stored_stamp(slot));
        }
        // Those whose slots are free go first, so that no other takes one of them as a spare.
        saves.sort_by_key(|&(slot, _)| (taken.contains(&slot), slot));

        let mut imported = Imported::default();
        for (slot, save) in saves {
            let is_free = !self.all_slots().contains(&slot);
            // Chapters that were passed in one run of steps may share a stamp.
            let is_missing_chapter = is_free && matches!(slot, SaveSlot::Chapter(_));
            if known.contains(&save.summary.stamp()) && !is_missing_chapter {
                imported.known += 1;
                continue;
            }
            let slot = if is_free { slot } else { self.spare_slot(slot) };
            imported.slots.push(slot);
            if let Err(problem) = self.store_or_hold(slot, &save, None)
                && imported.problems.is_empty()
            {
                imported.problems.push(problem);
            }
        }
        imported
    }
}
