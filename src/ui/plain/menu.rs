//! Printing a menu, and finding the row that a typed line means.

use super::title::TitleAction;
use super::{Plain, words};
use crate::base::id::{CharacterId, MapId, SkillId};
use crate::base::text::{self, Phrase};
use crate::play::controller::{self, Action, Miss, Waiting, menu_lines, pick};
use crate::play::progress::{ArcadeGame, Session, SlotName};
use crate::rules::games::{Move, Numbering, Offer};
use crate::screen::widgets::words::BACK;
use crate::ui::words as menus;

/// A map with no more things than this lists them all every time.
const SHORT_MAP_MENU: usize = 6;

/// What has been printed and need not be again while it stays the same.
#[derive(Default)]
pub(super) struct Heard {
    /// Of the running game.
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

    /// Prints the question and its menu, less what the player has just heard.
    pub(super) fn ask(&mut self) {
        let mut heard = std::mem::take(&mut self.heard);
        let mut map = None;
        let mut lines = Vec::new();
        let mut wants_amount = false;
        if let Some(session) = self.asking_session() {
            let state = session.state();
            lines = session.controller().changed_situation(state, &mut heard.game);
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
                Some(map) => self.changed_things(map, menu, &mut heard),
                None => menu,
            });
        }
        self.heard = heard;
        self.print_all(&lines);
    }

    /// The lines of a map's menu that are not as they were, and how many others there are.
    fn changed_things(&self, map: MapId, menu: Vec<String>, heard: &mut Heard) -> Vec<String> {
        let before = match heard.map.replace((map, menu.clone())) {
            Some((earlier_map, before)) if earlier_map == map && menu.len() > SHORT_MAP_MENU => before,
            _ => return menu,
        };
        let (unchanged, mut changed): (Vec<_>, Vec<_>) = menu.into_iter().partition(|line| before.contains(line));
        if !unchanged.is_empty() {
            changed.push(self.cx.fill(words::AS_BEFORE, &[&unchanged.len()]));
        }
        changed
    }

    /// Takes a line as the answer to an `ask`, as an amount, or as the choice of a row.
    pub(super) fn answer(&mut self, typed: &str) {
        let session = self.asking_session();
        if session.is_some_and(|session| session.state().waiting == Waiting::Answer) {
            return self.act(Action::Answer(typed.to_owned()));
        }
        if typed.is_empty() {
            self.heard = Heard::default();
            return self.ask();
        }
        let prompt = session
            .map(|session| session.controller().prompt(session.state()))
            .unwrap_or_default();
        if let Some(number) = text::number(typed)
            && prompt.allows(&Move::Number(number))
        {
            return self.act(Action::Move(Move::Number(number)));
        }
        let rows = self.menu_rows();
        let is_confirming = rows
            .iter()
            .any(|(_, action)| matches!(action, MenuAction::ConfirmGiveUp));
        if is_confirming && let Some(action) = yes_or_no_to_giving_up(typed) {
            return self.carry_out(action);
        }
        let numbering = prompt.amount.is_none().then(|| self.numbering());
        match (pick(&rows, typed, numbering), prompt.amount) {
            (Ok(action), _) => self.carry_out(action.clone()),
            (Err(_), Some(amount)) => self.print(&amount.question),
            (Err(Miss::Unknown), None) => {
                let numbered = rows
                    .iter()
                    .filter(|(offer, _)| self.numbering().counts(offer.locked.is_some()));
                self.say(words::UNKNOWN, &[&numbered.count()]);
            }
            (Err(Miss::Ambiguous), None) => self.say(words::AMBIGUOUS, &[]),
            (Err(Miss::Locked(reason)), None) => self.say(words::LOCKED, &[&reason]),
        }
    }

    /// Does what a row is for.
    pub(super) fn carry_out(&mut self, action: MenuAction) {
        match action {
            MenuAction::Act(Action::GiveUp) => self.confirm_giving_up(),
            MenuAction::Act(action) => self.act(action),
            MenuAction::ConfirmGiveUp => self.act(Action::GiveUp),
            MenuAction::UseSkill(skill) => self.use_skill(skill),
            MenuAction::BringIn(who) => self.bring_in(who, ""),
            MenuAction::Load(name) => self.load(name),
            MenuAction::OfferSaves => self.offer_saves(),
            MenuAction::ShowSettings => self.offer_settings(),
            MenuAction::TurnSetting(index) => self.turn_setting(index),
            MenuAction::Back if self.cx.session.is_none() && self.is_in_arcade => {
                self.show_arcade(self.arcade_game.clone())
            }
            MenuAction::Back if self.cx.session.is_none() => self.show_title(),
            MenuAction::Back => {
                self.engine_menu = None;
                self.ask();
            }
            MenuAction::ShowArcade(arcade_game) => self.show_arcade(arcade_game),
            MenuAction::PlayArcadeGame => self.play_arcade_game(),
            MenuAction::Title(action) => self.run_title_action(action),
            MenuAction::Quit => self.quit(),
        }
    }

    /// The number for giving up is that of another move as often as the menu changes, so one slip must not lose the game.
    fn confirm_giving_up(&mut self) {
        self.say(menus::SURE_GIVE_UP, &[]);
        self.open_menu(vec![
            self.engine_row("cancel", menus::CANCEL, MenuAction::Back),
            self.engine_row("give_up", controller::words::GIVE_UP, MenuAction::ConfirmGiveUp),
        ]);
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

fn yes_or_no_to_giving_up(typed: &str) -> Option<MenuAction> {
    match typed.to_lowercase().as_str() {
        "y" | "yes" | "네" | "예" => Some(MenuAction::ConfirmGiveUp),
        "n" | "no" | "아니요" | "아니오" => Some(MenuAction::Back),
        _ => None,
    }
}
