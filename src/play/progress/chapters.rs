//! The chapters that a player has come to. Each is a save of the moment before its `chapter` step, the last time that
//! it was passed.

use super::save::{Save, Summary};
use super::{PlayerFiles, SaveSlot};
use crate::base::id::{EndingId, Fingerprint};
use crate::base::text::Language;
use crate::play::controller::{Cue, Filled, SceneController, Stage};
use crate::rules::world::PersistentTable;
use crate::story::Story;

/// The most chapters that are kept. A title may hold a value, and so there may be no end of them.
pub(super) const MAX_CHAPTERS: usize = 100;

/// A chapter that can be started again.
pub struct Chapter {
    /// Where its start is saved.
    pub slot: SaveSlot,
    /// Its title, as the story now words it.
    pub title: String,
    /// What is to be seen as it opens.
    pub stage: Stage,
    /// What a list of slots would show.
    pub summary: Summary,
}

impl Chapter {
    /// The chapter that a save opens, unless the story no longer has it.
    fn from_save(
        slot: SaveSlot,
        save: Save,
        mut controller: SceneController,
        reached: &PersistentTable<EndingId, bool>,
    ) -> Option<Self> {
        let (state, _) = save.resume(&mut controller, reached).ok()?;
        let title = controller.cues.iter().find_map(|cue| match cue {
            Cue::Chapter(title, _) => Some(title),
            _ => None,
        })?;
        Some(Self {
            slot,
            title: title.plain(controller.presenter(&state.now.world)).into_owned(),
            stage: state.now.stage,
            summary: save.summary,
        })
    }
}

/// The slot of the chapter with a title, which is the same in every language.
pub(super) fn slot(story: &Story, title: &Filled) -> SaveSlot {
    let mut fingerprint = Fingerprint::of(story.catalog.texts[title.text].source());
    for value in &title.values {
        // The `Debug` form of a value is thus part of the names of players' files.
        fingerprint = fingerprint.and(&format!("{value:?}"));
    }
    SaveSlot::Chapter(fingerprint.short())
}

/// The chapters that are still in the story, in the order that they were come to.
pub fn chapters(story: &Story, files: &PlayerFiles, language: Language) -> Vec<Chapter> {
    let reached = files.reached(story);
    let mut chapters = Vec::new();
    for slot in files.chapter_slots() {
        if let Ok(save) = files.read(slot) {
            let controller = SceneController::new(story, language);
            chapters.extend(Chapter::from_save(slot, save, controller, &reached));
        }
    }
    // A chapter whose title has been reworded may have a slot under each wording. The newest is kept.
    chapters.sort_by(|a, b| {
        let newest_first = || b.summary.stamp().cmp(&a.summary.stamp());
        a.title.cmp(&b.title).then_with(newest_first)
    });
    chapters.dedup_by(|a, b| a.title == b.title);
    chapters.sort_by_key(|chapter| (chapter.summary.steps, chapter.summary.stamp()));
    chapters
}
