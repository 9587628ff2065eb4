//! The title screen in words, for a host that has nothing to quit to.

use super::Plain;
use super::menu::{MenuAction, MenuRow};
use crate::ui::routes::has_routes;
use crate::ui::words;

/// What a row does that only the title menu has.
#[derive(Clone, Copy)]
pub(super) enum TitleAction {
    NewGame,
    Chapters,
    /// Runs a command as if it had been typed after `:`, and shows the menu again.
    Command(&'static str),
}

impl Plain {
    /// Leaves any game, and offers what the title screen does.
    pub(super) fn show_title(&mut self) {
        self.cx.leave_game();
        self.is_in_arcade = false;
        self.arcade_game = None;

        let title = self.cx.presenter().name(self.cx.story.header.title);
        self.print(&title);
        if let Some(author) = self.cx.story.header.author {
            let author = self.cx.presenter().name(author);
            self.say(words::BY, &[&author]);
        }
        self.open_menu(self.title_rows());
    }

    fn title_rows(&self) -> Vec<MenuRow> {
        let files = &self.cx.files;
        let command_row =
            |command, phrase| self.engine_row(command, phrase, MenuAction::Title(TitleAction::Command(command)));
        let mut rows = Vec::new();
        if let Some(slot) = files.unfinished() {
            let (mut offer, action) = self.engine_row("continue", words::CONTINUE, MenuAction::Load(slot));
            offer.note = self.cx.describe_slot(slot);
            rows.push((offer, action));
        }
        rows.push(self.engine_row("new", words::NEW_GAME, MenuAction::Title(TitleAction::NewGame)));
        if !files.slots().is_empty() {
            rows.push(self.engine_row("load", words::LOAD, MenuAction::OfferSaves));
        }
        if !files.chapter_slots().is_empty() {
            rows.push(self.engine_row("chapters", words::CHAPTERS, MenuAction::Title(TitleAction::Chapters)));
        }
        if has_routes(&self.cx) {
            rows.push(command_row("routes", words::ROUTES));
        }
        if !self.cx.story.header.arcade.is_empty() {
            rows.push(self.engine_row("arcade", words::ARCADE, MenuAction::ShowArcade(None)));
        }
        rows.push(command_row("gallery", words::GALLERY));
        rows.push(self.engine_row("settings", words::SETTINGS, MenuAction::ShowSettings));
        rows.push(command_row("help", words::HELP));
        rows
    }

    pub(super) fn run_title_action(&mut self, action: TitleAction) {
        match action {
            TitleAction::NewGame => self.start_new_game(),
            TitleAction::Chapters => self.offer_chapters(),
            TitleAction::Command(command) => {
                self.run_command(command);
                self.ask();
            }
        }
    }
}
