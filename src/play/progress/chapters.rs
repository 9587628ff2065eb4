//! The chapters that a player has come to. Each is a save of the moment before its `chapter` step, the last time that
//! it was passed.

use super::save::Summary;
use super::{PlayerFiles, SaveSlot};
use crate::base::id::Fingerprint;
use crate::base::text::Language;
use crate::play::controller::{Cue, Filled, SceneController, Stage};
use crate::story::Story;

/// The most that are kept. A title may hold a value, and so there may be no end of them.
pub(super) const MOST: usize = 100;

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

/// The slot of the chapter with a title, which is the same in every language.
pub(super) fn slot(story: &Story, title: &Filled) -> SaveSlot {
    let mut fingerprint = Fingerprint::of(story.catalog.texts[title.text].source());
    for value in &title.values {
        fingerprint = fingerprint.and(&format!("{value:?}"));
    }
    SaveSlot::Chapter(fingerprint.short())
}

/// The chapters that are still in the story, in the order that they were come to.
pub fn chapters(story: &Story, files: &PlayerFiles, language: Language) -> Vec<Chapter> {
    let reached = files.reached(story);
    let chapter = |slot| {
        let save = files.read(slot).ok()?;
        let mut controller = SceneController::new(story, language);
        let (state, _) = save.resume(&mut controller, &reached).ok()?;
        let title = controller.cues.iter().find_map(|cue| match cue {
            Cue::Chapter(title, _) => Some(title),
            _ => None,
        })?;
        Some(Chapter {
            slot,
            title: title.plain(controller.presenter(&state.now.world)).into_owned(),
            stage: state.now.stage,
            summary: save.summary,
        })
    };
    let mut chapters: Vec<Chapter> = files.chapter_slots().into_iter().filter_map(chapter).collect();
    // One whose title has been reworded may have a slot under each.
    chapters.sort_by(|a, b| (&a.title, b.summary.stamp()).cmp(&(&b.title, a.summary.stamp())));
    chapters.dedup_by(|a, b| a.title == b.title);
    chapters.sort_by_key(|chapter| (chapter.summary.steps, chapter.summary.stamp()));
    chapters
}
