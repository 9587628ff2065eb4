//! The arcade's menus in plain play.

use super::Plain;
use crate::games::Offer;
use crate::progress::Cabinet;
use crate::ui::words;

#[derive(Clone)]
pub enum Deed {
    Browse(Option<Cabinet>),
    Play,
}

impl Plain {
    /// Offers the games, or one game's options.
    pub(super) fn browse(&mut self, cabinet: Option<Cabinet>) {
        self.cx.leave_game();
        let language = self.cx.language();
        let row = |id: &str, text: String, deed| (Offer::new(id, text), super::Deed::Arcade(deed));
        let mut rows: Vec<_> = match &cabinet {
            None => Cabinet::all()
                .into_iter()
                .map(|choice| row(choice.game.name, language.say(choice.game.title).into(), Deed::Browse(Some(choice))))
                .collect(),
            Some(cabinet) => {
                self.print(&format!(
                    "{}. {}",
                    language.say(cabinet.game.title),
                    cabinet.best(&self.cx.arcade, language)
                ));
                let dial = |(which, (name, value))| {
                    let mut turned = cabinet.clone();
                    turned.turn(which, 1);
                    row("", format!("{name}: {value}"), Deed::Browse(Some(turned)))
                };
                let dials = cabinet.options(language).into_iter().enumerate().map(dial);
                [row("play", language.say(words::PLAY).into(), Deed::Play)]
                    .into_iter()
                    .chain(dials)
                    .chain([row("arcade", language.say(words::ARCADE).into(), Deed::Browse(None))])
                    .collect()
            }
        };
        rows.push((Offer::new("quit", language.say(words::QUIT).into()), super::Deed::Quit));
        (self.cabinet, self.aside) = (cabinet, Some(rows));
        self.ask();
    }

    pub(super) fn in_arcade(&mut self, deed: Deed) {
        match (deed, &self.cabinet) {
            (Deed::Play, Some(cabinet)) => {
                self.cx.insert_coin(cabinet);
                self.aside = None;
                self.go_on();
            }
            (Deed::Browse(cabinet), _) => self.browse(cabinet),
            (Deed::Play, None) => self.browse(None),
        }
    }
}
