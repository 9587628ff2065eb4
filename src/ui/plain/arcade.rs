//! The arcade's menus in plain play.

use super::Plain;
use crate::play::progress::ArcadeGame;
use crate::rules::games::Offer;
use crate::ui::words;

#[derive(Clone)]
pub enum ArcadeAction {
    Browse(Option<ArcadeGame>),
    Play,
}

impl Plain {
    /// Offers the games, or one game's options.
    pub(super) fn browse(&mut self, arcade_game: Option<ArcadeGame>) {
        self.cx.leave_game();
        let language = crate::base::text::OwnedLanguage::from(self.cx.language());
        let language = language.get();
        let row = |id: &str, text: String, action| (Offer::new(id, text), super::MenuAction::Arcade(action));
        let mut rows: Vec<_> = match &arcade_game {
            None => ArcadeGame::all(Some(&self.cx.story))
                .into_iter()
                .map(|choice| {
                    row(
                        &choice.game.name.clone(),
                        choice.game.title.say(language),
                        ArcadeAction::Browse(Some(choice)),
                    )
                })
                .collect(),
            Some(arcade_game) => {
                self.print(&format!(
                    "{}. {}",
                    arcade_game.game.title.say(language),
                    arcade_game.best(&self.cx.arcade, language)
                ));
                let dial = |(which, (name, value))| {
                    let mut turned = arcade_game.clone();
                    turned.turn(which, 1);
                    row("", format!("{name}: {value}"), ArcadeAction::Browse(Some(turned)))
                };
                let dials = arcade_game.options(language).into_iter().enumerate().map(dial);
                [row("play", language.say(words::PLAY).into(), ArcadeAction::Play)]
                    .into_iter()
                    .chain(dials)
                    .chain([row(
                        "arcade",
                        language.say(words::ARCADE).into(),
                        ArcadeAction::Browse(None),
                    )])
                    .collect()
            }
        };
        let way_out = if self.cx.launch.stays_open {
            words::TO_TITLE
        } else {
            words::QUIT
        };
        rows.push((
            Offer::new("quit", language.say(way_out).into()),
            super::MenuAction::Quit,
        ));
        self.is_in_arcade = true;
        self.arcade_game = arcade_game;
        self.aside = Some(rows);
        self.ask();
    }

    pub(super) fn in_arcade(&mut self, action: ArcadeAction) {
        match (action, &self.arcade_game) {
            (ArcadeAction::Play, Some(arcade_game)) => {
                self.cx.start_arcade_game(arcade_game);
                self.aside = None;
                self.go_on();
            }
            (ArcadeAction::Browse(arcade_game), _) => self.browse(arcade_game),
            (ArcadeAction::Play, None) => self.browse(None),
        }
    }
}
