//! Saves as files, for a host whose own storage the player cannot get at.

use super::{EmbeddedGame, Presentation};
use crate::play::progress::SaveSlot;
use crate::ui::{Start, browser};

/// A slot that holds a save.
pub struct ListedSave {
    /// Its name, as [`EmbeddedGame::export_save`] takes it.
    pub slot: String,
    /// Its name for the player.
    pub title: String,
    /// What is in it, in one line.
    pub about: String,
}

impl EmbeddedGame {
    /// The slots that hold a save.
    pub fn saves(&mut self) -> Vec<ListedSave> {
        let cx = self.cx();
        let mut saves = Vec::new();
        for name in cx.files.listing() {
            saves.push(ListedSave {
                slot: name.to_string(),
                title: cx.slot_title(name),
                about: cx.describe_slot(name),
            });
        }
        saves
    }

    /// A slot's file.
    pub fn export_save(&mut self, slot: &str) -> Option<Vec<u8>> {
        self.cx().files.export(SaveSlot::parse(slot)?)
    }

    /// One file with all slots, the chapters, the profile and the settings.
    ///
    /// # Errors
    /// If it cannot be made. The error is for the player to read.
    pub fn export_all(&mut self) -> Result<String, String> {
        browser::export_all(self.cx())
    }

    /// Takes in a file of either kind, and says what came of it.
    pub fn import_file(&mut self, name: &str, bytes: Vec<u8>) -> String {
        let news = browser::import(self.cx(), name, bytes);
        // The title may have more to offer now.
        if matches!(self.place(), Start::Title) {
            let presentation = if self.plain().is_some() {
                Presentation::Text
            } else {
                Presentation::Pictures
            };
            self.show(presentation);
        }
        news
    }
}
