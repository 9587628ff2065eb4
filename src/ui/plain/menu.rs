//! The rows of the menu that is open, and printing them.

use super::title::TitleAction;
use super::{Plain, words};
use crate::base::id::{CharacterId, MapId, SkillId};
use crate::base::text::Phrase;
use crate::base::text::common_words::BACK;
use crate::play::controller::{Action, Waiting, menu_lines};
use crate::play::progress::{ArcadeGame, Session, SlotName};
use crate::rules::games::{Numbering, Offer};
use crate::ui::words as menus;

/// A map with no more things than this lists them all every time.
const SHORT_MAP_MENU: usize = 6;

/// What has been printed and need not be again while it stays the same.
#[derive(Default)]
pub(super) struct AlreadyPrinted {
    /// The lines that describe the running game.
    pub game: Vec<String>,
    /// The map whose things were listed last, and their lines.
    map: Option<(MapId, Vec<String>)>,
}

/// What a row of a menu does.
#[derive(Clone)]
pub(super) enum MenuAction {
    Act(Action),
    UseSkill(SkillId),
    /// Brings this member out of the reserve.
    BringIn(CharacterId),
    Load(SlotName),
    OfferSaves,
    /// Gives the game up, now that the player has said so twice.
    ConfirmGiveUp,
    /// Closes the engine's menu.
    Back,
    /// Shows the options of an arcade game, or with `None` the list of games.
    ShowArcade(Option<ArcadeGame>),
    PlayArcadeGame,
    Title(TitleAction),
    ShowSettings,
    /// Turns the setting at this place in their list.
    TurnSetting(usize),
    Quit,
}

/// What a row shows, and what it does.
pub(super) type MenuRow = (Offer, MenuAction);

impl Plain {
    /// A row in the engine's own words. Typing its `id` picks it in any language.
    pub(super) fn engine_row(&self, id: &str, phrase: Phrase, action: MenuAction) -> MenuRow {
        (Offer::new(id, self.cx.say(phrase).into()), action)
    }

    /// A row that names a character.
    pub(super) fn character_row(&self, who: CharacterId, action: Action) -> MenuRow {
        (self.character_offer(who), MenuAction::Act(action))
    }

    pub(super) fn character_offer(&self, who: CharacterId) -> Offer {
        let presenter = self.cx.presenter();
        Offer::new(presenter.catalog.characters.name(who), presenter.who(who))
    }

    pub(super) fn back_row(&self) -> MenuRow {
        self.engine_row("", BACK, MenuAction::Back)
    }

    /// Prints a menu of the engine's own, which takes the answers until it is closed.
    pub(super) fn open_menu(&mut self, rows: Vec<MenuRow>) {
        self.engine_menu = Some(rows);
        self.ask();
    }

    /// Asks a question of the engine's own, with a last row for going back.
    pub(super) fn ask_which(&mut self, question: Phrase, mut rows: Vec<MenuRow>) {
        rows.push(self.back_row());
        self.say(question, &[]);
        self.open_menu(rows);
    }

    /// The game in progress, unless a menu of the engine's own is asking in its place.
    pub(super) fn asking_session(&self) -> Option<&Session> {
        if self.engine_menu.is_some() {
            None
        } else {
            self.cx.session.as_ref()
        }
    }

    /// The rows of the menu that is open.
    pub(super) fn menu_rows(&self) -> Vec<MenuRow> {
        let Some(session) = self.asking_session() else {
            return self.engine_menu.clone().unwrap_or_default();
        };
        let picks = session.controller().picks(session.state());
        let mut rows: Vec<MenuRow> = picks
            .into_iter()
            .map(|(offer, action)| (offer, MenuAction::Act(action)))
            .collect();
        for (offer, action) in &mut rows {
            if let MenuAction::Act(Action::Choose(thing)) = *action
                && has_used(thing, session)
            {
                offer.note = self.cx.say(words::USED).into();
            }
        }
        if let Some(skip) = self.cx.skip_action() {
            rows.push(self.engine_row("skip", menus::SKIP_GAME, MenuAction::Act(skip)));
        }
        if session.state().waiting == Waiting::GameOver {
            rows.push(self.engine_row("load", menus::LOAD, MenuAction::OfferSaves));
            rows.push(self.engine_row("quit", menus::QUIT, MenuAction::Quit));
        }
        rows
    }

    pub(super) fn numbering(&self) -> Numbering {
        match self.asking_session() {
            Some(session) if session.state().waiting == Waiting::Move => Numbering::AllRows,
            _ => Numbering::OpenRows,
        }
    }

    /// Prints the question and its menu, less what has just been printed.
    pub(super) fn ask(&mut self) {
        let mut printed = std::mem::take(&mut self.printed);
        let mut map = None;
        let mut lines = Vec::new();
        let mut wants_amount = false;
        if let Some(session) = self.asking_session() {
            let state = session.state();
            lines = session.controller().changed_situation(state, &mut printed.game);
            map = state.steered(&session.story).map(|walk| walk.map);
            // An `ask` with no prompt of its own gets the engine's.
            if let Some((None, _, value)) = state.question(&session.story) {
                lines.push(
                    self.cx
                        .fill(words::ANSWER, &[&self.cx.presenter().value(value.clone())]),
                );
            }
            wants_amount = session.controller().prompt(state).amount.is_some();
        }
        let rows = self.menu_rows();
        if wants_amount {
            // A number would be the amount, so the rows go by name.
            let names: Vec<&str> = unlocked_offers(&rows).map(|offer| offer.text.as_str()).collect();
            lines.push(self.cx.fill(words::OR_TYPE, &[&names.join(", ")]));
        } else {
            let menu = menu_lines(rows.iter().map(|(offer, _)| offer), self.numbering());
            lines.extend(match map {
                Some(map) => self.changed_things(map, menu, &mut printed),
                None => menu,
            });
        }
        self.printed = printed;
        self.print_all(&lines);
    }

    /// The lines of a map's menu that are not as they were, and how many others there are.
    fn changed_things(&self, map: MapId, menu: Vec<String>, printed: &mut AlreadyPrinted) -> Vec<String> {
        let before = match printed.map.replace((map, menu.clone())) {
            Some((earlier_map, before)) if earlier_map == map && menu.len() > SHORT_MAP_MENU => before,
            _ => return menu,
        };
        let (unchanged, mut changed): (Vec<_>, Vec<_>) = menu.into_iter().partition(|line| before.contains(line));
        if !unchanged.is_empty() {
            changed.push(self.cx.fill(words::AS_BEFORE, &[&unchanged.len()]));
        }
        changed
    }
}

/// Whether the player is on a map, and has used the thing with some index in this game.
fn has_used(thing: usize, session: &Session) -> bool {
    let story = &session.story;
    let Some(walk) = session.state().steered(story) else {
        return false;
    };
    let place = story
        .choice(story.maps[walk.map].menu)
        .and_then(|menu| menu.options[thing].place);
    place.is_some_and(|place| session.world().visits[place] > 0)
}

fn unlocked_offers(rows: &[MenuRow]) -> impl Iterator<Item = &Offer> {
    rows.iter()
        .map(|(offer, _)| offer)
        .filter(|offer| offer.locked.is_none())
}
