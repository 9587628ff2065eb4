//! Save slots and settings, and what has gone wrong in storing them.

use super::{Context, Launch};
use crate::base::text::{OwnedLanguage, theme};
use crate::play::progress::save::Save;
use crate::play::progress::{Problem, Settings, SlotName, Version};
use crate::ui::words;

impl Context {
    /// The backup to offer in place of a save that could not be loaded, if it has a readable one.
    pub fn backup_for(&self, failed: SlotName) -> Option<(SlotName, Save)> {
        if failed.version != Version::Present {
            return None;
        }
        let backup = SlotName::backup_of(failed.slot);
        Some((backup, self.files.read(backup).ok()?))
    }

    /// A slot's name in a list, marked if its save will be gone when the game is closed.
    pub fn slot_title(&self, name: SlotName) -> String {
        let title = name.slot.title(self.language());
        if self.files.is_unkept(name) {
            format!("{title} ({})", self.say(words::UNKEPT))
        } else {
            title
        }
    }

    /// A slot's save, in one line.
    pub fn describe_slot(&self, name: SlotName) -> String {
        let Ok(Save { summary, .. }) = self.files.read(name) else {
            return self.say(words::UNUSABLE).into();
        };
        let details = format!(
            "{}, {}, {}: {}",
            summary.date,
            summary.play_time(),
            summary.place,
            summary.line
        );
        if summary.name.is_empty() {
            details
        } else {
            format!("\"{}\", {details}", summary.name)
        }
    }

    /// Empties a slot, and then tries again to store whatever there was no room for.
    pub(crate) fn delete(&mut self, name: SlotName) -> Result<(), Problem> {
        self.files.delete(name)?;
        self.arcade_files.retry();
        if self.settings != self.stored_settings {
            self.store_settings();
        }
        Ok(())
    }

    /// What has gone wrong with the player's files since this was last asked, in words.
    pub fn take_problems(&self) -> Vec<String> {
        let mut problems = self.files.take_problems();
        problems.extend(self.arcade_files.take_problems());
        problems.iter().map(|problem| problem.words(self.language())).collect()
    }

    /// The warning that stays up for as long as some progress is only in memory.
    pub fn warning(&self) -> Option<&str> {
        let problem = self
            .files
            .standing_problem()
            .or_else(|| self.arcade_files.standing_problem())?;
        Some(problem.warning(self.language()))
    }

    /// Changes the settings, applies them to the game in progress, and stores them. `change` also gets the launch
    /// options, so that it can drop a flag that overrides the setting.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings, &mut Launch)) {
        change(&mut self.settings, &mut self.launch);
        let language = OwnedLanguage::from(self.language());
        if let Some(session) = &mut self.session {
            session.language = language.clone();
        }
        if let Some(failure) = self.story.failure_of(language.get()) {
            let message = format!("{}: {}", self.story.sources.locate(failure.span), failure.message);
            self.toast(message, theme::BAD);
        }
        self.store_settings();
    }

    fn store_settings(&mut self) {
        match self.settings.keep_changes(&self.stored_settings, &**self.files.store()) {
            Ok(()) => self.stored_settings = self.settings.clone(),
            Err(problem) => self.files.report(problem),
        }
    }
}
