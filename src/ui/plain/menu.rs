//! Printing a menu, and finding the row that a typed line means.

use super::title::TitleAction;
use super::{Plain, words};
use crate::base::id::CharacterId;
use crate::base::text::{self, Phrase};
use crate::play::controller::{self, Action, Miss, Waiting, menu_lines, pick};
use crate::play::progress::{ArcadeGame, Session, SlotName};
use crate::rules::games::{Move, Offer};
use crate::screen::widgets::words::BACK;
use crate::ui::words as menus;

/// What a row of a menu does.
#[derive(Clone)]
pub(super) enum MenuAction {
    Act(Action),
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
        let presenter = self.cx.presenter();
        let offer = Offer::new(presenter.catalog.characters.name(who), presenter.who(who));
        (offer, MenuAction::Act(action))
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
    fn asking_session(&self) -> Option<&Session> {
        if self.engine_menu.is_some() {
            None
        } else {
            self.cx.session.as_ref()
        }
    }

    /// The rows of the menu that is open.
    fn menu_rows(&self) -> Vec<MenuRow> {
        let Some(session) = self.asking_session() else {
            return self.engine_menu.clone().unwrap_or_default();
        };
        let picks = session.controller().picks(session.state());
        let mut rows: Vec<MenuRow> = picks
            .into_iter()
            .map(|(offer, action)| (offer, MenuAction::Act(action)))
            .collect();
        if let Some(skip) = self.cx.skip_action() {
            rows.push(self.engine_row("skip", menus::SKIP_GAME, MenuAction::Act(skip)));
        }
        if session.state().waiting == Waiting::GameOver {
            rows.push(self.engine_row("load", menus::LOAD, MenuAction::OfferSaves));
            rows.push(self.engine_row("quit", menus::QUIT, MenuAction::Quit));
        }
        rows
    }

    /// Prints the question and its menu.
    pub(super) fn ask(&mut self) {
        let mut lines = Vec::new();
        let mut wants_amount = false;
        if let Some(session) = self.asking_session() {
            let state = session.state();
            lines = session.controller().situation(state);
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
            lines.extend(menu_lines(rows.iter().map(|(offer, _)| offer)));
        }
        self.print_all(&lines);
    }

    /// Takes a line as the answer to an `ask`, as an amount, or as the choice of a row.
    pub(super) fn answer(&mut self, typed: &str) {
        let session = self.asking_session();
        if session.is_some_and(|session| session.state().waiting == Waiting::Answer) {
            return self.act(Action::Answer(typed.to_owned()));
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
        let is_numbered = prompt.amount.is_none();
        match (pick(&rows, typed, is_numbered), prompt.amount) {
            (Ok(action), _) => self.carry_out(action.clone()),
            (Err(_), Some(amount)) => self.print(&amount.question),
            (Err(Miss::Unknown), None) => self.say(words::UNKNOWN, &[&unlocked_offers(&rows).count()]),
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
            MenuAction::Load(name) => self.load(name),
            MenuAction::OfferSaves => self.offer_saves(),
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
