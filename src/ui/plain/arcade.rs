//! The arcade's menus in plain play.

use super::Plain;
use super::menu::{MenuAction, MenuRow};
use crate::play::progress::ArcadeGame;
use crate::rules::games::Offer;
use crate::ui::words;

impl Plain {
    /// Offers one game's options, or with `None` the games.
    pub(super) fn show_arcade(&mut self, arcade_game: Option<ArcadeGame>) {
        self.cx.leave_game();
        let mut rows = match &arcade_game {
            Some(arcade_game) => {
                let title = arcade_game.game.title.say(self.cx.language());
                let best = arcade_game.best(&self.cx.arcade_files, self.cx.language());
                self.print(&format!("{title}. {best}"));
                self.arcade_option_rows(arcade_game)
            }
            None => self.arcade_game_rows(),
        };
        let way_out = if self.cx.launch.stays_open {
            words::TO_TITLE
        } else {
            words::QUIT
        };
        rows.push(self.engine_row("quit", way_out, MenuAction::Quit));
        self.is_in_arcade = true;
        self.arcade_game = arcade_game;
        self.open_menu(rows);
    }

    /// Starts the game that the arcade is set to.
    pub(super) fn play_arcade_game(&mut self) {
        let Some(arcade_game) = &self.arcade_game else {
            return self.show_arcade(None);
        };
        self.cx.start_arcade_game(arcade_game);
        self.engine_menu = None;
        self.run_to_prompt();
    }

    fn arcade_game_rows(&self) -> Vec<MenuRow> {
        let mut rows = Vec::new();
        for choice in ArcadeGame::offered(&self.cx.story) {
            let offer = Offer::new(&choice.game.name, choice.game.title.say(self.cx.language()));
            rows.push((offer, MenuAction::ShowArcade(Some(choice))));
        }
        rows
    }

    /// Picking an option shows the menu again, with that option at its next value.
    fn arcade_option_rows(&self, arcade_game: &ArcadeGame) -> Vec<MenuRow> {
        let mut rows = vec![self.engine_row("play", words::PLAY, MenuAction::PlayArcadeGame)];
        for (index, (name, value)) in arcade_game.options(self.cx.language()).into_iter().enumerate() {
            let mut changed = arcade_game.clone();
            changed.turn(index, 1);
            rows.push((
                Offer::new("", format!("{name}: {value}")),
                MenuAction::ShowArcade(Some(changed)),
            ));
        }
        rows.push(self.engine_row("arcade", words::ARCADE, MenuAction::ShowArcade(None)));
        rows
    }
}
