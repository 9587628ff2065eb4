//! The title screen in words, for a host that has nothing to quit to.

use super::arcade::ArcadeAction;
use super::{MenuAction, Plain};
use crate::rules::games::Offer;
use crate::ui::words;

#[derive(Clone, Copy)]
pub enum TitleAction {
    NewGame,
    Chapters,
    Routes,
    Gallery,
    Help,
}

impl Plain {
    /// Puts any game away, and offers what the title screen does.
    pub(super) fn show_title(&mut self) {
        self.cx.leave_game();
        self.is_in_arcade = false;
        self.arcade_game = None;

        let cx = &self.cx;
        let row = |id, phrase, action| (Offer::new(id, cx.say(phrase).into()), action);
        let mut rows = Vec::new();
        if let Some(slot) = cx.files.unfinished() {
            let (offer, action) = row("continue", words::CONTINUE, MenuAction::Load(Some(slot)));
            rows.push((
                Offer {
                    note: cx.describe_slot(slot),
                    ..offer
                },
                action,
            ));
        }
        rows.push(row("new", words::NEW_GAME, MenuAction::Title(TitleAction::NewGame)));
        if !cx.files.slots().is_empty() {
            rows.push(row("load", words::LOAD, MenuAction::Load(None)));
        }
        if !cx.files.chapter_slots().is_empty() {
            rows.push(row(
                "chapters",
                words::CHAPTERS,
                MenuAction::Title(TitleAction::Chapters),
            ));
        }
        if crate::ui::routes::has_routes(cx) {
            rows.push(row("routes", words::ROUTES, MenuAction::Title(TitleAction::Routes)));
        }
        rows.push(row(
            "arcade",
            words::ARCADE,
            MenuAction::Arcade(ArcadeAction::Browse(None)),
        ));
        rows.push(row("gallery", words::GALLERY, MenuAction::Title(TitleAction::Gallery)));
        rows.push(row("help", words::HELP, MenuAction::Title(TitleAction::Help)));

        let heading = &cx.story.header;
        let title = cx.presenter().name(heading.title);
        let byline = heading
            .author
            .map(|author| cx.fill(words::BY, &[&cx.presenter().name(author)]));
        for line in [title].iter().chain(&byline) {
            self.print(line);
        }
        self.aside = Some(rows);
        self.ask();
    }

    pub(super) fn at_title(&mut self, action: TitleAction) {
        match action {
            TitleAction::NewGame => {
                self.aside = None;
                self.cx.new_game(None);
                return self.go_on();
            }
            TitleAction::Chapters => return self.offer_chapters(),
            TitleAction::Routes => self.command("routes"),
            TitleAction::Gallery => self.command("gallery"),
            TitleAction::Help => self.command("help"),
        }
        self.ask();
    }
}
